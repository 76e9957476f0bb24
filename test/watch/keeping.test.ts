import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { heldSourcesIn } from '../../src/store/watching/held-sources.js';
import {
  article,
  BAN,
  CYCLE,
  HEADLINE,
  PARAGRAPHS,
  PRIMARY,
  publisher,
  RESERVED,
  rss,
  SNIPPET,
  STORY,
  sentence,
  termsSaying,
  watching,
  weir,
  xml,
} from '../support/watch.js';
import { inTurn, redirect, status, text } from '../support/web.js';

const OPEN = { profile: 'research', rows: [{ licence: 'open' }] };
const robotsMeta = (content) => ({ '/news/otters': article(`<meta name="robots" content="${content}">`) });
const TWO = { '/feed': xml(rss(STORY, { link: '/news/eels', title: 'Eels' })), '/news/eels': article() };

describe('news', () => {
  test("a primary source's text sorts its item, is never shown, and is gone after seven days", async () => {
    const { poll, home, items } = await weir({}, { ...PRIMARY, subjects: { Locks: ['lock gate'], Birds: ['heron'] } });
    expect(JSON.stringify((await poll()).items)).not.toContain('Count number');
    home.wait(7 * DAY - MINUTE);
    await items();
    expect(home.stores(sentence(5))).toBe(true);
    home.wait(MINUTE);
    expect(await items()).toMatchObject([{ subjects: ['Locks'] }]);
    expect(home.stores(sentence(5))).toBe(false);
  });

  test('a full-text feed gives 300 characters at most, and no more is stored', async () => {
    const { poll, home } = await weir({ '/feed': xml(rss({ ...STORY, description: `<![CDATA[${PARAGRAPHS}]]>` })) });
    const [{ snippet }] = (await poll()).items;
    expect(snippet).toMatch(/^Count number 0 .{260,284}…$/);
    expect(home.stores(sentence(5))).toBe(false);
  });

  test("only the newest articles of a feed's backlog are read", async () => {
    const backlog = Array.from({ length: 25 }, (_, n) => ({ link: `/news/${n}` }));
    const { poll } = await weir({ '/feed': xml(rss(...backlog)), '*': article() }, PRIMARY);
    expect((await poll()).results).toMatchObject([{ newItems: 25, read: 20 }]);
  });

  test.each([
    ['nosnippet', { snippet: null }],
    ['max-snippet:20', { snippet: 'Cameras caught a…' }],
    ['noai', { snippet: SNIPPET, aiUse: 'withheld' }],
  ])('%s binds an item, from the feed or from the article', async (directive, expected) => {
    const inFeed = await weir({ '/feed': xml(rss(STORY), { 'x-robots-tag': directive }) });
    expect((await inFeed.poll()).items).toMatchObject([expected]);
    const onPage = await weir(robotsMeta(directive), PRIMARY);
    expect((await onPage.poll()).items).toMatchObject([expected]);
    expect(onPage.home.stores(SNIPPET)).toBe(expected.snippet === SNIPPET);
  });

  test('a noindex article is not listed, and not asked for again', async () => {
    const { poll, home } = await weir(
      { ...robotsMeta('noindex'), '/feed': inTurn(xml(rss(STORY)), xml(`${rss(STORY)} `)) },
      PRIMARY,
    );
    expect((await poll()).items).toEqual([]);
    expect(home.stores(HEADLINE)).toBe(false);
    expect(await poll(CYCLE)).toMatchObject({ items: [], paths: ['/robots.txt', '/feed'] });
  });

  test('an article leaves the list at its unavailable_after', async () => {
    const { poll, home, items } = await weir(
      robotsMeta(`unavailable_after: ${new Date(Date.now() + DAY).toISOString()}`),
      PRIMARY,
    );
    expect((await poll()).items).toHaveLength(1);
    home.wait(DAY);
    expect(await items()).toEqual([]);
  });

  test.each([
    ['a reservation', { '/.well-known/tdmrep.json': RESERVED }, null],
    ['terms that forbid', { '/terms': termsSaying(BAN) }, SNIPPET],
    ['robots.txt', { '/robots.txt': text('User-agent: *\nDisallow: /news/') }, SNIPPET],
    ['nofollow on the feed', { '/feed': xml(rss(STORY), { 'x-robots-tag': 'nofollow, noai' }) }, SNIPPET],
  ])('under %s the item stays and the article is not fetched', async (_, routes, snippet) => {
    const { paths, items } = await (await weir(routes, PRIMARY)).poll();
    expect(paths).not.toContain('/news/otters');
    expect(items).toMatchObject([{ sourceHeadline: HEADLINE, snippet, aiUse: 'withheld' }]);
  });

  test('a ban in terms that only the articles link to keeps the text out, and stops the next article', async () => {
    const linking = article('', `${PARAGRAPHS}<footer><a href="/legal/use">Terms of service</a></footer>`);
    const { poll, home } = await weir(
      { ...TWO, '/news/otters': linking, '/news/eels': linking, '/legal/use': termsSaying(BAN) },
      PRIMARY,
    );
    expect((await poll()).paths.filter((path) => path.startsWith('/news/'))).toHaveLength(1);
    expect(home.stores(sentence(5))).toBe(false);
  });

  test.each([403, 401, 404])('a %i costs that article, which is not asked for again', async (code) => {
    const { poll } = await weir({ ...TWO, '/news/otters': status(code) }, PRIMARY);
    expect((await poll()).results).toMatchObject([{ status: 'ok', read: 1 }]);
    expect((await poll(DAY)).paths).not.toContain('/news/otters');
  });

  test('a 402 stops the source', async () => {
    const { poll } = await weir({ ...TWO, '/news/otters': status(402), '/news/eels': status(402) }, PRIMARY);
    const { results, paths } = await poll();
    expect(results).toMatchObject([{ status: 'stopped', reason: 'payment' }]);
    expect(paths.filter((path) => path.startsWith('/news/'))).toHaveLength(1);
    expect((await poll(DAY)).paths).toEqual([]);
  });

  test('an article that is down is withheld, and read at a later poll', async () => {
    const { poll } = await weir({ '/news/otters': inTurn(status(500), article()) }, PRIMARY);
    expect((await poll()).items).toMatchObject([{ readAt: null, aiUse: 'withheld' }]);
    expect((await poll(CYCLE)).items).toMatchObject([{ readAt: expect.any(String), aiUse: 'allowed' }]);
  });

  test.each([
    ['the articles', { '/terms': '<p></p>' }, ['/news/otters']],
    ['the source', { '/robots.txt': text('User-agent: *\nCrawl-delay: 600') }, null],
  ])('a question holds %s until a person decides', async (_, routes, afterAllowing) => {
    const { poll, home } = await weir(routes, PRIMARY);
    expect((await poll()).paths).not.toContain('/news/otters');
    const decided = await home.withStore(async ({ database }) => {
      const held = [];
      for await (const site of heldSourcesIn(database).all()) held.push(site);
      const verdict = afterAllowing ? 'allow' : 'refuse';
      return heldSourcesIn(database).decide(held, { verdict, who: 'Sam', why: 'read it', at: home.clock() }, 0);
    });
    expect(decided).toBe(1);
    expect(await poll()).toMatchObject({
      paths: afterAllowing ?? [],
      results: [{ status: afterAllowing ? 'ok' : 'stopped' }],
    });
  });
});

