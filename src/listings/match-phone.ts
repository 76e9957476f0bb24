import { numbersIn } from '../extract/phones/numbers.js';
import { fold } from '../language/fold.js';

const MIN_PHONE_DIGITS = 6;
const MAX_PHONE_DIGITS = 15;
const NATIONAL_DIGITS = 9;
/** The key that each letter from A to Z is on. */
const KEYPAD = '22233344455566677778889999';

/** The digits of numbers that end in letters: `1-800-FLOWERS`, `(937) 555-Cake`. Letters past the number's end dial nothing. */
function spelledNumbers(written: string): string[] {
  return (written.match(/\d[\d ().-]{2,14}(?:[A-Z]{2}[A-Z\d .-]{0,12}|(?<=[\d.-])[A-Za-z][A-Za-z\d.-]{1,12})/g) ?? [])
    .filter((number) => number.replace(/[a-z].*|\D/gi, '').length <= NATIONAL_DIGITS)
    .map((number) =>
      number
        .toUpperCase()
        .replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65))
        .replace(/\D/g, ''),
    )
    .filter((digits) => digits.length > NATIONAL_DIGITS);
}

/** One shared number is enough: a site and a list seldom give all the same ones. */
export function phonesAgree(written: string, phones: string[]): boolean | null {
  const spelt = spelledNumbers(written);
  if (spelt.some((digits) => phones.some((phone) => digits.includes(phone.slice(-NATIONAL_DIGITS))))) return true;
  const entries = fold(written)
    .replace(/(?:ext\w*|x|poste|durchwahl)\.? ?\d{1,5}\b/g, '')
    .replaceAll('%2b', '+')
    .split(/[;,|\n]|\p{L}{2,}/u);
  const digitsOf = (text: string): string => text.replace(/\( ?0 ?\)|\.0$|\D/g, '').replace(/^0+/, '');
  const runs = entries.filter((entry) => digitsOf(entry).length >= MIN_PHONE_DIGITS);
  // A spreadsheet's 4.41415E+11 has lost its digits.
  if (/\de\+\d/i.test(written)) return null;
  if (!runs.length) return spelt.length ? false : null;
  // A spreadsheet drops the plus or the leading zero, and people drop the area code.
  const isTail = (phone: string, run: string): boolean =>
    run.includes('+') ? phone === `+${digitsOf(run)}` : phone.endsWith(digitsOf(run));
  const isRead = (phone: string, run: string): boolean =>
    numbersIn(run, numbersIn(phone, null)[0]?.country ?? null).some(({ e164 }) => e164 === phone);
  // North America dials 011 for a plus, and two numbers may have only a space between them.
  const isInside = (phone: string, run: string): boolean =>
    run.replace(/\D/g, '') === `011${phone.slice(1)}` ||
    (digitsOf(run).length > MAX_PHONE_DIGITS && digitsOf(run).includes(phone.slice(-NATIONAL_DIGITS)));
  return [isTail, isRead, isInside].some((test) => phones.some((phone) => runs.some((run) => test(phone, run))));
}
