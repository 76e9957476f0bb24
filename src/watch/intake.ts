import { clipped } from '../analyse/sources/text.js';
import { NOT_A_PAGE } from '../language/article-links.js';
import { type Item, type Limits, MAX_EXCERPT_CHARS } from '../model/item.js';
import { isDestinationUnknown, isOwnLink, isRedirector } from '../model/parties.js';
import type { WatchedSource } from '../model/source.js';
import type { ClaimedItem } from '../model/store/watching.js';
import { siteHostOf } from '../model/url.js';
import { Limiter } from '../net/limiter.js';
import { commits } from '../rules/commits.js';
import type { WatchContext } from './context.js';
import { type Hosts, isHeardOf, unquotedBy } from './hosts.js';
import { isBare, limited } from './limits.js';
import type { Offer, Polled } from './poll.js';
import { movedIdsOf, recognise } from './recognise.js';
import { FIRST_POLL_ITEMS, RECENT_MS } from './seen.js';

const HOSTS_AT_ONCE = 32;

export interface Intake {
  added: ClaimedItem[];
  /** Stored items whose headline or licence the publisher has since changed. */
  corrected: Item[];
}

/** A poll's entries as items: each stored once, and each under what its own host and the source's sites say. */
export async function intakeOf(
  context: WatchContext,
  hosts: Hosts,
  source: WatchedSource,
  polled: Polled,
): Promise<Intake> {
  const { offers } = polled;
  if (!offers.length) return { added: [], corrected: [] };
  const reads = context.profile === 'research' || source.class === 'primary';
  const { linkHosts = [] } = polled.memory;
  const known = await context.items.known(
    source.url,
    offers.flatMap((offer) => [offer.linkId, ...movedIdsOf(offer, linkHosts)]),
    offers.flatMap(({ guid }) => guid ?? []),
  );
  const corrected: Item[] = [];
  const fresh = recognise(source.url, offers, known, linkHosts).flatMap(({ entry: offer, id, stored }) => {
    const url = new URL(offer.url);
    const isOwn = isOwnLink(url, source);
    // The publisher's own feed has a better claim to an article than an aggregator's, and one that reads it than one that does not.
    const claim = 2 * Number(isOwn) + Number(reads);
    if (!stored || (stored.source !== source.url && claim > stored.claim)) return { offer, url, id, isOwn, claim };
    if (stored.source !== source.url || stored.limits.unlistedAt === 0) return [];
    // A sitemap's or a page's words for a link do not replace those that the article gave.
    const isRetitled =
      offer.title !== null && offer.title !== stored.sourceHeadline && (offer.guid === null) === (stored.guid === null);
    const words = isRetitled ? { sourceHeadline: offer.title, snippet: snippetOf(context, offer) } : {};
    if (isRetitled || offer.statements.length)
      corrected.push(limited({ ...stored, ...words }, context.clock(), offer.limits));
    return [];
  });

  if (!fresh.length) return { added: [], corrected };
  const parties = await hosts.hearParties(source);
  const origins = new Limiter(1);
  const places = new Limiter(HOSTS_AT_ONCE);
  const added = await Promise.all(
    fresh.map(async ({ offer, url, id, isOwn, claim }, place) => {
      const answer = await origins.run(url.origin, () => places.run('', () => hosts.hear(url)));
      const isBacklog =
        place >= FIRST_POLL_ITEMS && (polled.isFirst || (offer.publishedAt ?? Infinity) < context.clock() - RECENT_MS);
      // A page that several entries lead to is not the text of any one of them.
      const isArticle = id === offer.linkId && !offer.sharesLink && !NOT_A_PAGE.test(url.pathname);
      const toRead = reads && isArticle && !isBacklog && !offer.nofollow && !commits(url);
      const { guid, author, title, text, publishedAt, publishedOn } = offer;
      const blank = blankItem(offer.url, offer.limits, context.clock());
      const isUnplaced = isDestinationUnknown(blank, source);
      const hasWork = !offer.nofollow && (context.writer || isRedirector(url));
      const item: Item = {
        ...blank,
        guid,
        author,
        sourceHeadline: title,
        snippet: snippetOf(context, offer),
        publishedAt,
        publishedOn,
        id,
        source: source.url,
        publisher: (isOwn && (source.name ?? polled.title)) || siteHostOf(url.hostname),
        isHeard: isHeardOf({ toRead, refusal: null }, answer) && !parties.refusal && !isUnplaced,
        toRead,
        todo: toRead || (hasWork && !isBacklog) ? 'work' : null,
      };
      const kept = limited(item, item.seenAt, answer.limits, parties.limits, unquotedBy(answer.refusal, isOwn));
      if (kept.limits.unlistedAt !== null) return { ...kept, sourceHeadline: null, claim };
      return { ...kept, terms: isBare(kept.limits) ? [] : context.subjects.termsIn(title, text), claim };
    }),
  );
  return { added, corrected };
}

function snippetOf({ profile }: WatchContext, { title, text }: Offer): string | null {
  return profile === 'news' && text !== title ? clipped(text, MAX_EXCERPT_CHARS) : null;
}

export function blankItem(
  url: string,
  limits: Limits,
  seenAt: number,
): Omit<Item, 'id' | 'source' | 'publisher' | 'isHeard' | 'toRead' | 'todo'> {
  return {
    url,
    finalUrl: null,
    guid: null,
    author: null,
    sourceHeadline: null,
    snippet: null,
    quotes: [],
    publishedAt: null,
    publishedOn: null,
    change: null,
    seenAt,
    readAt: null,
    terms: [],
    byModel: null,
    limits,
    refusal: null,
    retryAt: 0,
    tries: 0,
  };
}
