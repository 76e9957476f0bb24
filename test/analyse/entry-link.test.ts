import { expect, test } from 'vitest';
import { entryLink } from '../../src/analyse/links/entry-link.js';
import { pageOf } from '../support/pages.js';

const links = (...pairs) => pairs.map((pair) => `<a href="${pair.split('|')[0]}">${pair.split('|')[1]}</a>`).join(' ');
const entry = (html, site = 'https://larkspur.example') =>
  entryLink(pageOf(html, `${site}/`))?.replace(site, '') ?? null;
const CHOICE = links('/fr/|Français', '/en/|English', '/de/|Deutsch');

test.each([
  ['English among languages', CHOICE, '/en/'],
  ["the page's own language", `<html lang="de">${CHOICE}`, '/de/'],
  ['the first, with no English', links('/nl/|<img alt="">', '/fr/|<img alt="">'), '/nl/'],
  ['a language that is none of ours', links('/gd/|Gàidhlig', '/en/|English'), '/en/'],
  ['languages by name', links('/a.html|Deutsch', '/b.html|English version'), '/b.html'],
  ['languages in a query', links('/?lang=it|IT', '/?lang=en|EN'), '/?lang=en'],
  ['Enter', `<h1>Larkspur</h1>${links('/main.html|Click here to enter', '/impressum|Impressum')}`, '/main.html'],
  ['Enter in Polish', links('/start.php|Wejdź na stronę'), '/start.php'],
  ['a picture that leads to the home page', links('/home.html|<img src="door.jpg">'), '/home.html'],
  ['Enter on another site', links('https://other.example/|Enter'), null],
  ['a menu', links('/en/|English', '/de/|Deutsch', '/about|About', '/prices|Prices', '/contact|Contact'), null],
  ['a small site with a Home link', links('/index.html|Home', '/contact.html|Contact'), null],
  ['a card with one translation', `<p>Bäckerei Lerche, Tel. 030 23125 000</p>${links('/en/|English')}`, null],
  ['a page with content', `<p>${'We bake bread. '.repeat(60)}</p>${CHOICE}`, null],
  ['Enter that signs in', links('/login|Entrar'), null],
])('%s', (_, html, expected) => expect(entry(html)).toBe(expected));

test("the domain's language comes before a template's English", () => {
  expect(entry(`<html lang="en">${CHOICE}`, 'https://larkspur.fr')).toBe('/fr/');
});
