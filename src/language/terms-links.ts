import { ar } from './ar/terms-links.js';
import { bg } from './bg/terms-links.js';
import { ca } from './ca/terms-links.js';
import { cs } from './cs/terms-links.js';
import { da } from './da/terms-links.js';
import { de } from './de/terms-links.js';
import { el } from './el/terms-links.js';
import { en } from './en/terms-links.js';
import { es } from './es/terms-links.js';
import { et } from './et/terms-links.js';
import { fa } from './fa/terms-links.js';
import { fi } from './fi/terms-links.js';
import { fr } from './fr/terms-links.js';
import { he } from './he/terms-links.js';
import { hi } from './hi/terms-links.js';
import { hr } from './hr/terms-links.js';
import { hu } from './hu/terms-links.js';
import { id } from './id/terms-links.js';
import { it } from './it/terms-links.js';
import { ja } from './ja/terms-links.js';
import { ko } from './ko/terms-links.js';
import { lt } from './lt/terms-links.js';
import { lv } from './lv/terms-links.js';
import { ms } from './ms/terms-links.js';
import { nl } from './nl/terms-links.js';
import { no } from './no/terms-links.js';
import { pl } from './pl/terms-links.js';
import { pt } from './pt/terms-links.js';
import { ro } from './ro/terms-links.js';
import { ru } from './ru/terms-links.js';
import { sk } from './sk/terms-links.js';
import { sl } from './sl/terms-links.js';
import { sr } from './sr/terms-links.js';
import { sv } from './sv/terms-links.js';
import type { TermsLinkWords } from './terms-link-words.js';
import { th } from './th/terms-links.js';
import { tr } from './tr/terms-links.js';
import { uk } from './uk/terms-links.js';
import { vi } from './vi/terms-links.js';
import { zh } from './zh/terms-links.js';

/** What languages that the judge does not read call their terms, so that the link is found and the site held rather than passed. */
const unread: TermsLinkWords = {
  general: `skilmálar; notkunarskilmálar; telerau; téarmaí; kushtet (e përdorimit|dhe termat); erabilera baldintzak; lege oharra
    termos e condicións; condicións de uso; bepalings en voorwaardes; gebruiksvoorwaardes; услови за користење; istifadə şərtləri
    vigezo na masharti; masharti ya matumizi; mga tuntunin; termini u kundizzjonijiet; წესები და პირობები; օգտագործման պայմաններ`,
};

export const TERMS_LINK_WORDS: readonly TermsLinkWords[] = [
  ar,
  bg,
  ca,
  cs,
  da,
  de,
  el,
  en,
  es,
  et,
  fa,
  fi,
  fr,
  he,
  hi,
  hr,
  hu,
  id,
  it,
  ja,
  ko,
  lt,
  lv,
  ms,
  nl,
  no,
  pl,
  pt,
  ro,
  ru,
  sk,
  sl,
  sr,
  sv,
  th,
  tr,
  uk,
  vi,
  zh,
  unread,
];
