import { holding } from '../language/word-list.js';
import type { Candidate } from './candidate.js';
import { BROAD_TYPES, OTHER_TYPES, TRADES } from './category-table.js';
import { listOf, plainWords, setOf } from './letters.js';
import type { Thing } from './thing.js';

const BROAD = setOf(BROAD_TYPES);
const TYPES = new Map(
  [...BROAD, ...listOf(OTHER_TYPES), ...Object.keys(TRADES)].map((type) => [type.toLowerCase(), type]),
);
const ANY_TRADE = holding(Object.values(TRADES).join(', '));
const TRADE_PATTERNS = Object.entries(TRADES).map(([type, words]) => ({ type, pattern: holding(words) }));

/** A business's type as schema.org spells it, from its lower-case form. */
export function schemaTypeOf(type: string): string | undefined {
  return TYPES.get(type);
}

export function categoriesInMarkup({ types, method }: Thing): Candidate<string>[] {
  return types.flatMap((type) => {
    const value = schemaTypeOf(type);
    if (!value || (value === 'LocalBusiness' && (method === 'meta' || method === 'embedded'))) return [];
    return [{ value, method, weight: value === 'LocalBusiness' ? 0.1 : BROAD.has(value) ? 0.2 : 0.9 }];
  });
}

export function namesTrade(plainWord: string): boolean {
  return ANY_TRADE.test(plainWord);
}

/** The type of the first trade that a name or a title mentions. */
export function tradeIn(text: string): string | null {
  const trade = ANY_TRADE.exec(plainWords(text.slice(0, 200)).join(' '))?.[0];
  return (trade && TRADE_PATTERNS.find(({ pattern }) => pattern.test(trade))?.type) || null;
}
