import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, page, sentence, termsSaying, weir } from '../support/watch.js';

const RULES = Array.from({ length: 6 }, (_, n) => `<p>${sentence(n)}</p>`).join('');
const guidance = ({
  more = '',
  price = '£4',
  menu = 'Moorings',
  dated = '3 March 2026',
  views = '1,204',
  head = '',
} = {}) =>
  page(
    `<div class="menu"><span>${menu}</span></div><h1>Rules of the river</h1><p>Last updated: ${dated}</p>${RULES}${more}
    <table><tr><td>Day licence</td><td>${price}</td></tr></table><p>${views} views</p><footer>Open since ${views}</footer>`,
    head,
    'Rules of the river',
  );

async function following(routes, { row, ...options } = {}) {
  const setUp = await weir(
    { '/rules': guidance(), ...routes },
    { profile: 'research', rows: [{ path: '/rules', ...row }], ...options },
  );
  const first = await setUp.poll();
  const after = (changed) => {
    setUp.web.hosts['weir.test']['/rules'] = changed;
    return setUp.poll(DAY);
  };
  return { ...setUp, first, after };
}

test('new or changed paragraphs make one item, and menus, dates and counters none', async () => {
  const { first, after, home } = await following();
  expect([first.results[0].status, first.items]).toEqual(['ok', []]);
  expect((await after(guidance({ menu: 'Berths', dated: '9 April 2026', views: '1,377' }))).items).toEqual([]);
  const { items } = await after(guidance({ price: '£5', more: '<p>Applications close on 1 June 2027.</p>' }));
  expect(items).toMatchObject([
    {
      sourceHeadline: 'Rules of the river',
      quotes: ['Applications close on 1 June 2027.', 'Day licence | £5'],
      snippet: null,
    },
  ]);
  expect(home.stores(sentence(2))).toBe(false);
  expect((await after(guidance({ price: '£4' }))).items.map(({ quotes }) => quotes[0])).toEqual([
    'Day licence | £4',
    items[0].quotes[0],
  ]);
});

test('a page that was half empty for a while is no news when it is whole again', async () => {
  const { after } = await following();
  await after(guidance().replace(RULES, ''));
  expect((await after(guidance())).items).toEqual([]);
});

test('a page that stays half empty has lost those paragraphs', async () => {
  const { after } = await following();
  const short = { body: guidance().replace(RULES, ''), headers: { etag: '"short"' } };
  expect((await after(short)).items).toEqual([]);
  const [{ change, seenAt }] = (await after(short)).items;
  expect([change.removed, Math.round((Date.parse(seenAt) - Date.parse(change.since)) / DAY)]).toEqual([6, 2]);
});

test('a paragraph that was taken away is a dated change, which the digest puts in words', async () => {
  const { after, home } = await following();
  const [item] = (await after(guidance().replace(`<p>${sentence(3)}</p>`, ''))).items;
  expect(item).toMatchObject({ change: { added: 0, changed: 0, removed: 1 }, quotes: [], publishedAt: item.seenAt });
  await home.cli('report', '--out', 'digest.html');
  expect(home.read('digest.html')).toMatch(/Page changed between [\d-]+ and [\d-]+: 1 paragraph removed/);
});

test.each(['news', 'research'])('in %s each of four changes late in long paragraphs is quoted', async (profile) => {
  const places = ['lock', 'slipway', 'boathouse', 'pontoon'];
  const long = (place, days) =>
    `<p>Whoever uses the ${place}, ${`whether the ${place} is busy or quiet and whatever the season, `.repeat(7)}must give ${days} days of notice.</p>`;
  const showing = (from) => guidance({ more: places.map((place, at) => long(place, from + at)).join('') });
  const { after, home } = await following({ '/rules': showing(30) }, { profile });
  const [{ change, snippet, quotes }] = (await after(showing(3))).items;
  const excerpts = snippet ? [snippet] : quotes;
  expect(change).toMatchObject({ added: 0, changed: 4, removed: 0 });
  expect(excerpts.join().match(/give \d+ days/g)).toEqual([3, 4, 5, 6].map((days) => `give ${days} days`));
  expect([excerpts.length <= 3, excerpts.every(({ length }) => length <= 300)]).toEqual([true, true]);
  expect(home.stores('Whoever uses')).toBe(false);
});

test('a maintenance page is no change, and nor is its end, but a notice of maintenance is', async () => {
  const { after } = await following();
  const notice = '<p>Our website will be down for maintenance on Sunday.</p>';
  const down = await after(page(`<h1>Back soon</h1>${notice}`, '', 'Maintenance'));
  expect([down.results[0].reason, down.items, (await after(guidance())).items]).toEqual(['unavailable', [], []]);
  expect((await after(guidance().replace('</h1>', `</h1>${notice}`))).items).toHaveLength(1);
});

test('a licence allows a copy, and nosnippet takes the quotes away', async () => {
  const { after, home } = await following({}, { row: { licence: 'open' } });
  const { items } = await after(guidance({ price: '£5', head: '<meta name="robots" content="nosnippet">' }));
  expect([items[0].quotes, home.stores(sentence(2))]).toEqual([[], true]);
});

test('in news a change gives a snippet', async () => {
  const { after } = await following({}, { profile: 'news' });
  expect((await after(guidance({ price: '£5' }))).items).toMatchObject([{ snippet: 'Day licence | £5', quotes: [] }]);
});

test('a ban in the terms stops it, and the page is not asked for again', async () => {
  const { first, after } = await following({ '/terms': termsSaying(BAN) });
  const later = await after(guidance({ price: '£5' }));
  expect([first.results[0].reason, later.results[0].reason, later.items]).toEqual(['terms', 'terms', []]);
  expect(later.paths).not.toContain('/rules');
});

test('the column asks for it on a page that links to articles, and then the terms come first', async () => {
  const more = '<p><a href="/news/otters">Otters return to the lower weir</a></p>';
  const { first, after } = await following({ '/rules': guidance({ more }) }, { row: { follow: 'text' } });
  expect([first.paths.slice(-2), first.items]).toEqual([['/terms', '/rules'], []]);
  expect((await after(guidance({ more, price: '£5' }))).items).toMatchObject([{ quotes: ['Day licence | £5'] }]);
});

test.each([
  ['<dl><dt>Rods</dt><dd>#</dd></dl>', ['Rods | 2027']],
  ['<table><tr><td><p>Rods</p></td><td><p>#</p></td></tr></table>', ['Rods | 2027']],
  ['<h2>Berth</h2><p>£2027</p><h2>Mooring</h2><p>£#</p>', ['Mooring | £2027']],
  ['<div class="price-menu"><p>Mooring £#</p></div>', ['Mooring £2027']],
  ['<p>Copyright # Weir Trust. All rights reserved.</p>', []],
])('a changed number in %s gives %j', async (markup, snippets) => {
  const showing = (number) => guidance({ more: markup.replace('#', number) });
  const { after } = await following({ '/rules': showing('2026') }, { profile: 'news' });
  expect((await after(showing('2027'))).items.map(({ snippet }) => snippet)).toEqual(snippets);
});
