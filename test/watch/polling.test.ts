import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { countSourceRows, sourceErasure } from '../../src/store/watching/erasure.js';
import {
  article,
  CYCLE,
  daysAgo,
  HEADLINE,
  PRIMARY,
  page,
  publisher,
  rss,
  SNIPPET,
  STORY,
  sentence,
  sitemapIndex,
  urlset,
  watching,
  weir,
  xml,
} from '../support/watch.js';
import { inTurn, redirect, shortestGap, status, text } from '../support/web.js';

const pathsOf = (items) => items.map(({ url }) => new URL(url).pathname).sort();

describe('polling', () => {
  test('a press feed costs stages 1 to 3, then nothing within the cycle, then robots.txt and a 304', async () => {
    const { poll, web } = await weir();
    const first = await poll();
    expect(first.paths).toEqual(['/robots.txt', '/llms.txt', '/ai.txt', '/.well-known/tdmrep.json', '/feed']);
    expect(first.items).toMatchObject([
      {
        publisher: 'Weir Notes',
        sourceHeadline: HEADLINE,
        snippet: SNIPPET,
        headline: null,
        summary: null,
        quotes: [],
        aiUse: 'allowed',
      },
    ]);
    expect((await poll(CYCLE - MINUTE)).paths).toEqual([]);
    expect((await poll(MINUTE)).paths).toEqual(['/robots.txt', '/feed']);
    expect(web.seen.at(-1).status).toBe(304);
  });

  test('each validator is kept up to date: by a 304, and by a 200 that drops it', async () => {
    const [monday, tuesday] = ['Mon, 02 Mar 2026 00:00:00 GMT', 'Tue, 03 Mar 2026 00:00:00 GMT'];
    const feed = inTurn(
      xml(rss(STORY), { etag: '"a"', 'last-modified': monday }),
      { status: 304, headers: { 'last-modified': tuesday } },
      xml(rss(STORY), { etag: '"b"' }),
    );
    const { poll, web } = await weir({ '/feed': feed });
    for (let n = 0; n < 4; n++) await poll(CYCLE);
    const sent = web.seen
      .filter(({ path }) => path === '/feed')
      .map(({ headers }) => [headers['if-none-match'], headers['if-modified-since']]);
    expect(sent.slice(1)).toEqual([
      ['"a"', monday],
      ['"a"', tuesday],
      ['"b"', undefined],
    ]);
  });

  test('a re-dated, re-tagged or renamed entry is stored once, and a reused GUID is a new one', async () => {
    const feeds = [
      rss({ ...STORY, guid: '1' }),
      rss({ ...STORY, guid: '2', link: '/news/otters/?utm_medium=feed', pubDate: daysAgo(0) }),
      rss({ ...STORY, guid: '1', link: '/news/otters-are-back', title: 'Otters are back' }),
      rss({ guid: '1', link: '/news/eels', title: 'Eels', pubDate: daysAgo(0) }),
    ];
    const { poll } = await weir({ '/feed': inTurn(...feeds.map((feed) => xml(feed))) });
    for (let n = 0; n < 3; n++)
      expect((await poll(CYCLE)).items).toMatchObject([{ publishedAt: `${STORY.pubDate.slice(0, 19)}.000Z` }]);
    expect(pathsOf((await poll(CYCLE)).items)).toEqual(['/news/eels', '/news/otters']);
  });

  test("a publisher's correction replaces its headline and snippet", async () => {
    const corrected = { title: 'Mink, not otters', description: 'We were wrong.' };
    const story = { ...STORY, guid: 'story-1' };
    const { poll } = await weir({ '/feed': inTurn(xml(rss(story)), xml(rss({ ...story, ...corrected }))) });
    await poll();
    expect((await poll(CYCLE)).items).toMatchObject([
      { sourceHeadline: corrected.title, snippet: corrected.description },
    ]);
  });

  test('a broken source costs only itself, backs off, and recovers', async () => {
    const hosts = { 'down.test': publisher({ '/feed': status(500) }), 'weir.test': publisher() };
    const { poll, sources } = await watching(hosts, { rows: [{}, { host: 'weir.test' }] });
    expect((await poll()).items).toHaveLength(1);
    await poll(CYCLE);
    expect((await sources())[0]).toMatchObject({ failures: 2, refusal: { evidence: { quote: 'HTTP 500' } } });
    hosts['down.test'] = publisher();
    expect((await poll(CYCLE)).paths).toEqual([]);
    expect((await poll(CYCLE)).items).toHaveLength(2);
  });

  test.each([403, 500])('a robots.txt that answers %i is asked for at each cycle until it answers', async (code) => {
    const { poll } = await weir({ '/robots.txt': inTurn(status(code), status(code), text('')) });
    for (let n = 0; n < 2; n++) expect((await poll(CYCLE)).paths).toEqual(['/robots.txt']);
    expect((await poll(CYCLE)).items).toHaveLength(1);
  });

  test('a feed that has become a web page is broken, and its links are not news', async () => {
    const { poll } = await weir({
      '/feed': inTurn(xml(rss(STORY)), page('<h2><a href="/shop/hats">See all our new hats</a></h2>')),
    });
    await poll();
    expect(await poll(CYCLE)).toMatchObject({ results: [{ status: 'broken' }], items: [{ sourceHeadline: HEADLINE }] });
  });

  test('sources on one domain share one pace, and an article that both list is stored once', async () => {
    const hosts = {
      'weir.test': publisher(),
      'blog.weir.test': publisher({ '/feed': xml(rss({ ...STORY, link: 'http://weir.test:{port}/news/otters' })) }),
    };
    const { poll, web } = await watching(hosts, {
      rows: [{}, { host: 'blog.weir.test', class: 'primary' }],
      policy: { paceMs: 40 },
    });
    expect((await poll()).items).toMatchObject([{ source: web.url('blog.weir.test', '/feed') }]);
    expect(shortestGap(web.seen)).toBeGreaterThanOrEqual(39);
  });

  test('two watches at once poll a source once', async () => {
    const { poll, web } = await weir();
    await Promise.all([poll(), poll()]);
    expect(web.paths('weir.test').filter((path) => path === '/feed')).toHaveLength(1);
  });

  test('a long watch polls again when the cycle has passed, and deletes text as it expires', async () => {
    const { start, home, web } = await weir({}, PRIMARY);
    start();
    await vi.waitFor(() => expect(home.stores(sentence(5))).toBe(true), 15_000);
    home.wait(7 * DAY + MINUTE);
    await vi.waitFor(() => expect(web.seen.at(-1)).toMatchObject({ path: '/feed', status: 304 }), 15_000);
    expect(home.stores(sentence(5))).toBe(false);
  }, 40_000);
});

