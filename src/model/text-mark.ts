/** What a spreadsheet would run: a formula's first sign, in its full-width form too, or a control that hides one. */
const FORMULA = /^([\t\r\n]|\s*[-=+@＝＋－＠])/;
const PLAIN_NEGATIVE = /^-(0|[1-9]\d{0,10})(\.\d+)?$/;
/** What a spreadsheet would rewrite: `007`, a number too long to show whole, `12E3`, and `3-4` or `1000-12` (as dates). */
const REWRITTEN = /^(0\d+|\d{12,}|\d+e[-+]?\d+|\d{1,4}[-/]\d{1,2})$/i;

// A spreadsheet that expects semicolons splits a quoted cell at them and at line ends, so a formula can start there too.
const INNER_START = /(?<=[;\t\r\n])(?='*"*[-=+@])/g;
const INNER_MARK = /(?<=[;\t\r\n])'(?='*"*[-=+@])/g;
const COULD_ACT = /[=(|]/;

function needsMark(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return (FORMULA.test(bare) && !PLAIN_NEGATIVE.test(bare)) || REWRITTEN.test(bare);
}

/** Puts an apostrophe, the spreadsheets' mark for "this is text", before whatever they would run or rewrite. */
export function markAsText(text: string): string {
  const inner = COULD_ACT.test(text) ? text.replace(INNER_START, "'") : text;
  return needsMark(inner) ? `'${inner}` : inner;
}

/** The reverse of `markAsText`. Other apostrophes stay, as in `'s-Hertogenbosch`. */
export function withoutTextMark(cell: string): string {
  if (!cell.includes("'")) return cell;
  const inner = cell.startsWith("'") && needsMark(cell) ? cell.slice(1) : cell;
  return COULD_ACT.test(inner) ? inner.replace(INNER_MARK, '') : inner;
}
