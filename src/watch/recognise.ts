// Which stored item a feed's entry is. Headlines get corrected, GUIDs and dates change, and some feeds give every entry one link.

import type { Entry } from '../analyse/sources/entry.js';
import { itemIdOf, siblingIdOf } from '../analyse/sources/item-id.js';
import { clipped } from '../analyse/sources/text.js';
import { foldWords } from '../language/fold.js';
import { LINK_ID_CHARS, MAX_EXCERPT_CHARS } from '../model/item.js';
import type { ClaimedItem } from '../model/store/watching.js';
import { DAY } from '../model/time.js';
import { domainOf, siteHostOf } from '../model/url.js';

/** The hosts of its own site that a source is remembered to have linked to. */
const MAX_LINK_HOSTS = 6;
/** A shorter word with a letter more or moved is another word: "trial" and "trail". */
const MIN_MISSPELT_CHARS = 6;

interface Link {
  /** Nothing else has had this link. */
  isAlone: boolean;
  /** The feed shows one notice at a time under this link, and another has taken this one's place. */
  isSuperseded: boolean;
}

/** What an entry and an item with one link must agree in to be the same, the surest first. */
const AGREEMENTS: ((entry: Entry, item: ClaimedItem, link: Link) => boolean)[] = [
  (entry, item) =>
    entry.guid === item.guid && entry.title === item.sourceHeadline && entry.publishedAt === item.publishedAt,
  (entry, item) => entry.title === item.sourceHeadline && entry.publishedAt === item.publishedAt,
  (entry, item) => entry.hasOwnGuid && entry.guid === item.guid,
  (entry, item, { isAlone, isSuperseded }) =>
    entry.title === item.sourceHeadline && (isAlone || (!entry.hasOwnGuid && !isSuperseded)),
  (entry, item, { isAlone }) => !(isAlone && entry.hasOwnGuid) && isRespelt(entry, item),
  // With no GUID, nothing tells a reworded headline from the next notice: "open" and "closed".
  (entry, item) => entry.hasOwnGuid && isOfOneMoment(entry, item) && isReworded(entry.title, item.sourceHeadline),
  // A sitemap or a page lists links, and only a feed has entries that can share one.
  (entry, item, { isAlone }) =>
    isAlone && (entry.title === null || item.sourceHeadline === null || entry.guid === null),
];

/** For each entry, the stored item that it is, if any, and the id that it has or is to get. */
export function recognise<E extends Entry>(
  source: string,
  entries: E[],
  known: ClaimedItem[],
  linkHosts: string[],
): { entry: E; id: string; stored: ClaimedItem | undefined }[] {
  const byLink = new Map<string, ClaimedItem[]>();
  for (const item of known) {
    const linkId = item.id.slice(0, LINK_ID_CHARS);
    if (!byLink.get(linkId)?.push(item)) byLink.set(linkId, [item]);
  }
  const found = new Map<E, ClaimedItem>();
  const taken = new Set<ClaimedItem>();
  for (const agrees of AGREEMENTS)
    for (const entry of entries) {
      const items = found.has(entry) ? [] : (byLink.get(entry.linkId) ?? []);
      const isAlone = items.length === 1 && !entry.sharesLink;
      const isSuperseded = (one: ClaimedItem): boolean =>
        !entry.sharesLink && items.some(({ seenAt }) => seenAt > one.seenAt);
      // Another source words the same article in its own way.
      const item = items.find(
        (one) =>
          !taken.has(one) &&
          ((isAlone && one.source !== source) || agrees(entry, one, { isAlone, isSuperseded: isSuperseded(one) })),
      );
      if (item) found.set(entry, item);
      if (item) taken.add(item);
    }

  const moved = new Map(
    known.flatMap((item) =>
      (item.source === source ? marksOf(item.guid, item.sourceHeadline, item.publishedAt) : []).map((mark) => [
        mark,
        item,
      ]),
    ),
  );
  const used = new Set(known.map(({ id }) => id));
  return entries.map((entry) => {
    const { linkId, guid, title, publishedAt } = entry;
    const stored =
      found.get(entry) ??
      [
        ...marksOf(guid, title, publishedAt).flatMap((mark) => moved.get(mark) ?? []),
        ...movedIdsOf(entry, linkHosts).flatMap(
          (id) => byLink.get(id)?.filter((item) => isUnchanged(entry, item)) ?? [],
        ),
      ].find((item) => !taken.has(item) && (entry.hasOwnGuid || !item.id.startsWith(linkId)));
    const id =
      stored?.id ?? (used.has(linkId) ? siblingIdOf(linkId, JSON.stringify([guid, title, publishedAt])) : linkId);
    used.add(id);
    return { entry, id, stored };
  });
}

