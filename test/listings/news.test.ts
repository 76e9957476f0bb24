// What an app is told when sites change, on real sites and a real store.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/model/time.js';
import { contactPage, homePage, html, NAME, PHONE, robots, shop } from '../support/business.js';
import { DENTIST, siteOf } from '../support/businesses.js';
import { comparable, Follower } from '../support/follower.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { collect } from '../support/records.js';
import { startWeb, status } from '../support/web.js';

const server = usePostgresql();
const PRICES = html(
  '<h1>Services</h1><ul><li>Check-up £40</li><li>Teeth whitening £200</li><li>Scale and polish £55</li></ul>',
);

/** `after(days, routes)` changes the site, waits, refreshes, and gives the kinds of the lines that are not minor. */
async function following(routes, work) {
  const web = await startWeb({
    'a.example': routes,
    'slots.example': { '/a': siteOf(DENTIST)['/'], '/priced': PRICES },
  });
  const home = await makeHome(web);
  const follower = new Follower();
  await home.withCrawler(async (crawler) => {
    await crawler.crawl([{ id: '1', url: web.url('a.example'), country: 'GB' }]);
    await follower.follow(crawler.changes);
    const record = async () => (await crawler.get('1')).record;
    const seen = { lines: [] };
    async function after(days, changed) {
      if (changed) web.hosts['a.example'] = changed;
      home.wait(days * DAY);
      await crawler.refresh();
      seen.lines = await collect(crawler.changes({ after: follower.cursor }));
      await follower.follow(crawler.changes);
      expect(comparable(follower.records.values())).toEqual(comparable([await record()]));
      return [...new Set(seen.lines.filter(({ minor }) => !minor).map(({ kind }) => kind))];
    }
    const hoursToNextVisit = async () => Math.round((Date.parse((await record()).nextCheckAt) - home.clock()) / HOUR);
    await work({ web, home, crawler, record, after, seen, hoursToNextVisit });
  });
}

const EMPTY_CONTACT = shop({ '/contact': html('<h1>Contact</h1><p>Do drop in.</p>') });
const services = (...lines) => shop({ '/services': html(`<h1>Services</h1><ul><li>${lines.join('<li>')}</ul>`) });

describe('a fact that has gone', () => {
  test('stays until a second visit agrees, and one that comes too soon does not', () =>
    following(shop(), async ({ after, record, crawler, hoursToNextVisit }) => {
      const { address, hours, openingHours } = (await record()).listing;
      expect([await after(31, EMPTY_CONTACT), await hoursToNextVisit()]).toEqual([[], 64]);
      await after(1);
      await crawler.refresh({ rows: ['1'] });
      expect([(await record()).listing, await hoursToNextVisit()]).toMatchObject([
        { address, hours, openingHours },
        40,
      ]);
      expect([await after(2), await hoursToNextVisit()]).toEqual([['address', 'hours'], 720]);
      expect((await record()).listing).toMatchObject({ address: null, hours: null, openingHours: null });
    }));

  test('and come back is no news, and waits anew the next time', () =>
    following(shop(), async ({ after }) => {
      for (const round of [1, 2])
        expect([round, await after(31, EMPTY_CONTACT), await after(3, shop())]).toEqual([round, [], []]);
    }));

  test('from a list waits alone, while a new price is told at once', () =>
    following(services('Puncture repair £12', 'Brake bleed £70', 'Wheel truing £18'), async ({ after, record }) => {
      const offered = async () => (await record()).listing.services.map(({ price }) => price.amount);
      expect(await after(31, services('Puncture repair £14', 'Brake bleed £70'))).toEqual(['price']);
      expect([await offered(), (await record()).listing.sources.services.entries.length]).toEqual([[14, 70, 18], 3]);
      expect([await after(3), await offered()]).toEqual([['services'], [14, 70]]);
    }));

  test.each([
    ['gone', { '/contact': status(404) }],
    ['barred by robots.txt', { '/robots.txt': robots('Disallow: /contact') }],
    ['barred by its own signal', { '/contact': { body: contactPage(), headers: { 'x-robots-tag': 'noindex' } } }],
    ['behind nofollow', { '/': homePage({ head: '<meta name="robots" content="nofollow">' }) }],
  ])('with a page that is %s goes at once', (_, routes) =>
    following(shop(), async ({ after, record, hoursToNextVisit }) => {
      expect(await after(31, shop(routes))).toContain('address');
      expect([(await record()).listing.hours, await hoursToNextVisit()]).toEqual([null, 720]);
    }),
  );

  test('with all the others defers the site, which fails if a second visit agrees', () =>
    following(shop(), async ({ after, record, hoursToNextVisit }) => {
      const blank = { '/': html('<p>Bicycles are splendid.</p>') };
      expect([await after(31, blank), outcomeOf(await record()), await hoursToNextVisit()]).toEqual([
        [],
        'deferred/unavailable',
        64,
      ]);
      expect([await after(3), outcomeOf(await record())]).toEqual([['status'], 'failed/no-facts']);
      expect((await record()).listing.phones).toEqual([PHONE]);
    }));
});

