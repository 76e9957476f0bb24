// The API of a real `knockfirst console`, through a client made from its OpenAPI document.
import { describe, expect, test } from 'vitest';
import { shop } from '../support/business.js';
import { BY, STREET, startConsole, streetFile, UNCLEAR, until } from '../support/console.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { shops } from '../support/shops.js';
import { HEADLINE, PRIMARY, SNIPPET, termsSaying, weir } from '../support/watch.js';
import { startWeb } from '../support/web.js';

const postgresql = usePostgresql();
const WATCHING =
  'listItems exportItems dismissRest undoDismissal editItem markItem summariseItem listSources removeSource'.split(' ');

describe.each(['SQLite', 'PostgreSQL'])('on %s', (provider) => {
  const isShared = provider === 'PostgreSQL';
  const it = test.skipIf(isShared && lacksPostgresql);
  const settings = async () => (isShared ? { database: await postgresql.createDatabase() } : {});

  it('every call on a directory works, beside a batch that another process runs', async () => {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const slow = shop({ '/robots.txt': () => released.then(() => '') });
    const web = await startWeb({ ...STREET(), 'slow.example': slow, 'new.example': shop() });
    const home = await makeHome(web, { ...(await settings()), policy: { timeoutMs: 100_000 } });
    if (isShared) home.start('worker');
    const beside = home.start('crawl', web.url('slow.example'));
    const { api, ended, unused, origin, headers } = await startConsole(home);
    await until(async () => expect((await api.getStatus()).running).toBe(1));
    const outcome = async (row) => outcomeOf((await api.getRecord({ row })).record);

    const upload = await api.upload({ name: '../street.csv' }, streetFile(web));
    expect(upload).toMatchObject({ rows: 6, unusable: 1, problems: ['_._street.csv, line 7: the row has no URL.'] });
    expect(upload.columns).toContainEqual({ name: 'Telephone', role: 'phones' });
    expect(web.seen.filter(({ host }) => host !== 'slow.example')).toEqual([]);
    const batch = await ended(await api.startBatch({ upload: upload.id, list: 'street' }));
    expect(batch).toMatchObject({ state: 'done', finished: 6, statuses: { listed: 2, held: 3, failed: 1 } });
    expect((await api.listBatches()).items).toMatchObject([batch, { state: 'running' }]);
    expect((await api.stopBatch({ id: batch.id })).state).toBe('done');
    await expect(api.continueBatch({ id: batch.id })).rejects.toMatchObject({ code: 'usage' });
    expect((await api.listLists()).items).toMatchObject([{ name: 'street', records: 6 }]);
    expect(await api.plan({ upload: upload.id, list: 'STREET' })).toMatchObject({ unchanged: 5, unusable: 1 });
    const downloaded = async () => jsonLines(await api.downloadBatch({ id: batch.id }));
    expect((await downloaded()).map(({ id }) => id).join('')).toBe('wozabx');

    const first = await api.searchRecords({ list: 'street', limit: 4 });
    const second = await api.searchRecords({ list: 'street', after: first.next });
    expect([first.items.length, second.items.length, second.next]).toEqual([4, 2, null]);
    const found = async (search) => (await api.searchRecords(search)).items.map(({ id }) => id);
    expect(await found({ text: 'otter bar and grill' })).toEqual(['o']);
    expect(await found({ match: ['phones:contradicted'], statuses: ['listed', 'failed'] })).toEqual(['w']);
    expect((await api.getCounts({ list: 'street' })).outcomes).toMatchObject({ 'held/terms': 2, 'held/identity': 1 });
    expect((await api.getTrail({ row: web.url('otter.example') })).requests[0].purpose).toBe('robots');

    const { cursor } = await api.getCursor();
    const corrected = await api.correct({ row: 'o', field: 'phones', value: '0117 496 0100', ...BY });
    expect(corrected.listing.phones).toEqual(['+441174960100']);
    await api.undoCorrection({ row: 'o', field: 'phones' });
    const page = await api.getChanges({ after: cursor, limit: 1 });
    expect(page).toMatchObject({ more: true, items: [{ field: 'phones', after: ['+441174960100'] }] });
    const rest = await api.getChanges({ after: page.cursor });
    expect(rest).toMatchObject({ more: false, items: [{ after: ['+441174960133'] }] });
    expect(await api.getChanges({ after: rest.cursor })).toEqual({ items: [], cursor: rest.cursor, more: false });

    const [group] = (await api.listHeld()).items;
    expect(group).toMatchObject({ size: 2, quote: UNCLEAR, context: { after: expect.stringContaining('not liable') } });
    expect(await api.decideHeld({ which: group.id, verdict: 'refuse', ...BY })).toEqual({ sites: 2 });
    expect(await outcome('a')).toBe('stopped/terms');
    await api.undoHeld({ which: group.id, ...BY });
    expect(await outcome('a')).toBe('held/terms');
    expect((await api.listQuestions({ kinds: ['identity'] })).items).toMatchObject([{ record: { id: 'z' } }]);
    expect(outcomeOf(await api.decide({ row: 'z', verdict: 'allow', ...BY }))).toBe('listed');
    expect(outcomeOf(await api.undoDecision({ row: 'z' }))).toBe('held/identity');

    const rows = [{ id: 'n', url: web.url('new.example'), country: 'GB' }];
    const [added] = (await api.addRows({ rows, list: 'later' })).items;
    expect([await outcome('n'), web.paths('new.example')]).toEqual(['deferred/pending', []]);
    expect(await ended(await api.refresh({ list: 'later' }))).toMatchObject({ total: 1, statuses: { listed: 1 } });
    expect(await api.removeRecord({ row: 'n' })).toEqual({ removed: [added.key] });

    const site = 'otter.example';
    const asking = { kind: 'takedown', site, email: 'owner@otter.example' };
    await api.declineRequest({ id: (await api.addRequest(asking)).id, ...BY });
    const { id } = await api.addRequest(asking);
    expect((await api.listRequests()).items).toMatchObject([{ id, state: 'open' }]);
    expect((await api.checkRequest({ id })).attempt).not.toBe('proved');
    expect((await api.getRequest({ id })).approval).toEqual(await api.previewStop({ site, erase: true }));
    await api.approveRequest({ id, ...BY });
    expect((await api.answerRequest({ id, answer: 'Sorry.' })).reply.body).toContain('Sorry.');
    expect((await downloaded())[1]).toMatchObject({ id: 'o', reason: 'opt-out', listing: null });
    await api.stopSite({ site: 'willow.example' });
    expect((await api.listStops()).items.map(({ site }) => site)).toEqual([site, 'willow.example']);
    await api.liftStop({ site: 'willow.example', ...BY });

    const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
    expect(metrics).toContain('\nknockfirst_records{status="held"} 3\n');
    expect(metrics.includes('\nknockfirst_queue_depth 1\n')).toBe(isShared);
    release();
    expect((await beside.done).code).toBe(0);
    expect(await api.exportRecords({ format: 'csv' })).toBe((await home.cli('export', '--format', 'csv')).stdout);
    expect(await api.resume()).toEqual({ wasHalted: false });
    expect((await api.getListing({ url: web.url('slow.example') })).url).toBe(web.url('slow.example'));
    expect([...unused]).toEqual(WATCHING);
  });

  it('a batch that is stopped visits no more sites, and leaves nothing in the queue', async () => {
    const { home, web, urls } = await shops(40, { ...(await settings()), policy: { sitesInFlight: 1, paceMs: 200 } });
    const { api, ended } = await startConsole(home);
    const { id } = await api.startBatch({ rows: urls });
    await until(async () =>
      expect(isShared ? (await api.getStatus()).queue.depth === 40 : web.seen.length > 0).toBe(true),
    );
    await api.stopBatch({ id });
    expect(await ended({ id })).toMatchObject({ state: 'stopped', total: 40 });
    expect(await api.getStatus()).toMatchObject({ running: 0, queue: isShared ? { depth: 0 } : null });
    expect(new Set(web.seen.map(({ host }) => host)).size).toBeLessThan(10);
  });

  it("a watching home's items can be kept and summarised", async () => {
    const { home, poll } = await weir({}, await settings());
    if (isShared) home.start('worker');
    await poll();
    const { api } = await startConsole(home);
    expect((await api.listSources()).items).toMatchObject([{ state: 'ok' }]);
    const { items, next } = await api.listItems();
    expect([items.map(({ sourceHeadline }) => sourceHeadline), next]).toEqual([[HEADLINE], null]);
    const [{ id }] = items;
    expect((await api.listItems({ after: id })).items).toEqual([]);
    await expect(api.summariseItem({ id, summary: SNIPPET })).rejects.toMatchObject({ code: 'usage' });
    await api.summariseItem({ id, summary: 'Wildlife is back.' });
    const kept = await api.markItem({ id, verdict: 'kept' });
    expect((await api.listItems({ verdict: 'kept' })).items).toEqual([kept]);
    expect(kept.summary).toBe('Wildlife is back.');
    expect((await api.getStatus()).items).toEqual({ undecided: 0, kept: 1, dismissed: 0 });
    await expect(api.startBatch({ rows: ['shop.example'] })).rejects.toMatchObject({ code: 'usage' });
  });
});

