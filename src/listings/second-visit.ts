// A fact that has merely gone from a site stays in the listing until a second visit agrees.
import { toOsm } from '../extract/hours/osm.js';
import { DAYS, type Listing, type Source } from '../model/listing.js';
import { FIELD_NAMES, FIELDS, type Field } from '../model/listing-fields.js';
import type { Comparison, Missing, Revisit } from '../model/store/sites.js';
import { DAY, isoOf } from '../model/time.js';
import { asOf } from './as-of.js';
import { changesBetween } from './changes.js';
import { linkKey } from './link-key.js';
import { hasChangedHands } from './match.js';
import { canonical, entriesIn, isSameDay, keyOfEntry, pairingOf } from './same-fact.js';

/** A visit that comes sooner may well meet the same passing fault. */
const MIN_WAIT_MS = 2 * DAY;

/** The listing to store after a visit: what it found, with what the last listing had and is not yet known to be gone. */
export function compareVisits(stored: Listing, found: Listing, revisit: Revisit): Comparison {
  const last = asOf(stored, revisit.now);
  const isNewClosure = found.operatingStatus !== null && found.operatingStatus !== last.operatingStatus;
  const isOther = hasChangedHands(last, found);
  const { listing, missing, losesFacts } =
    isNewClosure || isOther || revisit.isReread
      ? { listing: found, missing: {}, losesFacts: isOther }
      : new Keeper(last, found, revisit).run();
  const isChanged = changesBetween(last, listing, revisit.now).some(({ minor }) => !minor);
  const formerUrls = new Map(last.bookingLinks?.map(({ url }) => [linkKey(url), url]));
  const respeltLinks = (listing.bookingLinks ?? []).flatMap(({ url }) => {
    const former = formerUrls.get(linkKey(url)) ?? url;
    return former === url ? [] : { url, former };
  });
  return { listing, missing, losesFacts, respeltLinks, isChanged };
}

class Keeper {
  private readonly listing: Listing;
  private readonly missing: Missing = {};
  private losesFacts = false;
  private readonly today: string;

  constructor(
    private readonly last: Listing,
    private readonly found: Listing,
    private readonly revisit: Revisit,
  ) {
    this.listing = { ...found, sources: { ...found.sources } };
    this.today = isoOf(revisit.now).slice(0, 10);
  }

  run(): Pick<Comparison, 'listing' | 'missing' | 'losesFacts'> {
    const { last, found, listing } = this;
    const hasMoved = last.address !== null && pairingOf('address', last.address, found.address, '').added.length > 0;
    for (const field of FIELD_NAMES) {
      // The old premises' position is not missing but wrong, and a site that gives hours again has reopened.
      if ((field === 'geo' && hasMoved) || (field === 'operatingStatus' && found.hours)) continue;
      if (field === 'hours') this.keepDays();
      else if (field !== 'name' && canonical(last[field]) !== canonical(found[field])) this.keepEntries(field);
    }
    for (const [name, value] of Object.entries(last.custom ?? {}))
      if (value !== null && found.custom?.[name] === null && this.waitsFor(`custom ${name}`, undefined))
        listing.custom = { ...listing.custom, [name]: value };
    // A page that has lost the main facts is seldom headed by the business's name.
    if ((['phones', 'address', 'hours'] as const).some((field) => listing[field] && !found[field]))
      this.put('name', last.name, last.sources.name);
    if (listing.hours !== found.hours || listing.specialHours !== found.specialHours) this.restateHours();
    return { listing, missing: this.missing, losesFacts: this.losesFacts };
  }

  /** Notes that something is missing, and tells whether it is to stay for now. */
  private waitsFor(key: string, source: Pick<Source, 'url'> | undefined): boolean {
    const { now, missing, lostPages } = this.revisit;
    this.losesFacts = true;
    const since = missing[key] ?? now;
    if (now - since >= MIN_WAIT_MS || (source && lostPages.includes(source.url))) return false;
    this.missing[key] = since;
    return true;
  }

  private put(field: Field, value: unknown, source: Source | undefined): void {
    Object.assign(this.listing, { [field]: value });
    if (source) this.listing.sources[field] = source;
  }

  /** A week with any new time has been rewritten, and is taken as it stands. */
  private keepDays(): void {
    const { hours: was, sources } = this.last;
    const now = this.found.hours ?? {};
    if (!was || DAYS.some((day) => now[day] && !isSameDay(was[day], now[day]))) return;
    const kept = DAYS.filter((day) => was[day] && (now[day] || this.waitsFor(`hours ${day}`, sources.hours)));
    if (kept.some((day) => !now[day]))
      this.put('hours', Object.fromEntries(kept.map((day) => [day, was[day]])), sources.hours);
  }

  private keepEntries(field: Field): void {
    const [oldSource, newSource] = [this.last.sources[field], this.found.sources[field]];
    const found = entriesIn(this.found[field]);
    const { pairs, added } = pairingOf(field, this.last[field], found, this.today);
    const isReplaced = pairs.filter(({ now }) => now === undefined).length <= added.length;
    const waits = (was: unknown, at: number): boolean =>
      this.waitsFor(`${field} ${keyOfEntry(field, was, this.today)}`, oldSource?.entries?.[at] ?? oldSource);
    const places = new Map(found.map((entry, at) => [entry, at]));
    const asFound = (entry: unknown) => ({
      entry,
      source: newSource?.entries?.[places.get(entry) ?? 0],
      isKept: false,
    });
    const earlier = pairs.flatMap(({ was, now }, at) => {
      const isMissing = now === undefined ? !isReplaced : hasOnlyLostParts(was, now);
      if (isMissing && waits(was, at)) return { entry: was, source: oldSource?.entries?.[at], isKept: true };
      return now === undefined ? [] : asFound(now);
    });
    if (!earlier.some(({ isKept }) => isKept)) return;
    const all = [...added.map(asFound), ...earlier];
    const entries = all.map(({ entry }) => entry);
    const sources = all.flatMap(({ source }) => source ?? []);
    const source = oldSource && { ...oldSource, entries: sources.length === all.length ? sources : undefined };
    this.put(field, FIELDS[field].isList ? entries : entries[0], source);
  }

  private restateHours(): void {
    const { last, listing } = this;
    const { hours, specialHours, sources } = listing;
    const isAsBefore = JSON.stringify([hours, specialHours]) === JSON.stringify([last.hours, last.specialHours]);
    listing.openingHours = isAsBefore
      ? last.openingHours
      : hours && toOsm({ week: hours, special: specialHours ?? undefined });
    if (listing.openingHours) sources.openingHours ??= last.sources.openingHours ?? sources.hours;
  }
}

/** A service without its price, or an address without its postcode, and with nothing new. */
function hasOnlyLostParts(was: unknown, now: unknown): boolean {
  if (typeof was !== 'object' || typeof now !== 'object' || !was || !now) return false;
  const earlier = new Map(Object.entries(was));
  const differing = Object.entries(now).filter(
    ([name, value]) => name !== 'status' && canonical(value) !== canonical(earlier.get(name)),
  );
  return differing.length > 0 && differing.every(([, value]) => value === null);
}
