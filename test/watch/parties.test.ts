// An item answers to every site that it came through.
import { describe, expect, test } from 'vitest';
import { editItem } from '../../src/app/item-edits.js';
import { mayLeadElsewhere } from '../../src/model/parties.js';
import { DAY } from '../../src/model/time.js';
import { countSourceRows, sourceErasure } from '../../src/store/watching/erasure.js';
import { robots } from '../support/business.js';
import * as w from '../support/watch.js';
import { redirect, startWeb, status, text } from '../support/web.js';

const { CYCLE, HEADLINE, SNIPPET, STORY, publisher, rss, xml } = w;
const WEIR = 'http://weir.test:{port}/';
const BARS_AI = { '/robots.txt': text('User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /') };
const NAMES_FEED = '<link rel="alternate" type="application/rss+xml" href="http://feeds.test:{port}/feed">';
const OURS = { headline: 'Weir has otters again', summary: 'Tracks and film show that the animals have settled.' };
const feedOf = (home, ...stories) => xml(rss(...stories).replace('</title>', `</title><link>${home}</link>`));

/** A feed at feeds.test whose links lead, by a redirect, to weir.test. */
function relayed(routes, { home = WEIR, link = '/r/1', ...options } = {}) {
  const relay = { '/feed': feedOf(home, { ...STORY, link }), [link]: redirect(`${WEIR}news/otters`) };
  return w.watching({ 'feeds.test': publisher(relay), 'weir.test': publisher(routes) }, options);
}

async function withModel(routes, options) {
  const answer = w.json({ choices: [{ message: { content: JSON.stringify(OURS) } }] });
  const model = await startWeb({ '127.0.0.1': { '/v1/chat/completions': answer } });
  const summariser = { url: model.url('127.0.0.1', ''), model: 'small' };
  return { model, ...(await relayed(routes, { ...options, summariser })) };
}

test.each([
  ['https://feeds.test/weir/3fa94c/otters-are-back', true],
  ['https://weir.test/out/41', true],
  ['https://weir.test/away?to=https%3A%2F%2Ftrust.test%2F', true],
  ['https://click.mailer.test/ls/e/a/b/c', true],
  ['https://short.test/x7Qp2', true],
  ['https://weir.test/otters', false],
  ['https://weir.test/go/a-tour-of-the-locks', false],
  ['https://trust.test/news/41', false],
  ['https://trust.test/news/go', false],
  ['https://trust.test/news/go?id=41', true],
  ['https://trust.test/go/r', true],
])('whether %s may lead elsewhere: %s', (link, expected) => {
  const source = { url: 'https://weir.test/', feedUrl: 'https://feeds.test/weir', home: 'https://weir.test/' };
  expect(mayLeadElsewhere(new URL(link), source)).toBe(expected);
});

describe('nothing reaches the model', () => {
  const noai = w.page('<h1>Weir Notes</h1><p>Reports from the river.</p>', '<meta name="robots" content="noai">');
  test.each([
    ["where the feed's home bars AI crawlers", BARS_AI, {}],
    ["where the feed's home says noai", { '/': noai }, {}],
    ['where the link ends at a site that bars them', BARS_AI, { home: '/' }],
    ['where that site is down', { '/robots.txt': status(500) }, { home: '/' }],
    [
      'where that site bars them, and the article is gone',
      { ...BARS_AI, '/news/otters': status(404) },
      { home: '/', ...w.PRIMARY },
    ],
  ])('%s', async (_, routes, options) => {
    const { poll, model } = await withModel(routes, options);
    expect([(await poll()).items, model.seen]).toMatchObject([[{ aiUse: 'withheld', summary: null }], []]);
  });

  test('from a link that does not say where it leads', async () => {
    const { poll, model, web } = await withModel({});
    web.hosts['feeds.test']['/r/1'] = w.page('<p>Taking you there.</p>');
    expect([(await poll()).items, model.seen]).toMatchObject([[{ aiUse: 'withheld' }], []]);
  });
});

