import { describe, expect, test } from 'vitest';
import { listingOf, siteListing } from './listing.js';

const PHONE = '<p>Tel +44 113 496 0123</p>';

describe('names', () => {
  const nameOf = (title, body = '', country = 'GB') =>
    siteListing({ '/': `<title>${title}</title>${PHONE}${body}` }, { country }).name;

  test.each([
    ['a hyphen', 'Tansy-Hof', '', 'Tansy-Hof'],
    ['a trading name', 'Quill Holdings Ltd t/a Tansy Motors', '', 'Tansy Motors'],
    ['a founding year', 'Trattoria Ontano dal 1952', '<footer>© Trattoria Ontano</footer>', 'Trattoria Ontano', 'IT'],
    ['a trade and a town', 'Frisör i Alby | Renfanan', '<footer>© Renfanan</footer>', 'Renfanan', 'SE'],
    ['a mark for the official site', '【公式】はんのき旅館', '', 'はんのき旅館', 'JP'],
    ['only a trade', 'The Gardener', '<h1>Tidy All Year</h1><footer>© The Gardener</footer>', 'The Gardener'],
    [
      'a word for a street',
      'Tansy Court',
      '<h1>Sleep Well</h1><footer>© 2025 Tansy Court, Alder Bay</footer>',
      'Tansy Court',
    ],
  ])('with %s', (_, title, body, name, country) => {
    expect(nameOf(title, body, country)).toBe(name);
  });
});

describe('phones', () => {
  test.each([
    ['DE', 'Tel. 030 23125 100<br>Telefax 030 23125 290', '+493023125100'],
    ['DE', 'Telefon:<br>Fax:<br>030 23125 100<br>030 23125 290', '+493023125100'],
    ['DE', 'Telefon 030 23125100 (24h)', '+493023125100'],
    ['FR', 'Tél/Télécopie : 01 99 00 12 34', '+33199001234'],
    ['JP', 'TEL・FAX ０３（５５５０）０１４２', '+81355500142'],
    ['HU', 'Tel.: (1) 255-0142', '+3612550142'],
    ['PT', 'Tel. 212 550 142<br>Conflitos de consumo: tel. 225 550 199', '+351212550142'],
    ['US', 'Call (205) 555-0130. In a crisis call 988 or 1-800-555-0199.', '+12055550130'],
  ])('in %s: %s', (country, text, phone) => {
    expect(listingOf(`<p>${text}</p>`, { country }).phones).toEqual([phone]);
  });
});

describe('addresses', () => {
  test.each([
    ['BE', 'Rue des Aulnes 21, 5000 Namur<br>© 2025 Larkspur Bakery', 'Rue des Aulnes 21', '5000'],
    ['FR', 'Place des Aulnes, 3 rue Haute, 21200 Beaune', '3 rue Haute', '21200'],
    ['AT', '6283 Erlau, Dorf 12', 'Dorf 12', '6283'],
    ['IT', '20121 Milano (MI) - Via degli Ontani 12', 'Via degli Ontani 12', '20121'],
    ['IE', '31 Fennel St, Nenagh, Co Tipperary<br>067 55014', '31 Fennel St', null],
    ['IN', '₹1,499<br>B-41, Sector 18, Noida 201301', 'B-41, Sector 18', '201301'],
  ])('in %s: %s', (country, text, street, postalCode) => {
    expect(listingOf(`<p>${text}</p>`, { country }).address).toMatchObject({ street, postalCode });
  });
});

describe('hours', () => {
  const openOn = (text, country) =>
    Object.entries(listingOf(`${PHONE}<p>${text}</p>`, { country }).hours)
      .flatMap(([day, spans]) => (spans.length ? `${day} ${spans}` : []))
      .join(' ');
  const week = (days, span) => days.replace(/\w+/g, `$& ${span}`);

  test.each([
    ['IN', 'Timings: 10 AM to 8 PM (Monday closed)', 'tu we th fr sa su', '10:00-20:00'],
    ['JP', '営業時間 10:00〜19:00 火曜定休', 'mo we th fr sa su', '10:00-19:00'],
    ['ES', 'Abierto de 13:00 a 23:00. Lunes cerrado por descanso', 'tu we th fr sa su', '13:00-23:00'],
    ['CH', 'Lu-ve 8h-12h<br>© Aulne SA', 'mo tu we th fr', '08:00-12:00'],
    ['FR', 'Horaires : L-V 9h-18h', 'mo tu we th fr', '09:00-18:00'],
    ['DE', 'Di.-Fr. 9°°-18°° Uhr', 'tu we th fr', '09:00-18:00'],
    ['PL', 'Poniedziałek - Piątek 8⁰⁰ - 16⁰⁰', 'mo tu we th fr', '08:00-16:00'],
    ['DK', 'Åbent hverdage fra kl. 11 til kl. 21', 'mo tu we th fr', '11:00-21:00'],
    ['NO', 'Åpningstider: 10-18 (10-18)', 'mo tu we th fr sa', '10:00-18:00'],
    ['HU', 'Keddtől szombatig 10 és 18 óra között', 'tu we th fr sa', '10:00-18:00'],
    ['BR', 'Terça a sexta, 11h30min às 15h', 'tu we th fr', '11:30-15:00'],
    ['US', 'Hours: MWF 9am-5pm', 'mo we fr', '09:00-17:00'],
  ])('in %s: %s', (country, text, days, span) => {
    expect(openOn(text, country)).toBe(week(days, span));
  });
});