test('a closure is one event that needs no second visit, and so is a reopening', () =>
  following(shop(), async ({ after, seen, home }) => {
    const closed = { '/': html(`<h1>${NAME}</h1><p>We have closed permanently.</p>`) };
    expect(await after(31, closed)).toEqual(['closed']);
    const closure = seen.lines;
    expect([closure.length > 5, new Set(closure.map(({ event }) => event)).size]).toEqual([true, 1]);
    expect([await after(31, shop()), seen.lines[0].event === closure[0].event]).toEqual([['reopened'], false]);
    expect(jsonLines((await home.cli('export', '--changes', '--kind', 'closed,moved')).stdout)).toEqual(closure);
    for (const flags of [
      ['--changes', '--kind', 'shut'],
      ['--kind', 'closed'],
    ])
      expect((await home.cli('export', ...flags)).code).toBe(2);

    await home.cli('stop', 'a.example', '--erase');
    expect(await after(0)).toEqual(['taken-down']);
    expect((await home.cli('export', '--changes', '--kind', 'closed,reopened')).stdout).toBe('');
  }));

test("a link that dies is told once, in its visit's event, whatever its session id", () => {
  const booking = (sid, closes) =>
    siteOf({ ...DENTIST, closes, body: `<a href="http://slots.example:{port}/a?sid=${sid}">Book online</a>` });
  return following(booking(1), async ({ after, seen, web }) => {
    expect(await after(31, booking(2))).toEqual([]);
    web.hosts['slots.example'] = { '/a': status(404) };
    expect(await after(31, booking(3, '6pm'))).toEqual(['hours', 'link-broken']);
    expect(new Set(seen.lines.map(({ event }) => event)).size).toBe(1);
    expect(await after(31, booking(4, '6pm'))).toEqual([]);
    web.hosts['slots.example'] = { '/a': siteOf(DENTIST)['/'] };
    expect([await after(31), seen.lines.at(-1).summary]).toEqual([['link'], expect.stringMatching(/works again/)]);
  });
});

test('a link with a new date keeps the services of its page while it waits for its check', () => {
  const booking = (day) =>
    siteOf({ ...DENTIST, body: `<a href="http://slots.example:{port}/priced?date=2027-03-${day}">Book online</a>` });
  return following(booking(10), async ({ after, record }) => {
    expect(await after(31, booking(11))).toEqual([]);
    const { services, bookingLinks } = (await record()).listing;
    expect([services.length, bookingLinks[0].url.slice(-2)]).toEqual([3, '11']);
  });
});

test('an outage is news only once it has lasted a month, and then so is its end', () =>
  following(shop(), async ({ after }) => {
    const down = shop({ '/': status(500) });
    expect([await after(31, down), await after(1, shop())]).toEqual([[], []]);
    expect([await after(31, down), await after(15), await after(16), await after(16)]).toEqual([
      [],
      [],
      ['status'],
      [],
    ]);
    expect(await after(16, shop())).toEqual(['status']);
  }));

test("a refusal, an owner's pause and a refusal of AI tools are news at once", () =>
  following(shop(), async ({ after, crawler, web }) => {
    expect(await after(31, shop({ '/': { body: homePage(), headers: { 'x-robots-tag': 'noai' } } }))).toEqual([
      'ai-use',
    ]);
    expect(await after(31, shop({ '/robots.txt': robots('Disallow: /') }))).toEqual(['stopped']);
    await crawler.addRequest({ kind: 'stop', site: web.url('a.example'), email: 'owner@a.example', who: 'Sam' });
    expect(await after(0)).toEqual(['status']);
  }));

test.for(['sqlite', 'postgresql'])(
  'lines stored by 0.2.0 get an event and a kind on %s',
  async (provider, { skip }) => {
    skip(provider === 'postgresql' && lacksPostgresql);
    const web = await startWeb({ 'a.example': siteOf(DENTIST) });
    const home = await makeHome(web, provider === 'postgresql' ? { database: await server.createDatabase() } : {});
    if (provider === 'postgresql') home.start('worker', '--port', '0');
    const visit = (changes) => {
      web.hosts['a.example'] = siteOf({ ...DENTIST, ...changes });
      return home.crawl([{ id: '1', url: web.url('a.example'), country: 'GB' }], { again: true });
    };
    for (const changes of [{}, { phone: '0113 496 0999' }, { body: '<p>We have closed permanently.</p>' }])
      await visit(changes);
    await home.withStore(async ({ database: { sql } }) => {
      const as020 = (name, value) => (name === 'kind' || name === 'event' ? undefined : value);
      for (const { id, lines } of await sql.all`SELECT "id", "lines" FROM "Change"`)
        await sql.run`UPDATE "Change" SET "lines" = ${JSON.stringify(JSON.parse(lines), as020)} WHERE "id" = ${id}`;
    });
    await visit({});
    await home.withCrawler(async (crawler) => {
      const events = new Map((await collect(crawler.changes())).map(({ event, kind }) => [`${event} ${kind}`, kind]));
      expect([...events.values()]).toEqual(['added', 'added', 'phone', 'closed', 'reopened']);
      const [first, ...rest] = await collect(crawler.changes({ kinds: ['closed'] }));
      expect(await collect(crawler.changes({ kinds: ['closed'], after: first.cursor }))).toEqual(rest);
      const follower = new Follower();
      await follower.follow(crawler.changes);
      expect(comparable(follower.records.values())).toEqual(comparable(await collect(crawler.records())));
    });
  },
);
