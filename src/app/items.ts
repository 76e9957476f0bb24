import type { Home } from '../config/home.js';
import { Subjects } from '../language/subjects.js';
import { KnockfirstError } from '../model/errors.js';
import type { ItemRecord } from '../model/item.js';
import { type ItemFilter, recordsOf } from '../output/items/records.js';
import { itemEditorIn } from '../store/watching/editor.js';
import type { OpenHome } from './home.js';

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
  { store, settings, clock }: OpenHome,
  { since = 0, verdicts, subject: typed }: ItemFilter & { since?: number },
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
  return recordsOf(itemEditorIn(store.database, clock()).items(since), subjects, { verdicts, subject });
}
