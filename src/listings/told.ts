// Outages and failed link checks come and go. What is news is judged against what an app was last told, not the last record.
import type { BookingLink } from '../model/listing.js';
import type { CrawlRecord } from '../model/record.js';
import type { Published, Told } from '../model/store/records.js';
import { DAY } from '../model/time.js';
import { linkKey } from './link-key.js';

/** A site that has not answered for this long is no longer having a bad week. */
const LONG_OUTAGE_MS = 30 * DAY;

export interface News {
  /** Whether the outcome is news. `long-outage` is, though it has not changed. */
  outcome: 'new' | 'long-outage' | null;
  broken: BookingLink[];
  mended: BookingLink[];
  /** Set once the new URL of a row that had a listing has given none. */
  isTakenDown?: boolean;
  told: Told | undefined;
}

const outcomeOf = ({ status, reason }: CrawlRecord): string => `${status} ${reason}`;
const linksOf = (record: CrawlRecord | undefined, status?: BookingLink['status']): BookingLink[] =>
  record?.listing?.bookingLinks?.filter((link) => !status || link.status === status) ?? [];
const keyOf = ({ url }: BookingLink): string => linkKey(url);

function outcomeNews(
  { record: was, state }: Published,
  record: CrawlRecord,
  now: number,
): Omit<News, 'broken' | 'mended'> {
  const outage = state.told?.outage;
  const isAsBefore = outcomeOf(was) === outcomeOf(record) && was.evidence?.quote === record.evidence?.quote;
  // An owner's request pauses a site with no visit, and so leaves the next check where it was.
  const isOwnersPause = record.reason === 'paused' && !isAsBefore && record.nextCheckAt === was.nextCheckAt;
  const lastTold = outage?.after ?? outcomeOf(was);
  if (isOwnersPause) return { outcome: 'new', told: undefined };
  if (record.status !== 'deferred') return { outcome: lastTold === outcomeOf(record) ? null : 'new', told: undefined };
  // A deferral that an app knows of is no outage, and its end will be news.
  if (!outage && was.status === 'deferred') return { outcome: null, told: undefined };
  const since = outage?.since ?? now;
  // Only a further attempt shows that it has lasted.
  if (now - since >= LONG_OUTAGE_MS && record.nextCheckAt !== was.nextCheckAt)
    return { outcome: 'long-outage', told: undefined };
  return { outcome: null, told: { outage: { since, after: lastTold } } };
}

export function newsIn(earlier: Published | null, record: CrawlRecord, now: number): News {
  if (!earlier) return { outcome: 'new', broken: [], mended: [], told: undefined };
  const { outcome, told: outage } = outcomeNews(earlier, record, now);
  const hasLeftListing = earlier.record.listing !== null && earlier.record.url !== record.url;
  const lacksListing = !record.listing && (hasLeftListing || earlier.state.told?.awaitsListing === true);
  const isWaiting = lacksListing && record.reason === 'pending';
  const told: Told | undefined = isWaiting ? { ...outage, awaitsListing: true } : outage;
  const known = new Set([...linksOf(earlier.record, 'broken').map(keyOf), ...(earlier.state.told?.brokenLinks ?? [])]);
  const stillBroken = known.size
    ? linksOf(record, 'unchecked')
        .map(keyOf)
        .filter((key) => known.has(key))
    : [];
  return {
    outcome,
    isTakenDown: lacksListing && !isWaiting,
    broken: linksOf(record, 'broken').filter((link) => !known.has(keyOf(link))),
    mended: known.size ? linksOf(record, 'ok').filter((link) => known.has(keyOf(link))) : [],
    told: stillBroken.length ? { ...told, brokenLinks: stillBroken } : told,
  };
}
