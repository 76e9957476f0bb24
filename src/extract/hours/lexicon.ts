import { languageOfTag, languagesSpokenIn } from '../../language/detect.js';
import { fold } from '../../language/fold.js';
import { SIGNS } from '../../language/hours-signs.js';
import type { Markers, Vocabulary } from '../../language/hours-vocabulary.js';
import { LANGUAGES } from '../../language/language-table.js';
import { ALL_LANGUAGES, type Language, languagesInForce, perLanguage } from '../../language/languages.js';
import { entriesOf, foldList } from '../../language/word-list.js';
import { type Days, HOLIDAY, type Meaning, type Part } from './token.js';

/** A tree of phrases, one piece of text to a level. */
export interface Lexicon {
  next?: Map<string, Lexicon>;
  meanings?: Meaning[];
}

type Entry = [phrase: string, meanings: Meaning[]];

/** Cuts folded text into numbers, words and signs. An English `'s` stays with its word, which is then no day. */
export const PIECE = /\d+|[a-zª]+(?:'[stm](?![a-z]))?|[α-ω]+|[а-я]+|\S/gu;
/** In Japanese every character is a piece. */
export const UNSPACED = /^[\u3040-\u9fff]/;

/** From this length a day's name means the same in any language's text. */
const DISTINCT_LETTERS = 6;

const lexicons = new Map<Language, Lexicon>();

const phrasesOf = (list = ''): string[] => entriesOf(foldList(list));

/** A character of Japanese says as much as a few letters, but one alone may be part of any word. */
const lettersIn = (phrase: string): number =>
  UNSPACED.test(phrase) && phrase.length > 1 ? DISTINCT_LETTERS : phrase.length;

/** Each month alone, in a date, and cut to three letters. */
function monthsOf(language: Language): string[] {
  const formats = [{ month: 'long' }, { month: 'long', day: 'numeric' }, { month: 'short' }] as const;
  const names = formats.map((format) => new Intl.DateTimeFormat(language, { ...format, timeZone: 'UTC' }));
  return Array.from({ length: 12 }, (_, month) =>
    names
      .map((name) => name.formatToParts(Date.UTC(2001, month)).find(({ type }) => type === 'month')?.value ?? '')
      .map((name) => fold(name).replace('.', ''))
      .filter((name, index) => !/\d/.test(name) && (index < 2 || name.length === 3))
      .join(', '),
  );
}

function daysOf(days: number[], letters: number, part?: Part): Days {
  return { kind: 'days', slots: days.map((day) => ({ day, part })), letters };
}

/** Where a phrase has two meanings, the later one stands. */
function meaningsOf(words: Vocabulary, months: string[] = []): Entry[] {
  const entries: Entry[] = [];
  const add = (list: string | undefined, meaningOf: (letters: number) => Meaning): void => {
    for (const phrase of phrasesOf(list)) entries.push([phrase, [meaningOf(lettersIn(phrase))]]);
  };
  for (const [kind, list] of Object.entries(words.markers)) add(list, () => ({ kind: kind as keyof Markers }));
  for (const [part, list] of Object.entries(words.parts)) add(list, () => ({ kind: 'part', part: part as Part }));
  for (const [index, list] of months.entries()) add(list, (letters) => ({ kind: 'month', month: index + 1, letters }));
  for (const [monthDay, list] of Object.entries(words.feasts)) {
    const date = { month: Number(monthDay.slice(0, 2)), day: Number(monthDay.slice(3)) };
    add(list, () => ({ kind: 'dates', from: date, through: date }));
  }
  const twelve = { hour: 12, minute: 0, marked: true, padded: false };
  add(words.noon, () => ({ kind: 'clock', clock: { ...twelve, meridiem: 'pm' }, part: 'lunch' }));
  add(words.midnight, () => ({ kind: 'clock', clock: { ...twelve, meridiem: 'am' } }));
  add(words.daily, () => daysOf([0, 1, 2, 3, 4, 5, 6], DISTINCT_LETTERS));
  add(words.weekdays, () => daysOf([0, 1, 2, 3, 4], DISTINCT_LETTERS));
  add(words.weekend, () => daysOf([5, 6], DISTINCT_LETTERS));
  add(words.holidays, (letters) => daysOf([HOLIDAY], letters));
  for (const [day, list] of words.days.entries()) add(list, (letters) => daysOf([day], letters));
  return entries;
}

function compoundsOf(words: Vocabulary): Entry[] {
  const parts = meaningsOf(words).filter(([, [meaning]]) => meaning?.kind === 'part');
  return words.days.flatMap((list, day) =>
    parts.map(([phrase, part]): Entry => [phrasesOf(list)[0] + phrase, [daysOf([day], DISTINCT_LETTERS), ...part]]),
  );
}

/** A language's phrases, over the English and the foreign days that bilingual pages and templates mix in. */
export function lexiconOf(language: Language): Lexicon {
  const known = lexicons.get(language);
  if (known) return known;
  const [own, english] = [LANGUAGES[language].hours, LANGUAGES.en.hours];
  const foreignDays = ALL_LANGUAGES.flatMap((other) =>
    LANGUAGES[other].hours.days.map(
      (list, day): Entry => [phrasesOf(list)[0] ?? '', [daysOf([day], DISTINCT_LETTERS)]],
    ),
  ).filter(([phrase]) => phrase.length >= DISTINCT_LETTERS);
  const entries: Entry[] = [
    ...[...SIGNS].map(([sign, kind]): Entry => [sign, [{ kind }]]),
    ...foreignDays,
    ...meaningsOf(english, english.months).filter(([phrase]) => phrase.length > 2),
    ...(own.joinsDayAndPart ? compoundsOf(own) : []),
    ...meaningsOf(own, own.months ?? monthsOf(language)),
  ];
  const root: Lexicon = {};
  for (const [phrase, meanings] of entries) {
    let node = root;
    for (const piece of phrase.match(PIECE) ?? []) {
      node.next ??= new Map();
      const child = node.next.get(piece) ?? {};
      node.next.set(piece, child);
      node = child;
    }
    node.meanings = meanings;
  }
  lexicons.set(language, root);
  return root;
}

/** For each single word of a language, how much it says for that language. */
const votes = perLanguage((language) => {
  const weights = new Map<string, number>();
  const { hours } = LANGUAGES[language];
  for (const [phrase, [meaning]] of meaningsOf(hours, hours.months)) {
    const isTelling = meaning?.kind === 'days' || meaning?.kind === 'closed' || meaning?.kind === 'heading';
    const weight = (isTelling ? 3 : 1) * (phrase.length > 1 ? 1 : 0.3);
    if (UNSPACED.test(phrase)) for (const character of phrase) weights.set(character, 1);
    // The sign in `2ª` is a piece of its own.
    else weights.set(phrase.endsWith('ª') ? 'ª' : phrase, weight);
  }
  return weights;
});

/** The language of a passage, by its own words, since templates leave `lang="en"` on pages of every language. */
export function languageOf(lines: string[][], pageLang: string, country: string | null): Language {
  const languages = languagesInForce();
  if (languages.length === 1) return 'en';
  const [declared, spoken] = [languageOfTag(pageLang), languagesSpokenIn(country)];
  const totals = votes().map((weights, index) => {
    const language = languages[index] as Language;
    let total = (language === declared ? 0.5 : 0) + (spoken.includes(language) ? 0.6 : 0);
    for (const words of lines) for (const word of words) total += weights.get(word) ?? 0;
    return total;
  });
  return languages[totals.indexOf(Math.max(...totals))] ?? 'en';
}
