import { kinds, type Token } from './token.js';

const isDay = kinds('days');
const isOpeningHead = kinds('open', 'heading', 'from');
const isClosingHead = kinds('closed', 'late', 'to');
const isEntry = kinds('clock', 'closed', 'to', 'cross');
const MIN_DAYS = 3;

/**
 * Turns a table with the days across its top, a row of opening times and a row of closing times into a line for each
 * day. Read in their order, two days' opening times would pass for one span.
 */
export function joinOpenAndCloseRows(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    let count = 0;
    while (isDay(tokens[at + count])) count++;
    const table = count >= MIN_DAYS ? readTable(tokens, at, count) : null;
    const next = table?.next ?? at + Math.max(count, 1);
    for (const token of table?.tokens ?? tokens.slice(at, next)) joined.push(token);
    at = next;
  }
  return joined;
}

function readTable(tokens: Token[], start: number, count: number): { tokens: Token[]; next: number } | null {
  const rowAt = (
    at: number,
    isHead: (token: Token | undefined) => boolean,
  ): { cells: Token[]; next: number } | null => {
    const first = tokens[at + 1]?.kind === 'colon' ? at + 2 : at + 1;
    const cells = tokens.slice(first, first + count);
    return isHead(tokens[at]) && cells.length === count && cells.every(isEntry) ? { cells, next: first + count } : null;
  };
  const opening = rowAt(start + count, isOpeningHead);
  const closing = opening && rowAt(opening.next, isClosingHead);
  if (!opening || !closing) return null;
  const days = tokens.slice(start, start + count).flatMap((day, index): Token[] => {
    const [from, to, { line }] = [opening.cells[index], closing.cells[index], day];
    if (from?.kind !== 'clock' || to?.kind !== 'clock')
      return [day, { kind: from?.kind === 'clock' ? 'unreadable' : 'closed', line }];
    return [day, { ...from, line }, { kind: 'to', line }, { ...to, line }];
  });
  return { tokens: days, next: closing.next };
}
