// A business that does not change gives no line that is not minor, however restless its site.
// SIMULATION_SEEDS=100 runs more seeds; SIMULATION_FROM=37 starts at that one.
import { expect, test } from 'vitest';
import { DAY, isoOf } from '../../src/model/time.js';
import { html, NAME } from '../support/business.js';
import { comparable, Follower } from '../support/follower.js';
import { makeHome } from '../support/home.js';
import { collect } from '../support/records.js';
import { startWeb, status } from '../support/web.js';
import { randomFrom } from './sites.js';

const { SIMULATION_SEEDS = 1, SIMULATION_FROM = 1 } = process.env;
const SEEDS = Array.from({ length: Number(SIMULATION_SEEDS) }, (_, n) => Number(SIMULATION_FROM) + n);
const HOSTS = ['ash', 'birch', 'cedar', 'damson', 'elm'].map((name) => `${name}.example`);
const bare = (title, body) => `<!doctype html><html lang="en"><title>${title}</title>${body}`;

/** The same business in other words. A site that is `patchy` has left some of them out. */
function siteOn(now, firstDay, { chance, pick }, patchy = false) {
  const some = (...parts) => parts.filter(() => !patchy || chance(0.6)).join('');
  const day = (time) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const query = pick([`sid=${now.toString(36)}`, `date=${isoOf(now).slice(0, 10)}`, `_=${now}`]);
  const services = [pick(['Puncture repair £12', 'Puncture Repair - £12.00']), 'Wheel truing £18', 'Brake bleed £25'];
  if (chance(0.5)) services.reverse();
  return {
    '/': html(`<nav><a href="/contact">Contact</a> <a href="/prices">Prices</a></nav><h1>${NAME}</h1>
<p>We mend and build bicycles of every age in a workshop behind the canal. ${pick(['Do drop in.', 'The kettle is on.'])}</p>
<p>Tel ${pick(['0113 496 0142', '+44 (0)113 4960142'])}</p>
${some(
  `<p><a href="http://slots.example:{port}/larkspur?${query}">Book online</a></p>`,
  `<p><a href="https://${pick(['www.', ''])}instagram.com/larkspurcycles${pick(['', '/'])}">Instagram</a></p>`,
)}`),
    '/contact': html(
      `<h1>Contact</h1>${some(
        `<address>9 Kiln ${pick(['Street', 'St', 'St.'])}, Leeds LS6 2AB</address>`,
        `<h2>Opening hours</h2><p>${pick(['Monday to Saturday 9am - 5pm', 'Mon-Sat 09:00-17:00'])}</p>`,
        '<p>Sunday closed</p>',
        `<p>Closed ${day(firstDay + 50 * DAY)}</p>`,
      )}`,
    ),
    '/prices': html(`<h1>Prices</h1><ul>${some(...services.map((line) => `<li>${line}</li>`))}</ul>`),
  };
}

/** What may be there instead, and for how many days. */
function anyFault(site, patchy, { pick }) {
  const holding = bare(
    'Maintenance',
    '<h1>Down for maintenance</h1><p>Our website will be back shortly. Call 0113 496 0142.</p>',
  );
  const wall = '<h1>Your privacy</h1><p>We use cookies to measure visits.</p><button>Accept all cookies</button>';
  return pick([
    [2, patchy],
    [2, patchy],
    [4, { '/': holding }],
    [4, { ...site, '/contact': holding }],
    [2, { '/': bare('Cookies', `${wall}<p>Nibblet Ltd, 020 7946 0321</p>`) }],
    [2, { '/': bare('Home', '<p>Hello.</p>') }],
    [2, { '/': bare('Welcome', '<h1>Welcome</h1><p>Ring us on 0113 496 0142.</p>') }],
    [6, { '/': status(500) }],
    [6, { ...site, '/prices': status(500) }],
    [1, { '/': status(503, { 'retry-after': '7200' }) }],
  ]);
}

test.each(SEEDS)('a year of seed %i has no news', { timeout: 600_000 }, async (seed) => {
  const random = randomFrom(seed);
  const firstDay = Date.now();
  const slots = { '/larkspur': html('<h1>Choose a time</h1>') };
  const web = await startWeb({
    'slots.example': slots,
    ...Object.fromEntries(HOSTS.map((host) => [host, siteOn(firstDay, firstDay, random)])),
  });
  const home = await makeHome(web);
  await home.withCrawler(async (crawler) => {
    const first = await crawler.crawl(HOSTS.map((host) => ({ url: web.url(host), country: 'GB' })));
    for (const { listing } of first)
      expect([listing.services?.length, listing.bookingLinks?.length, listing.specialHours?.length]).toEqual([3, 1, 1]);
    const after = await crawler.cursor();
    const faultEnds = new Map();
    for (let day = 1; day <= 365; day++) {
      home.wait(DAY);
      const now = home.clock();
      const due = (await collect(crawler.records())).filter(({ nextCheckAt }) => Date.parse(nextCheckAt) <= now);
      for (const host of due.map(({ url }) => new URL(url).hostname)) {
        if (faultEnds.get(host) > day) continue;
        const site = siteOn(now, firstDay, random);
        // Faults begin on the worst day, that of a visit. A visit to the whole site parts one from the next.
        const isFaulty = !faultEnds.delete(host) && random.chance(0.6);
        const [days, routes] = isFaulty ? anyFault(site, siteOn(now, firstDay, random, true), random) : [0, site];
        if (isFaulty) faultEnds.set(host, day + days);
        web.hosts[host] = routes;
      }
      web.hosts['slots.example'] = random.chance(0.2) ? { '/larkspur': status(500) } : slots;
      if (due.length) await crawler.refresh();
    }
    const lines = await collect(crawler.changes({ after }));
    expect(lines.filter(({ minor }) => !minor).map(({ summary }) => summary)).toEqual([]);
    expect(lines.map(({ field }) => field)).toEqual(expect.arrayContaining(['status', 'address', 'bookingLinks']));
    const follower = new Follower();
    await follower.follow(crawler.changes);
    expect(comparable(follower.records.values())).toEqual(comparable(await collect(crawler.records())));
  });
});
