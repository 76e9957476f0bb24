import { type Item, MAX_EXCERPT_CHARS } from '../model/item.js';
import type { Source } from '../model/source.js';
import type { ClaimedItem } from '../model/store/watching.js';
import { siteHostOf } from '../model/url.js';
import { Limiter } from '../net/limiter.js';
import { commits } from '../rules/commits.js';
import type { WatchContext } from './context.js';
import { NOT_A_PAGE } from './formats/link-words.js';
import { clipped } from './formats/text.js';
import { type Hosts, isHeardOf, isSameSite } from './hosts.js';
import { itemIdOf } from './item-id.js';
import { isBare, limited } from './limits.js';
import type { Offer, Polled } from './poll.js';
import { FIRST_POLL_ITEMS, RECENT_MS } from './seen.js';

const HOSTS_AT_ONCE = 32;

export interface Intake {
  added: ClaimedItem[];
  /** Stored items whose headline the publisher has since changed. */
  corrected: Item[];
}

/** A poll's entries as items: each stored once, and each under what its own host says. */
export async function intakeOf(context: WatchContext, hosts: Hosts, source: Source, polled: Polled): Promise<Intake> {
  const { offers } = polled;
  if (!offers.length) return { added: [], corrected: [] };
  const reads = context.profile === 'research' || source.class === 'primary';
  const sites = [source.url, polled.feedUrl, polled.memory.home];
  const candidates = offers.map((offer) => {
    const isOwn = sites.some((site) => isSameSite(offer.url, site));
    // The publisher's own feed has a better claim to an article than an aggregator's, and one that reads it than one that does not.
    return { offer, id: itemIdOf(offer.url), isOwn, claim: 2 * Number(isOwn) + Number(reads) };
  });
  const known = await context.items.known(
    source.url,
    candidates.map(({ id }) => id),
    offers.flatMap(({ guid }) => guid ?? []),
  );
  const byId = new Map(known.map((item) => [item.id, item]));
  const own = known.filter((item) => item.source === source.url);
  const byMark = new Map(own.flatMap((item) => marksOf(item).map((mark) => [mark, item] as const)));
  const corrected: Item[] = [];
  const fresh = candidates.filter(({ offer, id, claim }) => {
    const marks = marksOf({ ...offer, sourceHeadline: offer.title });
    const stored = byId.get(id) ?? marks.map((mark) => byMark.get(mark)).find(Boolean);
    if (!stored) return true;
    if (stored.source !== source.url) return claim > stored.claim;
    const isRetitled = offer.title !== null && offer.title !== stored.sourceHeadline && offer.guid === stored.guid;
    if (isRetitled && stored.limits.unlistedAt !== 0) {
      const words = { sourceHeadline: offer.title, snippet: snippetOf(context, offer, offer.text()) };
      corrected.push(limited({ ...stored, ...words }, context.clock(), offer.limits));
    }
    return false;
  });

  const origins = new Limiter(1);
  const places = new Limiter(HOSTS_AT_ONCE);
  const added = await Promise.all(
    fresh.map(async ({ offer, id, isOwn, claim }, place) => {
      const hearing = await origins.run(offer.url.origin, () => places.run('', () => hosts.hear(offer.url)));
      const isBacklog =
        place >= FIRST_POLL_ITEMS && (polled.isFirst || (offer.publishedAt ?? Infinity) < context.clock() - RECENT_MS);
      const toRead =
        reads && !isBacklog && !offer.nofollow && !commits(offer.url) && !NOT_A_PAGE.test(offer.url.pathname);
      const text = offer.text();
      const item: Item = {
        ...blankItem(context, offer, text),
        id,
        source: source.url,
        publisher: (isOwn && (source.name ?? polled.title)) || siteHostOf(offer.url.hostname),
        isHeard: isHeardOf({ toRead, refusal: null }, hearing),
        toRead,
        todo: toRead || (context.writer && !isBacklog) ? 'work' : null,
      };
      // Another site's feed cannot give permission to show the words of a host that has said no to us.
      const unquoted = !isOwn && hearing.refusal?.status === 'stopped' ? { maxSnippet: 0 } : {};
      const kept = limited(item, item.seenAt, hearing.limits, unquoted);
      if (kept.limits.unlistedAt !== null) return { ...kept, sourceHeadline: null, claim };
      return { ...kept, terms: isBare(kept.limits) ? [] : context.subjects.termsIn(offer.title, text), claim };
    }),
  );
  return { added, corrected };
}

/** Some feeds give a GUID to a new entry once the old one has gone, so it takes the headline or the date to confirm it. */
function marksOf({
  guid,
  sourceHeadline,
  publishedAt,
}: Pick<ClaimedItem, 'guid' | 'sourceHeadline' | 'publishedAt'>): string[] {
  return [sourceHeadline, publishedAt].flatMap((value) => (guid === null || value === null ? [] : `${guid} ${value}`));
}

function snippetOf({ profile }: WatchContext, { title }: Offer, text: string | null): string | null {
  return profile === 'news' && text !== title ? clipped(text, MAX_EXCERPT_CHARS) : null;
}

function blankItem(
  context: WatchContext,
  offer: Offer,
  text: string | null,
): Omit<Item, 'id' | 'source' | 'publisher' | 'isHeard' | 'toRead' | 'todo'> {
  const { url, guid, author, title, publishedAt, limits } = offer;
  return {
    url: url.href,
    finalUrl: null,
    guid,
    author,
    sourceHeadline: title,
    snippet: snippetOf(context, offer, text),
    quotes: [],
    publishedAt,
    seenAt: context.clock(),
    readAt: null,
    terms: [],
    byModel: null,
    limits,
    refusal: null,
    retryAt: 0,
    tries: 0,
  };
}
