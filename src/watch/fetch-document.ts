import { joinedSignals, type PageSignals, signalsOf } from '../analyse/signals.js';
import type { SourceDocument, SourceOptions } from '../analyse/sources/source-document.js';
import type { Need } from '../consent/contact.js';
import { follow } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import { hashOf } from '../model/hash.js';
import type { Limits } from '../model/item.js';
import { isRefusal, noFacts, type Refusal, unavailable } from '../model/outcome.js';
import { isOk, isRedirect, type Reply, type Validators, validatorsOf } from '../net/request.js';
import { MAX_BODY_BYTES } from '../net/sender.js';
import type { WatchContext } from './context.js';
import { type Hosts, under } from './hosts.js';
import { limitsOn } from './limits.js';

/** What a poll keeps of a feed, a sitemap or a page, so that an unchanged one costs a 304 and loses nothing. */
export interface DocumentMemo {
  /** Where it ended up. */
  url: string;
  kind: SourceDocument['kind'];
  validators: Validators;
  hash: string;
  signals: PageSignals;
  /** Of a feed's entries. */
  marks?: string[];
}

export interface Fetched {
  memo: DocumentMemo;
  /** `null` if it has not changed. */
  listed: SourceDocument | null;
  /** What binds everything that is taken from it. */
  limits: Limits;
  nofollow: boolean;
  permit: Permit<Need>;
}

export type Wanted = Partial<Pick<SourceOptions, 'isFiltered' | 'wantsText' | 'knownMarks'>>;

/** Why a reply that is no success gives nothing. */
export function missOf(reply: Reply): Refusal {
  const { url, status } = reply;
  if (isRedirect(reply)) return noFacts(url, `HTTP ${status}, to a sign-in or to nowhere`);
  return (status >= 500 || status === 408 ? unavailable : noFacts)(url, `HTTP ${status}`);
}

export function sourceDocumentOf(
  { analyser, botName, clock }: WatchContext,
  reply: Reply,
  wanted: Wanted = {},
): Promise<SourceDocument | Refusal> {
  const { isFiltered = false, wantsText = false, knownMarks = [] } = wanted;
  return analyser.run('source', reply, {
    agent: botName,
    now: clock(),
    maxPageBytes: MAX_BODY_BYTES,
    isFiltered,
    wantsText,
    knownMarks,
  });
}

/** Asks for one of a source's documents: conditionally, through its redirects, and under its own signals. */
export async function fetchDocument(
  context: WatchContext,
  hosts: Hosts,
  url: URL,
  earlier: DocumentMemo | undefined,
  wanted: Wanted = {},
): Promise<Fetched | Refusal> {
  const { signal } = hosts;
  const start = await hosts.ask<Need>(wanted.wantsText ? 'read' : 'poll', url);
  if (isRefusal(start)) return start;
  const request = { purpose: 'feed', onService: false, signal, known: earlier, mayFollow: () => true } as const;
  const arrival = await follow(context.firstContact, start, under(start, url), request);
  if (isRefusal(arrival)) return arrival;
  const { permit, reply } = arrival;
  const read = await readReply(context, reply, earlier?.url === reply.url.href ? earlier : undefined, wanted);
  if (isRefusal(read)) return read;
  const { signals } = read.memo;
  const objection = await permit.objectionIn(reply.url, signals, signal);
  // A feed's own end date is not that of its items.
  const limits = { ...limitsOn(permit, reply.url, signals), unlistedAt: null };
  return objection ?? { ...read, limits, nofollow: permit.stanceOn(reply.url, signals).nofollow, permit };
}

async function readReply(
  context: WatchContext,
  reply: Reply,
  known: DocumentMemo | undefined,
  wanted: Wanted,
): Promise<Pick<Fetched, 'memo' | 'listed'> | Refusal> {
  const fresh = validatorsOf(reply);
  const inHeaders = signalsOf(reply, null, context.botName);
  const signalsAs = (kind: DocumentMemo['kind']): PageSignals =>
    kind === 'page' ? inHeaders : withoutNoindex(inHeaders);
  if (known && reply.status === 304) {
    // RFC 9111 section 3.2: a 304 replaces the fields that it carries, and leaves the others.
    const { etag = known.validators.etag, lastModified = known.validators.lastModified } = fresh;
    const signals = joinedSignals(known.signals, signalsAs(known.kind));
    return { memo: { ...known, validators: { etag, lastModified }, signals }, listed: null };
  }
  if (!isOk(reply)) return missOf(reply);
  const hash = hashOf(hashOf(reply.body) + JSON.stringify(inHeaders));
  if (known?.hash === hash) return { memo: { ...known, validators: fresh }, listed: null };
  const listed = await sourceDocumentOf(context, reply, { ...wanted, knownMarks: known?.marks });
  if (isRefusal(listed)) return listed;
  const { kind } = listed;
  const linked = { statements: [], licences: kind === 'feed' ? listed.licences : [] };
  const signals = kind === 'page' ? listed.signals : joinedSignals(signalsAs(kind), linked);
  const marks = kind === 'feed' ? listed.marks : undefined;
  return { memo: { url: reply.url.href, kind, validators: fresh, hash, signals, marks }, listed };
}

/** Publishers send `noindex` with a feed or a sitemap to keep that file out of search results. Each article has its own say. */
function withoutNoindex({ statements, licences }: PageSignals): PageSignals {
  return {
    licences,
    statements: statements.filter(
      ({ effect, fromMs, rules }) =>
        effect !== 'stop' || fromMs !== undefined || !/^(?:x-)?robots-tag:/.test(rules[0]?.[1] ?? ''),
    ),
  };
}
