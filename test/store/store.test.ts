// One suite for both databases.
import { randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { catalogueAdapter, missingSql } from '../../scripts/schema-diff.mjs';
import { loadPublisher } from '../../src/app/home.js';
import { evidenceOf, refusal } from '../../src/model/outcome.js';
import { LeaseLost } from '../../src/model/store/leases.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { heldSitesIn } from '../../src/store/consent/held-sites.js';
import { createPool, migratePostgresql } from '../../src/store/database/postgresql.js';
import { requestLogIn } from '../../src/store/gate/log.js';
import { openStore } from '../../src/store/open.js';
import { scratchFolder } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';

const server = usePostgresql();
const URL_A = 'https://a.example/';
const START = Date.parse('2027-03-01T00:00:00Z');
const never = new AbortController().signal;

const claim = (more) => ({
  url: new URL(URL_A),
  domain: 'a.example',
  address: '127.0.0.1',
  purpose: 'page',
  contact: null,
  forOwner: false,
  gapMs: 3000,
  timeoutMs: 30_000,
  ...more,
});
const report = ({ id }, endedAt, more) => ({
  id,
  domain: 'a.example',
  endedAt,
  nextAt: endedAt + 3000,
  pauses: 0,
  refusals: 0,
  sent: { at: START, keyid: 'k', status: 200, bytes: 1, note: null },
  restrictions: [],
  ...more,
});
const restriction = (kind, more) => ({
  kind,
  host: 'a.example',
  path: '/',
  evidence: evidenceOf(URL_A, 'no'),
  since: START,
  until: null,
  ...more,
});
const attempt = (more) => ({
  url: URL_A,
  country: null,
  kind: null,
  finalUrl: URL_A,
  at: START,
  nextCheckAt: START + DAY,
  ...more,
});
const LISTING = { name: 'A', sources: {} };
const listed = (more) =>
  attempt({
    listing: LISTING,
    aiUse: 'allowed',
    memory: { pages: [] },
    isChanged: true,
    rereading: null,
    links: [],
    ...more,
  });
const row = (id, url = URL_A) => ({ id, hasId: true, url, kind: null, columns: {}, problem: null, lacksScheme: false });

async function addRow(store, ...rows) {
  const plan = await store.lists.plan(rows, { list: '' });
  await all(plan.apply());
  plan.close();
}

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

describe.each(['sqlite', 'postgresql'])('%s', (provider) => {
  const it = test.skipIf(provider === 'postgresql' && lacksPostgresql);

  /** `open` gives another process's view of the same store. */
  async function setUp() {
    const time = { now: START };
    const options = {
      dataFolder: scratchFolder(),
      databaseUrl: provider === 'postgresql' ? await server.createDatabase() : undefined,
      botName: 'TestBot',
      policy: { paceMs: 0, timeoutMs: 30_000, logDays: 10 },
      clock: () => time.now,
      loadPublisher,
    };
    async function open(more) {
      const store = await openStore({ ...options, ...more });
      onTestFinished(() => store.close());
      return store;
    }
    return { time, open, store: await open() };
  }

  it('a domain goes to one claimant, then waits for the longer of the two gaps', async () => {
    const { time, store, open } = await setUp();
    const stores = [store, await open()];
    const answers = await Promise.all(stores.map(({ turns }) => turns.claim(claim())));
    expect(answers.map(({ kind }) => kind).sort()).toEqual(['busy', 'granted']);
    await store.turns.release(
      report(
        answers.find(({ id }) => id),
        START + 100,
      ),
    );
    expect(await store.turns.claim(claim({ gapMs: 10 }))).toEqual({ kind: 'wait', until: START + 3100 });
    time.now += 3100;
    expect(await store.turns.claim(claim({ gapMs: 5000 }))).toEqual({ kind: 'wait', until: START + 5100 });
    expect((await store.turns.claim(claim())).kind).toBe('granted');
  });

  it("a dead process's turn lapses after the time-out and the pace, and its late report frees nothing", async () => {
    const { time, store } = await setUp();
    const first = await store.turns.claim(claim());
    time.now += 32_999;
    expect((await store.turns.claim(claim())).kind).toBe('busy');
    time.now += 1;
    expect((await store.turns.claim(claim())).kind).toBe('granted');
    await store.turns.release(report(first, START + 50));
    expect((await store.turns.claim(claim())).kind).toBe('busy');
  });

  it("a bar binds claims and saves; an owner's own bar lets only the proof through", async () => {
    const { time, store } = await setUp();
    await store.turns.release(
      report(await store.turns.claim(claim()), START, {
        restrictions: [restriction('opt-out'), restriction('blocked', { path: '/shut' })],
      }),
    );
    time.now += 3000;
    expect(await store.turns.claim(claim({ url: new URL('https://shop.a.example/') }))).toMatchObject({
      kind: 'barred',
      restriction: { kind: 'opt-out' },
    });
    expect(await store.turns.claim(claim({ url: new URL('https://a.example/shut/x'), forOwner: true }))).toMatchObject({
      restriction: { kind: 'blocked' },
    });
    expect((await store.turns.claim(claim({ forOwner: true }))).kind).toBe('granted');
    expect(await store.sites.saveListing(listed({ url: 'https://old.example/' }))).toMatchObject({ kind: 'opt-out' });
    expect([
      await store.sites.get('https://old.example/'),
      await store.turns.restrictionOn(new URL('https://nota.example/')),
    ]).toEqual([null, null]);
  });

  it('a clock that is a year ahead deletes no block, but for one that a later block has replaced', async () => {
    const { time, store, open } = await setUp();
    const blocks = [1, 30].map((days) => restriction('blocked', { until: START + days * DAY }));
    await store.turns.release(report(await store.turns.claim(claim()), START, { restrictions: blocks }));
    time.now += 365 * DAY;
    await open();
    time.now = START + 2 * DAY;
    expect(await store.turns.restrictionOn(new URL(URL_A))).toMatchObject({ until: START + 30 * DAY });
    expect(await store.database.prisma.restriction.count()).toBe(1);
    expect(await requestLogIn(store.database).keptFrom()).toBe(START + 1);
  });

  it('a pause outlasts a clock that steps back and returns, and ends on time if the clock stays back', async () => {
    const { time, store } = await setUp();
    await store.turns.release(report(await store.turns.claim(claim()), START, { nextAt: START + HOUR, pauses: 1 }));
    time.now = START - 2 * HOUR;
    expect(await store.turns.claim(claim())).toEqual({ kind: 'wait', until: START - HOUR });
    time.now = START + 5000;
    expect(await store.turns.claim(claim())).toEqual({ kind: 'wait', until: START + HOUR });
    time.now = START - HOUR;
    expect((await store.turns.claim(claim())).kind).toBe('granted');
  });

  it('what one process knows to be left of a pause binds the others, after the clock has stepped on', async () => {
    const { time, store, open } = await setUp();
    await store.turns.release(report(await store.turns.claim(claim()), START, { nextAt: START + HOUR, pauses: 1 }));
    time.now += 2 * HOUR;
    const wait = { kind: 'wait', until: START + 3 * HOUR };
    expect(await store.turns.claim(claim({ pausedMs: HOUR }))).toEqual(wait);
    expect(await (await open()).turns.claim(claim())).toEqual(wait);
  });

  it('a revocation reaches every claim within a second', async () => {
    const { time, store, open } = await setUp();
    await store.turns.claim(claim());
    await (await open()).keys.recordRevoked('leaked', START);
    time.now += 1000;
    expect((await store.turns.claim(claim({ domain: 'b.example' }))).revokedKeys).toEqual(new Set(['leaked']));
  });

  it('a hold passes to another process when its lease ends, and its first holder is told before it can claim a turn', async () => {
    const { time, store, open } = await setUp();
    const other = await open();
    const stalled = store.leases.with('site', never, async (signal) => {
      time.now += 30_000;
      await other.leases.with('site', never, () => store.turns.claim(claim()));
      signal.throwIfAborted();
    });
    await expect(stalled).rejects.toBeInstanceOf(LeaseLost);
  });

  it('a hold that is renewed stays with its holder', async () => {
    const { time, store, open } = await setUp();
    const other = await open();
    await store.leases.with('site', never, async () => {
      for (let step = 0; step < 4; step++) {
        time.now += 20_000;
        await store.turns.restrictionOn(new URL(URL_A));
      }
      await expect(other.leases.with('site', AbortSignal.timeout(400), async () => 'taken')).rejects.toThrow(/abort/i);
    });
  });

  it('a refusal keeps the listing and dates the first stop; a new listing clears it', async () => {
    const { store } = await setUp();
    const stop = (at) =>
      store.sites.saveRefusal(
        attempt({ at, refusal: refusal('stopped', 'robots', evidenceOf(URL_A, 'Disallow: /')), deferrals: 0 }),
      );
    await addRow(store, row('1'));
    const record = async () => (await all(store.records.all()))[0];
    await store.sites.saveListing(listed());
    await stop(START + DAY);
    await stop(START + 2 * DAY);
    expect(await record()).toMatchObject({
      status: 'stopped',
      listing: { name: 'A' },
      readAt: '2027-03-01T00:00:00.000Z',
      stoppedAt: '2027-03-02T00:00:00.000Z',
    });
    await store.sites.saveListing(listed({ at: START + 3 * DAY, isChanged: false }));
    expect(await record()).toMatchObject({
      status: 'listed',
      evidence: null,
      stoppedAt: null,
      changedAt: '2027-03-01T00:00:00.000Z',
    });
  });

  it('long results come in order, page after page', async () => {
    const { store } = await setUp();
    const urls = Array.from({ length: 1203 }, (_, n) => `https://s${(n * 7919) % 1203}.example/`);
    await addRow(store, ...urls.map((url, n) => row(`r${n}`, url)));
    await Promise.all(urls.map((url, n) => store.sites.saveListing(listed({ url, nextCheckAt: START + (n % 3) }))));
    expect((await all(store.records.all())).map(({ url }) => url)).toEqual(urls);
    expect((await all(store.feed.read())).filter(({ field }) => field === 'row').map(({ url }) => url)).toEqual(urls);
    const due = await all(store.sites.due(START + 1));
    expect([due.length, new Set(due.map(({ url }) => url)).size, await store.sites.countDue(START + 1)]).toEqual([
      802, 802, 802,
    ]);
  });

  it('any text is stored as text', async () => {
    const { store } = await setUp();
    const odd = `'); DROP TABLE "Row"; -- $1 ? \\u0000 \0 \ud800 😀`;
    await addRow(store, { ...row('007', odd), columns: { [odd]: odd }, problem: '2027-01-01T00:00:00Z' });
    await store.notes.write('robots', URL_A, { odd });
    expect(await store.notes.read('robots', URL_A)).toEqual({ odd });
    expect(await all(store.records.all())).toMatchObject([
      {
        id: '007',
        url: odd.replace('\0', '').toWellFormed(),
        columns: { [odd]: odd },
        evidence: { quote: '2027-01-01T00:00:00Z' },
      },
    ]);
  });

  it('a very long id or booking link costs no write', async () => {
    const { store } = await setUp();
    const long = randomBytes(5000).toString('hex');
    await addRow(store, row(long));
    await store.sites.saveListing(listed({ links: [{ url: URL_A + long, onService: true, status: null }] }));
    expect(await all(store.records.all())).toMatchObject([{ id: long, status: 'listed' }]);
  });

  it("a booking page's services are published, stay through an outage and go with a refusal", async () => {
    const { store } = await setUp();
    const url = 'https://slots.example/a';
    const services = [{ name: 'Trim', price: { amount: 8, currency: 'GBP' }, durationMinutes: null }];
    const source = { url, method: 'text', readAt: '', entries: [{ url, method: 'text', confidence: 0.9 }] };
    const listing = { ...LISTING, services: null, locations: null, bookingLinks: [{ url }] };
    await addRow(store, row('1'));
    await store.sites.saveListing(listed({ listing, links: [{ url, onService: true, status: null }] }));
    for (const [booked, published] of [
      [{ services, source }, services],
      [undefined, services],
      [null, null],
    ]) {
      await store.linkChecks.save(url, { status: 'unchecked', booked }, START);
      expect((await all(store.records.all()))[0].listing.services).toEqual(published);
    }
  });

  it('a booking link is checked once a day however many listings have it', async () => {
    const { time, store } = await setUp();
    const url = 'https://slots.example/a';
    const save = () =>
      store.sites.saveListing(
        listed({ listing: { ...LISTING, bookingLinks: [{ url }] }, links: [{ url, onService: true, status: null }] }),
      );
    await addRow(store, row('1'));
    await save();
    expect(await store.linkChecks.pending('')).toMatchObject([{ url, onService: true }]);
    await store.linkChecks.save(url, { status: 'ok' }, START);
    await save();
    expect([
      await store.linkChecks.isPending(url),
      (await all(store.records.all()))[0].listing.bookingLinks[0].status,
    ]).toEqual([false, 'ok']);
    time.now += DAY;
    await save();
    expect(await store.linkChecks.countPending()).toBe(1);
  });

  it('a decision settles a held site, and not one that has stopped us meanwhile', async () => {
    const { store } = await setUp();
    const question = { origin: 'https://a.example', fingerprint: 'terms:1', platform: null };
    const refuse = (url, status) =>
      store.sites.saveRefusal(
        attempt({ url, refusal: { ...refusal(status, 'terms', evidenceOf(url, '?')), question }, deferrals: 0 }),
      );
    await Promise.all([addRow(store, row('1')), addRow(store, row('2', `${URL_A}b`))]);
    await Promise.all([refuse(URL_A, 'held'), refuse(`${URL_A}b`, 'held')]);
    const held = await all(heldSitesIn(store.database).all());
    await refuse(`${URL_A}b`, 'stopped');
    expect(
      await heldSitesIn(store.database).decide(
        held,
        { verdict: 'allow', who: 'Sam', why: 'fine', at: START },
        START + DAY,
      ),
    ).toBe(1);
    expect([(await store.decisions.on(question)).who, (await store.sites.get(`${URL_A}b`)).status]).toEqual([
      'Sam',
      'stopped',
    ]);
  });

  it('another bot is refused, and the old part of the log is deleted', async () => {
    const { time, store, open } = await setUp();
    await expect(open({ botName: 'OtherBot' })).rejects.toThrow('belongs to TestBot');
    await store.turns.claim(claim());
    time.now += 11 * DAY;
    await store.turns.claim(claim());
    expect(await (await open()).database.prisma.request.findMany()).toMatchObject([{ at: time.now }]);
  });
});

test.skipIf(lacksPostgresql)("PostgreSQL's migrations, raced by three starts, give exactly the models", async () => {
  const pool = createPool(await server.createDatabase());
  onTestFinished(() => pool.end());
  await Promise.all([1, 2, 3].map(() => migratePostgresql(pool)));
  const adapter = catalogueAdapter(pool);
  expect(await missingSql('postgresql', adapter)).toBeNull();
  await pool.query('DROP TABLE "Lease"');
  expect(await missingSql('postgresql', adapter)).toContain('CREATE TABLE "Lease"');
});