describe('research', () => {
  test.each([
    ['an open licence', {}, OPEN, true, 3],
    ['no licence', {}, { profile: 'research' }, false, 3],
    ['noarchive', robotsMeta('noarchive'), OPEN, false, 3],
    ['max-snippet', robotsMeta('max-snippet:100'), OPEN, true, 1],
    [
      'a reservation on the page',
      { '/news/otters': article('<meta name="tdm-reservation" content="1">') },
      OPEN,
      false,
      0,
    ],
  ])('the copy and the quotes under %s', async (_, routes, options, hasCopy, quotes) => {
    const { poll, home } = await weir(routes, options);
    await poll();
    const [item] = (await poll(8 * DAY)).items;
    expect([home.stores(sentence(9)), item.quotes.length, item.snippet, home.stores(SNIPPET)]).toEqual([
      hasCopy,
      quotes,
      null,
      false,
    ]);
  });

  test('a licence that is taken off the list takes the copies with it', async () => {
    const { poll, home, listed } = await weir({}, OPEN);
    await poll();
    listed[0].licence = null;
    await poll(3 * HOUR);
    expect(home.stores(sentence(9))).toBe(false);
  });
});

describe('a link to another host', () => {
  const away = (routes, options, link = 'http://trust.test:{port}/news/otters') =>
    watching(
      {
        'weir.test': publisher({
          '/feed': xml(rss({ ...STORY, link })),
          '/out': redirect('http://trust.test:{port}/news/otters'),
        }),
        'trust.test': publisher(routes),
      },
      options,
    );

  test("is under that host's name and signals, though only the feed is read", async () => {
    const { poll, web } = await away({ '/.well-known/tdmrep.json': RESERVED });
    expect((await poll()).items).toMatchObject([{ publisher: 'trust.test', snippet: null, aiUse: 'withheld' }]);
    expect(web.paths('trust.test')).not.toContain('/');
  });

  test.each([undefined, '/out'])("meets that host's terms (link: %s)", async (link) => {
    const { poll, web } = await away({ '/terms': termsSaying(BAN) }, PRIMARY, link);
    await poll();
    expect(web.paths('trust.test').at(-1)).toBe('/terms');
  });

  test("is not under the source's licence", async () => {
    const { poll, home } = await away({}, OPEN);
    expect((await poll()).items[0].quotes).toHaveLength(3);
    expect(home.stores(sentence(9))).toBe(false);
  });
});

