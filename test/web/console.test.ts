// Each of the console's jobs, in Chromium, against a real home.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { shop, termsPage } from '../support/business.js';
import { DENTIST, siteOf } from '../support/businesses.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { STREET, startConsole, streetFile, UNCLEAR } from '../support/console.js';
import { openConsole } from '../support/console-page.js';
import { makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { HEADLINE, rss, SNIPPET, STORY, weir, xml } from '../support/watch.js';
import { startWeb } from '../support/web.js';

const postgresql = usePostgresql();
const HOSTILE = `"'></script></textarea><img src=/x onerror=alert(1)><script>alert(1)</script>`;
const escaped = HOSTILE.replaceAll('<', '&lt;');

describe.skipIf(!hasChromium)('the console', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  const open = (home) => openConsole(browser, home);

  test.for(['SQLite', 'PostgreSQL'])(
    'takes a file through to decisions and a takedown, on %s',
    async (provider, { skip }) => {
      const isShared = provider === 'PostgreSQL';
      skip(isShared && lacksPostgresql);
      const web = await startWeb(STREET());
      const home = await makeHome(web, isShared ? { database: await postgresql.createDatabase() } : {});
      if (isShared) home.start('worker');
      const { page, go, click, press, shows, outcome, api, expectAccessible } = await open(home);
      const looksRight = () => isShared || expectAccessible();
      const phoneOf = async (row) => (await api.getRecord({ row })).record.listing.phones[0];
      const drop = (text) =>
        page.setInputFiles('[type=file]', { name: 'street.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
      await shows('No records yet');

      await click('New batch');
      await drop('Name,Town\nWillow,Leeds');
      expect(await page.getByRole('alert').innerText()).toMatch(/street\.csv/i);
      await looksRight();
      await click('Another file');
      await drop(streetFile(web));
      await shows('6 rows, of which 1 cannot be used');
      expect(await page.getByLabel('Telephone').locator(':checked').innerText()).toBe('Phone');
      await looksRight();
      await click('Start the batch');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name: 'CSV' }).click(),
      ]);
      expect(
        readFileSync(await download.path(), 'utf8')
          .trim()
          .split('\n'),
      ).toHaveLength(7);
      await looksRight();

      await click('Overview');
      await looksRight();
      await click('Phone contradicted');
      expect([new URL(page.url()).search, await page.locator('tbody th a').allInnerTexts()]).toEqual([
        '?match=phones%2Fcontradicted',
        expect.arrayContaining(['Willow Dental']),
      ]);
      await go('/sites');
      await looksRight();
      await page.keyboard.type('/tel:\u202a0113–496–0150');
      await press('Enter');
      await page.reload();
      await shows('1 record matches');
      await click('Willow Dental');
      expect(await page.innerText('#facts')).toMatch(
        /\+441134960150\s+Yours contradicted\s+0113 496 0999\s+“.*0150”\s+\d+% sure/,
      );
      expect(await page.innerText('#trail')).toContain('robots.txt was read');
      await looksRight();

      await page.reload();
      await page.getByText('Correct a fact').click();
      await page.fill('[name=who]', 'Sam');
      await page.fill('[name=value]', 'not a number');
      await page.keyboard.press('Enter');
      await shows('cannot be read as phones');
      await page.fill('[name=value]', '0113 496 0111');
      await press('Enter');
      expect(await phoneOf('w')).toBe('+441134960111');
      await click('Undo the correction');
      web.hosts['willow.example'] = siteOf({ ...DENTIST, closes: '4pm' });
      await click('Refresh now');
      await shows('The site was read again');
      await go('/sites/w');
      expect(await page.innerText('#history')).toContain('16:00');

      await click('To decide');
      expect(await page.innerText('.clause')).toMatch(new RegExp(`in the shop\\. ${UNCLEAR} We are not liable`));
      await looksRight();
      await page.focus('[name=why]');
      await page.keyboard.type('are fine');
      await page.keyboard.press('Enter');
      expect(await outcome('a')).toBe('held/terms');
      await press('a');
      expect([await outcome('a'), await outcome('b')]).toEqual(['deferred/paused', 'deferred/paused']);
      await shows('Fernleaf Florist');
      await looksRight();
      await press('r');
      await press('r');
      expect([await outcome('z'), await phoneOf('w')]).toEqual(['failed/input', '+441134960999']);
      for (let times = 0; times < 3; times++) await press('u');
      expect([await outcome('a'), await outcome('z'), await phoneOf('w')]).toEqual([
        'held/terms',
        'held/identity',
        '+441134960150',
      ]);
      await press('s');
      await shows('Fernleaf Florist');

      await click('Owners');
      await page.selectOption('[name=kind]', 'takedown');
      await page.fill('[name=site]', 'otter.example');
      await page.fill('[name=email]', 'owner@otter.example');
      await looksRight();
      await click('Add the request');
      await shows('Approving stops and erases otter.example: 1 record, 1 with a listing');
      await looksRight();
      await page.fill('[name=answer]', 'Sorry for the trouble.');
      await click('Approve');
      expect(await page.innerText('#reply-text')).toContain('Sorry for the trouble.');
      expect((await api.getRecord({ row: 'o' })).record).toMatchObject({ reason: 'opt-out', listing: null });

      await go('/sites/x');
      await click('Remove');
      await shows('5 in all');
    },
  );

  test("keeps the words for an owner through every button and the owner's proof, and links to the records", async () => {
    const web = await startWeb({ 'xn--bcher-kva.example': shop() });
    const home = await makeHome(web);
    await home.crawl([web.url('xn--bcher-kva.example')]);
    const { page, go, click, shows, api } = await open(home);
    const { id, reply, records } = await api.addRequest({ kind: 'stop', site: 'bücher.example', email: 'a@b.example' });
    await go(`/requests/${id}`);
    expect(await page.innerText('h1')).toBe('Stop: bücher.example');
    expect(await page.getAttribute('#records a', 'href')).toBe(`/sites/${records[0].key}`);
    await page.fill('[name=answer]', 'We are looking.');
    await click('Save the words');
    expect(await api.getRequest({ id })).toMatchObject({ state: 'open', answer: 'We are looking.' });

    await page.fill('[name=answer]', 'Sorry for the trouble.');
    web.texts['_knockfirst.xn--bcher-kva.example'] = reply.body.match(/knockfirst-\w+/);
    await click("Look for the owner's token");
    await shows('Proved and carried out');
    await page.fill('[name=who]', 'Sam');
    await click('Lift the stop');
    expect(await page.inputValue('[name=answer]')).toBe('Sorry for the trouble.');
    await click('Mark as answered');
    expect(await api.getRequest({ id })).toMatchObject({ reading: 'allowed', answer: 'Sorry for the trouble.' });
  });

  test('shows a batch as it goes, and stops it', async () => {
    const web = await startWeb({ 'shop.example': shop(), 'stuck.example': { '*': () => new Promise(() => {}) } });
    const { go, click, shows, api, outcome } = await open(await makeHome(web, { policy: { timeoutMs: 100_000 } }));
    const { id } = await api.startBatch({
      rows: ['shop', 'stuck'].map((id) => ({ id, url: web.url(`${id}.example`) })),
    });
    await go(`/batches/${id}`);
    await shows('1 of 2 finished');
    await click(/^Stop$/);
    await shows('What was finished is stored');
    expect(await outcome('shop')).toBe('listed');
  });

  test('keeps what sites, files and owners write as text', async () => {
    const web = await startWeb({
      'named.example': siteOf({
        ...DENTIST,
        name: 'Willow Dental',
        body: '<a href="javascript:alert(1)">Book online</a>',
      }),
      'held.example': shop({ '/terms': termsPage(`${escaped}. ${UNCLEAR}`) }),
    });
    const { page, go, api, ended } = await open(await makeHome(web));
    const cell = `"${HOSTILE.replaceAll('"', '""')}"`;
    const file = `id,url,name,${cell}\n${cell},${web.url('named.example')},${cell},${cell}\nh,${web.url('held.example')},,\nj,javascript:alert(1),,`;
    const upload = await api.upload({ name: `${HOSTILE}.csv` }, file);
    const batch = await ended(await api.startBatch({ upload: upload.id, list: HOSTILE }));
    const { key } = await api.correct({ row: HOSTILE, field: 'name', value: HOSTILE, who: HOSTILE, why: HOSTILE });
    const { id } = await api.addRequest({ kind: 'problem', email: 'a@shop.example', message: HOSTILE });
    await api.answerRequest({ id, answer: HOSTILE });
    const typed = encodeURIComponent(HOSTILE);
    for (const path of [
      '/',
      `/uploads/${upload.id}`,
      `/batches/${batch.id}`,
      `/sites?list=${typed}`,
      `/sites?text=${typed}`,
      `/sites?missing=${typed}`,
      `/sites/${key}`,
      '/sites/j',
      '/decide',
      `/requests/${id}`,
    ]) {
      await go(path);
      expect([path, await page.locator('img, script:not(body > :last-child), [href^="javascript"]').count()]).toEqual([
        path,
        0,
      ]);
      expect(await page.textContent('main'), path).toContain('onerror=alert(1)>');
    }
  });

  test('cannot be driven or framed by another page on this machine', async () => {
    const web = await startWeb({ '127.0.0.1': { '/': '<h1>Another app</h1>' } });
    const { link, origin, api } = await startConsole(await makeHome(web));
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(link);
    await page.goto(web.url('127.0.0.1'));
    await page.evaluate(async (origin) => {
      const body = JSON.stringify({ rows: ['shop.example'] });
      await fetch(`${origin}/v1/rows`, { method: 'POST', mode: 'no-cors', credentials: 'include', body }).catch(
        () => {},
      );
      await new Promise((onload) =>
        document.body.append(Object.assign(document.createElement('iframe'), { src: origin, onload })),
      );
    }, origin);
    expect((await api.getCounts()).records).toBe(0);
    expect(await page.frames()[1].content()).not.toContain('Overview');
  });

  test('decides one held site from its page, and leaves the rest of its group', async () => {
    const web = await startWeb(STREET());
    const home = await makeHome(web);
    await home.crawl(['a', 'b'].map((id) => ({ id, url: web.url(`held-${id}.example`) })));
    const { page, go, click, press, outcome } = await open(home);
    await go('/sites/a');
    await click('Decide this site');
    await page.waitForSelector('[aria-keyshortcuts=a]:not([aria-disabled])');
    await page.keyboard.type('aSam\n'); // with no name yet, the key only asks for one
    expect(await outcome('a')).toBe('held/terms');
    await press('r');
    expect([await outcome('a'), await outcome('b')]).toEqual(['stopped/terms', 'held/terms']);
    await press('u');
    expect(await outcome('a')).toBe('held/terms');
  });

  test("keeps, dismisses and summarises a watching home's items, by subject", async () => {
    const other = {
      ...STORY,
      title: `Lock repairs ${escaped}`,
      link: '/news/locks',
      description: 'The gates close in May.',
    };
    const { home, poll, items } = await weir(
      { '/feed': xml(rss(STORY, other)) },
      { subjects: { Wildlife: ['otters'] } },
    );
    await poll();
    const { page, click, press, shows, expectAccessible } = await open(home);
    const verdict = async () => (await items()).find(({ sourceHeadline }) => sourceHeadline === HEADLINE);
    await expectAccessible();
    await click('Sources');
    await shows('1 ok');
    await expectAccessible();
    await click('Items');
    expect([await page.locator('.items > li').count(), await page.locator('img').count()]).toEqual([2, 0]);
    await expectAccessible();
    await click('Wildlife');
    await page.getByText('Summarise').click();
    await page.fill('[name=summary]', SNIPPET);
    await page.getByRole('button', { name: 'Save' }).click();
    await shows('Put it in your own');
    await page.fill('[name=summary]', 'Wildlife is back.');
    await click('Save');
    await press('d');
    expect((await verdict()).verdict).toBe('dismissed');
    await press('u');
    await press('k');
    expect(await verdict()).toMatchObject({ verdict: 'kept', summary: 'Wildlife is back.' });
  });
});
