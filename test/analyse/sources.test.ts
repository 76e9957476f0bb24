import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { articleOf } from '../../src/analyse/sources/article.js';
import { publishedOf } from '../../src/analyse/sources/dates.js';
import { itemIdOf } from '../../src/analyse/sources/item-id.js';
import { feedsNamed, linksOf } from '../../src/analyse/sources/link-page.js';
import { analyseSource } from '../../src/analyse/sources/source-document.js';
import { clipped } from '../../src/analyse/sources/text.js';
import { Subjects } from '../../src/language/subjects.js';
import { parsePage } from '../../src/page/parse.js';
import { copiedPart } from '../../src/watch/own-words.js';
import { quotesOf } from '../../src/watch/quotes.js';
import { article, HEADLINE, PARAGRAPHS, page, rss, sentence, urlset } from '../support/watch.js';

const NOW = Date.UTC(2027, 0, 1);
const SITE = 'https://weir.example';
const OPTIONS = { agent: 'TestBot', now: NOW, maxPageBytes: 5 * 2 ** 20, knownMarks: [] };
const read = (body, headers = {}) =>
  analyseSource({ url: `${SITE}/news/feed`, headers, body: Buffer.from(body) }, OPTIONS);
const entries = (body, headers = {}) => read(body, headers).entries;
const urls = (body) => entries(body).map(({ url }) => url.replace(SITE, ''));
const atom = (inner, attributes = '') =>
  `<feed xmlns="http://www.w3.org/2005/Atom" ${attributes}><title>W</title>${inner}</feed>`;
const one = (fields) => entries(rss({ link: '/a', ...fields }))[0];

