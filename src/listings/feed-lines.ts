// What the change feed says when a record goes from one state to the next. Applying the lines gives the new record.
import type { Listing } from '../model/listing.js';
import type { ChangeLine, CrawlRecord, RowFields } from '../model/record.js';
import type { Draft } from '../model/store/records.js';
import { DAY } from '../model/time.js';
import { withKinds } from './change-kinds.js';
import { changesBetween } from './changes.js';
import type { News } from './told.js';

const OUTCOME = ['status', 'reason', 'evidence'] as const;
const DATES = ['readAt', 'changedAt', 'updatedAt', 'stoppedAt', 'nextCheckAt'] as const;

/** The record's fields that have no line of their own, with the words for a commit that changes nothing else. */
const DETAILS = {
  aiUse: ({ aiUse }: CrawlRecord) => `Use by AI tools is now ${aiUse}`,
  finalUrl: ({ finalUrl, url }: CrawlRecord) => `The site is now read at ${finalUrl ?? url}`,
  match: () => 'The known facts compare differently',
  duplicateOf: ({ duplicateOf }: CrawlRecord) =>
    duplicateOf ? `Now a duplicate of ${duplicateOf}` : 'No longer a duplicate',
};
const DETAIL_NAMES = Object.keys(DETAILS) as (keyof typeof DETAILS)[];

/** The same for a listing's fields, where they differ in what is no change of a fact. */
const LISTING_DETAILS: Partial<Record<keyof Listing, string>> = {
  bookingLinks: 'Booking links were checked',
  sources: 'The sources of the facts differ',
  publishes: 'What the site publishes for machines differs',
};

const withoutDates = (name: string, value: unknown): unknown => (name === 'readAt' ? undefined : value);
const differ = (a: unknown, b: unknown): boolean =>
  a !== b &&
  JSON.stringify(a) !== JSON.stringify(b) &&
  JSON.stringify(a, withoutDates) !== JSON.stringify(b, withoutDates);
const pick = <T, K extends keyof T>(from: T, names: readonly K[]): Pick<T, K> =>
  Object.fromEntries(names.map((name) => [name, from[name]])) as Pick<T, K>;
const rowOf = (record: CrawlRecord): RowFields =>
  pick(record, ['key', 'list', 'parent', 'id', 'url', 'point', 'columns']);

function rowLines(before: CrawlRecord | null, after: CrawlRecord): ChangeLine[] {
  const [was, now] = [before && rowOf(before), rowOf(after)];
  if (!differ(was, now)) return [];
  const summary = !was ? 'Added' : was.url === now.url ? 'Its columns have changed' : `Its URL is now ${now.url}`;
  return [{ field: 'row', before: was, after: now, summary }];
}

function statusLine(before: CrawlRecord | null, { status, reason, evidence }: CrawlRecord): ChangeLine {
  const summary = `Now ${status}${reason ? ` (${reason})` : ''}`;
  return { field: 'status', before: before?.status ?? null, after: status, reason, evidence, summary };
}

function listingLine(after: Listing | null): ChangeLine {
  return { field: 'listing', before: null, after, summary: after ? 'Has a listing' : 'Its listing was removed' };
}

const asMinor = (line: ChangeLine, isMinor = true): ChangeLine => (isMinor ? { ...line, minor: true } : line);

function outcomeLines(before: CrawlRecord | null, after: CrawlRecord, { outcome }: News): ChangeLine[] {
  const line = statusLine(before, after);
  if (outcome === 'long-outage') return [{ ...line, summary: 'The site has not been readable for a month' }];
  const lines = outcome || OUTCOME.some((name) => differ(before?.[name], after[name])) ? [asMinor(line, !outcome)] : [];
  if (before?.listing && after.listing && before.aiUse !== after.aiUse)
    lines.push({ ...line, summary: DETAILS.aiUse(after), kind: 'ai-use' });
  return lines;
}

/** The changes of facts, with the booking links that have died or work again. */
function withLinkChecks(facts: ChangeLine[], was: Listing, now: Listing, { broken, mended }: News): ChangeLine[] {
  if (!broken.length && !mended.length) return facts;
  const own = facts.find(({ field }) => field === 'bookingLinks');
  const summary = [
    ...broken.map(({ url }) => `Booking link is broken: ${url}`),
    ...mended.map(({ url }) => `Booking link works again: ${url}`),
    ...(own && !own.minor ? [own.summary] : []),
  ].join('; ');
  const line = { field: 'bookingLinks', before: was.bookingLinks, after: now.bookingLinks, summary };
  return [...facts.filter((fact) => fact !== own), { ...line, kind: broken.length ? 'link-broken' : 'link' }];
}

