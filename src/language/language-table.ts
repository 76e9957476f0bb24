import { HOURS as deHours } from './de/hours.js';
import { WORDS as de } from './de/words.js';
import { HOURS as enHours } from './en/hours.js';
import { WORDS as en } from './en/words.js';
import { HOURS as esHours } from './es/hours.js';
import { WORDS as es } from './es/words.js';
import { HOURS as frHours } from './fr/hours.js';
import { WORDS as fr } from './fr/words.js';
import { HOURS as itHours } from './it/hours.js';
import { WORDS as it } from './it/words.js';
import { HOURS as nlHours } from './nl/hours.js';
import { WORDS as nl } from './nl/words.js';
import { HOURS as ptHours } from './pt/hours.js';
import { WORDS as pt } from './pt/words.js';

/** The languages that listings are read in. Each has a folder, and a line here. */
export const LANGUAGES = {
  en: { words: en, hours: enHours },
  de: { words: de, hours: deHours },
  fr: { words: fr, hours: frHours },
  es: { words: es, hours: esHours },
  it: { words: it, hours: itHours },
  nl: { words: nl, hours: nlHours },
  pt: { words: pt, hours: ptHours },
};

export type Language = keyof typeof LANGUAGES;
