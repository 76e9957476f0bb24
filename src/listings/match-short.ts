/** Whether a word can be cut to these letters, as `gracht` is to `gr` and `gata` to `gt`. */
function isShortFor(short: string, word: string): boolean {
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  return at === short.length && word[0] === short[0];
}

/**
 * A folded text, with each word that ends in a full stop written as the other text writes it in full. An initial must
 * stand before the same word in both. Words that are `known` stay as they are.
 *
 * @example
 * spelledOut('via g. verdi', 'via giuseppe verdi', () => false); // 'via giuseppe verdi'
 */
export function spelledOut(text: string, other: string, isKnown: (word: string) => boolean): string {
  const own: string[] = text.match(/\p{L}+/gu) ?? [];
  const words: string[] = other.match(/\p{L}+/gu) ?? [];
  return text.replace(/(?<![\p{L}\d.])(\p{L}+)\.(?!\p{L})(?= ?(\p{L}*))/gu, (written, short: string, next: string) => {
    if (isKnown(short) || words.includes(short)) return written;
    const fits = (word: string, at: number): boolean =>
      !own.includes(word) && isShortFor(short, word) && (short.length > 1 || words[at + 1] === next);
    const full = words.find(fits);
    return full ? `${full} ` : written;
  });
}
