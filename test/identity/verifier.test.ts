import { createHash, generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryReplayStore } from '../../src/identity/verifier/replay.js';
import { DAY, SECOND } from '../../src/model/time.js';
import { createVerifier } from '../../src/verify.js';
import { AGENT, AGENT_DIRECTORY, directoryReply, foreignRequest, newKey, publicJwk } from '../support/identity.js';

const NOW = Date.UTC(2027, 2, 1);
const { privateKey, keyid } = newKey();
const signed = (options = {}, key = privateKey) => foreignRequest(key, { now: NOW, ...options });
const withHeaders = (request, headers) => ({ ...request, headers: { ...request.headers, ...headers } });
const edited = async (from, to) => {
  const request = await signed();
  return withHeaders(request, { 'Signature-Input': request.headers['Signature-Input'].replace(from, to) });
};
const agent = (header, field = 'signature-agent') => ({
  headers: { 'signature-agent': header },
  fields: ['@authority', field],
});

function setUp(policy = {}, jwks = [publicJwk(privateKey)]) {
  const fetched = [];
  const fetcher = async (url) => {
    fetched.push(url.href);
    return directoryReply(url.origin === AGENT ? jwks : []);
  };
  return { fetched, verify: createVerifier({ hosts: ['shop.example'], fetcher, clock: () => NOW, ...policy }) };
}

test('a good request gives the agent, the key and what was signed', async () => {
  expect(await setUp().verify(await signed())).toEqual({
    status: 'verified',
    agent: AGENT_DIRECTORY,
    keyid,
    covers: ['@authority', '@path', 'signature-agent'],
    replayChecked: true,
  });
});

test.each([
  ['the dictionary form', () => signed(agent(`sig1="${AGENT_DIRECTORY}"`, 'signature-agent;key="sig1"'))],
  ['a dictionary with a bare origin', () => signed(agent(`sig1="${AGENT}/"`, 'signature-agent;key="sig1"'))],
  ['a dictionary covered whole', () => signed(agent(`a="https://other.example", sig1="${AGENT}"`))],
  [
    '@target-uri for @authority',
    () => signed({ fields: ['@target-uri', '@query', '@request-target', 'signature-agent'] }),
  ],
  ['no alg', () => signed({ parameters: { alg: undefined } })],
  ['a clock 30 s ahead', () => signed({ now: NOW + 30 * SECOND })],
  ['an expiry 30 s ago', () => signed({ now: NOW - 90 * SECOND })],
  ['a cookie that is not ASCII', async () => withHeaders(await signed(), { cookie: 'name=Zoë' })],
  ['a broken signature of another kind', () => edited(/$/, ', cdn=("@nonsense");tag="cdn"')],
  ['Fetch headers', async () => new Request('https://shop.example/contact', { headers: (await signed()).headers })],
])('%s verifies', async (_name, request) => {
  expect(await setUp().verify(await request())).toMatchObject({ status: 'verified', agent: AGENT_DIRECTORY });
});

test.each([
  ['rsa-pss-sha512', 'rsa', { modulusLength: 2048 }],
  ['rsa-v1_5-sha256', 'rsa', { modulusLength: 2048 }],
  ['ecdsa-p256-sha256', 'ec', { namedCurve: 'P-256' }],
  ['ecdsa-p384-sha384', 'ec', { namedCurve: 'P-384' }],
])('%s verifies', async (algorithm, type, options) => {
  const key = generateKeyPairSync(type, options).privateKey;
  expect(await setUp({}, [publicJwk(key)]).verify(await signed({ algorithm }, key))).toMatchObject({
    status: 'verified',
  });
});

