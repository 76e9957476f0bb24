import { kinds, type Token } from './token.js';

const isOpeningHead = kinds('open', 'heading', 'from');
const isClosingHead = kinds('closed', 'late', 'to');
const isEntry = kinds('clock', 'closed', 'to', 'cross');
const MIN_DAYS = 3;

/**
 * Turns a table with the days across its top, a row of opening times and a row of closing times into a line for each
 * day. Read in their order, two days' opening times would pass for one span.
 */
export function joinOpenAndCloseRows(tokens: Token[]): Token[] {
  const cellsAfter = (head: number): number => head + (tokens[head + 1]?.kind === 'colon' ? 2 : 1);
  const joined: Token[] = [];
  for (let at = 0, count = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const [opens, closes] = [cellsAfter(at), cellsAfter(cellsAfter(at) + count)];
    const isRow = (first: number): boolean => tokens.slice(first, first + count).filter(isEntry).length === count;
    if (
      count >= MIN_DAYS &&
      isOpeningHead(token) &&
      isClosingHead(tokens[opens + count]) &&
      [opens, closes].every(isRow)
    ) {
      for (const [index, day] of joined.splice(-count).entries()) {
        const [from, to, { line }] = [tokens[opens + index], tokens[closes + index], day];
        if (from?.kind === 'clock' && to?.kind === 'clock')
          joined.push(day, { ...from, line }, { kind: 'to', line }, { ...to, line });
        else joined.push(day, { kind: from?.kind === 'clock' ? 'unreadable' : 'closed', line });
      }
      at = closes + count - 1;
    } else joined.push(token);
    count = token.kind === 'days' ? count + 1 : 0;
  }
  return joined;
}
