import { expect, test } from 'vitest';
import { listSources } from '../../src/app/items.js';
import { status as statusOf } from '../../src/app/status.js';
import { DAY } from '../../src/model/time.js';
import { UNCLEAR } from '../support/console.js';
import { article, BAN, CYCLE, PRIMARY, rss, STORY, termsSaying, urlset, weir, xml } from '../support/watch.js';
import { status } from '../support/web.js';

const shown = (home) => home.withStore((_, open) => listSources(open));
const states = async (home) =>
  Object.fromEntries((await shown(home)).map(({ url, state }) => [new URL(url).pathname, state]));
const SOON = expect.stringMatching(/Z$/);

test.each([
  ['limited', { '/terms': termsSaying(BAN) }, /latest articles are refused by terms: You may not/, /owner/],
  ['held', { '/terms': termsSaying(UNCLEAR) }, /1 of its articles is held by terms: Reproduction/, /review/],
  ['paused', { '/feed': { status: 429, headers: { 'retry-after': '7200' } } }, /429/, /wait/],
  ['broken', { '/feed': status(404) }, /404/, /correct it/],
])('a source that is %s gives its cause, its next try and what to do', async (state, routes, cause, advice) => {
  const { poll, home } = await weir(routes, PRIMARY);
  await poll();
  expect(await shown(home)).toMatchObject([
    { state, cause: expect.stringMatching(cause), advice: expect.stringMatching(advice), nextTryAt: SOON },
  ]);
});

test('a source is ok again once an article can be read', async () => {
  const { poll, home, web } = await weir({ '/news/otters': status(403), '/news/eels': article() }, PRIMARY);
  await poll();
  expect(await states(home)).toEqual({ '/feed': 'limited' });
  web.hosts['weir.test']['/feed'] = xml(rss({ title: 'Eels', link: '/news/eels' }, STORY));
  await poll(CYCLE);
  expect(await states(home)).toEqual({ '/feed': 'ok' });
});

test('a refusal of articles that a release did not note is found when the items are reconsidered', async () => {
  const { poll, home } = await weir({ '/terms': termsSaying(BAN) }, PRIMARY);
  await poll();
  const data = { articleRefusal: null };
  await home.withStore(({ database }) => database.transaction((client) => client.source.updateMany({ data })));
  await poll(DAY);
  expect(await states(home)).toEqual({ '/feed': 'limited' });
});

test("an owner's pause waits for an answer, and is no fault", async () => {
  const { poll, home } = await weir();
  await poll();
  const evidence = JSON.stringify({ url: 'http://weir.test/', quote: 'the owner asked' });
  const data = { id: 'pause', kind: 'request', host: 'weir.test', path: '/', evidence, since: home.clock() };
  await home.withStore(({ database }) => database.transaction((client) => client.restriction.create({ data })));
  await poll(CYCLE);
  expect(await shown(home)).toMatchObject([
    { state: 'paused', nextTryAt: null, advice: expect.stringMatching(/Owners/) },
  ]);
});

test('a source that nothing polls is overdue, and each says how it is followed', async () => {
  const routes = { '/map': xml(urlset([{ loc: '/news/otters' }])) };
  const { poll, home } = await weir(routes, { rows: [{}, { path: '/map' }, { path: '/terms', follow: 'text' }] });
  await poll();
  expect((await shown(home)).map(({ state, followedAs }) => `${state} ${followedAs}`)).toEqual([
    'ok feed',
    'ok sitemap',
    'ok text',
  ]);
  home.wait(42 * DAY);
  expect((await home.withStore((_, open) => statusOf(open))).sources).toMatchObject({ ok: 0, overdue: 3 });
});

test.each([
  ['its own list loses it', ['a', '/feed', '/two'], ['a', '/feed'], { '/feed': 'ok', '/two': 'removed' }],
  ['a new copy of its list lacks it', ['a', '/feed', '/two'], ['b', '/feed'], { '/feed': 'ok', '/two': 'removed' }],
  ['its address is corrected', [null, '/fede'], [null, '/feed'], { '/feed': 'ok', '/fede': 'removed' }],
  ['another list is watched too', ['a', '/two'], ['b', '/feed'], { '/feed': 'ok', '/two': 'ok' }],
  ['one of its list is typed out', ['a', '/feed', '/two'], [null, '/feed'], { '/feed': 'ok', '/two': 'ok' }],
])('whether a source is removed when %s', async (_, first, second, expected) => {
  const { poll, home, listed, web } = await weir({ '/two': xml(rss({ title: 'Eels', link: '/news/eels' })) });
  const watch = ([list, ...paths]) =>
    poll(0, { list, rows: paths.map((path) => ({ ...listed[0], url: web.url('weir.test', path) })) });
  await watch(first);
  await watch(second);
  expect(await states(home)).toEqual(expected);
  const stillListed = Object.values(expected).filter((state) => state === 'ok').length;
  home.wait(CYCLE);
  expect((await home.withStore((_, open) => statusOf(open))).due).toBe(stillListed);
  expect((await poll(0, { rows: null })).results).toHaveLength(stillListed);
  await watch(first);
  expect((await states(home))[first.at(-1)]).not.toBe('removed');
});
