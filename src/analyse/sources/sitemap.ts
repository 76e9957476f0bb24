import { Parser } from 'htmlparser2';
import { webUrl } from '../../model/url.js';
import { MAX_NESTING } from '../../page/parse.js';
import { firstPublished, publishedOf, UNDATED } from './dates.js';
import { type Entry, linkEntry } from './entry.js';
import { itemUrlOf } from './item-id.js';
import { titleOf } from './text.js';

/** The protocol's own limit. */
const MAX_URLS = 50_000;

export interface Sitemap {
  title: string | null;
  /** Whether the entries are further sitemaps. */
  isIndex: boolean;
  entries: Entry[];
}

/** Elements by their place, since images and videos have a `loc`, a `title` and a `publication_date` too. */
const FIELDS = new Map([
  ['loc', 'loc'],
  ['lastmod', 'lastmod'],
  ['news/title', 'title'],
  ['news/publication_date', 'published'],
  ['news/publication/name', 'publisher'],
]);
const DEEPEST_FIELD = 5;

class Unreadable extends Error {}

/** Reads a sitemap or an index of them, with Google's news extension; `null` if it is cut off. */
export function sitemapOf(source: string, base: URL, now: number): Sitemap | null {
  const sitemap: Sitemap = { title: null, isIndex: false, entries: [] };
  const path: string[] = [];
  let fields: Record<string, string> = {};
  let field: string | undefined;
  let isWhole = false;
  let hasEnded = false;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (path.push(name.slice(name.indexOf(':') + 1)) > MAX_NESTING) throw new Unreadable();
        if (path.length === 1) sitemap.isIndex ||= path[0] === 'sitemapindex';
        field = path.length <= DEEPEST_FIELD ? FIELDS.get(path.slice(2).join('/')) : undefined;
      },
      ontext(text) {
        if (field) fields[field] = (fields[field] ?? '') + text;
      },
      onclosetag() {
        path.pop();
        field = undefined;
        if (!path.length) isWhole ||= !hasEnded;
        if (path.length !== 1) return;
        const url = fields.loc?.trim() && webUrl(fields.loc, base);
        const date = firstPublished(
          publishedOf(fields.published?.trim(), now),
          publishedOf(fields.lastmod?.trim(), now),
        );
        if (url && sitemap.entries.length < MAX_URLS)
          sitemap.entries.push(linkEntry(itemUrlOf(url), fields.title ? titleOf(fields.title) : null, date));
        if (fields.publisher) sitemap.title ??= titleOf(fields.publisher);
        fields = {};
      },
    },
    { xmlMode: true },
  );
  try {
    parser.write(source);
    // The parser now closes whatever is still open.
    hasEnded = true;
    parser.end();
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
  return isWhole ? sitemap : null;
}

/** The protocol's other form: one URL on each line. */
export function sitemapOfLines(source: string): Sitemap {
  const urls = source.split('\n', MAX_URLS).flatMap((line) => webUrl(line) ?? []);
  return { title: null, isIndex: false, entries: urls.map((url) => linkEntry(itemUrlOf(url), null, UNDATED)) };
}