describe('finding the entries', () => {
  const HOME = { rows: [{ path: '/' }] };
  const naming = (href) =>
    page(
      '<h2><a href="/news/eels">Eels counted at the lock</a></h2>',
      `<link rel="alternate" type="application/rss+xml" href="${href}">`,
    );

  test("a site's address leads to its feed, which is then asked for alone, and found again when it moves", async () => {
    const { poll, web } = await weir({ '/': naming('/feed') }, HOME);
    expect(pathsOf((await poll()).items)).toEqual(['/news/otters']);
    expect((await poll(CYCLE)).paths).toEqual(['/robots.txt', '/feed']);
    Object.assign(web.hosts['weir.test'], {
      '/': naming('/new'),
      '/feed': status(410),
      '/new': xml(rss({ link: '/news/voles' })),
    });
    expect(pathsOf((await poll(CYCLE)).items)).toEqual(['/news/otters', '/news/voles']);
  });

  test('a feed at a usual path is found past a bare 403', async () => {
    const { poll } = await weir({ '/feed': status(403), '/rss.xml': xml(rss(STORY)) }, HOME);
    expect((await poll()).items).toHaveLength(1);
  });

  test('a page of links gives its articles, and later only the new ones', async () => {
    const list = (...names) => page(names.map((name) => `<h2><a href="/news/${name}">About ${name}</a></h2>`).join(''));
    const old = Array.from({ length: 30 }, (_, n) => `old-${n}`);
    const { poll } = await weir(
      { '/news/': inTurn(list(...old), list('voles', ...old)) },
      { rows: [{ path: '/news/' }] },
    );
    expect((await poll()).items).toHaveLength(20);
    expect((await poll(CYCLE)).results).toMatchObject([{ newItems: 1 }]);
  });

  test("a large sitemap's first poll fetches only what is recent, and a re-dated old page is never news", async () => {
    const archive = Array.from({ length: 3000 }, (_, n) => ({
      loc: `/news/old-${n}`,
      ...(n % 2 && { lastmod: daysAgo(40 + n) }),
    }));
    const recent = [
      { loc: '/news/otters', lastmod: daysAgo(1) },
      { loc: '/jobs/warden', lastmod: daysAgo(1) },
      { loc: '/news/', lastmod: daysAgo(1) },
    ];
    const later = [...archive.map((url) => ({ ...url, lastmod: daysAgo(0) })), ...recent, { loc: '/news/voles' }];
    const { poll } = await weir(
      { '/map': inTurn(xml(urlset([...archive, ...recent])), xml(urlset(later))), '/news/voles': article() },
      { rows: [{ path: '/map', class: 'primary', filters: ['/news/'] }] },
    );
    const first = await poll();
    expect(first.items).toMatchObject([{ sourceHeadline: HEADLINE, snippet: null }]);
    expect(first.paths.filter((path) => /news|jobs/.test(path))).toEqual(['/news/otters']);
    expect((await poll(CYCLE)).paths).toEqual(['/robots.txt', '/map', '/news/voles']);
  });

  test('an index leads to its recent, gzipped parts, and a broken one costs only itself', async () => {
    const parts = [
      { loc: '/2019.xml', lastmod: '2019-12-31' },
      { loc: '/new.xml.gz', lastmod: daysAgo(0) },
      { loc: '/gone.xml' },
      { loc: '/tag-sitemap.xml' },
    ];
    const zipped = { body: gzipSync(urlset([{ loc: '/news/otters', lastmod: daysAgo(1) }])) };
    const { poll } = await weir(
      { '/map': xml(sitemapIndex(parts)), '/new.xml.gz': zipped },
      { rows: [{ path: '/map' }] },
    );
    const { paths, items, results } = await poll();
    expect(paths.slice(4)).toEqual(['/map', '/new.xml.gz', '/gone.xml']);
    expect([items, results]).toMatchObject([[{ sourceHeadline: null }], [{ status: 'ok' }]]);
  });

  test('an undated archive in many small parts is not taken poll by poll, but a new part is news', async () => {
    const names = Array.from({ length: 12 }, (_, n) => `/part-${n}`);
    const index = (all) => xml(sitemapIndex(all.map((loc) => ({ loc }))));
    const part = ({ url }) => xml(urlset([{ loc: `/news${url}` }]));
    const { poll, web } = await watching({ 'weir.test': { '/map': index(names) } }, { rows: [{ path: '/map' }] });
    for (const name of [...names, '/latest']) web.hosts['weir.test'][name] = part;
    for (let n = 0; n < 3; n++) expect((await poll(CYCLE)).items).toHaveLength(5);
    web.hosts['weir.test']['/map'] = index([...names, '/latest']);
    expect((await poll(CYCLE)).items).toHaveLength(6);
  });

  test("a feed that redirects to another host meets that host's robots.txt", async () => {
    const hosts = {
      'weir.test': { '/feed': redirect('http://feeds.test:{port}/feed') },
      'feeds.test': publisher({ '/robots.txt': text('User-agent: *\nDisallow: /') }),
    };
    const { poll, web } = await watching(hosts);
    expect((await poll()).results).toMatchObject([{ status: 'stopped', reason: 'robots' }]);
    expect(web.paths('feeds.test')).toEqual(['/robots.txt']);
  });
});

