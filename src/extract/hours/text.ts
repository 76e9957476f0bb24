import { type Candidate, excerptOf, featuresOf, type Hints } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import type { Feature } from '../score.js';
import { type HoursFact, openDays, statedDays } from './fact.js';
import { readHours, type StatedHours } from './grammar.js';
import { passagesOf } from './passages.js';
import { count, has, isSelector } from './token.js';

const MAX_CANDIDATES = 60;
const SHORTEST_OPENING_MINUTES = 120;
const MAX_DAY_CHARS = 30;
const MAX_ROW_CHARS = 90;
const MAX_QUOTED_LINES = 30;

/** One candidate for each statement of hours in a page's text. */
export function hoursInText(layout: Layout, hints: Hints): Candidate<HoursFact>[] {
  const candidates: Candidate<HoursFact>[] = [];
  for (const lines of passagesOf(layout.page)) {
    const blocks = lines.map(({ block }) => block);
    const statements = readHours(blocks, layout.page, hints).slice(0, MAX_CANDIDATES - candidates.length);
    for (const [index, stated] of statements.entries()) {
      const { line } = stated.statement;
      const block = lines[line]?.index ?? 0;
      // A supervisor's or a host's office hours. Outside legal pages, a credit above the hours is only a neighbour.
      if (layout.isLegal(block) && layout.isOtherParty(block, '')) continue;
      const end = Math.min(statements[index + 1]?.statement.line ?? lines.length, line + MAX_QUOTED_LINES);
      candidates.push({
        value: stated.fact,
        method: 'text',
        features: [...featuresOfStatement(stated), ...layout.featuresAt(block)],
        text: quoteOf(blocks.slice(line, Math.max(end, line + 1)).map(({ text }) => text)),
        block,
      });
    }
  }
  return candidates;
}

/** A statement's lines, up to the last that holds a time or answers a day. Of a paragraph, the sentences with digits. */
function quoteOf([first = '', ...rest]: string[]): string {
  const sentences = first.length > MAX_ROW_CHARS ? first.split(/(?<=[a-z]{3}[.!?]) /) : [first];
  const opening = sentences.length > 1 ? sentences.filter((sentence) => /\d/.test(sentence)) : sentences;
  const end = rest.findIndex((text) => text.length > (/\d/.test(text) ? MAX_ROW_CHARS : MAX_DAY_CHARS));
  const rows = end < 0 ? rest : rest.slice(0, end);
  const last = rows.findLastIndex((text) => /(?<!\d)\d\d?(?:[:.]\d\d|\D{0,4}[-–] ?\d\d?(?!\d)| ?[aph])/i.test(text));
  return excerptOf([...opening, ...rows.slice(0, last + 1)].join(' '));
}

function featuresOfStatement({ fact: { week, special, season }, statement, group }: StatedHours): Feature[] {
  const wordsPerRule = count(group.tokens, 'word') / Math.max(1, group.tokens.filter(isSelector).length);
  const saysOpen = has(group.tokens, 'open');
  const open = openDays(week);
  const stated = statedDays(week).length + statement.openEnded.size;
  const undated = group.period === 'undated';
  const titled = group.subject === 'heading' && wordsPerRule <= 5;
  const onlyClosures = Boolean(special) || group.subject === 'heading' || wordsPerRule <= 2;
  if (!open.length) return featuresOf({ undated, onlyClosures });
  const intervals = [...statement.days.values()].flatMap((day) => day.intervals);
  const alwaysOpen = open.every((day) => week[day]?.[0] === '00:00-24:00');
  const inParagraph = !titled && wordsPerRule > 3;
  return featuresOf({
    titled,
    undated,
    seasonal: season !== undefined,
    saysOpen: !titled && saysOpen,
    saysOpenTersely: !titled && saysOpen && wordsPerRule <= 1,
    oneDay: stated === 1,
    threeDays: stated === 3,
    mostDays: stated >= 4,
    besideUnread: group.hasUnread,
    shortBesideUnread: group.hasUnread && stated < 4,
    brief: intervals.every(([start, end]) => end - start < SHORTEST_OPENING_MINUTES),
    oneMeal: statement.parts.size === 1 && !statement.parts.has(undefined),
    alwaysOpen,
    alwaysInPassing: alwaysOpen && !titled && !(wordsPerRule <= 1 && (saysOpen || group.atoms.length > 2)),
    inParagraph,
    inPassing: inParagraph && !saysOpen && group.subject === 'none',
    counter: group.subject === 'counter',
  });
}
