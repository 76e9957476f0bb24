import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRobots } from '../../src/rules/robots/robots.js';
import {
  licencesNamed,
  readAccessFile,
  replyStatements,
  stanceOn,
  unreadableLicence,
} from '../../src/rules/signals/index.js';
import { hasShared, pageOf, SHARED } from '../support/pages.js';

const SITE = 'https://larkspur.example';
const NOW = Date.UTC(2026, 5, 1);
const stored = (value) => JSON.parse(JSON.stringify(value));
const stance = (statements, path = '/', robots = '') =>
  stanceOn(
    new URL(SITE + path),
    stored(parseRobots(Buffer.from(robots), 'TestBot', `${SITE}/robots.txt`)),
    stored(statements),
    NOW,
  );
const read = (kind, text) => readAccessFile(kind, `${SITE}/file`, text, 'TestBot');
const fileStance = (kind, text, path) => stance(read(kind, text)?.statements ?? [], path);
/** The strongest thing that a stance says. */
const gist = (said) => ['stop', 'reserved', 'unclear', 'aiRefusal'].find((key) => said[key]) ?? 'nothing';
const ALL = 'User-agent: *\n';

describe('robots.txt', () => {
  test.each([
    [`${ALL}Content-Signal: search=no`, '/', 'stop'],
    [`${ALL}content-signal: Search = No`, '/', 'stop'],
    ['Content-Signal: search=no', '/', 'stop'],
    [`${ALL}Content-Signal: search=yes,ai-train=no,use=reference`, '/', 'aiRefusal'],
    [`${ALL}Content-Signal: use=immediate`, '/', 'stop'],
    [`${ALL}Content-Signal: /blog/ search=no`, '/', 'nothing'],
    [`${ALL}Content-Signal: /blog/ search=no`, '/blog/a', 'stop'],
    [`${ALL}Content-Usage: search=n\nContent-Usage: /open search=y`, '/open', 'nothing'],
    [`${ALL}Content-Usage: search=y\nContent-Usage: / search=n`, '/', 'stop'],
    [`${ALL}Content-Usage: bots=n`, '/', 'stop'],
    [`${ALL}Content-Usage: bots=n, search=y`, '/', 'aiRefusal'],
    ['User-agent: Other\nContent-Signal: search=no', '/', 'nothing'],
    [`${ALL}Content-Signal: ai-input=no\nAllow: /\nUser-agent: TestBot\nAllow: /`, '/', 'aiRefusal'],
    ['User-agent: GPTBot\nDisallow: /', '/', 'aiRefusal'],
    ['User-agent: GPTBot\nDisallow: /cart', '/', 'nothing'],
    ['User-agent: GPTBot\nDisallow: /\nUser-agent: GPTBot\nAllow: /', '/', 'nothing'],
    ['User-agent: Applebot\nUser-agent: Scrapy\nDisallow: /', '/', 'nothing'],
  ])('%j on %s: %s', (robots, path, expected) => expect(gist(stance([], path, robots))).toBe(expected));
});