describe('a later refusal reaches what is stored', () => {
  test.each([
    [
      'AI crawlers barred',
      { '/robots.txt': text('User-agent: GPTBot\nDisallow: /news/') },
      CYCLE,
      [{ snippet: SNIPPET, aiUse: 'withheld' }],
      true,
    ],
    [
      'nosnippet on a 304',
      { '/feed': xml('', { etag: '"a"', 'x-robots-tag': 'nosnippet' }) },
      CYCLE,
      [{ snippet: null, aiUse: 'allowed' }],
      true,
    ],
    [
      'a reservation',
      { '/.well-known/tdmrep.json': RESERVED },
      DAY,
      [{ sourceHeadline: HEADLINE, snippet: null, aiUse: 'withheld' }],
      false,
    ],
    [
      'a reservation on a site whose feed has gone',
      { '/.well-known/tdmrep.json': RESERVED, '/feed': status(404) },
      DAY,
      [{ snippet: null }],
      false,
    ],
    ['search=no', { '/robots.txt': text('User-agent: *\nContent-Signal: search=no') }, CYCLE, [], false],
  ])('%s', async (_, routes, afterMs, expected, hasBody) => {
    const { poll, web, home } = await weir({}, PRIMARY);
    await poll();
    Object.assign(web.hosts['weir.test'], routes);
    expect((await poll(afterMs)).items).toMatchObject(expected);
    expect([home.stores(SNIPPET), home.stores(sentence(5))]).toEqual([expected[0]?.snippet === SNIPPET, hasBody]);
  });

  test('a ban in the terms of a quiet source takes the copy', async () => {
    const { poll, web, home } = await weir({}, OPEN);
    await poll();
    web.hosts['weir.test']['/terms'] = termsSaying(BAN);
    expect((await poll(30 * DAY)).items).toMatchObject([{ aiUse: 'withheld' }]);
    expect(home.stores(sentence(9))).toBe(false);
  });

  test('an outage takes nothing away', async () => {
    const { poll, web } = await weir({}, PRIMARY);
    const { items } = await poll();
    web.hosts['weir.test']['/robots.txt'] = status(500);
    expect((await poll(DAY)).items).toEqual(items);
  });
});
