import { textOfDocument } from '../analyse/document.js';
import { follow } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import { closesSite } from '../consent/refusals.js';
import type { Publishes } from '../model/listing.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { targetOf, webUrl } from '../model/url.js';
import { isOk, type Reply } from '../net/request.js';
import { isSameSite } from './area.js';
import type { ReadContext } from './context.js';

const MAX_UCP_BYTES = 2 ** 20;

interface Surveyed {
  at: number;
  publishes: Publishes;
}

/** Where to look for one thing, and what to record of a reply that really is that thing. */
interface Probe<T> {
  paths: string[];
  /** A redirect anywhere else means that the file is absent. */
  redirects: RegExp;
  read(reply: Reply): T | null | Promise<T | null>;
}

/**
 * Records what an origin publishes for machines, once in each interval. Only the presence of each file is kept:
 * nothing in them is an instruction to us, and no address that they name is requested.
 */
export function survey(
  context: ReadContext,
  permit: Permit<'read'>,
  signal: AbortSignal,
): Promise<Publishes | Refusal | null> {
  const { store, clock, surveyIntervalMs } = context;
  const { origin } = permit.url;
  return store.leases.with(`survey ${origin}`, signal, async (held) => {
    const stored = await store.notes.read<Surveyed>('survey', origin);
    if (stored && stored.at + surveyIntervalMs > clock()) return stored.publishes;
    const publishes = await surveyNow(context, permit, held);
    // A block ends the visit. A pause or an outage only leaves the survey to the next one.
    if (isRefusal(publishes)) return publishes.status === 'stopped' ? publishes : (stored?.publishes ?? null);
    await store.notes.write<Surveyed>('survey', origin, { at: clock(), publishes });
    return publishes;
  });
}

async function surveyNow(
  context: ReadContext,
  permit: Permit<'read'>,
  signal: AbortSignal,
): Promise<Publishes | Refusal> {
  async function look<T extends object>({ paths, redirects, read }: Probe<T>): Promise<T | Refusal | null> {
    for (const path of paths) {
      const mayFollow = (to: URL, from: URL): boolean => to.origin === from.origin && redirects.test(to.pathname);
      const arrival = await follow(context.firstContact, permit, new URL(permit.url.origin + path), {
        purpose: 'survey',
        onService: false,
        signal,
        mayFollow,
      });
      if (isRefusal(arrival) && closesSite(arrival)) return arrival;
      const found = !isRefusal(arrival) && isOk(arrival.reply) ? await read(arrival.reply) : null;
      if (found) return found;
    }
    return null;
  }

  const named = permit.sitemaps.map((href) => webUrl(href)).find((url) => url && isSameSite(url, permit.url));
  const sitemap = await look({
    paths: [named ? targetOf(named) : '/sitemap.xml'],
    redirects: /sitemap/i,
    read: (reply) => sitemapIn(context, reply),
  });
  if (sitemap && isRefusal(sitemap)) return sitemap;
  const ucp = await look({ paths: ['/.well-known/ucp'], redirects: /^$/, read: ucpIn });
  if (ucp && isRefusal(ucp)) return ucp;
  const agentsMd = await look({ paths: ['/agents.md', '/AGENTS.md'], redirects: /^$/, read: agentsMdIn });
  return agentsMd && isRefusal(agentsMd) ? agentsMd : { sitemap, ucp, agentsMd };
}

async function sitemapIn({ analyser }: ReadContext, reply: Reply): Promise<Publishes['sitemap']> {
  const size = await analyser.run('sitemapSize', reply, undefined);
  return isRefusal(size) || size.entries === null ? null : { url: reply.url.href, entries: size.entries };
}

function ucpIn(reply: Reply): Publishes['ucp'] {
  if (reply.body.length > MAX_UCP_BYTES) return null;
  try {
    const version: unknown = JSON.parse(textOfDocument(reply))?.ucp?.version;
    return typeof version === 'string' ? { url: reply.url.href, version: version.slice(0, 40) } : null;
  } catch {
    return null;
  }
}

/** Many servers answer every path with their home page, an error in JSON or a word or two. */
function agentsMdIn(reply: Reply): Publishes['agentsMd'] {
  const text = textOfDocument({ ...reply, body: reply.body.subarray(0, 2048) }).trim();
  return /^#/.test(text) || (text.length > 40 && !/^[<{]|<(html|body)\b/i.test(text)) ? { url: reply.url.href } : null;
}
