// A directory's life after the first crawl, through the library, on real sites and a real store.
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { html, robots, shop } from '../support/business.js';
import { BRANCHES, chainOf, DENTIST, GRILL, siteOf, VAPE_SHOP } from '../support/businesses.js';
import { comparable, Follower } from '../support/follower.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { collect } from '../support/records.js';
import { redirect, startWeb } from '../support/web.js';

const BY = { who: 'Sam', why: 'rang them' };

/** `row('1', 'a')` is the row with that id for a.example. */
async function inHome(sites, work) {
  const web = await startWeb(
    Object.fromEntries(Object.entries(sites).map(([name, routes]) => [`${name}.example`, routes])),
  );
  const home = await makeHome(web);
  const row = (id, host, columns = {}) => ({ id, url: web.url(`${host}.example`), country: 'GB', columns });
  await home.withCrawler((crawler) => {
    const record = async (name, options) => (await crawler.get(name, options)).record;
    const stored = async (options) =>
      (await collect(crawler.records(options))).map(({ id, url }) => `${id} ${new URL(url).hostname[0]}`);
    const become = (host, routes) => {
      web.hosts[`${host}.example`] = routes;
      home.wait(31 * DAY);
      return crawler.refresh();
    };
    return work({ web, home, crawler, row, record, stored, become });
  });
}

const CLOSED = siteOf({ ...DENTIST, body: '<p>We have closed permanently.</p>' });
const THREE = { a: siteOf(DENTIST), b: siteOf(GRILL), c: siteOf(VAPE_SHOP) };

describe('rows', () => {
  test('in a list a new URL replaces the old one under the same key, and the old site is forgotten', () =>
    inHome(THREE, async ({ crawler, row, stored, home }) => {
      const [first] = await crawler.crawl([row('1', 'a'), row('2', 'b')], { list: 'north' });
      await crawler.crawl([row('1', 'b')], { list: 'south' });
      const [moved, twice] = await crawler.crawl([row('1', 'c'), row('1', 'b')], { list: 'north' });
      expect([moved.key, outcomeOf(moved), outcomeOf(twice)]).toEqual([first.key, 'listed', 'failed/input']);
      expect(await stored({ list: 'north' })).toEqual(['2 b', '1 c']);
      await expect(crawler.remove(['2', '1'])).rejects.toMatchObject({ code: 'ambiguous' });
      await crawler.remove(['1'], { list: 'south' });
      expect([await stored(), home.stores('Willow'), home.stores('Otter')]).toEqual([['2 b', '1 c'], false, true]);
    }));

  test('rows without ids keep their records when re-sorted or typed twice, and share one visit', () =>
    inHome(THREE, async ({ crawler, web }) => {
      const [a, b] = [web.url('a.example'), web.url('b.example')];
      const results = [];
      const records = await crawler.crawl(
        [a, b, a, 'x', { url: '', columns: { name: 'One' } }, { url: '', columns: { name: 'Two' } }],
        { onResult: (result) => results.push(result) },
      );
      expect(records.map(({ id }) => id)).toEqual([1, 2, 1, 4, 5, 6].map((n) => `row-${n}`));
      expect([results.length, results.some(({ reused }) => reused), (await crawler.counts()).records]).toEqual([
        6,
        false,
        5,
      ]);
      const after = await crawler.cursor();
      await crawler.crawl([b, a, { id: 'row-1', url: a }]);
      expect(await collect(crawler.changes({ after }))).toEqual([]);
    }));

  test('pruning over half of a long list needs a yes, and an input that breaks off prunes nothing', () =>
    inHome({}, async ({ crawler }) => {
      const rows = (from, count) => Array.from({ length: count }, (_, n) => ({ id: `${from + n}`, url: '' }));
      const size = async () => (await crawler.counts({ list: 'n' })).records;
      const options = { list: 'n', prune: true };
      async function* broken() {
        yield* rows(0, 15);
        throw new Error('cut short');
      }
      await crawler.crawl(rows(0, 20), options);
      await expect(crawler.crawl(broken(), options)).rejects.toThrow('cut short');
      await expect(crawler.crawl(rows(11, 30), options)).rejects.toMatchObject({ code: 'confirm' });
      expect(await size()).toBe(41);
      await crawler.crawl(rows(0, 3), { ...options, yes: true });
      expect(await size()).toBe(3);
      await expect(crawler.crawl([], { prune: true })).rejects.toMatchObject({ code: 'usage' });
    }));

  test('removing a row lifts no stop', () =>
    inHome(THREE, async ({ crawler, row, home, web }) => {
      await crawler.crawl([row('1', 'a')]);
      await home.cli('stop', 'a.example');
      await crawler.remove(['a.example']);
      const since = web.seen.length;
      expect([(await crawler.crawl([row('1', 'a')])).map(outcomeOf), web.seen.length]).toEqual([
        ['stopped/opt-out'],
        since,
      ]);
    }));

  test('added rows wait for the next refresh, which can take one list or one row', () =>
    inHome(THREE, async ({ crawler, row, record, web }) => {
      await crawler.add([row('1', 'a'), row('2', 'b')], { list: 'north' });
      const [, bad] = await crawler.add([row('3', 'c'), { ...row('4', 'c'), country: 'Narnia' }], { list: 'south' });
      expect([bad.problem, web.seen.length, await record('1')]).toMatchObject([
        expect.stringMatching(/Narnia/),
        0,
        { status: 'deferred', aiUse: 'withheld' },
      ]);
      expect(await crawler.refresh({ list: 'north' })).toMatchObject({ records: 2, statuses: { listed: 2 } });
      const since = web.seen.length;
      await crawler.refresh({ rows: ['2'] });
      expect([...new Set(web.seen.slice(since).map(({ host }) => host)), web.paths('c.example')]).toEqual([
        'b.example',
        [],
      ]);
    }));

  test('duplicateOf names the first row of the list, and moves on when that is removed', () =>
    inHome(
      { a: siteOf(DENTIST), old: { '/': redirect('http://a.example:{port}/') } },
      async ({ crawler, row, record }) => {
        const [one, two, three] = await crawler.crawl([row('1', 'old'), row('2', 'a'), row('3', 'a')], { list: 'n' });
        const [other] = await crawler.crawl([row('4', 'a')], { list: 's' });
        expect([one, two, three, other].map(({ duplicateOf }) => duplicateOf)).toEqual([null, one.key, one.key, null]);
        await crawler.remove(['1']);
        expect([(await record('2')).duplicateOf, (await record('3')).duplicateOf]).toEqual([null, two.key]);
      },
    ));
});

