import { fold } from './fold.js';
import { UNSPACED_LETTER } from './prose.js';

/**
 * A list of phrases, to be found as whole words in folded text. Phrases are parted by `;` or a new line and written
 * in lower case. They may use `(a|b)`, `?` and look-arounds as a regular expression does; `*` is the rest of a word.
 * An accented letter also matches its plain and its damaged form.
 * The pattern is built when it is first used.
 */
export class Phrases {
  private readonly lists: string[];
  private built: RegExp | undefined;

  constructor(...lists: string[]) {
    this.lists = lists;
  }

  private get pattern(): RegExp {
    this.built ??= patternOf(this.lists);
    return this.built;
  }

  in(folded: string): boolean {
    this.pattern.lastIndex = 0;
    return this.pattern.test(folded);
  }

  /** The text with each phrase blanked out. Offsets stay the same. */
  mask(folded: string): string {
    return folded.replace(this.pattern, (phrase) => ' '.padEnd(phrase.length, '#'));
  }
}

function patternOf(lists: string[]): RegExp {
  const phrases = lists.flatMap((list) => list.split(/[;\n]/)).map((phrase) => phrase.trim());
  // A destroyed quotation mark looks like a destroyed letter.
  return new RegExp(` _?(?:${phrases.filter(Boolean).map(sourceOf).join('|') || '(?!)'})_?(?= )`, 'g');
}

function sourceOf(phrase: string): string {
  return phrase
    .replace(/['-]/g, ' ')
    .replace(/\((?!\?)/g, '(?:')
    .replaceAll('*', '\\S*')
    .replace(/[^ -~]/g, letterSource);
}

function letterSource(letter: string): string {
  const plain = fold(letter);
  if (UNSPACED_LETTER.test(letter)) return `(?: ?${plain})`;
  if ('äöü'.includes(letter)) return `(?:${plain}e?|_)`;
  return /^[a-z]+$/.test(plain) ? `(?:${plain}|_)` : plain;
}
