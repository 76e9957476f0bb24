import { expect, test } from 'vitest';
import { notFoundQuote, parkedQuote } from '../../src/rules/parked.js';
import { pageOf } from '../support/pages.js';

const PROSE = '<p>We mend bicycles of every age and size, most of them on the same day.</p>'.repeat(30);

test.each([
  'This domain is for sale',
  'larkspur.example may be for sale!',
  'The domain other.example is for sale',
  'This domain has expired.',
  'Account Suspended',
  'Welcome to nginx!',
  'It works!',
  'Apache2 Ubuntu Default Page',
  'Diese Domain steht zum Verkauf',
  'Hier entsteht eine neue Internetpräsenz',
  'Ce nom de domaine est à vendre',
  'Este dominio está en venta',
  'Questo dominio è in vendita',
  'Deze domeinnaam is geregistreerd',
  'Este domínio está à venda',
])('%s', (line) => expect(parkedQuote(pageOf(`<h1>${line}</h1>`))).toBe(line));

test('a directory index', () => expect(parkedQuote(pageOf('<title>Index of /</title>'))).toBe('Index of /'));

test("a parking service's script, with no text", () => {
  expect(parkedQuote(pageOf('<script src="https://img.sedoparking.com/p.js"></script>'))).toBe(
    'https://img.sedoparking.com/p.js',
  );
  expect(parkedQuote(pageOf('<script>window.onload=function(){window.location.href="/lander"}</script>'))).toContain(
    '/lander',
  );
});

test.each([
  ['bicycles for sale', '<h1>Bicycles for sale</h1>'],
  ['a passing mention', `<h1>Larkspur</h1>${PROSE}<p>Our old domain has expired.</p>`],
  ['a hidden notice', '<h1>Larkspur</h1><p hidden>This account has been suspended</p>'],
  ['another site', '<h1>Larkspur</h1><p>Onze fietsen staan op markt.example te koop</p>'],
  ['a name like a server’s', '<h1>Welcome to Caddy Shack Golf</h1>'],
  ['a step of a pitch', '<h1>Larkspur</h1><h2>How it works</h2>'],
  ['a wine estate', '<h1>Domaine Larkspur</h1><p>Les vins du domaine en vente au caveau</p>'],
  [
    'a company named for its address',
    '<h1>Larkspur</h1><p>larkspur.example is already registered with the trade body</p>',
  ],
])('%s is not parked', (_, html) => expect(parkedQuote(pageOf(html))).toBeNull());

test.each([
  '404',
  'Page not found',
  'Sorry, we can’t find that page',
  'Seite nicht gefunden',
  'Page introuvable',
  'Página no encontrada',
  'Pagina niet gevonden',
])('not found: %s', (line) => expect(notFoundQuote(pageOf(`<h1>${line}</h1>${PROSE}`))).toBe(line));

test.each([
  '<h1>404 Larch Street</h1>',
  '<h1>Book</h1><p>No times found</p>',
  '<h1>Book</h1><div hidden>Page not found</div>',
  '<title>Studio 404 | Book</title>',
])('found: %s', (html) => expect(notFoundQuote(pageOf(html))).toBeNull());
