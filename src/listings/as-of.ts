// What the passing of time alone does to a listing, with no new visit. Days change at midnight UTC.
import { type Facts, type Listing, MIN_CLOSED_DAYS, type SpecialHours } from '../model/listing.js';
import { DAY, isoOf } from '../model/time.js';

/** When `asOf` will next give something else, or `null` for never. */
export function lapsesAt({ specialHours, closesOn, operatingStatus, sources }: Listing): number | null {
  const lastDays = (specialHours ?? []).map(({ through }) => Date.parse(through));
  // A person's word on the closure outlasts the site's date.
  const isSettled = operatingStatus === 'permanently_closed' || sources.operatingStatus?.method === 'correction';
  if (closesOn && !isSettled) lastDays.push(Date.parse(closesOn));
  return lastDays.length ? Math.min(...lastDays) + DAY : null;
}

/** The listing as it stands at a time, or the very same object if nothing in it has lapsed. */
export function asOf(listing: Listing, now: number): Listing {
  const hasLapsed = (part: Partial<Listing>): boolean =>
    now >= (lapsesAt({ ...listing, ...part }) ?? Number.POSITIVE_INFINITY);
  let result = hasLapsed({ closesOn: null }) ? withoutPassedHours(listing, isoOf(now).slice(0, 10)) : listing;
  if (hasLapsed({ specialHours: null }))
    result = {
      ...result,
      operatingStatus: 'permanently_closed',
      sources: { ...result.sources, operatingStatus: listing.sources.closesOn },
    };
  // The reading of a doubtful closure keeps its hours too, in case a person overrules it.
  const isGone = result.operatingStatus === 'permanently_closed' && result.sources.hours?.method !== 'correction';
  return isGone && result.hours ? without(result, 'hours', 'specialHours', 'openingHours') : result;
}

function without(listing: Listing, ...fields: Exclude<keyof Facts, 'name'>[]): Listing {
  const result = { ...listing, sources: { ...listing.sources } };
  for (const field of fields) {
    result[field] = null;
    delete result.sources[field];
  }
  return result;
}

function withoutPassedHours(listing: Listing, today: string): Listing {
  const result = without(listing, 'specialHours');
  const special = listing.specialHours ?? [];
  const isComing = special.map(({ through }) => through >= today);
  const coming = <T>(list: T[]): T[] => list.filter((_, index) => isComing[index]);
  const source = listing.sources.specialHours;
  if (isComing.includes(true)) {
    result.specialHours = coming(special);
    if (source) result.sources.specialHours = { ...source, entries: source.entries && coming(source.entries) };
  }
  // The dated rules come last, in the order of the special hours.
  const rules = listing.openingHours?.split('; ');
  if (rules)
    result.openingHours = [...rules.slice(0, -special.length), ...coming(rules.slice(-special.length))].join('; ');

  const { method, readAt = '' } = listing.sources.operatingStatus ?? {};
  const wasAway = ({ from, through, spans }: SpecialHours): boolean =>
    !spans.length &&
    from <= readAt &&
    through < today &&
    Date.parse(through) - Date.parse(from) >= (MIN_CLOSED_DAYS - 1) * DAY;
  const isBack = listing.operatingStatus === 'temporarily_closed' && method !== 'correction' && special.some(wasAway);
  return isBack ? without(result, 'operatingStatus') : result;
}
