import { setImmediate as nextTurn } from 'node:timers/promises';

export const PAGE_ROWS = 500;

/** Reads a long result in keyset pages, outside any transaction. `next` gets the last row of the page before. */
export async function* pagesOf<Row>(next: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let page = await next(undefined); page.length; page = await next(page.at(-1))) {
    yield page;
    // SQLite answers without leaving the event loop's turn, which would starve sockets and the freeing of statements.
    await nextTurn();
  }
}

/** A long list in pieces that one statement can take. */
export function* inPages<T>(items: T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += PAGE_ROWS) yield items.slice(from, from + PAGE_ROWS);
}
