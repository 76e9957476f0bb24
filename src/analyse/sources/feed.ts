import { parseFeed } from 'feedsmith';
import { hashOf } from '../../model/hash.js';
import { webUrl } from '../../model/url.js';
import type { Statement } from '../../rules/signals/index.js';
import { type Published, publishedOf, UNDATED } from './dates.js';
import { authorOf, type Entry } from './entry.js';
import { licencesInFeed, licencesLinkedFrom } from './feed-licences.js';
import { itemIdOf, itemUrlOf } from './item-id.js';
import { lineOf, textOfMarkup, titleOf } from './text.js';

/** Of a longer feed, only the newest are taken. */
const MAX_FEED_ENTRIES = 1000;

const MARK_CHARS = 8;
/** Hand-made feeds leave "p < 0.05" unescaped, which would cost all their entries. */
const BARE_LESS_THAN = /<(?=[\s\d=.])/g;

export interface Feed {
  title: string | null;
  /** The site that the feed says it belongs to. */
  home: string | null;
  /** Those that are new or have changed, with any that share a link with one. */
  entries: Entry[];
  /** Of all its entries, for the next poll to tell which those are. */
  marks: string[];
  /** The RSL documents that it links to. */
  licences: string[];
}

/** An entry whose text has not been worked out. That may parse a whole article, so it is left until the entry proves new. */
type Draft = Omit<Entry, 'text'> & Pick<Written, 'text'>;

type Parsed = ReturnType<typeof parseFeed<string>>;
type Maybe = string | undefined;

/** An entry in any of the formats. Where there is a list, the first usable value counts. */
interface Written {
  links: Maybe[];
  base?: string;
  guid: Maybe;
  title: Maybe;
  text(): string | null;
  authors: Maybe[] | undefined;
  dates: Maybe[];
}

/** Reads RSS, RDF, Atom or JSON Feed; `null` if it is none of them, or is cut off. */
export function feedOf(source: string, url: URL, now: number, knownMarks: string[]): Feed | null {
  let parsed: Parsed;
  try {
    parsed = parseFeed(source.startsWith('<') ? source.replace(BARE_LESS_THAN, '&lt;') : source);
  } catch {
    return null;
  }
  const { title, home, written } = writtenIn(parsed, url.href);
  const statementsAt = licencesInFeed(source, url.href, written.length);
  const dated = written.map((entry, place) => ({
    entry,
    place,
    date: entry.dates.reduce((found, date) => (found.publishedAt ? found : publishedOf(date, now)), UNDATED),
  }));
  const entries = dated
    .sort((a, b) => (b.date.publishedAt ?? 0) - (a.date.publishedAt ?? 0))
    .slice(0, MAX_FEED_ENTRIES)
    .flatMap(({ entry, place, date }) => draftOf(entry, date, url, statementsAt(place)) ?? []);
  const drafts = distinct(entries);
  const marks = drafts.map(markOf);
  const known = new Set(knownMarks);
  const changed = new Set(drafts.filter((_, at) => !known.has(marks[at] as string)).map(({ linkId }) => linkId));
  return {
    title: titleOf(title),
    home: (home && webUrl(home, url)?.href) || null,
    entries: drafts.filter(({ linkId }) => changed.has(linkId)).map((draft) => ({ ...draft, text: draft.text() })),
    marks,
    licences: licencesLinkedFrom(source, url.href),
  };
}

function markOf({ linkId, guid, title, publishedAt, statements }: Draft): string {
  return hashOf(JSON.stringify([linkId, guid, title, publishedAt, statements])).slice(0, MARK_CHARS);
}

