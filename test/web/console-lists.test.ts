// Uploading a list, previewing it and running its batch, in Chromium.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/model/time.js';
import { DENTIST, GRILL, siteOf } from '../support/businesses.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { BY } from '../support/console.js';
import { openConsole } from '../support/console-page.js';
import { gated } from '../support/gated.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { startWeb } from '../support/web.js';

describe.skipIf(!hasChromium)('lists in the console', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open(home) {
    const opened = await openConsole(browser, home);
    const { page, go, loading } = opened;
    return {
      ...opened,
      async drop(name, lines, encoding = 'utf8') {
        await go('/batches');
        const buffer = Buffer.from(`${lines.join('\n')}\n`, encoding);
        await loading(() => page.setInputFiles('[type=file]', { name, mimeType: 'text/csv', buffer }));
      },
      choose: (name, label) => loading(() => page.selectOption(`[name="${name}"]`, { label })),
      chosen: (name) => page.locator(`[name="${name}"] :checked`).innerText(),
      plan: async () => (await page.innerText('#plan')).replace(/\s+/g, ' '),
      async start() {
        await opened.click('Start the batch');
        await page.getByRole('heading', { name: 'Done' }).waitFor();
      },
    };
  }

  test('choices keep the file, the list remembers them, and a removal needs a yes', { timeout: 400_000 }, async () => {
    const web = await startWeb({ 'a.example': siteOf(DENTIST), 'b.example': siteOf(GRILL) });
    const home = await makeHome(web);
    const { page, api, drop, choose, chosen, plan, start, shows, expectAccessible } = await open(home);
    const header = 'Account,Trader,Name,Desk,Online,Country';
    const a = `c1,Willow Dental,Zoë Owner,0113 496 0150,${web.url('a.example')},GB`;
    const b = `c2,Otter Bar & Grill,Jo,0117 496 0133,${web.url('b.example')},GB`;

    await drop('Salons.csv', [header, a, b, 'c3,No Website,Al,,,GB'], 'latin1');
    expect(await page.getByRole('alert').innerText()).toContain('UTF-8');
    await expectAccessible();
    await choose('encoding', 'Western European (windows-1252)');
    for (const [name, role] of Object.entries({
      Online: 'Website',
      Account: 'Id',
      Name: 'Business name',
      Desk: 'Phone',
    }))
      if ((await chosen(`role:${name}`)) !== role) await choose(`role:${name}`, role);
    await choose('role:Trader', 'Business name');
    expect([await chosen('role:Name'), await chosen('role:Account'), await chosen('list')]).toEqual([
      'No role',
      'Id',
      'A new list',
    ]);
    expect([await plan(), await page.inputValue('input[name=list]'), web.seen]).toEqual([
      'New 2 Unusable 1',
      'Salons',
      [],
    ]);
    await expectAccessible();
    await start();
    expect((await api.getRecord({ row: 'c1' })).record).toMatchObject({
      ...{ list: 'Salons', match: { name: 'confirmed', phones: 'confirmed' }, columns: { Name: 'Zoë Owner' } },
    });
    await api.correct({ row: 'c2', field: 'phones', value: '0117 496 0100', ...BY });

    const edited = [header, a.replace(',GB', ',Scotlnd'), 'c3,No Website,Al,,,GB'];
    await drop('salons (1).csv', edited, 'latin1');
    expect([await chosen('list'), await chosen('role:Trader'), await plan()]).toEqual([
      'Salons (3 rows)',
      'Business name',
      'New 0 Changed 0 Unchanged 0 Unusable 2 Not in this file 1',
    ]);
    expect(await page.innerText('#problems')).toMatch(/line 2: .*Scotlnd.*c1\s+Its stored row stays.*line 3/s);
    expect(await page.innerText('#missing')).toMatch(/Otter Bar & Grill.*1 correction/s);
    await expectAccessible();
    await start();
    expect((await api.getCounts()).statuses).toMatchObject({ listed: 2, failed: 1 });

    await drop('export.csv', edited, 'latin1');
    await choose('list', 'Salons (3 rows)');
    await page.getByLabel('Yes, remove 1 row and 1 correction').check();
    await start();
    await shows('Rows removed from the list: 1');
    expect((await home.records()).map((record) => `${record.id} ${outcomeOf(record)}`)).toEqual([
      'c1 listed',
      'c3 failed/input',
    ]);

    await drop('other.csv', ['id,url', 'x,']);
    await page.fill('input[name=list]', 'SALONS');
    await page.getByRole('button', { name: 'Start the batch' }).click();
    await shows('There is a list called Salons already');
    await drop('export.csv', [header, ',"No Website,Al,,,GB', a], 'latin1');
    expect(await chosen('list')).toBe('Salons (2 rows)');
    await shows('No row will be removed');
    expect(await page.locator('[name=prune]').count()).toBe(0);
  });

  test('a stopped batch outlasts its console, and Continue finishes it', async () => {
    const slow = gated(siteOf(GRILL));
    const web = await startWeb({ 'a.example': siteOf(DENTIST), 'b.example': slow.routes });
    const home = await makeHome(web, { policy: { timeoutMs: 100_000 } });
    const [{ key }] = await home.crawl([web.url('a.example')]);
    const first = await open(home);
    await first.drop('two.txt', [web.url('a.example'), web.url('b.example')]);
    await first.shows('in no list and move into this one, with their corrections: 1');
    await first.click('Start the batch');
    await first.shows('1 of 2 finished');
    await first.click('Stop');
    await first.page.getByRole('heading', { name: 'Stopped' }).waitFor();
    await first.expectAccessible();
    await first.click('Continue');
    await first.page.getByRole('heading', { name: 'Running' }).waitFor();
    first.child.kill('SIGKILL');
    await first.shows('The console has ended');
    expect(await first.page.innerText('main')).not.toMatch(/Running|Stop/);

    slow.open();
    home.wait(5 * MINUTE);
    const { page, click, go, expectAccessible } = await open(home);
    expect((await home.records()).map(outcomeOf)).toEqual(['listed', 'deferred/pending']);
    expect(await page.innerText('main')).toMatch(/two\.txt\s+. of 2\s+Continue/);
    await go('/batches');
    await expectAccessible();
    await click('Continue');
    await page.getByRole('heading', { name: 'Done' }).waitFor();
    expect(await home.records()).toMatchObject([
      { key, list: 'two', status: 'listed' },
      { list: 'two', status: 'listed' },
    ]);
  });
});
