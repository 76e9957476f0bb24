// A notice's text as words: the cues that place its dates, and between them the tokens of the hours grammar.
import { type Cues, DATE_WORDS } from '../../language/date-vocabulary.js';
import { languagesSpokenIn } from '../../language/detect.js';
import { fold } from '../../language/fold.js';
import { LANGUAGES, type Language } from '../../language/language-table.js';
import { languagesInForce } from '../../language/languages.js';
import { anyOf, entriesOf, holding } from '../../language/word-list.js';
import { lexiconOf } from '../hours/lexicon.js';
import type { Meaning } from '../hours/token.js';
import { isMonthFirst, piecesOf, rewritten, tokenizeLine } from '../hours/tokenize.js';
import { bestBy } from '../score.js';

export type Cue = keyof Cues | 'nth';
/** `line` is the index of its clause. */
export type Word = (Meaning | { kind: 'cue'; cue: Cue } | { kind: 'quarter'; quarter: number }) & { line: number };
export type Tense = 'past' | 'future' | undefined;

export interface Setting {
  language: Language;
  country: string | null;
  now: number;
}

/** A stop after a date does not cut a sentence, so a capital must part its cues from that date. */
const AFTER_DATE = /(?<=\d[./] ?\d\d?\.) (?=\p{Lu})/gu;
const YEAR_FIRST = /\b(20\d\d)[-./] ?(\d\d?)[-./] ?(\d\d?)(?!\d)\.?/g;
/** Looser than in hours, where `2.8` may be a time and `24/7` is no date. */
const NUMERIC =
  /(?<![\d:]|\d\.)(\d\d?)(\/|\. ?|-(?=\d\d?-20))(\d\d?)(?![\d:]| ?(?:h|uhr|uur|[ap]m)\b)(?:\2(20\d\d|\d\d(?![\d.:/]))|\.? (20[2-9]\d)|\.)?/g;
const NTH = /(?<=(?<![\d.:])\d\d?)(?:(?:st|nd|rd|th|er|ste|de|e)\b|[º°]|\.(?!\d))/g;

interface Reader {
  /** One group for each of `meanings`. */
  pattern: RegExp;
  meanings: Omit<Word, 'line'>[];
  counted: RegExp[];
  past: RegExp;
  future: RegExp;
}

const readers = new Map<Language, Reader>();

function readerOf(language: Language): Reader {
  const { cues, seasons, months = '', numbers, past, future } = DATE_WORDS[language];
  // Of cues that begin at the same word the first stands, so "end of the season" must come before "end".
  const lists = [
    ...Object.entries(cues)
      .sort(([a], [b]) => Number(b === 'later') - Number(a === 'later'))
      .map(([cue, list]) => [list, { kind: 'cue', cue }] as const),
    ...seasons.map((list, quarter) => [list, { kind: 'quarter', quarter }] as const),
    ...entriesOf(months).map((list, at) => [list, { kind: 'month', month: at + 1, letters: list.length }] as const),
  ];
  const unit = anyOf(`${cues.week}, ${cues.day}`);
  return {
    pattern: new RegExp(
      `${lists.map(([list]) => `(${holding(list).source})`).join('|')}|(º)|(?<![\\d.:])(3[2-9]|4\\d|5[0-3])(?![\\d.:])`,
      'g',
    ),
    meanings: [...lists.map(([, meaning]) => meaning), { kind: 'cue', cue: 'nth' } as Word],
    counted: numbers.map((list) => new RegExp(`${holding(list).source}(?= ?${unit})`, 'g')),
    past: holding(past),
    future: holding(future),
  };
}

/** Writes each date in digits as `24.8.` or `24.8.2027`. One that could be read two ways is left to the hours grammar. */
function withPlainDates(text: string, monthFirst: boolean | null): string {
  const plain = (whole: string, first: string, joint: string, second: string, year = '', spacedYear = ''): string => {
    const isSwapped = monthFirst ? Number(first) <= 12 : joint === '/' && Number(second) > 12;
    const [day, month] = (isSwapped ? [second, first] : [first, second]).map(Number) as [number, number];
    const isTwoWays = monthFirst === null && joint === '/' && day <= 12 && !isSwapped && day !== month;
    return isTwoWays || !day || day > 31 || !month || month > 12 ? whole : ` ${day}.${month}.${year || spacedYear} `;
  };
  return text.replace(YEAR_FIRST, monthFirst ? ' $2/$3/$1 ' : ' $3.$2.$1 ').replace(NUMERIC, plain);
}

/** The words of some clauses, and the tense of each. */
export function wordsOf(clauses: string[], { language: code, country }: Omit<Setting, 'now'>): [Word[], Tense[]] {
  const reader = readers.get(code) ?? readerOf(code);
  readers.set(code, reader);
  const monthFirst = DATE_WORDS[code].monthFirst ?? (code === 'en' && isMonthFirst(country));
  const locale = { language: LANGUAGES[code].hours, lexicon: lexiconOf(code), monthFirst };
  const words: Word[] = [];
  const tenses = clauses.map((clause, line): Tense => {
    const folded = fold(code === 'de' ? clause : clause.replace(AFTER_DATE, ' ; '));
    const dated = withPlainDates(rewritten(folded, DATE_WORDS[code].rewrites), monthFirst).replace(NTH, ' º ');
    const text = reader.counted.reduce((done, number, at) => done.replace(number, ` ${at + 1} `), dated);
    const add = (part: string): void => {
      // A stop within a clause only shortens a word.
      words.push(...tokenizeLine(` ${part}`, piecesOf(part), line, locale, '').filter(({ kind }) => kind !== 'stop'));
    };
    let end = 0;
    for (const match of text.matchAll(reader.pattern)) {
      add(text.slice(end, match.index));
      // The last group is for the numbers of weeks, which are too high to be days.
      const meaning = reader.meanings[match.findIndex((group, at) => at && group) - 1];
      words.push({ ...(meaning ?? { kind: 'ordinal', value: Number(match[0]) }), line } as Word);
      end = match.index + match[0].length;
    }
    add(text.slice(end));
    words.push({ kind: 'stop', line });
    return reader.future.test(folded) ? 'future' : reader.past.test(folded) ? 'past' : undefined;
  });
  return [words, tenses];
}

/** The language in force that leaves the fewest of a notice's words unknown. `declared` is the page's. */
export function languageOfNotice(clauses: string[], declared: Language | null, country: string | null): Language {
  const spoken = languagesSpokenIn(country);
  return bestBy([...languagesInForce()], (language) => {
    const unknown = wordsOf(clauses, { language, country })[0].filter(({ kind }) => kind === 'word').length;
    return [(language === declared ? 1.5 : 0) + (spoken.includes(language) ? 1 : 0) - unknown];
  });
}
