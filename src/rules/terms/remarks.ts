// A ban binds wherever a site states it, and not only in its terms.
import { clausesOf } from '../../language/clauses.js';
import { mayBeAbout } from '../../meaning/index.js';
import type { Block, Page } from '../../page/page.js';
import { type Line, linesOfPage, linesOfText, paragraphsOf } from './paragraphs.js';
import { type Bars, IN_COMMENTS, IN_PASSING, rulingOn } from './ruling.js';
import type { Ruling } from './verdict.js';

/** A list's lead-in or a heading is looked for this many lines back. */
const MAX_LINES_BACK = 12;
/** The screen was trained on sentences. A block as short as one is not worth cutting up. */
const MAX_UNSPLIT_CHARS = 80;

/** What a page says in passing against crawling or AI, or `null`. `blocks` are those in which the site itself speaks. */
export function remarkOn(page: Page, blocks: readonly Block[] = page.blocks): Ruling | null {
  const near = new Set<number>();
  // A link's label, such as a headline, speaks of another page.
  const labels = new Set(page.links.map((link) => link.text));
  for (const [index, { text }] of blocks.entries()) {
    if (labels.has(text) || !mayObject(text)) continue;
    const first = startOfContext(blocks, index);
    for (let at = first; at <= index + 1; at++) near.add(at);
  }
  if (!near.size) return null;
  const chosen = blocks.filter(({ text }, index) => near.has(index) && !labels.has(text));
  return remarkIn(linesOfPage(page, chosen), IN_PASSING);
}

/** The same for the comments in a robots.txt. */
export function remarkInText(text: string): Ruling | null {
  return remarkIn(linesOfText(text), IN_COMMENTS);
}

function mayObject(text: string): boolean {
  return (text.length > MAX_UNSPLIT_CHARS ? clausesOf(text) : [text]).some((one) =>
    mayBeAbout('terms', [one], IN_PASSING.strictness),
  );
}

function startOfContext(blocks: readonly Block[], index: number): number {
  let first = index - 1;
  while (blocks[index]?.listDepth && blocks[first]?.listDepth && index - first < MAX_LINES_BACK) first--;
  return first;
}

function remarkIn(lines: Line[], bars: Bars): Ruling | null {
  const ruling = rulingOn(paragraphsOf(lines), bars);
  return ruling.quote || ruling.aiRefusal ? ruling : null;
}
