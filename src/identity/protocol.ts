import { createHash } from 'node:crypto';

export const DIRECTORY_PATH = '/.well-known/http-message-signatures-directory';
export const DIRECTORY_TYPE = 'application/http-message-signatures-directory+json';
export const DIRECTORY_TAG = 'http-message-signatures-directory';
export const REQUEST_TAG = 'web-bot-auth';

/** The members of a public JWK that say which key it is (RFC 7638 section 3.2), in the order that is hashed. */
export type BareJwk = { crv: 'Ed25519'; kty: 'OKP'; x: string } | { e: string; kty: 'RSA'; n: string };

/** The JWK thumbprint, which Web Bot Auth uses as `keyid`. It is jose's, but synchronous. */
export function keyidOf(jwk: BareJwk): string {
  const members = JSON.stringify(jwk, ['crv', 'e', 'kty', 'n', 'x']);
  return createHash('sha256').update(members).digest('base64url');
}

/** The member of Content-Digest for this body (RFC 9530). */
export function digestOf(body: string | Uint8Array): string {
  return `sha-256=:${createHash('sha256').update(body).digest('base64')}:`;
}

export function secondsOf(timeMs: number): number {
  return Math.floor(timeMs / 1000);
}
