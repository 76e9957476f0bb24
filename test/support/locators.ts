// An invented chain, and the reading of one of its pages with no network.
import { analyseLocatorPage } from '../../src/analyse/locator.js';
import { branchesAmong, Places } from '../../src/chains/gather.js';

export const NOW = Date.UTC(2027, 0, 12);

export const SHOPS = [
  {
    id: 11,
    town: 'Leeds',
    street: '8 Fennel Street',
    code: 'LS1 4AB',
    tel: '0113 496 0123',
    lat: 53.7991,
    lng: -1.5492,
  },
  {
    id: 12,
    town: 'Bristol',
    street: '41 Chandler Road',
    code: 'BS6 5TE',
    tel: '0117 496 0456',
    lat: 51.4651,
    lng: -2.6012,
  },
  {
    id: 13,
    town: 'Sheffield',
    street: '126 Cutler Lane',
    code: 'S3 8PH',
    tel: '0114 496 0789',
    lat: 53.3872,
    lng: -1.4731,
  },
  {
    id: 14,
    town: 'Manchester',
    street: '5 Loom Parade',
    code: 'M14 6LE',
    tel: '0161 496 0321',
    lat: 53.4431,
    lng: -2.2182,
  },
].map((shop) => ({ ...shop, phone: `+44${shop.tel.replace(/^0|\D/g, '')}`, slug: shop.town.toLowerCase() }));

export const each = (items, draw) => items.map(draw).join('\n');
export const jsonScript = (value) => `<script type="application/json">${JSON.stringify(value)}</script>`;
export const attribute = (value) => JSON.stringify(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export function framed(body, { title = 'Our shops', lang = 'en', head = '' } = {}) {
  return `<!doctype html><html lang="${lang}"><head><title>${title} | Quince Pantry</title>${head}</head><body>
<header><a href="/">Quince Pantry</a><nav><a href="/about">About us</a> <a href="/shops">Our shops</a></nav></header>
<main><h1>${title}</h1>${body}</main>
<footer>Head office: 90 Orchard Way, Reading RG1 8DN. Customer service: <a href="tel:01184960999">0118 496 0999</a> © Quince Pantry</footer></body></html>`;
}

export function readLocator(body, { country = 'GB', path = '/shops', isList = true, ...frame } = {}) {
  const document = {
    url: `https://quince.example${path}`,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: Buffer.from(framed(body, frame)),
  };
  const signs = { head: [], tail: [], offices: [] };
  return analyseLocatorPage(document, { agent: 'TestBot', hints: { country, now: NOW }, signs, isList }).content;
}

/** The chain's own branches on a page, each as its facts with its `url`. */
export function branchesOn(body, options = {}) {
  const places = new Places();
  for (const sighting of readLocator(body, options).sightings) places.add(sighting);
  const owner = {
    names: ['Quince Pantry'],
    listing: null,
    isNamed: true,
    callsThemOurs: options.callsThemOurs ?? false,
  };
  return branchesAmong(places.all(), owner).map(({ facts, url }) => ({ ...facts, url }));
}
