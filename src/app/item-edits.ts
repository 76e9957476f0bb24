// What an editor does to items. Nothing here overwrites what someone else has saved, or hides an item for good.

import { KnockfirstError } from '../model/errors.js';
import type { EditedItem, ItemVerdict, OwnWords } from '../model/item.js';
import { collapse } from '../page/page.js';
import { itemsIn } from '../store/watching/items.js';
import { copiedPart, MAX_HEADLINE_CHARS, MAX_SUMMARY_CHARS } from '../watch/own-words.js';
import type { OpenHome } from './home.js';
import { editorOf, itemCalled, shelf } from './items.js';

export const MAX_CHARS = { headline: MAX_HEADLINE_CHARS, summary: MAX_SUMMARY_CHARS, note: 1000 };
export type TextPart = keyof typeof MAX_CHARS;
const TEXT_PARTS = Object.keys(MAX_CHARS) as TextPart[];

/** A part that is left out stays as it is. Empty text takes one away, and a `null` verdict puts the item back. */
export type ItemEdit = Partial<Record<TextPart, string>> & { verdict?: ItemVerdict | null };

/** A person's own text on an item. A model's is never among it. */
export function ownTextOf({ byPerson, note }: EditedItem): Record<TextPart, string> {
  return { headline: byPerson?.headline ?? '', summary: byPerson?.summary ?? '', note: note ?? '' };
}

function tidied(part: TextPart, text: string): string {
  if (part === 'note') return text.replace(/\r\n?/g, '\n').trim();
  return collapse(text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '));
}

/**
 * Saves all of an edit or none of it, and gives the item as it then is. `was` is what the editor began from: a part that
 * they left as it was is not written, and one that someone else has changed since is refused.
 */
export async function editItem(home: OpenHome, which: string, edit: ItemEdit, was: ItemEdit = {}): Promise<EditedItem> {
  if (Object.values(edit).every((value) => value === undefined))
    throw new KnockfirstError('usage', 'there is nothing to save.', { advice: 'give-summary' });
  const item = await itemCalled(home, which);
  const stored = ownTextOf(item);
  const changed: Partial<Record<TextPart, string>> = {};
  for (const part of TEXT_PARTS) {
    const current = tidied(part, stored[part]);
    const base = tidied(part, was[part] ?? current);
    const text = tidied(part, edit[part] ?? base);
    if (text === base || text === current) continue;
    if (base !== current)
      throw conflict(current ? `another ${part} was saved: “${current}”` : `its ${part} was deleted`);
    if (text.length > MAX_CHARS[part])
      throw new KnockfirstError('usage', `the ${part} has ${text.length} characters, and may have ${MAX_CHARS[part]}.`);
    changed[part] = text;
  }
  const { verdict = item.verdict } = edit;
  if (was.verdict !== undefined && item.verdict !== was.verdict && item.verdict !== verdict)
    throw conflict(`it was ${item.verdict ?? 'put back'}`);
  refuseToLose(home, item, verdict);
  await refuseCopy(home, item, { headline: changed.headline || null, summary: changed.summary || null });

  const { headline, summary, note } = { ...stored, ...changed };
  const byPerson = headline || summary ? { headline: headline || null, summary: summary || null } : null;
  const edited = { ...item, verdict, note: note || null, byPerson };
  return (await editorOf(home).replace(item, edited)) ? edited : editItem(home, item.id, edit, was);
}

function conflict(what: string): KnockfirstError {
  return new KnockfirstError(
    'conflict',
    `nothing was changed, because since you loaded this item ${what}. Load it again, and then save.`,
  );
}

function refuseToLose({ clock }: OpenHome, { publisher, limits }: EditedItem, verdict: ItemVerdict | null): void {
  if (verdict === null && limits.unlistedAt !== null && limits.unlistedAt <= clock())
    throw new KnockfirstError(
      'usage',
      `${publisher} no longer wants this item listed, so putting it back would lose it. It can be kept or dismissed.`,
    );
}

async function refuseCopy({ store }: OpenHome, item: EditedItem, words: OwnWords): Promise<void> {
  if (words.headline === null && words.summary === null) return;
  const body = await itemsIn(store.database, store.group).bodyOf(item.id);
  const copied = copiedPart(words, item.sourceHeadline, [item.snippet, ...item.quotes, body]);
  if (copied)
    throw new KnockfirstError(
      'usage',
      `that ${copied} copies the words of ${item.publisher}, and would pass them off as ours. Put it in your own.`,
    );
}

/** Keeps or dismisses items, all or none, and gives their ids. `null` undoes either. */
export async function markItems(
  home: OpenHome,
  which: string[],
  verdict: ItemVerdict | null,
  note?: string,
): Promise<string[]> {
  const items = await Promise.all(which.map((one) => itemCalled(home, one)));
  for (const item of items) refuseToLose(home, item, verdict);
  const ids = [...new Set(items.map(({ id }) => id))];
  await editorOf(home).mark(ids, verdict, note === undefined ? undefined : tidied('note', note) || null);
  return ids;
}

/** Dismisses the undecided items that had been found by `at`, and gives their number. `undoDismissal` takes the same time. */
export async function dismissRest(home: OpenHome, at: number, subject?: string): Promise<number> {
  const ids: string[] = [];
  for await (const { id, seenAt } of shelf(home, null, subject)) if (Date.parse(seenAt) <= at) ids.push(id);
  return editorOf(home).sweep(ids, at);
}

export function undoDismissal(home: OpenHome, at: number): Promise<number> {
  return editorOf(home).unsweep(at);
}
