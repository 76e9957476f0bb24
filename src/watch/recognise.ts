// Which stored item a feed's entry is. Headlines get corrected, GUIDs and dates change, and some feeds give every entry one link.

import type { Entry } from '../analyse/sources/entry.js';
import { siblingIdOf } from '../analyse/sources/item-id.js';
import { foldWords } from '../language/fold.js';
import { LINK_ID_CHARS } from '../model/item.js';
import type { ClaimedItem } from '../model/store/watching.js';

/** What an entry and an item with one link must agree in to be the same, the surest first. `isAlone`: nothing else has had that link. */
const AGREEMENTS: ((entry: Entry, item: ClaimedItem, isAlone: boolean) => boolean)[] = [
  (entry, item) =>
    entry.guid === item.guid && entry.title === item.sourceHeadline && entry.publishedAt === item.publishedAt,
  (entry, item) => entry.title === item.sourceHeadline && entry.publishedAt === item.publishedAt,
  (entry, item) => entry.hasOwnGuid && entry.guid === item.guid,
  (entry, item, isAlone) => entry.title === item.sourceHeadline && (isAlone || !entry.hasOwnGuid),
  (entry, item) => entry.publishedAt === item.publishedAt && isReworded(entry.title, item.sourceHeadline),
  (entry, item, isAlone) =>
    isAlone &&
    (entry.title === null ||
      item.sourceHeadline === null ||
      // A sitemap or a page lists links, and only a feed has entries that can share one.
      entry.guid === null ||
      (!entry.hasOwnGuid && (entry.publishedAt === item.publishedAt || isReworded(entry.title, item.sourceHeadline)))),
];

/** For each entry, the stored item that it is, if any, and the id that it has or is to get. */
export function recognise<E extends Entry>(
  source: string,
  entries: E[],
  known: ClaimedItem[],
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
      // Another source words the same article in its own way.
      const item = items.find(
        (one) => !taken.has(one) && ((isAlone && one.source !== source) || agrees(entry, one, isAlone)),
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
      marksOf(guid, title, publishedAt)
        .map((mark) => moved.get(mark))
        .find((item) => item && !taken.has(item));
    const id =
      stored?.id ?? (used.has(linkId) ? siblingIdOf(linkId, JSON.stringify([guid, title, publishedAt])) : linkId);
    used.add(id);
    return { entry, id, stored };
  });
}

/** For an entry whose link has changed. Some feeds give a GUID to a new entry once the old one has gone, so the headline or the date must confirm it. */
function marksOf(guid: string | null, title: string | null, publishedAt: number | null): string[] {
  return [title, publishedAt].flatMap((value) => (guid === null || value === null ? [] : `${guid} ${value}`));
}

/** Most of the words are the same, and so are the numbers: "Notice 41" is not a correction of "Notice 40". */
function isReworded(a: string | null, b: string | null): boolean {
  const [first = [], second = []] = [a, b].map((title) => foldWords(title ?? '').split(' '));
  const numbersIn = (words: string[]): string => words.filter((word) => /\d/.test(word)).join();
  const shared = first.filter((word) => second.includes(word)).length;
  return numbersIn(first) === numbersIn(second) && 2 * shared > Math.max(first.length, second.length);
}
