import { HOURS as csHours } from './cs/hours.js';
import { WORDS as cs } from './cs/words.js';
import { HOURS as daHours } from './da/hours.js';
import { WORDS as da } from './da/words.js';
import { HOURS as deHours } from './de/hours.js';
import { WORDS as de } from './de/words.js';
import { HOURS as elHours } from './el/hours.js';
import { WORDS as el } from './el/words.js';
import { HOURS as enHours } from './en/hours.js';
import { WORDS as en } from './en/words.js';
import { HOURS as esHours } from './es/hours.js';
import { WORDS as es } from './es/words.js';
import { HOURS as fiHours } from './fi/hours.js';
import { WORDS as fi } from './fi/words.js';
import { HOURS as frHours } from './fr/hours.js';
import { WORDS as fr } from './fr/words.js';
import { HOURS as huHours } from './hu/hours.js';
import { WORDS as hu } from './hu/words.js';
import { HOURS as itHours } from './it/hours.js';
import { WORDS as it } from './it/words.js';
import { HOURS as jaHours } from './ja/hours.js';
import { WORDS as ja } from './ja/words.js';
import { HOURS as nlHours } from './nl/hours.js';
import { WORDS as nl } from './nl/words.js';
import { HOURS as noHours } from './no/hours.js';
import { WORDS as no } from './no/words.js';
import { HOURS as plHours } from './pl/hours.js';
import { WORDS as pl } from './pl/words.js';
import { HOURS as ptHours } from './pt/hours.js';
import { WORDS as pt } from './pt/words.js';
import { HOURS as roHours } from './ro/hours.js';
import { WORDS as ro } from './ro/words.js';
import { HOURS as skHours } from './sk/hours.js';
import { WORDS as sk } from './sk/words.js';
import { HOURS as svHours } from './sv/hours.js';
import { WORDS as sv } from './sv/words.js';
import { HOURS as trHours } from './tr/hours.js';
import { WORDS as tr } from './tr/words.js';

/** The languages that listings are read in. Each has a folder, and a line here. */
export const LANGUAGES = {
  en: { words: en, hours: enHours },
  de: { words: de, hours: deHours },
  fr: { words: fr, hours: frHours },
  es: { words: es, hours: esHours },
  it: { words: it, hours: itHours },
  nl: { words: nl, hours: nlHours },
  pt: { words: pt, hours: ptHours },
  pl: { words: pl, hours: plHours },
  cs: { words: cs, hours: csHours },
  sk: { words: sk, hours: skHours },
  sv: { words: sv, hours: svHours },
  da: { words: da, hours: daHours },
  no: { words: no, hours: noHours },
  fi: { words: fi, hours: fiHours },
  hu: { words: hu, hours: huHours },
  ro: { words: ro, hours: roHours },
  el: { words: el, hours: elHours },
  tr: { words: tr, hours: trHours },
  ja: { words: ja, hours: jaHours },
};

export type Language = keyof typeof LANGUAGES;
