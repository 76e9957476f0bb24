import type { Page } from '../../page/page.js';
import type { Candidate, Hints } from '../candidate.js';
import { type HoursFact, openDays, statedDays } from './fact.js';
import { type Reading, readHours } from './grammar.js';
import { passagesOf } from './passages.js';

const WEIGHTS = {
  headed: 0.85,
  /** Most of a week, set out plainly or said to be when the business is open. */
  plain: 0.75,
  /** Used where a site gives nothing better. */
  likely: 0.5,
  /** Backs another statement, and never stands alone. */
  weak: 0.3,
};
const HIDDEN_FACTOR = 0.7;
const MAX_CANDIDATES = 60;
const SHORTEST_OPENING_MINUTES = 120;

/** One candidate for each statement of hours in a page's text. */
export function hoursInText(page: Page, hints: Hints): Candidate<HoursFact>[] {
  const candidates: Candidate<HoursFact>[] = [];
  for (const lines of passagesOf(page)) {
    const blocks = lines.map(({ block }) => block);
    for (const reading of readHours(blocks, page, hints)) {
      const weight = weightOf(reading) * (blocks[0]?.hidden ? HIDDEN_FACTOR : 1);
      candidates.push({ value: reading.fact, method: 'text', weight, block: lines[reading.statement.line]?.index });
    }
  }
  return candidates.slice(0, MAX_CANDIDATES);
}

function weightOf({ fact: { week, special }, statement, section }: Reading): number {
  const wordsPerRule = section.words / Math.max(1, section.selectors);
  const open = openDays(week);
  const stated = statedDays(week).length;
  if (section.period === 'undated') return WEIGHTS.weak;
  if (!open.length)
    return special || section.subject === 'heading' || wordsPerRule <= 2 ? WEIGHTS.likely : WEIGHTS.weak;
  if (section.hasUnread && stated < 4) return WEIGHTS.weak;
  const isOneMeal = statement.parts.size === 1 && !statement.parts.has(undefined);
  const intervals = [...statement.days.values()].flatMap((day) => day.intervals);
  const isBrief = intervals.every(([start, end]) => end - start < SHORTEST_OPENING_MINUTES);
  if (section.subject === 'heading' && wordsPerRule <= 5) return isOneMeal || isBrief ? WEIGHTS.likely : WEIGHTS.headed;

  if (isBrief || (isOneMeal && !section.saysOpen)) return WEIGHTS.weak;
  // "24/7" is said of web shops, call-outs and cash machines.
  const isAlways = open.every((day) => week[day]?.[0] === '00:00-24:00');
  if (isAlways)
    return wordsPerRule <= 1 && (section.saysOpen || section.atoms.length > 2) ? WEIGHTS.likely : WEIGHTS.weak;
  if (wordsPerRule > 3 && !section.saysOpen && section.subject === 'none') return WEIGHTS.weak;
  if (section.subject === 'counter') return stated >= 4 ? WEIGHTS.likely : WEIGHTS.weak;
  if (stated >= 4) return wordsPerRule > 3 ? WEIGHTS.likely + 0.1 : WEIGHTS.plain;
  return stated === 3 || (stated === 2 && section.saysOpen && wordsPerRule <= 1) ? WEIGHTS.likely : WEIGHTS.weak;
}
