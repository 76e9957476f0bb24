// Finds the few lines of a page that could hold an address, so that only those are labelled.

import { countryOfKey, keyOf, type Style, spellingsIn } from '../../language/address-style.js';
import { ADDRESS_WORDS } from '../../language/address-words.js';
import { fold } from '../../language/fold.js';
import { languagesInForce } from '../../language/languages.js';
import { ANY_POSTCODE, postcodesOf } from '../../language/postcodes.js';

/** Lines that follow one another, or the part of a long line, each with its number on the page. */
export type Passage = [line: number, text: string][];

interface Signal {
  line: number;
  text: string;
  above: number;
  below: number;
}

/** `12, Olomouc`, `12, 2000 Antwerpen`, `Poznań, Rynek 4`, and a town or a road in Han or Hangul beside a number. */
const NUMBER_AND_TOWN =
  /[^\W\d][^\d\s]*\.? (?:#|No\.? ?)?\d[\w/-]{0,6} ?[,|–-] ?(?:\d{4} )?[A-ZÀ-ÞĀ-žΑ-ΩА-Я]|^(?:No\.? ?)?\d[\w/-]{0,6},? [A-Z][^\d,]{3,30}, [A-Z]|[^\0-\u036f\u2000-\u2bff],? \d{1,4}[,،]|[市区區町村路街道로길][^\d]{0,12}\d/;
/** A line of a price, a time, an e-mail address or a phone number alone. */
const NO_ADDRESS = /^[^,]*(?:[@$£€]|\d:\d\d|(?:\d[ ().-]{0,2}){10})/;
const SHORT_LINE_CHARS = 100;
const LONG_LINE_CHARS = 150;
const MAX_LINE_CHARS = 1500;
/** How far an address may reach to either side of the line or the word that shows it. */
const REACH_CHARS = 70;
/** The same, above a street and below a postcode. */
const NEAR_CHARS = 20;
const REACH_LINES = 6;
const LINES_AT_EACH_END = 400;

const signs = new Map<string, RegExp>();

function cached(key: string, build: () => RegExp): RegExp {
  const sign = signs.get(key) ?? build();
  signs.set(key, sign);
  return sign;
}

/** A word for a street. One that is an everyday word as well needs its capital, and a house number before it. */
function streetSign(language: string): RegExp {
  const { opener, ending, looseEnding } = ADDRESS_WORDS[language] ?? {};
  const any = (list = '', isJoined = false): string => {
    const words = spellingsIn(list).filter((word) => word.includes('*') === isJoined && /\S\S|[^\w]/.test(word));
    const spellings = words.map((word) => word.replace('*', '').replaceAll('.', '\\.'));
    return `(?:${[...new Set([...spellings, ...spellings.map(fold)])].join('|') || '(?!)'})`;
  };
  const shapes = [
    `(?:^|[ ,(])(?:${any(opener)}[ .]|${/\b[rc]\b/.test(opener ?? '') ? '[rc][./] ?\\D|' : ''}${any(opener, true)})`,
    `\\S ${any(ending)}(?![a-zà-ž])`,
    `${any(ending, true)}\\.?,? ?\\d`,
    `\\d,? (?:\\S+ ){1,3}${any(looseEnding)}\\b`,
  ];
  return new RegExp(shapes.filter((_, at) => [opener, ending, ending?.includes('*'), looseEnding][at]).join('|'), 'gi');
}

/** A postcode that is no year, no price and no part of a phone number. */
function postcodeSign(country: string | null): RegExp {
  const pattern = country ? (postcodesOf(country)?.[0] ?? '(?!)') : ANY_POSTCODE;
  return new RegExp(
    `(?<![\\d$£€₹+#]|\\d[ .,/)-]|\\) )(?!(?:19|20)\\d\\d\\b(?!-| [A-Z]{2}\\b))(?:${pattern})(?!\\d|[ .,:/-]\\d\\d)`,
    'g',
  );
}

function signsOf({ country, languages }: Style): { streets: RegExp[]; postcode: RegExp } {
  const read = country ? languages : languagesInForce().filter((language) => language in ADDRESS_WORDS);
  return {
    streets: read.map((language) => cached(language, () => streetSign(language))),
    postcode: cached(country ?? '', () => postcodeSign(country)),
  };
}

/** The stretches of a long line round its postcodes, and round its words for streets that have a number and a capital near. */
function partsOf(text: string, all: RegExp[]): string[] {
  const marks = all
    .flatMap((sign) => [...text.matchAll(sign)].map(({ index }) => index))
    .filter((at) => /\d.{0,3}[A-ZÀ-Þ]|[A-ZÀ-Þ][^\s\d]*,? \d/.test(text.slice(Math.max(0, at - 30), at + 40)))
    .sort((a, b) => a - b);
  const ranges: [number, number][] = [];
  for (const at of marks) {
    const from = at > REACH_CHARS ? text.lastIndexOf(' ', at - REACH_CHARS) + 1 : 0;
    const to = text.indexOf(' ', at + REACH_CHARS) + 1 || text.length;
    const last = ranges.at(-1);
    if (last && last[1] >= from) last[1] = to;
    else ranges.push([from, to]);
  }
  return ranges.map((range) => text.slice(...range));
}

function endsInPlace(text: string, { towns }: Style): boolean {
  const last = keyOf(/[,،] ?([^,،]{3,25})$/.exec(text)?.[1] ?? '');
  return last !== '' && (towns.has(last) || countryOfKey(last) !== undefined);
}

/** The lines that show an address, and how many characters of it may stand above and below each. */
function signalsIn(lines: string[], style: Style): Signal[] {
  const { streets, postcode } = signsOf(style);
  const signals: Signal[] = [];
  for (let line = 0; line < lines.length; line++) {
    let text = lines[line] as string;
    const isShort = text.length <= SHORT_LINE_CHARS;
    const hasDigit = /\d/.test(text);
    if (!hasDigit && !(isShort && /[,،(]| - /.test(text))) continue;
    if (text.length > LONG_LINE_CHARS)
      text = partsOf(text.slice(0, MAX_LINE_CHARS), [postcode, ...streets]).join(' … ');
    const hasStreet = streets.some((sign) => text.search(sign) >= 0);
    const hasPostcode = hasDigit && text.search(postcode) >= 0;
    if (
      !hasStreet &&
      !hasPostcode &&
      !(isShort && ((hasDigit && NUMBER_AND_TOWN.test(text)) || endsInPlace(text, style)))
    )
      continue;
    const near = isShort ? NEAR_CHARS : 0;
    signals.push({
      line,
      text,
      above: hasStreet ? near : REACH_CHARS,
      below: hasPostcode || !isShort ? near : REACH_CHARS,
    });
  }
  // Of a page full of numbers, only the top and the foot, where an address would be.
  return signals.length > 2 * LINES_AT_EACH_END
    ? [...signals.slice(0, LINES_AT_EACH_END), ...signals.slice(-LINES_AT_EACH_END)]
    : signals;
}

export function passagesIn(lines: string[], style: Style): Passage[] {
  const signals = signalsIn(lines, style);
  const taken = new Map(signals.map(({ line, text }) => [line, text]));
  const reach = (line: number, step: number, maxChars: number): void => {
    for (let away = 1, chars = 0; away <= REACH_LINES && chars < maxChars; away++) {
      const text = lines[line + step * away];
      if (text === undefined || text.length > SHORT_LINE_CHARS || NO_ADDRESS.test(text)) return;
      taken.set(line + step * away, text);
      chars += text.length;
    }
  };
  for (const { line, above, below } of signals) {
    reach(line, -1, above);
    reach(line, 1, below);
  }
  const passages: Passage[] = [];
  for (const entry of [...taken].sort((a, b) => a[0] - b[0]))
    if (taken.has(entry[0] - 1)) passages.at(-1)?.push(entry);
    else passages.push([entry]);
  return passages;
}