test('held articles count as held, and are not read once their allowing has been undone', async () => {
  const { home, poll, web } = await weir({ '/terms': termsSaying(UNCLEAR) }, PRIMARY);
  await poll();
  const { api } = await startConsole(home);
  const [{ id: which }] = (await api.listHeld()).items;
  await api.decideHeld({ which, verdict: 'allow', ...BY });
  expect((await api.getStatus()).held).toBe(0);
  await api.undoHeld({ which, ...BY });
  await poll();
  expect((await api.getStatus()).held).toBe(1);
  expect(web.paths('weir.test')).not.toContain('/news/otters');
});

test('errors have stable codes, and change nothing', async () => {
  const web = await startWeb({ 'stuck.example': { '*': () => new Promise(() => {}) } });
  const { api, origin, headers } = await startConsole(await makeHome(web));
  const failure = (call) =>
    call.then(
      () => 'no error',
      ({ status, code }) => `${status} ${code}`,
    );
  const sent = async (path, body) =>
    (await (await fetch(origin + path, { method: body ? 'POST' : 'GET', headers, body, duplex: 'half' })).json()).error
      .code;
  await api.addRows({ rows: ['a.example', 'b.example'].map((url) => ({ id: 'twice', url })) });

  expect(await failure(api.getRecord({ row: 'nobody' }))).toBe('404 not-found');
  expect(await failure(api.removeRecord({ row: 'twice' }))).toBe('409 ambiguous');
  expect(await failure(api.getChanges({ after: 'lost' }))).toBe('400 cursor');
  expect(await failure(api.searchRecords({ limit: 501 }))).toBe('400 usage');
  expect(await failure(api.addRows({ rows: ['c.example', { website: 'd.example' }] }))).toBe('400 usage');
  expect(await failure(api.startBatch({}))).toBe('400 usage');
  expect(await failure(api.refresh({ list: 'misspelt' }))).toBe('404 not-found');
  expect(await failure(api.upload({ name: 'a.csv', urlColumn: 'Link' }, 'url\nc.example'))).toBe('400 input');
  expect(await sent('/v1/records?status=held')).toBe('usage');
  expect(await sent('/v1/nothing')).toBe('not-found');
  expect(await sent('/v1/rows', '{"rows": [')).toBe('usage');
  const large = JSON.stringify({ rows: ['x'.repeat(5 * 1024 * 1024)] });
  for (const body of [large, new Blob([large]).stream()]) expect(await sent('/v1/rows', body)).toBe('too-large');
  expect((await api.getCounts()).records).toBe(2);

  const start = () => failure(api.startBatch({ rows: [web.url('stuck.example')] }));
  expect((await Promise.all(Array.from({ length: 5 }, start))).sort()).toEqual([
    '429 busy',
    ...Array(4).fill('no error'),
  ]);
});