describe('a reply', () => {
  const reply = (headers, html = '') => stance(replyStatements(`${SITE}/`, headers, pageOf(html), 'TestBot'));

  test.each([
    ['NoIndex', 'stop'],
    ['nofollow noindex', 'stop'],
    ['testbot: none', 'stop'],
    ['otherbot: nofollow, noindex', 'nothing'],
    ['otherbot: nofollow, TestBot: noindex', 'stop'],
    [['otherbot: nofollow', 'noindex'], 'stop'],
    ['max-image-preview: none', 'nothing'],
    ['max-snippet: 20, noindex', 'stop'],
    ['noimageindex, noimageai', 'nothing'],
    ['noai', 'aiRefusal'],
    ['GPTBot: noindex', 'aiRefusal'],
    ['unavailable_after: Friday, 25-Jun-10 15:00:00 PST', 'stop'],
    ['unavailable_after: 2026-05-31', 'stop'],
    ['unavailable_after: 2026-06-02T10:00:00+02:00', 'nothing'],
    ['unavailable_after: Sat, 25 Jun 2050 15:00:00 GMT, noai', 'aiRefusal'],
  ])('X-Robots-Tag %j: %s', (value, expected) => expect(gist(reply({ 'x-robots-tag': value }))).toBe(expected));

  test.each([
    ['<meta name="TestBot" content="noindex">', 'stop'],
    ['<meta name="googlebot" content="noindex">', 'nothing'],
    ['<meta name="description" content="none">', 'nothing'],
    ['<meta name="tdm-reservation" content="1">', 'reserved'],
    ['<meta name="tdm-reservation" content="0">', 'nothing'],
    [
      '<script type="application/rsl+xml"><rsl><content url=""><license><prohibits>all</prohibits></license></content></rsl></script>',
      'stop',
    ],
    ['<script type="application/rsl+xml"><rsl><content</script>', 'unclear'],
  ])('%s: %s', (html, expected) => expect(gist(reply({}, html))).toBe(expected));

  test('every limit counts, and the smallest snippet wins', () => {
    const said = reply(
      { 'x-robots-tag': 'max-snippet:50, noarchive' },
      '<meta name="robots" content="all,nofollow,max-snippet:90">',
    );
    expect(said).toMatchObject({ stop: null, nofollow: true, noarchive: true, maxSnippet: 50 });
    expect(reply({ 'x-robots-tag': 'nosnippet' }).maxSnippet).toBe(0);
    expect(reply({ 'x-robots-tag': 'max-snippet:-1' }).maxSnippet).toBeNull();
  });

  test("a meta tag overrides its header's reservation", () => {
    expect(gist(reply({ 'tdm-reservation': '1' }, '<meta name="tdm-reservation" content="0">'))).toBe('nothing');
  });

  test('the deciding line is quoted', () => {
    expect(reply({ 'content-usage': 'search=n' }).stop).toEqual({ url: `${SITE}/`, quote: 'content-usage: search=n' });
  });

  test('only RSL licences are named', () => {
    const link = '</a.css>; rel=preload, </one.xml>; rel="license"; type="application/rsl+xml"';
    const page = pageOf('<link rel=license href=/cc><link rel=license type=application/rsl+xml href=/two.xml>');
    expect(licencesNamed(SITE, { link }, page)).toEqual([`${SITE}/one.xml`, `${SITE}/two.xml`]);
  });
});

describe('ai.txt and llms.txt', () => {
  test.each([
    [`${ALL}Disallow: /`, 'stop'],
    ['Disallow: *', 'stop'],
    [`${ALL}Disallow: *.html\nAllow: /`, 'stop'],
    [`${ALL}Allow: *.html\nDisallow: /`, 'nothing'],
    [`${ALL}Disallow: *.jpg\nDisallow: *.h\nAllow: /`, 'nothing'],
    [`${ALL}Training: allow\n\nUser-agent: Other\nDisallow: /`, 'nothing'],
    [`${ALL}Disallow: /\n\nUser-agent: TestBot\nAllow: /`, 'nothing'],
    ['# Block scrapers\nUser-agent: GPTBot\nDisallow: /', 'aiRefusal'],
    ['Agent: Other\n  Scraping: deny', 'nothing'],
    ['Agent: Other\n  Scraping: allow\n\nIndexing: deny', 'stop'],
    ['Disallow-Scraping: yes', 'stop'],
    ['Disallow-Scraping: no', 'nothing'],
    ['Allow-Search: no', 'stop'],
    ['Disallow-Training: /', 'aiRefusal'],
    ['- **Web scraping**: Strictly prohibited without permission', 'stop'],
    ['| Crawling | Not allowed |', 'stop'],
    ['Crawling: no restrictions', 'nothing'],
    ['Crawling: no permission required', 'nothing'],
    ['Crawling: conditional', 'unclear'],
    ['Access: denied', 'unclear'],
    ['Cite us freely. Training is not permitted.', 'aiRefusal'],
    ['Entraînement IA : interdit', 'aiRefusal'],
    ['Extractions: no', 'nothing'],
    ['Disallow:\n- Search pages', 'nothing'],
    ['Disallow:\n\nWe welcome these\n- Indexing', 'nothing'],
    ['Scraping: prohibited for AI training', 'aiRefusal'],
    ['Scraping and AI training: prohibited', 'stop'],
    ['Email-Harvesting: prohibited', 'nothing'],
    ['Contact-Scraping: disallowed', 'unclear'],
    ['Data-Mining: disallowed', 'reserved'],
    ['Model training: requires written permission', 'aiRefusal'],
    ['allow_ai_training = false', 'aiRefusal'],
    ['training:\n  allowed: false', 'aiRefusal'],
    ['{"permissions":{"search":true,"aiTraining":false}}', 'aiRefusal'],
    ['Usage-Policy: search=yes, train=no', 'aiRefusal'],
    ['Content-Signal: search=no', 'stop'],
    ['Disallow: training, fine-tuning', 'aiRefusal'],
    ['Disallow:\n- GPTBot\n- /cart/', 'aiRefusal'],
    ['## Prohibited uses\n\n- Scraping\n- Resale', 'stop'],
    ['Disallow:\n- Cart / checkout pages', 'nothing'],
    ['Wheelchair access: no\nPuppy training: no\nSearch: /search?q=\nAccess: restricted', 'nothing'],
    [`# Guide\n\`\`\`\n${ALL}Disallow: /\n\`\`\``, 'unclear'],
    ['# Larkspur\n\nYou may not scrape or crawl this website.', 'stop'],
    ['# Larkspur\n\nOur content may not be used to train AI models.', 'aiRefusal'],
    ['# Larkspur\n\n- [Blog](/b): Why scraping this site is prohibited', 'nothing'],
    [
      '# Цветы\n\nМы продаём цветы и доставляем их по всему городу каждый день, а наш AI помогает выбрать букет.',
      'nothing',
    ],
  ])('%j: %s', (text, expected) => expect(gist(fileStance('llms', text))).toBe(expected));

  test.each([
    'blocked: /a/, /cart/',
    'Do not crawl /a or /cart.',
    'Disallow:\n- /cart/',
    'Scraping: disallowed for /cart',
  ])('%j bars one path', (text) => {
    expect([gist(fileStance('ai', text)), gist(fileStance('ai', text, '/cart/'))]).toEqual(['nothing', 'stop']);
  });

  test('a delay needs no agent line, but the rate limit of an API is not ours', () => {
    expect(read('llms', 'Crawl-Delay: 5').crawlDelay).toEqual({ ms: 5000, line: 'Crawl-Delay: 5' });
    expect(read('ai', 'Agent: *\n  Rate-Limit: 6/minute').crawlDelay.ms).toBe(10_000);
    expect(read('llms', '# API\nRate limit: 100/day').crawlDelay).toBeNull();
  });
});

