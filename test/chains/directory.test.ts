// A chain's branches through a crawl and the months after, on real sites and both databases.
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { chainSection } from '../../src/web/console/screens/chain.js';
import { shop } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { comparable, Follower } from '../support/follower.js';
import { breachesIn, jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { each, framed, jsonScript, SHOPS } from '../support/locators.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { collect } from '../support/records.js';
import { startWeb, status, text } from '../support/web.js';

const HOST = 'quince.example';
const BY = { who: 'Sam', why: 'they asked' };
const STORY =
  '<p>We have sold preserves, cheese and good bread since 1998, and we still taste everything before it goes on the shelf.</p>';
const pathOf = ({ slug }) => `/shops/${slug}`;
const entryOf = (s) => ({
  id: s.id,
  name: s.name ?? s.town,
  address: s.street,
  city: s.town,
  zip: s.code,
  phone: s.tel,
  lat: s.lat,
  lng: s.lng,
  hours: 'Mon-Sat 9:00-17:30',
});
const pageOf = (s) =>
  framed(
    `<p>${s.street}<br>${s.town} ${s.code}</p><p>Tel ${s.tel}</p><h2>Opening hours</h2><p>Mon-Sat 9am-5.30pm</p>`,
    { title: s.town },
  );
const pagesOf = (shops) =>
  Object.fromEntries(shops.map((s) => [pathOf(s), { body: pageOf(s), headers: { etag: `"${s.id}"` } }]));
const chain = (routes) => ({
  '/': framed(STORY, { title: 'Quince Pantry' }),
  '/about': framed(STORY, { title: 'About us' }),
  ...routes,
});
const listed = (shops) => chain({ '/shops': framed(jsonScript(shops.map(entryOf))) });
const linked = (shops) =>
  chain({ '/shops': framed(each(shops, (s) => `<p><a href="${pathOf(s)}">${s.town}</a></p>`)), ...pagesOf(shops) });
const townsOf = (records) =>
  records
    .filter(({ parent }) => parent)
    .map(({ listing }) => listing?.address.locality)
    .sort();
const keysOf = (records) =>
  Object.fromEntries(records.filter(({ parent }) => parent).map(({ listing, key }) => [listing.phones[0], key]));
const TOWNS = ['Bristol', 'Leeds', 'Manchester', 'Sheffield'];

async function setUp(routes, { others = {}, settings = {} } = {}) {
  const web = await startWeb({ [HOST]: routes, ...others });
  const home = await makeHome(web, settings);
  const row = (id = 'quince', columns = {}) => ({ id, url: web.url(HOST), country: 'GB', columns });
  const crawlAll = (rows = [row()], options = {}) => home.crawl(rows, { list: 'shops', branches: true, ...options });
  const follower = new Follower();
  /** The kinds of news since the last call. The feed must also add up to the records. */
  const news = () =>
    home.withCrawler(async (crawler) => {
      const lines = await collect(crawler.changes({ after: follower.cursor }));
      await follower.follow(crawler.changes);
      expect(comparable(follower.records.values())).toEqual(comparable(await collect(crawler.records())));
      return [...new Set(lines.flatMap(({ kind }) => kind ?? []))].sort();
    });
  async function become(next, days = 31) {
    web.hosts[HOST] = next;
    home.wait(days * DAY);
    await home.refresh();
    return home.records();
  }
  return {
    web,
    home,
    row,
    crawlAll,
    news,
    become,
    asked: (since) => web.paths(HOST, since).filter((path) => path.startsWith('/shops/')),
  };
}

test('each branch gets a record after its chain’s, with its own page and facts', async () => {
  const { web, crawlAll, home } = await setUp(linked(SHOPS));
  const [parent, ...branches] = await crawlAll();
  expect(townsOf(branches)).toEqual(TOWNS);
  expect(branches.find(({ url }) => url === web.url(HOST, '/shops/leeds'))).toMatchObject({
    parent: parent.key,
    list: 'shops',
    status: 'listed',
    duplicateOf: null,
    listing: { name: 'Quince Pantry Leeds', phones: [SHOPS[0].phone], hours: { sa: ['09:00-17:30'] } },
  });
  expect(await home.withCrawler((crawler) => crawler.branches(web.url(HOST)))).toEqual(branches);
  expect(await breachesIn(home)).toEqual([]);
});

test('the console lists a chain’s branches, with their names as text', async () => {
  const { crawlAll, home } = await setUp(listed(SHOPS.map((s) => ({ ...s, name: `${s.town} & "Co"` }))));
  const [parent, branch] = await crawlAll();
  const shown = (record) => home.withStore(async (_, open) => String(await chainSection(open, record)));
  const screen = await shown(parent);
  expect(screen).toContain('Branches (4)');
  expect(screen).toContain(`href="/sites/${branch.key}"`);
  expect(screen).toContain('Leeds &amp; &quot;Co&quot;');
  expect(await shown(branch)).toContain(`href="/sites/${parent.key}"`);
});

test('a branch keeps its key and its correction when its page and the list’s order change', async () => {
  const { crawlAll, become, home, news } = await setUp(linked(SHOPS));
  const first = await crawlAll();
  await home.withCrawler((crawler) => crawler.correct(first[1].key, 'name', 'Quince by the Park', BY));
  await news();
  const later = await become(linked(SHOPS.map((s) => ({ ...s, slug: `${s.slug}-shop` })).reverse()));
  expect(keysOf(later)).toEqual(keysOf(first));
  expect(later.find(({ key }) => key === first[1].key)).toMatchObject({
    url: `${first[1].url}-shop`,
    listing: { name: 'Quince by the Park' },
  });
  expect(await news()).toEqual(['row']);
});

test('a 503 at the locator defers the chain, and leaves its branches as they were', async () => {
  const { crawlAll, become, news } = await setUp(listed(SHOPS));
  await crawlAll();
  await news();
  const later = await become(chain({ '/shops': { status: 503, headers: { 'retry-after': '3600' }, body: '' } }));
  expect(later.map(outcomeOf)).toEqual(['deferred/paused', ...SHOPS.map(() => 'listed')]);
  expect(await news()).toEqual([]);
});

test('a name that has the short form of the chain’s is not given it again', async () => {
  const { crawlAll } = await setUp(listed(SHOPS.map((s) => ({ ...s, name: `Quince ${s.town}` }))));
  const [, ...branches] = await crawlAll();
  expect(branches.map(({ listing }) => listing.name).sort()).toEqual(TOWNS.map((town) => `Quince ${town}`));
});

test('an unchanged branch page is asked for conditionally, and loses nothing', async () => {
  const { web, crawlAll, become, news } = await setUp(linked(SHOPS));
  await crawlAll();
  await news();
  const since = web.seen.length;
  expect(townsOf(await become(linked(SHOPS)))).toEqual(TOWNS);
  expect(
    web.seen
      .slice(since)
      .filter(({ path }) => path.startsWith('/shops/'))
      .map(({ status: code }) => code),
  ).toEqual([304, 304, 304, 304]);
  expect(await news()).toEqual([]);
});

describe.each([['SQLite'], ['PostgreSQL']])('on %s', (name) => {
  const server = name === 'PostgreSQL' ? usePostgresql() : null;

  test.skipIf(server && lacksPostgresql)('branches open, close and go, and an outage removes none', async () => {
    const settings = server ? { database: await server.createDatabase() } : {};
    const { crawlAll, become, news, home } = await setUp(listed(SHOPS.slice(0, 3)), { settings });
    if (server) home.start('worker', '--port', '0');
    await crawlAll();
    expect(await news()).toEqual(['added']);
    if (server) return void (await erases(home, news));

    expect(townsOf(await become(chain({ '/shops': status(500) })))).toHaveLength(3);
    expect(townsOf(await become(chain({ '/shops': framed('<p>Loading our shops</p>') })))).toHaveLength(3);
    expect(await news()).toEqual([]);

    const next = listed([{ ...SHOPS[0], name: 'Leeds (permanently closed)' }, SHOPS[2], SHOPS[3]]);
    expect(townsOf(await become(next))).toEqual(TOWNS);
    expect(await news()).toEqual(['added', 'closed']);
    expect(townsOf(await become(next, 3))).toEqual(['Leeds', 'Manchester', 'Sheffield']);
    expect(await news()).toEqual(['removed']);
    await erases(home, news);
  });

  async function erases(home, news) {
    expect((await home.cli('stop', HOST, '--erase')).code).toBe(0);
    expect((await home.records()).map((record) => [outcomeOf(record), record.listing])).toEqual(
      Array(4).fill(['stopped/opt-out', null]),
    );
    expect(await news()).toContain('taken-down');
    if (!server) expect(home.stores('Cutler Lane')).toBe(false);
  }
});

test('a takedown of one branch’s page holds against the chain’s list', async () => {
  const routes = chain({
    '/shops': framed(jsonScript(SHOPS.map((s) => ({ ...entryOf(s), url: pathOf(s) })))),
    ...pagesOf(SHOPS),
  });
  const { web, crawlAll, become, home, news } = await setUp(routes);
  await crawlAll();
  await home.cli('stop', web.url(HOST, '/shops/leeds'), '--erase');
  const later = await become(routes);
  expect(later.map(outcomeOf).sort()).toEqual(['listed', 'listed', 'listed', 'listed', 'stopped/opt-out']);
  expect(home.stores('Fennel')).toBe(false);
  await news();
});

test('pruning takes branches only with their chain, and the option is remembered', async () => {
  const { crawlAll, home, row, web } = await setUp(listed(SHOPS), { others: { 'shop.example': shop() } });
  const other = { id: 'other', url: web.url('shop.example') };
  await crawlAll([row(), other]);
  await home.crawl([row(), other], { list: 'shops', prune: true, again: true });
  expect(townsOf(await home.records())).toEqual(TOWNS);
  await home.crawl([other], { list: 'shops', prune: true });
  expect((await home.records()).map(({ id }) => id)).toEqual(['other']);
  expect(home.stores('Cutler Lane')).toBe(false);
});

describe('rows that name a branch', () => {
  test('get it, and only its page is opened', async () => {
    const { home, row, asked } = await setUp(linked(SHOPS));
    const [record] = await home.crawl([row('1', { address: '126 Cutler Ln, Sheffield', phone: SHOPS[2].tel })]);
    expect(record).toMatchObject({
      listing: { phones: [SHOPS[2].phone] },
      match: { address: 'confirmed', phones: 'confirmed' },
    });
    expect(asked()).toEqual(['/shops/sheffield']);
    expect(await home.records()).toHaveLength(1);
  });

  test('say so where it is not there, with nothing of the head office', async () => {
    const { home, row } = await setUp(listed(SHOPS));
    const records = await home.crawl(
      ['1 Nowhere Road, York YO1 7HH', '2 Gone Street, Hull HU1 2AA'].map((address, at) =>
        row(`${at}`, { address, phone: '01904 496000' }),
      ),
    );
    for (const record of records)
      expect(record).toMatchObject({
        listing: { address: null, phones: null },
        match: { address: 'unstated', phones: 'unstated' },
        evidence: { quote: expect.stringContaining('no one branch') },
        duplicateOf: null,
      });
  });

  test('say so too where the branches stand only on the contact page', async () => {
    const cards = each(SHOPS, (s) => `<h2>${s.town}</h2><p>${s.street}, ${s.town} ${s.code}</p><p>T: ${s.tel}</p>`);
    const page = framed(cards, { title: 'Contact' })
      .replace('"/shops">Our shops', '"/contact">Contact')
      .replace(/Head office.*8DN/, '');
    const { home, row } = await setUp({ '/': page.replace(cards, STORY), '/contact': page });
    const [record] = await home.crawl([row('1', { address: '7 Quarry Hill, Leeds LS1 6DN' })]);
    expect(record).toMatchObject({
      listing: { phones: null },
      evidence: { quote: expect.stringContaining('no one branch') },
    });
  });

  test('are sought when they come after the chain’s visit, and take the place of the branch’s own record', async () => {
    const { home, row, crawlAll } = await setUp(linked(SHOPS));
    const leeds = row('leeds', { address: '8 Fennel Street, Leeds' });
    await home.crawl([row()], { list: 'shops' });
    expect((await home.crawl([leeds], { list: 'shops' }))[0].listing.phones).toEqual([SHOPS[0].phone]);
    await crawlAll([row(), leeds]);
    expect(townsOf(await home.records())).toEqual(TOWNS.filter((town) => town !== 'Leeds'));
  });
});

describe('what is asked for', () => {
  test('a site that is no chain costs no further request', async () => {
    const asked = [];
    for (const options of [{}, { branches: true }]) {
      const { web, home, row } = await setUp(shop());
      await home.crawl([row('1', options.branches && { address: '1 Old Road, York YO1 7HH' })], options);
      asked.push(web.paths(HOST));
    }
    expect(asked[1]).toEqual(asked[0]);
  });

  test('a sitemap’s branches are found, its products are not fetched, and an unknown pattern is soon given up', async () => {
    const filler = (section) => Array.from({ length: 30 }, (_, at) => `/${section}/jam-${at}`);
    const paths = [...filler('products'), ...filler('larder'), ...SHOPS.map(({ slug }) => `/visit/${slug}`)];
    const { web, crawlAll } = await setUp(
      chain({
        '/shops': framed('<form method="post"><input name="town"></form>'),
        '/sitemap.xml': text(
          `<urlset>${each(paths, (path) => `<url><loc>http://${HOST}:{port}${path}</loc></url>`)}</urlset>`,
        ),
        ...Object.fromEntries(
          paths.map((path, at) => [path, at < 60 ? framed(STORY, { title: 'Jam' }) : pageOf(SHOPS[at - 60])]),
        ),
      }),
    );
    expect(townsOf(await crawlAll())).toEqual(TOWNS);
    expect(web.paths(HOST).filter((path) => path.includes('jam'))).toEqual(filler('larder').slice(0, 3));
  });

  test('regions and numbered pages are followed, and a pattern that shows nothing is soon given up', async () => {
    const links = (paths) => framed(each(paths, (path) => `<p><a href="${path}">${path.split('/').at(-1)}</a></p>`));
    const jams = Array.from({ length: 20 }, (_, at) => `/larder/jam-${at}`);
    const [first, second, third, fourth] = SHOPS.map(pathOf);
    const { web, crawlAll } = await setUp(
      chain({
        '/shops': links([...jams, '/shops/in/north', '/shops/in/south']),
        '/shops/in/north': ({ url }) =>
          links(url.includes('page=2') ? [fourth] : [first, third, '/shops/in/north?page=2']),
        '/shops/in/south': links([second]),
        ...pagesOf(SHOPS),
        '*': (request) => (jams.includes(request.url) ? framed(STORY, { title: 'Jam' }) : status(404)),
      }),
    );
    expect(townsOf(await crawlAll())).toEqual(TOWNS);
    expect(web.paths(HOST).filter((path) => path.includes('jam'))).toEqual(jams.slice(0, 3));
  });

  test('robots.txt and noindex keep a branch’s page out, and a ban on one stops the site', async () => {
    const routes = { ...linked(SHOPS), '/robots.txt': text('User-agent: *\nDisallow: /shops/leeds') };
    routes['/shops/bristol'].headers['x-robots-tag'] = 'noindex';
    const { crawlAll, asked, become } = await setUp(routes);
    expect(townsOf(await crawlAll())).toEqual(['Manchester', 'Sheffield']);
    expect(asked()).not.toContain('/shops/leeds');
    const ban = pageOf(SHOPS[2]).replace(
      '</footer>',
      '<p>You must not use any robot, crawler or scraper to access this website.</p></footer>',
    );
    expect(new Set((await become({ ...routes, '/shops/sheffield': ban })).map(outcomeOf))).toEqual(
      new Set(['stopped/terms']),
    );
  });

  test('a locator on another host has a first contact of its own', async () => {
    const home = framed(STORY, { title: 'Quince Pantry' }).replace(
      'href="/shops"',
      `href="http://stores.${HOST}:{port}/"`,
    );
    const stores = {
      '/': framed(each(SHOPS, (s) => `<a href="/${s.slug}">${s.town}</a>`)),
      ...Object.fromEntries(SHOPS.map((s) => [`/${s.slug}`, pageOf(s)])),
    };
    const { web, crawlAll } = await setUp(chain({ '/': home }), { others: { [`stores.${HOST}`]: stores } });
    expect(townsOf(await crawlAll())).toEqual(TOWNS);
    expect(web.paths(`stores.${HOST}`)[0]).toBe('/robots.txt');
  });

  test('a search that was killed carries on where it was', async () => {
    const routes = linked(SHOPS);
    const { web, home, asked } = await setUp(routes);
    const run = () => home.start('crawl', web.url(HOST), '--branches');
    const first = run();
    const page = routes['/shops/sheffield'];
    routes['/shops/sheffield'] = (_, response) => {
      first.child.kill('SIGKILL');
      routes['/shops/sheffield'] = page;
      response.destroy();
    };
    await first.done;
    home.wait(DAY / 24);
    const since = web.seen.length;
    expect(townsOf(jsonLines((await run().done).stdout))).toEqual(TOWNS);
    expect(asked(since)).toEqual(['/shops/sheffield', '/shops/manchester']);
  });

  test.skipIf(!hasChromium).each([
    ['', TOWNS],
    ['User-agent: *\nDisallow: /data', []],
  ])('a finder’s script on another host is read under that host’s robots.txt: %j', async (rules, towns) => {
    const finder = {
      '/robots.txt': text(rules),
      '/data.js': text(`var shops = ${JSON.stringify(SHOPS.map(entryOf))};`, { 'content-type': 'text/javascript' }),
    };
    const routes = chain({
      '/shops': framed('<div id="map"></div><script src="http://finder.example:{port}/data.js"></script>'),
    });
    const { crawlAll, web } = await setUp(routes, { others: { 'finder.example': finder } });
    expect(townsOf(await crawlAll())).toEqual(towns);
    expect(web.paths('finder.example')).toEqual(towns.length ? ['/robots.txt', '/data.js'] : ['/robots.txt']);
  });
});
