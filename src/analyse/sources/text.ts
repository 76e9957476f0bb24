import { decodeHTMLStrict } from 'entities';
import { collapse, withoutInvisibles } from '../../page/page.js';
import { parsePage } from '../../page/parse.js';

const MAX_TITLE_CHARS = 300;
/** More of a full-text feed's entry than this is not looked at. */
const MAX_MARKUP_CHARS = 20_000;
/** RSS does not say whether a title is HTML. `<dialog>` or `a <b` in one is text; these are markup. */
const FORMATTING = /<\/[a-z]+>|<br ?\/?>|<img /i;

/** One line with no control characters, or `null` if nothing is left. */
export function lineOf(text: string | null | undefined): string | null {
  return collapse(withoutInvisibles(text ?? '').replace(/\p{Cc}/gu, ' ')).toWellFormed() || null;
}

export function textOfMarkup(markup: string | undefined): string | null {
  const start = markup?.slice(0, MAX_MARKUP_CHARS) ?? '';
  if (!/[<&]/.test(start)) return lineOf(start);
  const blocks = parsePage(start, 'about:blank')?.blocks ?? [];
  return lineOf(blocks.flatMap(({ text, hidden }) => (hidden ? [] : text)).join(' '));
}

/** A title or a name, from text that may or may not be HTML. */
export function titleOf(written: string | null | undefined): string | null {
  const text = written?.slice(0, MAX_MARKUP_CHARS) ?? '';
  return clipped(FORMATTING.test(text) ? textOfMarkup(text) : lineOf(decodeHTMLStrict(text)), MAX_TITLE_CHARS);
}

/** At most `most` characters, the ellipsis included, cut between words where that loses little. */
export function clipped(text: string | null, most: number): string | null {
  if (text === null || text.length <= most) return text;
  const start = text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '');
  const space = start.lastIndexOf(' ');
  const kept = (space > most / 2 && text[start.length] !== ' ' ? start.slice(0, space) : start).trimEnd();
  return kept ? `${kept}…` : null;
}
