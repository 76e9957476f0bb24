/** The entries of a comma-separated list, which may run over several lines. */
export function entriesOf(list: string): string[] {
  return list.trim().split(/,\s+/);
}

/** A pattern for any entry of a list. An entry is a regular expression in which `*` is the rest of a word. */
export const anyOf = (list: string): string => `(?:${entriesOf(list).join('|').replaceAll('*', '[a-z]*')})`;

/** Matches folded text that holds an entry as whole words. */
export const holding = (list: string): RegExp => new RegExp(`\\b${anyOf(list)}\\b`);
export const startingWith = (list: string): RegExp => new RegExp(`^${anyOf(list)}\\b`);
export const being = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);

/** The parts between separators that are not empty. On a short text, `split` costs several times as much. */
export function partsOf(text: string, separator: ' ' | '/'): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(separator, start);
    const end = found < 0 ? text.length : found;
    if (end > start) parts.push(text.slice(start, end));
    start = end + 1;
  }
  return parts;
}
