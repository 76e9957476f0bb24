import { generateKeyPairSync } from 'node:crypto';
import { KnockfirstError } from '../model/errors.js';
import type { Clock } from '../model/time.js';
import { KeyFiles, type SigningKey, type StoredKey, signingKeyOf } from './key-files.js';
import { type KeyPeriod, NOTICE_MS, periodsOf } from './schedule.js';

export type { SigningKey };

const NONE: ReadonlySet<string> = new Set();
const REREAD_MS = 500;
/** Each published key adds about 300 bytes to the directory's headers, and Node's clients take 16 kB in all. */
const MAX_PUBLISHED = 40;

export type KeyState = 'pending' | 'signing' | 'retiring' | 'retired' | 'revoked';

/** What may be shown of a key. */
export interface KeyStatus {
  keyid: string;
  state: KeyState;
  createdAt: number;
  /** `null` for a key that was revoked before it signed. */
  startsAt: number | null;
  retiresAt: number | null;
  revokedAt: number | null;
}

type LiveTurn = KeyPeriod & { key: SigningKey };

/**
 * The keys in a folder. Which one signs and which are published follows from their dates and the clock.
 * `revoked` is always the keyids that the store records as revoked, which bind even where the folder is out of date.
 */
export class Keyring {
  readonly #files: KeyFiles;
  readonly #clock: Clock;
  #stored: StoredKey[] = [];
  #turns: KeyPeriod[] = [];
  #readAt = Number.NEGATIVE_INFINITY;

  constructor(folder: string, clock: Clock) {
    this.#files = new KeyFiles(folder);
    this.#clock = clock;
  }

  /** Makes the first key, which signs at once. Does nothing where there is a usable key. */
  async create(): Promise<void> {
    this.#read();
    if (this.#live(NONE).length === 0) await this.#add();
  }

  signingKey(revoked: ReadonlySet<string>): SigningKey {
    const turn = this.#signing(revoked);
    if (turn) return turn.key;
    const { folder } = this.#files;
    throw new KnockfirstError(
      'keys',
      this.#stored.length === 0
        ? `there is no key in ${folder}. Copy your bot's keys there, or make a new one with "knockfirst keys rotate".`
        : `every key in ${folder} is revoked or retired. Copy the folder from the machine where the key was replaced, or run "knockfirst keys rotate".`,
    );
  }

  published(revoked: ReadonlySet<string>): SigningKey[] {
    return this.#live(revoked).map(({ key }) => key);
  }

  /** Every key, oldest first. */
  list(revoked: ReadonlySet<string>): KeyStatus[] {
    const signing = this.#signing(revoked);
    const now = this.#clock();
    const stateOf = (turn: KeyPeriod | undefined): KeyState => {
      if (!turn?.key || revoked.has(turn.keyid)) return 'revoked';
      if (turn.keyid === signing?.keyid) return 'signing';
      if (now < turn.startsAt) return 'pending';
      return isRetired(turn, now) ? 'retired' : 'retiring';
    };
    return this.#stored
      .toSorted((a, b) => a.signsFrom - b.signsFrom)
      .map(({ keyid, createdAt, revokedAt }) => {
        const turn = this.#turns.find((one) => one.keyid === keyid);
        const { startsAt = null, retiresAt = null } = turn ?? {};
        return { keyid, state: stateOf(turn), createdAt, startsAt, retiresAt, revokedAt };
      });
  }

  /** Publishes a new key, which signs a day later, and returns its keyid. Keys already waiting keep their dates. */
  async rotate(revoked: ReadonlySet<string>): Promise<string> {
    this.#read();
    if (this.#live(revoked).length >= MAX_PUBLISHED)
      throw new KnockfirstError(
        'keys',
        `${MAX_PUBLISHED} keys are published, and verifiers would refuse a larger directory. Revoke old ones first.`,
      );
    return this.#add();
  }

  /**
   * Withdraws a key and destroys its private half. If it was signing, the next key takes over at once: one that is
   * already waiting, which verifiers may have seen, or else a new one. Revoking a key twice changes nothing.
   */
  async revoke(keyid: string): Promise<void> {
    this.#read();
    const stored = this.#stored.find((one) => one.keyid === keyid);
    if (!stored)
      throw new KnockfirstError(
        'usage',
        `there is no key ${JSON.stringify(keyid)} in ${this.#files.folder}. "knockfirst keys list" shows the keyids.`,
      );
    // The heir is written first, so that no running process ever finds itself without a key.
    const isLast = this.#turns.at(-1)?.keyid === keyid;
    if (isLast && this.#signing(NONE)?.keyid === keyid) await this.#add();
    if (stored.key) await this.#files.write({ ...stored, key: null, revokedAt: this.#clock() });
    this.#read();
    // Another command may have revoked the heir meanwhile.
    if (!this.#turns.at(-1)?.key) await this.#add();
  }

  async #add(): Promise<string> {
    const key = signingKeyOf(generateKeyPairSync('ed25519').privateKey);
    const createdAt = this.#clock();
    const last = this.#turns.at(-1);
    // After every other key, even if this machine's clock is behind the one that made them.
    const signsFrom = last ? Math.max(createdAt + NOTICE_MS, last.signsFrom + 1) : createdAt;
    await this.#files.write({ keyid: key.keyid, createdAt, signsFrom, revokedAt: null, key });
    this.#read();
    return key.keyid;
  }

  #signing(revoked: ReadonlySet<string>): LiveTurn | undefined {
    const live = this.#live(revoked);
    const now = this.#clock();
    return live.findLast((turn) => turn.startsAt <= now) ?? live[0];
  }

  #live(revoked: ReadonlySet<string>): LiveTurn[] {
    const now = this.#clock();
    if (Math.abs(now - this.#readAt) >= REREAD_MS) this.#read();
    return this.#turns.filter(
      (turn): turn is LiveTurn => turn.key !== null && !revoked.has(turn.keyid) && !isRetired(turn, now),
    );
  }

  #read(): void {
    this.#stored = this.#files.read();
    this.#turns = periodsOf(this.#stored);
    this.#readAt = this.#clock();
  }
}

function isRetired({ retiresAt }: KeyPeriod, now: number): boolean {
  return retiresAt !== null && now >= retiresAt;
}
