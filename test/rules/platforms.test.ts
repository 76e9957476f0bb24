import { expect, test } from 'vitest';
import { platformOf, platformTermsPath } from '../../src/rules/platforms.js';
import { pageOf } from '../support/pages.js';

test.each([
  ['shopify', '<script src="/cdn/shop/t/4/assets/theme.js"></script>', {}],
  ['shopify', '', { 'powered-by': 'Shopify' }],
  ['wix', '', { 'x-wix-request-id': '1' }],
  ['squarespace', '<link rel="stylesheet" href="https://static1.squarespace.com/site.css">', {}],
  ['wordpress', '<meta name="generator" content="Slider 2"><meta name="generator" content="WordPress 6.8">', {}],
])('%s is recognised', (name, html, headers) => {
  expect(platformOf(pageOf(html), headers)).toBe(name);
});

test("a shop's embedded button or borrowed picture does not make the site a shop", () => {
  const button = '<script src="https://sdks.shopifycdn.com/buy-button.js"></script>';
  expect(platformOf(pageOf(`${button}<img src="https://cdn.shopify.com/s/files/1.png">`), {})).toBeNull();
});

test('only a platform with a fixed path has one', () => {
  expect(['shopify', 'wordpress', null].map(platformTermsPath)).toEqual(['/policies/terms-of-service', null, null]);
});
