import type { PageSignals } from '../analyse/signals.js';
import { follow } from '../consent/follow.js';
import { hashOf } from '../model/hash.js';
import type { Limits } from '../model/item.js';
import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { isOk, isRedirect, type Reply, type Validators, validatorsOf } from '../net/request.js';
import type { WatchContext } from './context.js';
import { documentOf, type Listed, unusable } from './formats/document.js';
import { type Hosts, under } from './hosts.js';
import { limitsOn } from './limits.js';
import { signalsIn } from './signals.js';

/** What a poll keeps of a feed, a sitemap or a page, so that an unchanged one costs a 304 and loses nothing. */
export interface DocumentMemo {
  /** Where it ended up. */
  url: string;
  validators: Validators;
  hash: string;
  signals: PageSignals;
}

export interface Fetched {
  memo: DocumentMemo;
  /** `null` if it has not changed. */
  listed: Listed | null;
  /** What binds everything that is taken from it. */
  limits: Limits;
  nofollow: boolean;
}

/** Why a reply that is no success gives nothing. */
export function missOf(reply: Reply): Refusal {
  const { url, status } = reply;
  if (isRedirect(reply)) return unusable(url, `HTTP ${status}, to a sign-in or to nowhere`);
  return status >= 500 || status === 408 ? unavailable(url, `HTTP ${status}`) : unusable(url, `HTTP ${status}`);
}

/** Asks for one of a source's documents: conditionally, through its redirects, and under its own signals. */
export async function fetchDocument(
  { firstContact, clock, botName }: WatchContext,
  hosts: Hosts,
  url: URL,
  earlier: DocumentMemo | undefined,
): Promise<Fetched | Refusal> {
  const { signal } = hosts;
  const start = await hosts.ask('poll', url);
  if (isRefusal(start)) return start;
  const request = { purpose: 'feed', onService: false, signal, known: earlier, mayFollow: () => true } as const;
  const arrival = await follow(firstContact, start, under(start, url), request);
  if (isRefusal(arrival)) return arrival;

  const { permit, reply } = arrival;
  const known = earlier?.url === reply.url.href ? earlier : undefined;
  const fresh = validatorsOf(reply);
  let memo: DocumentMemo;
  let listed: Listed | null = null;
  if (known && reply.status === 304) {
    // RFC 9111 section 3.2: a 304 replaces the fields that it carries, and leaves the others.
    const { etag = known.validators.etag, lastModified = known.validators.lastModified } = fresh;
    memo = { ...known, validators: { etag, lastModified }, signals: signalsIn(reply, null, botName, known.signals) };
  } else {
    if (!isOk(reply)) return missOf(reply);
    const hash = hashOf(reply.body);
    let signals = signalsIn(reply, null, botName);
    if (known?.hash !== hash || JSON.stringify(signals) !== JSON.stringify(known.signals)) {
      const read = documentOf(reply, clock());
      if (isRefusal(read)) return structuredClone(read);
      listed = read;
      if (read.kind === 'page') signals = signalsIn(reply, read.page, botName);
    }
    memo = { url: reply.url.href, validators: fresh, hash, signals };
  }
  const objection = await permit.objectionIn(reply.url, memo.signals, signal);
  // A feed's own end date is not that of its items.
  const limits = { ...limitsOn(permit, reply.url, memo.signals), unlistedAt: null };
  return objection ?? { memo, listed, limits, nofollow: permit.stanceOn(reply.url, memo.signals).nofollow };
}
