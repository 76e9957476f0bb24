import { describe, expect, test } from 'vitest';
import { parseSettings } from '../../src/config/settings.js';
import { nextVisitAfter } from '../../src/jobs/schedule.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { homePage, html, robots, shop } from '../support/business.js';
import { BOT, makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { configure, lasting } from '../support/run.js';
import { startWeb, status } from '../support/web.js';

const server = usePostgresql();
const READ_AT = Date.parse('2027-03-01T10:00Z');
const site = (more) => ({
  url: 'https://a.example/',
  listing: {},
  missing: {},
  cycleMs: 30 * DAY,
  isSpread: false,
  ...more,
});
const closed = (from, through) => ({ specialHours: [{ from, through, spans: [] }] });
const BOOKING = '<a href="http://slots.example:{port}/a">Book online</a>';

test.each([
  ['a closure', closed('2027-03-03', '2027-03-10'), '2027-03-11T12:00Z'],
  ['a last open day', { closesOn: '2027-03-20' }, '2027-03-21T12:00Z'],
  ['a public holiday', closed('2027-03-26', '2027-03-26'), '2027-03-31T10:00Z'],
  ['a closure that is over', closed('2027-02-01', '2027-02-20'), '2027-03-31T10:00Z'],
  ['a closure that outlasts the interval', closed('2027-03-01', '2027-06-01'), '2027-03-31T10:00Z'],
])('after %s the next visit is as stated', (_, listing, due) => {
  expect(nextVisitAfter(READ_AT, site({ listing }))).toBe(Date.parse(due));
});

test('a large list that was read in one day soon has as many visits on every day, and none late', () => {
  const days = Array(120).fill(0);
  for (let n = 0; n < 6000; n++)
    for (let at = READ_AT; at < READ_AT + 120 * DAY; ) {
      days[Math.floor((at - READ_AT) / DAY)]++;
      const next = nextVisitAfter(at, site({ url: `https://s${n}.example/`, isSpread: true }));
      if (next - at < 15 * DAY || next - at > 30 * DAY) expect.unreachable(`a wait of ${(next - at) / DAY} days`);
      at = next + HOUR;
    }
  expect(Math.max(...days.slice(1))).toBeLessThan(700);
  for (const count of days.slice(60)) expect(Math.abs(count - 200)).toBeLessThan(60);
});

test.each([
  { policy: { refreshDays: 0.5 } },
  { profile: 'news', policy: { linkDays: 2 } },
  { webhook: { url: 'https://a.example/', secret: 'hunter2' } },
])('the settings %j are refused', (settings) =>
  expect(() => parseSettings({ bot: BOT, ...settings })).toThrow(/refreshDays|webhook.secret/),
);

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';
  const it = test.skipIf(isShared && lacksPostgresql);
  async function setUp(hosts, policy) {
    const web = await startWeb(hosts);
    const home = await makeHome(web, { policy, ...(isShared && { database: await server.createDatabase() }) });
    const { start, wait } = lasting(home);
    if (isShared) start('worker');
    return { web, home, wait };
  }

  it('refreshDays moves stored listings either way, and no refusal', async () => {
    const { web, home } = await setUp({
      'a.example': shop(),
      'b.example': shop({ '/robots.txt': robots('Disallow: /') }),
    });
    await home.crawl([web.url('a.example'), web.url('b.example')]);
    for (const refreshDays of [7, 60, undefined]) {
      configure(home, { policy: { refreshDays } });
      const days = (await home.records()).map(({ nextCheckAt }) =>
        Math.round((Date.parse(nextCheckAt) - home.clock()) / DAY),
      );
      expect(days).toEqual([refreshDays ?? 30, 90]);
    }
  });

  it('linkDays checks a link between visits, but not once its page says nofollow', async () => {
    const { web, home, wait } = await setUp(
      {
        'a.example': shop({ '/': homePage({ body: BOOKING }) }),
        'slots.example': shop({ '/a': html('<h1>Choose a time</h1>') }),
      },
      { linkDays: 3 },
    );
    await home.crawl([web.url('a.example')]);
    web.hosts['slots.example']['/a'] = status(404);
    async function after(days) {
      const seen = web.seen.length;
      wait(days * DAY);
      await home.refresh();
      const [{ listing }] = await home.records();
      return [
        listing.bookingLinks[0].status,
        web.paths('slots.example', seen).includes('/a'),
        web.paths('a.example', seen).length > 0,
      ];
    }
    expect(await after(2)).toEqual(['ok', false, false]);
    expect(await after(2)).toEqual(['broken', true, false]);

    web.hosts['a.example']['/'] = homePage({ body: BOOKING, head: '<meta name="robots" content="nofollow">' });
    await home.crawl([web.url('a.example')], { again: true });
    expect(await after(4)).toEqual(['broken', false, expect.any(Boolean)]);
  });
});
