import { fold, foldWords } from '../../language/fold.js';
import { countryNamed } from '../country.js';
import { isCapitalised } from '../letters.js';
import { isParticle, leadingPlace, SEPARATOR } from './parts.js';
import { streetIn } from './street.js';
import type { Style } from './style.js';

/**
 * What a piece of a line is. A `street` has a word such as "Road"; `numbered` is only a name and a number.
 * A `place` is any name, a `region` a known state or one marked as such, and a `city` a known town.
 */
export type PieceKind =
  | 'street'
  | 'numbered'
  | 'unit'
  | 'district'
  | 'landmark'
  | 'postcode'
  | 'place'
  | 'city'
  | 'region'
  | 'country'
  | 'other';

export interface Piece {
  kind: PieceKind;
  text: string;
  line: number;
}

type Cut = [kind: PieceKind, text: string];

const MAX_LINE_CHARS = 400;
const MAX_PIECE_CHARS = 60;
const MAX_REGION_WORDS = 4;
/** A house number that a comma has cut off from its street. */
const LONE_NUMBER =
  /^(?:(?:n[or]?|n[º°]|núm|č)[.: ]*\d.{0,30}|\d{1,5} ?[a-z]?(?:[/-]\w{1,4}){0,2}\.?(?: [a-z].*)?|s\/?n[º°]?)$/i;
