// A place as one source shows it. Its candidates are weighed as any listing's are.
import { addressOf, rankPlaces } from '../extract/address/places.js';
import type { Candidate, Found, Hints, PageRef } from '../extract/candidate.js';
import type { Candidates } from '../extract/facts.js';
import { chooseGeo } from '../extract/geo/choose.js';
import { chooseHours } from '../extract/hours/choose.js';
import { choosePhones, validPhones } from '../extract/phones/choose.js';
import { sourceOf, sourceOfList } from '../extract/sources.js';
import type { BranchFacts } from '../model/branch.js';
import type { Address, OperatingStatus, SpecialHours } from '../model/listing.js';

/** `absent` is an entry that is not open to visitors, without having closed: unopened, withdrawn, a test or an office. */
export type State = OperatingStatus | 'absent';

export interface Sighting {
  facts: BranchFacts;
  /** Its own page on the chain's site. */
  url: string | null;
  ref?: string;
  /** The page that showed it is its own. */
  isSubject?: true;
  isAbsent?: true;
  /** `others` is a stockist or a venue. `doubtful` stands on a page that speaks of such, and `elsewhere` has a site of its own. */
  whose?: 'others' | 'doubtful' | 'elsewhere';
}

/** The page that is being read, and what is known before. */
export type Setting = PageRef & Hints & { lang: string };

export type PlaceCandidates = Pick<Candidates, 'addresses' | 'phones' | 'hours' | 'positions'>;

export function foundOn<C extends Candidate<unknown>>({ url, readAt }: PageRef, candidates: C[]): (C & PageRef)[] {
  return candidates.map((candidate) => ({ ...candidate, url, readAt }));
}

export function countryOf(address: Address, { country }: Hints): string | null {
  return address.country ?? country;
}

/** One place's facts, from candidates that are all its own. */
export function sightingOf(
  candidates: PlaceCandidates,
  { name, state, closedDays }: { name: string | null; state?: State | null; closedDays?: Found<SpecialHours>[] },
  setting: Setting,
): Sighting | null {
  const [place] = rankPlaces(foundOn(setting, candidates.addresses), setting.country);
  if (!place) return null;
  const address = addressOf(place, place.best.value.country ?? setting.country);
  const country = countryOf(address, setting);
  const phones = choosePhones(validPhones(foundOn(setting, candidates.phones), country)).chosen;
  const [geo] = chooseGeo(foundOn(setting, candidates.positions), country).chosen;
  const stated = state === 'permanently_closed' ? [] : candidates.hours;
  const { hours, openingHours, specialHours, week, special } = chooseHours(
    foundOn(setting, stated),
    setting.now,
    closedDays,
  );
  const operatingStatus = state && state !== 'absent' ? state : null;
  const source = sourceOf(place);
  const sources = {
    name: name && { ...source, text: name },
    address: source,
    phones: sourceOfList('phones', phones),
    geo: geo && sourceOf(geo),
    hours: hours && week && sourceOf(week),
    openingHours: hours && week && sourceOf(week),
    specialHours: sourceOfList('specialHours', special),
    operatingStatus: operatingStatus && { ...source, text: name ?? source.text },
  };
  const facts: BranchFacts = {
    name,
    address,
    phones: phones.length ? phones.map(({ best }) => best.value) : null,
    geo: geo?.best.value ?? null,
    hours,
    openingHours,
    specialHours,
    operatingStatus,
    sources: Object.fromEntries(Object.entries(sources).filter(([, one]) => one)),
  };
  return { facts, url: null, ...(state === 'absent' && { isAbsent: true }) };
}
