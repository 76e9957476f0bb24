import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeTermsPage, judgeTermsText } from '../../../src/rules/terms/index.js';
import { hasShared, pageOf, SHARED } from '../../support/pages.js';
import { FORBIDS, PERMITS } from './taught.js';

const BAN = 'You may not use any crawler to copy this website.';
const HARMLESS = 'Bookings can be cancelled free of charge until the day before your visit.';
const ICELANDIC =
  'Þessir skilmálar gilda um alla sem nota vefinn okkar eða panta vörur þar. Kaupandi má skila vöru innan tveggja vikna ef hún er ónotuð.';
const judgeHtml = (html) => judgeTermsPage(pageOf(html));

describe('the quote', () => {
  test('is the deciding sentence alone', () => {
    expect(judgeTermsText(`${HARMLESS} ${BAN} ${HARMLESS}`).quote).toBe(BAN);
  });

  test('comes with the sentences round it', () => {
    const { context } = judgeTermsText(`Prices include tax.\n${BAN} ${HARMLESS}`);
    expect(context).toEqual({ before: 'Prices include tax.', after: HARMLESS });
  });

  test("has its list's lead-in", () => {
    const html = '<p>You agree not to:<ul><li>smoke indoors;<li>scrape the site.</ul>';
    expect(judgeHtml(html).quote).toBe('You agree not to: … scrape the site.');
  });

  test('is the clause rather than its heading', () => {
    expect(judgeHtml(`<h2>No scraping</h2><p>${BAN}`).quote).toBe(BAN);
  });

  test('of a long clause is cut around the deciding words', () => {
    const padding = 'sell, lend, hire out, '.repeat(35);
    const { quote } = judgeTermsText(`You may not ${padding}scrape the site, ${padding}give it away.`);
    expect(quote).toMatch(/^….*scrape the site.*…$/);
    expect(quote?.length).toBeLessThanOrEqual(500);
  });

  test('of a refusal of AI stands beside that of a ban', () => {
    const refusal = 'Our content must not be used to train AI models.';
    expect(judgeTermsText(`${BAN} ${refusal}`)).toMatchObject({ quote: BAN, aiRefusal: refusal });
  });
});

