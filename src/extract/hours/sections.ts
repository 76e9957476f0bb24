import { seasonOf } from './calendar.js';
import type { Season } from './fact.js';
import { type Row, tableRowOf } from './layout.js';
import { count, has, isSelector, isValue, kinds, type Part, type Token } from './token.js';

/** What the labels above some times say of them. */
export interface Context {
  /** Whose times they are. `none` is where no label says. */
  subject: 'none' | 'heading' | 'counter' | 'other';
  /** `undated` is a season with only a name. `occasion` is a feast, for which only dated lines count. */
  period?: Season | 'undated' | 'occasion';
}

/** What stands between an atom and the one before it. */
export type Gap = 'none' | 'comma' | 'line' | 'tableRow';

/** Days, dates or a value, as the pairing sees them. */
export interface Atom {
  token: Token;
  gap: Gap;
  /** The meal or part of the day that it is given for. */
  part?: Part;
  /** A line of other text came just before: what follows may be another place's hours. */
  afterLabel: boolean;
}

/** Lines that belong together, under one context. */
export interface Section extends Context {
  atoms: Atom[];
  /** The number of unknown words among the atoms, which tells prose from a table. */
  words: number;
  saysOpen: boolean;
}

/** How many lines of other text a label reaches over. */
const LABEL_REACH = 3;
const MAX_LABEL_WORDS = 4;
const isAtom = (token: Token): boolean => isSelector(token) || isValue(token);
const isTime = kinds('span', 'openEnded', 'until', 'allDay');
const isSubject = kinds('other', 'counter', 'remark');
const isPause = kinds('comma', 'bracket', 'unbracket', 'slash');

/** Groups a passage's lines into sections, leaving out the times of kitchens, phone lines, events and the like. */
export function sectionsOf(rows: Row[], subject: Context['subject']): Section[] {
  const reader = new SectionReader({ subject });
  for (const row of rows) for (const tokens of sentencesOf(row.tokens)) reader.read(tokens, row);
  return reader.sections.filter((section) => section.subject !== 'other' && section.atoms.length);
}

/** A heading in the middle of a line starts afresh, as a full stop does. */
function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const isFresh = token.kind === 'heading' && tokens[index + 1]?.kind === 'colon' && !isQualifier(tokens[index - 1]);
    if (token.kind === 'stop' || isFresh) sentences.push([]);
    // "Call us: 0113 …" labels a number, and no times.
    const labelsNumber = isSubject(token) && tokens.slice(index + 1, index + 4).some((next) => next.kind === 'number');
    if (token.kind !== 'stop') sentences.at(-1)?.push(labelsNumber ? { kind: 'word', line: token.line } : token);
  }
  return sentences.filter((sentence) => sentence.length);
}

const isQualifier = kinds('other', 'counter', 'season', 'occasion', 'part', 'dates', 'days', 'filler', 'word');

function subjectOf(label: Token[]): Context['subject'] {
  // "Opening hours and delivery" heads the premises' hours.
  if (has(label, 'heading') && has(label, 'and')) return 'heading';
  return (['other', 'counter', 'heading'] as const).find((kind) => has(label, kind)) ?? 'none';
}

function periodOf(tokens: Token[]): Context['period'] {
  const dates = tokens.find((token) => token.kind === 'dates');
  return (dates && seasonOf(dates)) ?? (has(tokens, 'season') ? 'undated' : undefined);
}

class SectionReader {
  readonly sections: Section[] = [];
  private section: Section | null = null;
  private part: Part | undefined;
  private lastRow: Row | undefined;
  /** Sentences with nothing to read since the last label or atom. */
  private idle = 0;
  private reach = LABEL_REACH;

  constructor(private context: Context) {}

  read(sentence: Token[], row: Row): void {
    const period = periodOf(sentence);
    const isClosure = (has(sentence, 'closed') || has(sentence, 'vacation')) && !sentence.some(isTime);
    const tokens = period && !isClosure ? sentence.filter((token) => token.kind !== 'dates') : sentence;
    const words = count(tokens, 'word');
    const isProse = words > MAX_LABEL_WORDS && !tokens.some(isSelector);
    const isMention = !tokens.some(isValue) && (words > 2 || has(tokens, 'heading') || has(tokens, 'other'));
    if (!tokens.some(isAtom) || isMention || (isProse && !has(tokens, 'pause') && !this.awaitsTimes(tokens))) {
      const keepsDays = isMention && !has(tokens, 'other') && (has(tokens, 'open') || has(tokens, 'heading'));
      if (!keepsDays || !tokens.some((token) => token.kind === 'days' && token.slots.length > 1)) {
        this.readLabel(tokens, row, period);
        return;
      }
    }
    this.readTimes(tokens, row, isClosure ? undefined : period);
  }

  private awaitsTimes(tokens: Token[]): boolean {
    return has(tokens, 'span') && this.idle === 0 && isSelector(this.section?.atoms.at(-1)?.token);
  }

  private start(context: Context): void {
    this.context = context;
    this.section = null;
    this.part = undefined;
  }