describe('an opt-out', () => {
  test('deletes the rows, and listing the source again brings none back', async () => {
    const { poll, optOut, home } = await weir({}, PRIMARY);
    await poll();
    expect(await optOut('weir.test', '/', sourceErasure)).toBe(2);
    expect(await poll(HOUR)).toEqual({ paths: [], items: [], results: [] });
    const left = await home.withStore(({ database: { prisma, sql } }) =>
      Promise.all([prisma.body.count(), countSourceRows(sql, { kind: 'opt-out', host: 'weir.test', path: '/' })]),
    );
    expect(left).toEqual([0, 0]);
  });

  test('of one path deletes its items for good, and leaves the source', async () => {
    const feed = () => xml(rss(STORY, { link: '/blog/eels', description: String(Math.random()) }));
    const { poll, optOut } = await weir({ '/feed': feed });
    await poll();
    await optOut('weir.test', '/news', sourceErasure);
    expect(pathsOf((await poll(CYCLE)).items)).toEqual(['/blog/eels']);
  });

  test.each(['/feed', '/news/otters'])('that comes while %s is on its way stores nothing', async (path) => {
    const { poll, optOut, web, home, sources } = await weir({}, PRIMARY);
    const answer = web.hosts['weir.test'][path];
    web.hosts['weir.test'][path] = () => optOut('weir.test', '/', sourceErasure).then(() => answer);
    expect((await poll()).items).toEqual([]);
    expect([await sources(), home.stores(sentence(5))]).toEqual([[], false]);
  });
});
