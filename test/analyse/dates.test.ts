import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { articleOf } from '../../src/analyse/sources/article.js';
import { firstPublished, publishedOf } from '../../src/analyse/sources/dates.js';
import { feedOf } from '../../src/analyse/sources/feed.js';
import { datesIn } from '../../src/analyse/sources/published/written-dates.js';
import { parsePage } from '../../src/page/parse.js';
import { HEADLINE, PARAGRAPHS } from '../support/watch.js';

const NOW = Date.UTC(2027, 0, 20, 12);
const DAY = '2026-03-14';
const MENU = `<ul>${['Start', 'Rivers and their banks', 'Birds of the valley', 'Walks and maps', 'Join the trust', 'About us', 'Contact'].map((name) => `<li><a href="/${name.length}">${name}</a></li>`).join('')}</ul>`;
const data = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const meta = (name, content) => `<meta name="${name}" content="${content}">`;
const COMMENTS = `<div id="comments"><ol>${[15, 16].map((day) => `<li class="comment" itemscope itemtype="https://schema.org/Comment"><time itemprop="datePublished" datetime="2026-04-${day}">${day}. April 2026</time><p>Lovely.</p></li>`).join('')}</ol></div>`;
const TEASERS = [1, 2, 3]
  .map(
    (day) =>
      `<div><h3><a href="/n${day}">Another story, number ${day}</a></h3><span class="date">0${day}.05.2026</span></div>`,
  )
  .join('');

/** A page with `top` before its menu, `above` and `below` round its headline, and `end` and `after` behind its text. */
function read({
  head = '',
  top = '',
  above = '',
  below = '',
  end = '',
  after = '',
  lang = 'de',
  path = '/otters',
  title = `<h1>${HEADLINE}</h1>`,
}) {
  const html = `<html lang="${lang}"><head><title>${HEADLINE} | Weir Trust</title>${head}</head><body>${top}${MENU}
    <div class="page has-sidebar"><div class="post">${above}${title}${below}<div>${PARAGRAPHS}</div>${end}</div>${after}</div></body></html>`;
  return articleOf(html, parsePage(html, `https://weir.example${path}`), NOW);
}
async function dayIn(parts) {
  const { publishedAt, publishedOn } = await read(parts);
  return publishedOn ?? (publishedAt && new Date(publishedAt).toISOString().slice(0, 10));
}

