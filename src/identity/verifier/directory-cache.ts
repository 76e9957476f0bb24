import { LRUCache } from 'lru-cache';
import { messageOf } from '../../model/errors.js';
import { header, type ReplyHeaders } from '../../model/headers.js';
import { type Clock, DAY, MINUTE, SECOND } from '../../model/time.js';
import { type DirectoryFetcher, lifetimeMsOf } from '../fetcher.js';
import { DIRECTORY_PATH } from '../protocol.js';
import { type KeySet, keyInForce, type PublicKey, parseKeySet } from '../public-keys.js';
import { type Unverified, unverified } from './verdict.js';

/** The least time between two good fetches of a directory, whatever it says and whatever keyids arrive. */
const COOL_DOWN_MS = 30 * SECOND;
const DEFAULT_FRESH_MS = 5 * MINUTE;
const MAX_FRESH_MS = DAY;
/** How long past its freshness a key set still verifies while its directory cannot be fetched. */
const MAX_STALE_MS = DAY;
const FIRST_BACK_OFF_MS = 10 * SECOND;
const MAX_BACK_OFF_MS = 5 * MINUTE;
const MAX_REMEMBERED = 1000;
const MAX_NEW_AT_ONCE = 32;
const MAX_NEW_A_MINUTE_FOR_A_HOST = 10;

interface Fetched {
  keySet: KeySet;
  fetchedAt: number;
  freshUntil: number;
}

interface Failure {
  why: string;
  count: number;
  retryAt: number;
}

/** Key sets by the URL that they came from. Strangers choose those URLs, so everything here is bounded. */
export class DirectoryCache {
  readonly #fetcher: DirectoryFetcher;
  readonly #clock: Clock;
  // Apart from the failures, so that a flood of dead URLs pushes out no keys.
  readonly #fetched = new LRUCache<string, Fetched>({ max: MAX_REMEMBERED });
  readonly #failures = new LRUCache<string, Failure>({ max: MAX_REMEMBERED });
  readonly #newByHost = new LRUCache<string, number[]>({ max: MAX_REMEMBERED });
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(fetcher: DirectoryFetcher, clock: Clock) {
    this.#fetcher = fetcher;
    this.#clock = clock;
  }

  async find(url: URL, keyid: string): Promise<PublicKey | Unverified> {
    if (this.#isDue(url, keyid)) {
      const fetching = this.#underWay.get(url.href) ?? this.#start(url);
      if (!fetching) return unverified('directory', `too many new directories are being fetched to add ${url}`);
      await fetching;
    }
    const now = this.#clock();
    const fetched = this.#fetched.get(url.href);
    const key = fetched && now < fetched.freshUntil + MAX_STALE_MS && keyInForce(fetched.keySet, keyid, now);
    if (key) return key;
    const failure = this.#failures.get(url.href);
    return failure
      ? unverified('directory', `no keys could be read from ${url}: ${failure.why}`)
      : unverified('unknown-key', `the key is not in ${url}`);
  }

  #isDue({ href }: URL, keyid: string): boolean {
    const now = this.#clock();
    if (now < (this.#failures.get(href)?.retryAt ?? 0)) return false;
    const fetched = this.#fetched.get(href);
    if (!fetched || now >= fetched.freshUntil) return true;
    return !fetched.keySet.keys.has(keyid) && now >= fetched.fetchedAt + COOL_DOWN_MS;
  }

  #start(url: URL): Promise<void> | null {
    if (!this.#fetched.has(url.href) && !this.#admits(url)) return null;
    const fetching = this.#fetch(url).finally(() => this.#underWay.delete(url.href));
    this.#underWay.set(url.href, fetching);
    return fetching;
  }

  /** Keeps a sender from aiming us at one host under ever new URLs, without shutting out that host's own directory. */
  #admits(url: URL): boolean {
    if (this.#underWay.size >= MAX_NEW_AT_ONCE) return false;
    if (url.href === `https://${url.hostname}${DIRECTORY_PATH}`) return true;
    const now = this.#clock();
    const recent = (this.#newByHost.get(url.hostname) ?? []).filter((time) => now - time < MINUTE);
    if (recent.length >= MAX_NEW_A_MINUTE_FOR_A_HOST) return false;
    this.#newByHost.set(url.hostname, [...recent, now]);
    return true;
  }

  async #fetch(url: URL): Promise<void> {
    let headers: ReplyHeaders = {};
    try {
      const reply = await this.#fetcher(url);
      headers = reply.headers;
      if (reply.status !== 200) throw new Error(`it answered ${reply.status}`);
      const now = this.#clock();
      const ageMs = Math.max(0, Number(header(headers, 'age')) * SECOND || 0);
      const freshMs = Math.min((lifetimeMsOf(headers, now) ?? DEFAULT_FRESH_MS) - ageMs, MAX_FRESH_MS);
      const freshUntil = now + Math.max(freshMs || 0, COOL_DOWN_MS);
      this.#fetched.set(url.href, { keySet: await parseKeySet(reply.body), fetchedAt: now, freshUntil });
      this.#failures.delete(url.href);
    } catch (error) {
      const now = this.#clock();
      const count = (this.#failures.get(url.href)?.count ?? 0) + 1;
      const backOffMs = Math.min(FIRST_BACK_OFF_MS * 2 ** (count - 1), MAX_BACK_OFF_MS) * (1 - Math.random() / 4);
      const waitMs = Math.min(Math.max(backOffMs, retryAfterMsOf(headers, now)), MAX_BACK_OFF_MS);
      this.#failures.set(url.href, { why: messageOf(error), count, retryAt: now + waitMs });
    }
  }
}

function retryAfterMsOf(headers: ReplyHeaders, now: number): number {
  const value = header(headers, 'retry-after') ?? '';
  return (/^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - now) || 0;
}
