// Seeded choices, and invented words. The reader sees a word's traits and never its letters, so any syllables will do.
import { ADDRESS_WORDS } from '../../dist/language/address-words.js';

let state = 1;

export function seed(value) {
  state = value;
}

/** Mulberry32. */
export function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export const chance = (probability) => random() < probability;
export const between = (low, high) => low + Math.floor(random() * (high - low + 1));
export const pick = (items) => items[between(0, items.length - 1)];
/** The first items are the commonest. */
export const pickEarly = (items) => items[Math.floor(random() ** 2 * items.length)];
export const maybe = (probability, text) => (chance(probability) ? text : '');
export const times = (count, make) => Array.from({ length: count }, make);

/** One of `[weight, value]`. A value that is a function is called. */
export function oneOf(...options) {
  let left = random() * options.reduce((sum, [weight]) => sum + Number(weight), 0);
  const [, value] = options.find(([weight]) => {
    left -= Number(weight);
    return left < 0;
  });
  return typeof value === 'function' ? value() : value;
}

export const digits = (count) => String(between(10 ** (count - 1), 10 ** count - 1));
export const letter = () => pick('ABCDEFGH');
export const capitalised = (text) => text.replace(/(?<=^| )./g, (first) => first.toUpperCase());

const SCRIPTS = {
  ar: 'بتجحدرزسصطفقكلمن',
  he: 'בגדהזחטלמנסעפצקרש',
  th: 'กขคงฉชญดทนบปพมยรลวสห',
  ko: '가나다라마바사아자차',
};
SCRIPTS.ja = SCRIPTS.zh = '山川田本松竹梅花鳥月雲海石森原';
export const hasOwnScript = (language) => language in SCRIPTS;

const SYLLABLES = ['bal', 'dor', 'fen', 'gim', 'hul', 'kez', 'lom', 'mip', 'nuv', 'rix', 'sob', 'tef', 'vud', 'wex'];

export function invented(language) {
  if (hasOwnScript(language)) return times(between(2, 3), () => pick(SCRIPTS[language])).join('');
  return pick(SYLLABLES) + maybe(0.8, pick(SYLLABLES)) + oneOf([12, ''], [1, 's'], [1, 'er']);
}

const lists = new Map();

function listOf(language, kind) {
  const key = `${language} ${kind}`;
  if (!lists.has(key)) lists.set(key, ADDRESS_WORDS[language]?.[kind]?.split(/,\s+/) ?? []);
  return lists.get(key);
}

export const has = (language, kind) => listOf(language, kind).length > 0;

/** A listed word in lower case, with its `*`. Now and then it is one that no list has. */
export function listed(language, kind, unknown = 0.03) {
  const list = listOf(has(language, kind) ? language : 'en', kind);
  if (list.length === 0 || chance(unknown)) return invented(language);
  const spellings = (['label', 'measure', 'looseEnding'].includes(kind) ? pick(list) : pickEarly(list)).split('=');
  const word = pickEarly(spellings);
  return word + maybe(word !== spellings[0] && /^\p{L}{1,4}$/u.test(word) && !hasOwnScript(language) ? 0.5 : 0, '.');
}

/** A listed word, capitalised, and joined to a name if it is of that kind. */
export const Listed = (language, kind, unknown) =>
  capitalised(listed(language, kind, unknown).replace('*', invented(language)));
