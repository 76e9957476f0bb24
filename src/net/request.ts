import { header, type ReplyHeaders, urlHeader } from '../model/headers.js';
import type { Refusal } from '../model/outcome.js';
import type { Purpose } from '../model/store/turns.js';
import { webUrl } from '../model/url.js';
import type { Budget } from './budget.js';
import type { Fault } from './exchange.js';

export const MAX_HOPS = 5;
/** The longest that a run waits for a pause or, unless a person has agreed, for a Crawl-delay. */
export const MAX_WAIT_MS = 60_000;

export interface Validators {
  etag?: string;
  lastModified?: string;
}

/** What holds for every request of one piece of work. */
export interface RequestOptions {
  signal: AbortSignal;
  /** Present in first contact, whose requests are counted. */
  budget?: Budget;
  /** A longer wait that the site has asked for outside robots.txt, or a Crawl-delay over a minute that a person accepted. */
  gapMs?: number;
  /** Fetching an owner's proof of ownership. */
  forOwner?: boolean;
}

export interface GateRequest extends RequestOptions {
  url: URL;
  purpose: Purpose;
  validators?: Validators;
  /** For a business's page on a service: its path, which is all that a bare 403 closes. */
  servicePath?: string;
  /** Only where the URL leads is wanted. A body too long for a page that only leads on is broken off, and given as empty. */
  isPeek?: boolean;
}

/** A whole reply that is neither a block nor a request to pause. Redirects are not followed. */
export interface Reply {
  url: URL;
  status: number;
  headers: ReplyHeaders;
  body: Uint8Array;
}

/** Why the gate has no reply. `fault` is set where the network or the server failed, not a rule. */
export type GateRefusal = Refusal & { fault?: Fault };

export function isOk({ status }: Reply): boolean {
  return status === 200 || status === 203 || status === 204;
}

export function isGone({ status }: Reply): boolean {
  return status === 404 || status === 410;
}

export function isRedirect({ status }: Reply): boolean {
  return status === 301 || status === 302 || status === 303 || status === 307 || status === 308;
}

/** Where a redirect leads; `null` for any other reply, and for a place that is not on the web. */
export function locationOf(reply: Reply): URL | null {
  const location = isRedirect(reply) ? urlHeader(reply.headers, 'location') : undefined;
  if (location === undefined) return null;
  return webUrl(location, reply.url);
}

export function validatorsOf({ headers }: Reply): Validators {
  const safe = (value: string | undefined): string | undefined =>
    value && /^[ -~]{1,256}$/.test(value) ? value : undefined;
  return { etag: safe(header(headers, 'etag')), lastModified: safe(header(headers, 'last-modified')) };
}
