import type { Block, Element } from '../../page/page.js';
import { seasonOf } from './calendar.js';
import type { Season } from './fact.js';
import type { Row } from './layout.js';
import { count, daysIn, HOLIDAY, has, isAtom, isSelector, isTime, isValue, type Part, type Token } from './token.js';

/** What the labels above some times say of them. */
export interface Context {
  /** Whose times they are. `none` is where no label says. */
  subject: 'none' | 'heading' | 'counter' | 'other';
  /** `undated` is a season with only a name. `occasion` is a feast, for which only dated lines count. */
  period?: Season | 'undated' | 'occasion';
}

/** What a sentence with no times does to those that follow it. */
export type Label =
  | { kind: 'subject'; context: Context; isTitle: boolean }
  | { kind: 'period'; period: Context['period'] }
  | { kind: 'part'; part: Part | undefined }
  /** "Open today": the next line's times are no day's in particular. */
  | { kind: 'remark' }
  | { kind: 'text'; isTitle: boolean; hasNumber: boolean }
  | { kind: 'nothing' };

/** How the hours just above a line end: in days that await their times, in "closed", or otherwise. */
export type Above = 'days' | 'closed' | 'other';

/** A sentence, labelled with all that can be told from it alone. */
export interface Line {
  row: Row;
  /** Without the dates of its season. */
  tokens: Token[];
  /** The tokens before its first day or time. */
  lead: Token[];
  /** The season that it begins, and the one that is for this line only, as in "Sat 9-1 (April-September)". */
  period: Context['period'];
  ownPeriod: Context['period'];
  /** Whether it gives hours, and does not just mention a day or a time. If not, `label` says what it does. */
  holdsHours: Record<Above, boolean>;
  label: Label;
  /** It has times that are not said to be of anything else. */
  hasOwnTimes: boolean;
}

const MAX_LABEL_WORDS = 4;

export function lineOf(sentence: Token[], row: Row): Line {
  const season = periodOf(sentence);
  const isClosure = season && sentence.some(isValue) && !sentence.some(isTime) && !has(sentence, 'days');
  const period = isClosure ? undefined : season;
  const tokens = period ? sentence.filter((token) => token.kind !== 'dates') : sentence;
  const lead = sentence.slice(0, Math.max(0, sentence.indexOf(tokens.find(isAtom) as Token)));
  const isOwn = period && !periodOf(lead) && tokens.some(isValue);
  const holdsHours = holdsHoursOf(tokens);
  return {
    row,
    tokens,
    lead,
    period: isOwn ? undefined : period,
    ownPeriod: isOwn ? period : undefined,
    holdsHours,
    label: holdsHours.closed && holdsHours.days ? { kind: 'nothing' } : labelOf(sentence, row.block),
    hasOwnTimes: has(tokens, 'span') && !has(tokens, 'other') && !has(tokens, 'remark'),
  };
}

function holdsHoursOf(tokens: Token[]): Line['holdsHours'] {
  const anywhere = (holds: boolean): Line['holdsHours'] => ({ days: holds, closed: holds, other: holds });
  const words = count(tokens, 'word');
  const announces = has(tokens, 'open') || has(tokens, 'heading');
  if (!tokens.some(isValue)) {
    if (has(tokens, 'other') || !tokens.some(isSelector)) return anywhere(false);
    if (announces) return anywhere(daysIn(tokens).some((day) => day !== HOLIDAY) && !has(tokens, 'occasion'));
    // Many streets are named for a date.
    return anywhere(words <= (has(tokens, 'days') ? 2 : 0));
  }
  if (tokens.some(isSelector) || has(tokens, 'pause')) return anywhere(true);
  const [isLabelled, hasSpan] = [words <= MAX_LABEL_WORDS, has(tokens, 'span')];
  const closed = announces ? isLabelled : words === 0;
  return { days: hasSpan || isLabelled, closed, other: closed || (hasSpan && words === 1) };
}

export function subjectOf(tokens: Token[]): Context['subject'] {
  // "Opening hours and delivery" heads the premises' hours.
  if (has(tokens, 'heading') && has(tokens, 'and')) return 'heading';
  return (['other', 'counter', 'heading'] as const).find((kind) => has(tokens, kind)) ?? 'none';
}

function periodOf(tokens: Token[]): Context['period'] {
  if (!has(tokens, 'dates') && !has(tokens, 'season')) return undefined;
  const seasons = tokens.filter((token) => token.kind === 'dates').flatMap((dates) => seasonOf(dates) ?? []);
  const [first, last] = [seasons[0], seasons.at(-1)];
  if (!first || !last) return has(tokens, 'season') ? 'undated' : undefined;
  // "July and August"
  const monthOf = ({ from }: Season): number => Number.parseInt(from, 10);
  const isRun = seasons.every((season, index) => monthOf(season) === monthOf(first) + index);
  return isRun ? { from: first.from, through: last.through } : 'undated';
}

/** A menu's entry, such as "Events", labels nothing. */
function isLink(block: Block | undefined): boolean {
  if (!block || block.heading) return false;
  const { children } = block.element;
  const isBare = (child: Element | string): boolean => (typeof child === 'string' ? !child.trim() : child.tag === 'a');
  return children.length < 4 && children.every(isBare);
}

/** A heading's public holidays or run of dates. A single date only says when the hours were set. */
function isExceptional(token: Token): boolean {
  return token.kind === 'days' || (token.kind === 'dates' && token.from !== token.through);
}

function labelOf(tokens: Token[], block: Block | undefined): Label {
  const words = count(tokens, 'word');
  const hasNumber = has(tokens, 'number');
  const isTitle = Boolean(block?.heading) || tokens.at(-1)?.kind === 'colon';
  const text: Label = { kind: 'text', isTitle, hasNumber };
  if (!words && has(tokens, 'remark')) return { kind: 'remark' };
  if ((!isTitle && words > MAX_LABEL_WORDS) || tokens[0]?.kind === 'bracket') return text;
  if (isLink(block) && !has(tokens, 'heading')) return text;
  const isShort = isTitle || words <= 1;
  const named = subjectOf(tokens);
  const subject = named === 'none' && isShort && has(tokens, 'open') ? 'heading' : named;
  const forFeast =
    has(tokens, 'occasion') || (subject === 'heading' && tokens.some(isExceptional) && !has(tokens, 'and'));
  const period = periodOf(tokens) ?? (forFeast ? 'occasion' : undefined);
  const parts = tokens.filter((token) => token.kind === 'part');
  if (parts.length && isShort && subject !== 'other')
    return { kind: 'part', part: parts[1] ? undefined : parts[0]?.part };
  if (subject !== 'none' && (isShort || has(tokens, 'heading')))
    return { kind: 'subject', context: { subject, period }, isTitle: isTitle || has(tokens, 'heading') };
  if (period && (words <= 1 || (period !== 'occasion' && period !== 'undated'))) return { kind: 'period', period };
  return words || hasNumber ? text : { kind: 'nothing' };
}
