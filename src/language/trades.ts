import { TRADES as cs } from './cs/trades.js';
import { TRADES as da } from './da/trades.js';
import { TRADES as de } from './de/trades.js';
import { TRADES as el } from './el/trades.js';
import { TRADES as en } from './en/trades.js';
import { TRADES as es } from './es/trades.js';
import { TRADES as fi } from './fi/trades.js';
import { TRADES as fr } from './fr/trades.js';
import { TRADES as hu } from './hu/trades.js';
import { TRADES as it } from './it/trades.js';
import { TRADES as ja } from './ja/trades.js';
import { TRADES as nl } from './nl/trades.js';
import { TRADES as no } from './no/trades.js';
import { TRADES as pl } from './pl/trades.js';
import { TRADES as pt } from './pt/trades.js';
import { TRADES as ro } from './ro/trades.js';
import { TRADES as sk } from './sk/trades.js';
import { TRADES as sv } from './sv/trades.js';
import { TRADES as tr } from './tr/trades.js';

/**
 * By schema.org type: the words that name the trade, then `;` and words that only hint at it. These are plain words, not
 * patterns: `dentist*` may go on, and `*friseur*` may stand inside a compound. English's are read on every page.
 */
export type Trades = Readonly<Record<string, string>>;

export const TRADES: Readonly<Record<string, Trades>> = {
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