describe('feeds', () => {
  test.each([
    ['relative links', rss({ link: 'a' }, { link: '/b' }, { link: '//weir.example/c' }), ['/news/a', '/b', '/c']],
    ['a link wrapped in white space and CDATA', rss({ link: '\n <![CDATA[ /a ]]>\n' }), ['/a']],
    ['a bare ampersand in a link', rss({ link: '/a?x=1&copy=2&amp;y=3' }), ['/a?x=1&copy=2&y=3']],
    ['tracking parameters', rss({ link: '/a?utm_source=x&amp;id=4&amp;at_medium=RSS&amp;ref=rss' }), ['/a?id=4']],
    ['one article listed twice', rss({ link: '/a' }, { link: 'http://www.weir.example/a/?fbclid=1' }), ['/a']],
    [
      'one GUID on every entry',
      rss({ guid: 'x', title: 'A', link: '/a' }, { guid: 'x', title: 'B', link: '/b' }),
      ['/a', '/b'],
    ],
    ['one GUID on untitled entries', rss({ guid: 'x', link: '/a' }, { guid: 'x', link: '/b' }), ['/a', '/b']],
    [
      'one entry under two links',
      rss({ guid: 'x', title: 'A', link: '/a' }, { guid: 'x', title: 'A', link: '/b' }),
      ['/a'],
    ],
    ['a permalink GUID and no link', rss({ guid: `${SITE}/a` }), ['/a']],
    ['an opaque GUID and no link', rss({ guid: '81723', title: 'A' }, { link: '/b' }), ['/b']],
    ['a link that is a script', rss({ link: 'javascript:alert(1)' }, { link: '/b' }), ['/b']],
    ['a tracking fragment', rss({ link: '/a#xtor=RSS-1', title: 'A' }), ['/a']],
    [
      'a changelog whose entries differ by fragment',
      rss({ link: '/log#2', title: 'Two' }, { link: '/log#1', title: 'One' }),
      ['/log#2', '/log#1'],
    ],
    ['a bare less-than sign', rss({ title: 'p < 0.05', link: '/a' }, { link: '/b' }), ['/a', '/b']],
    ['a comment that names html', rss({ link: '/a' }).replace('<rss', '<!-- Not an <html> page --><rss'), ['/a']],
    ["a cache's script after the feed", `${rss({ link: '/a' })}<script>if(a<b){}</script><!-- cached`, ['/a']],
    ['no entries', rss(), []],
    ['a byte-order mark and blank lines', `\ufeff\n\n${rss({ link: '/a' })}`, ['/a']],
    ["a server's warning before the feed", `<br /><b>Warning</b>: oops\n${rss({ link: '/a' })}`, ['/a']],
    ['xml:base', atom('<entry xml:base="2026/"><link href="a"/></entry>', 'xml:base="/blog/"'), ['/blog/2026/a']],
    [
      'Atom links of other kinds',
      atom(
        '<entry><link rel="replies" href="/c"/><link rel="alternate" type="application/pdf" href="/p"/><link href="/a"/></entry>',
      ),
      ['/a'],
    ],
    [
      'RSS 1.0',
      `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel><title>W</title></channel><item rdf:about="${SITE}/a"><title>A</title></item></rdf:RDF>`,
      ['/a'],
    ],
    [
      'JSON Feed with a numeric id',
      JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', title: 'W', items: [{ id: 1, url: '/a' }] }),
      ['/a'],
    ],
  ])('%s', (_, body, expected) => expect(urls(body)).toEqual(expected));

  test.each([
    ['escaped twice', 'Locks &amp;amp; weirs &amp;#8217;26', 'Locks & weirs ’26'],
    ['with markup', '<![CDATA[<i>Lutra</i> returns]]>', 'Lutra returns'],
    ['with a less-than sign in CDATA', '<![CDATA[p < 0.05]]>', 'p < 0.05'],
    ['that names a tag', 'The &lt;dialog&gt; element', 'The <dialog> element'],
    ['with an HTML entity that XML lacks', 'Caf&eacute;&nbsp;news', 'Café news'],
    ['with control characters', 'Red\u001b[31m\n alert\u202e', 'Red [31m alert'],
  ])('a title %s', (_, title, expected) => expect(one({ title }).title).toBe(expected));

  test('a description loses its markup and scripts', () =>
    expect(one({ description: '<![CDATA[<p>One</p><script>x()</script><p>two &lt; three</p>]]>' }).text).toBe(
      'One two < three',
    ));

  test("an author's e-mail address is dropped", () => {
    expect(one({ author: 'ida@weir.example (Ida Marsh)' }).author).toBe('Ida Marsh');
    expect(one({ author: 'ida@weir.example' }).author).toBeNull();
  });

  test('an encoding named only in the XML declaration', () => {
    const latin = rss({ link: '/a', title: 'Écluse' }).replace('?>', ' encoding="ISO-8859-1"?>');
    expect(entries(Buffer.from(latin, 'latin1'))[0].title).toBe('Écluse');
  });

  test('entities of a DOCTYPE are not expanded', () => {
    const entities = Array.from({ length: 9 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('');
    const feed = rss({ link: '/a', title: '&e9;' }).replace('<rss', `<!DOCTYPE rss [<!ENTITY e0 "x">${entities}]><rss`);
    expect(entries(feed)[0].title).toBe('&e9;');
  });

  test('an unreadable date gives way to the next', () =>
    expect(
      entries(
        atom('<entry><link href="/a"/><published>soon</published><updated>2026-03-01T00:00:00Z</updated></entry>'),
      )[0].publishedAt,
    ).toBe(Date.UTC(2026, 2)));

  test.each([
    [
      'a feed cut off in a link',
      rss({ link: '/a' }, { link: '/long-name' }).slice(0, -35),
      'the feed is cut off or malformed',
    ],
    ['a sitemap cut off', urlset([{ loc: '/a' }]).slice(0, -9), 'the sitemap is cut off or malformed'],
    ['JSON that is no feed', '{"error":true}', 'the feed is cut off or malformed'],
    ['an empty reply', '', 'the reply is empty'],
  ])('%s is named as such', (_, body, cause) => expect(read(body).evidence.quote).toBe(cause));

  test('any damage to a feed gives entries or a cause, never an error', () => {
    const whole = [
      rss({ link: '/a', title: 'A', guid: 'g' }),
      atom('<entry><link href="/a"/></entry>'),
      urlset([{ loc: '/a' }]),
    ];
    const damaged = fc.tuple(
      fc.constantFrom(...whole),
      fc.nat(200),
      fc.nat(20),
      fc.string({ unit: 'binary', maxLength: 8 }),
    );
    fc.assert(
      fc.property(damaged, ([text, at, cut, noise]) => {
        const result = read(text.slice(0, at) + noise + text.slice(at + cut));
        expect(result.kind ?? result.evidence.quote).toBeTruthy();
      }),
      { seed: 8, numRuns: 300 },
    );
  });
});

describe('sitemaps', () => {
  test("a news sitemap gives its title and date, not an image's", () => {
    const news =
      '<n:publication><n:name>Weir Notes</n:name></n:publication><n:publication_date>2026-12-30</n:publication_date><n:title>Otters &amp; eels</n:title>';
    const body = urlset([
      { loc: '/a', lastmod: '2026-12-31', 'n:news': news, 'i:image': '<i:loc>/p.jpg</i:loc><i:title>Photo</i:title>' },
    ]);
    expect(read(body).title).toBe('Weir Notes');
    expect(entries(body)).toMatchObject([
      { url: `${SITE}/a`, title: 'Otters & eels', publishedAt: Date.UTC(2026, 11, 30) },
    ]);
  });
  test('a plain list of URLs', () => expect(urls(`${SITE}/a\r\n${SITE}/b\r\n`)).toEqual(['/a', '/b']));
});

describe('dates', () => {
  const dateOf = (written, now) => publishedOf(written, now).publishedAt;

  test.each([
    ['Tue, 03 Mar 2026 09:30:00 GMT', '2026-03-03T09:30'],
    ['Tue, 3 Mar 26 09:30 EST', '2026-03-03T14:30'],
    ['Tuesday, 03-Mar-2026 09:30:00 +0530', '2026-03-03T04:00'],
    ['03 Mar 2026 09:30:00 GMT+1 (CET)', '2026-03-03T08:30'],
    ['Di, 03 Mär 2026 09:30:00 MEZ', '2026-03-03T08:30'],
    ['mar, 03 dic 2024 09:30:00 -0000', '2024-12-03T09:30'],
    ['March 3rd, 2026 at 12:05 am', '2026-03-03T00:05'],
    ['Tue Mar 03 2026 09:30:00 GMT-0100', '2026-03-03T10:30'],
    ['2026-03-03T09:30:00.123+01:00', '2026-03-03T08:30'],
    ['2026-03-03 09:30:00', '2026-03-03T09:30'],
    ['3.3.2026', '2026-03-03T00:00'],
  ])('%s', (written, time) => expect(dateOf(written, NOW)).toBe(Date.parse(`${time}Z`)));

  test.each([
    'yesterday',
    'Issue 12',
    '03/04/2026',
    '2026-02-30',
    '2026-03-03T25:00Z',
    '1970-01-01T00:00:00Z',
    '0001-01-01',
    '2099-01-01',
    '3 Mar 2026 09:30 IST',
  ])('%s is no date', (written) => expect(dateOf(written, NOW)).toBeNull());

  test('every second reads back from both standard forms', () =>
    fc.assert(
      fc.property(fc.integer({ min: 1e6, max: NOW / 1000 }), (seconds) => {
        const date = new Date(seconds * 1000);
        expect([dateOf(date.toUTCString(), NOW), dateOf(date.toISOString(), NOW)]).toEqual([+date, +date]);
      }),
      { seed: 8 },
    ));
});

describe('pages', () => {
  const parsed = (body, head = '') => parsePage(page(body, head), `${SITE}/news/`);

  test('a list gives its articles with their headlines and dates, and no housekeeping', () => {
    const list = parsed(`<nav><a href="/news/archive">All our older news stories</a></nav><main>
<li><a href="otters"><h2>Otters are back</h2><p>A teaser.</p></a><time datetime="2026-12-01">1 Dec</time></li>
<li><a href="/news/eels"><img alt=""></a><a href="/news/eels">Eels counted at the lock</a> <a href="/news/eels">Read more</a></li>
<a href="/news/tag/fish">fish</a> <a href="?page=2">Next</a> <a href="/news/page/2">2</a> <a href="/">Back to the home page</a>
<a href="/subscribe">Get our news by e-mail</a> <a href="https://other.example/a">A story on another site</a></main>`);
    expect(
      linksOf(list, false, NOW).map(({ url, title, publishedAt }) => [new URL(url).pathname, title, publishedAt]),
    ).toEqual([
      ['/news/otters', 'Otters are back', Date.UTC(2026, 11)],
      ['/news/eels', 'Eels counted at the lock', null],
    ]);
  });

  test("a section's feed comes before the site's, and the comments' and the API are no feeds", () => {
    const links = [
      ['rss+xml', '/comments/feed'],
      ['json', '/wp-json/pages/2'],
      ['rss+xml', '/feed'],
      ['atom+xml', '/news/atom'],
    ];
    const head = links
      .map(([type, href]) => `<link rel="alternate" type="application/${type}" href="${href}">`)
      .join('');
    expect(feedsNamed(parsed('', head)).map((url) => new URL(url).pathname)).toEqual(['/news/atom', '/feed']);
  });

  const articleIn = (html) => articleOf(html, parsePage(html, `${SITE}/a`), NOW);

  test("an article's text is without the menu, and its title without the site's name", async () => {
    const { title, paragraphs } = await articleIn(article());
    expect(title).toBe(HEADLINE);
    expect(paragraphs).toContain(sentence(11));
    expect(paragraphs.join()).not.toContain('Front desk');
  });
  test('scripts and styles are left out, and a tag in a comment costs no text', async () =>
    expect(
      (await articleIn(article('', `<!-- <script> -->${PARAGRAPHS}<script>'<p>Code.</p>'</script><style>p{}</style>`)))
        .paragraphs,
    ).toEqual((await articleIn(article('', PARAGRAPHS))).paragraphs));
  test('an article with no html or body tag', async () =>
    expect((await articleIn(`<!doctype html><title>A</title>${PARAGRAPHS}`)).paragraphs).toHaveLength(12));
  test('a page marked as paid gives no text, though all of it was sent', async () =>
    expect(
      await articleIn(article('<script type="application/ld+json">{"isAccessibleForFree": "False"}</script>')),
    ).toMatchObject({ title: HEADLINE, paragraphs: [] }));
  test('data-nosnippet keeps a passage out of quotes', async () => {
    const { quotable } = await articleIn(
      article(
        '',
        `<div data-nosnippet>${PARAGRAPHS}</div><p>Free words.</p><p>Half <span data-nosnippet>secret</span>.</p>`,
      ),
    );
    expect(quotable).toEqual(['Free words.']);
  });
});

describe('words', () => {
  const subjects = new Subjects({
    Rivers: ['weir', 'fish pass', 'flood*', 'fishery'],
    Health: ['WHO', 'café'],
    Code: ['C++', '河川'],
  });
  test.each([
    ['Weirs and FISH-PASSES', ['Rivers']],
    ['Two fisheries', ['Rivers']],
    ['Flooding at the CAFE', ['Rivers', 'Health']],
    ['Who is weird? Plan C', []],
    ['The WHO’s view of C++', ['Health', 'Code']],
    ['日本の河川は短い', ['Code']],
  ])('subjects of "%s"', (text, names) => expect(subjects.namesOf(subjects.termsIn(text))).toEqual(names));

  test('quotes are whole sentences, those on the subjects first', () => {
    const onSubject = 'Dr. Marsh says that the weir has never been so busy.';
    expect(
      quotesOf([...Array.from({ length: 9 }, (_, n) => sentence(n)), `${sentence(9)} ${onSubject}`], subjects),
    ).toEqual([sentence(0), sentence(1), onSubject]);
  });
  test('the quotes of a short piece are not the whole of it', () =>
    expect(quotesOf([0, 1, 2].map(sentence), subjects)).toHaveLength(1));

  test.each([
    [{ headline: 'OTTERS return to the lower weir!', summary: null }, 'headline'],
    [{ headline: 'News: otters return to the lower weir', summary: null }, 'headline'],
    [
      {
        headline: null,
        summary: `Volunteers have been busy all year, and we hear that count number 3 along the river found fresh prints, which pleased everybody who took part in it.`,
      },
      'summary',
    ],
    [
      {
        headline: 'Weir has otters again',
        summary: 'Tracks near the lock gates suggest that the animals have settled.',
      },
      null,
    ],
  ])('copying in %j', (ours, part) => expect(copiedPart(ours, HEADLINE, [sentence(3)])).toBe(part));

  test('a clipped text never passes its limit or splits a character', () =>
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.nat(12), (text, most) => {
        const short = clipped(text, most) ?? '';
        expect(short.length <= most && short.isWellFormed()).toBe(true);
      }),
      { seed: 8 },
    ));

  test("an id ignores a link's spelling, but not its meaning", () => {
    const id = (href) => itemIdOf(new URL(href));
    expect(id('http://www.weir.example/%7Ea/?y=2&x=1&utm_id=3')).toBe(id(`${SITE}/~a?x=1&y=2`));
    expect(id(`${SITE}/?p=1`)).not.toBe(id(`${SITE}/?p=2`));
    expect(id(`${SITE}/a?ref=1024`)).not.toBe(id(`${SITE}/a`));
  });
});
