// Whether two addresses are the same place. The address reader labels both, and they are compared piece by piece.
import { LRUCache } from 'lru-cache';
import { piecesOf } from '../extract/address/index.js';
import type { Label } from '../extract/address/lattice.js';
import type { Piece } from '../extract/address/pieces.js';
import { is } from '../extract/address/tokens.js';
import { keyOf, type Style, spellingsIn, styleOf } from '../language/address-style.js';
import { BOROUGHS, TOWN_NAMES } from '../language/place-names.js';
import { postcodeIn } from '../language/postcodes.js';
import { regionCode } from '../language/regions.js';
import { entriesOf } from '../language/word-list.js';
import type { Address } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import { areSameWords, type Word, wordsOf } from './match-spelling.js';
import { isSameNumber, isSameStreet } from './match-street.js';

/** A street or a building, and the house number beside it. */
interface Line {
  name: string;
  number: string;
}

/** Japan writes `9丁目2番3号` for `9-2-3`. */
const BLOCK_SIGNS = /(?<=[\d０-９])(?:(?:丁目|番地?)(?=[\d０-９])|(番地?|(?<=[番-]\d+)号))/g;

/** Each row of a chain is held against every branch. */
const labelled = new LRUCache<string, ReturnType<typeof piecesOf>>({ max: 2000 });

function read(text: string, country: string | null): ReturnType<typeof piecesOf> {
  const key = `${country} ${text}`;
  const found =
    labelled.get(key) ??
    piecesOf(
      text.replace(BLOCK_SIGNS, (_, end) => (end ? '' : '-')),
      country,
    );
  labelled.set(key, found);
  return found;
}

const textsOf = (pieces: Piece[], ...labels: Label[]): string[] =>
  pieces.filter(({ label }) => labels.includes(label)).map(({ text }) => text);

/** The likeliest to be the street comes first. The others are buildings and districts, which a list may give in its place. */
function linesOf(pieces: Piece[]): Line[] {
  const lines = pieces.flatMap(({ label, text, tokens }, at) => {
    if (label !== 'street' && label !== 'building' && label !== 'district') return [];
    const number = [pieces[at - 1], pieces[at + 1]].find((piece) => piece?.label === 'number')?.text ?? '';
    const isTyped = tokens.some((token) => is(token, 'opener', 'ending', 'joined'));
    return { name: text, number, merit: 4 * Number(label === 'street') + 2 * Number(number !== '') + Number(isTyped) };
  });
  return lines.sort((a, b) => b.merit - a.merit);
}

/** ZIP+4 counts by its first five digits, and Argentina's by its four. */
function isSamePostcode(a: string, b: string, country: string | null): boolean {
  const [one, other] = [a, b].map((code) =>
    keyOf(postcodeIn(code, country ?? '') ?? postcodeIn(`0${code}`, country ?? '') ?? code).replace(
      /^(\d{5})\d{4}$|^[a-z]{1,2}(\d{4,5})(?:[a-z]{3})?$/,
      '$1$2',
    ),
  );
  return one === other;
}

/** A town's other names, and for a borough its town's. */
function namesOf(place: string, { country }: Style): { own: string[]; towns: string[] } {
  const key = keyOf(place);
  const has = (list: string): boolean => spellingsIn(list).some((name) => keyOf(name) === key);
  const lists = country ? [TOWN_NAMES[country] ?? ''] : Object.values(TOWN_NAMES);
  return {
    own: [place, ...lists.flatMap(entriesOf).filter(has).flatMap(spellingsIn)],
    towns: Object.keys(BOROUGHS).filter((town) => has(BOROUGHS[town] ?? '')),
  };
}

