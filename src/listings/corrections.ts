import { toOsm } from '../extract/hours/osm.js';
import type { Attributed, Correctable, Correction, Edits, Reading } from '../model/edits.js';
import { hashOf } from '../model/hash.js';
import { type Listing, MAX_SOURCE_TEXT_CHARS } from '../model/listing.js';
import { comparedOf } from '../model/listing-fields.js';
import { isoOf } from '../model/time.js';
import { canonical } from './same-fact.js';

/** What a site with no listing says. A person's corrections are laid over it. */
export const NO_FACTS: Listing = {
  ...{ name: '', category: null, phones: null, address: null, geo: null, hours: null, openingHours: null },
  ...{ specialHours: null, services: null, bookingLinks: null, emails: null, socials: null, locations: null },
  ...{ operatingStatus: null, publishes: null, sources: {} },
};

/** `NO_FACTS` if a person has made the row's listing by hand, which starts with its name. */
export function handMadeBase({ corrections }: Edits): Listing | null {
  return corrections?.name?.siteValue === fingerprintOf(NO_FACTS, 'name') ? NO_FACTS : null;
}

/** A hash of a fact that the order of its lists and its links' statuses do not change. */
export function fingerprintOf(listing: Listing, field: Correctable): string {
  return hashOf(canonical(comparedOf(field, listing[field])));
}

/** `site` is the listing as the site gives it. */
export function correctionOf(
  site: Listing,
  field: Correctable,
  value: unknown,
  text: string | null,
  by: Attributed,
): Correction {
  return { ...by, value, text: text?.slice(0, MAX_SOURCE_TEXT_CHARS) ?? null, siteValue: fingerprintOf(site, field) };
}

export function withCorrection(edits: Edits, field: Correctable, correction: Correction | null): Edits {
  const { [field]: _, ...others } = edits.corrections ?? {};
  const corrections = correction ? { ...others, [field]: correction } : others;
  return { ...edits, corrections: Object.keys(corrections).length ? corrections : undefined };
}

/**
 * After an upgrade, unchanged pages can be read as saying that the business has closed. The site has said nothing new,
 * so the closure is not published: a correction blanks it, and a person is asked whether to drop that correction.
 */
export function withClosureHeldBack(edits: Edits, last: Reading, found: Reading): Edits {
  if (last.listing.operatingStatus || !found.listing.operatingStatus || edits.corrections?.operatingStatus)
    return edits;
  const by = {
    who: 'knockfirst',
    why: 'an earlier release saw no closure in the same pages',
    at: Date.parse(found.readAt ?? ''),
  };
  return withCorrection(edits, 'operatingStatus', correctionOf(last.listing, 'operatingStatus', null, null, by));
}

/** The listing with its corrections, or the very same object if it has none. */
export function corrected(listing: Listing, corrections: Edits['corrections'], url: string): Listing {
  if (!corrections) return listing;
  const result = { ...listing, sources: { ...listing.sources } };
  for (const [field, { value, text, at }] of Object.entries(corrections) as [Correctable, Correction][]) {
    Object.assign(result, { [field]: value });
    result.sources[field] = { url, method: 'correction', readAt: isoOf(at), confidence: 1, text: text ?? undefined };
  }
  if (corrections.operatingStatus?.value === 'permanently_closed' && !corrections.hours) {
    Object.assign(result, { hours: null, specialHours: null, openingHours: null });
    for (const field of ['hours', 'specialHours', 'openingHours'] as const) delete result.sources[field];
  } else if (corrections.hours || corrections.specialHours) {
    result.openingHours = result.hours && toOsm({ week: result.hours, special: result.specialHours ?? undefined });
    if (result.sources.openingHours)
      result.sources.openingHours = result.sources[corrections.hours ? 'hours' : 'specialHours'];
  }
  return result;
}