test.each([
  ['[{"location":"/","tdm-reservation":1}]', 'reserved'],
  ['[{"location":"/","tdm-reservation":0},{"location":"/*","tdm-reservation":1}]', 'nothing'],
  ['[{"location":"/shop","tdm-reservation":1}]', 'nothing'],
  ['[{"location":"https://larkspur.example/*","tdm-reservation":"1",},]', 'reserved'],
  ['{"tdmReservation":true}', 'reserved'],
  ['{"tdm-reservation":0,"rules":[{"path":"/","tdm-reservation":1}]}', 'reserved'],
  ['{"/":{"tdm-reservation":1}}', 'reserved'],
  ['{"tdm":{"allowed":false}}', 'reserved'],
  ['{"prohibition":[{"action":"tdm:mine"}]}', 'reserved'],
  ['{"permission":[{"action":"tdm:mine"}]}', 'nothing'],
  ['{"tdm":"allowed","ai-training":"denied"}', 'aiRefusal'],
  ['{"tdm":"see our terms"}', 'unclear'],
  ['tdm-reservation: 1', 'reserved'],
])('tdmrep.json %s: %s', (text, expected) => expect(gist(fileStance('tdmrep', text))).toBe(expected));

describe('RSL', () => {
  const content = (url, ...offers) =>
    `<content url="${url}">${offers.map((o) => `<license>${o}</license>`).join('')}</content>`;
  const permits = (tokens, type = 'usage') => `<permits type="${type}">${tokens}</permits>`;
  const BAN = '<prohibits type="usage">all</prohibits>';

  test.each([
    ['everything is permitted', content('/', permits('all')), 'nothing'],
    ['a list is closed', content('/', permits('ai-all')), 'stop'],
    [
      'training is paid',
      content('/', permits('search ai-input'), `${permits('ai-train')}<payment type="purchase"/>`),
      'aiRefusal',
    ],
    ['crawling is paid', content('/', '<payment type="crawl"/>'), 'stop'],
    ['only training incurs the fee', content('/', '<payment type="training"/>'), 'aiRefusal'],
    ['a prohibition beats a permission', content('/', permits('search') + BAN), 'stop'],
    ['the narrower scope wins', content('/', BAN) + content('/$', permits('all')), 'nothing'],
    ['only some users', content('/', permits('non-commercial', 'user')), 'unclear'],
    ['a licence server', '<content url="/" server="https://licences.example"><license/></content>', 'stop'],
    [
      'curly quotes',
      '<content url=”/”><license><prohibits type=”usage”>ai-train</prohibits></license></content>',
      'aiRefusal',
    ],
    ['curly single quotes and a hard space', `<content\u00a0url=‘/’><license>${BAN}</license></content>`, 'stop'],
    ['attributes in capitals', '<content URL="/"><license><payment TYPE="crawl"/></license></content>', 'stop'],
    ['a rate card', content('/', '<payment><custom>https://rates.example/</custom></payment>'), 'stop'],
    [
      'a rate card for training',
      content('/', permits('search'), `${permits('ai-all')}<payment><custom>/rates</custom></payment>`),
      'aiRefusal',
    ],
    ['an empty payment', content('/', '<payment/>'), 'nothing'],
    ['a payment outside its licence', '<content url="/"><payment type="crawl"/></content>', 'stop'],
    [
      'a payment by unnamed terms',
      content('/', '<payment><standard>https://terms.example/</standard></payment>'),
      'unclear',
    ],
    ['a payment in words', content('/', '<payment>Ask us for a price</payment>'), 'unclear'],
    ['an unknown use is prohibited', content('/', '<prohibits type="usage">scraping</prohibits>'), 'unclear'],
    ['a prohibition names nothing', content('/', '<prohibits usage="all"/>'), 'unclear'],
    ['an unknown type', content('/', '<prohibits type="use">all</prohibits>'), 'unclear'],
    ['a misspelt element', content('/', '<prohibit type="usage">all</prohibit>'), 'unclear'],
    ['no licence is offered', content('/'), 'unclear'],
    [
      'notices',
      content(
        '/',
        '<payment type="attribution"><standard>/by</standard></payment><legal type="warranty">ownership</legal>',
      ),
      'nothing',
    ],
    ["an alias's licence", content('https://alias.example/', BAN), 'stop'],
    ["a neighbour's ban", content('https://other.example/', BAN) + content(SITE, permits('all')), 'nothing'],
  ])('%s', (_, xml, expected) => expect(gist(fileStance('rsl', `<rsl>${xml}</rsl>`))).toBe(expected));

  test.each([`<license>${BAN}</license>${content('/', '')}`, content('&quot;/&quot;', BAN)])(
    '%s is no licence',
    (xml) => expect(read('rsl', `<rsl>${xml}</rsl>`)).toBeNull(),
  );

  test('a licence that cannot be read holds the site', () =>
    expect(gist(stance(unreadableLicence(SITE)))).toBe('unclear'));
});

