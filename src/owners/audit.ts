import { timeOfId } from '../model/id.js';
import { addressKey, covers } from '../model/restriction.js';
import type { LoggedRequest, PastRestriction, RequestLog } from '../model/store/log.js';
import { DAY, isoOf, SECOND } from '../model/time.js';

export const PROMISES = {
  robots: 'robots.txt comes first',
  budget: 'first contact takes at most 8 requests',
  pace: 'the pace is kept',
  signature: 'every request is signed with a published key',
  silence: 'nothing is sent after a stop, a block or a pause',
} as const;

export type Promised = keyof typeof PROMISES;

export interface Breach {
  promise: Promised;
  detail: string;
}

export interface AuditRules {
  robotsIntervalMs: number;
  timeoutMs: number;
  keys: { keyid: string; startsAt: number | null; retiresAt: number | null; revokedAt: number | null }[];
}

/** Not imported from the gate, so that a mistake in its figure would show here. */
const FIRST_CONTACT_REQUESTS = 8;
/** How long a stop or a revocation may take from its date to being stored and seen by every process. */
const NOTICE_MS = 5 * SECOND;
/** A request that robots.txt has allowed may still wait long for its turn on a crowded domain. */
const QUEUE_MS = DAY;

/** A request, with what came before it on its domain. */
interface Case {
  request: LoggedRequest;
  url: URL;
  /** When the gate gave it its turn. */
  grantedAt: number;
  previous: LoggedRequest | undefined;
  /** When its origin's robots.txt last answered. */
  robotsAt: number | undefined;
  /** Its place among its first contact's requests to this origin; 0 outside first contact. */
  nth: number;
  restrictions: PastRestriction[];
}

/** Replays the request log against the promises, and gives each request with the ones that it broke. */
export async function* audit(
  log: RequestLog,
  rules: AuditRules,
  domain?: string,
): AsyncGenerator<{ request: LoggedRequest; breaches: Breach[] }> {
  const keptFrom = await log.keptFrom();
  for await (const one of casesIn(log, domain)) {
    const details: Record<Promised, string | null> = {
      robots: withoutRobots(one, rules, keptFrom),
      budget: one.nth > FIRST_CONTACT_REQUESTS ? `request ${one.nth} of one first contact` : null,
      pace: tooSoon(one, rules),
      signature: badlySigned(one, rules),
      silence: barred(one) ?? duringPause(one),
    };
    const breaches = Object.entries(details).flatMap(([promise, detail]) =>
      detail ? { promise: promise as Promised, detail } : [],
    );
    yield { request: one.request, breaches };
  }
}

async function* casesIn(log: RequestLog, domain: string | undefined): AsyncGenerator<Case> {
  let previous: LoggedRequest | undefined;
  const robotsAt = new Map<string, number>();
  const spent = new Map<string, number>();
  for await (const { requests, restrictions } of log.pages(domain))
    for (const request of requests) {
      if (request.domain !== previous?.domain) {
        previous = undefined;
        robotsAt.clear();
        spent.clear();
      }
      const url = new URL(request.url);
      const contact = `${request.contact} ${url.origin}`;
      const nth = request.contact === null ? 0 : (spent.get(contact) ?? 0) + 1;
      spent.set(contact, nth);
      yield {
        request,
        url,
        grantedAt: timeOfId(request.id),
        previous,
        robotsAt: robotsAt.get(url.origin),
        nth,
        restrictions,
      };
      if (request.purpose === 'robots' && url.pathname === '/robots.txt' && gaveRules(request))
        robotsAt.set(url.origin, request.at);
      previous = request;
    }
}

function gaveRules({ status }: LoggedRequest): boolean {
  return status !== null && (status < 400 || status === 404 || status === 410);
}

function withoutRobots(
  { request, url, robotsAt, restrictions }: Case,
  rules: AuditRules,
  keptFrom: number,
): string | null {
  const since = request.at - rules.robotsIntervalMs - QUEUE_MS;
  if (request.purpose === 'robots' || (robotsAt !== undefined && robotsAt >= since)) return null;
  // The line that is looked for may have been deleted, by its age or at the owner's wish.
  const robots = new URL('/robots.txt', url);
  if (
    since < keptFrom ||
    restrictions.some((restriction) => (restriction.erasedAt ?? 0) > since && covers(restriction, robots))
  )
    return null;
  return robotsAt === undefined
    ? `${robots} had not answered before it`
    : `${robots} had last answered at ${isoOf(robotsAt)}`;
}

function tooSoon({ request, previous }: Case, { timeoutMs }: AuditRules): string | null {
  if (!previous) return null;
  // A process that died logged no end, and one that was frozen logged it late. The exchange was over by its time-out.
  const endedAt = Math.min(previous.endedAt ?? previous.at, timeOfId(previous.id) + timeoutMs);
  const owedMs = Math.max(previous.gapMs, request.gapMs);
  const gapMs = request.at - endedAt;
  if (gapMs >= owedMs) return null;
  return gapMs < 0
    ? `it was sent while ${previous.url} was under way`
    : `it came ${gapMs} ms after the reply to ${previous.url}, where ${owedMs} ms were owed`;
}

function badlySigned({ request: { keyid, endedAt }, grantedAt }: Case, { keys }: AuditRules): string | null {
  if (keyid === null) return endedAt === null ? null : 'it was not signed';
  const key = keys.find((one) => one.keyid === keyid);
  if (!key) return `its key ${keyid} is not in keys/`;
  const isPast = (time: number | null): boolean => time !== null && grantedAt > time + NOTICE_MS;
  if (isPast(key.revokedAt)) return `its key ${keyid} had been revoked`;
  if (isPast(key.retiresAt)) return `its key ${keyid} had left the directory`;
  if (key.startsAt === null || grantedAt < key.startsAt - NOTICE_MS) return `its key ${keyid} was not yet to sign`;
  return null;
}

function barred({ request, url, grantedAt, restrictions }: Case): string | null {
  const mayBeForOwner = request.purpose === 'proof' || (request.purpose === 'robots' && request.contact === null);
  const restriction = restrictions.find((one) => {
    const isBlock = one.kind === 'blocked' || one.kind === 'payment';
    const from = one.since + (isBlock ? 0 : NOTICE_MS);
    if (grantedAt < from || grantedAt >= (one.liftedAt ?? one.until ?? Number.POSITIVE_INFINITY)) return false;
    if (one.kind === 'address') return one.host === addressKey(request.address);
    return covers(one, url) && (isBlock || !mayBeForOwner);
  });
  return restriction
    ? `it was barred from ${isoOf(restriction.since)} (${restriction.kind}: ${restriction.evidence.quote})`
    : null;
}

function duringPause({ request, previous }: Case): string | null {
  if (!previous?.nextAt || (previous.status !== 429 && previous.status !== 503)) return null;
  return request.at < previous.nextAt ? `${previous.url} had asked us to wait until ${isoOf(previous.nextAt)}` : null;
}
