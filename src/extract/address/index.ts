import { styleOf } from '../../language/address-style.js';
import type { Address } from '../../model/listing.js';
import { countriesOf } from './countries.js';
import { partsOf } from './parts.js';
import { labelledAddresses, type Piece } from './pieces.js';
import { fits, isSure, tokensOf } from './read.js';

const MAX_CHARS = 400;
/** What it costs to leave a word out of a text that is known to be an address. */
const KNOWN_ADDRESS = -3;

function labelled(text: string, country: string | null): Piece[] {
  const style = styleOf(country);
  const lines = text.slice(0, MAX_CHARS).split(/\r?\n/);
  return labelledAddresses(tokensOf([...lines.entries()], style), style, KNOWN_ADDRESS).flat();
}

/** The pieces of a text that is known to be one address or a part of one, and its likeliest countries. */
export function piecesOf(text: string, country: string | null): { pieces: Piece[]; countries: string[] } {
  const found = labelled(text, country);
  const countries = country && fits(found, country) ? [country] : countriesOf(found, country);
  const [likeliest = country] = countries;
  return { pieces: likeliest === country ? found : labelled(text, likeliest), countries };
}

/**
 * Reads an address that a person typed, on one line or several. `country` is an ISO 3166-1 alpha-2 code; with `null`,
 * the address has a country only if its own text shows one. Gives `null` unless a street and its town can be told.
 *
 * @example
 * parseAddress('12 Alder Row, Glasgow G3 8AA', 'GB')?.locality; // 'Glasgow'
 */
export function parseAddress(text: string, country: string | null): Address | null {
  if (text.length > MAX_CHARS) return null;
  const { pieces, countries } = piecesOf(text, country);
  const [likeliest = country] = countries;
  const isOne = pieces.filter(({ label }) => label === 'town').length <= 1;
  if (!isOne || !isSure(pieces)) return null;
  return { ...partsOf(pieces, styleOf(likeliest), true), country: countries.length === 1 ? likeliest : country };
}