  private readLabel(tokens: Token[], { block }: Row, period: Context['period']): void {
    const words = count(tokens, 'word');
    const isTitle = Boolean(block?.heading) || tokens.at(-1)?.kind === 'colon';
    const isLabel = (isTitle || words <= MAX_LABEL_WORDS) && tokens[0]?.kind !== 'bracket' && block?.region !== 'nav';
    const isShort = isLabel && (isTitle || words <= 1);
    const saysOpen = has(tokens, 'open') && (isTitle || words <= 1);
    const named = isLabel ? subjectOf(tokens) : 'none';
    const subject = named === 'none' && saysOpen ? 'heading' : named;
    const forFeast = has(tokens, 'occasion') || (subject === 'heading' && tokens.some(isSelector));
    const part = tokens.find((token) => token.kind === 'part')?.part;
    if (part && isShort && subject !== 'other') {
      this.part = part;
    } else if (subject !== 'none' && (isShort || has(tokens, 'heading'))) {
      this.start({ subject, period: period ?? (forFeast ? 'occasion' : undefined) });
      this.reach = isTitle || has(tokens, 'heading') ? LABEL_REACH : 1;
    } else if ((period && isLabel) || (forFeast && isShort)) {
      this.start({ subject: this.context.subject, period: period ?? 'occasion' });
    } else {
      if (words || has(tokens, 'number')) this.passOver(Boolean(block?.heading), has(tokens, 'number'));
      return;
    }
    this.idle = 0;
  }

  private passOver(isHeading: boolean, hasNumber: boolean): void {
    this.idle++;
    const endsOther = this.context.subject === 'other' && (hasNumber || (isHeading && this.section !== null));
    if (this.idle > this.reach || endsOther) this.start({ subject: 'none' });
    else if (isHeading || this.idle > 1) this.section = null;
  }

  private readTimes(tokens: Token[], row: Row, period: Context['period']): void {
    const firstAtom = tokens.findIndex(isAtom);
    const lead = tokens.slice(0, firstAtom);
    if (has(lead, 'remark')) return;
    const subject = subjectOf(lead);
    const isWhole = tokens.some(isSelector);
    // "Kitchen 12-9" under a day is a remark on that day, and the week goes on after it.
    if ((subject === 'other' || subject === 'counter') && !isWhole && this.section) return;
    if (subject === 'other' && (!isWhole || count(lead, 'word') > 1 || !has(tokens, 'span'))) {
      this.passOver(false, false);
      return;
    }
    const leadPeriod = period && (periodOf(lead) || !periodOf(tokens)) ? period : undefined;
    if (has(lead, 'occasion') && !has(tokens, 'dates') && !has(lead, 'heading')) return;
    if (subject !== 'none')
      this.start({ subject, period: leadPeriod ?? (has(lead, 'occasion') ? 'occasion' : undefined) });
    else if (this.context.subject === 'other' && has(lead, 'open') && count(lead, 'filler'))
      this.start({ subject: 'none' });
    const kept = this.withoutAsides(tokens, firstAtom);
    if (period) {
      const { section, context } = this;
      this.start({ ...context, period });
      this.append(kept, row);
      if (!leadPeriod) [this.section, this.context] = [section, context];
    } else this.append(kept, row);
  }

  /** Drops what a line says of other things, as in "Mon 11-23 (kitchen until 22), Tue …". */
  private withoutAsides(tokens: Token[], firstAtom: number): Token[] {
    const kept = tokens.slice(0, firstAtom);
    let fieldStart = firstAtom;
    for (let index = firstAtom; index < tokens.length; index++) {
      const token = tokens[index] as Token;
      const isOccasion = token.kind === 'occasion' && tokens[index - 1]?.kind !== 'and' && !has(tokens, 'dates');
      if (!(token.kind === 'other' || token.kind === 'remark' || isOccasion)) {
        if (isPause(token)) fieldStart = kept.length;
        kept.push(token);
        continue;
      }
      const close = tokens.findIndex((later, at) => at > index && later.kind === 'unbracket');
      const rest = tokens.slice(index, close < 0 ? undefined : close);
      if (close >= 0) index = close;
      const field = kept.slice(fieldStart);
      // With no times after it, the word names the times before it: "Mon-Fri 4-6 happy hour".
      const namesField = !rest.some(isTime) && token.kind !== 'remark' && this.context.subject !== 'heading';
      const marksToday = token.kind === 'remark' && field.some(isSelector) && !field.some(isValue);
      if (marksToday || (close >= 0 && !rest.some(isTime) && kept[fieldStart]?.kind === 'bracket')) continue;
      if (namesField || !field.some(isValue)) kept.length = fieldStart;
      if (close < 0) break;
    }
    return kept;
  }

  private append(tokens: Token[], row: Row): void {
    if (!this.section) {
      this.section = { ...this.context, atoms: [], words: 0, saysOpen: false };
      this.sections.push(this.section);
    }
    const { section } = this;
    const tableRow = tableRowOf(row);
    let gap: Gap = tableRow && tableRow !== tableRowOf(this.lastRow) ? 'tableRow' : 'line';
    let { part } = this;
    for (const token of tokens) {
      if (token.kind === 'part') {
        part = token.part;
        // "12-3 (lunch)"
        const last = section.atoms.at(-1);
        if (last && gap !== 'line' && last.token.kind === 'span') last.part ??= part;
      } else if (isAtom(token)) {
        section.atoms.push({ token, gap, part, afterLabel: this.idle > 0 });
        gap = 'none';
        this.idle = 0;
      } else if (isPause(token) && gap === 'none') gap = 'comma';
    }
    if (tokens[0]?.kind === 'part' && tokens.some(isSelector)) this.part = tokens[0].part;
    section.words += count(tokens, 'word');
    section.saysOpen ||= has(tokens, 'open');
    this.lastRow = row;
  }
}
