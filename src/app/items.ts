import { itemIdOf } from '../analyse/sources/item-id.js';
import type { Home } from '../config/home.js';
import { Subjects } from '../language/subjects.js';
import { KnockfirstError } from '../model/errors.js';
import type { EditedItem, ItemRecord, ItemVerdict } from '../model/item.js';
import { parseSiteUrl } from '../model/url.js';
import { type ItemFilter, recordOf, recordsOf } from '../output/items/records.js';
import { causeOf, type SourceSummary, summariesOf } from '../output/items/source-words.js';
import { type ItemEditor, itemEditorIn } from '../store/watching/editor.js';
import type { OpenHome } from './home.js';

/** A page of a rare subject, or a count by subject, ends after this many items have been looked at. */
const MAX_SCANNED = 2000;

export const editorOf = ({ store, clock }: OpenHome): ItemEditor => itemEditorIn(store.database, clock());

export function isWatching({ settings }: Home): boolean {
  return settings.profile !== 'listings';
}

export function requireWatching(home: Home, what: string): void {
  if (!isWatching(home))
    throw new KnockfirstError('usage', `${what} is for the news and research profiles, and this home's is listings.`, {
      advice: 'make-watching-home',
    });
}

/** A watching home's items, the latest first. `since` goes by when they were first seen, so that none falls between two looks. */
export function itemRecordsIn(
  home: OpenHome,
  { since = 0, ...filter }: ItemFilter & { since?: number },
): AsyncIterable<ItemRecord> {
  return filtered(home, editorOf(home).items(since), filter);
}

function filtered(
  { settings }: OpenHome,
  items: AsyncIterable<EditedItem>,
  { verdicts, subject }: ItemFilter,
): AsyncIterable<ItemRecord> {
  const subjects = new Subjects(settings.subjects);
  return recordsOf(items, subjects, { verdicts, subject: subjectCalled(subjects, subject) });
}

function subjectCalled({ names }: Subjects, typed: string | undefined): string | undefined {
  const subject =
    names.find((name) => name === typed) ?? names.find((name) => name.toLowerCase() === typed?.toLowerCase());
  if (typed !== undefined && subject === undefined)
    throw new KnockfirstError(
      'usage',
      `there is no subject "${typed}". The settings name: ${names.join(', ') || 'none'}.`,
    );
  return subject;
}

/** The items with one verdict, the latest first. */
export function shelf(home: OpenHome, verdict: ItemVerdict | null, subject?: string): AsyncIterable<ItemRecord> {
  return filtered(home, editorOf(home).withVerdict(verdict), { verdicts: [verdict], subject });
}

/** One page of a shelf. `next` gives the next page as `after`. */
export async function editorPage(
  home: OpenHome,
  { verdict, subject, after, limit }: { verdict: ItemVerdict | null; subject?: string; after?: string; limit: number },
): Promise<{ items: { item: EditedItem; record: ItemRecord }[]; next: string | null }> {
  const subjects = new Subjects(home.settings.subjects);
  const wanted = subjectCalled(subjects, subject);
  const items: { item: EditedItem; record: ItemRecord }[] = [];
  let scanned = 0;
  for await (const item of editorOf(home).withVerdict(verdict, after)) {
    const record = recordOf(item, subjects);
    if (wanted === undefined || record.subjects.includes(wanted)) {
      if (items.length === limit) return { items, next: items.at(-1)?.item.id ?? null };
      items.push({ item, record });
    }
    if (++scanned === MAX_SCANNED) return { items, next: item.id };
  }
  return { items, next: null };
}

export interface Counted {
  sizes: Map<string, number>;
  /** False where only the latest items were counted. */
  isWhole: boolean;
}

export async function countsBySubject(home: OpenHome, verdict: ItemVerdict | null): Promise<Counted> {
  const sizes = new Map(Object.keys(home.settings.subjects).map((name) => [name, 0]));
  let scanned = 0;
  for await (const { subjects } of sizes.size ? shelf(home, verdict) : []) {
    if (scanned++ === MAX_SCANNED) return { sizes, isWhole: false };
    for (const name of subjects) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  return { sizes, isWhole: true };
}

export async function itemCalled(home: OpenHome, which: string): Promise<EditedItem> {
  const url = parseSiteUrl(which);
  const ids = url
    ? [itemIdOf(new URL(URL.parse(which)?.hash ?? '', url)), itemIdOf(url)]
    : [which.trim().toLowerCase()];
  for (const id of ids) {
    const item = await editorOf(home).item(id);
    if (item) return item;
  }
  throw new KnockfirstError('not-found', `there is no item ${which}, so nothing was changed.`, { advice: 'see-items' });
}

/** An item by its id or its article's address, with why it has no text, and its licensed copy. */
export async function getItem(
  home: OpenHome,
  which: string,
): Promise<{ item: ItemRecord; refusal: string | null; copy: string | null }> {
  const item = await itemCalled(home, which);
  return {
    item: recordOf(item, new Subjects(home.settings.subjects)),
    refusal: item.refusal && causeOf(item.refusal),
    copy: home.settings.profile === 'research' ? await editorOf(home).copyOf(item.id) : null,
  };
}

/** Every source, those that need a person first. */
export async function listSources(home: OpenHome): Promise<SourceSummary[]> {
  return summariesOf(await editorOf(home).sources());
}

/** Marks a source as taken off the list. A list that still names it brings it back. */
export async function removeSource(home: OpenHome, url: string): Promise<void> {
  if (!(await editorOf(home).removeSource(url))) throw new KnockfirstError('not-found', `there is no source ${url}.`);
}
