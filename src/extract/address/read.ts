import { fold } from '../../language/fold.js';
import { languagesInForce } from '../../language/languages.js';
import { anyOf } from '../../language/word-list.js';
import { COUNTRIES } from '../countries-table.js';
import { addressesInStyle } from './by-style.js';
import { continentalByPostcode, continentalByStreet, STREET_HINT } from './continental.js';
import { englishByPostcode, englishByStreet } from './english.js';
import { FORMS, isParticle, type ParsedAddress } from './parts.js';
import { REGION_NAMES } from './postal-table.js';
import { styleOf } from './style.js';
import { TOWN_SIGN, unspacedAddresses } from './unspaced.js';
import { LOOSE_STREET_TYPES, SPOKEN_IN, STREET_TYPES } from './words.js';

const MAY_HOLD_POSTCODE = /\d{4}|\d[A-Za-z]? ?\d[A-Za-z]|[A-Z]\d[\dW] ?[A-Z\d]{4}|\d[A-Z]-\d|\d\d[ .]\d{3} [A-Z]/;
const ENGLISH_TYPE = new RegExp(` ${anyOf(`${STREET_TYPES}, ${LOOSE_STREET_TYPES}, route, rue`)}\\b`, 'i');
const NUMBER_AND_TOWN = /\d\S{0,2} ?[,|–-] ?\p{Lu}|\p{L}, \p{Lu}\D+ \d/u;
/** Where a street may stand, from the line of its postcode. */
const LINES_BY_CODE = [-3, -2, -1, 0, 1];
/** In `© 2024 Tansy Lane` the year is no postcode and no house number. */
const COPYRIGHT_YEARS = /(?:©|\([Cc]\)|opyright|OPYRIGHT) ?(?:19|20)\d\d(?: ?[-–] ?20\d\d)?/;
const MAX_TYPED_CHARS = 100;
const MAX_LINE_CHARS = 1500;
const LINES_AT_EACH_END = 250;
const MAX_ADDRESSES = 300;

/**
 * The addresses in lines of text, in their order. One may run over several lines.
 * A known country spares the grammars that it does not use. `ending` is the country that the site's domain suggests.
 */
export function readAddresses(
  all: string[],
  country: string | null = null,
  ending: string | null = null,
): ParsedAddress[] {
  const lines = all.map(tidy);
  if (country && COUNTRIES[country]?.address) return inStyleOf(country, lines);
  if (country && country in COUNTRIES) return inGrammars(lines, country);
  if (country) return byShape(lines, country);
  const styled = likelyCountries(lines, ending).flatMap((code) => inStyleOf(code, lines));
  const isForeign = ending !== null && !(ending in COUNTRIES);
  return bestOf([...styled, ...inGrammars(lines, null), ...(isForeign ? inStyleOf(ending, lines) : [])]);
}

/** The countries with a style of their own that a page's languages, domain or text suggest. */
function likelyCountries(lines: string[], ending: string | null): string[] {
  const text = lines.join('\n');
  return Object.keys(COUNTRIES).filter((code) => {
    const habits = COUNTRIES[code]?.address;
    if (!habits || code === ending) return habits !== undefined;
    if (habits.sign && ending) return false;
    return languagesInForce().includes(habits.language) && (habits.sign?.test(text) ?? true);
  });
}

function inStyleOf(country: string, lines: string[]): ParsedAddress[] {
  const style = styleOf(country);
  if (!style) return [];
  if (COUNTRIES[country]?.address?.unspaced) {
    const own = unspacedAddresses(
      lines,
      linesWhere(lines, (text) => TOWN_SIGN.test(text)),
      style,
      REGION_NAMES[country] ?? '',
    );
    if (own.length) return own.slice(0, MAX_ADDRESSES);
  }
  // Away from a postcode, a street needs its number, and its word or its town beside it.
  const nearCode = linesWhere(lines, (text) => text.search(style.postcode) >= 0).flatMap((line) =>
    LINES_BY_CODE.map((step) => line + step),
  );
  const mayBeStreet = (text: string): boolean =>
    /\d|s\/n/i.test(text) &&
    ((text.length <= MAX_TYPED_CHARS && NUMBER_AND_TOWN.test(text)) || style.streetWord.test(fold(text)));
  const others = style.hasWords ? linesWhere(lines, mayBeStreet) : [];
  const likely = [...new Set([...nearCode, ...others])].filter((line) => line >= 0).sort((a, b) => a - b);
  return addressesInStyle(lines, likely, style).slice(0, MAX_ADDRESSES);
}