describe("an article's date", () => {
  test.each([
    ['Open Graph', { head: '<meta property="article:published_time" content="2026-03-14T09:00:00+01:00">' }],
    ['Dublin Core', { head: meta('DC.date.issued', DAY) + meta('DC.date.modified', '2026-06-01') }],
    ['a journal', { head: meta('citation_publication_date', '2026/03/14') }],
    ['figures alone', { head: meta('pdate', '20260314') }],
    ['seconds since 1970', { head: meta('publish-time', '1773480000') }],
    ['itemprop in the head', { head: `<meta itemprop="datePublished" content="${DAY}">` }],
    ['itemprop far from the headline', { after: `${TEASERS}<meta itemprop="datePublished" content="${DAY}">` }],
    [
      'a WebPage in a graph',
      {
        head: data({
          '@graph': [
            { '@type': 'WebSite', datePublished: '2011-01-01' },
            { '@type': 'WebPage', datePublished: DAY, dateModified: '2026-08-01' },
          ],
        }),
      },
    ],
    ['a paywalled page', { head: data({ '@type': 'NewsArticle', isAccessibleForFree: false, datePublished: DAY }) }],
    [
      "a paywalled page's byline",
      { head: meta('article:content_tier', 'locked'), below: '<p>14.03.2026, 09:12 Uhr</p>' },
    ],
    [
      'a review of a film',
      {
        head: data({
          '@type': 'Review',
          datePublished: DAY,
          itemReviewed: { '@type': 'Movie', datePublished: '2001-02-03' },
        }),
      },
    ],
    [
      'one of several articles',
      {
        head: data([
          { '@type': 'Article', headline: 'Other', datePublished: '2026-01-01' },
          { '@type': 'Article', headline: HEADLINE, datePublished: DAY },
        ]),
      },
    ],
    [
      'JSON-LD with a stray comma',
      { head: `<script type="application/ld+json">{"@type":"Article","datePublished":"${DAY}",}</script>` },
    ],
    ['an analytics script', { head: '<script>dataLayer.push({"publishDate":"2026-03-14 09:00"})</script>' }],
    ['the path', { path: '/2026/03/14/otters/' }],
    ['a path with a named month', { path: '/nature/2026/mar/14/otters' }],
    ['the canonical path', { head: '<link rel="canonical" href="/posts/2026-03-14-otters">' }],
    [
      'WordPress',
      {
        below: `<span class="posted-on"><a href="/otters"><time class="updated" datetime="2026-09-01">1. September 2026</time><time class="entry-date published" datetime="${DAY}T09:00:00+00:00">14. März 2026</time></a></span>`,
        after: COMMENTS,
      },
    ],
    [
      'an old WordPress theme',
      {
        end: '<p class="postmetadata"><small>Dieser Beitrag wurde am Samstag, den 14. März 2026 um 09:12 Uhr veröffentlicht und unter Natur abgelegt. Du kannst die Kommentare zu diesem Eintrag durch den Feed verfolgen.</small></p>',
        after: COMMENTS,
      },
    ],
    [
      "a theme's only date, named updated",
      { below: '<span class="date updated">März 14th, 2026</span>', after: TEASERS },
    ],
    [
      'Elementor',
      {
        below:
          '<div class="elementor-widget elementor-widget-post-info"><div class="elementor-widget-container"><ul><li itemprop="datePublished"><span>März 14, 2026</span></li></ul></div></div>',
      },
    ],
    [
      'Blogger',
      {
        top: '<h1 class="title">Weir Trust</h1>',
        above: '<h2 class="date-header"><span>Samstag, 14. März 2026</span></h2>',
        title: `<h3 class="post-title">${HEADLINE}</h3>`,
        after: TEASERS,
      },
    ],
    ['hAtom', { end: `<abbr class="published" title="${DAY}T09:12:00+01:00">09:12</abbr>` }],
    [
      'Joomla',
      {
        below:
          '<dl class="article-info"><dd class="modified">Zuletzt aktualisiert: 02. Mai 2026</dd><dd class="create">Erstellt: 14. März 2026</dd></dl>',
      },
    ],
    ['Drupal', { lang: 'en', below: '<div class="submitted">Submitted by ida on Sat, 03/14/2026 - 09:12</div>' }],
    ['RDFa', { end: `<span property="dc:date dc:created" content="${DAY}T09:12:00+01:00">Samstag</span>` }],
    ['TYPO3', { above: '<div class="news-single-timedata">14.03.26 09:12</div>' }],
    ['a calendar leaf', { above: '<div class="post-date"><div>14</div><div>Mrz</div><div>2026</div></div>' }],
    [
      'a leaf with the month first',
      { above: '<div class="date"><span>Mar</span><span>14</span><span>2026</span></div>' },
    ],
    ['a bare line under the headline', { below: '<p>14.3.2026</p>', after: TEASERS }],
    ['a bare line after the text', { end: '<p>Ida Marsh, 14.03.2026</p>' }],
    [
      'a dateline',
      {
        below:
          '<p>Kassel, 14. März 2026 – Die Otter sind zurück am Wehr, wie der Verein nach einem langen Winter mit vielen Zählungen am Ufer mitteilt, und sie bleiben wohl.</p>',
      },
    ],
    [
      'a signature, beside a day in history',
      { below: '<p>Der Verein wurde am 3. März 1921 gegründet.</p>', end: '<p><i>Ida Marsh, 14.3.2026</i></p>' },
    ],
    ['the output of `date`', { end: '<p>Last modified: Sat Mar 14 09:12:40 CET 2026</p>' }],
    [
      'a dateline with a state',
      {
        lang: 'en',
        below:
          '<p>SALEM, Ore., March 14, 2026 /Wire/ -- The trust said that the count which ended Jan. 31, 2026 was its best.</p>',
      },
    ],
    [
      'a day that the text calls today',
      { below: '<p>Fulda (ots) - Am heutigen Samstag, 14.03.2026, hat der Verein die Otter gezählt.</p>' },
    ],
    ['a press release', { above: '<p>Pressemitteilung Nr. 12 vom 14.03.2026</p>' }],
    [
      'a label in its own cell',
      { end: '<dl><dt>Veröffentlicht:</dt><dd>14.03.2026</dd><dt>Geändert:</dt><dd>20.03.2026</dd></dl>' },
    ],
    ['an update on the same line', { below: '<p>Updated May 2, 2026 | Published March 14, 2026</p>' }],
    ['an update after a bare date', { below: '<p>14.03.2026, aktualisiert am 02.05.2026</p>' }],
    ['an update, and no other date', { below: '<p>Stand: 14.03.2026 09:12 Uhr</p>', after: TEASERS }],
    [
      '"days ago" with a title',
      { below: '<span class="timeago date" title="March 14, 2026 at 9:12 am">10 months ago</span>' },
    ],
    [
      'a byline, not the clock',
      {
        top: '<div id="header"><span class="date">Montag, 4. Mai 2026</span></div>',
        below: '<p>von Ida Marsh | 14. Mrz. 2026 | Natur | 2 Antworten</p>',
      },
    ],
    [
      'a byline, not a meta tag with the time of the request',
      { head: meta('date', '2026-11-02T10:00:00'), below: '<p class="byline">By Ida Marsh, 14th March 2026</p>' },
    ],
    ['a byline, not the day of the event', { below: '<p class="meta">14.03.2026</p><p>Termin: 02.05.2026</p>' }],
    [
      'the first of the posts in one template',
      {
        below: '<span class="date">14.03.2026</span>',
        after: '<div class="post"><h2>Herons</h2><span class="date">01.02.2026</span></div>',
      },
    ],
    [
      'a byline, not the marked-up card of the next post',
      {
        below: '<p>14.03.2026</p>',
        after:
          '<div><h3><a href="/next">Herons nest by the lock</a></h3><time itemprop="datePublished" datetime="2026-04-02">2. April</time></div>',
      },
    ],
    [
      'a meta tag, where the byline shows the update unlabelled',
      {
        head: meta('pubdate', DAY),
        below: '<p class="post-meta"><time class="post-date" datetime="2026-05-02">2. Mai 2026</time></p>',
      },
    ],
    [
      'a byline, where the markup has the day of a move to a new system',
      {
        head: meta('pubdate', '2026-09-01') + data({ '@type': 'Article', datePublished: '2026-09-01' }),
        below: '<p class="meta">Veröffentlicht am 14.03.2026</p>',
      },
    ],
    ['French', { lang: 'fr', below: '<p>Publié le 14/03/2026 à 9h12, mis à jour le 1er avril 2026</p>' }],
    ['Spanish', { lang: 'es', below: '<p>14 de marzo de 2026</p>' }],
    ['Polish', { lang: 'pl', below: '<p>Opublikowano: 14 marca 2026</p>' }],
    ['Russian', { lang: 'ru', below: '<p>14 марта 2026, 09:12</p>' }],
    ['Hungarian', { lang: 'hu', below: '<p>2026. március 14. 09:12</p>' }],
    ['Japanese', { lang: 'ja', below: '<p>2026年3月14日</p>' }],
  ])('%s', async (_, parts) => expect(await dayIn(parts)).toBe(DAY));

  test.each([
    ['en-US', '', '2026-03-04'],
    ['en-GB', '', '2026-04-03'],
    ['fr', '', '2026-04-03'],
    ['en', '', null],
    ['en', '<aside>25/12/2025</aside>', '2026-04-03'],
  ])('03/04/2026 in %s %s', async (lang, after, day) =>
    expect(await dayIn({ lang, below: '<p class="date">03/04/2026</p>', after })).toBe(day),
  );

  test.each([
    ['comments', { after: COMMENTS }],
    [
      'comments in JSON-LD',
      { head: data({ '@type': 'Article', comment: { '@type': 'Comment', datePublished: DAY } }) },
    ],
    ['teasers', { after: TEASERS }],
    ['a sidebar', { after: `<aside><time datetime="${DAY}">14.03.2026</time></aside>` }],
    ["the masthead's clock", { top: '<header><span class="date">Montag, 4. Mai 2026</span></header>' }],
    ["today's date above the menu", { top: '<p class="date">20.01.2027</p>' }],
    ['a meta tag with the time of the request', { head: meta('date', new Date(NOW).toISOString()) }],
    [
      'a time of the last change alone',
      { head: meta('last-modified', DAY) + data({ '@type': 'WebPage', dateModified: DAY }) },
    ],
    ['an announcement', { below: '<p>Am 14. März 2026 findet das Fest statt.</p>' }],
    [
      'a cited paper',
      {
        lang: 'en',
        below: '<p>The count was first told of in a long report in Rivers Today, March 14, 2026, and then widely.</p>',
      },
    ],
    [
      'an anniversary',
      { below: '<p>Genau heute vor zehn Jahren, am 14. März 2016, kamen die ersten Otter an das Wehr.</p>' },
    ],
    ['a subtitle', { below: '<h2>Konzert am 14. März 2026</h2>' }],
    ['a span of days', { below: '<p>12.–14. März 2026</p>' }],
    ['a deadline', { end: '<p>Anmeldeschluss: 14.03.2026</p>' }],
    ['a caption', { below: '<figure><figcaption>Foto: 14.03.2026</figcaption></figure>' }],
    ['a correction in the text', { below: `<p>Two <del datetime="${DAY}">three</del> otters.</p>` }],
    ['a version', { below: '<p>2.4.10</p>' }],
    ['a word that starts like a month', { below: '<p>14 Marktplatz 2026</p>' }],
    ['a month in the path', { path: '/2026/03/otters' }],
    ['the future', { head: meta('pubdate', '2027-06-01') }],
    ["a system's blank", { head: meta('pubdate', '1970-01-01T01:00:00+01:00') }],
  ])('none from %s', async (_, parts) => expect(await dayIn(parts)).toBeNull());

  test("the time is the markup's, and the day the one that the publisher shows", async () =>
    expect(await read({ head: meta('pubdate', '2026-03-15T02:30:00Z'), below: '<p>March 14, 2026</p>' })).toMatchObject(
      {
        publishedAt: Date.parse('2026-03-15T02:30Z'),
        publishedOn: DAY,
      },
    ));

  test('any day reads back from running text, in several languages', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 10_000, max: 20_000 }),
        fc.constantFrom(
          'de',
          'de-AT',
          'en-GB',
          'en-US',
          'fr',
          'es',
          'it',
          'nl',
          'pt',
          'pl',
          'cs',
          'fi',
          'tr',
          'ja',
          'ko',
        ),
        (days, locale) => {
          const date = new Date(days * 86_400_000);
          const text = `Ida, 12 ${date.toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' })} 09:12`;
          expect(datesIn(text, null).map(({ days }) => days)).toEqual([[date.toISOString().slice(0, 10)]]);
        },
      ),
      { seed: 32 },
    ));
});

