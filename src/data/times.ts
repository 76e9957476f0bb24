// One day's times, however they are encoded, as the text that a person would write.
import { foldWords } from '../language/fold.js';
import { holding } from '../language/word-list.js';
import { isObject, markupText } from './json.js';
import { keyOf } from './keys.js';

export const CLOSED = 'closed';
/** Midnight to midnight, with nothing to say whether that is all day or none of it. */
export const NO_TIME = '00:00-00:00';
const ALL_DAY = '00:00-24:00';

const OPENS = holding(
  'open*, from, start*, begin*, von, ouv*, debut, apert*, abre, desde, inicio, dalle, van, od, 開店',
);
const CLOSES = holding(
  'clos*, to, till?, until, end*, bis, ferm*, fin, cierr*, chius*, hasta, alle, tot, do, fech*, 閉店',
);
const BREAK = holding('break*, pause, pausa, siesta');
const SHUT_KEY = holding('closed, off, geschlossen, ferme, cerrado, chiuso, gesloten, ruhetag');
const OPEN_KEY = holding('open, opened, active, enabled, status, working, ouvert, abierto, aperto, geoffnet');
const WHOLE_DAY = /(?:^|\D)24 ?(?:h|7|$)|all ?day|twenty ?four|always/;
const NOT_A_TIME = holding(
  'days?, weekday, dow, jour, dia, giorno, tag, wochentag, dag, date, id, order, sort, index, position, valid',
);
const CLOCK = /^(?:[\d-]{10}[T ])?(\d\d?)(?:[:.h](\d\d)?(?::[\d.]+)?)? ?(?:([ap])\.?m\.?)?(?:Z|\+[\d:]+)?$/i;
const MAX_DEPTH = 5;
const MAX_LEAVES = 60;

interface Leaf {
  /** The words of its own key, and those of the keys above it. */
  key: string;
  path: string;
  value: unknown;
}

function leavesOf(value: unknown, key = '', path = '', depth = 0): Leaf[] {
  if (typeof value !== 'object' || value === null) return [{ key, path, value }];
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.slice(0, MAX_LEAVES).flatMap((item) => leavesOf(item, key, path, depth + 1));
  const {
    hour,
    hours = hour,
    minute,
    minutes = minute ?? 0,
  } = isObject(value) ? value : ({} as Record<string, unknown>);
  if (/^\d\d?$/.test(String(hours))) return [{ key, path, value: `${hours}:${String(minutes).padStart(2, '0')}` }];
  return Object.entries(value)
    .slice(0, MAX_LEAVES)
    .flatMap(([name, inner]) => {
      const words = keyOf(name).words.join(' ');
      const isAside =
        NOT_A_TIME.test(words) && !WHOLE_DAY.test(words) && typeof inner !== 'object' && !SHUT_KEY.test(words);
      return isAside && !/\d:\d/.test(String(inner).slice(0, 5))
        ? []
        : leavesOf(inner, words, `${path} ${words}`, depth + 1);
    });
}

export function flagOf(value: unknown): boolean | null {
  const text = String(value).toLowerCase();
  return /^(?:true|1|yes|y|on)$/.test(text) ? true : /^(?:false|0|no|n|off)$/.test(text) ? false : null;
}

const isNumber = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'string' && /^\d{3,8}$/.test(value));

/** Turns a bare number into minutes since midnight. */
export type Unit = (number: number) => number;

/** What a week's bare numbers count, told from all of them: `1730` or `1050`, `17.5` or `63000`. */
export function unitOf(days: unknown[]): Unit {
  const written = days.flatMap((day) => leavesOf(day)).flatMap(({ value }) => (isNumber(value) ? String(value) : []));
  const numbers = written.map(Number).filter((number) => number > 1);
  const most = Math.max(0, ...numbers);
  if (most <= 24 && !written.some((text) => text.length === 4 && !text.includes('.'))) return (hours) => hours * 60;
  if (most > 200_000) return (ms) => ms / 60_000;
  if (most > 3000) return (seconds) => seconds / 60;
  const isMinutes =
    numbers.some((number) => number % 100 >= 60) ||
    (most <= 1440 && numbers.every((number) => number % 15 === 0) && !written.some((text) => /^0\d/.test(text)));
  return isMinutes ? (minutes) => minutes : (clock) => Math.floor(clock / 100) * 60 + (clock % 100);
}