describe('known facts', () => {
  test('each row of a chain gets its branch, and is no duplicate', () =>
    inHome({ a: chainOf('Alder Hair') }, async ({ crawler, row }) => {
      const records = await crawler.crawl(
        BRANCHES.map(({ town, phone }) => row(town, 'a', { name: 'Alder Hair', phone })),
      );
      expect(records.map(({ listing, duplicateOf }) => [listing.address.locality, duplicateOf])).toEqual([
        ['Leeds', null],
        ['Sheffield', null],
      ]);
    }));

  test('another business holds the row and not the site; the decision can go either way and back', () =>
    inHome(THREE, async ({ crawler, row }) => {
      const [held, other] = await crawler.crawl([row('1', 'c', DENTIST), row('2', 'c')]);
      expect([held, other]).toMatchObject([
        { reason: 'identity', listing: null, aiUse: 'withheld', evidence: { quote: expect.stringMatching(/Zenith/) } },
        { status: 'listed' },
      ]);
      expect(await crawler.decide('1', 'refuse', BY)).toMatchObject({
        status: 'failed',
        reason: 'input',
        listing: null,
        nextCheckAt: null,
      });
      expect(outcomeOf(await crawler.undoDecision('1'))).toBe('held/identity');
      expect((await crawler.decide('1', 'allow', BY)).listing.name).toBe(VAPE_SHOP.name);
    }));

  test('a domain that changes hands leaves the listing as it was, and is not read until a person decides', () =>
    inHome(THREE, async ({ crawler, row, record, become, web }) => {
      const [{ listing, readAt }] = await crawler.crawl([row('1', 'a')]);
      await become('a', siteOf(VAPE_SHOP));
      expect(await record('1')).toMatchObject({ reason: 'identity', listing, readAt });
      const since = web.seen.length;
      await become('a', siteOf(VAPE_SHOP));
      expect(web.seen).toHaveLength(since);
      await crawler.decide('1', 'allow', BY);
      await become('a', siteOf({ ...VAPE_SHOP, closes: '6pm' }));
      expect(await record('1')).toMatchObject({ status: 'listed', listing: { hours: { mo: ['09:00-18:00'] } } });
      expect(await crawler.undoDecision('1')).toMatchObject({ reason: 'identity', listing });
    }));

  test.each([
    ['another business, and is held', siteOf(VAPE_SHOP), { reason: 'identity', listing: null }],
    ['a site that refuses us', { '/robots.txt': robots('Disallow: /') }, { reason: 'robots', listing: null }],
    ['the same business', siteOf(DENTIST), { status: 'listed', listing: { name: DENTIST.name } }],
  ])('erasing a site reaches a row that led there and now leads to %s', (_, c, expected) =>
    inHome({ a: {}, b: siteOf({ ...DENTIST, closes: '7:35pm' }), c }, async ({ crawler, row, become, web, home }) => {
      web.hosts['a.example'] = { '/': redirect(web.url('b.example')) };
      await crawler.crawl([row('1', 'a')]);
      await become('a', { '/': redirect(web.url('c.example')) });
      expect(home.stores('19:35')).toBe(true);
      await crawler.stopSite('b.example', { erase: true });
      const records = await collect(crawler.records());
      expect([records, home.stores('19:35')]).toMatchObject([[expected], false]);
      const follower = new Follower();
      for await (const line of crawler.changes()) follower.apply(line);
      expect(comparable(follower.records.values())).toEqual(comparable(records));
    }),
  );

  test('erasing a site deletes the corrections that were set aside when another business was accepted', () =>
    inHome({ a: {}, b: siteOf(DENTIST), c: siteOf(VAPE_SHOP) }, async ({ crawler, row, become, web, home }) => {
      web.hosts['a.example'] = { '/': redirect(web.url('b.example')) };
      await crawler.crawl([row('1', 'a')]);
      await crawler.correct('1', 'hours', 'Mon-Fri 9am-7:35pm', BY);
      await become('a', { '/': redirect(web.url('c.example')) });
      await crawler.decide('1', 'allow', BY);
      expect(home.stores('19:35')).toBe(true);
      await crawler.stopSite('b.example', { erase: true });
      expect(home.stores('19:35')).toBe(false);
    }));

  test('the same page, read otherwise by an older release, has not changed hands or closed', () =>
    inHome({ a: CLOSED }, async ({ crawler, row, record, become, home }) => {
      await crawler.crawl([row('1', 'a')]);
      await home.withStore(({ database }) =>
        database.transaction(async ({ site, record }) => {
          const { url, listing, memory } = await site.findFirst();
          const misread = {
            ...JSON.parse(listing),
            name: 'Cookie Notice',
            phones: ['+441614960000'],
            address: null,
            operatingStatus: null,
          };
          await record.deleteMany();
          await site.update({
            where: { url },
            data: {
              listing: JSON.stringify(misread),
              memory: JSON.stringify({ ...JSON.parse(memory), version: '0.1.0' }),
            },
          });
        }),
      );
      for (const _ of [1, 2]) await become('a', CLOSED);
      expect(await record('1')).toMatchObject({
        status: 'listed',
        listing: { name: DENTIST.name, operatingStatus: null },
      });
      expect((await crawler.decide('1', 'allow', { ...BY, field: 'operatingStatus' })).listing.operatingStatus).toBe(
        'permanently_closed',
      );
      expect((await crawler.get('1')).history.find(({ field }) => field === 'name').summary).toMatch(/^Read anew/);
    }));

  test('a contradiction can be selected, settled for either side, and opened again', () =>
    inHome(THREE, async ({ crawler, row, home }) => {
      await crawler.crawl([row('1', 'a', { ...DENTIST, phone: '0113 496 0999' }), row('2', 'b', GRILL)]);
      const open = async () =>
        (await crawler.questions({ kinds: ['contradiction'] })).items.flatMap(({ questions }) => questions);
      expect(
        jsonLines((await home.cli('export', '--match', 'phones:contradicted')).stdout).map(({ id }) => id),
      ).toEqual(['1']);
      expect(await open()).toMatchObject([{ field: 'phones', site: ['+441134960150'] }]);
      expect((await crawler.decide('1', 'refuse', { ...BY, field: 'phone' })).listing.phones).toEqual([
        '+441134960999',
      ]);
      expect((await crawler.undoDecision('1')).listing.phones).toEqual(['+441134960150']);
      await crawler.decide('1', 'allow', { ...BY, field: 'phones' });
      expect([await open(), (await crawler.counts()).match.phones]).toMatchObject([
        [],
        { confirmed: 1, contradicted: 1 },
      ]);
    }));
});

