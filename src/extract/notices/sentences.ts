// What each of a page's sentences says about being open, as the classifier reads it.
import { clausesOf } from '../../language/clauses.js';
import { meaningOf } from '../../meaning/index.js';
import type { Layout } from '../layout/index.js';

/** The probabilities are 0 for nearly all. */
export interface Sentence {
  text: string;
  block: number;
  gone: number;
  away: number;
  branch: number;
  moved: number;
}

const MAX_LINE_CHARS = 700;
const MAX_LABEL_CHARS = 30;
/** Most notices are among a page's first lines or have a date, so only those get the slower, lenient screen. */
export const BANNER_LINES = 12;
const HEADING_REACH = 3;
/** Bounds the work on a page that talks of closures throughout. */
const MAX_JUDGED = 60;
/** A sentence that is less likely than this to be a notice is not read again in its context. */
const POSSIBLE = 0.3;
const NOTHING = { gone: 0, away: 0, branch: 0, moved: 0 };

/** The sentences of the lines that are wanted and that a visitor would see. */
export function sentencesOn(layout: Layout, isWanted: (block: number) => boolean): Sentence[] {
  const { blocks } = layout.page;
  const sentences: Sentence[] = [];
  let judged = 0;
  for (const [block, { text: line, hidden, region }] of blocks.entries()) {
    if (
      hidden ||
      region === 'nav' ||
      line.length > MAX_LINE_CHARS ||
      layout.zoneOf(block) === 'others' ||
      !isWanted(block)
    )
      continue;
    for (const [index, text] of sentencesIn(line).entries()) {
      const alone =
        judged < MAX_JUDGED
          ? meaningOf(
              'notices',
              { text, leadIn: '', heading: '' },
              block < BANNER_LINES || /\d/.test(text) ? 'lenient' : 'strict',
            )
          : null;
      if (alone) judged++;
      const moved = alone ? chanceOfMove(text, alone.moved) : 0;
      if (!alone || alone.gone + alone.away < POSSIBLE) {
        sentences.push({ text, block, ...NOTHING, moved });
        continue;
      }
      const leadIn = index ? (sentences.at(-1)?.text ?? '') : labelAbove(layout, block);
      const placed = meaningOf('notices', { text, leadIn, heading: headingAbove(layout, block) }) ?? alone;
      // Its context can tell against a notice, as "Terrace" or "Our history" does, but cannot make one.
      // The answer to a question has no sense without it: "Legal worries? They end here."
      const isAnswer = /[?？]$/.test(leadIn) && text.length <= MAX_LABEL_CHARS;
      const both = (label: keyof typeof NOTHING): number =>
        Math.min(alone[label], isAnswer ? placed[label] : Math.sqrt(alone[label] * placed[label]));
      sentences.push({
        text,
        block,
        gone: both('gone'),
        away: both('away'),
        moved,
        branch: Math.max(alone.branch, placed.branch),
      });
    }
  }
  return sentences;
}

/** An address says nothing of a move, and waters down the words that do. */
function chanceOfMove(text: string, chance: number): number {
  const [lead = ''] = chance >= POSSIBLE ? text.split(/ \d/, 1) : [];
  return Math.max(chance, (lead && meaningOf('notices', { text: lead, leadIn: '', heading: '' })?.moved) || 0);
}

/** A line's sentences. "Closed: 2 August" and "Aug. 24." are each one. */
export function sentencesIn(line: string): string[] {
  if (!/[.!?;:。！？；：]./.test(line)) return [line];
  const sentences: string[] = [];
  for (const clause of clausesOf(line)) {
    const last = sentences.at(-1) ?? '';
    const goesOn =
      /[:：]$/.test(last) || (/^[\d\p{Ll}]/u.test(clause) && /(?<!\S)(?:\p{L}{1,4}|20\d\d)\.$/u.test(last));
    sentences.push(goesOn ? `${sentences.pop()} ${clause}` : clause);
  }
  return sentences;
}

/** A line that labels the one below it, as a day does its hours. */
function labelAbove({ page: { blocks } }: Layout, block: number): string {
  const [above, own] = [blocks[block - 1], blocks[block]];
  if (!above || !own || above.heading || own.heading) return '';
  return above.text.endsWith(':') || Math.max(above.text.length, own.text.length) <= MAX_LABEL_CHARS ? above.text : '';
}

/** The main heading is the business's name, and says nothing of a sentence. */
function headingAbove({ page: { blocks } }: Layout, block: number): string {
  const nearest = blocks.slice(Math.max(0, block - HEADING_REACH), block + 1).findLast(({ heading }) => heading);
  return nearest && nearest !== blocks[block] && nearest.heading > 1 ? nearest.text : '';
}
