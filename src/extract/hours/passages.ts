import { fold } from '../../language/fold.js';
import { LANGUAGES } from '../../language/language-table.js';
import { perLanguage } from '../../language/languages.js';
import { entriesOf } from '../../language/word-list.js';
import type { Block, Page } from '../../page/page.js';

/** A line of the page, and its index in `Page.blocks`. */
export interface PassageLine {
  block: Block;
  index: number;
}

/** Longer lines are articles or data, and are not read. */
const MAX_LINE_CHARS = 1200;
const MAX_LABEL_CHARS = 90;
/** Room for a heading and a column of eight days above the first time. */
const LINES_BEFORE = 11;
const LINES_AFTER = 3;
/** Bounds the work on a page of timetables. Short lines cost more than their length. */
const MAX_PAGE_CHARS = 100_000;
const LINE_COST_CHARS = 20;

const TIME =
  /(?<![\d.,])\d\d?(?::\d\d|°°|[⁰³]⁰| o.clock|[.,]?(?:\d\d)? ?(?:[ap]\.?m\b|h|u\b|u\d|uhr|uur)|(?:[.,]?[0-5][05])?[ap]? ?(?:[-–—‒−~/]|to|till?|until|bis|tot|alle|[aàá]s?) ?(?:\d\d?(?:[.,]?[0-5][05])?(?![\d-])|noon|midn|late|close)|\.[03]0$)|\b(?:klo?|godz|ore)\.? \d|noon ?[-–—t]|midi à|\d de la ma|[\d０-９][時：]|\d-(?:t[óő]l|ig)|\d óra|\d ?[πμ]\.?μ/i;

/** For each language, its words that state hours with no time, and its words between two times. */
const wordings = perLanguage((language) => {
  const { closed, vacation, allDay, to } = LANGUAGES[language].hours.markers;
  const spellings = (phrases: string[]): string =>
    [...new Set(phrases.flatMap((phrase) => [phrase, fold(phrase)]))]
      .map((phrase) => phrase.replace(/[.*]/g, '\\$&').replaceAll('e', '[eé]'))
      .join('|') || '(?!)';
  // A single word stands for the phrases that hold it.
  const closures = [closed, vacation]
    .flatMap((list = '') => entriesOf(list))
    .filter((phrase) => /^(?!close$)\S{5,}$|^[\u3040-\u9fff]{2}/.test(phrase));
  const words = spellings([...closures, ...entriesOf(allDay ?? '')]);
  return new RegExp(`(?<![a-z\\d])(?:${words})|\\d (?:${spellings(entriesOf(to ?? ''))}) \\d\\d?(?![\\d,])`, 'i');
});

const maySayHours = (text: string): boolean => TIME.test(text) || wordings().some((pattern) => pattern.test(text));

/**
 * The runs of lines that may speak of hours, found by cheap tests so that most of a page is never tokenized.
 * Hidden lines make passages of their own: builders hide an unused "Open 24 hours" beside each real time.
 */
export function passagesOf(page: Page): PassageLine[][] {
  const lines = page.blocks.map((block, index) => ({ block, index }));
  return [false, true].flatMap((hidden) => passagesIn(lines.filter(({ block }) => block.hidden === hidden)));
}

function passagesIn(lines: PassageLine[]): PassageLine[][] {
  const lengthAt = (at: number): number => lines[at]?.block.text.length ?? Number.POSITIVE_INFINITY;
  const runs: [start: number, end: number][] = [];
  let chars = 0;
  for (const [at, { block }] of lines.entries()) {
    if (block.text.length > MAX_LINE_CHARS || !maySayHours(block.text)) continue;

    let [start, end] = [at, at + 1];
    while (start > at - LINES_BEFORE && lengthAt(start - 1) <= MAX_LABEL_CHARS) start--;
    // One sentence may stand between a heading and its hours.
    if (start > at - 2 && lengthAt(start - 1) <= MAX_LINE_CHARS)
      start -= lengthAt(start - 2) <= MAX_LABEL_CHARS ? 2 : 1;
    // The rest of a grid's row is a sign in each cell.
    while (end <= at + LINES_BEFORE && lengthAt(end) === 1) end++;
    while (end <= at + LINES_AFTER && lengthAt(end) <= MAX_LABEL_CHARS) end++;
    const last = runs.at(-1);
    for (let line = Math.max(start, last?.[1] ?? 0); line < end; line++) chars += lengthAt(line) + LINE_COST_CHARS;
    if (chars > MAX_PAGE_CHARS) break;
    if (last && start <= last[1]) last[1] = end;
    else runs.push([start, end]);
  }
  return runs.map(([start, end]) => lines.slice(start, end));
}
