import { fold } from './fold.js';
import { UNSPACED_LETTER } from './prose.js';

const SHORT_GAP = '(?:\\S+ ){0,4}';
const LONG_GAP = '(?:\\S+ ){0,25}';

export interface Match {
  /** Offsets of the spaces before and after the phrase. */
  start: number;
  end: number;
}

/**
 * A list of phrases, to be found as whole words in folded text. Phrases are parted by `;` or a new line and written
 * in lower case. They may use `(a|b)`, `?` and look-arounds as a regular expression does; `*` is the rest of a word,
 * `~` up to 4 words and `~~` up to 25. An accented letter also matches its plain and its damaged form.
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

  /** The first phrase that starts at or after `from`. */
  find(folded: string, from = 0): Match | null {
    this.pattern.lastIndex = from;
    const match = this.pattern.exec(folded);
    return match && { start: match.index, end: this.pattern.lastIndex };
  }

  findAll(folded: string): Match[] {
    const matches: Match[] = [];
    for (let match = this.find(folded); match; match = this.find(folded, match.end)) matches.push(match);
    return matches;
  }

  in(folded: string): boolean {
    this.pattern.lastIndex = 0;
    return this.pattern.test(folded);
  }

  starts(folded: string): boolean {
    return this.find(folded)?.start === 0;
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
    .replaceAll('~~ ', LONG_GAP)
    .replaceAll('~ ', SHORT_GAP)
    .replace(/[^ -~]/g, letterSource);
}

function letterSource(letter: string): string {
  const plain = fold(letter);
  if (UNSPACED_LETTER.test(letter)) return `(?: ?${plain})`;
  if ('äöü'.includes(letter)) return `(?:${plain}e?|_)`;
  return /^[a-z]+$/.test(plain) ? `(?:${plain}|_)` : plain;
}