describe('corrections', () => {
  test('one outlasts refreshes, is put up for review when the site changes, and can be undone', () =>
    inHome(THREE, async ({ crawler, row, become }) => {
      await crawler.crawl([row('1', 'a')]);
      const { listing } = await crawler.correct('1', 'hours', 'Mon-Fri 10am-4pm', BY);
      expect(listing).toMatchObject({
        openingHours: expect.stringMatching(/^Mo-Fr 10:00-16:00/),
        sources: { hours: { method: 'correction' } },
      });
      const asked = async () => (await crawler.get('1')).questions.filter(({ kind }) => kind === 'correction');
      await become('a', THREE.a);
      expect(await asked()).toEqual([]);
      await become('a', siteOf({ ...DENTIST, closes: '6pm' }));
      expect(await asked()).toMatchObject([{ field: 'hours', ours: listing.hours }]);
      expect([(await crawler.decide('1', 'refuse', { ...BY, field: 'hours' })).listing.hours, await asked()]).toEqual([
        listing.hours,
        [],
      ]);
      expect((await crawler.undoCorrection('1', 'hours')).listing.hours.mo).toEqual(['09:00-18:00']);
    }));

  test('facts are read as people type them, and what cannot be read is refused', () =>
    inHome(THREE, async ({ crawler, row }) => {
      await crawler.crawl([row('1', 'a')]);
      for (const [field, text, value] of [
        ['phones', '(0113) 496–0456, +44 113 496 0457', ['+441134960456', '+441134960457']],
        ['address', '12 alder row, glasgow g3 8aa', { street: '12 Alder Row', postalCode: 'G3 8AA' }],
        ['hours', 'Mo-Fr 09:00-17:00; Sa 10:00-14:00; Su off', { fr: ['09:00-17:00'], sa: ['10:00-14:00'], su: [] }],
        ['hours', '24/7', { su: ['00:00-24:00'] }],
        ['hours', 'Saturday 9-1', { sa: ['09:00-13:00'] }],
        [
          'address',
          { street: '3 Tansy Road', country: 'hk' },
          { street: '3 Tansy Road', locality: null, country: 'HK' },
        ],
        ['geo', '55.86, -4.28', { latitude: 55.86, longitude: -4.28 }],
        ['category', 'hair salon', 'HairSalon'],
        [
          'services',
          'Check-up 30 min £45; Advice',
          [{ name: 'Check-up', price: { amount: 45 }, durationMinutes: 30 }, { name: 'Advice' }],
        ],
        ['emails', 'Info@Willow.example', ['info@willow.example']],
        ['operatingStatus', 'Permanently closed', 'permanently_closed'],
        ['phones', null, null],
      ])
        expect((await crawler.correct('1', field, text, BY)).listing, text).toMatchObject({ [field]: value });
      for (const [field, text] of [
        ['phones', '0113 496 0456, 12'],
        ['hours', 'Mon 9am-5pm; whenever'],
        ['address', 'here'],
        ['geo', '95, 0'],
        ['emails', 'jane.doe@willow.example'],
        ['name', null],
        ['socials', 'javascript:alert(1)'],
      ])
        await expect(crawler.correct('1', field, text, BY), text).rejects.toMatchObject({ code: 'input' });
    }));
});

