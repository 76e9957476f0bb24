import { listIn, perMix } from '../../language/languages.js';
import { anyAsWritten, entriesOf } from '../../language/word-list.js';
import { LETTER } from '../letters.js';

const unitsInForce = perMix((languages) => {
  const units = entriesOf(listIn(languages, 'priceUnits')).map((entry) => entry.split('='));
  const known = `(?:${units.map(([, spellings]) => `(${spellings})`).join('|')})(?![${LETTER}])\\.?`;
  const [per, a] = (['beforeUnit', 'beforeKnownUnit'] as const).map((name) => anyAsWritten(listIn(languages, name)));
  // With nothing before it, a unit must end its phrase: `£12 Day pass` has none. In `£20 / long £30`, nor has the slash.
  const lead = String.raw`(?:[/／] ?1? ?|(?:${per}|${a})(?: |(?<=[/.'’]))|(?=\S+(?:$| ?[^ ${LETTER}])))`;
  const other = String.raw`(?:${per}(?: |(?<=\/))|\/ ?(?![${LETTER}]+:? ?[$£€\d]))([${LETTER}]{2,20})(?![${LETTER}])`;
  return {
    names: units.map(([name]) => name),
    pattern: new RegExp(String.raw`^\*? ?\(?(?:${lead}${known}|${other})\)?`, 'i'),
  };
});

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