/** One may be the start of the other, as Frankfurt is of Frankfurt am Main; in Japan, the end too. */
function isSameTown(first: string, second: string, style: Style): boolean {
  const [a, b] = [namesOf(first, style), namesOf(second, style)];
  const opens = (short: Word[], long: Word[]): boolean =>
    short.length > 0 &&
    (areSameWords(short, long.slice(0, short.length), style.languages) || areSameWords(short, long, style.languages));
  const agree = (ones: string[], others: string[]): boolean =>
    ones.some((one) =>
      others.some((other) => opens(wordsOf(one), wordsOf(other)) || opens(wordsOf(other), wordsOf(one))),
    );
  const isWithin = /\p{sc=Han}/u.test(first) && (first.includes(second) || second.includes(first));
  return isWithin || agree(a.own, b.own) || agree(a.towns, b.own) || agree(a.own, b.towns);
}

/** With no postcode to go by: whether the places that are written agree with the address's town and state. */
function isSamePlace(written: Piece[], own: Piece[], { locality, region }: Address, style: Style): boolean {
  const [state, writtenState] = [region, textsOf(written, 'region')[0]].map((name) =>
    regionCode(name ?? '', style.country ?? ''),
  );
  if (state && writtenState && state !== writtenState) return false;
  const [town] = textsOf(written, 'town');
  if (!town || !locality) return true;
  return (
    textsOf(written, 'town', 'district', 'aside').some((place) => isSameTown(place, locality, style)) ||
    [...textsOf(own, 'district'), region ?? ''].some((place) => isSameTown(town, place, style))
  );
}

/** A text with a comma before the address's town, where only a space parts that from the street. */
function withCommaBeforeTown(text: string, { locality }: Address): string {
  const at = locality ? text.toLowerCase().lastIndexOf(` ${locality.toLowerCase()}`) : -1;
  const [before, after] = [text.slice(0, at), text.slice(at + 1 + (locality?.length ?? 0))];
  const endsStreet =
    at > 0 && /\d/.test(before) && !before.includes(',') && /^(?:$|,| [A-Z]{2}\b(?!\.)| \S*\d)/.test(after);
  return endsStreet ? `${before},${text.slice(at)}` : text;
}

/**
 * Whether an address, written out or in parts, is this one. `null` where it says too little, as a town alone does.
 *
 * @example
 * isSameAddress('75 11th Ave, Dayton', { street: '75 Eleventh Avenue', locality: 'Dayton', … }); // true
 */
export function isSameAddress(given: string | Address, address: Address): boolean | null {
  const whole = addressText({ ...address, country: null });
  const text = typeof given === 'string' ? given : addressText({ ...given, country: null });
  const spelt = (one: string): string =>
    wordsOf(one)
      .map((word) => word.text)
      .join(' ');
  if (address.street && [whole, addressText(address), address.street].map(spelt).includes(spelt(text))) return true;

  const { pieces: own, countries } = read(address.street ? whole : '', address.country);
  const style = styleOf(address.country ?? countries[0] ?? null);
  const { pieces: written } = read(withCommaBeforeTown(text, address), style.country);
  const [code] = textsOf(written, 'postcode');
  const isNear = code && address.postalCode ? isSamePostcode(code, address.postalCode, style.country) : null;
  const [ours, theirs] = [linesOf(own), linesOf(written)];
  const isOnlyTown = theirs.every(({ name, number }) => !number && isSameTown(name, address.locality ?? '', style));
  if (isNear === false || ours.length === 0 || isOnlyTown) return isNear;

  const units = textsOf([...own, ...written], 'unit').join(' ');
  const agree = (a: Line | undefined, b: Line): boolean =>
    a !== undefined &&
    ((isSameStreet(a.name, b.name, style, isNear === true) && isSameNumber(a.number, b.number, units)) ||
      // A number may have been read as part of the name: One Harbor Plaza.
      ((!a.number || !b.number) &&
        areSameWords(wordsOf(`${a.number} ${a.name}`), wordsOf(`${b.number} ${b.name}`), style.languages)));
  // Two numbered streets must agree, whatever building or district they share.
  const isShared = (main: Line | undefined, others: Line[]): boolean =>
    others.some(
      (line, at) => (at === 0 || line.number !== '' || !main?.number || !others[0]?.number) && agree(main, line),
    );
  if (!isShared(ours[0], theirs) && !isShared(theirs[0], ours)) return false;
  return isNear ?? isSamePlace(written, own, address, style);
}