describe('layout', () => {
  test.each([
    ['an accordion', `<h2>Use</h2><div hidden><p>${BAN}</div><p>${HARMLESS}`],
    ['a footer', `<p>${HARMLESS}<footer>${BAN}</footer>`],
    ['a nested list', '<p>You must not:<ol><li>do any of these:<ul><li>run a crawler on the site</ul></ol>'],
    ['a list under a heading', '<h2>Prohibited conduct</h2><ul><li>Littering<li>Scraping our pages</ul>'],
    ['a long list', `<p>You must not:<ul>${'<li>annoy the neighbours;'.repeat(60)}<li>scrape the site.</ul>`],
    ['a sentence broken by <br>', '<p>You agree not to copy any content from the site by<br>automated means.'],
  ])('a ban in %s is found', (_, html) => {
    expect(judgeHtml(html).verdict).toBe('forbids');
  });

  test('a heading ends a list', () => {
    const html = '<p>You must not:<ul><li>smoke indoors</ul><h2>Our work</h2><ul><li>Web scraping for your site</ul>';
    expect(judgeHtml(`${html}<p>${HARMLESS}`).verdict).not.toBe('forbids');
  });

  test('a word hyphenated at the end of a line is joined', () => {
    expect(judgeTermsText('Es ist untersagt, die Inhalte automa-\ntisiert abzurufen.').verdict).toBe('forbids');
  });

  test("Markdown's marks and addresses are not part of the text", () => {
    expect(judgeTermsText('## Use\r\n\r\nDo **not** scrape [this site](https://a.example/).').quote).toBe(
      'Do not scrape this site.',
    );
  });

  test('hard wraps at any width change no verdict', () => {
    const sentences = [...FORBIDS, ...PERMITS];
    const stops = (text) => judgeTermsText(text).quote !== null;
    fc.assert(
      fc.property(fc.constantFrom(...sentences), fc.integer({ min: 60, max: 110 }), (clause, width) => {
        const wrapped = clause.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
        expect(stops(wrapped)).toBe(stops(clause));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('damaged encodings', () => {
  const clause = 'L’extraction des données du site par un procédé automatisé est interdite.';
  test.each([
    ['UTF-8 read as Latin-1', Buffer.from(clause).toString('latin1')],
    ['Latin-1 read as UTF-8', Buffer.from(clause.replaceAll('’', "'"), 'latin1').toString()],
    ['decomposed accents', clause.normalize('NFD')],
    ['umlauts spelt out', 'Das automatisierte Crawlen dieser Webseite ist unzulaessig.'],
  ])('%s', (_, text) => {
    expect(judgeTermsText(text).verdict).toBe('forbids');
  });
});

describe('languages', () => {
  test.each([
    ['Icelandic', ICELANDIC],
    [
      'Afrikaans',
      'Hierdie webwerf behoort aan die maatskappy, en gebruikers aanvaar die voorwaardes deur dit te besoek.',
    ],
    ['Georgian', 'ეს პირობები ვრცელდება ყველა მომხმარებელზე, ვინც ჩვენს ვებგვერდს იყენებს.'],
    ['Swahili', 'Masharti haya yanahusu matumizi yote ya tovuti yetu pamoja na huduma zinazotolewa kwa wateja.'],
  ])('%s is held, whatever the page claims', (_, text) => {
    expect(judgeHtml(`<html lang="en"><p>${text}`)).toMatchObject({ verdict: 'unclear', unreadLanguage: true });
  });

  test.each([
    ['Estonian', 'Need tingimused kehtivad kõigile, kes meie veebilehte kasutavad või sealt tellivad.'],
    ['Catalan', "Aquest lloc és propietat de l'empresa i els usuaris accepten les condicions amb la seva visita."],
    ['Russian', 'Настоящие условия действуют для каждого посетителя сайта и для каждого заказа.'],
    ['Chinese', '本条款适用于所有使用本店网站的顾客。如需取消预约，请最迟在到店前一天与我们联系，否则将收取全部费用。'],
  ])('%s is read, whatever the page claims', (_, text) => {
    expect(judgeHtml(`<html lang="en"><p>${text}`).verdict).toBe('permits');
  });

  test('an English banner does not make Icelandic terms readable', () => {
    expect(judgeTermsText(`We use cookies on this site to count visits.\n${ICELANDIC}\n${ICELANDIC}`).verdict).toBe(
      'unclear',
    );
  });

  test('a ban in the translation beside an unread text stops the site', () => {
    expect(judgeTermsText(`${ICELANDIC}\n${ICELANDIC}\n${BAN}`).verdict).toBe('forbids');
  });

  test('a wrong lang attribute is ignored', () => {
    expect(judgeHtml('<html lang="en"><p>Es ist nicht erlaubt, die Seite auszulesen.').verdict).toBe('forbids');
  });

  test('an Impressum that is only an address is no unread language', () => {
    const lines = ['Gasthof Lerchensporn GmbH', 'Inh. Mara Quell, Am Anger 4, 12345 Musterstadt, Tel. 030 23125 000.'];
    expect(judgeHtml(`<h1>Impressum</h1><p>${lines.join('<br>')}`).verdict).toBe('permits');
  });
});

describe('no text', () => {
  const links = ['Home', 'About the salon', 'Prices and offers', 'Find us in town', 'Book a visit'];
  const menu = links.map((label, i) => `<p><a href="/${i}">${label}</a>`).join('');
  test.each([
    ['an empty page', ''],
    ['a title', '<h1>Terms and conditions</h1>'],
    ['a menu and a footer', `${menu}<footer>${HARMLESS}</footer>`],
    ['a cookie banner', '<div>We use cookies to give you the best experience of our site.</div>'],
  ])('%s', (_, html) => {
    expect(judgeHtml(html).verdict).toBe('no-text');
  });

  test.each(['Coming soon', 'Diese Seite ist im Aufbau.', 'Strona w budowie'])('%s is a placeholder', (note) => {
    expect(judgeHtml(`${menu}<h1>Terms</h1><p>${note}`).verdict).toBe('placeholder');
  });

  test('a ban beside a placeholder stands', () => {
    expect(judgeHtml('<p>Full terms coming soon. No scraping.').verdict).toBe('forbids');
  });

  test('one sentence is text', () => {
    expect(judgeHtml(`${menu}<p>${HARMLESS}`).verdict).toBe('permits');
  });

  test('terms inside an unclosed header are text', () => {
    expect(judgeHtml(`<header>${`<p>${HARMLESS}`.repeat(12)}`).verdict).toBe('permits');
  });
});

test('whatever text stands before and after it, a ban is found', () => {
  const noise = fc.string({ unit: 'grapheme', maxLength: 200 });
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      expect(judgeTermsText(`${before}.\n${HARMLESS}\n${BAN}\n${after}`).verdict).toBe('forbids');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.skipIf(!hasShared)(
  'real terms: every ban is caught, nearly all are stopped, and few permitted sites are held',
  { timeout: 60_000 },
  () => {
    const read = (file) => readFileSync(`${SHARED}corpus/terms/${file}`, 'utf8');
    const labels = read('labels.jsonl').trim().split('\n').map(JSON.parse);
    const wrong = (kind) =>
      labels.filter(({ file, label }) => label === kind && judgeTermsText(read(file)).verdict !== kind);
    expect(labels.length).toBeGreaterThan(100);
    expect(wrong('forbids').filter(({ file }) => judgeTermsText(read(file)).verdict !== 'unclear')).toEqual([]);
    expect(wrong('forbids').length).toBeLessThanOrEqual(2);
    expect(wrong('permits').length).toBeLessThanOrEqual(5);
  },
);