/** The ids that an entry's link would have on the other hosts of its site that the source has linked to. */
export function movedIdsOf({ url }: Entry, linkHosts: string[]): string[] {
  if (linkHosts.length < 2) return [];
  const link = new URL(url);
  const host = siteHostOf(link.hostname);
  return linkHosts
    .filter((other) => other !== host && domainOf(other) === domainOf(host))
    .map((hostname) => itemIdOf(Object.assign(link, { hostname })));
}

/** The hosts to remember after these entries. `sites` are addresses of the source's own. */
export function withLinkHosts(known: string[] = [], entries: Entry[], sites: (string | undefined)[]): string[] {
  const hostOf = (url: string): string => siteHostOf(new URL(url).hostname);
  const own = sites.flatMap((url) => (url ? hostOf(url) : []));
  const domains = new Set(own.map(domainOf));
  const hosts = new Set([...entries.map(({ url }) => hostOf(url)), ...known, ...own]);
  return [...hosts].filter((host) => domains.has(domainOf(host))).slice(0, MAX_LINK_HOSTS);
}

/** One path on two hosts of a site may be two articles, as in two languages, unless the headline and the date agree. */
function isUnchanged({ title, publishedAt }: Entry, item: ClaimedItem): boolean {
  if (title === null) return publishedAt !== null && publishedAt === item.publishedAt;
  return title === item.sourceHeadline && (publishedAt === null || publishedAt === item.publishedAt);
}

/** Two notices may share a day, or both lack a date. Only the same time of day, or the same text, makes them one. */
function isOfOneMoment({ publishedAt, text }: Entry, item: ClaimedItem): boolean {
  const hasTime = publishedAt !== null && publishedAt % DAY !== 0;
  return publishedAt === item.publishedAt && (hasTime || (text !== null && text === item.snippet));
}

/** For an entry whose link has changed. Some feeds give a GUID to a new entry once the old one has gone, so the headline or the date must confirm it. */
function marksOf(guid: string | null, title: string | null, publishedAt: number | null): string[] {
  return [title, publishedAt].flatMap((value) => (guid === null || value === null ? [] : `${guid} ${value}`));
}

const wordsIn = (title: string | null): string[] => foldWords(title ?? '').split(' ');

/** The same date, text and words, but for a slip of the keys. */
function isRespelt({ title, text, publishedAt }: Entry, item: ClaimedItem): boolean {
  if (title === null || publishedAt !== item.publishedAt) return false;
  if (item.snippet !== null && clipped(text, MAX_EXCERPT_CHARS) !== item.snippet) return false;
  const [first, second] = [wordsIn(title), wordsIn(item.sourceHeadline)];
  return first.length === second.length && first.every((word, at) => isSlip(word, second[at] ?? ''));
}

/** A letter added or dropped inside a word, or two swapped. Any other change makes a new word: "hired", "fired"; "close", "closed". */
function isSlip(a: string, b: string): boolean {
  if (a === b) return true;
  if (Math.min(a.length, b.length) < MIN_MISSPELT_CHARS || /\d/.test(a + b)) return false;
  if (a[0] !== b[0] || a.at(-1) !== b.at(-1)) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y || x === y.slice(1) || x === `${y[1]}${y[0]}${y.slice(2)}`;
}

/** Most of the words are the same, and so are the numbers: "Notice 41" is not a correction of "Notice 40". */
function isReworded(a: string | null, b: string | null): boolean {
  const [first, second] = [wordsIn(a), wordsIn(b)];
  const numbersIn = (words: string[]): string => words.filter((word) => /\d/.test(word)).join();
  const shared = first.filter((word) => second.includes(word)).length;
  return numbersIn(first) === numbersIn(second) && 2 * shared > Math.max(first.length, second.length);
}
