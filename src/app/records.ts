import { checkConfidence, withMinConfidence } from '../listings/min-confidence.js';
import { queryOf } from '../listings/search-terms.js';
import { QUESTION_KINDS, type QuestionKind } from '../model/edits.js';
import { KnockfirstError } from '../model/errors.js';
import { COVERED_FIELDS, type CoveredField } from '../model/listing-fields.js';
import { REASONS, type Reason, STATUSES, type Status } from '../model/outcome.js';
import {
  AGREEMENTS,
  type Agreement,
  CHANGE_KINDS,
  type ChangeRecord,
  type CrawlRecord,
  MATCHED,
  type Matched,
  type SureRecord,
} from '../model/record.js';
import type { FeedFilter, Published, Query, RecordFilter, StoredRow } from '../model/store/records.js';
import { type Counts, LIST_TAG, TagCounter, tagsOf } from '../model/tags.js';
import { type InList, listNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

const USUAL_PAGE = 50;
export const MAX_PAGE = 500;
/** A search counts its matches up to this many. */
const MAX_COUNTED = 1000;

/** A record must pass every part that is given. */
export interface Selection extends InList {
  statuses?: Status[];
  reasons?: Reason[];
  /** `contradicted` for any fact, or `phones:contradicted` for one. Several are alternatives. */
  match?: (Agreement | `${Matched}:${Agreement}`)[];
  /** Listings that lack this fact. */
  missing?: CoveredField;
  /** Only records that have a `duplicateOf`. */
  duplicates?: boolean;
}

export type RecordSelection = Selection & RecordFilter & { minConfidence?: number };

export interface Paging {
  /** The `next` of the page before. */
  after?: string;
  /** By default 50, and at most 500. */
  limit?: number;
}

export interface Search extends Selection, Paging {
  /** Words of a name, place, id or column; a phone number however it is written; a host or a URL; a key. */
  text?: string;
  /** Records with an open question of one of these kinds. */
  questions?: QuestionKind[];
}

export interface Page<T> {
  items: T[];
  /** Gives the next page as `after`; `null` on the last. */
  next: string | null;
  /** How many records match, from this page on. Over 1,000 gives `null`; `counts` has the whole figures. */
  remaining: number | null;
}

function oneOf<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((one) => one === value);
  if (choice === undefined)
    throw new KnockfirstError('usage', `"${value}" is no ${what}. Choose from ${choices.join(', ')}.`);
  return choice;
}

/** Compared with the store's numbers, a date's text would select nothing. */
function checkTime(name: string, time: number | undefined): void {
  if (time !== undefined && !Number.isFinite(time))
    throw new KnockfirstError('usage', `${name} is a number of milliseconds since 1970, as Date.parse gives.`);
}

/** A record must have a tag of each group. */
function tagGroupsOf({ statuses, reasons, match, missing, duplicates, list, questions }: Search): string[][] {
  const allReasons = [...new Set(Object.values(REASONS).flat())];
  const matchTags = (wanted: string): string[] => {
    const [agreement = '', field] = wanted.split(':').reverse();
    const fields = field === undefined ? MATCHED : [oneOf('known fact', field, MATCHED)];
    return fields.map((one) => `match:${one}/${oneOf('match', agreement, AGREEMENTS)}`);
  };
  return [
    statuses?.map((status) => `status:${oneOf('status', status, STATUSES)}`),
    reasons?.flatMap((reason) => STATUSES.map((status) => `outcome:${status}/${oneOf('reason', reason, allReasons)}`)),
    match?.flatMap(matchTags),
    questions?.map((kind) => `question:${oneOf('kind of question', kind, QUESTION_KINDS)}`),
    missing === undefined ? [] : [`missing:${oneOf('fact', missing, COVERED_FIELDS)}`],
    duplicates ? ['is:duplicate'] : [],
    list === undefined ? [] : [`${LIST_TAG}${list}`],
  ].filter((tags): tags is string[] => Boolean(tags?.length));
}

/** Every selected record, in the order of input. Facts below `minConfidence` are `null`, even a name. */
export function records(
  home: OpenHome,
  selection?: RecordSelection & { minConfidence?: undefined },
): AsyncGenerator<CrawlRecord>;
export function records(home: OpenHome, selection?: RecordSelection): AsyncGenerator<SureRecord>;
export async function* records(home: OpenHome, selection: RecordSelection = {}): AsyncGenerator<SureRecord> {
  const { statuses, list, changedSince, minConfidence = 0, ...others } = selection;
  checkConfidence(minConfidence);
  checkTime('changedSince', changedSince);
  for (const status of statuses ?? []) oneOf('status', status, STATUSES);
  const groups = tagGroupsOf(others);
  const filter = { statuses, list: await listNamed(home, list), changedSince };
  for await (const record of home.store.records.all(filter)) {
    const tags = groups.length ? tagsOf(record) : [];
    if (!groups.every((group) => group.some((tag) => tags.includes(tag)))) continue;
    yield minConfidence && record.listing
      ? { ...record, listing: withMinConfidence(record.listing, minConfidence) }
      : record;
  }
}

