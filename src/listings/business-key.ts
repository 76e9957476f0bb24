// Rows of a list that share either key are duplicates.
import { nameKey } from '../extract/name/compare.js';
import { styleOf } from '../language/address-style.js';
import { foldName } from '../language/fold.js';
import type { KnownFacts } from '../model/input-row.js';
import type { Listing } from '../model/listing.js';
import type { Match } from '../model/record.js';
import type { Draft } from '../model/store/records.js';
import { isNumber, wordsOf } from './match-spelling.js';
import { streetOf } from './match-street.js';

/** Without the street's type, so that `12 Alder Rd` and `Alder Road 12` agree. */
function streetKey(street: string, country: string | null): string {
  const words = wordsOf(street);
  const numbers = words.filter(isNumber).map(({ text }) => text);
  const rest = words.filter((word) => !isNumber(word)).map(({ text }) => text);
  const { directions, name } = streetOf(rest.join(' '), styleOf(country));
  return [...numbers, directions, name.map(({ text }) => text).join('')].join(' ');
}

/** What the row says of its place, where the listing gives another. The row may be of another branch. */
function otherPlaceOf(known: KnownFacts | null, match: Match | null): string | undefined {
  if (match?.address === 'contradicted') return known?.address;
  return match?.phones === 'contradicted' && match.address !== 'confirmed' ? known?.phones : undefined;
}

function factsKey({ name, phones, address }: Listing): string | null {
  const town = address?.postalCode ?? address?.locality;
  if (!phones || !address?.street || !town) return null;
  return JSON.stringify([nameKey(name) || name, phones[0], streetKey(address.street, address.country), foldName(town)]);
}

/** `page` is the page that the row reached, with its branch. A row with none is nobody's duplicate. */
export function businessKeys(
  page: string | null,
  listing: Listing | undefined,
  known: KnownFacts | null,
  match: Match | null,
): Pick<Draft, 'business' | 'facts'> {
  if (page === null || !listing) return { business: null, facts: null };
  const otherPlace = otherPlaceOf(known, match);
  return otherPlace
    ? { business: `${page} ${foldName(otherPlace)}`, facts: null }
    : { business: page, facts: factsKey(listing) };
}
