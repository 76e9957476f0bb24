import { foldWords } from '../../language/fold.js';
import * as WORDS from './directive-words.js';
import type { Effect } from './statement.js';

type Answer = 'yes' | 'no' | 'refused' | 'conditional' | 'granted';

/** What a home-made directive comes to. */
export interface Meaning {
  /** `null` where it permits, or refuses something that we never do. */
  effect: Effect | null;
  /** The paths that it is limited to, if any. */
  paths: string[];
}

const MAX_KEY_WORDS = 10;

export function wordsIn(key: string): string[] {
  return foldWords(key.replace(/([a-z])([A-Z])|(AI)([A-Z][a-z])/g, '$1$3 $2$4')).split(' ');
}

/** The paths and file patterns in a value. */
export function pathsIn(value: string): string[] {
  const words = value.split(/[\s,;]+/).map((word) => word.replace(/^["'`[(]+/, '').replace(/["'`\])].*/, ''));
  // In `cart / checkout`, the slash is no path.
  return words.filter((word, at) => /^(?:\/.|\*[./])/.test(word) || (at === 0 && /^[/*]$/.test(word)));
}

function plain(value: string): string {
  return foldWords(value).replace(WORDS.EMPHASIS, '').trim();
}

export function answerIn(value: string): Answer | null {
  // `No (ask first)` is a no; `No restrictions` is not.
  const head = foldWords(value.split(/[(,;.–—]| - /, 1)[0] ?? '');
  if (WORDS.YES.test(head) || /^[✅✓✔]\W*$/u.test(value)) return 'yes';
  if (WORDS.NO.test(head) || /^[❌✗✘🚫]\W*$/u.test(value)) return 'no';
  const text = plain(value);
  if (WORDS.REFUSED.test(text) || WORDS.BY_LEAVE.test(text)) return 'refused';
  if (WORDS.CONDITIONAL.test(text)) return 'conditional';
  return WORDS.GRANTED.test(text) ? 'granted' : null;
}

/** What refusing the thing that a key names would mean to us; `null` where the key is not about access at all. */
function topicOf(words: string[], answer: Answer): Effect | null {
  const has = (list: RegExp): boolean => words.some((word) => list.test(word));
  const known = [WORDS.NEUTRAL, WORDS.NEGATING, WORDS.PERMITTING, ...Object.values(WORDS.TOPICS)];
  const others = words.filter((word) => !known.some((list) => list.test(word)));
  const { ai, mining, reading, archive, snippet } = WORDS.TOPICS;
  const key = words.join(' ');
  if (words.length > MAX_KEY_WORDS || has(WORDS.OTHER_MATTER) || WORDS.SITE_PART.test(key)) return null;
  if (answer !== 'refused' && WORDS.EVERYDAY.test(key)) return null;
  // `Puppy training: no` is a fact about a business; `Training on our reviews: prohibited` is not.
  const isAboutAi = has(ai) && (!others.length || answer === 'refused' || words.filter((w) => ai.test(w)).length > 1);
  // `Scraping and AI training` names two things; `Scraping for AI training` names one.
  const isList = has(reading) && !has(/^for$/) && has(/^(?:and|or)$/) && !ai.test(words[0] ?? '');
  if (isAboutAi && !isList) return 'no-ai';
  if (others.length) return has(reading) && others.every((word) => WORDS.PERHAPS_US.test(word)) ? 'unclear' : null;
  if (has(snippet)) return 'snippet';
  if (has(archive)) return 'noarchive';
  if (has(reading)) return 'stop';
  if (has(mining)) return 'reserved';
  return answer === 'refused' && has(WORDS.GENERAL) ? 'unclear' : null;
}

/** Reads a line such as `AI-Training: disallowed` or `Disallow-Scraping: /shop/`; `null` if it is no directive. */
export function meaningOf(key: string, value: string): Meaning | null {
  const paths = pathsIn(value);
  const isPathList = paths.length > 0 && /^["'`[]*[/*]/.test(value);
  const answer = isPathList ? 'yes' : answerIn(value);
  if (!answer) return null;
  const words = wordsIn(key);
  const topic = topicOf(words, answer);
  if (!topic) return null;

  const isNegated = words.some((word) => WORDS.NEGATING.test(word));
  if (answer === 'granted' || answer === (isNegated ? 'no' : 'yes')) return { effect: null, paths };
  if (topic !== 'stop' || paths.length) return { effect: topic, paths };
  const rest = plain(value).replace(WORDS.REFUSED, '').trim();
  if (answer !== 'conditional' && !WORDS.NARROWING.test(rest)) return { effect: 'stop', paths };
  return { effect: rest.split(' ').some((word) => WORDS.TOPICS.ai.test(word)) ? 'no-ai' : 'unclear', paths };
}
