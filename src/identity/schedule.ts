import { DAY } from '../model/time.js';
import type { StoredKey } from './key-files.js';

/** How long a new key is published before it signs, so that verifiers' caches have it. */
export const NOTICE_MS = DAY;
/** When the newest key is older than this, a rotation is advised. */
export const OLD_KEY_DAYS = 365;
/** How long a key stays published after its successor starts to sign. */
const OVERLAP_MS = 30 * DAY;

/** A key's place in the order of signing. */
export interface KeyPeriod extends StoredKey {
  /** `signsFrom`, or earlier where the key before was revoked. */
  startsAt: number;
  /** When it leaves the directory; `null` while it has no successor. */
  retiresAt: number | null;
}

/** The keys in the order in which they sign. One that was revoked before it ever signed takes no turn. */
export function periodsOf(keys: StoredKey[]): KeyPeriod[] {
  const turns: KeyPeriod[] = [];
  for (const key of keys.toSorted((a, b) => a.signsFrom - b.signsFrom || (a.keyid < b.keyid ? -1 : 1))) {
    const previous = turns.at(-1);
    const vacantAt = previous ? (previous.revokedAt ?? Number.POSITIVE_INFINITY) : key.createdAt;
    const startsAt = Math.min(key.signsFrom, Math.max(vacantAt, key.createdAt));
    if (key.revokedAt !== null && key.revokedAt < startsAt) continue;
    if (previous) previous.retiresAt = startsAt + OVERLAP_MS;
    turns.push({ ...key, startsAt, retiresAt: null });
  }
  return turns;
}
