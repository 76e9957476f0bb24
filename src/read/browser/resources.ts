import { LRUCache } from 'lru-cache';
import type { RenderJob } from '../../consent/renderer.js';
import { header } from '../../model/headers.js';
import { isRefusal } from '../../model/outcome.js';
import { MINUTE } from '../../model/time.js';
import { webUrl } from '../../model/url.js';
import { isOk, isRedirect, locationOf, MAX_HOPS } from '../../net/request.js';
import { UNWANTED_DOMAINS, UNWANTED_PATHS } from './unwanted.js';

const MAX_RENDER_REQUESTS = 40;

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
    if (!url) return null;
    // An app that polls gets its first answer again, and so comes to rest.
    const known = this.asked.get(url.href);
    if (known) return known;
    if (this.asked.size >= 10 * MAX_RENDER_REQUESTS) return null;
    const asking = this.load(url, isScript);
    this.asked.set(url.href, asking);
    return asking;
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

  private async fetch(first: URL, isScript: boolean): Promise<Resource | null> {
    let url: URL | null = first;
    for (let hops = 0; url && hops <= MAX_HOPS && this.left > 0 && !isUnwanted(url); hops++) {
      this.left--;
      const reply = await this.job.fetch(url, this.signal);
      if (isRefusal(reply)) return null;
      if (isRedirect(reply)) {
        url = locationOf(reply);
        continue;
      }
      const resource = {
        status: reply.status,
        contentType: header(reply.headers, 'content-type'),
        body: Buffer.from(reply.body),
      };
      if (isScript && isOk(reply) && !header(reply.headers, 'cache-control')?.includes('no-store'))
        this.scripts.set(first.href, resource);
      return resource;
    }
    return null;
  }
}
