import { numbersIn, withKeypadDigits } from '../extract/phones/numbers.js';
import { fold } from '../language/fold.js';

const MIN_PHONE_DIGITS = 6;
const MAX_PHONE_DIGITS = 15;
const NATIONAL_DIGITS = 9;

/** One shared number is enough: a site and a list seldom give all the same ones. */
export function phonesAgree(written: string, phones: string[]): boolean | null {
  const entries = fold(withKeypadDigits(written.toUpperCase()))
    .replace(/(?:ext\w*|x|poste|durchwahl)\.? ?\d{1,5}\b/g, '')
    .replaceAll('%2b', '+')
    .split(/[;,|\n]|\p{L}{2,}/u);
  const digitsOf = (text: string): string => text.replace(/\( ?0 ?\)|\.0$|\D/g, '').replace(/^0+/, '');
  const runs = entries.filter((entry) => digitsOf(entry).length >= MIN_PHONE_DIGITS);
  // A spreadsheet's 4.41415E+11 has lost its digits.
  if (!runs.length || /\de\+\d/i.test(written)) return null;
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
