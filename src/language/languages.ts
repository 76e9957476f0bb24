import { fold } from './fold.js';
import { LANGUAGES, type Language } from './language-table.js';
import { setOf } from './word-list.js';
import type { ListName } from './words.js';

export type { Language };

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

let inForce: readonly Language[] = ALL_LANGUAGES;

/**
 * Runs a synchronous reader with only these languages' words, so that a site pays for no others and is not misread by
 * them. Outside such a call, every language is in force.
 */
export function inLanguages<T>(languages: readonly Language[], read: () => T): T {
  const before = inForce;
  inForce = languages;
  try {
    return read();
  } finally {
    inForce = before;
  }
}

export const languagesInForce = (): readonly Language[] => inForce;

/** Something that is built from one language's words when it is first needed. Gives one for each language in force. */
export function perLanguage<T>(build: (language: Language) => T | null): () => T[] {
  const built = new Map<Language, T | null>();
  return perMix((languages) =>
    languages.flatMap((language) => {
      if (!built.has(language)) built.set(language, build(language));
      const one = built.get(language) ?? null;
      return one === null ? [] : [one];
    }),
  );
}

const MAX_MIXES = 200;

/** Something that is built from all the languages in force together, once for each mix of them. */
export function perMix<T>(build: (languages: readonly Language[]) => T): () => T {
  const built = new Map<string, T>();
  let last: { languages: readonly Language[]; value: T } | undefined;
  return () => {
    if (last?.languages !== inForce) {
      const key = inForce.join();
      if (built.size > MAX_MIXES) built.clear();
      last = { languages: inForce, value: built.get(key) ?? build(inForce) };
      built.set(key, last.value);
    }
    return last.value;
  };
}

/** One list with the entries of several languages. */
export function listIn(languages: readonly Language[], ...names: ListName[]): string {
  return languages.flatMap((language) => names.flatMap((name) => LANGUAGES[language].words[name] || [])).join(', ');
}

export interface Matcher {
  test(text: string): boolean;
}

/** Matches folded text against a list of each language in force. */
export function listed(name: ListName, compile: (list: string) => RegExp): Matcher {
  const patterns = perLanguage((language) => {
    const list = LANGUAGES[language].words[name];
    return list ? compile(list) : null;
  });
  return {
    test(text: string): boolean {
      for (const pattern of patterns()) if (pattern.test(text)) return true;
      return false;
    },
  };
}

/** The same for text as the page wrote it, whose punctuation the list may speak of. */
export function listedInText(name: ListName, compile: (list: string) => RegExp): Matcher {
  const matcher = listed(name, compile);
  return { test: (text: string): boolean => matcher.test(fold(text)) };
}

/** A list of plain words, in the languages in force. */
export function listedSet(name: ListName): { has(word: string): boolean } {
  const words = perMix((languages) => setOf(listIn(languages, name)));
  return { has: (word: string): boolean => words().has(word) };
}

/** A pattern that is put together from the lists of the languages in force. */
export function composed(
  build: (list: (...names: ListName[]) => string) => RegExp,
): Matcher & { readonly pattern: RegExp } {
  const pattern = perMix((languages) => build((...names) => listIn(languages, ...names)));
  return {
    test: (text: string): boolean => pattern().test(text),
    get pattern(): RegExp {
      return pattern();
    },
  };
}
