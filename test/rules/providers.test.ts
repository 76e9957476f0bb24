import { expect, test } from 'vitest';
import { entriesOf } from '../../src/language/word-list.js';
import { PROVIDER_TABLE } from '../../src/rules/provider-table.js';
import { isProviderFrontPage, providerOf } from '../../src/rules/providers.js';

const at = (address) => new URL(`https://${address}`);

test.each([
  ['www.fresha.com/a/larkspur', 'fresha', 'booking'],
  ['widget.treatwell.co.uk/place/1', 'treatwell', 'booking'],
  ['larkspur.as.me', 'acuity', 'booking'],
  ['www.yelp.com/reservations/larkspur', 'yelp', 'booking'],
  ['www.yelp.com/biz/larkspur', 'yelp', 'listing'],
  ['www.lieferando.de/speisekarte/larkspur', 'lieferando', 'ordering'],
  ['m.facebook.com/larkspur', 'facebook', 'social'],
  ['de.wix.com', 'wix', 'builder'],
  ['www.godaddy.com/forsale/larkspur.example', 'godaddy', 'parking'],
])('%s is %s', (address, name, kind) => expect(providerOf(at(address))).toEqual({ name, kind }));

test.each([
  'notfresha.com',
  'fresha.com.larkspur.example',
  'opentable.larkspur.de',
  'yelp.example',
  'larkspur.wordpress.com',
  'larkspur.wixsite.com/home',
  'larkspur.square.site',
  'sites.google.com/view/larkspur',
  '127.0.0.1',
  'localhost',
])('%s is nobody’s', (address) => expect(providerOf(at(address))).toBeNull());

test('every address in the table leads to its own entry', () => {
  for (const [kind, list] of Object.entries(PROVIDER_TABLE))
    for (const entry of entriesOf(list))
      for (const address of entry.replace(/^.*=/, '').split(' '))
        expect(providerOf(at(address.replace('*', 'de'))), address).toEqual({ name: entry.split(/[=.]/)[0], kind });
});

test.each([
  ['www.fresha.com', true],
  ['booksy.com/en-us/?utm_source=x', true],
  ['www.booking.com/index.de.html?aid=1', true],
  ['www.facebook.com/', true],
  ['www.hugedomains.com/domain_profile.cfm?d=larkspur', true],
  ['www.fresha.com/a/larkspur', false],
  ['larkspur.setmore.com', false],
  ['www.opentable.com/?rid=7', false],
  ['larkspur.wordpress.com', false],
  ['larkspur.example', false],
])('front page: %s', (address, expected) => expect(isProviderFrontPage(at(address))).toBe(expected));
