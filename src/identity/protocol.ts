import { createHash, type JsonWebKey } from 'node:crypto';

export const DIRECTORY_PATH = '/.well-known/http-message-signatures-directory';
export const DIRECTORY_TYPE = 'application/http-message-signatures-directory+json';
export const DIRECTORY_TAG = 'http-message-signatures-directory';
export const REQUEST_TAG = 'web-bot-auth';

/** The JWK thumbprint (RFC 7638), which Web Bot Auth uses as `keyid`. It takes a JWK as Node exports it. */
export function keyidOf(jwk: JsonWebKey): string {
  const members = JSON.stringify(jwk, ['crv', 'e', 'kty', 'n', 'x', 'y']);
  return createHash('sha256').update(members).digest('base64url');
}

/** The member of Content-Digest for this body (RFC 9530). */
export function digestOf(body: string | Uint8Array): string {
  return `sha-256=:${createHash('sha256').update(body).digest('base64')}:`;
}

export function secondsOf(timeMs: number): number {
  return Math.floor(timeMs / 1000);
}