function writtenIn({ format, feed }: Parsed, url: string): { title: Maybe; home: Maybe; written: Written[] } {
  const baseOf = (outer: Maybe, inner: Maybe): Maybe => webUrl(inner ?? '', webUrl(outer ?? '', url) ?? url)?.href;
  if (format === 'json') {
    const written = (feed.items ?? []).map((item) => ({
      links: [item.url, item.external_url, ifAbsolute(item.id)],
      guid: item.id,
      title: item.title,
      text: () => lineOf(item.summary) ?? textOfMarkup(item.content_html) ?? lineOf(item.content_text),
      authors: namesOf(item.authors),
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
      authors: namesOf(entry.authors) ?? creatorsOf(entry),
      dates: [entry.published, ...issuesOf(entry), entry.updated],
    }));
    return { title: feed.title?.value, home: pageLinkIn(feed.links), written };
  }
  if (format === 'rdf') {
    const written = (feed.items ?? []).map((item) => ({
      links: [item.link, ifAbsolute(item.rdf?.about)],
      guid: item.rdf?.about,
      title: item.title,
      text: () => textOfMarkup(item.description) ?? textOfMarkup(item.content?.encoded),
      authors: creatorsOf(item),
      dates: [...issuesOf(item), item.dcterms?.modified?.[0]],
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
    authors: creatorsOf(item) ?? namesOf(item.authors),
    dates: [item.pubDate, item.atom?.published, ...issuesOf(item), item.atom?.updated, item.dcterms?.modified?.[0]],
  }));
  return { title: feed.title, home: feed.link, written };
}

interface DublinCore {
  dc?: { creators?: string[]; dates?: string[] };
  dcterms?: Partial<Record<'creators' | 'issued' | 'dates' | 'created' | 'available', string[]>>;
}

function issuesOf({ dc, dcterms }: DublinCore): Maybe[] {
  return [dcterms?.issued, dc?.dates, dcterms?.dates, dcterms?.available, dcterms?.created].map((dates) => dates?.[0]);
}

function creatorsOf({ dc, dcterms }: DublinCore): string[] | undefined {
  return dc?.creators ?? dcterms?.creators;
}

function namesOf(people: { name?: string }[] | undefined): Maybe[] | undefined {
  return people?.map(({ name }) => name);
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
function draftOf(written: Written, date: Published, feedUrl: URL, statements: Statement[]): Draft | null {
  const base = written.base ?? feedUrl;
  const link = written.links.find((href) => href && webUrl(href, base));
  const bare = link && webUrl(link, base);
  if (!bare) return null;
  const url = itemUrlOf(bare);
  url.hash = new URL(link, base).hash.slice(0, 200);
  return {
    url: url.href,
    linkId: itemIdOf(url),
    sharesLink: false,
    guid: hashOf(written.guid ?? url.href),
    hasOwnGuid: written.guid !== undefined && written.guid !== link,
    statements,
    title: titleOf(written.title),
    text: written.text,
    author: authorOf(written.authors ?? []),
    ...date,
  };
}

/**
 * Each entry once. A fragment counts only where it tells differently titled entries of one page apart, as in a
 * changelog, and a GUID only where it is not shared by different entries.
 */
function distinct(drafts: Draft[]): Draft[] {
  const pageOf = ({ url }: Draft): string => url.split('#', 1)[0] as string;
  const saying = ({ title, publishedAt }: Draft): string => `${publishedAt} ${title}`;
  const sharedPages = sharedKeys(drafts, pageOf, ({ title }) => title);
  const sharedGuids = sharedKeys(drafts, ({ guid }) => guid, saying);
  const met = new Set<string | null>();
  const firsts = new Map<string, Draft>();
  const kept = drafts.flatMap((draft) => {
    const url = sharedPages.has(pageOf(draft)) ? draft.url : pageOf(draft);
    const linkId = url === draft.url ? draft.linkId : itemIdOf(new URL(url));
    const guid = sharedGuids.has(draft.guid) ? null : draft.guid;
    const hasOwnGuid = draft.hasOwnGuid && guid !== null;
    // One headline twice under one link is one article, unless each has two of its own: a GUID, a date, a text.
    const key = `${linkId} ${hasOwnGuid ? saying(draft) : draft.title}`;
    const first = firsts.get(key);
    const ownKey = `${key} ${hasOwnGuid ? guid : draft.publishedAt}`;
    if (met.has(ownKey) || (first && first.text() === draft.text()) || (guid && draft.title && met.has(guid)))
      return [];
    if (!first) firsts.set(key, draft);
    met.add(ownKey).add(guid);
    return { ...draft, url, linkId, guid, hasOwnGuid };
  });
  const sharedLinks = sharedKeys(
    kept,
    ({ linkId }) => linkId,
    (draft) => draft,
  );
  return kept.map((draft) => (sharedLinks.has(draft.linkId) ? { ...draft, sharesLink: true } : draft));
}

/** The keys that go with more than one value. */
function sharedKeys<K>(drafts: Draft[], keyOf: (draft: Draft) => K, read: (draft: Draft) => unknown): Set<K> {
  const last = new Map(drafts.map((draft) => [keyOf(draft), read(draft)]));
  return new Set(drafts.filter((draft) => last.get(keyOf(draft)) !== read(draft)).map(keyOf));
}
