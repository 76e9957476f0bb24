// Deciding cards in Chromium: what a hurried hand or a failure must not cost.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DENTIST, GRILL, siteOf } from '../support/businesses.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { openConsole } from '../support/console-page.js';
import { makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

describe.skipIf(!hasChromium)('deciding in the console', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Two cards, each about a phone that the site contradicts. */
  async function twoCards() {
    const web = await startWeb({ 'willow.example': siteOf(DENTIST), 'otter.example': siteOf(GRILL) });
    const home = await makeHome(web);
    const row = (id, host) => ({ id, url: web.url(host), country: 'GB', columns: { phone: '0113 496 0999' } });
    await home.crawl([row('w', 'willow.example'), row('o', 'otter.example')]);
    const opened = await openConsole(browser, home);
    await opened.page.evaluate(() => localStorage.setItem('who', 'Sam'));
    const decided = async () => {
      const details = await Promise.all(['w', 'o'].map((row) => opened.api.getRecord({ row })));
      return details.filter(({ decisions }) => decisions.length).map(({ record }) => record.listing.name);
    };
    return { ...opened, decided };
  }

  test('a second click, tap or key that reaches the next card does not decide it', async () => {
    const { page, go, loading, decided } = await twoCards();
    const keep = page.getByRole('button', { name: "Keep the site's" });
    const press = async (clickCount) => {
      const { x, y } = await keep.boundingBox();
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    const calls = [];
    page.on('request', (request) => request.method() === 'POST' && calls.push(request.url()));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await go('/decide');
    await page.clock.runFor(500);
    await loading(() => press(1));
    await press(1);
    await page.keyboard.press('a');
    await page.clock.runFor(500);
    await press(2);
    expect([await page.getAttribute('main', 'aria-busy'), calls.length]).toEqual([null, 1]);
    expect(await decided()).toHaveLength(1);
    await loading(() => press(1));
    expect(await decided()).toHaveLength(2);
  });

  test('Undo names the site, and outlasts a skip, a failed decision and its own failure', async () => {
    const { page, go, press, shows, api, decided } = await twoCards();
    await go('/decide');
    // A card that is the only one has no Skip, unless it was skipped before.
    await press('s');
    await press('a');
    const [first] = await decided();
    await press('s');
    expect(await page.innerText('#undo-text')).toBe(`Undo: ${first} (phone)`);

    await page.route('**/v1/**', (route) => route.abort());
    await page.getByRole('button', { name: 'Use yours' }).click();
    await page.locator('#decision .error').waitFor();
    await page.keyboard.press('u');
    await page.locator('#notice .error').waitFor();
    await page.unrouteAll();
    await press('u');
    await shows(`Undone: ${first} (phone).`);
    expect(await decided()).toEqual([]);

    // A decision that was taken back elsewhere does not bar the way to the one before it.
    await press('a');
    await press('a');
    await api.undoDecision({ row: first === DENTIST.name ? 'o' : 'w' });
    await page.keyboard.press('u');
    await shows('no such decision');
    await press('u');
    expect(await decided()).toEqual([]);
  });
});
