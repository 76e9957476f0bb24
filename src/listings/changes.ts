import { DAYS, type Day, type Facts, type Listing, type Location, type Service } from '../model/listing.js';
import { comparedOf, FIELD_NAMES, FIELDS, type Field, factText } from '../model/listing-fields.js';
import { addressText, DAY_NAMES, priceText, spansText, specialHoursText } from '../model/listing-text.js';
import type { FactChange } from '../model/record.js';
import { isoOf } from '../model/time.js';
import { canonical, isSameDay, pairingOf } from './same-fact.js';

const MAX_NAMED = 3;

function sentence(clauses: string[]): string {
  const more = clauses.length - MAX_NAMED;
  const named = more > 1 ? [...clauses.slice(0, MAX_NAMED), `and ${more} more changes`] : clauses;
  return named.join('; ');
}

function valueSummary(label: string, before: string | null, after: string | null): string {
  if (after === null) return `${label} is no longer stated`;
  return before === null ? `${label} is now stated: ${after}` : `${label} is now ${after} (was ${before})`;
}

interface ListWording<T> {
  noun: string;
  /** What makes two entries the same thing. It is shown too. */
  nameOf(entry: T): string;
  /** Whether one entry that goes as another comes has been replaced by it. */
  isReplaced?: true;
  /** For one thing whose details differ. Without it, details do not count. */
  changed?(before: T, after: T): string;
}

function listSummary<T>(
  before: T[] | null,
  after: T[] | null,
  { noun, nameOf, changed, isReplaced }: ListWording<T>,
): string {
  const identity = changed ? canonical : nameOf;
  const without = (entries: T[] | null, others: T[] | null): T[] => {
    const known = new Set(others?.map((entry) => identity(entry)));
    return (entries ?? []).filter((entry) => !known.has(identity(entry)));
  };
  const [gone, added] = [without(before, after), without(after, before)];
  const [onlyGone, onlyAdded] = [gone[0], added[0]];
  if (isReplaced && onlyGone && onlyAdded && gone.length + added.length === 2) {
    return valueSummary(noun, nameOf(onlyGone), nameOf(onlyAdded));
  }
  const goneByName = new Map(gone.map((entry) => [nameOf(entry), entry]));
  const clauses = added.map((entry) => {
    const earlier = goneByName.get(nameOf(entry));
    goneByName.delete(nameOf(entry));
    return earlier && changed ? changed(earlier, entry) : `${noun} added: ${nameOf(entry)}`;
  });
  return sentence([...clauses, ...[...goneByName.keys()].map((name) => `${noun} removed: ${name}`)]);
}

function daySummary(day: Day, before: string[] | undefined, after: string[] | undefined): string {
  const name = DAY_NAMES[day];
  if (!after) return `${name}'s hours are no longer stated`;
  if (!after.length) return `${name} is now closed`;
  const [was, now] = [before ?? [], after].map((spans) => spans.toSorted().flatMap((span) => span.split('-')));
  const moved = now?.flatMap((time, index) => (time === was?.[index] ? [] : [index]));
  if (now && was?.length === now.length && moved?.length === 1 && after[0] !== '00:00-24:00') {
    if (moved[0] === 0) return `${name} now opens at ${now[0]}`;
    if (moved[0] === now.length - 1) return `${name} now closes at ${now.at(-1)}`;
  }
  return `${name} is now open ${spansText(after.toSorted())}`;
}

function serviceChanged(before: Service, after: Service): string {
  const clauses: string[] = [];
  if (canonical(before.price) !== canonical(after.price)) {
    const was = before.price ? ` (was ${priceText(before.price)})` : '';
    clauses.push(after.price ? `now costs ${priceText(after.price)}${was}` : `no longer has a price${was}`);
  }
  if (before.durationMinutes !== after.durationMinutes) {
    clauses.push(after.durationMinutes ? `now takes ${after.durationMinutes} minutes` : 'no longer has a duration');
  }
  return `${after.name} ${clauses.join(' and ')}`;
}

const branchName = ({ name, address }: Location): string => name ?? addressText(address);

const minorIf = (isMinor: boolean): Pick<FactChange, 'minor'> => (isMinor ? { minor: true } : {});

type Compared = Exclude<Field, 'hours'>;