function clockOf(value: unknown, unit: Unit): string | null {
  const [text, hour, minute = 0, half] = CLOCK.exec(String(value).trim()) ?? [];
  if (!isNumber(value) && !text) return null;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const minutes = Math.round(isNumber(value) ? unit(Number(value)) : hours * 60 + Number(minute));
  if (minutes < 0 || minutes > 36 * 60) return null;
  const inDay = minutes > 1440 ? minutes - 1440 : minutes;
  return [Math.floor(inDay / 60), inDay % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** The side that the innermost key to name one names. */
function sideOf({ path }: Leaf): 'opens' | 'closes' | null {
  for (const word of path.split(' ').reverse()) {
    if (CLOSES.test(word)) return 'closes';
    if (OPENS.test(word)) return 'opens';
  }
  return null;
}

/** `09:00-12:30, 14:00-18:00`, `closed`, or the site's own words. */
export function timesOf(day: unknown, unit: Unit): string {
  const clocks: (Leaf & { clock: string })[] = [];
  const texts: string[] = [];
  let isOpen = false;
  const leaves = leavesOf(day);
  const hasSides = leaves.filter((leaf) => sideOf(leaf) && clockOf(leaf.value, unit)).length > 2;
  for (const leaf of leaves) {
    const { key, value } = leaf;
    const isFlagKey = SHUT_KEY.test(key) || WHOLE_DAY.test(key) || /^is |active|enabled|status/.test(key);
    // Under `open`, a 0 or a 1 is a time unless the day has its times elsewhere.
    const flag =
      typeof value === 'boolean' || isFlagKey || (hasSides && key === 'open') || leaves.length === 1
        ? flagOf(value)
        : null;
    const clock = flag === null ? clockOf(value, unit) : null;
    const text = typeof value === 'string' ? markupText(value).replaceAll('\n', ', ') : '';
    if (flag !== null) {
      if (flag && WHOLE_DAY.test(key)) return ALL_DAY;
      if (SHUT_KEY.test(key) ? flag : !flag && !WHOLE_DAY.test(key) && (!key || OPEN_KEY.test(key))) return CLOSED;
      isOpen ||= flag && OPEN_KEY.test(key);
    } else if (clock) clocks.push({ ...leaf, clock });
    else if (text.length < 30 && !/\d.*[-–].*\d\d/.test(text) && WHOLE_DAY.test(foldWords(text))) return ALL_DAY;
    else if (text.length < 20 && !/\d/.test(text) && SHUT_KEY.test(foldWords(text)) && /type|status|state/.test(key))
      return CLOSED;
    else if (text) texts.push(text.replace(/^(\d\d)(\d\d) ?- ?(\d\d)(\d\d)$/, '$1:$2-$3:$4'));
  }
  const spans = spansOf(clocks);
  if (spans.length)
    return spans.every((span) => span === NO_TIME)
      ? isOpen
        ? ALL_DAY
        : NO_TIME
      : spans.filter((span) => span !== NO_TIME).join(', ');
  const timed = texts.filter((text) => /\d/.test(text));
  return (timed.length ? timed : texts).join(', ') || (clocks.length || isOpen ? '' : CLOSED);
}

function spansOf(clocks: (Leaf & { clock: string })[]): string[] {
  const on = (side: string): string[] => clocks.flatMap((leaf) => (sideOf(leaf) === side ? leaf.clock : []));
  let [opens, closes] = [on('opens'), on('closes')];
  const hasBreak = clocks.some(({ path }) => BREAK.test(path));
  if (hasBreak || !opens.length || opens.length !== closes.length) {
    const all = clocks.flatMap(({ clock, path }) => (BREAK.test(path) && clock === '00:00' ? [] : clock));
    if (all.length % 2) return [];
    if (hasBreak) all.sort();
    [opens, closes] = [all.filter((_, at) => at % 2 === 0), all.filter((_, at) => at % 2 === 1)];
  }
  return [...new Set(opens.map((clock, at) => `${clock}-${closes[at]}`))];
}