test.each([
  ['an unparsable Signature-Input', 'malformed', () => edited('(', '((')],
  ['a repeated component', 'malformed', () => edited('"@path"', '"@path" "@path"')],
  ['a date that is text', 'malformed', () => edited(/created=(\d+)/, 'created="$1"')],
  ['an unquoted agent', 'malformed', () => signed(agent(AGENT))],
  ['an oversized header', 'malformed', () => signed({ parameters: { nonce: 'n'.repeat(9000) } })],
  ['padding', 'malformed', () => signed({ parameters: { nonce: ' '.repeat(4000) } })],
  ['a label that Signature lacks', 'incomplete', () => edited('sig1', 'sig2')],
  ['no expires', 'incomplete', () => signed({ parameters: { expires: undefined } })],
  ['no keyid', 'incomplete', () => signed({ parameters: { keyid: undefined } })],
  ['an uncovered host', 'incomplete', () => signed({ fields: ['@path', 'signature-agent'] })],
  ['an uncovered agent', 'incomplete', () => signed({ fields: ['@authority'] })],
  ['no agent', 'incomplete', () => signed({ headers: {}, fields: ['@authority'] })],
  ['a covered header that is absent', 'incomplete', () => edited('"@path"', '"constructor"')],
  ['an expiry 31 s ago', 'expired', () => signed({ now: NOW - 91 * SECOND })],
  ['a clock 31 s ahead', 'future', () => signed({ now: NOW + 31 * SECOND })],
  ['a lifetime over a day', 'lifetime', () => signed({ parameters: { expires: new Date(NOW + DAY + SECOND) } })],
  ['an expiry before creation', 'lifetime', () => signed({ parameters: { expires: new Date(NOW - SECOND) } })],
  ["another site's host", 'host', () => signed({ url: 'https://other.example/' })],
  ['a relative URL', 'host', async () => ({ ...(await signed()), url: '/contact' })],
  ['HMAC', 'signature', () => signed({ parameters: { alg: 'hmac-sha256' } })],
])('%s is invalid (%s), and costs no fetch', async (_name, reason, request) => {
  const { verify, fetched } = setUp();
  expect(await verify(await request())).toMatchObject({ status: 'invalid', reason });
  expect(fetched).toEqual([]);
});

test.each([
  ['another path', async () => ({ ...(await signed()), url: 'https://shop.example/admin' })],
  ["a stranger's key under a listed keyid", () => signed({ parameters: { keyid } }, newKey().privateKey)],
  ["an alg that is not the key's", () => signed({ parameters: { alg: 'rsa-pss-sha512' } })],
  ['a cut signature', async () => withHeaders(await signed(), { Signature: 'sig1=:AAAA:' })],
])('%s is invalid', async (_name, request) => {
  expect(await setUp().verify(await request())).toMatchObject({ status: 'invalid', reason: 'signature' });
});

test.each([
  ['no signature', 'unsigned', async () => ({ method: 'GET', url: 'https://shop.example/', headers: {} })],
  ['another tag', 'unsigned', () => signed({ parameters: { tag: 'payments' } })],
  ['an unlisted key', 'unknown-key', () => signed({}, newKey().privateKey)],
  ["one agent's key under another's name", 'unknown-key', () => signed(agent('"https://other.example"'))],
  ['an http directory', 'agent', () => signed(agent('"http://heron.example"'))],
  ['a member with parameters', 'agent', () => signed(agent(`sig1="${AGENT}";type=cimd`))],
  ['plain http', 'plain-http', () => signed({ url: 'http://shop.example/' })],
  [
    '@query-param',
    'unsupported',
    () => signed({ fields: ['@authority', 'signature-agent', '@query-param;name="day"'] }),
  ],
])('%s is unverified (%s)', async (_name, reason, request) => {
  const { verify } = setUp();
  await verify(await signed());
  expect(await verify(await request())).toMatchObject({ status: 'unverified', reason });
});

test('a signature is never credited to a member that it does not cover', async () => {
  const { verify, fetched } = setUp();
  await verify(await signed(agent(`sig1="https://famous.example", own="${AGENT}"`, 'signature-agent;key="own"')));
  expect(fetched).toEqual([AGENT_DIRECTORY]);
});

test("a key set's URL is fetched as written, and its query is no part of the identity", async () => {
  const { verify, fetched } = setUp();
  expect(await verify(await signed(agent('"https://HERON.example:443/jwks?v=2"')))).toMatchObject({
    agent: `${AGENT}/jwks`,
  });
  expect(fetched).toEqual([`${AGENT}/jwks?v=2`]);
});

test.each([
  ['has expired', { exp: NOW / 1000 - 1 }, 'unverified'],
  ['is not yet valid', { nbf: NOW / 1000 + 1 }, 'unverified'],
  ['has its dates in milliseconds', { nbf: NOW - 1, exp: NOW + 1 }, 'verified'],
  ['has a wrong kid', { kid: 'mine' }, 'verified'],
  ['is for encryption', { use: 'enc' }, 'unverified'],
  ['is published with its private half', privateKey.export({ format: 'jwk' }), 'unverified'],
])('among malformed keys, one that %s', async (_name, members, status) => {
  const jwks = [null, 'key', { kty: 'OKP' }, { ...publicJwk(privateKey), ...members }];
  expect(await setUp({}, jwks).verify(await signed())).toMatchObject({ status });
});