const FIRST_NUMBER = /^(?:no[.:]? ?|#|[a-z]{1,2}-)?\d[\w/-]{0,7}$/i;
/** The end of `₹1,499` is no house number. */
const PRICE = /[₹$€£] ?\d[\d,.]*/g;
/** `Praha 2`, `Budapest XIII.` */
const TOWN_DISTRICT = / (?:\d\d?|[IVX]{1,5}\.?)$/;

/** Cuts a line at its punctuation and its postcodes, and says what each piece could be. */
export function piecesOf(written: string, line: number, style: Style): Piece[] {
  const text = written
    .slice(0, MAX_LINE_CHARS)
    .replace(PRICE, '$$')
    .replace(/(?<=\p{L}{2}\.)(?=\p{Lu})|(?<=[a-z])(?=-\d{3} ?\d{3}\b)/gu, ' ')
    .replace(/\b(no|nr|kat|daire|[kd]) ?: */gi, '$1:');
  const cuts: Cut[] = [];
  const parts = partsBetweenCommas(text, style);
  for (const [index, part] of parts.entries()) {
    const [last, next = ''] = [cuts.at(-1), parts[index + 1]];
    if (last && LONE_NUMBER.test(part) && takesNumber(last, next, part, style))
      cuts.splice(-1, 1, ...classify(`${last[1]}, ${part}`, style));
    else cuts.push(...cutAtPostcode(part, next, style));
  }
  return cuts.map(([kind, piece]) => ({ kind, text: piece, line }));
}

/** Where the house number comes first, `12, Hill Road` is one part. */
function partsBetweenCommas(text: string, style: Style): string[] {
  const parts: string[] = [];
  for (const written of text.split(SEPARATOR)) {
    const [part, last = ''] = [written.trim(), parts.at(-1)];
    if (!/[\p{L}\d]/u.test(part)) continue;
    if (style.numberFirst && FIRST_NUMBER.test(last) && last.search(style.postcode) < 0)
      parts.splice(-1, 1, `${last}, ${part}`);
    else parts.push(part);
  }
  return parts;
}

/** After a name with no word for a street, a number that could be the postcode is the postcode. */
function takesNumber([kind, name]: Cut, next: string, number: string, style: Style): boolean {
  if (style.numberFirst || (kind !== 'street' && kind !== 'place')) return false;
  // In "Rua 2" the number is the name.
  const [type = '', ...words] = name.split(' ');
  if (/\d\S*$/.test(name) && !(words.length === 1 && style.opener.test(fold(type)))) return false;
  const code = [...number.matchAll(style.postcode)][0];
  return !code || (kind === 'street' && !code.groups?.label && code[0] === number && number.length <= 4 && next !== '');
}

function cutAtPostcode(part: string, next: string, style: Style): Cut[] {
  for (const match of part.matchAll(style.postcode)) {
    const { label, code = '' } = match.groups ?? {};
    const before = part.slice(0, match.index).replace(/[ -]+$/, '');
    const after = part.slice(match.index + match[0].length).replace(/^[ .-]+/, '');
    if (!label && !isPostcode(code, before, after || next, after === '', style)) continue;
    return [...classify(before, style), ['postcode', code], ...classify(after, style, true)];
  }
  return classify(part, style);
}

/** Tells a postcode from a year, a house number and the middle of a phone number. */
function isPostcode(code: string, before: string, after: string, isLast: boolean, style: Style): boolean {
  if (/(?:©|copyright|\+\d[\d ]*|(?:^|[ (])\d{2,4}\)? \d{2,4})$/i.test(before) || (!isLast && /^\d/.test(after)))
    return false;
  if (!/^\d{4,5}$/.test(code)) return true;
  const street = streetIn(`${before} ${code}${isLast ? '' : ` ${after}`}`.trim(), style);
  const isHouseNumber =
    street?.typed && (style.numberFirst ? street.text.startsWith(code) : street.text.endsWith(code));
  if (isHouseNumber || style.unit.test(fold(before.slice(before.lastIndexOf(' ') + 1)))) return false;
  // "Corrientes 1234, Rosario" and "Rosario 2000" look alike. Where the code leads the town, neither holds one.
  return !(style.codeLeadsTown && code.length === 4 && isLast && /\p{L}$/u.test(before));
}

/** Splits what no punctuation parts, as in "Fener Mah. Lale Cd. No:5 Muratpaşa/Antalya". */
function classify(text: string, style: Style, followsCode = false): Cut[] {
  if (!/[\p{L}\d]/u.test(text)) return [];
  const folded = fold(text);
  const landmark = style.landmark.exec(folded);
  if (landmark?.index === 0) return [['landmark', text]];
  if (style.cities.has(foldWords(text.replace(TOWN_DISTRICT, '')))) return placesIn(text, style);
  const street = streetIn(text, style);
  const isOther = (name: string): boolean => followsCode || style.unit.test(name) || style.district.test(name);
  if (street && (street.typed || !isOther(fold(street.text)))) {
    // In "1052 Budapest Váci utca 3" the town has been taken for part of the street's name.
    const [, town, name] = (followsCode && !street.lead && /^(\S+) (\S+ \D+ \d.*)$/.exec(street.text)) || [];
    const lead = classify(town ?? street.lead, style, followsCode);
    // "Lärkgatan 4 i Malmö"
    const rest = street.rest.replace(style.beforeTown, '');
    return [...lead, [street.typed ? 'street' : 'numbered', name ?? street.text], ...classify(rest, style)];
  }
  if (landmark) return [['landmark', text]];
  if (text.length > MAX_PIECE_CHARS) return followsCode ? placesIn(text, style) : [['other', text]];
  const region = style.regionMark.exec(folded)?.[0];
  if (region) return [['region', text.slice(region.length)]];
  const isUnit =
    /^#[A-Z]?\d|^\d{1,4}$|^\d\d?\.?[ºª°]? ?[A-Z]?$/.test(text) ||
    (style.unit.test(folded) && /\d|^\S+(?: \S{1,3})?$/.test(text));
  if (isUnit || (style.district.test(folded) && !followsCode)) {
    // "Kat:2 Kadıköy/İstanbul"
    const [, own = text, rest = ''] = /^(.*\d\S*) (\p{Lu}\p{L}{2}\D*)$/u.exec(text) ?? [];
    const isOwn = style.unit.test(fold(rest));
    return [[isUnit ? 'unit' : 'district', isOwn ? text : own], ...(isOwn ? [] : placesIn(rest, style))];
  }
  if (style.unit.test(folded) && !followsCode) return [['landmark', text]];
  return placesIn(text.slice(style.townMark.exec(folded)?.[0].length ?? 0), style);
}

/** The town, region and country that a piece runs together, and whatever follows them. */
function placesIn(text: string, style: Style): Cut[] {
  if (!text) return [];
  const whole = kindOfName(text, style);
  if (whole) return [[whole, text.replace(/ [IVX]+\.?$|(?<=\p{L}{5})\.$/u, '')]];
  const [, head, tail] = /^(.+?) ?(?:\/|-(?=[A-Z]{2}\.?$)) ?([^/]+)$/.exec(text) ?? [];
  if (head && tail && !/\d/.test(head)) return [...classify(head, style), ...placesIn(tail, style)];
  const place = leadingPlace(text);
  if (!place) return [['other', text]];
  const rest = text.slice(place.length);
  if (rest && rest === TOWN_DISTRICT.exec(text)?.[0]) return [['place', text]];
  const others: Cut[] = /[\p{L}\d]/u.test(rest) ? [['other', rest]] : [];
  const words = place.split(' ');
  for (let count = Math.min(MAX_REGION_WORDS, words.length); count > 0; count--) {
    const [town, name] = [words.slice(0, -count), words.slice(-count).join(' ')];
    const kind = kindOfName(name, style);
    // "San Juan del Río" and "Nuevo México" only end in such a name.
    if (kind && !isParticle(town.at(-1) ?? '') && (kind !== 'city' || !town.length || style.numberFirst))
      return [...placesIn(town.join(' '), style), [kind, name], ...others];
  }
  return [['place', place], ...others];
}

function kindOfName(text: string, style: Style): PieceKind | null {
  if (!isCapitalised(text)) return null;
  const words = foldWords(text);
  if (style.cities.has(foldWords(text.replace(TOWN_DISTRICT, '')))) return 'city';
  if (countryNamed(text) && (text.length > 3 || !style.regions.has(words))) return 'country';
  return style.regions.has(words) ? 'region' : null;
}
