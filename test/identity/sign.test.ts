import { verify as verifyBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { verify as webBotAuthVerify } from 'web-bot-auth';
import { agentCard } from '../../src/identity/card.js';
import { signedDirectory } from '../../src/identity/directory.js';
import { createSigner } from '../../src/identity/sign.js';
import {
  AGENT,
  AGENT_DIRECTORY,
  botSettings,
  NONE,
  newKey,
  publicJwk,
  scratchKeyring,
  verifiesElsewhere,
} from '../support/identity.js';

async function setUp(signature = {}) {
  const { keyring, clock } = await scratchKeyring();
  const signer = createSigner(keyring, botSettings({ signature }), clock);
  const { privateKey } = keyring.signingKey(NONE);
  const sign = (href) => ({ method: 'GET', url: new URL(href).href, headers: signer(new URL(href), NONE).headers });
  return { sign, privateKey, jwks: [publicJwk(privateKey)] };
}

test.each([
  ['string', `"${AGENT}"`],
  ['dictionary', `sig1="${AGENT_DIRECTORY}"`],
])('http-message-signatures verifies the %s form, for that host, path and method only', async (form, header) => {
  const { sign, jwks } = await setUp({ form });
  const request = sign('https://shop.example/contact');
  expect(request.headers['signature-agent']).toBe(header);
  expect(await verifiesElsewhere(jwks, request)).toBe(true);
  for (const change of [{ url: 'https://other.example/contact' }, { url: 'https://shop.example/' }, { method: 'POST' }])
    expect(await verifiesElsewhere(jwks, { ...request, ...change })).toBe(false);
});

test('web-bot-auth verifies the string form', async () => {
  const { sign, privateKey } = await setUp();
  const { url, headers } = sign('https://shop.example/contact');
  const check = (base, signature) => verifyBytes(null, Buffer.from(base), privateKey, signature);
  expect(await webBotAuthVerify(new Request(url, { headers }), check)).toBe(true);
});

test.each([
  'https://SHOP.example:443',
  'http://shop.example:8080/a?b#c',
  'https://bücher.example/süß "x"',
  'https://[2001:db8::1]/%2f',
])('the signature for %s verifies', async (href) => {
  const { sign, jwks } = await setUp();
  expect(await verifiesElsewhere(jwks, sign(href))).toBe(true);
});

test('each signature lasts a minute and has a nonce of its own', async () => {
  const { sign } = await setUp();
  const [one, two] = [1, 2].map(() => sign('https://shop.example/').headers['signature-input']);
  const [, created, expires] = one.match(/created=(\d+).*expires=(\d+);nonce="[\w+/]{86}==";tag="web-bot-auth"$/);
  expect(expires - created).toBe(60);
  expect(one).not.toBe(two);
});

test("a host's own form covers its www and no other subdomain", async () => {
  const { sign } = await setUp({ hosts: { 'strict.example': 'dictionary' } });
  const hosts = ['strict.example', 'www.strict.example:8443', 'cdn.strict.example', 'constructor'];
  expect(hosts.map((host) => sign(`https://${host}/`).headers['signature-agent'][0])).toEqual(['s', 's', '"', '"']);
});

test('every key proves the directory, for the one host', async () => {
  const { body, headers } = signedDirectory([newKey(), newKey()], 'heron.example', Date.now());
  const { keys } = JSON.parse(body);
  const verifies = (jwk, url) =>
    verifiesElsewhere([jwk], { status: 200, headers }, { method: 'GET', url, headers: {} });
  expect(keys).toHaveLength(2);
  for (const jwk of keys) {
    expect(Object.keys(jwk)).toEqual(['kty', 'crv', 'kid', 'x', 'use']);
    expect([await verifies(jwk, AGENT_DIRECTORY), await verifies(jwk, 'https://other.example/')]).toEqual([
      true,
      false,
    ]);
  }
});

test('the card has only text under web_bot_auth, since a flag fails one draft', () => {
  const { web_bot_auth } = agentCard(botSettings(), `${AGENT}/card`);
  expect(Object.values(web_bot_auth).filter((value) => typeof value !== 'string')).toEqual([]);
});

test('the card names its own address, the directory and the pace in force', () => {
  expect(agentCard(botSettings({ policy: { paceMs: 4500 } }), `${AGENT}/card`)).toMatchObject({
    client_id: `${AGENT}/card`,
    jwks_uri: AGENT_DIRECTORY,
    web_bot_auth: { 'rfc9309-product-token': 'HeronBot', 'rate-expectation': expect.stringContaining('4.5 s') },
  });
});