describe('the feed', () => {
  test('an erasure leaves one line, and no fact or correction in the feed, the search or the bytes', () =>
    inHome(THREE, async ({ crawler, row, become, home }) => {
      await crawler.crawl([row('1', 'a'), row('2', 'b')]);
      await crawler.correct('1', 'name', 'Quillon Smiles', BY);
      await become('a', siteOf(VAPE_SHOP));
      const [after, since] = [await crawler.cursor(), home.clock()];
      await home.cli('stop', 'a.example', '--erase');
      expect(await collect(crawler.changes({ after }))).toMatchObject([
        { field: 'status', after: 'stopped', reason: 'opt-out' },
        { field: 'listing', before: null, after: null, name: null },
      ]);
      expect(await collect(crawler.records({ changedSince: since }))).toMatchObject([{ id: '1', aiUse: 'withheld' }]);
      expect(['Willow', 'willow', 'Quillon', 'quillon', 'Zenith', '4960150', 'Otter'].filter(home.stores)).toEqual([
        'Otter',
      ]);
      expect((await crawler.search({ text: 'quillon' })).items).toEqual([]);
    }));

  test('a refresh that finds nothing new adds no line, and a changed day adds one', () => {
    const body = '<a href="http://slots.example:{port}/a">Book online</a>';
    return inHome(
      { a: siteOf({ ...DENTIST, body }), slots: shop({ '/a': html('<h1>Choose a time</h1>') }) },
      async ({ crawler, row, record, become }) => {
        const [{ updatedAt }] = await crawler.crawl([row('1', 'a')]);
        const after = await crawler.cursor();
        await become('a', siteOf({ ...DENTIST, body }));
        expect([await collect(crawler.changes({ after })), (await record('1')).updatedAt]).toEqual([[], updatedAt]);
        await become('a', siteOf({ ...DENTIST, body, phone: '0113 496 0151' }));
        await become('a', { '/robots.txt': robots('Disallow: /') });
        expect((await collect(crawler.changes({ after }))).map(({ field }) => field)).toEqual(['phones', 'status']);
      },
    );
  });

  test('after a restore, a cursor from the lost future is refused and an earlier one carries on', async () => {
    const web = await startWeb({ 'a.example': THREE.a, 'b.example': THREE.b });
    const home = await makeHome(web);
    async function cursorAfter(host) {
      await home.cli('crawl', web.url(host));
      return jsonLines((await home.cli('export', '--changes')).stdout).at(-1).cursor;
    }
    const kept = await cursorAfter('a.example');
    await home.cli('backup', 'saved');
    const lost = await cursorAfter('b.example');
    await home.cli('stop', 'a.example', '--erase');
    expect((await home.cli('restore', 'saved')).code).toBe(0);
    expect(home.stores('Willow')).toBe(false);
    expect(await home.cli('export', '--changes', '--after', lost)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Export afresh/),
    });
    expect(jsonLines((await home.cli('export', '--changes', '--after', kept)).stdout).at(-1)).toMatchObject({
      field: 'listing',
      after: null,
    });
  });
});

test('a decision on a held site can be undone, which stops the reading again', () =>
  inHome({ a: shop({ '/robots.txt': robots('Disallow: /terms') }) }, async ({ crawler, row, record, web }) => {
    await crawler.crawl([row('1', 'a')]);
    const [{ id }] = await crawler.heldGroups();
    await crawler.decideHeld(id, 'refuse', BY);
    expect([await crawler.undoHeld(id, BY), await record('1')]).toMatchObject([1, { status: 'held', stoppedAt: null }]);
    await crawler.decideHeld('a.example', 'allow', BY);
    await crawler.refresh();
    expect((await record('1')).status).toBe('listed');
    await crawler.undoHeld('a.example', BY);
    const since = web.seen.length;
    expect((await crawler.crawl([row('1', 'a')], { again: true })).map(outcomeOf)).toEqual(['held/terms-unread']);
    expect(web.paths('a.example', since)).not.toContain('/contact');
  }));
