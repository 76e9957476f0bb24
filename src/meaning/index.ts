// One small classifier: what a clause, a notice or a short page says. `docs/terms.md` gives the method.
import { LRUCache } from 'lru-cache';
import { TOPICS, type Topic } from './labels.js';
import { type Passage, partsOf } from './passage.js';
import { type Meaning, read } from './reader.js';
import { mayBeAbout } from './screen.js';
import { FLOORS, type Strictness } from './strictness.js';

export type { Label, Topic } from './labels.js';
export { isReadLanguage } from './language.js';
export type { Meaning, Passage, Strictness };
export { mayBeAbout };

/** Footers recur on every page, and stock terms on many sites. */
const meanings = new LRUCache<string, { meaning: Meaning | null }>({
  maxSize: 1_000_000,
  sizeCalculation: (_, key) => key.length + 100,
});

/**
 * What a passage says, or `null` where it plainly says nothing on the topic, as nearly all do.
 *
 * @example meaningOf('terms', { heading: '', leadIn: 'You must not:', text: 'copy our pages by program' })?.ban // about 1
 */
export function meaningOf(topic: Topic, passage: Passage, strictness: Strictness = 'lenient'): Meaning | null {
  if (!mayBeAbout(topic, [passage.leadIn, passage.text], strictness)) return null;
  const parts = partsOf(passage);
  if (!parts[2].length) return null;
  const key = [topic, strictness, ...parts].join(';');
  const known = meanings.get(key) ?? { meaning: read(parts, TOPICS[topic], FLOORS[strictness].words) };
  meanings.set(key, known);
  return known.meaning;
}
