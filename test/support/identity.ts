import { createPublicKey, generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createSigner, createVerifier, httpbis } from 'http-message-signatures';
import { calculateJwkThumbprint } from 'jose';
import { parseSettings } from '../../src/config/settings.js';
import { signingKeyOf } from '../../src/identity/key-files.js';
import { Keyring } from '../../src/identity/keyring.js';
import { scratchFolder } from './scratch-folder.js';

export const NONE = new Set<string>();
export const AGENT = 'https://heron.example';
export const AGENT_DIRECTORY = `${AGENT}/.well-known/http-message-signatures-directory`;

export const newKey = () => signingKeyOf(generateKeyPairSync('ed25519').privateKey);
export const publicJwk = (privateKey: KeyObject) => createPublicKey(privateKey).export({ format: 'jwk' });

export function botSettings(more = {}) {
  return parseSettings({ bot: { name: 'HeronBot', url: `${AGENT}/crawler`, email: 'bot@heron.example' }, ...more });
}

/** A keyring with its first key, in a folder that lasts for the current test, and the time that it goes by. */
export async function scratchKeyring() {
  const folder = join(scratchFolder(), 'keys');
  const time = { now: Date.now() };
  const clock = () => time.now;
  const keyring = new Keyring(folder, clock);
  await keyring.create();
  return { folder, time, clock, keyring, first: keyring.signingKey(NONE).keyid };
}

/** Whether http-message-signatures verifies a message with one of these JWKs, found by jose's thumbprint. */
export async function verifiesElsewhere(jwks, message, request?, config = {}) {
  const keyLookup = async ({ keyid }) => {
    for (const jwk of jwks)
      if ((await calculateJwkThumbprint(jwk)) === keyid)
        return { verify: createVerifier(createPublicKey({ key: jwk, format: 'jwk' }), 'ed25519') };
    return null;
  };
  return (await httpbis.verifyMessage({ keyLookup, ...config }, message, request)) === true;
}

/** A request from somebody else's agent, signed by http-message-signatures. An undefined parameter is left out. */
export async function foreignRequest(
  privateKey: KeyObject,
  {
    now = Date.now(),
    url = 'https://shop.example/contact?day=mo',
    headers = { 'signature-agent': `"${AGENT}"` } as Record<string, string>,
    fields = ['@authority', '@path', 'signature-agent'],
    label = 'sig1',
    algorithm = 'ed25519',
    parameters = {},
  } = {},
) {
  const paramValues = {
    created: new Date(now),
    expires: new Date(now + 60_000),
    keyid: await calculateJwkThumbprint(publicJwk(privateKey)),
    alg: algorithm,
    nonce: randomUUID(),
    tag: 'web-bot-auth',
    ...parameters,
  };
  const params = Object.keys(paramValues).filter((name) => paramValues[name] !== undefined);
  const config = { key: createSigner(privateKey, algorithm), name: label, fields, params, paramValues };
  return httpbis.signMessage(config, { method: 'GET', url, headers });
}

export function directoryReply(jwks, headers = {}) {
  return { status: 200, headers, body: Buffer.from(JSON.stringify({ keys: jwks })) };
}

/** A `foreignRequest` as a site owner would save it for `verify`. */
export async function savedRequest(key: KeyObject, options = {}) {
  const { headers } = await foreignRequest(key, options);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return ['GET /contact?day=mo HTTP/1.1', 'Host: shop.example', ...lines, '', ''].join('\r\n');
}
