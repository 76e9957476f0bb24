import { LRUCache } from 'lru-cache';
import type { Settings } from '../config/settings.js';
import { header } from '../model/headers.js';
import { evidenceOf } from '../model/outcome.js';
import { addressKey, type Restriction } from '../model/restriction.js';
import type { Purpose, TurnRequest } from '../model/store/turns.js';
import { DAY, HOUR } from '../model/time.js';
import { siteHostOf } from '../model/url.js';
import type { Exchange } from './exchange.js';
import type { GateRequest, Reply } from './request.js';

export const BLOCK_MS = 30 * DAY;
const REFUSALS_THAT_CLOSE_A_SERVICE = 3;
const DOMAINS_THAT_PAUSE_AN_ADDRESS = 5;
const ADDRESS_PAUSE_MS = HOUR;

/** Here a bare 403 only means that the thing is not there for us. */
const MAY_BE_FORBIDDEN: ReadonlySet<Purpose> = new Set([
  'access-file',
  'guessed-terms',
  'survey',
  'browser',
  'article',
  'proof',
]);

export interface Block {
  kind: 'blocked' | 'payment';
  /** What it closes on the host. */
  path: string;
  quote: string;
}

/** What S3 and its like answer for a missing file, where the visitor may not list the bucket. */
const NO_SUCH_KEY = /^\s*(?:<\?xml[^>]*>\s*)?<Error>\s*<Code>(?:AccessDenied|NoSuchKey)<\/Code>/;

/** Whether a reply says that there is no robots.txt. */
export function meansNoRules({ status, body }: Pick<Reply, 'status' | 'body'>, profile: Settings['profile']): boolean {
  if (status === 403) return profile === 'listings' && NO_SUCH_KEY.test(Buffer.from(body.subarray(0, 256)).toString());
  return status === 404 || (status === 410 && profile !== 'news');
}

/** Whether a reply is a block. `earlierRefusals` counts the service's bare 403s in a row before this reply. */
export function blockIn(
  request: GateRequest,
  { status, headers }: Exchange,
  challenge: string | null,
  earlierRefusals: number,
): Block | null {
  const { url, purpose, servicePath } = request;
  const blocked = (quote: string, path = '/'): Block => ({ kind: 'blocked', path, quote });
  if (challenge) return blocked(challenge);
  if (status === 402) {
    const price = header(headers, 'crawler-price');
    return { kind: 'payment', path: '/', quote: `HTTP 402${price ? `, crawler-price: ${price}` : ''}` };
  }
  if (status === 451) return blocked('HTTP 451');
  if (status === 401) {
    const isFrontDoor = purpose === 'robots' || purpose === 'home' || (purpose === 'page' && url.pathname === '/');
    return isFrontDoor ? blocked('HTTP 401') : null;
  }
  if (status !== 403 || MAY_BE_FORBIDDEN.has(purpose)) return null;
  if (servicePath === undefined) return blocked('HTTP 403');
  return earlierRefusals + 1 < REFUSALS_THAT_CLOSE_A_SERVICE
    ? blocked('HTTP 403', servicePath)
    : blocked(`HTTP 403 on ${REFUSALS_THAT_CLOSE_A_SERVICE} pages in a row`);
}

export function restrictionOfBlock(
  { kind, path, quote }: Block,
  url: URL,
  since: number,
  until: number,
): Omit<Restriction, 'id'> {
  return { kind, host: siteHostOf(url.hostname), path, evidence: evidenceOf(url, quote), since, until };
}

/**
 * Notices a platform's edge that has begun to turn us away, before every one of its sites has had to. A challenge is
 * mostly one site's own setting, so it speaks of the address only where that site had been answering us.
 */
export class AddressWatch {
  private readonly turnedAway = new Map<string, Set<string>>();
  /** The domains that have given us a page. Many that challenge every page still hand out their text files. */
  private readonly served = new LRUCache<string, true>({ max: 20_000 });

  /** Takes note of a reply, and gives the restriction to set if it is one too many. */
  note(
    { address, domain, url, purpose }: TurnRequest,
    status: number,
    isChallenge: boolean,
    now: number,
  ): Omit<Restriction, 'id'> | null {
    if (!isChallenge && status !== 429) {
      this.turnedAway.delete(address);
      if (status === 200 && (purpose === 'home' || purpose === 'page')) this.served.set(domain, true);
      return null;
    }
    if (isChallenge && !this.served.has(domain)) return null;
    const domains = (this.turnedAway.get(address) ?? new Set()).add(domain);
    this.turnedAway.set(address, domains);
    if (domains.size < DOMAINS_THAT_PAUSE_AN_ADDRESS) return null;
    this.turnedAway.delete(address);
    const quote = `${address} answered ${domains.size} domains in a row with a 429 or a challenge`;
    return {
      kind: 'address',
      host: addressKey(address),
      path: '/',
      evidence: evidenceOf(url.origin, quote),
      since: now,
      until: now + ADDRESS_PAUSE_MS,
    };
  }
}
