import { describe, expect, test } from 'vitest';
import { pageLinks } from '../../src/analyse/links/page-links.js';
import { nextLink } from '../../src/read/next-link.js';
import { pageOf } from '../support/pages.js';

const SITE = 'https://larkspur.example';
const menu = (...links) => `<nav>${links.map(([href, label]) => `<a href="${href}">${label}</a>`).join('')}</nav>`;
const pathsOf = (html) => pageLinks(pageOf(html)).map(({ url }) => url.replace(SITE, ''));

describe('pageLinks', () => {
  test.each([
    ['/p1', 'Get in touch', 'contact'],
    ['/%C3%B6ffnungszeiten', 'Wann', 'hours'],
    ['/?page_id=4', 'Nos tarifs', 'services'],
    ['/p2', 'Pedir cita', 'booking'],
    ['/chi-siamo', 'Noi', 'about'],
    ['/impressum.html', '§', 'notice'],
    ['/p3', 'Vestigingen', 'locations'],
    ['/contact', 'Book now', 'contact'],
    ['/contact-lenses', 'Contact lenses', 'services'],
    ['/p4', 'Massage', 'services'],
    ['/services/veneers', 'About veneers', 'services'],
  ])('%s "%s" is %s', (href, label, topic) => expect(pageLinks(pageOf(menu([href, label])))[0]?.topic).toBe(topic));

  test.each([
    ['another site', 'https://other.example/larkspur.example/contact', 'Contact'],
    ['a file', '/prices.docx', 'Prices'],
    ['a PDF of something else', '/brochure.pdf', 'About us'],
    ["a PDF of a holiday's hours", '/hours.pdf', 'Christmas opening hours'],
    ['a post', '/blog/new-opening-hours', 'Hours'],
    ['a login', '/login?next=/book', 'Book'],
    ['the terms', '/terms-of-service', 'Terms of service'],
    ['this page', '#contact', 'Contact'],
    ['mail', 'mailto:a@larkspur.example', 'Contact'],
  ])('%s is left out', (_, href, label) => expect(pathsOf(menu([href, label]))).toEqual([]));

  test('spellings of one page count once', () => {
    expect(
      pathsOf(
        menu(
          ['/contact#map', 'Contact'],
          ['/contact/', 'Contact'],
          ['https://www.larkspur.example/contact?utm_source=x', 'Contact'],
        ),
      ),
    ).toEqual(['/contact']);
  });
  test("an app's routes keep their fragment", () => {
    expect(pathsOf(menu(['#/contact', 'Contact'], ['#!/hours', 'Hours']))).toEqual(['/#/contact', '/#!/hours']);
  });
  test('one language is kept', () => {
    const links = menu(['/fr/contact', 'Contact'], ['/de/kontakt', 'Kontakt']);
    expect(pathsOf(`<html lang="de">${links}`)).toEqual(['/de/kontakt']);
    expect(pathsOf(links)).toEqual(['/fr/contact']);
  });
  test('a hundred services do not crowd out the legal notice', () => {
    const many = Array.from({ length: 100 }, (_, at) => [`/services-${at}`, 'Services']);
    expect(pathsOf(menu(...many, ['/imprint', 'Imprint']))).toHaveLength(11);
  });
});

describe('nextLink', () => {
  const links = pageLinks(
    pageOf(
      menu(
        ...['about', 'imprint', 'hours', 'prices', 'services', 'services/veneers', 'contact', 'darts'].map((name) => [
          `/${name}`,
          name,
        ]),
      ),
    ),
  );
  const services = Array.from({ length: 8 }, () => ({ name: 'Cut', price: { amount: 1, currency: null } }));
  const full = { phones: ['+441134960123'], address: { street: '1 Larch Way' }, hours: { mo: [] }, services };
  function visit(soFar) {
    const read = [];
    for (let next = nextLink(links, read, soFar); next; next = nextLink(links, read, soFar)) read.push(next);
    return read.map(({ url }) => url.replace(`${SITE}/`, ''));
  }

  test('with nothing missing, only contact and one services page are read', () =>
    expect(visit(full)).toEqual(['contact', 'services']));
  test('missing hours are looked for', () =>
    expect(visit({ ...full, hours: null })).toEqual(['contact', 'hours', 'services', 'about']));
  test('a missing address leads to the legal notice', () =>
    expect(visit({ ...full, address: null })).toEqual(['contact', 'services', 'imprint', 'about', 'darts']));
  test('missing prices lead to the price list', () => {
    expect(visit({ ...full, services: services.map(({ name }) => ({ name, price: null })) })).toEqual([
      'contact',
      'services',
      'prices',
    ]);
  });
  test('with no listing yet, every topic is tried and the visit ends', () =>
    expect(visit(null)).toHaveLength(links.length));
});
