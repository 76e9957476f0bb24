import { readingOf } from '../listings/draft.js';
import { questionsOn, type RecordQuestion } from '../listings/questions.js';
import type { Attributed, Correctable, QuestionKind, Verdict } from '../model/edits.js';
import type { ChangeRecord, CrawlRecord, Matched } from '../model/record.js';
import type { Person } from '../model/store/owners.js';
import type { StoredRow } from '../model/store/records.js';
import { isoOf } from '../model/time.js';
import { type InList, recordOfRow, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

const MAX_COMMITS = 200;

type Dated = Person & { at: string };

/** All that is known about one row. */
export interface RecordDetails {
  record: CrawlRecord;
  /** The row's known facts, as text. */
  known: Partial<Record<Matched, string>>;
  /** `site` is the fact as the site has it, or `null`. */
  corrections: (Dated & { field: Correctable; text: string | null; site: unknown })[];
  questions: RecordQuestion[];
  /** The answers that can be undone. */
  decisions: (Dated & { kind: QuestionKind; field: Correctable | null; verdict: Verdict })[];
  /** The feed's lines for its latest 200 changes, oldest first. */
  history: ChangeRecord[];
}

const dated = ({ who, why, at }: Attributed): Dated => ({ who, why, at: isoOf(at) });

export async function detailsOf(home: OpenHome, named: StoredRow): Promise<RecordDetails> {
  const { row, ...published } = await recordOfRow(home, named);
  const { corrections = {}, answers = [], identity } = row.edits;
  const site = published.record.readAt ? readingOf(published)?.listing : null;
  const decided = [
    ...(identity?.answer ? [{ ...identity.answer, kind: 'identity' as const, field: null }] : []),
    ...answers,
  ];
  return {
    record: published.record,
    known: row.known ?? {},
    corrections: Object.entries(corrections).map(([field, one]) => ({
      field: field as Correctable,
      text: one.text,
      site: site?.[field as Correctable] ?? null,
      ...dated(one),
    })),
    questions: questionsOn({ ...published, ...row }),
    decisions: decided.map((one) => ({ kind: one.kind, field: one.field, verdict: one.verdict, ...dated(one) })),
    history: await home.store.feed.historyOf(row.key, MAX_COMMITS),
  };
}

/** One row's record and history, by its key, id or URL. Throws `not-found` or `ambiguous`. */
export async function get(home: OpenHome, name: string, options: InList = {}): Promise<RecordDetails> {
  return detailsOf(home, await rowNamed(home, name, options));
}
