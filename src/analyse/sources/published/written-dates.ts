import { fold } from '../../../language/fold.js';
import { metaOf, type Page } from '../../../page/page.js';
import { dayOf, midnightOf } from '../dates.js';

const MAX_DATES = 2000;
const ORDINAL = String.raw`(?: ?(?:st|nd|rd|th|er|°|º)(?!\p{L}))?`;
const YEAR = String.raw`(?:19|20)\d\d`;
/** Each starts at a digit, so that the search skips over words. Themes put each part in an element, and so spaces between. */
const FORMS = [
  String.raw`(?<y>${YEAR}) ?(?<mark>[-/.]) ?(?<m>\d\d?) ?\k<mark> ?(?<d>\d\d?)`,
  String.raw`(?<y>${YEAR}) ?[年년] ?(?<m>\d\d?) ?[月월] ?(?<d>\d\d?)`,
  String.raw`(?<y>${YEAR})\. (?<name>\p{L}{3,12})\.? (?<d>\d\d?)\.`,
  String.raw`(?<d>\d\d?)\s?(?<mark>[-/.|])\s?(?<m>\d\d?)\s?\k<mark>\s?(?<y>${YEAR})`,
  String.raw`(?<d>\d\d?)(?<mark>[-/.])(?<m>\d\d?)\k<mark>(?<y>\d\d)(?![-/.]\d)`,
  String.raw`(?<d>\d\d?)${ORDINAL}[\s.,/-]{0,3}(?:(?:de|of) )?(?<name>\p{L}{3,12})[\s.,/-]{0,4}(?:del? )?(?:(?<y>${YEAR})|['’](?<short>\d\d))`,
  String.raw`(?<d>\d\d?)(?<=(?<!\p{L})(?<name>\p{L}{3,12})[\s./-]{1,3}\d\d?)${ORDINAL}[\s.,/-]{1,3}(?<y>${YEAR})`,
  String.raw`(?<d>\d\d?)(?<=(?<!\p{L})(?<name>\p{L}{3}) \d\d?) \d\d:\d\d:\d\d (?:[a-z]{3,5} )?(?<y>${YEAR})`,
  String.raw`(?<d>\d\d?)\.? (?<name>\p{L}{3,9})\.? (?<short>[0-3]\d)(?=\n|,? [-|·] |, \d\d?:)`,
];
const STARTS = /(?<!\d|\d[.:])\d/g;
const PATTERNS = FORMS.map((form) => new RegExp(`${form}(?!\\d)`, 'iuy'));
const DAY_FIRST_DOMAINS = /\.(?!(?:us|ca|ph|io|co|me|tv|fm)$)[a-z]{2}$/;

/** A date in a page's text. */
export interface WrittenDate {
  start: number;
  end: number;
  /** `03/04/2026` has two where nothing tells the order. */
  days: string[];
  hasShortYear: boolean;
}

type Order = 'dayFirst' | 'monthFirst';

/** How the page's country writes a date in figures, if that can be told. */
export function orderOf(page: Page): Order | null {
  const locale = (page.lang || metaOf(page, 'og:locale') || metaOf(page, 'content-language') || '').toLowerCase();
  // Themes say `en-US` wherever they are used.
  if (DAY_FIRST_DOMAINS.test(URL.parse(page.url)?.hostname ?? '')) return 'dayFirst';
  if (/^en[-_]us/.test(locale)) return 'monthFirst';
  return /^(?:en(?:[-_](?:ca|ph))?)?$/.test(locale) ? null : 'dayFirst';
}

/** The whole dates in a text. One that can only be read one way, such as `13/04/2026`, tells the order of the rest. */
export function datesIn(text: string, usualOrder: Order | null): WrittenDate[] {
  const found: (Omit<WrittenDate, 'days'> & Record<Order, number | null>)[] = [];
  const shown = new Set<Order>();
  STARTS.lastIndex = 0;
  for (let digit = STARTS.exec(text); digit && found.length < MAX_DATES; digit = STARTS.exec(text))
    for (const pattern of PATTERNS) {
      pattern.lastIndex = digit.index;
      const match = pattern.exec(text);
      if (!match?.groups) continue;
      const { y, short, m, d, name, mark } = match.groups;
      const year = y ?? short ?? '';
      const isYearLast = mark !== undefined && !/^\d{4}/.test(match[0]);
      // `2.4.10` is more often a version.
      if (mark === '.' && year.length === 2 && match[0].length < 7) continue;
      const dayFirst = midnightOf(year, name ? fold(name) : Number(m), Number(d));
      const maySwap = isYearLast && (mark !== '.' || dayFirst === null);
      const monthFirst = maySwap ? midnightOf(year, Number(d), Number(m)) : dayFirst;
      if (dayFirst === null && monthFirst === null) continue;
      if (mark !== '.' && (dayFirst === null || monthFirst === null))
        shown.add(dayFirst === null ? 'monthFirst' : 'dayFirst');
      const start = name && !match[0].includes(name) ? text.lastIndexOf(name, digit.index) : digit.index;
      found.push({ start, end: pattern.lastIndex, dayFirst, monthFirst, hasShortYear: year.length === 2 });
      STARTS.lastIndex = pattern.lastIndex;
      break;
    }
  const order = shown.size === 1 ? [...shown][0] : usualOrder;
  return found.map((date) => {
    const times = order && date[order] !== null ? [date[order]] : [date.dayFirst, date.monthFirst];
    return { ...date, days: [...new Set(times)].flatMap((time) => (time === null ? [] : dayOf(time))) };
  });
}
