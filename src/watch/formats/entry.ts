/** One thing that a feed, a sitemap or a page lists. Its texts are plain and on one line. */
export interface Entry {
  /** Without tracking parameters. It has a fragment only where that is what tells entries apart. */
  url: URL;
  guid: string | null;
  title: string | null;
  /** The description, or else the start of the content. It may parse a whole article, so only new entries are asked. */
  text(): string | null;
  author: string | null;
  publishedAt: number | null;
}

export function linkEntry(url: URL, title: string | null, publishedAt: number | null): Entry {
  return { url, guid: null, title, text: () => null, author: null, publishedAt };
}

/** The latest first; those with no date follow in the order given. */
export function newestFirst<E extends Entry>(entries: E[]): E[] {
  return entries.toSorted((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0));
}
