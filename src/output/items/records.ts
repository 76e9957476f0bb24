import type { Subjects } from '../../language/subjects.js';
import { aiUseOf, type EditedItem, type ItemRecord, type ItemVerdict } from '../../model/item.js';
import { isoOf } from '../../model/time.js';
import { counted } from '../html.js';

export interface ItemFilter {
  /** `null` stands for items that nobody has decided on. */
  verdicts: (ItemVerdict | null)[];
  subject?: string;
}

/** An item as people see it. It has no field for an article's text, so no export or report can show any. */
export function recordOf(item: EditedItem, subjects: Subjects): ItemRecord {
  const { id, url, source, publisher, author, sourceHeadline, snippet, quotes, byPerson, byModel, verdict, note } =
    item;
  const timeOf = (time: number | null): string | null => (time === null ? null : isoOf(time));
  // Looking again at the text that is left lets a new subject find items that were stored before it.
  const terms = [...item.terms, ...subjects.termsIn(sourceHeadline, snippet, ...quotes)];
  return {
    id,
    url,
    source,
    publisher,
    author,
    sourceHeadline,
    snippet,
    publishedAt: timeOf(item.publishedAt),
    publishedOn: item.publishedOn ?? timeOf(item.publishedAt)?.slice(0, 10) ?? null,
    change: item.change && { ...item.change, since: isoOf(item.change.since) },
    seenAt: isoOf(item.seenAt),
    readAt: timeOf(item.readAt),
    subjects: subjects.namesOf(terms),
    headline: byPerson?.headline ?? byModel?.headline ?? null,
    summary: byPerson?.summary ?? byModel?.summary ?? null,
    headlineBy: byPerson?.headline ? 'person' : byModel ? 'model' : null,
    summaryBy: byPerson?.summary ? 'person' : byModel ? 'model' : null,
    quotes,
    aiUse: aiUseOf(item),
    verdict,
    note,
  };
}

export async function* recordsOf(
  items: AsyncIterable<EditedItem>,
  subjects: Subjects,
  { verdicts, subject }: ItemFilter,
): AsyncGenerator<ItemRecord> {
  for await (const item of items) {
    const record = verdicts.includes(item.verdict) ? recordOf(item, subjects) : null;
    if (record && (subject === undefined || record.subjects.includes(subject))) yield record;
  }
}

/** The text of the link to an article. */
export function linkTextOf({ sourceHeadline, url }: ItemRecord): string {
  return sourceHeadline ?? url.replace(/^https?:\/\//, '');
}

/** What happened to a followed page: `Page changed on 2027-03-01: 1 paragraph added, 2 removed`. */
export function changeTextOf({ change, seenAt }: ItemRecord): string | null {
  if (!change) return null;
  const [from, to] = [change.since.slice(0, 10), seenAt.slice(0, 10)];
  const counts = (['added', 'changed', 'removed'] as const)
    .filter((what) => change[what])
    .map((what, at) => `${at ? change[what] : counted(change[what], 'paragraph')} ${what}`);
  return `Page changed ${from === to ? `on ${to}` : `between ${from} and ${to}`}: ${counts.join(', ')}`;
}
