import { createContentDigestHeader } from 'httpbis-digest-headers';
import { DAY, HOUR, MINUTE } from '../model/time.js';
import type { SigningKey } from './key-files.js';
import { DIRECTORY_PATH, DIRECTORY_TAG, DIRECTORY_TYPE, secondsOf } from './protocol.js';
import { type Component, signComponents } from './signature.js';

export { DIRECTORY_PATH };

const MAX_AGE_MS = HOUR;
const PROOF_LIFETIME_MS = 7 * DAY;
/** Verifiers must reject a proof from the future, and their clocks may be behind ours. */
const BACKDATE_MS = 5 * MINUTE;

/** The public JWKS. Its members are listed one by one, so that a private one cannot slip in. */
export function directoryBody(keys: SigningKey[]): string {
  return JSON.stringify({
    keys: keys.map(({ keyid, x }) => ({ kty: 'OKP', crv: 'Ed25519', kid: keyid, x, use: 'sig' })),
  });
}

/**
 * The directory as served on `host`, with one proof from each key. Send the body byte for byte, uncompressed.
 * The caller must see that `host` is one of the bot's own: a proof tells verifiers that these keys speak for it.
 */
export function signedDirectory(
  keys: SigningKey[],
  host: string,
  now: number,
  lifetimeMs = PROOF_LIFETIME_MS,
): { body: string; headers: Record<string, string> } {
  const body = directoryBody(keys);
  const digest = createContentDigestHeader(body, ['sha-256']);
  const components: Component[] = [
    ['"@authority";req', host],
    ['"content-digest"', digest],
  ];
  const dates = `created=${secondsOf(now - BACKDATE_MS)};expires=${secondsOf(now + lifetimeMs)}`;
  const proofs = keys.map(({ keyid, privateKey }, index) =>
    signComponents(privateKey, `binding${index}`, components, `${dates};keyid="${keyid}";tag="${DIRECTORY_TAG}"`),
  );
  return {
    body,
    headers: {
      'content-type': DIRECTORY_TYPE,
      'cache-control': `max-age=${secondsOf(MAX_AGE_MS)}, no-transform`,
      'content-digest': digest,
      'signature-input': proofs.map(({ input }) => input).join(', '),
      signature: proofs.map(({ signature }) => signature).join(', '),
    },
  };
}
