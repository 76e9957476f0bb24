import { hash } from 'node:crypto';

/** A short digest, to tell whether content has changed without keeping it. */
export function hashOf(content: string | Uint8Array): string {
  return hash('sha256', content, 'base64url').slice(0, 22);
}
