import { countryOfKey, keyOf, type Style, styleOf } from '../../language/address-style.js';
import { hasPostcodeShape, postcodeIn } from '../../language/postcodes.js';
import { countriesOf } from './countries.js';
import { type Form, formOf, type Parts, partsOf, pieceOf } from './parts.js';
import { type Passage, passagesIn } from './passages.js';
import { labelledAddresses, type Piece } from './pieces.js';
import { addTokens, type Token, textOf } from './tokens.js';

/** An address as read from text. */
export interface ParsedAddress extends Parts {
  /** The countries that it could be in, the likeliest first. */
  countries: string[];
  form: Form;
  firstLine: number;
  lastLine: number;
  /** As it was written, and what stands before it in its line, back to any other address. */
  text: string;
  lead: string;
}

/** How likely the street and the town must be for an address to be given. */
const MIN_PROBABILITY = 0.5;

/** A postcode tells the place even if the town's name is its district's. */
const MIN_WITH_POSTCODE = 0.4;
/** How likely a piece before the street must be to belong to the address. */
const MIN_FOR_LEAD = 0.75;
const MAX_ADDRESSES = 300;

export function tokensOf(passage: Passage, style: Style): Token[] {
  const tokens: Token[] = [];
  for (const [line, text] of passage) addTokens(tokens, text, line, style);
  return tokens;
}

/** Whether the pieces are likely enough to be an address, and its town to be the one labelled. */
export function isSure(pieces: Piece[]): boolean {
  const streets = pieces.filter(({ label }) => label === 'street');
  const town = pieceOf(pieces, 'town') ?? pieceOf(pieces, 'postcode');
  return (
    streets.some(({ inAddress }) => inAddress >= MIN_PROBABILITY) &&
    (town?.probability ?? 0) >= (pieceOf(pieces, 'postcode') ? MIN_WITH_POSTCODE : MIN_PROBABILITY)
  );
}

/** Without a doubtful name above the street, or a postcode that is none anywhere. */
function trimmed(pieces: Piece[], { country }: Style): Piece[] {
  const street = pieces.findLastIndex(({ label }) => label === 'street');
  const doubtful = pieces.findLastIndex(
    ({ label, inAddress }, at) =>
      at < street && inAddress < MIN_FOR_LEAD && !['number', 'town', 'postcode'].includes(label),
  );
  const isCode = (text: string): boolean => hasPostcodeShape(text, null) || postcodeIn(text, country ?? '') !== null;
  const start = pieces.slice(0, doubtful + 1).some(({ label }) => label === 'number' || label === 'town')
    ? 0
    : doubtful + 1;
  return pieces.slice(start).filter(({ label, text }) => label !== 'postcode' || isCode(text.replace(/\.$/, '')));
}

/** Whether nothing in an address speaks against its being in a country. */
export function fits(pieces: Piece[], country: string): boolean {
  const [code, named] = [pieceOf(pieces, 'postcode'), pieceOf(pieces, 'country')];
  return (
    (!code || postcodeIn(code.text, country) !== null) &&
    (countryOfKey(keyOf(named?.text ?? '')) ?? country) === country
  );
}

/** Labels an address's own lines again with the words and the order of one country. */
function readAgain(tokens: Token[], pieces: Piece[], style: Style): Piece[] | undefined {
  const [from, to] = [pieces[0]?.from ?? 0, pieces.at(-1)?.to ?? 0];
  const lines = new Map<number, string>();
  for (const { line, before, text } of tokens.slice(Math.max(0, from - 3), to + 3))
    lines.set(line, (lines.get(line) ?? '') + before + text);
  const town = pieceOf(pieces, 'town')?.text;
  const again = labelledAddresses(tokensOf([...lines], style), style).map((one) => trimmed(one, style));
  return again.find((one) => isSure(one) && one.some(({ text }) => text === town));
}

/**
 * The addresses in lines of text, in their order. One may run over several lines.
 * `country` is the row's, if it is known, and `ending` the one that the site's domain suggests.
 */
export function readAddresses(
  lines: string[],
  country: string | null = null,
  ending: string | null = null,
): ParsedAddress[] {
  const first = styleOf(country ?? ending);
  const addresses: ParsedAddress[] = [];
  for (const passage of passagesIn(lines, first)) {
    const tokens = tokensOf(passage, first);
    let end = 0;
    for (const found of labelledAddresses(tokens, first).map((pieces) => trimmed(pieces, first))) {
      if (!formOf(found, first) || !pieceOf(found, 'street')) continue;
      const countries = country && fits(found, country) ? [country] : countriesOf(found, country ?? ending);
      const style = styleOf(countries[0] ?? first.country);
      const pieces = (style !== first && readAgain(tokens, found, style)) || found;
      const form = formOf(pieces, style);
      if (!form || !isSure(pieces)) continue;
      const [from, to] = [found[0]?.from ?? 0, found.at(-1)?.to ?? 0];
      const [firstLine, lastLine] = [tokens[from]?.line ?? 0, tokens[to - 1]?.line ?? 0];
      const lead = textOf(tokens.slice(end, from).filter(({ line }) => line === firstLine));
      const text = textOf(tokens, from, to);
      const parts = partsOf(pieces, style);
      if (addresses.push({ ...parts, countries, form, firstLine, lastLine, text, lead }) === MAX_ADDRESSES)
        return addresses;
      end = to;
    }
  }
  return addresses;
}
