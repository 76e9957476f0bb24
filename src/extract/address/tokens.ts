// Cuts lines into words, and notes the traits of each.

import { keyOf, kindsOf, type Style } from '../../language/address-style.js';
import { CAPITAL, LETTER } from '../../language/letters.js';

/** Patterns for `shapeOf`. */
const SHAPES = {
  digit: /^\d\.?$/,
  twoDigits: /^\d\d\.?$/,
  threeDigits: /^\d{3}\.?$/,
  fourDigits: /^(?!19|20[0-3])\d{4}\.?$/,
  year: /^(?:19\d|20[0-3])\d\.?$/,
  manyDigits: /^\d{5,}\.?$/,
  leadingZero: /^0\d/,
  numberAndLetter: /^\d{1,5}[-/]?[A-Za-z§]\.?$/,
  numbers: /^\d{1,5}[a-z]?(?:[-/]\d{1,4}[a-z]?){1,3}\.?$/i,
  ordinal: /^\d{1,3}(?:st|nd|rd|th|er|e|ame|aa|\.?[ºª°].?)$|^\d\d?\.$/i,
  letterAndNumber: /^[A-Za-z§]{1,3}[-/]?\d/,
  amount: /\d[.:]\d\d(?!\d-)|\w_\w|\d[ap]m|[$£€₹¥%+©@?!=]|\.(?:com|org|net)\b/i,
  hasDigit: /\d/,
  letter: /^[A-Za-z§]\.?$/,
  roman: /^[IVX]{2,5}\.?$/,
  initials: /^(?:[A-Z]\.?){2,3}$/,
  hyphenated: /[A-Za-z§]-[A-Za-z§]/,
  adjective: /[a-z]{3}(?:er|s)$/,
  shortened: /^[A-Za-z§]{1,4}\.$/,
  fullStop: /[A-Za-z§]{5}\.$|\d\.$/,
  colon: /:$/,
};

export const TRAITS = [
  ...(Object.keys(SHAPES) as (keyof typeof SHAPES)[]),
  ...([
    'capitalised',
    'lowerCase',
    'caseless',
    'unknownName',
    'unknownWord',
    'opener',
    'ending',
    'looseEnding',
    'joined',
    'joinedDistrict',
    'joinedTown',
    'joinedRegion',
    'preposition',
    'qualifier',
    'direction',
    'route',
    'numberMark',
    'numberPart',
    'unit',
    'storey',
    'building',
    'districtMark',
    'townMark',
    'regionMark',
    'postcodeMark',
    'landmark',
    'box',
    'particle',
    'link',
    'label',
    'measure',
    'town',
    'region',
  ] as const),
];
export type Trait = (typeof TRAITS)[number];

/** Broad sorts of word. A word is of the first sort that it has a trait of. */
const SORT_TRAITS: Record<string, Trait[]> = {
  number: ['hasDigit'],
  opener: ['opener'],
  ending: ['ending'],
  joined: ['joined'],
  unit: ['unit', 'numberMark'],
  mark: ['districtMark', 'townMark', 'regionMark'],
  noun: ['looseEnding', 'building'],
  aside: ['landmark', 'box'],
  word: ['lowerCase'],
  qualifier: ['qualifier', 'direction', 'adjective', 'letter'],
  name: ['capitalised', 'caseless', 'amount'],
};
export const SORTS = Object.keys(SORT_TRAITS);

/** What parts a word from the one before it. */
export const GAPS = ['space', 'comma', 'line'] as const;
export const [SPACE, COMMA, LINE] = [0, 1, 2];

interface Word {
  key: string;
  /** Indexes into `TRAITS`. */
  traits: number[];
  /** An index into `SORTS`. */
  sort: number;
}

export interface Token extends Word {
  text: string;
  /** The text between the last token of its line and this one. */
  before: string;
  gap: number;
  line: number;
}

