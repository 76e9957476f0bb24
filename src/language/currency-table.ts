import type { Language } from './languages.js';

export interface Currency {
  /** The signs and words beside an amount, as they are written. Where several currencies share one, the country decides. */
  signs: string;
  countries: string;
  /** Its signs are looked for only on pages in this language. By default, on all. */
  language?: Language;
}

/** By ISO 4217 code, which is a sign too. */
export const CURRENCIES: Readonly<Record<string, Currency>> = {
  EUR: { signs: '€, euro, euros, euroa, ευρώ', countries: '' },
  GBP: { signs: '£', countries: 'GB' },
  CHF: { signs: 'fr., sfr., fr', countries: 'CH' },
  USD: { signs: '$, us$', countries: 'US' },
  CAD: { signs: '$, c$, ca$', countries: 'CA' },
  AUD: { signs: '$, a$, au$', countries: 'AU' },
  NZD: { signs: '$, nz$', countries: 'NZ' },
  SGD: { signs: '$, s$', countries: 'SG' },
  INR: { signs: '₹, rs., rs', countries: 'IN' },
  ZAR: { signs: 'r', countries: 'ZA' },
  BRL: { signs: 'r$, reais', countries: 'BR' },
  MXN: { signs: '$, mx$, pesos', countries: 'MX', language: 'es' },
  ARS: { signs: '$, ar$, pesos', countries: 'AR', language: 'es' },
  PLN: { signs: 'zł, zl, złotych', countries: 'PL', language: 'pl' },
  CZK: { signs: 'kč, kc', countries: 'CZ', language: 'cs' },
  SEK: { signs: 'kr., kr, kronor, :-', countries: 'SE', language: 'sv' },
  DKK: { signs: 'kr., kr, kroner', countries: 'DK', language: 'da' },
  NOK: { signs: 'kr., kr, kroner', countries: 'NO', language: 'no' },
  HUF: { signs: 'ft, forint', countries: 'HU', language: 'hu' },
  RON: { signs: 'lei', countries: 'RO', language: 'ro' },
  TRY: { signs: '₺, tl', countries: 'TR', language: 'tr' },
  JPY: { signs: '¥, ￥, 円', countries: 'JP', language: 'ja' },
};

/** Signs that mean something else abroad, as in the refrigerant R32 or the Audi RS 6. */
export const SIGNS_AT_HOME_ONLY = 'r, rs';

/** Signs that stand only before an amount, and only after one. */
export const LEADING_SIGNS = 'r, rs, rs., sfr.';
export const TRAILING_SIGNS =
  ':-, fr, ft, 円, euro, euros, euroa, ευρώ, reais, pesos, złotych, kronor, kroner, forint, lei';