test("a willing publisher's item is summarised, with none of its article's text, until the publisher refuses", async () => {
  const { poll, web, home } = await withModel({}, { link: '/weir/3fa9/otters' });
  expect((await poll()).items).toMatchObject([{ ...OURS, aiUse: 'allowed', publisher: 'Weir Notes' }]);
  expect(home.stores(w.sentence(3))).toBe(false);
  web.hosts['weir.test']['/robots.txt'] = robots('Content-Signal: ai-input=no');
  expect((await poll(DAY)).items).toMatchObject([{ summary: null, aiUse: 'withheld' }]);
});

const OTTERS = `${WEIR}news/otters`;
const refreshTo = (url) => w.page('<p>One moment.</p>', `<meta http-equiv="refresh" content="0;url=${url}">`);

describe("a feed's own link", () => {
  const own = { home: '/', link: '/story/otters-at-the-weir' };

  test.each([
    ['redirects', { [own.link]: redirect(OTTERS) }],
    ['refreshes', { [own.link]: refreshTo(OTTERS) }],
    ['takes two steps', { [own.link]: redirect('/story/41'), '/story/41': redirect(OTTERS) }],
  ])('that %s to a site that refuses AI is withheld, and goes at its opt-out', async (_, routes) => {
    const { poll, model, web, optOut, items } = await withModel(BARS_AI, own);
    Object.assign(web.hosts['feeds.test'], routes);
    expect([(await poll()).items, model.seen]).toMatchObject([[{ aiUse: 'withheld', publisher: 'weir.test' }], []]);
    expect(web.paths('weir.test')).not.toContain('/news/otters');
    await optOut('weir.test', '/', sourceErasure);
    expect(await items()).toEqual([]);
  });

  const long = w.article('', w.PARAGRAPHS.repeat(400));
  test.each([
    ['is a long article', { body: long }, 1],
    ['is gone', status(404), 1],
    ['is a long article that says noai', { body: long, headers: { 'x-robots-tag': 'noai' } }, 0],
    ['leads on by a script', w.page('<script>location.replace("/41")</script>'), 0],
    ['leads to a sign-in', redirect('/login'), 0],
    ['is down', status(500), 0],
  ])('that %s is asked for once, and decides whether the model is', async (_, route, calls) => {
    const { poll, model, web } = await withModel({}, own);
    web.hosts['feeds.test'][own.link] = route;
    const { paths } = await poll();
    expect([paths.filter((path) => path === own.link).length, model.seen.length]).toEqual([1, calls]);
  });

  test('is not asked for under nofollow, and so gets no summary', async () => {
    const { poll, model, web } = await withModel({}, own);
    web.hosts['feeds.test']['/feed'].headers['x-robots-tag'] = 'nofollow';
    expect([(await poll()).paths.includes(own.link), model.seen]).toEqual([false, []]);
  });

  test('is not asked for where there is no summariser', async () => {
    const { poll } = await relayed({}, own);
    expect((await poll()).paths).not.toContain(own.link);
  });
});

test.each([
  ['refreshes', refreshTo(OTTERS), {}, 'allowed'],
  ['refreshes, where articles are read', refreshTo(OTTERS), w.PRIMARY, 'allowed'],
  ['ends at a page named like one', redirect(`${WEIR}news/go`), {}, 'allowed'],
  ['ends at another that does not say where it leads', redirect(`${WEIR}go/7`), {}, 'withheld'],
])('a redirector that %s gives its item to that site', async (_, route, options, aiUse) => {
  const { poll, web, optOut, items } = await relayed({ '/go/7': w.article() }, { home: '/', ...options });
  web.hosts['feeds.test']['/r/1'] = route;
  await poll();
  expect((await poll(DAY)).items).toMatchObject([{ aiUse }]);
  expect(web.paths('weir.test')).not.toContain('/news/go');
  await optOut('weir.test', '/', sourceErasure);
  expect(await items()).toEqual([]);
});

