import { expect, test } from 'vitest';
import { commits } from '../../src/rules/commits.js';

const at = (href) => new URL(href, 'https://larkspur.example/');

test.each([
  '/logout',
  '/wp-login.php?action=logout',
  '/Account/LogOff',
  '/userlogin',
  '/my-account/',
  '/cart/add?id=3',
  '/cart/add.js',
  '/shop/?add-to-cart=9',
  '/checkout',
  '/book/confirm?slot=9',
  '/cancel-my-booking/4f',
  '/cancelBooking.aspx',
  '/newsletter/unsubscribe',
  '/index.php?route=checkout/cart/add',
  '/b?cancel_token=x',
  '/#/sign-in',
  '/%6Cogout',
  '/termin-best%C3%A4tigen',
  '/termin-stornieren',
  '/d%C3%A9connexion',
  '/finalizar-compra',
  '/carrello',
  '/afspraak-annuleren',
  '/carrinho',
  'https://login.larkspur.example/',
])('%s commits', (href) => expect(commits(at(href))).toBe(true));

test.each([
  '/',
  '/cancellation-policy',
  '/cancel-policy',
  '/js/login-form.js',
  '/assets/checkout/main.js',
  '/blog/how-to-order',
  '/blog/how-to-cancel-a-lease',
  '/book',
  '/order-online',
  '/payment-options',
  '/services/spay',
  '/carta',
  '/accounting',
  '/check-in-and-check-out-times',
  '/rooms?checkin=2027-01-04&checkout=2027-01-06',
  '/api/shop.json',
  '/robots.txt',
  '/terms',
  'https://checkout.example/',
  'https://pay.co.uk/',
])('%s does not', (href) => expect(commits(at(href))).toBe(false));

test.each([
  'Log out',
  'Sign in to book',
  'Buy a gift card',
  'Confirm 9:00',
  'Add to basket',
  'Termin absagen',
  'Se déconnecter',
  'Añadir al carrito',
  'Afspraak bevestigen',
])('the label "%s" commits', (label) => expect(commits(at('/x'), label)).toBe(true));

test.each(['Check out our services', 'Cancellation policy', 'Book online', 'Pay us a visit', 'Contact'])(
  'the label "%s" does not',
  (label) => expect(commits(at('/x'), label)).toBe(false),
);
