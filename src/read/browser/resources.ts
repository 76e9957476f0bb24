import { LRUCache } from 'lru-cache';
import type { LoadedFile, MissedRequest, PageNetwork } from '../../consent/renderer.js';
import { hashOf } from '../../model/hash.js';
import { header } from '../../model/headers.js';
import { isRefusal, noFacts } from '../../model/outcome.js';
import { MINUTE } from '../../model/time.js';
import { webUrl } from '../../model/url.js';
import { followRedirects } from '../../net/redirects.js';
import { isOk, type Reply, validatorsOf } from '../../net/request.js';
import { UNWANTED_DOMAINS, UNWANTED_PATHS } from './unwanted.js';

const MAX_RENDER_REQUESTS = 40;
export const OUT_OF_REQUESTS = `the page has used its ${MAX_RENDER_REQUESTS} requests`;

/** What came of a request for a script or data. */
export interface Answer {
  file: LoadedFile;
  reply?: Reply;
  missed?: MissedRequest;
}

export type AnswerCache = LRUCache<string, Answer>;

const sizeCalculation = ({ reply }: Answer): number => (reply?.body.length ?? 0) + 1000;

/** Shared by all sites, so that a second site with the same library costs no request. */
export function createScriptCache(): AnswerCache {
  return new LRUCache({ maxSize: 32 * 2 ** 20, sizeCalculation, ttl: 5 * MINUTE });
}

/** One visit's scripts and data, which its pages share. */
export function createVisitCache(): AnswerCache {
  return new LRUCache({ maxSize: 32 * 2 ** 20, sizeCalculation });
}

/** `null` for what is not on the web, and for trackers and the like, which are neither asked for nor missed. */
export function wantedUrl(href: string): URL | null {
  const url = webUrl(href);
  const labels = url?.hostname.split('.') ?? [];
  const isUnwanted =
    labels.some((_, at) => UNWANTED_DOMAINS.has(labels.slice(at).join('.'))) ||
    UNWANTED_PATHS.some((path) => url?.pathname.startsWith(path));
  return isUnwanted ? null : url;
}

export function missOf({ origin, pathname }: URL, why: string, isPassing = false): MissedRequest {
  return { url: origin + pathname, why, isPassing };
}

function unanswered(url: URL, why: string, isPassing = false): Answer {
  return { file: { url: url.href, hash: 'none' }, missed: missOf(url, why, isPassing) };
}

/** One render's requests: each goes through the gate once, within the render's allowance. */
export class Resources {
  /** An error of our own in a request, such as a store that has failed. */
  fault: unknown;
  private left = MAX_RENDER_REQUESTS;
  private readonly asked = new Map<string, Promise<Answer>>();

  constructor(
    private readonly network: PageNetwork,
    private readonly caches: { visit: AnswerCache; scripts: AnswerCache },
  ) {}

  /** The answer, if it needs no request. An app that polls gets its first answer again, and so comes to rest. */
  known({ href }: URL, isScript: boolean): Answer | undefined {
    return this.caches.visit.get(href) ?? (isScript ? this.caches.scripts.get(href) : undefined);
  }

  async get(url: URL, isScript: boolean): Promise<Answer> {
    const known = this.known(url, isScript) ?? this.asked.get(url.href);
    if (known) return known;
    if (this.left <= 0) return unanswered(url, OUT_OF_REQUESTS);
    const asking = this.load(url, isScript).catch((error: unknown) => {
      if (!this.network.signal.aborted) this.fault ??= error;
      return unanswered(url, 'the request was cut off', true);
    });
    this.asked.set(url.href, asking);
    return asking;
  }

  /** Waits for every request that has been made. */
  async drain(): Promise<void> {
    await Promise.all(this.asked.values());
  }

  /** What a file of an earlier visit is now: the same object, if the server says that it has not changed. */
  async revalidate(earlier: LoadedFile): Promise<LoadedFile> {
    const url = new URL(earlier.url);
    return (this.known(url, false) ?? (await this.load(url, false, earlier))).file;
  }

  private load(first: URL, isScript: boolean, earlier?: LoadedFile): Promise<Answer> {
    const { href } = first;
    const { visit, scripts } = this.caches;
    return followRedirects<Answer>(first, {
      get: async (url) =>
        this.left-- > 0
          ? this.network.fetch(url, this.network.signal, url === first ? earlier?.validators : undefined)
          : noFacts(url, OUT_OF_REQUESTS),
      follows: (to) => wantedUrl(to.href) !== null,
      read: (reply, url) => {
        if (isRefusal(reply)) return unanswered(first, reply.evidence.quote, reply.status === 'deferred');
        const { status, headers, body } = reply;
        if (earlier && status === 304) return { file: earlier };
        const answer: Answer = { file: { url: href, hash: isOk(reply) ? hashOf(body) : `HTTP ${status}` } };
        if (status < 300 || status >= 400) answer.reply = reply;
        if (status >= 400) answer.missed = missOf(first, `HTTP ${status}`, status >= 500 || status === 408);
        if (isOk(reply) && url === first) answer.file.validators = validatorsOf(reply);
        if (isScript && isOk(reply) && !header(headers, 'cache-control')?.includes('no-store'))
          scripts.set(href, answer);
        visit.set(href, answer);
        return answer;
      },
      endless: (how) => unanswered(first, `it ${how}`),
    });
  }
}
