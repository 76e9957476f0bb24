import { HOURS as csHours } from './cs/hours.js';
import { TRADES as csTrades } from './cs/trades.js';
import { WORDS as cs } from './cs/words.js';
import { HOURS as daHours } from './da/hours.js';
import { TRADES as daTrades } from './da/trades.js';
import { WORDS as da } from './da/words.js';
import { HOURS as deHours } from './de/hours.js';
import { TRADES as deTrades } from './de/trades.js';
import { WORDS as de } from './de/words.js';
import { HOURS as elHours } from './el/hours.js';
import { TRADES as elTrades } from './el/trades.js';
import { WORDS as el } from './el/words.js';
import { HOURS as enHours } from './en/hours.js';
import { TRADES as enTrades } from './en/trades.js';
import { WORDS as en } from './en/words.js';
import { HOURS as esHours } from './es/hours.js';
import { TRADES as esTrades } from './es/trades.js';
import { WORDS as es } from './es/words.js';
import { HOURS as fiHours } from './fi/hours.js';
import { TRADES as fiTrades } from './fi/trades.js';
import { WORDS as fi } from './fi/words.js';
import { HOURS as frHours } from './fr/hours.js';
import { TRADES as frTrades } from './fr/trades.js';
import { WORDS as fr } from './fr/words.js';
import { HOURS as huHours } from './hu/hours.js';
import { TRADES as huTrades } from './hu/trades.js';
import { WORDS as hu } from './hu/words.js';
import { HOURS as itHours } from './it/hours.js';
import { TRADES as itTrades } from './it/trades.js';
import { WORDS as it } from './it/words.js';
import { HOURS as jaHours } from './ja/hours.js';
import { TRADES as jaTrades } from './ja/trades.js';
import { WORDS as ja } from './ja/words.js';
import { HOURS as nlHours } from './nl/hours.js';
import { TRADES as nlTrades } from './nl/trades.js';
import { WORDS as nl } from './nl/words.js';
import { HOURS as noHours } from './no/hours.js';
import { TRADES as noTrades } from './no/trades.js';
import { WORDS as no } from './no/words.js';
import { HOURS as plHours } from './pl/hours.js';
import { TRADES as plTrades } from './pl/trades.js';
import { WORDS as pl } from './pl/words.js';
import { HOURS as ptHours } from './pt/hours.js';
import { TRADES as ptTrades } from './pt/trades.js';
import { WORDS as pt } from './pt/words.js';
import { HOURS as roHours } from './ro/hours.js';
import { TRADES as roTrades } from './ro/trades.js';
import { WORDS as ro } from './ro/words.js';
import { HOURS as skHours } from './sk/hours.js';
import { TRADES as skTrades } from './sk/trades.js';
import { WORDS as sk } from './sk/words.js';
import { HOURS as svHours } from './sv/hours.js';
import { TRADES as svTrades } from './sv/trades.js';
import { WORDS as sv } from './sv/words.js';
import { HOURS as trHours } from './tr/hours.js';
import { TRADES as trTrades } from './tr/trades.js';
import { WORDS as tr } from './tr/words.js';

/**
 * The languages that listings are read in. Each has a folder, and a line here. A new one also needs:
 * - examples for the classifier (see `docs/terms.md`), or sites with terms in it are held;
 * - its code beside its countries in `country-table.ts`, and among the language steps of URLs in `analyse/links/topics.ts`.
 */
export const LANGUAGES = {
  en: { words: en, hours: enHours, trades: enTrades },
  de: { words: de, hours: deHours, trades: deTrades },
  fr: { words: fr, hours: frHours, trades: frTrades },
  es: { words: es, hours: esHours, trades: esTrades },
  it: { words: it, hours: itHours, trades: itTrades },
  nl: { words: nl, hours: nlHours, trades: nlTrades },
  pt: { words: pt, hours: ptHours, trades: ptTrades },
  pl: { words: pl, hours: plHours, trades: plTrades },
  cs: { words: cs, hours: csHours, trades: csTrades },
  sk: { words: sk, hours: skHours, trades: skTrades },
  sv: { words: sv, hours: svHours, trades: svTrades },
  da: { words: da, hours: daHours, trades: daTrades },
  no: { words: no, hours: noHours, trades: noTrades },
  fi: { words: fi, hours: fiHours, trades: fiTrades },
  hu: { words: hu, hours: huHours, trades: huTrades },
  ro: { words: ro, hours: roHours, trades: roTrades },
  el: { words: el, hours: elHours, trades: elTrades },
  tr: { words: tr, hours: trHours, trades: trTrades },
  ja: { words: ja, hours: jaHours, trades: jaTrades },
};

export type Language = keyof typeof LANGUAGES;