describe("a feed's date", () => {
  test.each([
    ['Sat, 14 Mar 2026 22:30:00 ET', '2026-03-15T02:30', DAY],
    ['Sat, 07 Mar 2026 22:30:00 ET', '2026-03-08T03:30', '2026-03-07'],
    ['March 14, 2026 10:30 p.m. PT', '2026-03-15T05:30', DAY],
    ['Sat Mar 14 09:30:00 UTC 2026', '2026-03-14T09:30', null],
    ['Sat Mar  7 09:30:00 PM EST 2026', '2026-03-08T02:30', '2026-03-07'],
    ['Sat Mar 14 00:30:00 +0100 2026', '2026-03-13T23:30', DAY],
    ['Sa 14. Mär 09:30:00 CET 2026', '2026-03-14T08:30', DAY],
    ['Sat Mar 14 09:30:00 2026', '2026-03-14T09:30', DAY],
    ['14 Febuary 2026', '2026-02-14T00:00', '2026-02-14'],
  ])('%s', (written, time, publishedOn) =>
    expect(publishedOf(written, NOW)).toEqual({ publishedAt: Date.parse(`${time}Z`), publishedOn }),
  );

  test('in UTC takes its day from the article, if that can be the same', () => {
    const feed = publishedOf('2026-03-15T02:30Z', NOW);
    expect(firstPublished(feed, publishedOf(DAY, NOW))).toEqual({ ...feed, publishedOn: DAY });
    expect(firstPublished(feed, publishedOf('2026-03-10', NOW))).toEqual(feed);
  });
});

