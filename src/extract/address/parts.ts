// Puts an address's labelled pieces together as its parts.

import { ONLY_TOWN } from '../../language/address-orders.js';
import { keyOf, kindsOf, type Style } from '../../language/address-style.js';
import { postcodeIn } from '../../language/postcodes.js';
import { regionCode } from '../../language/regions.js';
import type { Address } from '../../model/listing.js';
import type { Label } from './lattice.js';
import type { Piece } from './pieces.js';
import { is, LINE, SPACE, textOf } from './tokens.js';

/**
 * How much of an address's form the text has. `full` is a street with its type and number, a postcode and a town;
 * `partial` lacks one of them; `loose` is a street and a town set off as an address; `bare` may be any two names.
 */
export type Form = 'full' | 'partial' | 'loose' | 'bare';

export type Parts = Omit<Address, 'country'> & { street: string };

const MAX_STREET_WORDS = 14;

export const pieceOf = (pieces: Piece[], label: Label): Piece | undefined =>
  pieces.findLast((piece) => piece.label === label);

/** Pieces that touch are left as they were written. A comma parts the others. */
function joined(pieces: Piece[]): string {
  return pieces
    .map(({ label, text, from, tokens: [first] }, at) => {
      // An app may give the house number an element of its own.
      if (first?.gap === LINE && `${pieces[at - 1]?.label} ${label}`.match(/^(?:number street|street number)$/))
        return ` ${text}`;
      const touches = pieces[at - 1]?.to === from && first?.gap === SPACE;
      return (at === 0 ? '' : touches ? first.before : ', ') + text;
    })
    .join('')
    .replace(/["“”„«]/g, '');
}

/** With a unit, and the district where the post uses one. A building's name is kept where it helps to find the door. */
function streetOf(pieces: Piece[], style: Style, keepsAll: boolean): string {
  const isNumbered = pieces.some(({ label }) => label === 'number');
  const isKept = ({ label }: Piece, at: number): boolean => {
    if (label === 'building') return keepsAll || !isNumbered || pieces[at - 1]?.label === 'unit';
    if (label === 'district') return keepsAll || style.habits.includes('districts') || style.orders.length === 0;
    return label === 'street' || label === 'number' || label === 'unit';
  };
  const kept = pieces.filter(isKept);
  const isLong = (): boolean => !keepsAll && kept.flatMap(({ tokens }) => tokens).length > MAX_STREET_WORDS;
  while (isLong() && kept.at(-1)?.label === 'district') kept.pop();
  return joined(kept).replace(/(?<=\p{Ll}{5})\.(?<!str\.)(?=,|$)/gu, '');
}

/** The name of a town or a region, without a full stop or a mark such as `jud.` or `г.` before it. */
function nameOf(piece: Piece | undefined, mark: 'townMark' | 'regionMark'): string | null {
  const [first, second] = piece?.tokens ?? [];
  if (!piece || !first) return null;
  const isMarked = second && is(first, mark) && is(first, 'lowerCase', 'colon');
  // `Paris 11e`
  const isZoned =
    second && is(piece.tokens.at(-1) ?? first, 'ordinal') && !/^\d+\.$/.test(piece.tokens.at(-1)?.text ?? '');
  return textOf(piece.tokens, isMarked ? 1 : 0, piece.tokens.length - (isZoned ? 1 : 0)).replace(
    mark === 'townMark' ? /(?<=[^\s.]{3})\.$|:$/ : /(?<=[^\s.]{4})\.$|:$/,
    '',
  );
}

/** A name that was typed with no capitals is given them. */
function capitalised(name: string, { languages }: Style): string {
  if (name !== name.toLowerCase()) return name;
  return name.replace(/(?<=^| )[a-zà-ÿ]{2,}/g, (word) =>
    kindsOf(word, languages).includes('particle') ? word : word.charAt(0).toUpperCase() + word.slice(1),
  );
}

/** `keepsAll` is for an address that a person typed, of which every piece is meant. */
export function partsOf(pieces: Piece[], style: Style, keepsAll = false): Parts {
  const country = style.country ?? '';
  const code = pieceOf(pieces, 'postcode')?.text.replace(/\.$/, '');
  const town = pieceOf(pieces, 'town');
  const next = pieces.find(({ from }) => from === town?.to);
  let locality = nameOf(town, 'townMark') ?? ONLY_TOWN[country] ?? null;
  let region = nameOf(pieceOf(pieces, 'region'), 'regionMark');
  // In Germany a bracket tells towns apart: `Halle (Saale)`.
  if (
    country === 'DE' &&
    next?.tokens[0]?.before.includes('(') &&
    next.label !== 'country' &&
    /^\p{Lu}\S+$/u.test(next.text)
  )
    [locality, region] = [`${locality} (${next.text})`, null];
  return {
    street: capitalised(streetOf(pieces, style, keepsAll), style),
    locality: locality && capitalised(locality, style),
    region: region && (regionCode(region, country) ?? region),
    postalCode: code ? (postcodeIn(code, country) ?? code.toUpperCase()) : null,
  };
}

/** `null` for names that nothing shows to be an address. */
export function formOf(pieces: Piece[], style: Style): Form | null {
  const has = (label: Label): boolean => pieceOf(pieces, label) !== undefined;
  const street = pieces.flatMap(({ label, tokens }) => (label === 'street' ? tokens : []));
  const town = pieceOf(pieces, 'town');
  // Japan numbers its blocks, and does not name its streets.
  const isTyped =
    style.country === 'JP' || street.some((token) => is(token, 'opener', 'ending', 'joined', 'looseEnding', 'route'));
  const isNumbered = has('number') || has('unit');
  const isClosed = has('region') || has('country') || style.towns.has(keyOf(town?.text.replace(/ \d+$/, '') ?? ''));
  if (!town && !(has('postcode') && style.country && style.country in ONLY_TOWN))
    return has('postcode') && isTyped && isNumbered ? 'loose' : null;
  if (has('postcode')) return isTyped && isNumbered ? 'full' : isTyped || isNumbered ? 'partial' : 'loose';
  if (town?.tokens[0] && is(town.tokens[0], 'lowerCase') && !is(town.tokens[0], 'townMark')) return null;
  if (isClosed && isTyped) return isNumbered ? 'partial' : 'loose';
  const isOneLine = town?.tokens[0]?.line === street[0]?.line;
  if (isTyped) return isNumbered && isOneLine && town?.tokens[0]?.gap !== SPACE ? 'loose' : 'bare';
  // Where addresses go by districts, many are only a building in one.
  const isBuilding = isClosed && style.habits.includes('districts') && street.some((token) => is(token, 'building'));
  if (isBuilding) return isNumbered ? 'loose' : 'bare';
  return isNumbered && (isClosed || isOneLine) ? 'bare' : null;
}
