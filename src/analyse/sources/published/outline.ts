import { foldName } from '../../../language/fold.js';
import { type Element, metaOf, type Page } from '../../../page/page.js';
import { tagAt } from '../../../page/tags.js';

const MAX_TEXT_CHARS = 400_000;
const MAX_HEADLINE_CHARS = 250;
const MIN_PARAGRAPH_CHARS = 70;
/** The most text between a headline and its article's first paragraph. */
const MAX_HEAD_CHARS = 1200;
const HEADING = /^h[1-6]$/;

export interface Span {
  start: number;
  end: number;
}

interface Line extends Span {
  element: Element;
}

/** A page as one text, a line for each block, with the places of its elements, its headline and its article. */
export class Outline {
  readonly text: string;
  readonly spans = new Map<Element, Span>();
  readonly headline: Span;
  readonly body: Span;
  /** The elements around the headline or the first paragraph. Whatever they are named, they are no sidebar. */
  readonly wrappers = new Set<Element>();
  private readonly pieces: Line[] = [];
  private readonly lines: Line[] = [];

  /** `paragraphs` is the main text, if it was taken. */
  constructor(page: Page, paragraphs: string[]) {
    this.text = this.flatten(page);
    const prose = this.proseOf(paragraphs);
    const headline = this.headlineOf(page, prose[0]);
    const after = prose.filter(({ start }) => start >= (headline?.end ?? 0));
    const lead = after[0] ?? this.lines.find((line) => line.start >= (headline?.end ?? 0) && isLong(line));
    const start = lead?.start ?? headline?.end ?? 0;
    this.headline = headline ?? { start, end: start };
    this.body = { start, end: after.at(-1)?.end ?? lead?.end ?? start };
    for (const line of [headline, lead])
      for (let outer = line?.element ?? null; outer; outer = outer.parent) this.wrappers.add(outer);
  }

  /** The innermost element around a place in the text. */
  elementAt(place: number): Element | undefined {
    return lastFrom(this.pieces, place)?.element;
  }

  charsOf(element: Element): number {
    const span = this.spans.get(element);
    return span ? span.end - span.start : 0;
  }

  lineAt(place: number): Span {
    return lastFrom(this.lines, place) ?? { start: place, end: place };
  }

  private flatten({ elements }: Page): string {
    const parts: string[] = [];
    let length = 0;
    let line: Line | null = null;
    const visit = (element: Element, outerBlock: Element): void => {
      const { tag } = element;
      const breaks = tag === 'br' || tagAt(tag, 0, tag.length).isBlock;
      const block = breaks ? element : outerBlock;
      const span = { start: length + 1, end: length + 1 };
      this.spans.set(element, span);
      if (breaks) line = null;
      for (const child of element.children) {
        if (length > MAX_TEXT_CHARS) break;
        if (typeof child !== 'string') {
          visit(child, block);
          continue;
        }
        const text = child.trim().replace(/\s{2,}|[^\S ]/g, ' ');
        if (!text) continue;
        parts.push(line ? ' ' : '\n', text);
        const piece = { start: length + 1, end: length + 1 + text.length, element };
        this.pieces.push(piece);
        length = piece.end;
        if (line) line.end = length;
        else {
          line = { ...piece, element: block };
          this.lines.push(line);
        }
      }
      span.end = Math.max(span.start, length);
      if (breaks) line = null;
    };
    const root = elements[0]?.parent;
    if (root) visit(root, root);
    return `${parts.join('')}\n`;
  }

  private proseOf(paragraphs: string[]): Line[] {
    const keyOf = (text: string): string => text.replace(/\s/g, '');
    const keys = new Set(paragraphs.map(keyOf));
    return this.lines.filter((line) => isLong(line) && keys.delete(keyOf(this.text.slice(line.start, line.end))));
  }

  /** The line that repeats the page's title, or else a heading above the text. A blog's `h1` is often its own name. */
  private headlineOf(page: Page, lead: Line | undefined): Line | undefined {
    const titles = [page.title, metaOf(page, 'og:title') ?? ''].map((title) =>
      foldName(title.slice(0, 2 * MAX_HEADLINE_CHARS)),
    );
    const siteName = foldName(metaOf(page, 'og:site_name') ?? '');
    let best: { line: Line; score: number } | undefined;
    for (const line of this.lines) {
      const { tag, parent } = line.element;
      const chars = line.end - line.start;
      const heading = HEADING.test(tag) ? tag : HEADING.test(parent?.tag ?? '') ? parent?.tag : undefined;
      if (chars > MAX_HEADLINE_CHARS || (!heading && (chars < 12 || tag === 'li' || chars > page.title.length)))
        continue;
      const name = foldName(this.text.slice(line.start, line.end));
      const isTitle = titles.some(
        (title) => (name.length > 3 && title.includes(name)) || (title.length > 15 && name.includes(title)),
      );
      const gap = lead ? lead.start - line.start : Infinity;
      const score =
        (isTitle ? 2.5 + Math.min(name.length, 50) / 20 : 0) +
        (heading === 'h1' ? 2 : heading ? 0.5 : -1.5) +
        (gap >= 0 && gap < MAX_HEAD_CHARS ? 2.5 - gap / MAX_HEAD_CHARS : 0) -
        (name === siteName || /site|logo|blog-?title/.test(line.element.attrs.class ?? '') ? 4 : 0);
      if (score >= 2 && score > (best?.score ?? 0)) best = { line, score };
    }
    return best?.line;
  }
}

function isLong({ start, end }: Span): boolean {
  return end - start >= MIN_PARAGRAPH_CHARS;
}

/** The last of some spans, which are in order, that starts at or before a place. */
function lastFrom(spans: Line[], place: number): Line | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? 0) <= place) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}
