import type { Entry } from '../analyse/sources/entry.js';
import { DAY } from '../model/time.js';

/** The sitemaps of an index that are kept in view, and how many of them one poll asks for. */
const MAX_PARTS = 50;
export const PARTS_A_POLL = 5;

/** One sitemap of an index. */
export interface Part {
  url: string;
  /** Its date in the index, now and when it was last read. */
  lastmod: number | null;
  readAtLastmod?: number | null;
  askedAt?: number;
  /** When it last had news. */
  gaveAt?: number;
  /** Whether it joined its index after that was first read, and so holds no archive. */
  isNew?: boolean;
  /** The index that lists it. */
  parent: string;
}

const NOT_ARTICLES =
  /(^|[/_-])(tags?|categor(y|ies)|taxonomies|authors?|users|images?|videos?|products?|attachments?)([/._-]|\d|$)/i;

/** The parts after an index has been read again. Those that a site adds last, or calls news, are the likeliest to be new. */
export function withIndex(parts: Part[], parent: string, entries: Entry[], filters: string[], since: number): Part[] {
  const known = new Map(parts.map((part) => [part.url, part]));
  const words = ['news', ...filters.flatMap((filter) => filter.toLowerCase().match(/\p{L}{3,}/gu) ?? [])];
  const isLikely = ({ url }: Entry): number =>
    Number(words.some((word) => new URL(url).pathname.toLowerCase().includes(word)));
  const listed = entries
    .filter(
      ({ url, publishedAt }) =>
        !NOT_ARTICLES.test(new URL(url).pathname) && url !== parent && (publishedAt ?? since) >= since,
    )
    .filter(({ url }) => (known.get(url)?.parent ?? parent) === parent)
    .reverse()
    .sort((a, b) => isLikely(b) - isLikely(a) || (b.publishedAt ?? 0) - (a.publishedAt ?? 0))
    .slice(0, MAX_PARTS)
    .map(({ url, publishedAt }) => ({ ...known.get(url), url, lastmod: publishedAt, parent }));
  return [...listed, ...parts.filter((part) => part.parent !== parent)].slice(0, 2 * MAX_PARTS);
}

/**
 * The part to ask for next in a poll that began at `startedAt`: the one that last had news, then those that are new or
 * whose date has moved, then the rest in turn. One whose date stands still is asked daily, or in every poll while that
 * date is recent, since it may be only a day.
 */
export function nextPart(parts: Part[], startedAt: number): Part | undefined {
  const latestNews = Math.max(0, ...parts.map(({ gaveAt = 0 }) => gaveAt));
  const favourite = parts.find(({ gaveAt }) => gaveAt === latestNews);
  const hasMoved = ({ lastmod, readAtLastmod, isNew, askedAt }: Part): boolean =>
    (isNew === true && askedAt === undefined) || (lastmod !== null && lastmod !== readAtLastmod);
  const rankOf = (part: Part): number => (part === favourite ? 0 : hasMoved(part) ? 1 : 2);
  const isResting = ({ lastmod, readAtLastmod, askedAt = 0 }: Part): boolean =>
    lastmod !== null && lastmod === readAtLastmod && askedAt > lastmod + 2 * DAY && askedAt + DAY > startedAt;
  return parts
    .filter((part) => (part.askedAt ?? 0) < startedAt && !isResting(part))
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.askedAt ?? 0) - (b.askedAt ?? 0))[0];
}
