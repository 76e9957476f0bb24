import { describe, expect, test } from 'vitest';
import { inlineTerms, termsLinks } from '../../../src/rules/terms/index.js';
import { pageOf } from '../../support/pages.js';

const HOME = 'https://larkspur.example';
const BAN = 'You may not use any crawler to copy this website.';
const a = (href, label) => `<a href="${href}">${label}</a> `;
const linksOf = (html, url?) => termsLinks(pageOf(html, url));
const urlsOf = (html, url?) => linksOf(html, url).map((link) => link.url.replace(HOME, ''));

describe('terms links', () => {
  test.each(
    `Terms|T&amp;Cs|Ts &amp; Cs|TERMS OF USE|Privacy &amp; Terms|Read our full terms and conditions|Booking conditions
    |Larkspur Salon Terms of Service|AGB|AGB &amp; Widerrufsrecht|Nutzungsbedingungen|Allgemeine Geschäftsbedingungen|CGU|CGV
    |Conditions générales d’utilisation|Términos y condiciones|Condiciones de uso|Termini e condizioni|Condizioni d'uso
    |Algemene voorwaarden|Gebruiksvoorwaarden|Termos de uso|Termos e Condições|Regulamin|Köpvillkor|Όροι χρήσης|利用規約`.split(
      '|',
    ),
  )('the label %s names terms', (label) => {
    expect(linksOf(a('/p/17', label))).toEqual([{ url: `${HOME}/p/17`, kind: 'terms' }]);
  });

  test.each(
    'Impressum|Impressum &amp; Datenschutz|Mentions légales|Aviso legal|Note legali|Legal|Disclaimer'.split('|'),
  )('the label %s names a notice', (label) => {
    expect(linksOf(a('/p/17', label))).toEqual([{ url: `${HOME}/p/17`, kind: 'notice' }]);
  });

  test.each(
    '/terms /tos.html /legal/terms-of-use/ /TermsAndConditions.aspx /files/agb_2024.pdf /index.php?page=terms /conditions-g%C3%A9n%C3%A9rales /terms/index.html'.split(
      ' ',
    ),
  )('the address %s names terms', (path) => {
    expect(urlsOf(a(path, 'More'))).toEqual([path]);
  });

  test.each([
    ['/privacy', 'Privacy policy'],
    ['/legal/cookies', 'Cookie terms'],
    ['/p/3', 'Condiciones de privacidad'],
    ['/conditions', 'Conditions'],
    ['/dental-terms', 'Dental terms'],
    ['/term-dates', 'Term dates'],
    ['/legal-services', 'Legal services'],
    ['/p/4', 'How to write terms and conditions'],
    ['/blog/terms-and-conditions', 'Read more'],
    ['/products/terms-of-service', 'Terms of Service'],
    ['/terms.png', 'Terms'],
    ['mailto:terms@larkspur.example', 'Terms'],
    ['#terms', 'Terms'],
    ['https://policies.google.com/terms', 'Terms of Service'],
    ['https://www.squarespace.com/terms-of-service', 'Terms'],
    ['https://stranger.example/agb', 'stranger.example'],
  ])('%s (%s) is not the terms', (href, label) => {
    expect(linksOf(a(href, label))).toEqual([]);
  });

  test('they come best first, once each, without fragments', () => {
    const html = [
      a('/imprint', 'Imprint'),
      a('/sale', 'Terms of sale'),
      a('/general#top', 'Terms and conditions'),
      a('/general', 'Terms'),
      a('/use', 'Website terms'),
    ];
    expect(urlsOf(html.join(''))).toEqual(['/use', '/general', '/sale', '/imprint']);
  });

  test.each([
    'https://group.example/legal',
    'https://www.iubenda.com/terms-and-conditions/1',
    'https://docs.google.com/document/d/1',
  ])('terms kept at %s count', (url) => {
    expect(urlsOf(a(url, 'Terms of use'))).toEqual([url]);
  });

  test("a stranger's terms in running text come after the site's own", () => {
    const html = a('https://lender.example/t', 'Terms of use') + a('/booking-terms', 'Booking terms');
    expect(urlsOf(html)).toEqual(['/booking-terms', 'https://lender.example/t']);
  });

  test("an unknown builder's terms are known by its credit line", () => {
    expect(linksOf(`<footer>Powered by Pagesmith ${a('https://pagesmith.example/terms', 'Terms')}</footer>`)).toEqual(
      [],
    );
  });

  test("a service's terms count on its own domain, but not on its customer's site", () => {
    const html = a('https://www.weebly.com/terms-of-service', 'Terms');
    expect(linksOf(html, 'https://www.weebly.com/')).toHaveLength(1);
    expect(linksOf(html, 'https://larkspur.weebly.com/')).toEqual([]);
  });
});

describe('terms inside the page', () => {
  test.each([
    ['a section', `${a('#terms', 'Terms')}<section id="terms"><p>${BAN}</section>`],
    ['what follows an anchor', `${a('#t', 'Terms')}<p><a name="t"></a><p>${BAN}`],
    ['what follows a heading', `${a('#t', 'Terms')}<h2 id="t">Small print</h2><p>${BAN}`],
    [
      'a dialog',
      `<button data-bs-target="#m">Terms of use</button><footer><div id="m" hidden><p>${BAN}</div></footer>`,
    ],
    [
      'a dialog that a script opens',
      `${a('javascript:show()', 'Terms')}<div hidden><h3>Terms of use</h3><p>${BAN}</div>`,
    ],
  ])('%s is judged', (_, html) => {
    expect(inlineTerms(pageOf(html))).toMatchObject({ verdict: 'forbids', quote: BAN });
  });

  test('the rest of the page is not', () => {
    const html = `${a('#terms', 'Terms')}<div id="terms">Bookings can be cancelled until the day before.</div><p>${BAN}`;
    expect(inlineTerms(pageOf(html))?.verdict).toBe('permits');
  });

  test.each([
    ['a link to another page', a('/terms#use', 'Terms')],
    ['a placeholder link', a('#', 'Terms')],
  ])('%s gives nothing', (_, html) => {
    expect(inlineTerms(pageOf(`${html}<p>We have cut hair in this street for many years.`))).toBeNull();
  });
});
