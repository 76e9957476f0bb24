import { POSTCODE_PREFIXES, USUAL_POSTCODES } from './address-orders.js';
import { POSTCODES } from './postcode-table.js';

/** The shapes of most of the world's postcodes. */
export const ANY_POSTCODE =
  '(?:[A-Z]{1,3}-)?\\d{4,7}|\\d{5}-\\d{3,4}|\\d{2,4}-\\d{3}|\\d{3}-\\d{4}|\\d{3} \\d{2,3}|\\d{4} ?[A-Z]{2}|[A-Z]\\d{4}[A-Z]{3}|' +
  '[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[A-Z]{2}|[A-Z]\\d[A-Z] ?\\d[A-Z]\\d|[A-Z]\\d[\\dW] ?(?=\\d{0,3}[A-Z])[A-Z\\d]{4}';

export const postcodesOf = (country: string): [pattern: string, example: string] | undefined =>
  USUAL_POSTCODES[country] ?? POSTCODES[country];

const patterns = new Map<string, RegExp>();

function matchesWhole(text: string, source: string): boolean {
  const pattern = patterns.get(source) ?? new RegExp(`^(?:${source})$`);
  patterns.set(source, pattern);
  return pattern.test(text);
}

/** A postcode as the country's post writes it, without the country's letters; `null` if it cannot be one there. */
export function postcodeIn(text: string, country: string): string | null {
  const [pattern, example] = postcodesOf(country) ?? [];
  if (!pattern || !example) return null;
  const code = text.toUpperCase();
  const prefix = [country, POSTCODE_PREFIXES[country]].find((one) => one && code.startsWith(one));
  const packed = code.replace(/[ .-]/g, '');
  const gap = example.search(/[ -]/);
  const spelt = (bare: string, at = bare.length + gap + 1 - example.length): string =>
    gap < 0 ? bare.replace(/^(\d{5})(\d{4})$/, '$1-$2') : bare.slice(0, at) + example[gap] + bare.slice(at);
  const forms = prefix ? [packed, packed.slice(prefix.length)] : [packed];
  return forms.map((bare) => spelt(bare)).find((form) => matchesWhole(form, pattern)) ?? null;
}

/** Whether a text is spaced as postcodes are, in one country or in any. */
export const hasPostcodeShape = (text: string, country: string | null): boolean =>
  matchesWhole(text.toUpperCase(), country ? (postcodesOf(country)?.[0] ?? '(?!)') : ANY_POSTCODE);
