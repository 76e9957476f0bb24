import { describe, expect, test, vi } from 'vitest';
import { editItem } from '../../src/app/item-edits.js';
import { openWatcher } from '../../src/app/watcher.js';
import { robots } from '../support/business.js';
import { jsonLines } from '../support/home.js';
import { article, CYCLE, daysAgo, HEADLINE, PRIMARY, rss, STORY, urlset, weir, xml } from '../support/watch.js';
import { redirect } from '../support/web.js';

const headlines = ({ items }) => items.map(({ sourceHeadline }) => sourceHeadline).sort();
const DAYS = [0, 1, 2, 3, 4].map(daysAgo);
const notice = (n, title, more) => ({ title, link: '/notices/', guid: `n-${n}`, pubDate: DAYS[4 - n], ...more });
const boil = (what, pubDate) => ({
  title: `Boil water notice ${what}`,
  link: '/notices/',
  ...(pubDate && { pubDate }),
});
const bare = ({ guid, ...entry }) => entry;

describe('entries that share one link', () => {
  const [lock, sluice, towpath] = [
    notice(0, 'Lock closed for repairs'),
    notice(1, 'Sluice tested'),
    notice(2, 'Towpath reopens'),
  ];
  const ALL = ['Lock closed for repairs', 'Sluice tested', 'Towpath reopens'];

  test.each([
    ['all in one feed', [[lock, sluice, towpath]], ALL],
    ['added one by one', [[lock], [sluice, lock], [towpath, sluice]], ALL],
    ['shown one at a time', [[lock], [sluice], [towpath]], ALL],
    ['with no GUIDs', [[bare(lock)], [bare(sluice), bare(lock)], [bare(towpath)]], ALL],
    ['of one date', [[lock, { ...sluice, pubDate: lock.pubDate }], [{ ...towpath, pubDate: lock.pubDate }]], ALL],
    [
      'whose GUIDs all change',
      [[lock, sluice], [lock, sluice, towpath].map((one) => ({ ...one, guid: `new-${one.guid}` }))],
      ALL,
    ],
    [
      'with a corrected headline',
      [
        [lock, sluice],
        [lock, { ...sluice, title: 'Weir gates tested' }],
      ],
      [ALL[0], 'Weir gates tested'],
    ],
    [
      'with a corrected headline and no GUIDs',
      [
        [bare(lock), bare(sluice)],
        [{ ...bare(lock), title: 'Lock closed for repiars' }, bare(sluice)],
      ],
      ['Lock closed for repiars', ALL[1]],
    ],
    [
      'with no GUIDs, where a notice takes the place of one like it, and that comes back',
      [[boil('issued', DAYS[3])], [boil('lifted', DAYS[2])], [boil('issued', DAYS[1])], [boil('issued', DAYS[0])]],
      ['issued', 'issued', 'lifted'].map((what) => boil(what).title),
    ],
    ...[undefined, DAYS[1].slice(0, 10)].map((day) => [
      `with no GUIDs and ${day ? 'one day' : 'no dates'}`,
      [[boil('issued', day)], [boil('lifted', day)], [boil('liftted', day)]],
      ['issued', 'liftted'].map((what) => boil(what).title),
    ]),
    [
      'with no GUID, and a headline rewritten under the same time',
      [[boil('issued', DAYS[1])], [{ ...boil('issued', DAYS[1]), title: 'Do not drink from the tap' }]],
      ['Boil water notice issued', 'Do not drink from the tap'],
    ],
  ])('%s', async (_, feeds, expected) => {
    const { web, poll } = await weir();
    let polled = { items: [] };
    for (const entries of feeds) {
      const ids = polled.items.map(({ id }) => id);
      web.hosts['weir.test']['/feed'] = xml(rss(...entries));
      polled = await poll(CYCLE);
      expect(polled.items.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
    }
    expect(headlines(polled)).toEqual(expected);
  });
});

test.each([
  ['no date and one snippet', 'Ferry is running', 'Ferry is cancelled', {}, {}],
  ['one time and a new snippet', 'Lock is open', 'Lock is closed', { pubDate: DAYS[1] }, { description: 'Keep away.' }],
  ['another letter', 'Warden rehired', 'Warden refired', { pubDate: DAYS[1] }, {}],
  ['another ending', 'Towpath closes', 'Towpath closed', {}, {}],
  ['a letter more and a new snippet', 'County fair', 'Country fair', {}, { description: 'Another event.' }],
])('with no GUIDs and %s, a new headline leaves the old item and its note', async (_, old, title, both, changed) => {
  const entry = { title: old, link: '/status', description: 'The latest word.', ...both };
  const { web, poll, home } = await weir({ '/feed': xml(rss(entry)) });
  const [{ id }] = (await poll()).items;
  await home.withStore((_, open) => editItem(open, id, { note: 'for June' }));
  web.hosts['weir.test']['/feed'] = xml(rss({ ...entry, title, ...changed }));
  await poll(CYCLE);
  const notes = (await poll(CYCLE)).items.map(({ sourceHeadline, note }) => [sourceHeadline, note]);
  expect(notes.sort()).toEqual(
    [
      [old, 'for June'],
      [title, null],
    ].sort(),
  );
});

test.each([
  ['its subdomain', 'http://journal.weir.test:{port}/news/7', HEADLINE, 1],
  ['its session in the path', '/news/7;jsessionid=9A41C07E55B2', HEADLINE, 1],
  ['its session in the query', '/news/7?PHPSESSID=c41d07e55b2a', HEADLINE, 1],
  ['a story number that is called sid', '/news/7?sid=412', HEADLINE, 2],
  ['its subdomain and its headline', 'http://journal.weir.test:{port}/news/7', 'Eels run early', 2],
])('a link that changes %s', async (_, link, title, count) => {
  const { web, poll } = await weir({ '/feed': xml(rss({ ...STORY, link: '/news/7;jsessionid=07E55B29A41C' })) });
  web.hosts['journal.weir.test'] = {};
  const [first] = (await poll()).items;
  web.hosts['weir.test']['/feed'] = xml(rss({ ...STORY, link, title }));
  const { items } = await poll(CYCLE);
  expect([first.url, items.length]).toEqual([web.url('weir.test', '/news/7'), count]);
});

test('two links that redirect to one article are one item, and stay one', async () => {
  const short = (n) => ({ title: `Otters ${n}`, link: `/go/${n}`, pubDate: DAYS[n] });
  const routes = { '/go/1': redirect('/news/otters?utm_source=a'), '/go/2': redirect('/news/otters') };
  const { web, poll } = await weir({ '/feed': xml(rss(short(1), short(2))), ...routes }, PRIMARY);
  expect(headlines(await poll())).toEqual(['Otters 1']);
  web.hosts['weir.test']['/feed'] = xml(rss(STORY, short(1), short(2)));
  expect(headlines(await poll(CYCLE))).toEqual(['Otters 1']);
});

test.each([
  ['a feed', rss(STORY, { title: 'Private', link: '/news/private' })],
  ['a sitemap', urlset(['/news/otters', '/news/private'].map((loc) => ({ loc, lastmod: DAYS[1] })))],
])('noindex on %s is about that file, and each article decides for itself', async (_, body) => {
  const { poll } = await weir(
    {
      '/feed': xml(body, { 'x-robots-tag': 'noindex, follow', etag: '"a"' }),
      '/news/private': article('<meta name="robots" content="noindex">'),
    },
    PRIMARY,
  );
  for (const { results, items } of [await poll(), await poll(CYCLE)])
    expect([results[0].status, items.map(({ url }) => new URL(url).pathname)]).toEqual(['ok', ['/news/otters']]);
});

test('use=reference leaves the link and the excerpt, and no copy or summary', async () => {
  const { home, poll } = await weir({ '/robots.txt': robots('Content-Signal: search=yes, use=reference') }, PRIMARY);
  expect((await poll()).items).toMatchObject([{ snippet: STORY.description, aiUse: 'withheld' }]);
  expect(home.stores('fresh prints')).toBe(false);
});

test('an RSL licence in a feed binds its own entry, also when it comes later', async () => {
  const licence = (terms) => `<rsl:content url="https://weir.test/x"><rsl:license>${terms}</rsl:license></rsl:content>`;
  const feed = (...licences) =>
    xml(
      rss(
        ...licences.map((terms, n) => ({
          title: `Story ${n}`,
          link: `/news/${n}`,
          description: 'An excerpt.',
          pubDate: DAYS[n],
          x: terms,
        })),
      )
        .replace(/<x>(.*?)<\/x>/g, (_, terms) => terms && licence(terms))
        .replace('<rss', '<rss xmlns:rsl="https://rslstandard.org/rsl"'),
    );
  const prohibits = (use) => `<rsl:prohibits type="usage">${use}</rsl:prohibits>`;
  const { web, poll } = await weir({ '/feed': feed('', prohibits('ai-train'), prohibits('all')) });
  const uses = ({ items }) => items.map(({ sourceHeadline, aiUse }) => [sourceHeadline, aiUse]);
  expect(uses(await poll())).toEqual([
    ['Story 0', 'allowed'],
    ['Story 1', 'withheld'],
  ]);
  web.hosts['weir.test']['/feed'] = feed(prohibits('search'), prohibits('ai-train'));
  expect(uses(await poll(CYCLE))).toEqual([['Story 1', 'withheld']]);
});

test('a long watch takes up a changed list, and keeps the old one while the file cannot be used', async () => {
  const { web, home } = await weir({ '/second': xml(rss({ title: 'Second', link: '/news/second' })) });
  home.write('sources.txt', web.url('weir.test', '/feed'));
  const { child, done } = home.start('watch', 'sources.txt');
  let said = '';
  child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  await vi.waitFor(() => expect(web.paths('weir.test')).toContain('/feed'), 60_000);
  home.write('sources.txt', '');
  await vi.waitFor(() => expect(said).toContain('The list stays as it was'), 60_000);
  home.write('sources.txt', web.url('weir.test', '/second'));
  await vi.waitFor(async () => expect(jsonLines((await home.cli('export')).stdout)).toHaveLength(2), 60_000);
  child.kill('SIGTERM');
  expect((await done).code).toBe(0);
});

test('the library watches, reads items, and refuses a row that it cannot use', async () => {
  const { web, home } = await weir();
  const watcher = await openWatcher(home.folder);
  await expect(watcher.watch([{ url: web.url('weir.test', '/feed'), class: 'blog' }])).rejects.toThrow(
    'source 1: class is "blog"',
  );
  await watcher.watch([web.url('weir.test', '/feed')], { once: true });
  const items = [];
  for await (const item of watcher.items()) items.push(item);
  await watcher.close();
  expect(headlines({ items })).toEqual([STORY.title]);
});

test.each([
  ['dates', { pubDate: DAYS[2] }, { pubDate: DAYS[1] }],
  ['GUIDs', { guid: 'a', pubDate: DAYS[1] }, { guid: 'b', pubDate: DAYS[1] }],
])('entries with one link and one headline stay apart by their texts and %s', async (_, first, second) => {
  const warning = (description, more) => ({ title: 'Flood warning', link: '/notices/', description, ...more });
  const { web, poll } = await weir({ '/feed': xml(rss(warning('North bank', first))) });
  await poll();
  web.hosts['weir.test']['/feed'] = xml(rss(warning('South bank', second), warning('North bank', first)));
  expect((await poll(CYCLE)).items.map(({ snippet }) => snippet).sort()).toEqual(['North bank', 'South bank']);
});

describe('an RSL ban in a feed binds', () => {
  const NAMESPACE = '"https://rslstandard.org/rsl"';
  const ban = (prefix, attribute = '', use = 'all') =>
    `<${prefix}content ${attribute} url="/news/otters"><${prefix}license><${prefix}prohibits type="usage">${use}</${prefix}prohibits></${prefix}license></${prefix}content>`;

  test.each([
    ['in the default namespace', '', ban('', `xmlns=${NAMESPACE}`)],
    ['inside its own root', '', `<rsl xmlns=${NAMESPACE}>${ban('')}</rsl>`],
    ['under any prefix', '', ban('r-l:', `xmlns:r-l=${NAMESPACE}`)],
    ['after a comment that names an entry', '<!-- each <item> is a story -->', ban('rsl:')],
    ['after an empty entry', '<item></item>', ban('rsl:')],
    ['in CDATA', '', ban('rsl:', '', '<![CDATA[all]]>')],
    ['behind a link', '<atom:link rel="license" type="application/rsl+xml" href="/licence.xml"/>', ''],
  ])('%s', async (_, before, inside) => {
    const feed = rss(STORY, { title: 'Free', link: '/news/free' })
      .replace('</item>', `${inside}</item>`)
      .replace('<item>', `${before}<item>`);
    const routes = { '/feed': xml(feed), '/licence.xml': xml(`<rsl>${ban('')}</rsl>`), '/news/free': article() };
    const polled = await (await weir(routes, PRIMARY)).poll();
    expect([headlines(polled), polled.paths.includes('/news/otters')]).toEqual([['Free'], false]);
  });
});