/**
 * Links are checked after the visit that found them, so a visit can make several commits. Their event is named after
 * it. Any other commit is an event of its own, which the store names.
 */
function visitBehind(before: CrawlRecord | null, after: CrawlRecord, lines: ChangeLine[], time: number): string | null {
  const readAt = Date.parse(after.readAt ?? '');
  const isChecked = (field: string): boolean =>
    (field === 'bookingLinks' || field === 'services') &&
    [before, after].every((record) => record?.listing?.sources[field]?.method !== 'correction');
  const isLinkCheck = time - readAt < DAY && lines.every(({ field }) => isChecked(field));
  const isVisit = after.readAt === before?.readAt ? isLinkCheck : after.status === 'listed';
  return isVisit ? `${after.key}-${readAt.toString(36)}` : null;
}

/** The lines that take a follower from the earlier record to the draft's, and whether a fact has really changed. */
export function linesBetween(
  earlier: CrawlRecord | null,
  draft: Draft,
  news: News,
  time: number,
): { lines: ChangeLine[]; hasNewFacts: boolean } {
  const { record: after, forgets, isReread } = draft;
  // One who follows only the list that a row has moved into has heard nothing of it.
  const before = earlier?.list === after.list ? earlier : null;
  const [was, now] = [before?.listing ?? null, after.listing];
  const lines = [...rowLines(before, after), ...outcomeLines(before, after, news)];

  const isWhole = forgets || !was || !now || Object.keys(was).some((name) => !(name in now));
  const changes = was && now && !forgets ? changesBetween(was, now, time) : [];
  const facts = was && now && !forgets ? withLinkChecks(changes, was, now, news) : [];
  lines.push(
    ...facts.map((fact) => (isReread ? { ...fact, summary: `Read anew from the same pages: ${fact.summary}` } : fact)),
  );
  // A new URL takes nothing down until it has been visited, and nothing from a row that had no listing.
  const isOnlyMoved = !now && before !== null && before.url !== after.url && !news.isTakenDown;
  if (isWhole && (forgets || was || now || news.isTakenDown))
    lines.push(asMinor(listingLine(now), isOnlyMoved || Boolean(was && now && !forgets)));
  const unsaid =
    was && now && !isWhole
      ? (Object.keys(now) as (keyof Listing)[]).filter(
          (name) => differ(was[name], now[name]) && !facts.some(({ field }) => field === name),
        )
      : [];

  const details = DETAIL_NAMES.filter((name) => !before || forgets || differ(before[name], after[name]));
  const [field] = unsaid;
  if (!lines.length && was && now && field) {
    const summary = LISTING_DETAILS[field] ?? `The details of ${field} differ`;
    lines.push({ field, before: was[field] ?? null, after: now[field], summary, minor: true });
    unsaid.shift();
  }
  if (!lines.length && details[0])
    lines.push({ ...statusLine(before, after), summary: DETAILS[details[0]](after), minor: true });
  const last = lines.at(-1);
  if (last)
    last.also = {
      // Deleting a row's facts also takes `evidence` and `also` from its earlier lines.
      ...pick(after, forgets ? [...details, 'evidence'] : details),
      ...(now && unsaid.length ? { listing: pick(now, unsaid) } : {}),
    };
  const event = visitBehind(before, after, lines, time);
  return {
    lines: withKinds(lines).map((line) => (event ? { ...line, event } : line)),
    hasNewFacts: changes.some(({ minor }) => !minor),
  };
}

/** Adds a record's dates to its last line, once they are known. */
export function addDates(line: ChangeLine, record: CrawlRecord): void {
  line.also = { ...line.also, ...pick(record, DATES) };
}

export function removalOf(record: CrawlRecord): ChangeLine {
  return {
    field: 'row',
    before: pick(record, ['key', 'list', 'id', 'url']),
    after: null,
    summary: 'Removed',
    kind: 'removed',
  };
}

/** The user's own row stays, and so does the bare outcome. Evidence can quote the site, and a kind can tell of a closure. */
export function withoutFacts({ also: _also, kind: _kind, ...line }: ChangeLine): ChangeLine | null {
  if (line.field === 'row') return line;
  return line.field === 'status' ? { ...line, evidence: null } : null;
}
