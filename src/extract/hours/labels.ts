import type { Block } from '../../page/page.js';
import { seasonOf } from './calendar.js';
import type { Season } from './fact.js';
import { count, has, type Part, type Token } from './token.js';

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

export const MAX_LABEL_WORDS = 4;

export function subjectOf(tokens: Token[]): Context['subject'] {
  // "Opening hours and delivery" heads the premises' hours.
  if (has(tokens, 'heading') && has(tokens, 'and')) return 'heading';
  return (['other', 'counter', 'heading'] as const).find((kind) => has(tokens, kind)) ?? 'none';
}

export function periodOf(tokens: Token[]): Context['period'] {
  const seasons = tokens.filter((token) => token.kind === 'dates').flatMap((dates) => seasonOf(dates) ?? []);
  const [first, last] = [seasons[0], seasons.at(-1)];
  if (!first || !last) return has(tokens, 'season') ? 'undated' : undefined;
  // "July and August"
  const isRun = seasons.every(
    ({ from }, index) => Number.parseInt(from, 10) === Number.parseInt(first.from, 10) + index,
  );
  return isRun ? { from: first.from, through: last.through } : 'undated';
}

/** A menu's entry, such as "Events", labels nothing. */
function isLink(block: Block | undefined): boolean {
  if (!block || block.heading) return false;
  const { children } = block.element;
  return (
    children.length < 4 && children.every((child) => (typeof child === 'string' ? !child.trim() : child.tag === 'a'))
  );
}

/** A heading's public holidays or run of dates. A single date only says when the hours were set. */
function isExceptional(token: Token): boolean {
  return token.kind === 'days' || (token.kind === 'dates' && token.from !== token.through);
}

export function labelOf(tokens: Token[], block: Block | undefined): Label {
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