test('a signed digest binds the body, when that is given', async () => {
  const digest = `sha-256=:${createHash('sha256').update('hello').digest('base64')}:`;
  const headers = { 'signature-agent': `"${AGENT}"`, 'content-digest': digest };
  const request = await signed({ headers, fields: ['@authority', 'signature-agent', 'content-digest'] });
  const { verify } = setUp();
  expect(await verify({ ...request, body: Buffer.from('other') })).toMatchObject({ status: 'invalid' });
  expect(await verify({ ...request, body: Buffer.from('hello') })).toMatchObject({ status: 'verified' });
});

test('of two copies that arrive at once, one is a replay; a forgery uses up no nonce', async () => {
  const { verify } = setUp();
  const request = await signed();
  await verify({ ...request, url: 'https://shop.example/forged' });
  const verdicts = await Promise.all([verify(request), verify(request)]);
  expect(verdicts.map(({ status, reason }) => reason ?? status)).toEqual(['verified', 'replay']);
});

test('a countersigned request verifies once, not once for each signature', async () => {
  const { verify } = setUp();
  const fields = ['@authority', 'signature-agent', 'signature;key="sig1"'];
  const request = await signed({ label: 'proxy', fields, headers: (await signed()).headers });
  expect(await verify(request)).toMatchObject({ status: 'verified' });
  expect(await verify(request)).toMatchObject({ reason: 'replay' });
  const alone = await setUp().verify({ ...request, url: 'https://shop.example/moved' });
  expect(alone).toMatchObject({ covers: ['@authority', 'signature-agent', 'signature'] });
});

test.each([
  ['a store that is down', { replayStore: { add: () => Promise.reject(new Error('down')) } }, {}],
  ['no store', { replayStore: null }, {}],
  ['no nonce', {}, { parameters: { nonce: undefined } }],
])('with %s the verdict does not claim a replay check', async (_name, policy, options) => {
  expect(await setUp(policy).verify(await signed(options))).toMatchObject({ status: 'verified', replayChecked: false });
});

test('a full store forgets no live nonce, and takes new ones when old ones lapse', () => {
  let now = NOW;
  const store = memoryReplayStore(() => now, 1);
  store.add('a', NOW + SECOND);
  expect(() => store.add('b', NOW + DAY)).toThrow('full');
  expect(store.add('a', NOW + SECOND)).toBe(false);
  now += 2 * SECOND;
  expect(store.add('b', NOW + DAY)).toBe(true);
});

test('a list of agents keeps other directories from being fetched', async () => {
  const { verify, fetched } = setUp({ agents: [AGENT] });
  expect(await verify(await signed(agent('"https://other.example"')))).toMatchObject({ reason: 'agent' });
  expect(await verify(await signed())).toMatchObject({ status: 'verified' });
  expect(fetched).toEqual([AGENT_DIRECTORY]);
});

test('a wildcard covers subdomains and no look-alike', async () => {
  const { verify } = setUp({ hosts: ['*.Shop.example'] });
  expect(await verify(await signed({ url: 'https://de.shop.example/' }))).toMatchObject({ status: 'verified' });
  expect(await verify(await signed({ url: 'https://myshop.example/' }))).toMatchObject({ reason: 'host' });
});

test.each([[undefined], [[]], [['https://shop.example']], [['*']]])('hosts of %j are refused at once', (hosts) => {
  expect(() => createVerifier({ hosts })).toThrow(/^hosts:/);
});

test('a changed character in a signature header gives a verdict, and never "verified"', async () => {
  const request = await signed();
  const { verify } = setUp({ replayStore: null });
  const name = fc.constantFrom('Signature-Input', 'signature-agent');
  const property = fc.asyncProperty(
    name,
    fc.nat(),
    fc.constantFrom(...'a1"\\;=(),:@?*%é'),
    async (field, place, character) => {
      const value = request.headers[field];
      const at = place % value.length;
      fc.pre(value[at] !== character);
      const verdict = await verify(
        withHeaders(request, { [field]: value.slice(0, at) + character + value.slice(at + 1) }),
      );
      expect(['invalid', 'unverified']).toContain(verdict.status);
    },
  );
  await fc.assert(property, { seed: 9421, numRuns: 600 });
});
