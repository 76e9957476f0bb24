import { fold, UNSPACED_SCRIPTS, withoutAccents } from './fold.js';

interface Term {
  written: string;
  isAcronym: boolean;
  pattern: RegExp;
}

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}\\p{sc=Hangul}]`, 'u');

/** Without accents, and with one space for all that parts words. `+`, `#` and `&` tell C++ from C and R&D from R. */
function casedWords(text: string): string {
  return withoutAccents(text)
    .replace(/[^\p{L}\p{M}\p{N}+#&]+/gu, ' ')
    .replace(/(?<=^| )#/g, '')
    .trim();
}

function termOf(written: string): Term {
  // "WHO" and "US" are not "who" and "us".
  const isAcronym = /^[\p{Lu}\d&]{2,5}$/u.test(written);
  const words = isAcronym ? casedWords(written) : fold(casedWords(written));
  const stem = words.replaceAll('+', '\\+');
  const whole = written.endsWith('*') ? stem : `${stem.replace(/(?<=[^aeiou ])y$/, '(?:y|ies)')}(?:e?s)?(?= )`;
  return { written, isAcronym, pattern: new RegExp(!words ? '$^' : UNSPACED.test(words) ? stem : ` ${whole}`) };
}

/** Sorts text under the settings' subjects, offline. A term matches as whole words, or as their start if it ends in `*`. */
export class Subjects {
  private readonly terms: Term[];

  constructor(private readonly termsByName: Record<string, string[]>) {
    this.terms = [...new Set(Object.values(termsByName).flat())].map(termOf);
  }

  get names(): string[] {
    return Object.keys(this.termsByName);
  }

  termsIn(...texts: (string | null)[]): string[] {
    if (!this.terms.length) return [];
    const cased = ` ${texts.map((text) => casedWords(text ?? '')).join(' | ')} `;
    const lower = fold(cased);
    return this.terms.filter(({ isAcronym, pattern }) => pattern.test(isAcronym ? cased : lower)).map((t) => t.written);
  }

  namesOf(terms: string[]): string[] {
    return this.names.filter((name) => this.termsByName[name]?.some((term) => terms.includes(term)));
  }
}
