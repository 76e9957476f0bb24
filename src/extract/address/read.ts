import { COUNTRIES } from '../countries-table.js';
import { anyOf } from '../letters.js';
import { continentalByPostcode, continentalByStreet, STREET_HINT } from './continental.js';
import { englishByPostcode, englishByStreet } from './english.js';
import { isParticle, type Reading } from './parts.js';
import { LOOSE_STREET_TYPES, SPOKEN_IN, STREET_TYPES } from './words.js';

const MAY_HOLD_POSTCODE = /\d{4}|\d[A-Za-z]? ?\d[A-Za-z]|[A-Z]\d[\dW] ?[A-Z\d]{4}|\d[A-Z]-\d|\d\d[ .]\d{3} [A-Z]/;
const ENGLISH_TYPE = new RegExp(` ${anyOf(`${STREET_TYPES} ${LOOSE_STREET_TYPES} route rue`)}\\b`, 'i');
const MAX_TYPED_CHARS = 100;
const MAX_LINE_CHARS = 1500;
const LINES_AT_EACH_END = 250;
const MAX_READINGS = 300;

/**
 * The addresses in lines of text, in their order. One may run over several lines.
 * A known country spares the grammar that it does not use.
 */
export function readAddresses(all: string[], country: string | null = null): Reading[] {
  const lines = all.map(tidy);
  const isEnglish = SPOKEN_IN.en?.includes(country ?? '') ?? false;
  const isContinental = !isEnglish && (country ?? '') in COUNTRIES;
  const readings: Reading[] = [];
  const taken = new Set<number>();
  const keep = (reading: Reading): void => {
    if (readings.length < MAX_READINGS) readings.push(reading);
    for (let line = reading.firstLine; line <= reading.lastLine; line++) taken.add(line);
  };

  for (const line of linesWhere(lines, (text) => MAY_HOLD_POSTCODE.test(text))) {
    const english = isContinental ? [] : englishByPostcode(lines, line);
    const continental = isEnglish ? [] : continentalByPostcode(lines, line);
    (weightOf(english) >= weightOf(continental) ? english : continental).forEach(keep);
  }
  const mayBeEnglish = (text: string): boolean =>
    !isContinental && (text.length < 80 || /\d/.test(text)) && ENGLISH_TYPE.test(text);
  const mayBeContinental = (text: string): boolean =>
    !isEnglish && (text.length < 80 || /\d/.test(text)) && STREET_HINT.test(text);
  for (const line of linesWhere(lines, (text) => text.length >= 8 && (mayBeEnglish(text) || mayBeContinental(text)))) {
    if (taken.has(line)) continue;
    const reading =
      (isContinental ? null : englishByStreet(lines, line)) ?? (isEnglish ? null : continentalByStreet(lines, line));
    if (reading && !taken.has(reading.lastLine)) keep(reading);
  }
  return readings.sort((a, b) => a.firstLine - b.firstLine);
}

/** Of a page full of numbers, only the top and the foot, where an address would be. */
function linesWhere(lines: string[], passes: (text: string) => boolean): number[] {
  const found: number[] = [];
  for (const [line, text] of lines.entries()) if (passes(text)) found.push(line);
  return found.length > 2 * LINES_AT_EACH_END
    ? [...found.slice(0, LINES_AT_EACH_END), ...found.slice(-LINES_AT_EACH_END)]
    : found;
}

function weightOf(readings: Reading[]): number {
  return Math.max(0, ...readings.map(({ weight }) => weight));
}

/** Mends what typing does to a short line: no space after an abbreviation, or no capitals at all. */
function tidy(line: string): string {
  if (line.length > MAX_TYPED_CHARS) return line.slice(0, MAX_LINE_CHARS);
  if (!MAY_HOLD_POSTCODE.test(line)) return line;
  if (!/[A-Z@]/.test(line))
    return line.replace(/(?<=^| )[a-zà-ÿ]+/g, (word) =>
      isParticle(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
  return line.replace(/(?<=[a-z]{2}\.)(?=[A-Z][a-z])/g, ' ');
}
