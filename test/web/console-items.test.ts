// The editor's screens, in Chromium: nothing that they type or decide is lost.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { itemsIn } from '../../src/store/watching/items.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { openConsole } from '../support/console-page.js';
import { CYCLE, rss, SNIPPET, weir, xml } from '../support/watch.js';
import { text } from '../support/web.js';

const BY_MODEL = { headline: 'A model wrote this line', summary: 'And a model wrote this account.' };
const START = Date.now() - DAY;
const story = (n) => ({
  title: `${n % 3 ? 'Lock' : 'Otter'} report ${n}`,
  link: `/news/${n}`,
  description: SNIPPET,
  pubDate: new Date(START - n * MINUTE).toISOString(),
});
const feedOf = (count) => xml(rss(...Array.from({ length: count }, (_, n) => story(n))));

describe.skipIf(!hasChromium)('the editor', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** The Items screen, with this many items, each summarised by a model. */
  async function editing(count) {
    const setUp = await weir({ '/feed': feedOf(count) }, { subjects: { Wildlife: ['otter'], Locks: ['lock'] } });
    await setUp.poll();
    await setUp.home.withStore(async ({ database, group }) => {
      const stored = itemsIn(database, group);
      for await (const all of stored.ofSource(setUp.listed[0].url))
        await Promise.all(all.map((item) => stored.update({ ...item, byModel: BY_MODEL })));
    });
    const opened = await openConsole(browser, setUp.home);
    await opened.go('/items');
    const entry = (n, page = opened.page) =>
      page.locator('.items > li', { has: page.getByRole('link', { name: story(n).title, exact: true }) });
    return {
      ...setUp,
      ...opened,
      entry,
      async type(n, fields, page) {
        if (!(await entry(n, page).locator('details[open]').count())) await entry(n, page).locator('summary').click();
        for (const [label, value] of Object.entries(fields)) await entry(n, page).getByLabel(label).fill(value);
      },
      act: (n, name) => opened.loading(() => entry(n).getByRole('button', { name }).click()),
      decided: async () => (await setUp.items()).flatMap(({ verdict }, n) => (verdict ? `${n} ${verdict}` : [])),
    };
  }

  test("keeps their words apart from a model's, through saving, deciding and a second tab", async () => {
    const { page, entry, type, act, items, shows, origin, expectAccessible } = await editing(4);
    await type(0, { 'Your headline': 'My line' });
    await act(0, 'Save');
    await type(0, { 'Your summary': 'My account.' });
    await type(1, { 'Your summary': 'Only a summary.' });
    await type(2, { 'Your summary': SNIPPET, 'Your note': 'ring the trust' });
    await act(0, 'Save');
    await shows('Not saved yet');
    await act(1, 'Keep');
    await entry(2).getByRole('button', { name: 'Dismiss' }).click();
    await shows('Put it in your own');
    await type(2, { 'Your summary': '' });
    await act(2, 'Dismiss');
    expect(await items()).toMatchObject([
      { headline: 'My line', headlineBy: 'person', summary: 'My account.', summaryBy: 'person', verdict: null },
      { headline: BY_MODEL.headline, headlineBy: 'model', summary: 'Only a summary.', verdict: 'kept' },
      { summaryBy: 'model', note: 'ring the trust', verdict: 'dismissed' },
      {},
    ]);

    const second = await browser.newPage({ storageState: await page.context().storageState() });
    await second.goto(`${origin}/items`);
    await type(3, { 'Your headline': 'First tab line', 'Your summary': 'First tab account.' });
    await act(3, 'Save');
    const save = () => entry(3, second).getByRole('button', { name: 'Save' }).click();
    await type(3, { 'Your summary': 'Second tab account.' }, second);
    await save();
    await second.getByRole('alert').getByText('First tab account.').waitFor();
    expect((await items())[3].summary).toBe('First tab account.');
    await second.reload();
    await second.getByText('replaces what was saved since: “First tab account.”').waitFor();
    await Promise.all([second.waitForEvent('load'), save()]);
    await second.close();
    await act(3, 'Keep');
    expect((await items())[3]).toMatchObject({ headline: 'First tab line', summary: 'Second tab account.' });
    await expectAccessible();
  });

  // On a very busy machine this has timed out, perhaps because the browser restores the scroll position late.
  test('decides only the item that they can see and mean', { retry: 2 }, async () => {
    const { page, entry, press, loading, decided } = await editing(16);
    await loading(() => entry(0).getByRole('button', { name: 'Dismiss' }).dblclick());
    // The second click of a slow double click, which lands on the next page.
    await entry(1).getByRole('button', { name: 'Dismiss' }).dispatchEvent('click', { detail: 2 });
    await entry(1).locator('summary').click();
    await page.keyboard.type('dukes kept dry');
    expect(await entry(1).getByLabel('Your headline').inputValue()).toBe('dukes kept dry');
    await page.keyboard.press('Escape');
    await page.keyboard.type('dk');
    await entry(6).evaluate((item) => item.scrollIntoView());
    await press('d');
    expect(await decided()).toEqual(['0 dismissed', '6 dismissed']);
    expect(await entry(1).getByLabel('Your headline').inputValue()).toBe('dukes kept dry');

    await entry(7).evaluate((item) => scrollBy(0, item.getBoundingClientRect().top + 60));
    await loading(() => entry(7).getByRole('button', { name: 'Keep' }).click());
    await entry(8).and(page.locator('.current')).waitFor();
  });

  test('counts by subject, dismisses the rest, and has Undo in view on a phone', async () => {
    const { page, act, click, go, shows, decided, web, poll } = await editing(9);
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.getByRole('navigation', { name: 'Subjects' }).getByRole('link').allTextContents()).toEqual([
      'Every subject',
      'Wildlife 3',
      'Locks 6',
    ]);
    await act(6, 'Keep');
    const { y, height } = await page.getByRole('button', { name: 'Undo' }).boundingBox();
    expect([await page.evaluate('scrollY > 640'), y >= 0, y + height <= 640]).toEqual([true, true, true]);
    await act(1, 'Dismiss');
    await go('/items?subject=Wildlife');
    web.hosts['weir.test']['/feed'] = feedOf(10);
    await poll(CYCLE);
    await click('Dismiss the rest');
    await shows('Dismissed the rest');
    expect(await decided()).toEqual(['0 dismissed', '1 dismissed', '3 dismissed', '6 kept']);
    await click('Undo');
    expect(await decided()).toEqual(['1 dismissed', '6 kept']);
  });

  test('cites and downloads what is kept, and cannot lose it by putting it back', async () => {
    const { page, entry, type, act, go, click, shows, web, poll, decided, expectAccessible } = await editing(2);
    await act(0, 'Keep');
    await go('/items?verdict=kept');
    await type(0, { 'Your note': 'for June' });
    await act(0, 'Save');
    await shows('Note: for June');
    await shows(`“${story(0).title}.” Weir Notes`);
    for (const [name, expected] of [
      ['BibTeX', /^@\w+\{.*Otter report 0/s],
      ['CSV', /Otter report 0.*for June/],
    ]) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
      const file = readFileSync(await download.path(), 'utf8');
      expect([expected.test(file), file.includes(story(1).title)]).toEqual([true, false]);
    }
    await expectAccessible();

    web.hosts['weir.test']['/robots.txt'] = text('User-agent: *\nContent-Signal: search=no');
    await poll(CYCLE);
    await entry(0).getByRole('button', { name: 'Put back' }).click();
    await shows('putting it back would lose it');
    await act(0, 'Dismiss');
    await click('Dismissed');
    await act(0, 'Keep');
    expect(await decided()).toEqual(['0 kept']);
  });

  test('sees which sources are overdue, and can mark one as on no list', async () => {
    const { home, poll } = await weir();
    await poll();
    home.wait(42 * DAY);
    const { go, click, shows, expectAccessible } = await openConsole(browser, home);
    await go('/sources');
    await shows('Nothing has polled it');
    await shows('Followed by its feed');
    await expectAccessible();
    await click('Mark as removed');
    await shows('1 removed');
  });
});
