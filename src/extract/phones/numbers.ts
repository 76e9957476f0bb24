import {
  type CountryCode,
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/max';
import { LRUCache } from 'lru-cache';
import { COUNTRIES } from '../../language/country-table.js';

export interface PhoneNumber {
  e164: string;
  country: string | null;
}

const MAX_DIGITS = 17;
const MIN_DIGITS = 6;
const ANY_NATIONAL = /^\d{7,12}$/;
/** The zero in `+44 (0) 113…`, and the 1 that Mexico's mobile numbers had until 2019. */
const UNDIALLED = /(?<=\d ?)\( ?0 ?\)|(?<=\+52[ -]?)\(?1\)?(?=[ (-]*\d(?:\D{0,2}\d){9}(?!\d))/;
const INTERNATIONAL = /^(?:\+|00)[1-9]\d{7,14}$/;

/** `1-800-555-HAIR`, `(937) 555-CAKE (2253)`, `1-800-GO-TANSY`: North America's area code, and then capitals. */
const SPELT =
  /(?<![\w-])((?:1[-. ])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[-.]))(?=[\d.-]{0,5}[A-Z]{2})((?:[A-Z\d][-.]?){6}[A-Z\d])[A-Z]{0,3}\b(?: ?\(\d{4}\))?/g;
const KEYPAD = '22233344455566677778889999';

/** The text with the digits that dial any number that it spells in letters. */
export function withKeypadDigits(text: string): string {
  const digitOf = (letter: string): string => KEYPAD.charAt(letter.charCodeAt(0) - 65);
  return text.replace(SPELT, (_, area: string, spelt: string) => area + spelt.replace(/[A-Z]/g, digitOf));
}

/** Validation is the dearest step, and a site repeats its numbers on every page. */
const known = new LRUCache<string, PhoneNumber[]>({ max: 2000 });

/**
 * The valid numbers in a run of digits and separators, which may hold two of them, or a postcode and then one.
 * With no country, only numbers in international form.
 */
export function numbersIn(run: string, country: string | null): PhoneNumber[] {
  const key = `${country} ${run}`;
  const numbers = known.get(key) ?? split(run, country);
  known.set(key, numbers);
  return numbers;
}

function split(run: string, country: string | null): PhoneNumber[] {
  const groups = [...run.replace(UNDIALLED, ' ').matchAll(/(\D*)(\d+)/g)].map(([, gap = '', digits = '']) => ({
    gap,
    digits,
  }));
  const numbers: PhoneNumber[] = [];
  let mayStart = true;
  for (let start = 0; start < groups.length; start++) {
    const first = groups[start];
    if (!first || !(mayStart || /[ (+•·]/.test(first.gap))) continue;
    const plus = first.gap.includes('+');
    const prefixes: string[] = [];
    let digits = plus ? '+' : '';
    for (const { gap, digits: more } of groups.slice(start)) {
      if (prefixes.length > 0 && startsAnother(digits, gap, more)) break;
      digits += more;
      if (digits.length > MAX_DIGITS) break;
      prefixes.push(digits);
    }
    mayStart = false;
    for (let count = prefixes.length; count > 0 && !mayStart; count--) {
      // A number ends at a space or a slash, not in the middle of `12-3456-7890-12`.
      if (!/[ /(+]/.test(groups[start + count]?.gap ?? ' ')) continue;
      const number = validate(prefixes[count - 1] ?? '', country);
      if (!number) continue;
      numbers.push(number);
      start += count - 1;
      mayStart = true;
    }
    // What is left of a foreign or mistyped number must not pass for a local one, nor a piece of an account number.
    if (!mayStart && (plus || start >= 2)) break;
  }
  return numbers;
}

function startsAnother(digits: string, gap: string, next: string): boolean {
  if (gap.includes('+')) return true;
  return (
    digits.length >= 9 &&
    (/\/|\(| [-–] /.test(gap)
      ? next.length > 2 || gap.includes('/')
      : gap === ' ' && /^0[1-9]\d\d/.test(next) && digits.length >= 11)
  );
}

function validate(digits: string, country: string | null): PhoneNumber | null {
  if (digits.length < MIN_DIGITS) return null;
  const isInternational = INTERNATIONAL.test(digits);
  if (
    !isInternational &&
    !(country && isSupportedCountry(country) && (COUNTRIES[country]?.national ?? ANY_NATIONAL).test(digits))
  )
    return withoutPlus(digits, country);
  const phone = isInternational
    ? parsePhoneNumberFromString(digits.replace(/^00/, '+'), { extract: false })
    : parsePhoneNumberFromString(digits, { defaultCountry: country as CountryCode, extract: false });
  return phone?.isValid() ? { e164: phone.number, country: phone.country ?? null } : null;
}

/** `tel:441414960123`: the country's own code, with the plus left out. */
function withoutPlus(digits: string, country: string | null): PhoneNumber | null {
  if (
    !country ||
    !isSupportedCountry(country) ||
    digits.length < 11 ||
    !digits.startsWith(getCountryCallingCode(country))
  )
    return null;
  return INTERNATIONAL.test(`+${digits}`) ? validate(`+${digits}`, country) : null;
}