const entryIn = (item) =>
  feedOf(
    `<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/"><channel><title>W</title><item><title>A</title><link>/a</link>${item}</item></channel></rss>`,
    new URL('https://weir.example/feed'),
    NOW,
    [],
  ).entries[0];

test('dcterms:issued comes before dcterms:modified', () =>
  expect(
    entryIn(`<dcterms:modified>2026-05-01</dcterms:modified><dcterms:issued>${DAY}</dcterms:issued>`).publishedOn,
  ).toBe(DAY));

describe('every author is kept', () => {
  const BOTH = 'Ida Marsh; Tom Reed';
  test('of a feed', () =>
    expect(entryIn('<dc:creator>Ida Marsh</dc:creator><dc:creator>Tom Reed</dc:creator>').author).toBe(BOTH));
  test.each([
    ['meta tags', meta('citation_author', 'Ida Marsh') + meta('citation_author', 'Tom Reed')],
    [
      'a paywalled graph',
      data({
        '@graph': [
          {
            '@type': 'Article',
            isAccessibleForFree: false,
            author: [{ '@id': '#ida' }, 'Tom Reed', 'desk@weir.example'],
          },
          { '@id': '#ida', name: 'Ida Marsh' },
        ],
      }),
    ],
  ])('of %s', async (_, head) => expect((await read({ head })).author).toBe(BOTH));
});
