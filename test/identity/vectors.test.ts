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
import { hasShared, SHARED } from '../support/pages.js';

const NOW = 1_735_689_700_000;
const read = (name) => JSON.parse(readFileSync(`${SHARED}specs/vectors/${name}.json`, 'utf8'));
const privateKeyOf = (jwk) => createPrivateKey({ key: jwk, format: 'jwk' });

/** Every published request, with the key that signed it. */
function requests() {
  const ietf = read('ietf_protocol_01_ed25519');
  const cloudflare = ['v1', 'v2'].flatMap((version) => read(`web_bot_auth_architecture_${version}`));
  return [
    ...ietf.requests.map(({ authority, headers }) => ({ url: `https://${authority}/`, headers, key: ietf.key })),
    ...cloudflare.map(({ target_url, signature, signature_input, signature_agent, key }) => ({
      url: target_url,
      headers: { signature, 'signature-input': signature_input, 'signature-agent': signature_agent },
      key,
    })),
  ].map(({ key, ...request }) => ({ method: 'GET', ...request, privateKey: privateKeyOf(key) }));
}

function verdictOn(request, policy = {}) {
  const fetcher = async () => directoryReply([publicJwk(request.privateKey)]);
  return createVerifier({ hosts: ['example.com'], fetcher, clock: () => NOW, ...policy })(request);
}

describe.skipIf(!hasShared)('the published vectors', () => {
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
      const [key] = parseKeySet(directoryReply([publicJwk(privateKey)]).body).keys.values();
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
    const { key, directory_response: vector } = read('ietf_protocol_01_ed25519');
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
    const { key, keyid, directory_response } = read('ietf_protocol_01_ed25519');
    for (const { headers, body } of [directory_response, read('web_bot_auth_directory_response_v1')[0].response]) {
      const all = Object.fromEntries(new Headers({ 'content-type': DIRECTORY_TYPE, ...headers }));
      const fetcher = async () => ({ status: 200, headers: all, body: Buffer.from(body) });
      const result = await checkDirectory('signature-agent.test', [signingKeyOf(privateKeyOf(key))], fetcher, NOW);
      expect(result).toEqual({ seen: [keyid], problems: [] });
    }
  });
});
