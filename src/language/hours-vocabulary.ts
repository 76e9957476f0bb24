/** Words that stand for their kind and carry no value. */
export interface Markers {
  /** Joins the ends of a range of days, times or dates. */
  to: string;
  and: string;
  /** Comes before an opening time. */
  from: string;
  /** Opens a range whose ends `and` joins. */
  between: string;
  except: string;
  open: string;
  closed: string;
  /** A break in the day, followed by its times. */
  pause: string;
  /** A closure of some days, followed by its dates. */
  vacation: string;
  appointment: string;
  allDay: string;
  /** After the word for a closing day, says that there is none. */
  noClosure: string;
  /** Stands in place of a closing time. */
  late: string;
  /** Announces the hours of the premises. */
  heading: string;
  /** Announces times that are the premises' only where no others are given, such as a reception's. */
  counter: string;
  /** Announces the times of something else: a kitchen, a phone line, an event. */
  other: string;
  /** Marks a remark whose times are not the week's, but which does not end the week. */
  remark: string;
  /** A season, with no dates. */
  season: string;
  /** A feast with no fixed date, or any other time when the usual week does not apply. */
  occasion: string;
  /** Marks a day that is not open every week. */
  irregular: string;
  /** Carries no meaning, and does not make a line prose. */
  filler: string;
}

/** Parts of the day, and the meals that are served in them. */
export interface Parts {
  morning: string;
  lunch: string;
  afternoon?: string;
  evening: string;
}

export type Rewrite = [pattern: RegExp, replacement: string | ((whole: string, ...groups: string[]) => string)];

/** One language's words for hours: lists with commas between, in lower case. They hold no patterns. */
export interface Vocabulary {
  /** `written`: "9-5" and "9:00-5:30" both end in the afternoon. `spoken`: only the first does. */
  twelveHourClock?: 'written' | 'spoken';
  /** A day and its part make one word: Mittwochnachmittag, vrijdagavond. */
  joinsDayAndPart?: true;
  /** In "9-12 am Samstag", "am" is no time of day. */
  amIsAWord?: true;
  /** "Lun/Ven" is Monday to Friday. */
  slashMakesRange?: true;
  /** From Monday to Sunday. */
  days: string[];
  daily: string;
  weekdays: string;
  weekend: string;
  holidays: string;
  /** By default, the names that `Intl` knows. */
  months?: string[];
  /** By `MM-DD`. */
  feasts: Record<string, string>;
  noon?: string;
  midnight?: string;
  parts: Parts;
  markers: Partial<Markers>;
  /** Replacements in folded text, for what the grammar cannot read as it stands: suffixes, and words that follow. */
  rewrites?: Rewrite[];
}