test('noai on the listed page binds the feed that it names', async () => {
  const section = w.page('<h1>River news</h1>', `<meta name="robots" content="noai">${NAMES_FEED}`);
  const { poll } = await relayed({ '/river': section }, { home: '/', rows: [{ host: 'weir.test', path: '/river' }] });
  expect((await poll()).items).toMatchObject([{ aiUse: 'withheld' }]);
});

test('nofollow on a feed leaves its links unfollowed, and so uncleared', async () => {
  const { poll, web } = await withModel({});
  web.hosts['feeds.test']['/feed'].headers['x-robots-tag'] = 'nofollow';
  const { items, paths } = await poll();
  expect([items, paths.includes('/r/1')]).toMatchObject([[{ aiUse: 'withheld' }], false]);
});

test('a home whose domain has lapsed has no say', async () => {
  const { poll } = await w.weir({ '/feed': feedOf('http://lapsed.test:{port}/', STORY) });
  expect((await poll()).items).toMatchObject([{ aiUse: 'allowed' }]);
});

describe('an opt-out', () => {
  const left = (home, host) =>
    home.withStore(({ database }) => countSourceRows(database.sql, { kind: 'opt-out', host, path: '/' }));

  test.each([
    ['is carried out', ({ home }) => home.cli('stop', 'weir.test')],
    ['was only recorded', ({ optOut }) => optOut('weir.test', '/', () => {})],
  ])("by a feed's home that %s deletes its items, and ends the polling", async (_, stop) => {
    const { poll, optOut, home } = await relayed({}, { link: '/weir/3fa9/otters' });
    expect((await poll()).items).toHaveLength(1);
    await stop({ home, optOut });
    expect(await poll(CYCLE)).toMatchObject({ items: [], results: [{ status: 'stopped', reason: 'opt-out' }] });
    expect([(await poll(CYCLE)).paths, await left(home, 'weir.test')]).toEqual([[], 0]);
    expect([home.stores(SNIPPET), home.stores(HEADLINE)]).toEqual([false, false]);
  });

  test("by the site where an aggregator's link ends deletes that item, and leaves the aggregator", async () => {
    const { poll, optOut } = await relayed({}, { home: '/' });
    expect((await poll()).items).toMatchObject([{ publisher: 'weir.test', aiUse: 'allowed' }]);
    await optOut('weir.test', '/', sourceErasure);
    expect(await poll(CYCLE)).toMatchObject({ items: [], results: [{ status: 'ok' }] });
  });

  test.each([`${WEIR}news/otters`, '/r/1'])("by an aggregator spares another's kept item (%s)", async (link) => {
    const { poll, optOut, home, web, items } = await relayed({}, { home: '/' });
    const others = [
      { title: 'Our own column', link: '/columns/eels' },
      { title: 'Only an entry', link: `${WEIR}news/voles` },
    ];
    web.hosts['feeds.test']['/feed'] = feedOf('/', { ...STORY, link }, ...others);
    for (const { id, sourceHeadline } of (await poll()).items)
      if (sourceHeadline !== 'Only an entry')
        await home.withStore((_, open) => editItem(open, id, { verdict: 'kept', note: 'for June' }));
    expect((await home.cli('stop', 'feeds.test')).code).toBe(0);
    expect(await items()).toMatchObject([
      {
        url: web.url('weir.test', '/news/otters'),
        source: web.url('weir.test', '/'),
        ...{ sourceHeadline: HEADLINE, snippet: null, verdict: 'kept', note: 'for June' },
      },
    ]);
    expect([home.stores(SNIPPET), await left(home, 'feeds.test')]).toEqual([false, 0]);
    await optOut('weir.test', '/', sourceErasure);
    expect(await items()).toEqual([]);
  });
});
