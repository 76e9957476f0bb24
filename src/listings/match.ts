// A row's known facts against a listing. Each comparison gives `null` where the row's text says too little to tell.
import { hoursInMarkup } from '../extract/hours/index.js';
import type { KnownFacts } from '../model/input-row.js';
import { DAYS, type Hours, type Listing, type Location } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import type { Agreement, Match } from '../model/record.js';
import { isSameAddress } from './match-address.js';
import { placesNamed } from './match-branch.js';
import { namesAgree } from './match-name.js';
import { phonesAgree } from './match-phone.js';
import { readOsm } from './osm-hours.js';

export function weekOf(written: string): Hours | null {
  const business = { types: [], properties: new Map([['openinghours', [written]]]), method: 'json-ld' as const };
  const weeks = hoursInMarkup(business, { country: null, now: 0 }).map(({ value }) => value.week);
  const week = readOsm(written) ?? (weeks.length === 1 ? weeks[0] : null);
  return week && DAYS.some((day) => week[day]) ? week : null;
}

function hoursAgree(written: string, hours: Hours): boolean | null {
  const week = weekOf(written);
  const shared = DAYS.filter((day) => week?.[day] && hours[day]);
  return shared.length ? shared.every((day) => week?.[day]?.join() === hours[day]?.join()) : null;
}

function agreementOf<T>(
  written: string | undefined,
  found: T | null,
  agree: (written: string, found: T) => boolean | null,
): Agreement | null {
  if (!found) return written ? 'unstated' : null;
  const isSame = written ? agree(written, found) : null;
  if (isSame === null) return 'new';
  return isSame ? 'confirmed' : 'contradicted';
}

function identityOf(known: KnownFacts, listing: Listing): Omit<Match, 'hours'> {
  return {
    name: agreementOf(known.name, listing.name, namesAgree),
    phones: agreementOf(known.phones, listing.phones, phonesAgree),
    address: agreementOf(known.address, listing.address, isSameAddress),
  };
}

export function matchOf(known: KnownFacts, listing: Listing): Match {
  return { ...identityOf(known, listing), hours: agreementOf(known.hours, listing.hours, hoursAgree) };
}

const branchesNamed = (known: KnownFacts, locations: Location[]): Location[] =>
  placesNamed(known, locations, (location) => location);

/** A chain's listing as it stands for the one branch that a row names. Otherwise the very same listing. */
export function branchFor(known: KnownFacts, listing: Listing): Listing {
  const locations = listing.locations ?? [];
  const [branch, another] = branchesNamed(known, locations);
  if (!branch || another) return listing;
  const isMain = listing.address !== null && isSameAddress(addressText(listing.address), branch.address) === true;
  const shared = listing.phones?.filter((phone) => !locations.some(({ phones }) => phones?.includes(phone)));
  const result = {
    ...listing,
    address: branch.address,
    phones: branch.phones ?? (shared?.length ? shared : null),
    sources: { ...listing.sources },
  };
  const { entries, text: _text, rivals: _rivals, ...whole } = listing.sources.locations ?? {};
  if ('url' in whole) {
    result.sources.address = { ...whole, ...entries?.[locations.indexOf(branch)] };
    if (branch.phones) result.sources.phones = result.sources.address;
    if (branch.operatingStatus) result.sources.operatingStatus = result.sources.address;
  }
  result.operatingStatus = branch.operatingStatus ?? listing.operatingStatus;
  // The point, and hours that stand beside another branch's address, are not this branch's.
  if (!isMain) result.geo = null;
  if ((!isMain && listing.address) || branch.operatingStatus === 'permanently_closed')
    Object.assign(result, { hours: null, openingHours: null, specialHours: null });
  for (const field of ['phones', 'geo', 'hours', 'openingHours', 'specialHours'] as const)
    if (!result[field]) delete result.sources[field];
  return result;
}

/** The name is contradicted, so is the phone or the address, and none of the three is confirmed, at any branch. */
export function isAnotherBusiness(known: KnownFacts, listing: Listing): boolean {
  const { name, phones, address } = identityOf(known, listing);
  return (
    name === 'contradicted' &&
    [phones, address].includes('contradicted') &&
    ![phones, address].includes('confirmed') &&
    !branchesNamed(known, listing.locations ?? []).length
  );
}

/** The same test, for a new listing against the last. */
export function hasChangedHands({ name, phones, address }: Listing, found: Listing): boolean {
  if (name === found.name) return false;
  return isAnotherBusiness({ name, phones: phones?.join(';'), address: address ? addressText(address) : '' }, found);
}