/** In a country with no words of ours, only its own postcode beside a town shows an address. */
function byShape(lines: string[], country: string): ParsedAddress[] {
  const postcode = styleOf(country)?.postcode;
  const isOwn = ({ postalCode }: ParsedAddress): boolean =>
    postcode !== undefined && postalCode?.match(postcode)?.[0] === postalCode;
  const worded = inGrammars(lines, null).filter((address) => isOwn(address) && address.form === 'full');
  return bestOf([...worded.map((address) => ({ ...address, countries: [country] })), ...inStyleOf(country, lines)]);
}

/** Of the addresses that several grammars find in the same lines, the best formed; if they tie, the first. */
function bestOf(addresses: ParsedAddress[]): ParsedAddress[] {
  const kept: ParsedAddress[] = [];
  const byLine = new Map<number, ParsedAddress>();
  for (const address of addresses.toSorted((a, b) => rankOf([a]) - rankOf([b]))) {
    const rival = byLine.get(address.firstLine) ?? byLine.get(address.lastLine);
    const isOtherGrammar =
      rival && rival.countries[0] !== address.countries[0] && (isStyled(rival) || isStyled(address));
    if (!isOtherGrammar) {
      kept.push(address);
      for (let line = address.firstLine; line <= address.lastLine; line++) byLine.set(line, address);
    } else if (rival.form === address.form && !COUNTRIES[rival.countries[0] ?? '']?.address?.sign)
      rival.countries = [...new Set([...rival.countries, ...address.countries])];
  }
  return kept.sort((a, b) => a.firstLine - b.firstLine).slice(0, MAX_ADDRESSES);
}

/** Whether it is of a country that neither the English nor the continental grammar has. */
function isStyled({ countries: [country = ''] }: ParsedAddress): boolean {
  return !(country in COUNTRIES) || COUNTRIES[country]?.address !== undefined;
}

function inGrammars(lines: string[], country: string | null): ParsedAddress[] {
  const isEnglish = SPOKEN_IN.en?.includes(country ?? '') ?? false;
  const isContinental = !isEnglish && country !== null;
  const addresses: ParsedAddress[] = [];
  const taken = new Set<number>();
  const keep = (address: ParsedAddress): void => {
    if (addresses.length < MAX_ADDRESSES) addresses.push(address);
    for (let line = address.firstLine; line <= address.lastLine; line++) taken.add(line);
  };

  for (const line of linesWhere(lines, (text) => MAY_HOLD_POSTCODE.test(text))) {
    const english = isContinental ? [] : englishByPostcode(lines, line);
    const continental = isEnglish ? [] : continentalByPostcode(lines, line);
    (rankOf(english) <= rankOf(continental) ? english : continental).forEach(keep);
  }
  const mayBeEnglish = (text: string): boolean =>
    !isContinental && (text.length < 80 || /\d/.test(text)) && ENGLISH_TYPE.test(text);
  const mayBeContinental = (text: string): boolean =>
    !isEnglish && (text.length < 80 || /\d/.test(text)) && STREET_HINT.test(text);
  for (const line of linesWhere(lines, (text) => text.length >= 8 && (mayBeEnglish(text) || mayBeContinental(text)))) {
    if (taken.has(line)) continue;
    const address =
      (isContinental ? null : englishByStreet(lines, line)) ?? (isEnglish ? null : continentalByStreet(lines, line));
    if (address && !taken.has(address.lastLine)) keep(address);
  }
  return addresses.sort((a, b) => a.firstLine - b.firstLine);
}

/** Of a page full of numbers, only the top and the foot, where an address would be. */
function linesWhere(lines: string[], passes: (text: string) => boolean): number[] {
  const found: number[] = [];
  for (const [line, text] of lines.entries()) if (passes(text)) found.push(line);
  return found.length > 2 * LINES_AT_EACH_END
    ? [...found.slice(0, LINES_AT_EACH_END), ...found.slice(-LINES_AT_EACH_END)]
    : found;
}

/** The place of the best form among some addresses, from 0. */
function rankOf(addresses: ParsedAddress[]): number {
  return Math.min(FORMS.length, ...addresses.map(({ form }) => FORMS.indexOf(form)));
}

/** Mends what typing does to a short line: no space after an abbreviation, or no capitals at all. */
function tidy(written: string): string {
  if (written.length > MAX_TYPED_CHARS) {
    const start = written.slice(0, MAX_LINE_CHARS);
    return start.includes('©') ? start.replace(COPYRIGHT_YEARS, '©') : start;
  }
  if (!MAY_HOLD_POSTCODE.test(written)) return written;
  const line = written.replace(COPYRIGHT_YEARS, '©');
  if (!/[A-Z@]/.test(line))
    return line.replace(/(?<=^| )[a-zà-ÿ]+/g, (word) =>
      isParticle(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
  return line.replace(/(?<=[a-z]{2}\.)(?=[A-Z][a-z])/g, ' ');
}
