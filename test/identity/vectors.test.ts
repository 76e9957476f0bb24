import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkDirectory } from '../../src/identity/check.js';
import { signedDirectory } from '../../src/identity/directory.js';
import { signingKeyOf } from '../../src/identity/key-files.js';
import { DIRECTORY_TYPE } from '../../src/identity/protocol.js';
import { parseKeySet } from '../../src/identity/public-keys.js';
import { checkBytes, signaturesTagged } from '../../src/identity/received.js';
import { signComponents } from '../../src/identity/signature.js';
import { createVerifier } from '../../src/verify.js';
import { directoryReply, publicJwk } from '../support/identity.js';

const NOW = 1_735_689_700_000;
const VECTORS = JSON.parse(readFileSync(new URL('vectors.json', import.meta.url), 'utf8'));
const privateKeyOf = (jwk) => createPrivateKey({ key: jwk, format: 'jwk' });

/** Every published request, with the key that signed it. */
function requests() {
  return VECTORS.requests.map(({ key, ...request }) => ({
    method: 'GET',
    ...request,
    privateKey: privateKeyOf(VECTORS.keys[key]),
  }));
}

function verdictOn(request, policy = {}) {
  const fetcher = async () => directoryReply([publicJwk(request.privateKey)]);
  return createVerifier({ hosts: ['example.com'], fetcher, clock: () => NOW, ...policy })(request);
}

describe('the published vectors', () => {
  test('every Ed25519 request is reproduced byte for byte', () => {
    const ours = requests().filter(({ privateKey }) => privateKey.asymmetricKeyType === 'ed25519');
    expect(ours).toHaveLength(8);
    for (const { url, headers, privateKey } of ours) {
      const [, label, list, parameters] = headers['signature-input'].match(/^(\w+)=\((.*)\);(.*)$/);
      const agent = headers['signature-agent']?.replace(/^\w+=/, '');
      const components = list.split(' ').map((name) => [name, name === '"@authority"' ? new URL(url).host : agent]);
      expect(signComponents(privateKey, label, components, parameters)).toEqual({
        input: headers['signature-input'],
        signature: headers.signature,
      });
    }
  });

  test('the bytes of every request verify, RSA too, and not for another host', async () => {
    expect(requests()).toHaveLength(12);
    for (const { url, headers, privateKey } of requests()) {
      const [key] = (await parseKeySet(directoryReply([publicJwk(privateKey)]).body)).keys.values();
      const [signature] = signaturesTagged(headers, 'web-bot-auth');
      const check = (targetUri) =>
        checkBytes({ kind: 'request', method: 'GET', targetUri }, headers, signature, () => key);
      expect(key.keyid).toBe(signature.parameters.get('keyid'));
      await check(url);
      await expect(check('https://other.example/')).rejects.toThrow('verification failed');
    }
  });

  test('each that names its agent verifies once test keys and long lifetimes are allowed, and none by default', async () => {
    const long = { maxLifetimeSeconds: Number.POSITIVE_INFINITY };
    for (const request of requests()) {
      const named = request.headers['signature-agent'] !== undefined;
      expect(await verdictOn(request, { ...long, allowTestKeys: true })).toMatchObject(
        named
          ? { agent: 'https://signature-agent.test/.well-known/http-message-signatures-directory' }
          : { reason: 'incomplete' },
      );
      expect(await verdictOn(request, long)).toMatchObject({ reason: named ? 'test-key' : 'incomplete' });
      expect(await verdictOn(request)).toMatchObject({ status: 'invalid' });
    }
  });

  test("the draft's directory response is reproduced byte for byte", () => {
    const [key, [vector]] = [VECTORS.keys.OKP, VECTORS.directories];
    const now = (1_735_689_600 + 300) * 1000;
    const made = signedDirectory(
      [signingKeyOf(privateKeyOf(key))],
      'signature-agent.test',
      now,
      4_889_289_600_000 - now,
    );
    expect(made.body).toBe(vector.body);
    for (const [name, value] of Object.entries(vector.headers))
      expect(made.headers[name].replace(/^binding0/, vector.label)).toBe(value);
  });

  test('both directory responses pass the check', async () => {
    const [key, keyid] = [VECTORS.keys.OKP, VECTORS.keyid];
    for (const { headers, body } of VECTORS.directories) {
      const all = Object.fromEntries(new Headers({ 'content-type': DIRECTORY_TYPE, ...headers }));
      const fetcher = async () => ({ status: 200, headers: all, body: Buffer.from(body) });
      const result = await checkDirectory('signature-agent.test', [signingKeyOf(privateKeyOf(key))], fetcher, NOW);
      expect(result).toEqual({ seen: [keyid], problems: [] });
    }
  });
});
