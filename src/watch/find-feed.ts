import type { SourcePage } from '../analyse/sources/source-document.js';
import { follow } from '../consent/follow.js';
import { closesSite } from '../consent/refusals.js';
import { USUAL_FEED_PATHS } from '../language/article-links.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { isSameSite } from '../model/parties.js';
import { isOk } from '../net/request.js';
import type { WatchContext } from './context.js';
import { type Fetched, fetchDocument, sourceDocumentOf } from './fetch-document.js';
import { type Hosts, under } from './hosts.js';

const MAX_NAMED = 2;

/**
 * The feed of a page: one that it names; for a home page, else one at a usual path, or a sitemap from robots.txt that is
 * for news or that a filter makes usable. `null` leaves the page's own links. A refusal is one that closes the site.
 */
export async function findFeed(
  context: WatchContext,
  hosts: Hosts,
  page: SourcePage,
  isFiltered: boolean,
): Promise<{ url: URL; fetched: Fetched } | Refusal | null> {
  const here = new URL(page.url);
  for await (const url of candidates(context, hosts, page, isFiltered)) {
    if (!(url instanceof URL)) return url;
    const fetched = await fetchDocument(context, hosts, url, undefined);
    if (!isRefusal(fetched) && fetched.listed?.kind !== 'page') return { url, fetched };
    if (isRefusal(fetched) && closesSite(fetched) && isSameSite(url, here)) return fetched;
  }
  return null;
}

async function* candidates(
  context: WatchContext,
  hosts: Hosts,
  page: SourcePage,
  isFiltered: boolean,
): AsyncGenerator<URL | Refusal> {
  const here = new URL(page.url);
  const named = page.feeds.slice(0, MAX_NAMED).map((href) => new URL(href));
  yield* named;
  if (here.pathname + here.search !== '/') return;
  const guessed = named.length ? null : await guess(context, hosts, here);
  if (guessed) yield guessed;
  const permit = await hosts.ask('poll', here);
  const sitemaps = isRefusal(permit) ? [] : permit.sitemaps.map((href) => new URL(href));
  const sitemap =
    sitemaps.find(({ pathname }) => /news(?!letter)/i.test(pathname)) ?? (isFiltered ? sitemaps[0] : null);
  if (sitemap) yield sitemap;
}

/** Nobody offered these paths, so trying them needs permission to read the site, and a bare 403 only means "not here". */
async function guess(context: WatchContext, hosts: Hosts, home: URL): Promise<URL | Refusal | null> {
  const permit = await hosts.ask('read', home);
  if (isRefusal(permit)) return closesSite(permit) ? permit : null;
  for (const path of USUAL_FEED_PATHS) {
    const arrival = await follow(context.firstContact, permit, under(permit, new URL(path, home)), {
      purpose: 'survey',
      onService: false,
      signal: hosts.signal,
      mayFollow: (to, from) => to.origin === from.origin && to.pathname !== '/',
    });
    if (isRefusal(arrival)) {
      if (closesSite(arrival)) return arrival;
      continue;
    }
    const listed = isOk(arrival.reply) ? await sourceDocumentOf(context, arrival.reply) : null;
    if (listed && !isRefusal(listed) && listed.kind === 'feed') return arrival.reply.url;
  }
  return null;
}
