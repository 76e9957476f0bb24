import { parseFeed } from 'feedsmith';
import { hashOf } from '../../model/hash.js';
import { webUrl } from '../../model/url.js';
import { itemIdOf, itemUrlOf } from '../item-id.js';
import { dateOf } from './dates.js';
import type { Entry } from './entry.js';
import { lineOf, textOfMarkup, titleOf } from './text.js';

/** Of a longer feed, only the newest are taken. */
const MAX_FEED_ENTRIES = 1000;

/** Hand-made feeds leave "p < 0.05" unescaped, which would cost all their entries. */
const BARE_LESS_THAN = /<(?=[\s\d=.])/g;

export interface Feed {
  title: string | null;
  /** The site that the feed says it belongs to. */
  home: URL | null;
  entries: Entry[];
}

type Parsed = ReturnType<typeof parseFeed<string>>;
type Maybe = string | undefined;

/** An entry in any of the formats. Where there is a list, the first usable value counts. */
interface Written {
  links: Maybe[];
  base?: string;
  guid: Maybe;
  title: Maybe;
  text: Entry['text'];
  author: Maybe;
  dates: Maybe[];
}

/** Reads RSS, RDF, Atom or JSON Feed; `null` if it is none of them, or is cut off. */
export function feedOf(source: string, url: URL, now: number): Feed | null {
  let parsed: Parsed;
  try {
    parsed = parseFeed(source.startsWith('<') ? source.replace(BARE_LESS_THAN, '&lt;') : source);
  } catch {
    return null;
  }
  const { title, home, written } = writtenIn(parsed, url.href);
  const dated = written.map((entry) => ({
    entry,
    publishedAt: entry.dates.reduce<number | null>((found, date) => found ?? dateOf(date, now), null),
  }));
  const entries = dated
    .sort((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0))
    .slice(0, MAX_FEED_ENTRIES)
    .flatMap(({ entry, publishedAt }) => entryOf(entry, publishedAt, url) ?? []);
  return { title: titleOf(title), home: home ? webUrl(home, url) : null, entries: distinct(entries) };
}

