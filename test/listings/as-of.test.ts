// Dates pass with no visit, and the export and the feed both learn of it.
import { expect, test } from 'vitest';
import { DAY, isoOf } from '../../src/model/time.js';
import { DENTIST, siteOf } from '../support/businesses.js';
import { makeHome } from '../support/home.js';
import { collect } from '../support/records.js';
import { startWeb } from '../support/web.js';

const BY = { who: 'Sam', why: 'rang them' };
const START = Date.now();
const inDays = (days) => isoOf(START + days * DAY).slice(0, 10);

async function crawled(body) {
  const web = await startWeb({ 'a.example': siteOf({ ...DENTIST, body }) });
  const home = await makeHome(web);
  const [{ listing }] = await home.withCrawler((crawler) =>
    crawler.crawl([{ id: '1', url: web.url('a.example'), country: 'GB' }]),
  );
  const after = (days) => {
    home.wait(days * DAY);
    return home.withCrawler(async (crawler) => (await crawler.get('1')).record.listing);
  };
  return { web, home, listing, after };
}

test('special hours that have passed leave the listing and the feed says so', async () => {
  const { home, listing, after } = await crawled(
    `<h2>Opening hours</h2><p>Mon-Fri 9am-5pm</p><p>Closed ${inDays(3)}</p><p>Closed ${inDays(9)}</p>`,
  );
  expect(listing.specialHours.map(({ from }) => from)).toEqual([inDays(3), inDays(9)]);
  const cursor = await home.withCrawler((crawler) => crawler.cursor());

  const later = await after(5);
  expect(later.specialHours).toEqual([listing.specialHours[1]]);
  expect(later.sources.specialHours.entries).toHaveLength(1);
  expect(later.openingHours).toBe(listing.openingHours.split('; ').toSpliced(-2, 1).join('; '));
  const lines = await home.withCrawler((crawler) => collect(crawler.changes({ after: cursor })));
  expect(lines.find(({ field }) => field === 'specialHours').after).toEqual(later.specialHours);

  const last = await after(6);
  expect([last.specialHours, last.sources.specialHours, last.hours]).toEqual([null, undefined, listing.hours]);
  expect(last.openingHours).not.toMatch(/\d{4} /);
});

test("a store that stays open catches up in the day's first write", async () => {
  const { home } = await crawled(`<h2>Opening hours</h2><p>Mon-Fri 9am-5pm</p><p>Closed ${inDays(3)}</p>`);
  await home.withCrawler(async (crawler) => {
    home.wait(5 * DAY);
    await crawler.crawl([{ id: '2', url: '' }]);
    expect((await crawler.get('1')).record.listing.specialHours).toBeNull();
  });
});

test('a business is open until its last day, and closed after it with no visit', async () => {
  const lastDay = new Date(START + 10 * DAY).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const { home, listing, after } = await crawled(
    `<p>We will close permanently on ${lastDay}.</p><h2>Opening hours</h2><p>Mon-Fri 9am-5pm</p>`,
  );
  const open = { closesOn: inDays(10), operatingStatus: null, hours: listing.hours };
  expect([listing, await after(9)]).toMatchObject([open, open]);
  expect(await after(2)).toMatchObject({
    ...open,
    operatingStatus: 'permanently_closed',
    hours: null,
    openingHours: null,
  });

  await home.withCrawler((crawler) => crawler.correct('1', 'operatingStatus', null, BY));
  expect(await after(0)).toMatchObject(open);
});

test('a long absence ends on its last day', async () => {
  const { listing, after } = await crawled(
    `<p>We are closed for our holidays from ${inDays(-5)} to ${inDays(15)}.</p>`,
  );
  expect(listing.operatingStatus).toBe('temporarily_closed');
  expect(await after(17)).toMatchObject({ operatingStatus: null, specialHours: null });
});

test('a doubtful closure is a question, and refusing it brings the hours back', async () => {
  const { home, listing, after } = await crawled(
    '<p>This is goodbye from all of us.</p><h2>Opening hours</h2><p>Mon-Fri 9am-5pm</p>',
  );
  expect(listing).toMatchObject({ operatingStatus: 'permanently_closed', hours: null });
  await home.withCrawler(async (crawler) => {
    expect((await crawler.get('1')).questions).toMatchObject([{ kind: 'doubt', field: 'operatingStatus' }]);
    await crawler.decide('1', 'refuse', { ...BY, field: 'operatingStatus' });
  });
  expect(await after(0)).toMatchObject({ operatingStatus: null, hours: { mo: ['09:00-17:00'] } });
});
