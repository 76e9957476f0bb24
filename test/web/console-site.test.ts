// A site's page and its questions, in Chromium.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { shop, termsPage } from '../support/business.js';
import { DENTIST, GRILL, siteOf, VAPE_SHOP } from '../support/businesses.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { BY, UNCLEAR } from '../support/console.js';
import { openConsole } from '../support/console-page.js';
import { makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

describe.skipIf(!hasChromium)("a site's page and its questions", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** A console on these sites, each crawled as the row with its first label for an id. */
  async function consoleOn(hosts, columns = {}, listOf = () => undefined) {
    const web = await startWeb(hosts);
    const home = await makeHome(web);
    for (const host of Object.keys(hosts)) {
      const [id] = host.split('.');
      await home.crawl([{ id, url: web.url(host), country: 'GB', columns: columns[id] }], { list: listOf(id) });
    }
    const opened = await openConsole(browser, home);
    await opened.page.evaluate(() => localStorage.setItem('who', 'Sam'));
    const buttons = () => opened.page.locator('main form button:visible').allInnerTexts();
    return { ...opened, web, home, buttons, details: (row) => opened.api.getRecord({ row }) };
  }

  test('Refresh now stays on the page, and says when a stopped site will be asked', async () => {
    const { page, web, go, click, shows, buttons, details, expectAccessible } = await consoleOn(
      {
        'willow.example': siteOf(DENTIST),
        'barred.example': shop({ '/robots.txt': 'User-agent: *\nDisallow: /' }),
        'banned.example': shop({ '/terms': termsPage('You may not use any robot or scraper to access this site.') }),
      },
      { barred: { name: 'Barred Books' } },
    );
    const nextDay = async (row) => (await details(row)).record.nextCheckAt.slice(0, 10);
    const sent = web.seen.length;
    await go('/sites');
    await click('Barred Books');
    await click('Refresh now');
    await shows('Nothing was sent to the site');
    expect(await page.innerText('#refreshed')).toContain(`asked again on ${await nextDay('barred')}`);
    expect([await page.innerText('h1'), web.seen.length]).toEqual(['Barred Books', sent]);
    await expectAccessible();

    await go('/sites/banned');
    await shows(`It will be asked again on ${await nextDay('banned')}`);
    expect(await buttons()).toEqual(['Remove']);
    await expectAccessible();

    web.hosts['willow.example'] = siteOf({ ...DENTIST, closes: '4pm' });
    await go('/sites/willow');
    await click('Refresh now');
    await shows('The site was read again, and its listing has changed');
    expect(await page.innerText('#facts')).toContain('16:00');
  });

  test('a corrected fact shows what the site says, and a name cannot be blanked', async () => {
    const { page, go, api, buttons, expectAccessible } = await consoleOn({ 'willow.example': siteOf(DENTIST) });
    await api.correct({ row: 'willow', field: 'phones', value: '0113 496 0111', ...BY });
    await go('/sites/willow');
    expect(await page.innerText('#facts')).toMatch(
      /\+441134960111\s+corrected\s+The site says\s+\+441134960150\s+Corrected by Sam/,
    );
    await expectAccessible();
    expect(await buttons()).toContain('Blank it');
    await page.selectOption('[name=field]', 'name');
    expect(await buttons()).not.toContain('Blank it');
  });

  test('a card asks for the value where "Use yours" could only fail', async () => {
    const { page, go, click, press, buttons, details, expectAccessible } = await consoleOn(
      { 'willow.example': siteOf(DENTIST) },
      { willow: { phone: '0113 496 0999; ask for Jo' } },
    );
    await go('/decide');
    expect(await buttons()).toEqual([expect.stringContaining("Keep the site's"), 'Correct it']);
    await expectAccessible();
    await page.keyboard.press('r');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('0113 496 0999');
    await click('Correct it');
    expect((await details('willow')).record.listing.phones).toEqual(['+441134960999']);
    await press('u');
    expect((await details('willow')).record.listing.phones).toEqual(['+441134960150']);
  });

  test('a card about a doubtful name offers to correct it, and not to blank it', async () => {
    const { page, home, go, click, buttons, details } = await consoleOn({ 'willow.example': siteOf(DENTIST) });
    await home.withStore(({ database }) =>
      database.transaction(async ({ site }) => {
        const listing = JSON.parse((await site.findFirst()).listing);
        listing.sources.name.confidence = 0.5;
        await site.updateMany({ data: { listing: JSON.stringify(listing) } });
      }),
    );
    await go('/decide');
    expect(await buttons()).toEqual([expect.stringContaining('Confirm it'), 'Correct it']);
    await page.fill('[name=value]', 'Willow Dental Care');
    await click('Correct it');
    expect(await details('willow')).toMatchObject({
      questions: [],
      record: { listing: { name: 'Willow Dental Care' } },
    });
  });

  test("accepting a new business asks no more, and sets the last one's corrections aside until undone", async () => {
    const { web, home, go, press, shows, api, details, expectAccessible } = await consoleOn(
      { 'willow.example': siteOf(DENTIST) },
      { willow: DENTIST },
    );
    await api.correct({ row: 'willow', field: 'emails', value: 'info@willow.example', ...BY });
    web.hosts['willow.example'] = siteOf(VAPE_SHOP);
    await home.cli('refresh', 'willow');
    await go('/decide');
    await shows("Accepting sets aside the last business's 1 correction");
    await expectAccessible();
    await press('a');
    await shows('All decided');
    await expectAccessible();
    expect(await details('willow')).toMatchObject({
      questions: [],
      record: { listing: { name: VAPE_SHOP.name, emails: null } },
    });
    await press('u');
    expect((await details('willow')).record.listing).toMatchObject({
      name: DENTIST.name,
      emails: ['info@willow.example'],
    });

    // A row that has taken the new name is compared again.
    await press('a');
    const columns = { name: VAPE_SHOP.name, phone: '0161 496 0999' };
    await api.addRows({ rows: [{ id: 'willow', url: web.url('willow.example'), country: 'GB', columns }] });
    expect((await details('willow')).questions).toMatchObject([{ kind: 'contradiction', field: 'phones' }]);
  });

  test('a row with no website keeps its name, and gets its listing from corrections', async () => {
    const { page, web, home, go, click, api, details, expectAccessible } = await consoleOn({});
    const row = { id: 'x', url: '', country: 'GB', columns: { name: 'Otter Grill' } };
    await api.addRows({ list: 'north', rows: [row, { id: 'nameless', url: '' }] });
    await go('/sites');
    await expectAccessible();
    await click('Otter Grill');
    await expectAccessible();
    await page.fill('[name=value]', '0117 496 0999');
    await click(/^Correct$/);
    await expectAccessible();
    await api.addRows({ list: 'north', rows: [row] });
    expect((await details('x')).record).toMatchObject({
      reason: 'input',
      listing: { name: 'Otter Grill', phones: ['+441174960999'], sources: { phones: { method: 'correction' } } },
    });
    await expect(
      api.correct({ row: 'nameless', field: 'phones', value: '+441174960999', ...BY }),
    ).rejects.toMatchObject({
      message: expect.stringContaining('Correct its name first'),
    });

    // Once it has a website, the corrections stand, and are put up against the site's facts.
    web.hosts['otter.example'] = siteOf(GRILL);
    await home.crawl([{ ...row, url: web.url('otter.example') }], { list: 'north' });
    expect(await details('x')).toMatchObject({
      record: { status: 'listed', listing: { phones: ['+441174960999'], address: { locality: 'Bristol' } } },
      questions: [
        { kind: 'correction', field: 'name' },
        { kind: 'correction', field: 'phones' },
      ],
    });
  });

  test("a list's tab counts that list's questions, and leads to them alone", async () => {
    const wrong = { phone: '0113 496 0999' };
    const { page, click, press, shows, expectAccessible } = await consoleOn(
      {
        'willow.example': siteOf(DENTIST),
        'otter.example': siteOf(GRILL),
        'held.example': shop({ '/terms': termsPage(UNCLEAR) }),
      },
      { willow: wrong, otter: wrong },
      (id) => (id === 'otter' ? 'south' : 'north'),
    );
    expect(await page.innerText('#needs')).toMatch(/Held sites\s+1\s+Contradictions\s+2/);
    await click('south');
    expect(await page.innerText('#needs ul')).toMatch(/^Contradictions\s+1$/);
    await expectAccessible();
    await click('Contradictions');
    await shows('Otter Bar & Grill: phone');
    await expectAccessible();
    await press('a');
    await shows('no fact is in question in south');
  });
});
