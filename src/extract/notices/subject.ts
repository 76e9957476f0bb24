// Which place a notice is about.
import { foldWords } from '../../language/fold.js';
import type { Language } from '../../language/language-table.js';
import type { Page } from '../../page/page.js';
import { type Place, streetNames } from '../address/places.js';
import type { Found } from '../candidate.js';
import { isCapitalised } from '../letters.js';
import { isLikely } from '../score.js';
import type { Away, Gone } from './notice.js';

export type FoundClosure = Found<Gone | Away>;

/** What follows the first phrase is as often the branch to go to instead. */
const PHRASE_END = /[,;、。]| [-–—] /;
/** Enough of a name to know it by, whatever its ending. */
const STEM_LETTERS = 5;

/** The words that may name a branch: the sentence's first, and its first name after that. */
export function subjectOf(sentence: string, language: Language, { title }: Page): Pick<Gone, 'branch' | 'isOfPage'> {
  const [phrase = ''] = sentence.split(PHRASE_END, 1);
  if (language === 'ja') return { branch: foldWords(phrase) };
  const words = phrase.split(' ');
  // German nouns all have capitals, so there a name follows "in" or another noun.
  const isName = (word: string, at: number): boolean =>
    at > 0 &&
    isCapitalised(word) &&
    (language !== 'de' ||
      /^(?:in|am|der)$/.test(words[at - 1] ?? '') ||
      (at > 1 && isCapitalised(words[at - 1] ?? '')));
  const start = words.findIndex(isName);
  const end = words.findIndex((word, at) => at > start && !isCapitalised(word));
  const name = start < 0 ? '' : foldWords(words.slice(start, end < 0 ? undefined : end).join(' '));
  const isOfPage = !name || ` ${foldWords(title)} `.includes(` ${name} `);
  return { branch: `${foldWords(words[0] ?? '')} ${name}`.trim(), ...(isOfPage && { isOfPage }) };
}

/** How many of a place's town, street and name some folded words hold. */
export function timesNamed(words: string, { candidates }: Place): number {
  const labels = candidates.flatMap(({ value, name }) => [
    value.locality ?? '',
    name ?? '',
    streetNames(value).join(' '),
  ]);
  const isNamed = (label: string): boolean =>
    /[\u3040-\u9fff]/.test(label)
      ? words.includes(label.slice(0, 2))
      : label.length > 2 &&
        label
          .split(' ')
          .every((word) =>
            ` ${words} `.includes(
              word.length < STEM_LETTERS - 1
                ? ` ${word} `
                : ` ${word.slice(0, Math.max(STEM_LETTERS, word.length - 2))}`,
            ),
          );
  return [...new Set(labels.map(foldWords))].filter(isNamed).length;
}

/** The place that a closure is of: one of the site's, all of them, or `null` for one that the site no longer lists. */
export function placeOfClosure(closure: FoundClosure, places: Place[], isRoot: boolean): Place | 'all' | null {
  const { url, at, siteWide, value } = closure;
  const standing = places.filter(isLikely);
  const listed = standing.filter(({ candidates }) =>
    candidates.some((one) => one.url === url && one.siteWide === siteWide),
  );
  const beside =
    listed.length > 1
      ? listed.find(({ candidates }) => candidates.some((one) => one.url === url && one.at === at))
      : undefined;
  const counts = standing.map((place) => timesNamed(value.branch ?? '', place));
  const named = standing.filter((_, index) => counts[index] && counts[index] === Math.max(...counts));
  if (value.branch === undefined || (value.mayBeOfAll && (standing.length < 2 || named.length !== 1)))
    return (!siteWide && beside) || 'all';
  if (named.length) return named.length === 1 ? (named[0] ?? null) : beside && named.includes(beside) ? beside : null;
  return value.isOfPage ? (beside ?? (isRoot || siteWide ? null : 'all')) : null;
}
