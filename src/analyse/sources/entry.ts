import type { Statement } from '../../rules/signals/index.js';
import type { Published } from './dates.js';
import { itemIdOf } from './item-id.js';
import { titleOf } from './text.js';

/** A paper in physics may have thousands. */
const MAX_AUTHORS = 100;

/** One thing that a feed, a sitemap or a page lists. Its texts are plain and on one line. */
export interface Entry extends Published {
  /** Without tracking parameters. It has a fragment only where that is what tells entries apart. */
  url: string;
  /** The same for every spelling of `url`. */
  linkId: string;
  /** Whether other entries of its feed have this link too, as notices and a podcast's episodes may. */
  sharesLink: boolean;
  guid: string | null;
  /** False where the GUID is only the link again, and so tells nothing. */
  hasOwnGuid: boolean;
  title: string | null;
  /** The description, or else the start of the content. */
  text: string | null;
  /** Several names are joined by `; `. */
  author: string | null;
  /** What a licence in the feed says about this entry. */
  statements: Statement[];
}

export function linkEntry(url: URL, title: string | null, date: Published): Entry {
  const blank = { sharesLink: false, guid: null, hasOwnGuid: false, text: null, author: null, statements: [] };
  return { url: url.href, linkId: itemIdOf(url), title, ...date, ...blank };
}

/** The latest first; those with no date follow in the order given. */
export function newestFirst<E extends Entry>(entries: E[]): E[] {
  return entries.toSorted((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0));
}

/** Every name once, joined by `; `. RSS gives an author as "address (Name)", and a person's address is never kept. */
export function authorOf(written: (string | null | undefined)[]): string | null {
  const names = written
    .slice(0, MAX_AUTHORS)
    .flatMap((name) => titleOf(name?.includes('@') ? name.match(/\(([^()@]+)\)/)?.[1] : name) ?? []);
  return [...new Set(names)].join('; ') || null;
}
