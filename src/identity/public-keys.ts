import { constants, createPublicKey, type JsonWebKey, type KeyObject, verify } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose/jwk/thumbprint';
import { exportJWK } from 'jose/key/export';

const MAX_KEYS = 100;
const RSA_BITS = { min: 2048, max: 8192 };

/** RFC 9421 section 3.3, without HMAC, which Web Bot Auth forbids. The first for a kind of key is its default. */
const ALGORITHMS = [
  { name: 'ed25519', kind: 'Ed25519', hash: null, options: {} },
  { name: 'ecdsa-p256-sha256', kind: 'P-256', hash: 'sha256', options: { dsaEncoding: 'ieee-p1363' } },
  { name: 'ecdsa-p384-sha384', kind: 'P-384', hash: 'sha384', options: { dsaEncoding: 'ieee-p1363' } },
  { name: 'rsa-pss-sha512', kind: 'RSA', hash: 'sha512', options: { padding: constants.RSA_PKCS1_PSS_PADDING } },
  { name: 'rsa-v1_5-sha256', kind: 'RSA', hash: 'sha256', options: {} },
] as const;

export const ALGORITHM_NAMES: string[] = ALGORITHMS.map(({ name }) => name);

export interface PublicKey {
  /** Computed from the key. A directory's own `kid` is only a claim. */
  keyid: string;
  /** The curve, or `RSA`. */
  kind: string;
  key: KeyObject;
  notBefore: number;
  notAfter: number;
}

export interface KeySet {
  /** The usable keys, by keyid. */
  keys: Map<string, PublicKey>;
  /** Whether an entry holds a private key. Anyone could sign with it, so it is not among `keys`. */
  leaks: boolean;
}

/** Reads a JWKS, skipping the entries that are malformed or not for signing. Throws if it is no JWKS at all. */
export async function parseKeySet(body: Uint8Array): Promise<KeySet> {
  let entries: unknown;
  try {
    entries = JSON.parse(new TextDecoder().decode(body)).keys;
  } catch {
    throw new Error('it is not JSON');
  }
  if (!Array.isArray(entries)) throw new Error('it has no "keys" list');
  if (entries.length > MAX_KEYS) throw new Error(`it lists more than ${MAX_KEYS} keys`);
  const open = entries.filter((entry) => entry?.d === undefined);
  const keys = (await Promise.all(open.map(publicKeyOf))).filter((key) => key !== null);
  return { keys: new Map(keys.map((key) => [key.keyid, key])), leaks: open.length < entries.length };
}

export function keyInForce({ keys }: KeySet, keyid: string, now: number): PublicKey | undefined {
  const key = keys.get(keyid);
  return key && key.notBefore <= now && now <= key.notAfter ? key : undefined;
}

/** The check for a key under the `alg` that a signature claims, or under the key's own if that does not fit it. */
export function checkerOf(
  { kind, key }: PublicKey,
  alg: string | undefined,
): { algorithm: string; verify(data: Uint8Array, signature: Uint8Array): boolean } {
  const fitting = ALGORITHMS.filter((one) => one.kind === kind);
  const { name, hash, options } = fitting.find((one) => one.name === alg) ?? fitting[0] ?? ALGORITHMS[0];
  return { algorithm: name, verify: (data, signature) => verify(hash, data, { key, ...options }, signature) };
}

async function publicKeyOf(entry: JsonWebKey): Promise<PublicKey | null> {
  try {
    const key = createPublicKey({ key: entry, format: 'jwk' });
    const jwk = await exportJWK(key);
    const kind = jwk.crv ?? 'RSA';
    const bits = key.asymmetricKeyDetails?.modulusLength ?? RSA_BITS.min;
    if (!ALGORITHMS.some((one) => one.kind === kind) || bits < RSA_BITS.min || bits > RSA_BITS.max) return null;
    if ((entry.use ?? 'sig') !== 'sig') return null;
    const notAfter = timeOf(entry.exp) ?? Number.POSITIVE_INFINITY;
    return { keyid: await calculateJwkThumbprint(jwk), kind, key, notBefore: timeOf(entry.nbf) ?? 0, notAfter };
  } catch {
    return null;
  }
}

/** `nbf` and `exp` are meant to be seconds, but directories in use publish milliseconds too. */
function timeOf(value: unknown): number | undefined {
  if (typeof value !== 'number') return undefined;
  return value < 1e11 ? value * 1000 : value;
}
