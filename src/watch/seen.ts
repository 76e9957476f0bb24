import { type Entry, newestFirst } from '../analyse/sources/entry.js';
import { DAY } from '../model/time.js';

/** What a first poll takes from a sitemap or a page, and how many articles it reads from a feed. */
export const FIRST_POLL_ITEMS = 20;
/** More new links than this in one poll are a site that has moved its archive. */
export const MAX_NEW_LINKS = 200;
/** An entry dated before this is no news, even if it has only now appeared. */
export const RECENT_MS = 30 * DAY;

const MARK_CHARS = 10;
const MAX_MARKS = 500_000;

/** The links that a source's sitemaps or page have listed, taken or not, so that a re-dated old one is never news. */
export class SeenLinks {
  private readonly marks = new Set<string>();

  constructor(stored: string) {
    for (let at = 0; at < stored.length; at += MARK_CHARS) this.marks.add(stored.slice(at, at + MARK_CHARS));
  }

  get isEmpty(): boolean {
    return this.marks.size === 0;
  }

  /** Notes the entries, and gives those that had not been listed before. */
  add(entries: Entry[]): Entry[] {
    return entries.filter(({ linkId }) => {
      const mark = linkId.slice(0, MARK_CHARS);
      // Adding it afresh keeps what is still listed away from the end that is forgotten.
      const wasSeen = this.marks.delete(mark);
      this.marks.add(mark);
      return !wasSeen;
    });
  }

  toString(): string {
    return [...this.marks].slice(-MAX_MARKS).join('');
  }
}

/**
 * Which of a sitemap's unseen entries are news. Undated ones are, if they are few: a sitemap has no order, so among many
 * the new cannot be told from the old. `since` is the earliest date that counts.
 */
export function newsIn(unseen: Entry[], since: number, mostUndated: number): Entry[] {
  const undated = unseen.filter(({ publishedAt }) => publishedAt === null);
  const recent = unseen.filter(({ publishedAt }) => publishedAt !== null && publishedAt >= since);
  const areFew = undated.length <= mostUndated;
  return [...newestFirst(recent), ...(areFew ? undated : [])].slice(0, MAX_NEW_LINKS);
}
