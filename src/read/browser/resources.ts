import { LRUCache } from 'lru-cache';
import type { MissedRequest, RenderJob } from '../../consent/renderer.js';
import { header } from '../../model/headers.js';
import { isRefusal, noFacts } from '../../model/outcome.js';
import { MINUTE } from '../../model/time.js';
import { webUrl } from '../../model/url.js';
import { followRedirects } from '../../net/redirects.js';
import { isOk } from '../../net/request.js';
import { UNWANTED_DOMAINS, UNWANTED_PATHS } from './unwanted.js';

const MAX_RENDER_REQUESTS = 40;
const OUT_OF_REQUESTS = `the page has used its ${MAX_RENDER_REQUESTS} requests`;
const MAX_MISSED = 20;

/** All that the browser is told of a reply. It never sees a cookie. */
export interface Resource {
  status: number;
  contentType: string | undefined;
  body: Buffer;
}

export type ScriptCache = LRUCache<string, Resource>;

/** Kept for about as long as a visit, so that an app's next route, or another site with the same library, costs no request. */
export function createScriptCache(): ScriptCache {
  return new LRUCache({ maxSize: 48 * 2 ** 20, sizeCalculation: ({ body }) => body.length + 1000, ttl: 5 * MINUTE });
}

function isUnwanted({ hostname, pathname }: URL): boolean {
  const labels = hostname.split('.');
  return (
    labels.some((_, at) => UNWANTED_DOMAINS.has(labels.slice(at).join('.'))) ||
    UNWANTED_PATHS.some((path) => pathname.startsWith(path))
  );
}

/** One render's requests: each goes through the gate once, within the render's allowance. */
export class Resources {
  /** Requests that are waiting for the pace or for their reply. */
  pending = 0;
  /** When the last one was made or answered, by `performance.now`. */
  lastActiveAt = performance.now();
  /** An error of our own in a request, such as a store that has failed. */
  fault: unknown;
  readonly missed: MissedRequest[] = [];
  private left = MAX_RENDER_REQUESTS;
  private readonly asked = new Map<string, Promise<Resource | null>>();

  constructor(
    private readonly job: RenderJob,
    private readonly scripts: ScriptCache,
    private readonly signal: AbortSignal,
  ) {}

  /** `null` where the request is dropped or refused, or fails. */
  async get(href: string, isScript: boolean): Promise<Resource | null> {
    const url = webUrl(href);
    if (!url || isUnwanted(url)) return null;
    // An app that polls gets its first answer again, and so comes to rest.
    const known = this.asked.get(url.href);
    if (known) return known;
    if (this.asked.size >= 10 * MAX_RENDER_REQUESTS) return this.miss(url, OUT_OF_REQUESTS);
    const asking = this.load(url, isScript);
    this.asked.set(url.href, asking);
    return asking;
  }

  /** Notes a request that is never passed on. */
  drop(href: string, why: string): void {
    const url = webUrl(href);
    if (url && !isUnwanted(url)) this.miss(url, why);
  }

  private miss({ origin, pathname }: URL, why: string, isPassing = false): null {
    const alike = this.missed.filter((one) => one.isPassing === isPassing);
    if (alike.length < MAX_MISSED) this.missed.push({ url: origin + pathname, why, isPassing });
    return null;
  }

  private async load(url: URL, isScript: boolean): Promise<Resource | null> {
    this.pending++;
    try {
      return (isScript ? this.scripts.get(url.href) : undefined) ?? (await this.fetch(url, isScript));
    } catch (error) {
      if (!this.signal.aborted) this.fault ??= error;
      return null;
    } finally {
      this.pending--;
      this.lastActiveAt = performance.now();
    }
  }

  private fetch(first: URL, isScript: boolean): Promise<Resource | null> {
    return followRedirects<Resource | null>(first, {
      get: async (url) => (this.left-- > 0 ? this.job.fetch(url, this.signal) : noFacts(url, OUT_OF_REQUESTS)),
      follows: (to) => !isUnwanted(to),
      read: (reply) => {
        if (isRefusal(reply)) return this.miss(first, reply.evidence.quote, reply.status === 'deferred');
        const { status, headers, body } = reply;
        if (status >= 300 && status < 400) return null;
        if (status >= 400) this.miss(first, `HTTP ${status}`, status >= 500 || status === 408);
        const resource = { status, contentType: header(headers, 'content-type'), body: Buffer.from(body) };
        if (isScript && isOk(reply) && !header(headers, 'cache-control')?.includes('no-store'))
          this.scripts.set(first.href, resource);
        return resource;
      },
      endless: (how) => this.miss(first, `it ${how}`),
    });
  }
}
