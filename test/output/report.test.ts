import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { ChangeRecord, CrawlRecord } from '../../src/model/record.js';
import { writeOutput } from '../../src/output/export/file.js';
import { formatReport } from '../../src/output/report/index.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { changeWith, listingWith, recordWith, refusedWith, streamOf } from '../support/records.js';
import { scratchFolder } from '../support/scratch-folder.js';

const RECORDS = [
  recordWith({ columns: { team: 'North' } }),
  recordWith({
    id: 'b',
    url: 'https://birch.example/',
    finalUrl: null,
    status: 'stopped',
    reason: 'terms',
    changedAt: '2026-03-09T00:00:00.000Z',
    listing: listingWith({ name: 'Birch Barbers', phones: ['+441414960123'], hours: null, emails: null }),
  }),
  refusedWith(),
  refusedWith({
    id: 'h',
    status: 'held',
    reason: 'terms',
    evidence: { url: 'https://refuser.example/terms', quote: 'No bulk copying.' },
  }),
  refusedWith({ id: 'd', status: 'deferred', reason: 'unavailable' }),
  refusedWith({ id: 'f', status: 'failed', reason: 'input', url: '' }),
];

describe.skipIf(!hasChromium)('the report in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** Opens a report. The test fails if the page asks for anything else or logs an error. */
  async function open(records: CrawlRecord[], changes: ChangeRecord[] = [], options: BrowserContextOptions = {}) {
    const path = join(scratchFolder(), 'report.html');
    await writeOutput(
      formatReport({ botName: 'ExampleBot', nowMs: 0, records: streamOf(records), changes: streamOf(changes) }),
      path,
    );
    const page = await browser.newPage(options);
    const { href } = pathToFileURL(path);
    const faults: string[] = [];
    page.on('request', (request) => request.url() !== href && faults.push(request.url()));
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(href);
    return page;
  }
  const texts = async (page: Page, selector: string) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  const names = (page: Page) => texts(page, '.opener bdi');
  async function openRow(page: Page, index: number) {
    await page.locator('.opener').nth(index).press('Enter');
    await page.locator('.detail').nth(index).waitFor();
  }

  test('counts outcomes and coverage, and shows held sites and changes', async () => {
    const page = await open(RECORDS, [
      changeWith(),
      changeWith({ changedAt: '2026-03-05T00:00:00.000Z', summary: 'Sunday is now closed' }),
    ]);
    expect(await texts(page, '.tiles strong')).toEqual(['1', '2', '1', '1', '1']);
    expect(await texts(page, '#outcomes tbody tr')).toContain('stopped Its robots.txt bars us robots 1');
    expect(await texts(page, '#coverage tbody tr')).toEqual(expect.arrayContaining(['Phone 100% 0', 'Hours 50% 1']));
    expect(await texts(page, '#held blockquote')).toEqual(['No bulk copying.']);
    expect(await texts(page, '#changes li li')).toEqual(['Sunday is now closed', 'Saturday now closes at 16:00']);
  });

  test('counts the sites that a person refused apart from those that said no', async () => {
    const evidence = { url: 'https://refuser.example/', quote: 'Unclear.', refusedBy: { who: 'Sam', why: 'unsure' } };
    const page = await open([
      ...['a', 'b'].map((id) => refusedWith({ id, reason: 'terms' })),
      ...['terms', 'signal'].map((reason) => refusedWith({ id: reason, reason, evidence })),
    ]);
    expect(await texts(page, '#outcomes tbody tr')).toEqual([
      'stopped Its terms forbid crawlers (2). A person refused it in review (1). terms 3',
      'stopped A person refused it in review signal 1',
    ]);
  });

  test("an opened row shows each fact's source, and dates a listing that was kept", async () => {
    const page = await open(RECORDS);
    await openRow(page, 1);
    expect(await texts(page, '.facts > div')).toContain(
      'Phone +441414960123 From www.marlow.example/kontakt · text · 2026-03-02',
    );
    expect(await texts(page, '.detail p')).toEqual([
      'Its terms forbid crawlers. The listing below is as it was read on 2026-03-02.',
    ]);
  });

  test('searches, filters and sorts', async () => {
    const page = await open(RECORDS);
    for (const [query, found] of Object.entries({
      'MARLOW salon north': ['Salon Märlow'],
      '0141 496 0123': ['Birch Barbers'],
      'http://www.birch.example/': ['Birch Barbers'],
      'tel:\u202a+44 141 496–0123\u202c': ['Birch Barbers'],
      'birch und barbers': ['Birch Barbers'],
      marłow: ['Salon Märlow'],
      'birch and barbers': ['Birch Barbers'],
      'https://birch.example/?utm_source=x': ['Birch Barbers'],
      'Phone: (0141) 496 0123,': ['Birch Barbers'],
      'tel:+44-141-496-0123;ext=2': ['Birch Barbers'],
      '(https://birch.example/).': ['Birch Barbers'],
      '(.*': [],
    })) {
      await page.getByLabel('Search').fill(query);
      expect(await names(page)).toEqual(found);
    }
    await page.getByRole('link', { name: '1 without hours' }).click();
    expect(await names(page)).toEqual(['Birch Barbers']);
    await page.locator('.tiles .stopped a').click();
    expect(await names(page)).toEqual(['Birch Barbers', 'refuser.example']);
    await page.getByLabel('Outcome', { exact: true }).selectOption('');
    for (const order of ['name', 'changed']) {
      await page.getByLabel('Order').selectOption(order);
      expect((await names(page)).slice(0, 2)).toEqual(['Birch Barbers', 'Salon Märlow']);
    }
  });

  test('of many rows, draws one page at a time and opens the right details', async () => {
    const many = Array.from({ length: 8010 }, (_, n) =>
      recordWith({ id: `r${n}`, listing: listingWith({ name: `Shop ${n}` }) }),
    );
    const page = await open(many);
    await page.getByRole('button', { name: 'Next' }).click();
    expect(await texts(page, '#found')).toEqual(['26–50 of 8,010 rows']);
    await page.getByLabel('Page').fill('9999');
    await page.getByLabel('Page').press('Enter');
    expect(await names(page)).toHaveLength(10);
    await openRow(page, 9);
    expect((await texts(page, '.facts dd'))[0]).toBe('Shop 8009');
  });

  test("sites' text stays text, and only web addresses become links", async () => {
    const text = '</script><!--<script>"\'><img src=x onerror=console.log(1)>&amp;';
    const url = 'javascript:console.log(1)';
    const source = { url, method: text, readAt: text };
    const listing = listingWith({
      name: text,
      socials: [url, `https://a.example/${text}`],
      bookingLinks: [{ url, provider: text, status: 'ok' }],
      services: [{ name: text, price: null, durationMinutes: null }],
      sources: { name: source },
    });
    const record = recordWith({
      id: text,
      url,
      finalUrl: url,
      status: 'held',
      reason: 'terms',
      evidence: { url, quote: text },
      listing,
      columns: { [text]: text },
    });
    const page = await open([record], [changeWith({ url, name: text, summary: text })]);
    await openRow(page, 0);
    for (const selector of ['.opener bdi', '.facts dd', '#held blockquote', '#changes li li']) {
      expect((await texts(page, selector))[0]).toBe(text);
    }
    expect(await page.locator('img, a:not([href^="#"], [href^="https:"])').count()).toBe(0);
  });

  test('of an empty store says so', async () => {
    const page = await open([]);
    expect(await texts(page, '#coverage p')).toEqual(['There are no listings yet.']);
    expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined/);
  });

  test.each([
    ['light', 1280],
    ['dark', 320],
  ] as const)('passes axe and fits the screen: %s, %i pixels wide', async (colorScheme, width) => {
    const long = recordWith({
      id: 'long',
      url: `https://long.example/${'a'.repeat(300)}`,
      listing: listingWith({ name: 'N'.repeat(200) }),
    });
    const page = await open([...RECORDS, ...Array(30).fill(long)], [changeWith()], {
      colorScheme,
      viewport: { width, height: 800 },
    });
    for (const index of [1, 3, 6]) await openRow(page, index);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});