/** The changes that have words of their own, or `''` where the difference is not one that counts. */
const SUMMARIES: { [F in Compared]?: (before: Facts[F], after: Facts[F]) => string } = {
  operatingStatus: (_, after) => (after ? `Now ${after.replace('_', ' ')}` : 'No longer marked as closed'),
  phones: (before, after) => listSummary(before, after, { noun: 'Phone number', nameOf: String, isReplaced: true }),
  specialHours: (before, after) =>
    listSummary(before, after, {
      noun: 'Special hours',
      nameOf: (entry) => specialHoursText({ ...entry, spans: entry.spans.toSorted() }),
    }),
  services: (before, after) =>
    listSummary(before, after, { noun: 'Service', nameOf: ({ name }) => name, changed: serviceChanged }),
  bookingLinks: (before, after) => listSummary(before, after, { noun: 'Booking link', nameOf: ({ url }) => url }),
  emails: (before, after) => listSummary(before, after, { noun: 'Email address', nameOf: String, isReplaced: true }),
  socials: (before, after) => listSummary(before, after, { noun: 'Social profile', nameOf: String }),
  locations: (before, after) =>
    listSummary(before, after, {
      noun: 'Branch',
      nameOf: branchName,
      changed: (was, now) =>
        `Branch ${branchName(now)} has a new ${canonical(was.address) === canonical(now.address) ? 'phone number' : 'address'}`,
    }),
};

function summaryOf<F extends Compared>(field: F, before: Facts[F], after: Facts[F]): string {
  const [was = null, now = null] = [before, after].map((value) => (value ? factText(field, value) : null));
  return SUMMARIES[field]?.(before, after) ?? valueSummary(FIELDS[field].label, was, now);
}

function changeOf<F extends Compared>(field: F, earlier: Facts, later: Facts, today: string): FactChange[] {
  const before: Facts[F] = earlier[field];
  const after: Facts[F] = later[field];
  if (canonical(comparedOf(field, before)) === canonical(comparedOf(field, after))) return [];
  const current = field === 'specialHours' ? earlier.specialHours?.filter(({ through }) => through >= today) : before;
  const { pairs, added } = pairingOf(field, current, after, today);
  // A field that the earlier release did not have is not news from the site.
  const isMinor = before === undefined || (!added.length && pairs.every(({ isSame }) => isSame));
  // In the later spellings, the earlier list differs only by the news.
  const respelt = FIELDS[field].isList && !isMinor ? pairs.map(({ was, now, isSame }) => (isSame ? now : was)) : before;
  const summary = summaryOf(field, (before && respelt) as Facts[F], after);
  return summary ? [{ field, before: before ?? null, after: after ?? null, summary, ...minorIf(isMinor) }] : [];
}

/** A field that the settings have only just named is not news from the site. */
function customChange({ custom: before }: Listing, { custom: after }: Listing): FactChange[] {
  const clauses = Object.entries(after ?? {}).flatMap(([name, now]) => {
    const was = before?.[name];
    return was === undefined || was === now ? [] : valueSummary(name, was, now);
  });
  return clauses.length ? [{ field: 'custom', before, after, summary: sentence(clauses) }] : [];
}

/**
 * The facts that differ between two visits: one change a field, and one a day for hours (`hours.sa`).
 * Sources, `publishes`, the order of lists and the status of booking links do not count.
 * Another spelling of a fact is `minor`, and so is a date that has passed by `time`.
 */
export function changesBetween(before: Listing, after: Listing, time: number): FactChange[] {
  const today = isoOf(time).slice(0, 10);
  const days = DAYS.flatMap((day): FactChange[] => {
    const [was, now] = [before.hours?.[day], after.hours?.[day]];
    if (canonical(was) === canonical(now)) return [];
    const change = {
      field: `hours.${day}`,
      before: was ?? null,
      after: now ?? null,
      summary: daySummary(day, was, now),
    };
    return [{ ...change, ...minorIf(isSameDay(was, now)) }];
  });
  const fields = [...new Set<Field>(['operatingStatus', ...FIELD_NAMES])].filter((field) => field !== 'hours');
  return [...fields.flatMap((field) => changeOf(field, before, after, today)), ...days, ...customChange(before, after)];
}
