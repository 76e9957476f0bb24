import { expect, test } from 'vitest';
import { chooseBookingLinks } from '../../src/extract/booking/choose.js';
import { bookingLinksOn } from '../../src/extract/booking/index.js';
import { Layout } from '../../src/extract/layout/index.js';
import { pageOf } from '../support/pages.js';

const HOME = 'https://larkspur.example/';
const link = (href, label) => `<a href="${href}">${label}</a>`;
const linksOf = (html, things = []) =>
  chooseBookingLinks(
    bookingLinksOn(new Layout(pageOf(html)), things).map((one) => ({ ...one, url: HOME, readAt: '' })),
  ).chosen.map(({ best }) => best.value);
const urlsOf = (html, things) => linksOf(html, things).map(({ url }) => url);

test('a known service needs no label, and keeps the query that names the venue', () => {
  expect(
    linksOf(link('https://www.opentable.co.uk/restref/client/?rid=7&utm_source=site', '<img src="a.png">')),
  ).toEqual([{ url: 'https://www.opentable.co.uk/restref/client/?rid=7', provider: 'opentable', status: 'unchecked' }]);
});

test.each([
  'Book now',
  'Book an oil change',
  'Book a call',
  'Request an appointment',
  'Schedule your free consultation',
  'Termin vereinbaren',
  'Tisch reservieren',
  'Prendre rendez-vous',
  'Réservez',
  'Pide tu cita',
  'Prenota ora',
  'Maak een afspraak',
  'Marcar consulta',
])('the label "%s" marks an unknown service', (label) =>
  expect(urlsOf(link('https://slots.example/l', label))).toEqual(['https://slots.example/l']),
);

test.each([
  ['a frame', '<iframe data-src="https://l.cliniko.com/bookings"></iframe>', 'https://l.cliniko.com/bookings'],
  ['a widget', '<div data-url="https://calendly.com/larkspur"></div>', 'https://calendly.com/larkspur'],
  [
    'a button',
    `<button onclick="window.open('https://booksy.com/en-gb/1_l')">Go</button>`,
    'https://booksy.com/en-gb/1_l',
  ],
  ['its own page', link('/online-booking/', 'Slots'), `${HOME}online-booking/`],
  [
    'a form with a date',
    `${link('#table', 'Book a table')}<form id="table"><input type="date"></form>`,
    `${HOME}#table`,
  ],
  [
    'a fragment that names the venue',
    link('https://l.janeapp.com/#/staff/2', 'Book'),
    'https://l.janeapp.com/#/staff/2',
  ],
])('%s', (_, html, url) => expect(urlsOf(html)).toEqual([url]));

test.each([
  ['a contact page', link('/contact-us', 'Book now')],
  ['a phone number', link('tel:+441134960123', 'Book now')],
  ['a jump to a contact form', `${link('#form', 'Book now')}<form id="form"><input></form>`],
  ['powered by', link('https://www.fresha.com/for-business/salon', 'Powered by Fresha')],
  ["a service's front page", link('https://www.treatwell.co.uk/', 'Book now')],
  ['a step that confirms', link('/book/confirm?slot=2', 'Book 9:00')],
  ['a login', link('/login?next=/book', 'Sign in to book')],
  ['gift cards', link('https://www.fresha.com/a/larkspur/gift-cards', 'Treat someone')],
  ['booking terms', link('/booking-terms', 'Booking terms')],
  ['a social profile', link('https://www.facebook.com/larkspur', 'Book on Facebook')],
  ['a food order', link('https://www.doordash.com/store/larkspur', 'Order online')],
  ['bookkeeping', link('/book-keeping', 'Book keeping')],
  ['a service given online', link('/remote', 'Online consultations')],
  ['a guest book and a book club', link('/guests', 'Guest book') + link('/club', 'Book club')],
  ["a form's action", '<form action="https://l.setmore.com/submit-slot"></form>'],
])('%s is not a booking link', (_, html) => expect(urlsOf(html)).toEqual([]));

test('markup gives its target, but not a template', () => {
  const action = (target) => ({
    types: ['reserveaction'],
    properties: new Map([['target', [target]]]),
    method: 'json-ld',
  });
  expect(urlsOf('', [action('https://slots.example/l'), action('https://slots.example/?d={date}')])).toEqual([
    'https://slots.example/l',
  ]);
});

test('a link for each service costs one request, and there are three at most', () => {
  const many = (href) => [1, 2, 3, 4, 5].map((id) => link(href + id, 'Book')).join('');
  expect(urlsOf(many('https://l.as.me/?type=') + link('https://l.as.me/', 'Book'))).toEqual(['https://l.as.me/']);
  expect(urlsOf(many('https://calendly.com/l/'))).toHaveLength(3);
});
