import { DATE_KEYS } from '../../../language/date-cues.js';
import { dayOf, fallsOn, midnightOf, type Published, publishedOf } from '../dates.js';
import { datesIn } from './written-dates.js';

/** What each thing that is noticed about a date says for its being the article's. They are set by hand. */
export const WEIGHTS = {
  // Who states it.
  metaPublished: 7,
  metaCreated: 4.5,
  metaDate: 4,
  articleData: 7,
  pageData: 6,
  otherData: 3,
  scriptData: 3.5,
  updateData: 2,
  address: 6,
  addressFigures: 4,
  markedPublished: 5,
  markedTime: 1.5,
  // Its words.
  publishedCue: 3,
  updatedCue: 2.5,
  bylineCue: 1,
  otherCue: -5,
  commentCue: -3,
  alone: 1,
  withTime: 0.5,
  dateline: 1.5,
  inSentence: -2,
  inProse: -3.5,
  inRange: -4,
  shortYear: -0.5,
  eitherOrder: -0.5,
  // Its elements.
  publishedName: 2,
  dateName: 1.5,
  bylineName: 1,
  otherName: -3.5,
  permalink: 2.5,
  linksAway: -2.5,
  inHeadline: -2,
  inComment: -9,
  inAside: -4,
  inMasthead: -3,
  inCard: -4.5,
  inList: -3,
  // Its place.
  byHeadline: 2.5,
  nearHeadline: 1,
  afterText: 1.5,
  farAway: -1,
  onlyDate: 1,
  // The page's other dates.
  inAddressMonth: 2,
  outOfAddressMonth: -3,
  inPictureMonth: 1,
  afterUpdate: -2,
  likeClock: -2,
};

/** Earlier dates are of what a page tells of, or a system's stand-in for none. */
export const EARLIEST = Date.UTC(1995, 0, 2);

export type Feature = keyof typeof WEIGHTS;

export interface Stamp extends Published {
  publishedAt: number;
}

export interface DateCandidate extends Stamp {
  /** Candidates from different places bear each other out. */
  from: 'meta' | 'data' | 'script' | 'address' | 'text';
  isUpdate: boolean;
  features: Feature[];
}

export type KeyKind = keyof typeof DATE_KEYS;

const KEY_KINDS: KeyKind[] = ['other', 'updated', 'published', 'created', 'date'];
const MAX_VALUE_CHARS = 100;

/** What the value of a meta tag, a property or a script's key with this name would be the date of. */
export function kindOfKey(name: string): KeyKind | undefined {
  const key = name
    .slice(0, MAX_VALUE_CHARS)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  return KEY_KINDS.find((kind) => DATE_KEYS[kind].test(key));
}

/** The date in a value that was written for machines, in whatever form. */
export function stampOf(written: string | undefined, now: number): Stamp | null {
  const value = written?.trim() ?? '';
  if (value.length > MAX_VALUE_CHARS || !/\d\d/.test(value)) return null;
  const { publishedAt, publishedOn } = publishedOf(value, now);
  if (publishedAt !== null) return { publishedAt, publishedOn };
  if (/^1\d{9}(?:\d{3})?$/.test(value)) return { publishedAt: Number(value.padEnd(13, '0')), publishedOn: null };
  const [, year, month, day] = /^(\d{4})(\d\d)(\d\d)(?:T?\d{4}|$)/.exec(value) ?? [];
  const midnight = year ? midnightOf(year, Number(month), Number(day)) : null;
  const [only, other] = midnight === null ? (datesIn(value, null)[0]?.days ?? []) : [dayOf(midnight)];
  return only && !other ? stampOn(only) : null;
}

export function isToday({ publishedAt, publishedOn }: Stamp, now: number): boolean {
  return fallsOn(now, publishedOn ?? dayOf(publishedAt));
}

export function stampOn(day: string): Stamp {
  return { publishedAt: Date.parse(day), publishedOn: day };
}
