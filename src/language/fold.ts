// The one place that says which spellings are the same. Every reader of text folds it with these.

const NON_ASCII = /[^\0-\x7f]/;
const NON_ASCII_RUNS = /[^\0-\x7f]+/g;
/** Accents, the soft hyphen and the zero-width space. Kana's voicing marks are not among them. */
const MARKS = /[\u0300-\u036f\u00ad\u200b]/g;
/** The ordinal signs stay: in Portuguese `2ª` is Monday, and `2a` is the start of "2 to 6". */
const BUT_ORDINALS = /[^ªº]+/g;
/** Letters whose stroke or ligature Unicode does not take apart. */
export const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const UNSPLIT_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
const DASHES = /[\u2010-\u2015\u2212\u2500]/g;
const APOSTROPHES = /[’‘´`]/g;

/** Scripts that put no space between words, for a character class with the `u` flag. */
export const UNSPACED_SCRIPTS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';

/** Without accents, and with full-width and other compatibility forms made plain. Case stays. */
export function withoutAccents(text: string): string {
  if (!NON_ASCII.test(text)) return text;
  return text.replace(BUT_ORDINALS, (part) => part.normalize('NFKD').replace(MARKS, '').normalize('NFC'));
}

/** Lower case, plain letters, and one kind of dash and of apostrophe: `Łódź – Straße` gives `lodz - strasse`. */
export function fold(text: string): string {
  return (NON_ASCII.test(text) ? text.replace(NON_ASCII_RUNS, foldRun) : text).toLowerCase();
}

/** Most runs are one letter, and normalising it costs far more than looking it up. */
const FOLDED_LETTERS = new Map<string, string>();

function foldRun(run: string): string {
  const folded = FOLDED_LETTERS.get(run) ?? plainOf(run);
  if (run.length === 1) FOLDED_LETTERS.set(run, folded);
  return folded;
}

function plainOf(text: string): string {
  return withoutAccents(text.replace(APOSTROPHES, "'"))
    .toLowerCase()
    .replace(UNSPLIT_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(DASHES, '-');
}

/** Folded, with nothing but letters and digits: `Web-Site URL` gives `websiteurl`. */
export function foldName(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Word lists judge labels and lines; the rest of a longer text is cut. */
const MAX_LABEL_CHARS = 1000;
const SPACE = 0x20;
/** For each character met so far, the codes that it folds to. Whatever is not a letter or a digit is a space. */
const FOLDED_CODES: number[][] = new Array(0x10000);

function foldedCodesOf(code: number): number[] {
  const char = String.fromCharCode(code);
  const plain = /[\p{L}\p{M}\p{Nd}]/u.test(char) ? fold(char).replace(/[^\p{L}\p{M}\p{Nd}]|[ªº]/gu, ' ') : ' ';
  return Array.from(plain, (one) => one.charCodeAt(0));
}

/**
 * Folded words with one space between them, as word lists spell them: `Über uns!` gives `uber uns`.
 * Built from codes, so that Latin text gives a one-byte string: V8 compiles a pattern once for each width.
 */
export function foldWords(text: string): string {
  const codes: number[] = [];
  let last = SPACE;
  for (let at = 0; at < text.length && at < MAX_LABEL_CHARS; at++) {
    const code = text.charCodeAt(at);
    FOLDED_CODES[code] ??= foldedCodesOf(code);
    for (const plain of FOLDED_CODES[code]) {
      if (plain !== SPACE || last !== SPACE) codes.push(plain);
      last = plain;
    }
  }
  if (last === SPACE) codes.pop();
  return String.fromCharCode(...codes);
}