export async function searchRows(home: OpenHome, search: Search): Promise<Page<Published & { row: StoredRow }>> {
  const { store } = home;
  const { text = '', after = '0', limit = USUAL_PAGE } = search;
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE)
    throw new KnockfirstError('usage', `a page holds 1 to ${MAX_PAGE} records.`);
  if (!/^\d{1,16}$/.test(after)) throw new KnockfirstError('cursor', `${after} is not the "next" of a page.`);
  const words = text.trim() ? queryOf(text) : [];
  if (!words) return { items: [], next: null, remaining: 0 };
  const groups = tagGroupsOf({ ...search, list: await listNamed(home, search.list) });
  const query: Query = [...groups.map((tags) => ({ tags, words: [] })), ...words];
  const found = await store.records.search(query, Number(after), MAX_COUNTED + 1);
  const page = found.slice(0, limit);
  return {
    items: await store.records.of(page.map(({ key }) => key)),
    next: found.length > limit ? String(page.at(-1)?.number) : null,
    remaining: found.length > MAX_COUNTED ? null : found.length,
  };
}

/** One page of the matching records, the oldest first. */
export async function search(home: OpenHome, wanted: Search = {}): Promise<Page<CrawlRecord>> {
  const page = await searchRows(home, wanted);
  return { ...page, items: page.items.map(({ record }) => record) };
}

/** The figures of the whole store or of one list, and every list that has had a record, with its size. They are kept up to date, not counted. */
export async function counts(
  home: OpenHome,
  { list }: InList = {},
): Promise<Counts & { lists: { name: string; records: number }[] }> {
  const wanted = await listNamed(home, list);
  const counter = new TagCounter();
  const sizes = new Map<string, number>();
  for (const { list: name, tag, count } of await home.store.records.counts()) {
    if (wanted === undefined || name === wanted) counter.add([tag], count);
    if (name !== null && tag.startsWith('status:')) sizes.set(name, (sizes.get(name) ?? 0) + count);
  }
  const lists = [...sizes]
    .map(([name, size]) => ({ name, records: size }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return { ...counter.counts(), lists };
}

/** Throws `not-found` for a list that never had a record, since an empty answer would hide a misspelt name. */
export async function requireList(home: OpenHome, list: string | undefined): Promise<void> {
  if (list === undefined) return;
  const names = (await counts(home)).lists.map(({ name }) => name);
  if (!names.includes((await listNamed(home, list)) ?? ''))
    throw new KnockfirstError(
      'not-found',
      `this home has no list called ${list}.${names.length ? ` Its lists are ${names.join(', ')}.` : ''}`,
      { advice: names.length ? undefined : 'make-list' },
    );
}

/** The change feed, in the order of commit. A cursor that this store never gave throws `cursor`. */
export function changes(home: OpenHome, filter: FeedFilter = {}): AsyncIterable<ChangeRecord> {
  checkTime('since', filter.since);
  const unknown = filter.kinds?.find((kind) => !CHANGE_KINDS.includes(kind));
  if (unknown !== undefined)
    throw new KnockfirstError(
      'usage',
      `${JSON.stringify(unknown)} is no kind of change. Choose from ${CHANGE_KINDS.join(', ')}.`,
    );
  return (async function* () {
    yield* home.store.feed.read({ ...filter, list: await listNamed(home, filter.list) });
  })();
}

/** One page of the feed, and the cursor to follow on from. */
export async function changePage(
  home: OpenHome,
  { limit = USUAL_PAGE, ...filter }: FeedFilter & Paging,
): Promise<{ items: ChangeRecord[]; cursor: string | null; more: boolean }> {
  const lines: ChangeRecord[] = [];
  for await (const line of changes(home, filter)) if (lines.push(line) > limit) break;
  const items = lines.slice(0, limit);
  return { items, cursor: items.at(-1)?.cursor ?? filter.after ?? null, more: lines.length > limit };
}

/** The cursor of the feed's last line, or `null` if it has none. Take it before an export, to follow on from there. */
export function cursor({ store }: OpenHome): Promise<string | null> {
  return store.feed.end();
}
