import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { challengeOf } from '../../src/rules/challenge.js';
import { hasShared, SHARED } from '../support/pages.js';

const judge = (body, headers = {}) => challengeOf(200, { 'content-type': 'text/html', ...headers }, Buffer.from(body));
const MENU = '<a href="/menu">Menu</a><a href="/hours">Hours</a><a href="/find-us">Find us</a>';
const AKAMAI_SCRIPT = '<script src="/_sec/cp_challenge/ak-challenge-4-3.js" async defer></script>';
const AWS_SCRIPT = `<script>window.awsWafCookieDomainList = ['larkspur.example'];</script>`;

test('a decisive header is enough', () => {
  expect(judge('', { 'cf-mitigated': 'challenge' })).toBe('Cloudflare challenge (cf-mitigated: challenge)');
});

test.each([
  ['Cloudflare', '<title>Just a moment...</title><p>Checking.'],
  ['Cloudflare', `<style>${'a{}'.repeat(50_000)}</style><script>window._cf_chl_opt={}</script>`],
  ['SiteGround', '<meta http-equiv="refresh" content="0;/.well-known/sgcaptcha/?r=%2F">'],
  ['Akamai', '<TITLE>Access Denied</TITLE>Reference&#32;&#35;18&#46;1'],
  ['Akamai', `<html><body>${AKAMAI_SCRIPT}`],
  ['Akamai', `<title>Challenge Validation</title>${AKAMAI_SCRIPT}<p>Processing your request.`],
  ['Akamai', `<title>Larkspur</title>${AKAMAI_SCRIPT}<div id="sec-if-cpt-container">Powered and protected</div>`],
  ['AWS WAF', `<title></title>${AWS_SCRIPT}<div id="challenge-container"></div>`],
  ['AWS WAF', `${AWS_SCRIPT}<script>window.gokuProps = {"key":"a"};</script><h1>JavaScript is disabled</h1>`],
  ['AWS WAF', '<title>Human Verification</title><script src="https://a1.token.awswaf.com/a1/challenge.js"></script>'],
  ['DataDome', `<title>shop</title><p>Please enable JS<script>var dd={'host':'geo.captcha-delivery.com'}</script>`],
  ['Imperva', '<script src="/_Incapsula_Resource?a=1"></script>'],
  ['Anubis', '<h1>One second</h1><script id="anubis_challenge" type="application/json">{}</script>'],
])('a page from %s is recognised under a 200', (vendor, body) => expect(judge(body)).toContain(vendor));

test.each([
  ['headers that good pages have', '<p>Welcome', { server: 'cloudflare', 'x-datadome': 'protected' }],
  ['a captcha on a form', '<form><div class="g-recaptcha"></div></form>', {}],
  ['a business with a like name', '<title>Just a Moment Photography</title>', {}],
  ["a shell with a vendor's script", '<title>Larkspur</title><script src="/_Incapsula_Resource?a"></script>', {}],
  ["a short page with Akamai's script", `<title>Larkspur</title>${AKAMAI_SCRIPT}<p>Tel 0113 496 0150`, {}],
  ["a shell with Akamai's script", `<title>Larkspur</title>${AKAMAI_SCRIPT}<div id="app"></div>`, {}],
  ["a short page with AWS WAF's cookie list", `<title>Larkspur</title>${AWS_SCRIPT}<p>Tel 0113 496 0150`, {}],
  ["a shell with AWS WAF's cookie list", `<title>Larkspur</title>${AWS_SCRIPT}<div id="app"></div>`, {}],
  ['a page with a menu', `${MENU}<div id="px-captcha"></div>`, {}],
  ['an article about challenges', `<p>${'Some words. '.repeat(300)}<code>_cf_chl_opt</code>`, {}],
  ['a script', 'if (window._cf_chl_opt) stop();', { 'content-type': 'text/javascript' }],
  ['a mislabelled feed', '<?xml version="1.0"?><rss><title>Just a moment...</title></rss>', {}],
])('%s is no challenge', (_, body, headers) => expect(judge(body, headers)).toBeNull());

test.each([
  ['Akamai', AKAMAI_SCRIPT],
  ['AWS WAF', AWS_SCRIPT],
])('a titled shell with the script of %s is a challenge under a 403', (vendor, script) =>
  expect(challengeOf(403, {}, Buffer.from(`<title>Larkspur</title>${script}`))).toContain(vendor),
);

test.skipIf(!hasShared)('of the real robots.txt replies, only the four block pages are challenges', () => {
  const folder = `${SHARED}corpus/robots/real/`;
  const blocks = readdirSync(folder).filter((name) => name.endsWith('.txt') && judge(readFileSync(folder + name)));
  expect(blocks.map((name) => name.split('.')[1])).toEqual(['economist', 'efirstbank', 'regmovies', 'visa']);
});
