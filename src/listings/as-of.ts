// What the passing of time alone does to a listing, with no new visit. Days change at midnight UTC.
import { type Facts, type Listing, MIN_CLOSED_DAYS, type SpecialHours } from '../model/listing.js';
import { DAY, isoOf } from '../model/time.js';

/** When `asOf` will next give something else, or `null` for never. */
export function lapsesAt({ specialHours }: Listing): number | null {
  const lastDays = (specialHours ?? []).map(({ through }) => Date.parse(through));
  return lastDays.length ? Math.min(...lastDays) + DAY : null;
}

/** The listing as it stands at a time, or the very same object if nothing in it has lapsed. */
export function asOf(listing: Listing, now: number): Listing {
  if (now < (lapsesAt(listing) ?? Number.POSITIVE_INFINITY)) return listing;
  const today = isoOf(now).slice(0, 10);
  const result = { ...listing, sources: { ...listing.sources } };
  const drop = (field: Exclude<keyof Facts, 'name'>): void => {
    result[field] = null;
    delete result.sources[field];
  };
  const special = listing.specialHours ?? [];
  const isComing = special.map(({ through }) => through >= today);
  const coming = <T>(list: T[]): T[] => list.filter((_, index) => isComing[index]);
  const source = listing.sources.specialHours;
  result.specialHours = coming(special);
  if (source?.entries) result.sources.specialHours = { ...source, entries: coming(source.entries) };
  if (!result.specialHours.length) drop('specialHours');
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
  if (listing.operatingStatus === 'temporarily_closed' && method !== 'correction' && special.some(wasAway))
    drop('operatingStatus');
  return result;
}
