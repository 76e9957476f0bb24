import { anyOf } from '../letters.js';
import { continentalByPostcode, continentalByStreet } from './continental.js';
import { englishByPostcode, englishByStreet } from './english.js';
import { isParticle, type Reading } from './parts.js';
import { LOOSE_STREET_TYPES, STREET_TYPES } from './words.js';

const MAY_HOLD_POSTCODE = /\d{4}|\d[A-Za-z]? ?\d[A-Za-z]|[A-Z]\d[\dW] ?[A-Z\d]{4}|\d[A-Z]-\d|\d\d[ .]\d{3} [A-Z]/;
const ENGLISH_TYPE = new RegExp(` ${anyOf(`${STREET_TYPES} ${LOOSE_STREET_TYPES} route rue`)}\\b`, 'i');
const MAX_TYPED_CHARS = 100;
const MAX_LINE_CHARS = 1500;
const MAX_READINGS = 300;

/** The addresses in lines of text, in their order. One may run over several lines. */
export function readAddresses(all: string[]): Reading[] {
  const lines = all.map(tidy);
  const readings: Reading[] = [];
  const taken = new Set<number>();
  const keep = (reading: Reading): void => {
    readings.push(reading);
    for (let line = reading.firstLine; line <= reading.lastLine; line++) taken.add(line);
  };

  for (const [line, text] of lines.entries()) {
    if (readings.length >= MAX_READINGS || !MAY_HOLD_POSTCODE.test(text)) continue;
    const [english, continental] = [englishByPostcode(lines, line), continentalByPostcode(lines, line)];
    (weightOf(english) >= weightOf(continental) ? english : continental).forEach(keep);
  }
  for (const [line, text] of lines.entries()) {
    if (readings.length >= MAX_READINGS || taken.has(line) || text.length < 8) continue;
    const hasDigit = /\d/.test(text);
    const english = (hasDigit || text.length < 80) && ENGLISH_TYPE.test(text) ? englishByStreet(lines, line) : null;
    const reading = english ?? (hasDigit ? continentalByStreet(lines, line) : null);
    if (reading && !taken.has(reading.lastLine)) keep(reading);
  }
  return readings.sort((a, b) => a.firstLine - b.firstLine);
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
