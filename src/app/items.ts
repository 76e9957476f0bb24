import { itemIdOf } from '../analyse/sources/item-id.js';
import type { Home } from '../config/home.js';
import { Subjects } from '../language/subjects.js';
import { KnockfirstError } from '../model/errors.js';
import type { EditedItem, ItemRecord, ItemVerdict, OwnWords } from '../model/item.js';
import { parseSiteUrl } from '../model/url.js';
import { type ItemFilter, recordOf, recordsOf } from '../output/items/records.js';
import { causeOf, type SourceSummary, summariesOf } from '../output/items/source-words.js';
import { collapse } from '../page/page.js';
import { type ItemEditor, itemEditorIn } from '../store/watching/editor.js';
import { itemsIn } from '../store/watching/items.js';
import { copiedPart, MAX_HEADLINE_CHARS, MAX_SUMMARY_CHARS } from '../watch/own-words.js';
import type { OpenHome } from './home.js';

/** A page of a rare subject ends after this many items have been looked at, however few it has found. */
const MAX_SCANNED = 2000;

const editorOf = ({ store, clock }: OpenHome): ItemEditor => itemEditorIn(store.database, clock());

export function isWatching({ settings }: Home): boolean {
  return settings.profile !== 'listings';
}

export function requireWatching(home: Home, what: string): void {
  if (!isWatching(home))
    throw new KnockfirstError(
      'usage',
      `${what} is for the news and research profiles, and this home's is listings. Run "init --profile news" in another folder.`,
    );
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
  { verdicts, subject: typed }: ItemFilter,
): AsyncIterable<ItemRecord> {
  const subjects = new Subjects(settings.subjects);
  const subject =
    subjects.names.find((name) => name === typed) ??
    subjects.names.find((name) => name.toLowerCase() === typed?.toLowerCase());
  if (typed !== undefined && subject === undefined)
    throw new KnockfirstError(
      'usage',
      `there is no subject "${typed}". The settings name: ${subjects.names.join(', ') || 'none'}.`,
    );
  return recordsOf(items, subjects, { verdicts, subject });
}

/** One page of items, the latest first. `next` gives the next page as `after`. */
export async function itemPage(
  home: OpenHome,
  { verdict, subject, after, limit }: { verdict: ItemVerdict | null; subject?: string; after?: string; limit: number },
): Promise<{ items: ItemRecord[]; next: string | null }> {
  const items: ItemRecord[] = [];
  let next: string | null = null;
  async function* scanned(): AsyncGenerator<EditedItem> {
    let count = 0;
    for await (const item of editorOf(home).withVerdict(verdict, after)) {
      yield item;
      if (++count < MAX_SCANNED) continue;
      next = item.id;
      return;
    }
  }
  for await (const item of filtered(home, scanned(), { verdicts: [verdict], subject })) {
    if (items.length === limit) return { items, next: items.at(-1)?.id ?? null };
    items.push(item);
  }
  return { items, next };
}

async function itemCalled(home: OpenHome, which: string): Promise<EditedItem> {
  const url = parseSiteUrl(which);
  const ids = url
    ? [itemIdOf(new URL(URL.parse(which)?.hash ?? '', url)), itemIdOf(url)]
    : [which.trim().toLowerCase()];
  for (const id of ids) {
    const item = await editorOf(home).item(id);
    if (item) return item;
  }
  throw new KnockfirstError(
    'not-found',
    `there is no item ${which}, so nothing was changed. "knockfirst items" lists their ids.`,
  );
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

/** Keeps or dismisses items, all or none, and gives their ids. `null` undoes either. */
export async function markItems(
  home: OpenHome,
  which: string[],
  verdict: ItemVerdict | null,
  note?: string,
): Promise<string[]> {
  const ids = [...new Set((await Promise.all(which.map((one) => itemCalled(home, one)))).map(({ id }) => id))];
  await editorOf(home).edit(ids, { verdict, note: note === undefined ? undefined : note.trim() || null });
  return ids;
}

/** Gives an item a person's own headline or summary. Empty text takes one away. */
export async function summariseItem(
  home: OpenHome,
  which: string,
  typed: Partial<Record<keyof OwnWords, string>>,
): Promise<void> {
  if (typed.headline === undefined && typed.summary === undefined)
    throw new KnockfirstError('usage', 'give --headline, --summary or both.');
  const item = await itemCalled(home, which);
  const partOf = (part: keyof OwnWords, most: number): string | null => {
    const text = collapse(
      (typed[part] ?? item.byPerson?.[part] ?? '').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '),
    );
    if (text.length > most)
      throw new KnockfirstError('usage', `the ${part} has ${text.length} characters, and may have ${most}.`);
    return text || null;
  };
  const byPerson = { headline: partOf('headline', MAX_HEADLINE_CHARS), summary: partOf('summary', MAX_SUMMARY_CHARS) };
  const body = await itemsIn(home.store.database, home.store.group).bodyOf(item.id);
  const copied = copiedPart(byPerson, item.sourceHeadline, [item.snippet, ...item.quotes, body]);
  if (copied)
    throw new KnockfirstError(
      'usage',
      `that ${copied} copies the words of ${item.publisher}, and would pass them off as ours. Put it in your own.`,
    );
  await editorOf(home).edit([item.id], { byPerson });
}

/** Every source, those that need a person first. */
export async function listSources(home: OpenHome): Promise<SourceSummary[]> {
  return summariesOf(await editorOf(home).sources());
}