describe.each(['llms', 'ai', 'tdmrep', 'rsl'])('any %s file', (kind) => {
  test('a web page, an error or nothing is no file', () => {
    const junk = ['', 'not found', '{"error":"no /.well-known/tdmrep.json"}', '<!doctype html><p>\nDisallow: /'];
    expect(junk.map((text) => read(kind, text))).toEqual(junk.map(() => null));
  });

  test('any mixture of syntax gives plain JSON', () => {
    const unit = fc.constantFrom(
      ...'\n :/*{}[]",1#-='.split(''),
      'Disallow',
      'User-agent',
      'training',
      'no',
      '__proto__',
      '"tdm-reservation"',
      '<rsl>',
      '</rsl>',
      '<content>',
      '<permits>',
      '\ud800',
    );
    const survives = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const file = read(kind, text);
      expect(stored(file)).toStrictEqual(file);
    });
    fc.assert(survives, { seed: 1, numRuns: 200 });
  });
});

test.skipIf(!hasShared)('real files agree with their labels', () => {
  const folder = `${SHARED}corpus/signals/`;
  const labels = readFileSync(`${folder}labels.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const settled = labels.filter(({ file, why }) => !file.startsWith('ucp') && !why.startsWith('Judgement call'));
  const verdicts = settled.map(({ file }) => {
    const said = fileStance(file.split('/')[0], readFileSync(folder + file, 'utf8'));
    return [file, Boolean(said.stop ?? said.reserved), Boolean(said.aiRefusal), said.unclear];
  });
  expect(verdicts).toEqual(settled.map((l) => [l.file, l.restrictsListingCrawler, l.withholdsFromAi, null]));
});
