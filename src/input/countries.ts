import { foldName } from '../language/fold.js';
import { quoted } from './columns.js';
import { COUNTRY_ALIASES, COUNTRY_CODES, COUNTRY_LANGUAGES } from './words.js';

const ALPHA_2 = new Set(COUNTRY_CODES.map((codes) => codes.slice(0, 2)));

let codesByName: Map<string, string> | undefined;

function keyOf(name: string): string {
  return foldName(name.replace(/\b(the|and)\b/gi, '').replace(/\bsaint\b/gi, 'st'));
}

function allNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const language of COUNTRY_LANGUAGES) {
    for (const style of ['long', 'short'] as const) {
      const display = new Intl.DisplayNames(language, { type: 'region', style });
      for (const code of ALPHA_2) {
        const name = display.of(code) ?? code;
        // Abbreviations clash: "RU" is the United Kingdom in Spanish, and "VS" means nothing outside Dutch.
        if (keyOf(name).length < 4) continue;
        const typedWithoutUmlauts = name.replace(/[äöü]/gi, '$&e');
        for (const key of [keyOf(name), keyOf(typedWithoutUmlauts)]) if (!names.has(key)) names.set(key, code);
      }
    }
  }
  for (const [code, aliases] of Object.entries(COUNTRY_ALIASES))
    for (const name of aliases) names.set(keyOf(name), code);
  return names;
}

const BY_ALPHA_3 = new Map(COUNTRY_CODES.map((codes) => [codes.slice(2), codes.slice(0, 2)]));

/** The ISO 3166-1 alpha-2 code for a country's code or name, or `null` if it is neither. */
export function countryOf(written: string): string | null {
  const code = ALPHA_2.has(written) ? written : foldName(written).toUpperCase();
  if (ALPHA_2.has(code)) return code;
  if (BY_ALPHA_3.has(code)) return BY_ALPHA_3.get(code) ?? null;
  codesByName ??= allNames();
  return codesByName.get(keyOf(written)) ?? null;
}

/** Why a country cannot be used, if it cannot. */
export function countryFault(written: string | null | undefined): string | null {
  return written && !countryOf(written)
    ? `${quoted(written)} is not a country that we know; write its two-letter code, such as GB`
    : null;
}
