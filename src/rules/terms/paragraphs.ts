import type { Block, Element, Page } from '../../page/page.js';

/** A line of about this length that ends without punctuation was probably wrapped. */
const MIN_WRAPPED_CHARS = 45;
/** Letters differ in width, so a wrapped line can be this much shorter than its paragraph's longest. */
const MIN_WRAPPED_SHARE = 0.75;
const MAX_TITLE_CHARS = 70;
/** A bullet, or a number such as `(a)`, `iv.`, `3)` or `1.2`. */
export const MARKER =
  /^(?:[*•·・▪◦‣●○■✗✘×–—+①-⑳-]\s*|[(（]?(?:[a-zа-яα-ω]|[ivx]{1,5}|\d{1,2})[)）]\s*|(?:[a-z]|[ivx]{1,5})\.\s|\d{1,2}(?:\.\d{1,2})*[.、]\s?(?!\d)|\d{1,2}(?:\.\d{1,2})+\s)/i;
const CLOSED = /[.:;!?。：；！？।؟]["'”’»)]?$/;
/** A comma, a hyphen, or a short word such as "the". */
const BREAKS_OFF = /(?:,|\p{L}-|\s\p{Ll}{1,3})$/u;
const MARKDOWN_HEADING = /^#{1,6}\s+/;
const MARKDOWN_LINK = /!?\[([^[\]]{0,300})\]\([^()\s]{0,500}(?: "[^"]{0,200}")?\)/g;
const MARKDOWN_MARKS = /\*\*|__|\\(?=[^\w\s])|^> ?|https?:\/\/\S+(?<![.,;)])(?<!robots\.txt)/g;
const RULE = /^[-=_*\s]{3,}$/;
/** What a page says even when its terms have not loaded. */
const BANNER = /cookie|javascript|©|\bloading\b/i;
const ONLY_A_LINK = /^(?:[*+-]\s+)?!?\[[^\]]*\]\([^)]*\)$/;

/** A line of a text, or a paragraph whose lines have been joined. */
export interface Line {
  text: string;
  heading: boolean;
  /** Marked up as an item of a list. */
  listed: boolean;
  /** Part of a menu, header, footer or banner, or nothing but a link. */
  furniture: boolean;
}

export function linesOfPage(page: Page, blocks: readonly Block[] = page.blocks): Line[] {
  const labels = new Set(page.links.map(({ text }) => text));
  let previous: Element | null = null;
  return blocks.map(({ text, heading, listDepth, region, element }) => {
    const listed = listDepth > 0 && element !== previous;
    previous = element;
    return {
      text,
      heading: heading > 0,
      listed,
      furniture: region !== 'main' || labels.has(text) || BANNER.test(text),
    };
  });
}

/** The lines of plain text, Markdown or a PDF. */
export function linesOfText(source: string): Line[] {
  const lines: Line[] = [];
  for (const untrimmed of source.split(/[\r\n\f]+/)) {
    const raw = untrimmed.trim();
    if (RULE.test(raw)) continue;
    const text = raw.replace(MARKDOWN_HEADING, '').replace(MARKDOWN_LINK, '$1').replace(MARKDOWN_MARKS, '').trim();
    // Files such as llms.txt also use `#` for comments, which are sentences.
    const heading = MARKDOWN_HEADING.test(raw) && !text.endsWith('.');
    if (text) lines.push({ text, heading, listed: false, furniture: ONLY_A_LINK.test(raw) });
  }
  return lines;
}

/** Undoes hard line wraps, which PDFs have and which survive in pages that were pasted from one. */
export function paragraphsOf(lines: readonly Line[]): Line[] {
  const runs: Line[][] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    if (previous && mayContinue(previous, line)) runs.at(-1)?.push(line);
    else runs.push([line]);
    previous = line;
  }
  return runs.flatMap(joined);
}

/** Whether a paragraph is a heading, by its markup or by its number and shape. */
export function isTitle({ text, heading, listed }: Line): boolean {
  if (heading) return true;
  if (listed || text.length > MAX_TITLE_CHARS || /[.,:;]$/.test(text)) return false;
  return (
    /^(?:§ ?)?\d{1,2}(?:\.\d{1,2}){0,3}\\?\.? +\p{Lu}\S*(?: \S+){0,2}$/u.test(text) || /^[\p{Lu}\d. ]{8,}$/u.test(text)
  );
}

function mayContinue(previous: Line, line: Line): boolean {
  if (previous.heading || line.heading || line.listed || MARKER.test(line.text)) return false;
  if (previous.text.lastIndexOf('(') > previous.text.lastIndexOf(')') && /^[^(]*\)/.test(line.text)) return true;
  if (CLOSED.test(previous.text.slice(-2)) || isTitle(previous)) return false;
  if (previous.text.length < MIN_WRAPPED_CHARS && (previous.furniture || line.furniture)) return false;
  if (breaksOff(previous.text) || /^\p{Ll}/u.test(line.text)) return true;
  return previous.text.length >= MIN_WRAPPED_CHARS && !isTitle(line);
}

function breaksOff(text: string): boolean {
  return BREAKS_OFF.test(text.slice(-5));
}

/** Lines without punctuation are one sentence, or the items of a list. A line that leaves room for the next word ends an item. */
function joined(run: Line[]): Line[] {
  if (run.length === 1) return run;
  const width = run.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const groups: { first: Line; texts: string[] }[] = [];
  let previous = '';
  for (const line of run) {
    const needed = previous.length + line.text.search(/\s|$/);
    if (previous && (needed >= width * MIN_WRAPPED_SHARE || breaksOff(previous))) groups.at(-1)?.texts.push(line.text);
    else groups.push({ first: line, texts: [line.text] });
    previous = line.text;
  }
  return groups.map(({ first, texts }) => ({
    ...first,
    text: texts
      .join('\n')
      .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
      .replaceAll('\n', ' '),
  }));
}
