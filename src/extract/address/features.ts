// Every run of words that could be one piece of an address, and the named features of each.

import { countryOfKey, type Style } from '../../language/address-style.js';
import { hasPostcodeShape, postcodeIn } from '../../language/postcodes.js';
import { GAPS, LINE, SORTS, SPACE, type Token, TRAITS, textOf } from './tokens.js';

/** Where a trait is seen: in the piece, beside it, or beyond the comma or line break at its edge. */
const PLACES = ['alone', 'first', 'last', 'inside', 'before', 'after', 'beyondStart', 'beyondEnd'];
const [ALONE, FIRST, LAST, INSIDE, BEFORE, AFTER, BEYOND_START, BEYOND_END] = [0, 1, 2, 3, 4, 5, 6, 7];
export const MAX_PIECE_WORDS = 8;
const MAX_NAME_WORDS = 5;

const OF_PIECE = [
  ...Array.from({ length: MAX_PIECE_WORDS }, (_, index) => `words${index + 1}`),
  ...GAPS.flatMap((start) => GAPS.map((end) => `${start}-${end}`)),
  ...SORTS.flatMap((first) => SORTS.map((last) => `${first} to ${last}`)),
  'knownTown',
  'knownTownAndNumber',
  'markAndKnownTown',
  'knownRegion',
  'knownRegionCode',
  'townAndRegion',
  'knownCountry',
  'ownCountry',
  'postcode',
  'tellingPostcode',
  'endsInPostcode',
  'opensWithPostcode',
  'oddlySpacedPostcode',
  'foreignPostcode',
  'likePostcode',
  'beforePostcode',
  'afterPostcode',
  'inBrackets',
];

export const FEATURES = [
  ...PLACES.flatMap((place) => TRAITS.map((trait) => `${place} ${trait}`)),
  ...OF_PIECE.map((name) => `piece ${name}`),
];
const PIECE = PLACES.length * TRAITS.length;
const GAP_PAIRS = PIECE + MAX_PIECE_WORDS;
const SORT_PAIRS = GAP_PAIRS + GAPS.length ** 2;
const IDS = new Map(OF_PIECE.map((name, index) => [name, PIECE + index]));
const idOf = (name: string): number => IDS.get(name) ?? 0;
const HAS_DIGIT = TRAITS.indexOf('hasDigit');
const UNKNOWN_WORD = TRAITS.indexOf('unknownWord');
const AMOUNT = TRAITS.indexOf('amount');
const PARTICLE = TRAITS.indexOf('particle');
const TOWN_MARK = TRAITS.indexOf('townMark');

export interface Span {
  from: number;
  to: number;
  /** Indexes into `FEATURES`. */
  features: number[];
}

function postcodeFeature(written: string, { country }: Style): string | null {
  const text = written.replace(/\.$/, '');
  if (text.length < 3 || text.length > 11) return null;
  if (country && postcodeIn(text, country)) {
    if (!hasPostcodeShape(text.replace(/^[A-Z]+-/, ''), country)) return 'oddlySpacedPostcode';
    // A short run of digits may as well be a house number.
    return /^\d{3,5}$/.test(text) ? 'postcode' : 'tellingPostcode';
  }
  if (!hasPostcodeShape(text, null)) return null;
  return country ? 'foreignPostcode' : 'likePostcode';
}

function addNameFeatures(features: number[], key: string, style: Style): void {
  const isTown = style.towns.has(key);
  const isRegion = style.regions.has(key);
  const country = countryOfKey(key);
  if (isTown) features.push(idOf('knownTown'));
  if (isRegion) features.push(idOf(key.length > 3 ? 'knownRegion' : 'knownRegionCode'));
  if (isTown && isRegion) features.push(idOf('townAndRegion'));
  if (country) features.push(idOf(country === style.country ? 'ownCountry' : 'knownCountry'));
}

/** The spans of some tokens, in order of their starts. None crosses a comma, a line break or a stretch of prose. */
export function spansOf(tokens: Token[], style: Style): Span[] {
  const spans: Span[] = [];
  // For each place between tokens, the length of any postcode that starts there, and of any that ends there.
  const [codeStarts, codeEnds] = [new Uint8Array(tokens.length + 1), new Uint8Array(tokens.length + 1)];
  for (let from = 0; from < tokens.length; from++) {
    const first = tokens[from] as Token;
    const previous = from > 0 ? tokens[from - 1] : undefined;
    const shared: number[] = [];
    if (previous)
      for (const trait of previous.traits) shared.push((first.gap ? BEYOND_START : BEFORE) * TRAITS.length + trait);
    if (first.before.includes('(')) shared.push(idOf('inBrackets'));
    let key = '';
    let plainWords = 0;
    let hasDigit = false;
    for (let to = from + 1; to <= Math.min(tokens.length, from + MAX_PIECE_WORDS); to++) {
      const last = tokens[to - 1] as Token;
      const next = to < tokens.length ? tokens[to] : undefined;
      const length = to - from;
      if (last.traits.includes(UNKNOWN_WORD)) plainWords++;
      if (length > 1 && (last.gap !== SPACE || plainWords > 2 || last.traits.includes(AMOUNT))) break;
      const endGap = next?.gap ?? LINE;
      const features = shared.slice();
      features.push(PIECE + length - 1, GAP_PAIRS + first.gap * GAPS.length + endGap);
      if (length > 1) features.push(SORT_PAIRS + first.sort * SORTS.length + last.sort);
      for (const trait of last.traits) features.push((length > 1 ? LAST : ALONE) * TRAITS.length + trait);
      if (next) for (const trait of next.traits) features.push((endGap ? BEYOND_END : AFTER) * TRAITS.length + trait);

      if (length > 1 && last.key.length <= 2 && style.towns.has(key)) features.push(idOf('knownTownAndNumber'));
      key += last.key;
      if (length > 1 && first.traits.includes(TOWN_MARK) && style.towns.has(key.slice(first.key.length)))
        features.push(idOf('markAndKnownTown'));
      hasDigit ||= last.traits.includes(HAS_DIGIT);
      if (!hasDigit && plainWords === 0 && length <= MAX_NAME_WORDS) addNameFeatures(features, key, style);
      const code = hasDigit && length <= 2 ? postcodeFeature(textOf(tokens, from, to), style) : null;
      if (code) features.push(idOf(code));
      if (code && code !== 'foreignPostcode') {
        codeStarts[from] = length;
        codeEnds[to] = length;
      }
      spans.push({ from, to, features });

      // No name starts with a small word in lower case, such as the `der` of `in der Kölner Straße`.
      if (first.traits.includes(AMOUNT) || (SORTS[first.sort] === 'word' && first.traits.includes(PARTICLE))) break;
      for (const trait of last.traits) {
        const id = (length > 1 ? INSIDE : FIRST) * TRAITS.length + trait;
        if (!shared.includes(id)) shared.push(id);
      }
    }
  }
  for (const { from, to, features } of spans) {
    if (codeStarts[to]) features.push(idOf('beforePostcode'));
    if (codeEnds[from]) features.push(idOf('afterPostcode'));
    if ((codeStarts[from] || to - from) < to - from) features.push(idOf('opensWithPostcode'));
    if ((codeEnds[to] || to - from) < to - from) features.push(idOf('endsInPostcode'));
  }
  return spans;
}
