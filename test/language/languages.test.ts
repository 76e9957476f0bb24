import { describe, expect, test } from 'vitest';
import { pageLinks } from '../../src/analyse/links/page-links.js';
import { languagesOf } from '../../src/language/detect.js';
import { LANGUAGES } from '../../src/language/language-table.js';
import { inLanguages, perLanguage } from '../../src/language/languages.js';
import { being, entriesOf, holding } from '../../src/language/word-list.js';
import { commits } from '../../src/rules/commits.js';
import { listingOf } from '../extract/listing.js';
import { pageOf } from '../support/pages.js';

test('a list matches whole words in any script, and any part of Japanese', () => {
  const pattern = holding('öl*, ώρες, 予約');
  expect(['olwechsel', 'οι ωρεσ μασ', 'ご予約は'].map((text) => pattern.test(text))).toEqual([true, true, true]);
  expect(['pool', 'χωρεσ', '予定'].map((text) => pattern.test(text))).toEqual([false, false, false]);
});

test('every entry of every list is a pattern that needs some text', () => {
  for (const { words } of Object.values(LANGUAGES))
    for (const list of Object.values(words))
      if (typeof list === 'string')
        for (const entry of entriesOf(list)) expect(being(entry).test(''), entry).toBe(false);
});

test('a language that is not in force is not built', () => {
  const built = [];
  const patterns = perLanguage((language) => built.push(language));
  inLanguages(['en', 'pl'], patterns);
  inLanguages(['en', 'ja'], patterns);
  expect(built).toEqual(['en', 'pl', 'ja']);
});

test("a page is read in its text's language, whatever its template says", () => {
  expect(languagesOf(pageOf('<html lang="en"><p>Godziny otwarcia oraz cennik dla nas</p>'))).toEqual(['en', 'pl']);
  expect(languagesOf(pageOf('<p>Visit us for the best of our bread</p>'))).toEqual(['en']);
});

/** Labels for contact, services and booking; labels that commit; and a notice of closure. */
describe.each([
  ['pl', 'Kontakt|Cennik|Umów wizytę', 'Dodaj do koszyka|Odwołaj wizytę', 'Gabinet został zamknięty na stałe.'],
  ['cs', 'Kontakty|Ceník|Objednat se', 'Přihlásit se|Zrušit rezervaci', 'Salon je trvale uzavřen.'],
  ['sk', 'Kontakt|Cenník|Objednať sa', 'Kúpiť|Do košíka', 'Prevádzku sme natrvalo zatvorili.'],
  ['sv', 'Hitta hit|Behandlingar|Boka tid', 'Logga in|Avboka', 'Salongen är stängd för gott.'],
  ['da', 'Find os|Ydelser|Bestil tid', 'Læg i kurv|Afmeld', 'Klinikken er lukket permanent.'],
  ['no', 'Finn oss|Tjenester|Bestill time', 'Logg inn|Avbestill time', 'Salongen er stengt for godt.'],
  ['fi', 'Yhteystiedot|Hinnasto|Varaa aika', 'Lisää ostoskoriin|Peru aika', 'Liike on suljettu pysyvästi.'],
  ['hu', 'Kapcsolat|Árak|Időpontfoglalás', 'Kosárba|Foglalás lemondása', 'Üzletünk végleg bezárt.'],
  ['ro', 'Localizare|Servicii|Programează-te', 'Adaugă în coș|Anulează', 'Salonul este închis definitiv.'],
  ['el', 'Επικοινωνία|Υπηρεσίες|Κλείστε ραντεβού', 'Σύνδεση|Προσθήκη στο καλάθι', 'Το κατάστημα έκλεισε οριστικά.'],
  ['tr', 'İLETİŞİM|Hizmetlerimiz|Randevu Al', 'Sepete Ekle|Randevuyu iptal et', 'Salonumuz kalıcı olarak kapanmıştır.'],
  ['ja', 'アクセス|料金表|ネット予約', 'カートに入れる|予約をキャンセル', '当店は3月末をもって閉店いたしました。'],
])('%s', (language, labels, acting, closure) => {
  const menu = labels.split('|').map((label, index) => `<a href="/p${index}">${label}</a>`);
  const html = `<html lang="${language}"><nav>${menu.join('')}</nav>`;
  const country = LANGUAGES[language].words.countries.slice(0, 2);

  test('links have their topics', () => {
    const links = pageLinks(pageOf(html)).sort((a, b) => a.url.localeCompare(b.url));
    expect(links.map(({ topic }) => topic)).toEqual(['contact', 'services', 'booking']);
  });

  test('links that commit are known, and no others', () => {
    const isActing = (label) => commits(new URL('https://larkspur.example/p'), label);
    expect(`${acting}|${labels}`.split('|').filter(isActing)).toEqual(acting.split('|'));
  });

  test('a closure is noticed', () => {
    const listing = listingOf(`<p>${closure}</p><a href="tel:+441134960123">+44 113 496 0123</a>`, { country });
    expect(listing?.operatingStatus).toBe('permanently_closed');
  });
});