const HAN = '\\u3005\\u3041-\\u30fa\\u30fc\\u4e00-\\u9fff';
/** Without spaces, a name ends at the sign for its kind of place. 四日市市 and 市川市 hold the sign for a city. */
const UNSPACED = `東京都|北海道|香港島?|九龍|新界|[${HAN}]{2,3}[府県省](?![市区])|[${HAN}]{1,4}郡[${HAN}]{1,6}?[町村]町?|丁目|条[東西南北]?|番地?|号室?|[號階楼樓室]|[${HAN}]+?(?:[市区區郡县縣](?![市区])|[町村路街巷弄段](?![市町区道])|(?![${HAN}]))`;
const IN_WORD = `[^\\s,;|•·∙●▪■◆♦⋅*»«›<>()[\\]{}"“”„–—~#№&〒、。،・【】${HAN}\\u200b-\\u200f\\u2190-\\u2bff\\ud800-\\uf8ff\\ufe0f]`;
const TOKEN = new RegExp(`${UNSPACED}|[#№&〒]|${IN_WORD}+`, 'g');
const SMALL = '[a-zß-ÿά-ώа-я]';
/** Where words run together: `Erlenstr.5`, `Blvd.Reno`, `No:7`, `C/Olmo`, `Niterói/RJ`, `Delhi-110024`, `RowGlasgow`. */
const JOINT = new RegExp(
  `(?<=[${LETTER}]{2}\\.)(?=\\d|[${CAPITAL}]${SMALL})|(?<=[${LETTER}]:|^[Nn]\\.?[º°]|^[Cc]/(?=..)|^[Cc]\\.?[Pp]\\.?(?=\\d))(?=.)|(?<=[${LETTER}]{3})(/(?=[${LETTER}]{2})|-(?=\\d{3}|[A-Z]{2}\\.?$))|(?<=${SMALL}{3}|[${CAPITAL}]${SMALL}{2}(?<!Mac|Van|Del)|\\d)(?=[${CAPITAL}]${SMALL}{2})|(?<=${SMALL}{4})(?=\\d{4}|[A-Z]{1,2}\\d|[A-Z]{2}$)`,
);
/** A Japanese county and its town are one name, whose kind the county's sign tells. */
const TOWN_IN_COUNTY = /(?<=郡).+[町村]$/;
const PLAIN_WORD = /^(?:[A-Z]?[a-z]*|\d+)$/;
const NO_WORD = /^[-/.:_'’\\]*$/;
const WIDE = /[\uff01-\uff5e\u3000]+/g;
/** A dash within a number, or within a postcode that is spaced out: `4400 - 123`, `D - 53111`. */
const LOOSE_DASH =
  /(?<=\d)[‐-―−ー─](?=\d)|(?<=\b(?:\d\d|\d{4,5})) [-–] (?=\d{3}\b(?! \d))|(?<=^[A-Z]) ?[-–] ?(?=\d{4})/g;
/** The end of `₹1,499` is no house number. */
const PRICE = /[₹$€£] ?\d[\d,.]*/g;
/** Where a label meets an address with no comma, and would pass for a unit: `head office 1 Mill Yard`, `6-10-1 TEL 03-…`. */
const LABEL_EDGE =
  /(?<=\b(?:registered|reg\.?|head|main|corporate) office) (?=\d)|(?<=\d) (?=(?:tel|fax)\b[.: ]*[\d(+])/gi;
const MAX_WORD_CHARS = 60;
const MAX_KNOWN_WORDS = 4000;

const INDEX = new Map(TRAITS.map((trait, index) => [trait, index]));
const SORT_INDEXES = Object.values(SORT_TRAITS).map((some) => some.map((trait) => TRAITS.indexOf(trait)));
const SHAPE_LIST = Object.values(SHAPES);
const knownWords = new WeakMap<Style, Map<string, Word>>();

export const is = ({ traits }: Word, ...some: Trait[]): boolean =>
  some.some((trait) => traits.includes(INDEX.get(trait) ?? -1));

/** A word with every letter but the plain Latin ones as `A`, `a`, or `§` where its script has no capitals. */
const shapeOf = (text: string): string =>
  text.replace(/[\u00c0-\u1fff\u3041-\ud7ff]/g, (one) =>
    one !== one.toLowerCase() ? 'A' : one !== one.toUpperCase() ? 'a' : '§',
  );

function readWord(text: string, style: Style, hasCase: boolean): Word {
  const key = keyOf(text);
  // With no country to go by, other languages' shortest words would be found everywhere.
  const kinds = new Set<Trait>(
    kindsOf(text.replace(TOWN_IN_COUNTY, ''), !style.country && /^[a-z]{1,2}$/.test(key) ? ['en'] : style.languages),
  );
  // One Han character is a whole name, as `栄` is, and no mere letter.
  const plain = shapeOf(kinds.size === 0 && /^[\u4e00-\u9fff]$/.test(text) ? text + text : text);
  const first = /[A-Za-z\d§]/.exec(plain.replace(/^(?:[dl]|al|il)['’-]|^['’][st]-/, ''))?.[0] ?? '0';
  if (!/\d/.test(first)) {
    const [isCapital, isLower] = [first !== first.toLowerCase(), first !== first.toUpperCase()];
    const isPlain = isLower && hasCase;
    if (kinds.size === 0) kinds.add(isPlain ? 'unknownWord' : 'unknownName');
    kinds.add(isCapital ? 'capitalised' : isPlain ? 'lowerCase' : 'caseless');
    if (!isPlain && style.towns.has(key)) kinds.add('town');
    if (!isPlain && style.regions.has(key)) kinds.add('region');
  }
  const traits: number[] = [];
  for (let index = 0; index < SHAPE_LIST.length; index++) if (SHAPE_LIST[index]?.test(plain)) traits.push(index);
  for (const kind of kinds) traits.push(INDEX.get(kind) ?? 0);
  const sort = SORT_INDEXES.findIndex((some) => some.some((trait) => traits.includes(trait)));
  return { key, traits, sort: Math.max(0, sort) };
}

/** Adds a line's tokens to a list. */
export function addTokens(tokens: Token[], written: string, line: number, style: Style): void {
  const text = written
    .replace(WIDE, (wide) => wide.normalize('NFKC'))
    .replace(LOOSE_DASH, '-')
    .replace(LABEL_EDGE, ', ')
    .replace(PRICE, '$$');
  // In a line that is typed with no capitals, a small letter says nothing.
  const hasCase = text !== text.toLowerCase();
  let known = knownWords.get(style);
  if (!known || known.size > MAX_KNOWN_WORDS) {
    known = new Map();
    knownWords.set(style, known);
  }
  const first = tokens.length;
  let [end, before] = [0, ''];
  for (const { 0: run, index } of text.matchAll(TOKEN)) {
    before += text.slice(end, index);
    end = index + run.length;
    for (const part of PLAIN_WORD.test(run) || run.length > MAX_WORD_CHARS ? [run] : run.split(JOINT)) {
      if (!part || NO_WORD.test(part)) {
        before += part ?? '';
        continue;
      }
      const id = hasCase ? part : ` ${part}`;
      let word = known.get(id);
      if (!word) {
        // A copy, since a slice would keep its whole page alive.
        const copy = [...id.slice(0, MAX_WORD_CHARS)].join('');
        word = readWord(copy.trimStart(), style, hasCase);
        known.set(copy, word);
      }
      const gap = tokens.length === first ? LINE : /[^\s"“”„«\u200b-\u200f]/.test(before) ? COMMA : SPACE;
      tokens.push({ key: word.key, traits: word.traits, sort: word.sort, text: part, before, gap, line });
      before = '';
    }
  }
}

/** Some tokens as they were written, with a comma between lines. */
export function textOf(tokens: Token[], from = 0, to = tokens.length): string {
  let text = tokens[from]?.text ?? '';
  for (let at = from + 1; at < to; at++) {
    const token = tokens[at] as Token;
    text += (token.gap === LINE ? ', ' : token.before) + token.text;
  }
  return text;
}
