import { cs } from './cs/terms.js';
import { da } from './da/terms.js';
import { de } from './de/terms.js';
import { el } from './el/terms.js';
import { en } from './en/terms.js';
import { es } from './es/terms.js';
import { fi } from './fi/terms.js';
import { fr } from './fr/terms.js';
import { hr } from './hr/terms.js';
import { hu } from './hu/terms.js';
import { it } from './it/terms.js';
import { ja } from './ja/terms.js';
import { nl } from './nl/terms.js';
import { no } from './no/terms.js';
import { pl } from './pl/terms.js';
import { pt } from './pt/terms.js';
import { ro } from './ro/terms.js';
import { sk } from './sk/terms.js';
import { sl } from './sl/terms.js';
import { sv } from './sv/terms.js';
import type { TermsVocabulary } from './terms-vocabulary.js';
import { tr } from './tr/terms.js';

/** The first is assumed where a text gives no sign of its language. */
export const VOCABULARIES: readonly [TermsVocabulary, ...TermsVocabulary[]] = [
  en,
  de,
  fr,
  es,
  it,
  nl,
  pt,
  pl,
  cs,
  sk,
  sl,
  hr,
  sv,
  da,
  no,
  fi,
  hu,
  ro,
  el,
  tr,
  ja,
];