function writtenIn({ format, feed }: Parsed, url: string): { title: Maybe; home: Maybe; written: Written[] } {
  const baseOf = (outer: Maybe, inner: Maybe): Maybe => webUrl(inner ?? '', webUrl(outer ?? '', url) ?? url)?.href;
  if (format === 'json') {
    const written = (feed.items ?? []).map((item) => ({
      links: [item.url, item.external_url, ifAbsolute(item.id)],
      guid: item.id,
      title: item.title,
      text: () => lineOf(item.summary) ?? textOfMarkup(item.content_html) ?? lineOf(item.content_text),
      author: item.authors?.[0]?.name,
      dates: [item.date_published, item.date_modified],
    }));
    return { title: feed.title, home: feed.home_page_url, written };
  }
  if (format === 'atom') {
    const written = (feed.entries ?? []).map((entry) => ({
      links: [pageLinkIn(entry.links), ifAbsolute(entry.id)],
      base: baseOf(feed.xml?.base, entry.xml?.base),
      guid: entry.id,
      title: entry.title?.type?.includes('html') ? (textOfMarkup(entry.title.value) ?? undefined) : entry.title?.value,
      text: () => atomText(entry.summary) ?? atomText(entry.content),
      author: entry.authors?.[0]?.name,
      dates: [entry.published, entry.updated],
    }));
    return { title: feed.title?.value, home: pageLinkIn(feed.links), written };
  }
  if (format === 'rdf') {
    const written = (feed.items ?? []).map((item) => ({
      links: [item.link, ifAbsolute(item.rdf?.about)],
      guid: item.rdf?.about,
      title: item.title,
      text: () => textOfMarkup(item.description) ?? textOfMarkup(item.content?.encoded),
      author: item.dc?.creators?.[0],
      dates: [item.dc?.dates?.[0]],
    }));
    return { title: feed.title, home: feed.link, written };
  }
  const written = (feed.items ?? []).map((item) => ({
    links: [
      item.feedburner?.origLink,
      item.link,
      pageLinkIn(item.atom?.links),
      item.guid?.isPermaLink === false ? undefined : ifAbsolute(item.guid?.value, /^(https?:\/)?\//i),
      item.enclosures?.[0]?.url,
    ],
    base: baseOf(feed.xml?.base, item.xml?.base),
    guid: item.guid?.value,
    title: item.title,
    text: () => textOfMarkup(item.description) ?? textOfMarkup(item.content?.encoded),
    author: item.dc?.creators?.[0] ?? item.authors?.[0]?.name,
    dates: [item.pubDate, item.dc?.dates?.[0], item.atom?.published, item.atom?.updated],
  }));
  return { title: feed.title, home: feed.link, written };
}

function ifAbsolute(id: Maybe, start = /^https?:\/\//i): Maybe {
  return id && start.test(id) ? id : undefined;
}

function pageLinkIn(links: { href?: string; rel?: string; type?: string }[] = []): Maybe {
  const pages = links.filter(({ rel = 'alternate' }) => rel === 'alternate');
  return (pages.find(({ type = 'html' }) => type.includes('html')) ?? pages[0])?.href;
}

function atomText(text: { value?: string; type?: string } | undefined): string | null {
  // Plenty of feeds put HTML where they declare none.
  const isPlain = !text?.type?.includes('html') && !/<\/[a-z]+>/.test(text?.value ?? '');
  return isPlain ? lineOf(text?.value) : textOfMarkup(text?.value);
}

/** An entry with no web address is left out: every item must link back. */
function entryOf(written: Written, publishedAt: number | null, feedUrl: URL): Entry | null {
  const base = written.base ?? feedUrl;
  const link = written.links.find((href) => href && webUrl(href, base));
  const bare = link && webUrl(link, base);
  if (!bare) return null;
  const url = itemUrlOf(bare);
  url.hash = new URL(link, base).hash.slice(0, 200);
  // RSS gives an author as "address (Name)", and a person's address is never kept.
  const author = written.author?.includes('@') ? written.author.match(/\(([^()@]+)\)/)?.[1] : written.author;
  return {
    url,
    guid: hashOf(written.guid ?? url.href),
    title: titleOf(written.title),
    text: written.text,
    author: titleOf(author),
    publishedAt,
  };
}

/**
 * One entry for each article. A fragment counts only where it tells differently titled entries of one page apart, as in
 * a changelog, and a GUID only where it is not shared by different entries.
 */
function distinct(entries: Entry[]): Entry[] {
  const pageOf = ({ url }: Entry): string => url.href.split('#', 1)[0] as string;
  const sharedPages = sharedKeys(entries, pageOf, ({ title }) => title);
  const sharedGuids = sharedKeys(
    entries,
    ({ guid }) => guid,
    ({ title, publishedAt }) => `${publishedAt} ${title}`,
  );
  const met = new Set<string | null>();
  return entries.flatMap((entry) => {
    const url = sharedPages.has(pageOf(entry)) ? entry.url : new URL(pageOf(entry));
    const guid = sharedGuids.has(entry.guid) ? null : entry.guid;
    const id = itemIdOf(url);
    if (met.has(id) || (guid && entry.title && met.has(guid))) return [];
    met.add(id).add(guid);
    return { ...entry, url, guid };
  });
}

/** The keys that go with more than one value. */
function sharedKeys<K>(entries: Entry[], keyOf: (entry: Entry) => K, read: (entry: Entry) => unknown): Set<K> {
  const last = new Map(entries.map((entry) => [keyOf(entry), read(entry)]));
  return new Set(entries.filter((entry) => last.get(keyOf(entry)) !== read(entry)).map(keyOf));
}
