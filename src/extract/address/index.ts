import type { Address } from '../../model/listing.js';
import { readAddresses } from './read.js';

/**
 * Reads an address that a person typed, on one line or several. `country` is an ISO 3166-1 alpha-2 code; with `null`,
 * the address has a country only if its own text shows one. Gives `null` unless a street and its town can be told.
 *
 * @example
 * parseAddress('12 Alder Row, Glasgow G3 8AA', 'GB')?.locality; // 'Glasgow'
 */
export function parseAddress(text: string, country: string | null): Address | null {
  const [found] = readAddresses(text.split('\n'), country);
  if (!found) return null;
  const { street, locality, region, postalCode, countries } = found;
  return { street, locality, region, postalCode, country: countries.length === 1 ? (countries[0] ?? null) : country };
}
