import { gunzipSync } from 'node:zlib';
import { closesSite, textOfReply } from '../consent/documents.js';
import { follow } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import type { Publishes } from '../model/listing.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { targetOf, webUrl } from '../model/url.js';
import { isOk, type Reply } from '../net/request.js';
import { MAX_FEED_BYTES } from '../net/sender.js';
import { isSameSite } from './area.js';
import type { ReadContext } from './context.js';

interface Surveyed {
  at: number;
  publishes: Publishes;
}

/** Where to look for one thing, and what to record of a reply that really is that thing. */
interface Probe<T> {
  paths: string[];
  /** A redirect anywhere else means that the file is absent. */
  redirects: RegExp;
  read(reply: Reply): T | null;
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
      const found = !isRefusal(arrival) && isOk(arrival.reply) ? read(arrival.reply) : null;
      if (found) return structuredClone(found);
    }
    return null;
  }

  const named = permit.sitemaps.map((href) => webUrl(href)).find((url) => url && isSameSite(url, permit.url));
  const sitemap = await look({
    paths: [named ? targetOf(named) : '/sitemap.xml'],
    redirects: /sitemap/i,
    read: sitemapIn,
  });
  if (sitemap && isRefusal(sitemap)) return sitemap;
  const ucp = await look({ paths: ['/.well-known/ucp'], redirects: /^$/, read: ucpIn });
  if (ucp && isRefusal(ucp)) return ucp;
  const agentsMd = await look({ paths: ['/agents.md', '/AGENTS.md'], redirects: /^$/, read: agentsMdIn });
  return agentsMd && isRefusal(agentsMd) ? agentsMd : { sitemap, ucp, agentsMd };
}

/** Counts entries in the bytes: a sitemap can be 50 MiB, and none of its URLs is wanted. */
function sitemapIn({ url, body }: Reply): Publishes['sitemap'] {
  let bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  try {
    if (url.pathname.endsWith('.gz') && bytes[0] === 0x1f)
      bytes = gunzipSync(bytes, { maxOutputLength: MAX_FEED_BYTES });
  } catch {
    return null;
  }
  const head = bytes.toString('latin1', 0, 4096);
  const entry = /<(urlset|sitemapindex)\b/.test(head) ? '<loc>' : /^\W{0,3}https?:\/\//.test(head) ? '://' : null;
  if (!entry) return null;
  let entries = 0;
  for (let at = bytes.indexOf(entry); at >= 0; at = bytes.indexOf(entry, at + 1)) entries++;
  return { url: url.href, entries };
}

function ucpIn(reply: Reply): Publishes['ucp'] {
  try {
    const version: unknown = JSON.parse(textOfReply(reply))?.ucp?.version;
    return typeof version === 'string' ? { url: reply.url.href, version: version.slice(0, 40) } : null;
  } catch {
    return null;
  }
}

/** Many servers answer every path with their home page, an error in JSON or a word or two. */
function agentsMdIn(reply: Reply): Publishes['agentsMd'] {
  const text = textOfReply({ ...reply, body: reply.body.subarray(0, 2048) }).trim();
  return /^#/.test(text) || (text.length > 40 && !/^[<{]|<(html|body)\b/i.test(text)) ? { url: reply.url.href } : null;
}
