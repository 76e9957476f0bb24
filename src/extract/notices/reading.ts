import { DATE_WORDS } from '../../language/date-vocabulary.js';
import { DAY } from '../../model/time.js';
import { attachCues } from './cues.js';
import { type Item, isCue, itemsOf, type Mention } from './mentions.js';
import { type Setting, type Tense, wordsOf } from './words.js';

/** A sentence of a notice. Of one that does not itself tell of the closure, only a last day or a return counts. */
export interface Clause {
  text: string;
  tells: boolean;
}

/** All that a notice says of time. */
export interface Reading {
  mentions: Mention[];
  /** Whether a mention's or an item's sentence tells of the closure. */
  tells(item: Item): boolean;
  /** The words and mentions of those sentences. */
  items: Item[];
  /** Each sentence's own tense, or else the notice's. */
  tenses: Tense[];
  tense: Tense;
  /** It speaks of a time that is not now and has no date, such as "soon", and not for its return. */
  isForLater: boolean;
  /** A sentence that follows says that the business is open, and not from when. */
  saysOpen: boolean;
  today: number;
}

export function readingOf(clauses: Clause[], setting: Setting): Reading {
  const today = setting.now - (setting.now % DAY);
  const { postpositions = false } = DATE_WORDS[setting.language];
  const [words, tenses] = wordsOf(
    clauses.map(({ text }) => text),
    setting,
  );
  const all = itemsOf(words, today, setting.country, postpositions);
  attachCues(all, postpositions);
  const mentions: Mention[] = [];
  for (const [at, item] of all.entries()) {
    if (item.kind !== 'mention') continue;
    // A number alone is a day only after a date, as in "from 2 August, back on 24", and never in "after 30 years".
    const isNumber = item.day && !item.month && !item.isNth && item.weekday === undefined;
    const isPlaced =
      mentions.some(({ month }) => month) && (item.joint || (item.cues.size && all[at + 1]?.kind !== 'word'));
    if (!isNumber || isPlaced) mentions.push(item);
  }
  const isTold = ({ line }: Item): boolean => clauses[line]?.tells === true;
  // "Summer holiday" leaves its days to the lines of dates below it.
  const lacksDays =
    !mentions.some((one) => isTold(one) && (one.day || one.week)) &&
    !all.some((one) => isTold(one) && isCue(one, 'until'));
  const isOnlyDates = (line: number): boolean =>
    mentions.some((one) => one.line === line && one.day && one.month) &&
    all.filter((one) => one.line === line && one.kind === 'word').length <= 1;
  const first = clauses.findIndex((clause) => clause.tells);
  const telling = clauses.map((clause, line) => clause.tells || (lacksDays && line > first && isOnlyDates(line)));
  const tells = ({ line }: Item): boolean => telling[line] === true;
  const isTied = (line: number): boolean =>
    all.some(
      (one) =>
        one.line === line && (one.kind === 'mention' || isCue(one, 'back', 'not', 'until') || one.kind === 'clock'),
    );
  const items = all.filter(tells);
  const thisYear = new Date(today).getUTCFullYear();
  const isLater = (item: Item, at: number): boolean =>
    (isCue(item, 'later') || (item.kind === 'year' && item.value > thisYear)) &&
    !items.slice(Math.max(0, at - 6), at + 4).some((near) => isCue(near, 'back', 'open', 'until'));
  const tense = tenses.find((one, line) => one && clauses[line]?.tells);
  return {
    mentions,
    tells,
    items,
    tenses: tenses.map((one) => one ?? tense),
    tense,
    isForLater: items.some(isLater),
    saysOpen: all.some((one) => one.line > first && !tells(one) && isCue(one, 'open') && !isTied(one.line)),
    today,
  };
}
