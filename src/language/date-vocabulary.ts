// The words that place a notice's dates. What the notice says is the classifier's to tell, and is not listed here.
import { DATES as cs } from './cs/dates.js';
import { DATES as da } from './da/dates.js';
import { DATES as de } from './de/dates.js';
import { DATES as el } from './el/dates.js';
import { DATES as en } from './en/dates.js';
import { DATES as es } from './es/dates.js';
import { DATES as fi } from './fi/dates.js';
import { DATES as fr } from './fr/dates.js';
import type { Rewrite } from './hours-vocabulary.js';
import { DATES as hu } from './hu/dates.js';
import { DATES as it } from './it/dates.js';
import { DATES as ja } from './ja/dates.js';
import type { Language } from './language-table.js';
import { DATES as nl } from './nl/dates.js';
import { DATES as no } from './no/dates.js';
import { DATES as pl } from './pl/dates.js';
import { DATES as pt } from './pt/dates.js';
import { DATES as ro } from './ro/dates.js';
import { DATES as sk } from './sk/dates.js';
import { DATES as sv } from './sv/dates.js';
import { DATES as tr } from './tr/dates.js';

export interface Cues {
  /** Makes its date the day of return. */
  back: string;
  /** Does so too, unless it is denied; with `until`, it makes its date the last open day. */
  open: string;
  /** Makes its date the last open day. */
  last: string;
  not: string;
  /** Parts a cue from a date, as a comma does. */
  but: string;
  from: string;
  until: string;
  after: string;
  /** Only where it follows the dates. */
  between: string;
  today: string;
  tomorrow: string;
  thisWeek: string;
  nextWeek: string;
  /** After a number it gives a length of time, and before one a week of the year. */
  week: string;
  day: string;
  /** Beside a month: its last day, and some other part of it. */
  end: string;
  vague: string;
  /** A time that is not now and has no date. */
  later: string;
  /** Comes before the address that a business has left. */
  formerly: string;
}

/** Lists in the notation of `word-list.ts`. Days, months and the joints of ranges are those of the language's hours. */
export interface DateWords {
  /** `from`, `until` and `after` follow their date. */
  postpositions?: true;
  monthFirst?: true;
  cues: Partial<Cues>;
  /** Signs of tense, which tell the year of a date that has none. */
  past: string;
  future: string;
  /** From one to four. */
  numbers: string[];
  /** From spring to winter. */
  seasons: string[];
  /** The form that each month takes after "in", where the hours lack it. */
  months?: string;
  /** Replacements in folded text. `º` marks a number as a day of the month. */
  rewrites: Rewrite[];
}

export const DATE_WORDS: Record<Language, DateWords> = {
  cs,
  da,
  de,
  el,
  en,
  es,
  fi,
  fr,
  hu,
  it,
  ja,
  nl,
  no,
  pl,
  pt,
  ro,
  sk,
  sv,
  tr,
};
