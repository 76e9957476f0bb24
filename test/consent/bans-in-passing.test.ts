import { describe, expect, test } from 'vitest';
import { BAN, contactPage, homePage, html, PHONE, termsPage } from '../support/business.js';
import { ACCESS_FILES, visitShop } from '../support/visit.js';
import { text } from '../support/web.js';

const FIRST = ['/robots.txt', ...ACCESS_FILES, '/'];
const TERMS = '<a href="/terms">Website terms</a>';
const NO_AI = 'Our content may not be used to train AI models.';
const robots = (...lines) => ({ '/robots.txt': text(lines.join('\n')) });

describe('a ban binds', () => {
  test.each([
    ['in the footer', { '/': homePage({ footer: `${TERMS}<p>© Larkspur. Do not scrape this site.` }) }, FIRST],
    ['in the home page', { '/': homePage({ body: `<p>Come and see us. ${BAN}</p>` }) }, FIRST],
    [
      'in a list',
      { '/': homePage({ body: '<p>Please do not:<ul><li>park in the lane<li>copy our pages with a bot</ul>' }) },
      FIRST,
    ],
    [
      'in a home page that refreshes',
      { '/': html(`<p>${BAN}`, '<meta http-equiv="refresh" content="0;url=/contact">') },
      FIRST,
    ],
    [
      'in the comments of robots.txt',
      robots(
        '# Collecting anything from this website by automated means',
        '# is forbidden.',
        '',
        'User-agent: OtherBot',
        'Allow: /',
      ),
      ['/robots.txt'],
    ],
  ])('%s, and nothing more is asked for', async (_, routes, asked) => {
    const { outcome, paths } = await visitShop(routes);
    expect([outcome, paths]).toEqual(['stopped/terms', asked]);
  });

  test.each([
    ['/contact', { '/contact': contactPage({ body: `<h2>Terms of use</h2><p>${BAN}` }) }],
    ['/rights', { '/': homePage({ footer: `${TERMS} <a href="/rights">Copyright</a>` }), '/rights': termsPage(BAN) }],
  ])('on %s: no fact is stored, and the next crawl reads no page', async (path, routes) => {
    const { outcome, record, home, crawl } = await visitShop(routes);
    expect([outcome, new URL(record.evidence.url).pathname, record.evidence.quote]).toEqual([
      'stopped/terms',
      path,
      BAN,
    ]);
    expect(home.stores(PHONE)).toBe(false);
    expect(await crawl({ again: true })).toMatchObject({ outcome: 'stopped/terms', paths: [] });
  });
});

test.each([
  ['advice', { '/': homePage({ body: '<p>Do not scrape the old paint off the frame yourself.' }) }],
  ['a CAPTCHA notice', { '/contact': contactPage({ body: '<p>Tick the box to show that you are not a robot.' }) }],
  [
    'a headline',
    { '/': homePage({ body: '<p><a href="https://news.example/1">Scraping this site is forbidden</a>' }) },
  ],
  [
    'a comment for another crawler',
    robots('User-agent: *', 'Allow: /', '', `# ${BAN}`, 'User-agent: OtherBot', 'Disallow: /'),
  ],
  ['a comment on a rule', robots('User-agent: *', '# Keep crawlers out of the basket', 'Disallow: /basket')],
])('%s is no ban', async (_, routes) => {
  expect((await visitShop(routes)).record).toMatchObject({ status: 'listed', aiUse: 'allowed' });
});

test.each([
  ['a footer', { '/': homePage({ footer: `${TERMS}<p>${NO_AI}` }) }],
  ['an inner page', { '/contact': contactPage({ body: `<p>${NO_AI}` }) }],
  ['robots.txt', robots(`# ${NO_AI}`, 'User-agent: *', 'Allow: /')],
])('a refusal of AI in %s withholds the listing from it', async (_, routes) => {
  expect((await visitShop(routes)).record).toMatchObject({ status: 'listed', aiUse: 'withheld' });
});

test('a remark does not stand for the terms, which are still looked for', async () => {
  const { outcome } = await visitShop({ '/': homePage({ footer: `<p>${NO_AI}` }), '/terms': termsPage(BAN) });
  expect(outcome).toBe('stopped/terms');
});
