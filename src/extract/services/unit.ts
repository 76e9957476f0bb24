import { unitsInForce } from '../../language/price-patterns.js';

/**
 * The unit that opens the text after a price, and how many characters it takes. A common one gets its English name.
 *
 * @example
 * unitAfter(' pro Stunde').unit; // 'hour'
 * unitAfter(' per person per night').unit; // 'person per night'
 */
export function unitAfter(text: string, isSecond = false): { unit?: string; length: number } {
  const match = text ? unitsInForce().pattern.exec(text) : null;
  if (!match) return { length: 0 };
  const [written, ...groups] = match;
  const unit = unitsInForce().names[groups.findIndex(Boolean)] ?? groups.at(-1)?.toLowerCase();
  const next = isSecond ? { length: 0 } : unitAfter(text.slice(written.length), true);
  return { unit: next.unit ? `${unit} per ${next.unit}` : unit, length: written.length + next.length };
}
