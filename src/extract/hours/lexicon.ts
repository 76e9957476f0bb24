import type { Markers, Vocabulary } from '../../language/hours-vocabulary.js';
import { LANGUAGES as TABLE } from '../../language/language-table.js';
import { type Days, HOLIDAY, type Meaning, type Part } from './token.js';

const [ENGLISH, GERMAN, DUTCH] = [TABLE.en.hours, TABLE.de.hours, TABLE.nl.hours];
const VOCABULARIES = {
  en: ENGLISH,
  de: GERMAN,
  fr: TABLE.fr.hours,
  es: TABLE.es.hours,
  it: TABLE.it.hours,
  nl: DUTCH,
  pt: TABLE.pt.hours,
};

export type Language = keyof typeof VOCABULARIES;

const LANGUAGES = Object.keys(VOCABULARIES) as Language[];

/** A tree of phrases, one piece of text to a level. */
export interface Lexicon {
  next?: Map<string, Lexicon>;
  meanings?: Meaning[];
}

/** `language` is an index in `LANGUAGES`. */
interface Vote {
  language: number;
  weight: number;
}

type Entry = [phrase: string, meanings: Meaning[]];

/** Cuts folded text into numbers, words and signs. An English `'s` stays with its word, which is then no day. */
export const PIECE = /\d+|[a-zßª]+(?:'[stm](?![a-z]))?|\p{L}+|\S/gu;

const SIGNS: [signs: string, meaning: Meaning][] = [
  ['-~→>', { kind: 'to' }],
  ['&+', { kind: 'and' }],
  [',;|•·', { kind: 'comma' }],
  ['/', { kind: 'slash' }],
  [':', { kind: 'colon' }],
  ['.!?', { kind: 'stop' }],
  ['([', { kind: 'bracket' }],
  [')]', { kind: 'unbracket' }],
  ['$€£%', { kind: 'money' }],
];

/** From this length a day's name means the same in any language's text. */
const DISTINCT_LETTERS = 6;

const lexicons = new Map<Language, Lexicon>();
let votes: Map<string, Vote[]> | undefined;

function phrasesOf(list: string): string[] {
  return list ? list.split(/,\s+/) : [];
}

/** Every language's phrases of these kinds. */
export function markerPhrases(...names: (keyof Markers)[]): string[] {
  return Object.values(VOCABULARIES).flatMap(({ markers }) => names.flatMap((name) => phrasesOf(markers[name])));
}

function daysOf(days: number[], letters: number, part?: Part): Days {
  return { kind: 'days', slots: days.map((day) => ({ day, part })), letters };
}

/** Where a phrase has two meanings, the later one stands. */
function entriesOf(words: Vocabulary): Entry[] {
  const entries: Entry[] = [];
  const add = (list: string, meaningOf: (letters: number) => Meaning): void => {
    for (const phrase of phrasesOf(list)) entries.push([phrase, [meaningOf(phrase.length)]]);
  };
  for (const [kind, list] of Object.entries(words.markers)) add(list, () => ({ kind: kind as keyof Markers }));
  for (const [part, list] of Object.entries(words.parts)) add(list, () => ({ kind: 'part', part: part as Part }));
  for (const [index, list] of words.months.entries())
    add(list, (letters) => ({ kind: 'month', month: index + 1, letters }));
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

/** German and Dutch write a day and its part as one word: Mittwochnachmittag, vrijdagavond. */
function compoundsOf(words: Vocabulary): Entry[] {
  const parts = entriesOf(words).filter(([, [meaning]]) => meaning?.kind === 'part');
  return words.days.flatMap((list, day) =>
    parts.map(([phrase, part]): Entry => [phrasesOf(list)[0] + phrase, [daysOf([day], DISTINCT_LETTERS), ...part]]),
  );
}

/** A language's phrases, over the English and the foreign days that bilingual pages and templates mix in. */
export function lexiconOf(language: Language): Lexicon {
  const known = lexicons.get(language);
  if (known) return known;
  const own = VOCABULARIES[language];
  const foreignDays = Object.values(VOCABULARIES)
    .flatMap(entriesOf)
    .filter(([phrase, [meaning]]) => phrase.length >= DISTINCT_LETTERS && meaning?.kind === 'days');
  const entries: Entry[] = [
    ...SIGNS.flatMap(([signs, meaning]) => [...signs].map((sign): Entry => [sign, [meaning]])),
    ...foreignDays,
    ...entriesOf(ENGLISH).filter(([phrase]) => phrase.length > 2),
    ...(own === GERMAN || own === DUTCH ? compoundsOf(own) : []),
    ...entriesOf(own),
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

/** For each single word, the languages that have it and how much it says for them. */
function countVotes(): Map<string, Vote[]> {
  const byWord = new Map<string, Vote[]>();
  for (const [language, vocabulary] of Object.values(VOCABULARIES).entries()) {
    for (const [phrase, [meaning]] of new Map(entriesOf(vocabulary))) {
      const telling = meaning?.kind === 'days' || meaning?.kind === 'closed' || meaning?.kind === 'heading';
      const weight = (telling ? 3 : 1) * (phrase.length > 1 ? 1 : 0.3);
      byWord.set(phrase, [...(byWord.get(phrase) ?? []), { language, weight }]);
    }
  }
  return byWord;
}

/** The language of a passage, by its own words, since templates leave `lang="en"` on pages of every language. */
export function languageOf(lines: string[][], pageLang: string, country: string | null): Language {
  votes ??= countVotes();
  const scores = LANGUAGES.map(() => 0);
  for (const words of lines) {
    for (const word of words) {
      const cast = votes.get(word);
      if (cast) for (const { language, weight } of cast) scores[language] = (scores[language] ?? 0) + weight;
    }
  }
  const totals = LANGUAGES.map((language, index) => {
    const isOfCountry = country !== null && VOCABULARIES[language].countries.includes(country);
    return (scores[index] ?? 0) + (pageLang.startsWith(language) ? 0.5 : 0) + (isOfCountry ? 0.6 : 0);
  });
  return LANGUAGES[totals.indexOf(Math.max(...totals))] ?? 'en';
}
