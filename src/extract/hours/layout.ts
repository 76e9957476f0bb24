import type { Vocabulary } from '../../language/hours-vocabulary.js';
import type { Block, Element } from '../../page/page.js';
import { groupBy } from '../score.js';
import { intervalOf, overlap } from './spans.js';
import { has, isAtom, isSelector, isValue, kinds, type Token } from './token.js';

/** The tokens of one line, or of several that belong together. */
export interface Row {
  tokens: Token[];
  line: number;
  /** Absent where the text came from markup. */
  block?: Block;
}

const MAX_CELL_DEPTH = 4;
const MAX_COLUMNS = 16;

export function rowsOf(tokens: Token[], blocks: (Block | undefined)[]): Row[] {
  const rows: Row[] = blocks.map((block, line) => ({ tokens: [], line, block }));
  for (const token of tokens) rows[token.line]?.tokens.push(token);
  return rows.filter((row) => row.tokens.length);
}

function cellOf(row: Row | undefined): Element | null {
  let element = row?.block?.element ?? null;
  for (let depth = 0; element && depth < MAX_CELL_DEPTH; depth++, element = element.parent)
    if (element.tag === 'td' || element.tag === 'th') return element;
  return null;
}

/** The table row that a line stands in. */
export function tableRowOf(row: Row | undefined): Element | null {
  return cellOf(row)?.parent ?? null;
}

function tableOf(row: Element | null): Element | null | undefined {
  return row?.parent?.tag === 'table' ? row.parent : row?.parent?.parent;
}

function isDaysOnly(row: Row | undefined): boolean {
  return row !== undefined && has(row.tokens, 'days') && !row.tokens.some(isValue) && !has(row.tokens, 'word');
}

function isValuesOnly(row: Row | undefined): boolean {
  const tokens = row?.tokens ?? [];
  return tokens.some(isValue) && !tokens.some(isSelector);
}

const isOtherHead = kinds('other', 'counter');

/** Leaves out a table's columns for a kitchen and the like, and for a counter if another column remains. */
export function withoutOtherColumns(rows: Row[]): Row[] {
  if (!rows.some((row) => row.tokens.some(isOtherHead) && tableRowOf(row))) return rows;
  return [...groupBy(rows, (row) => tableOf(tableRowOf(row)) ?? row).values()].flatMap((cells) => {
    const top = tableRowOf(cells.find((cell) => cell.tokens.some(isOtherHead)));
    const heads = cells.filter((cell) => top && tableRowOf(cell) === top && columnsOf(cell)[0] > 0);
    if (heads.length < 2 || heads.length > MAX_COLUMNS || heads.some(({ tokens }) => tokens.some(isAtom))) return cells;
    const start = cells.indexOf(heads[0] as Row);
    const body = cells.slice(start).filter((cell) => tableRowOf(cell) !== top);
    const own = heads.filter(({ tokens }) => !tokens.some(isOtherHead));
    const kept = own.length ? own : heads.filter(({ tokens }) => !has(tokens, 'other'));
    const isKept = (cell: Row): boolean =>
      !columnsOf(cell)[0] || kept.some((head) => overlap(columnsOf(cell), columnsOf(head)));
    return [...cells.slice(0, start), ...body.filter(isKept)];
  });
}

/** Puts each day beside its times where the page lists all the days first: in a column, or across a table's top. */
export function joinColumns(rows: Row[], language: Vocabulary): Row[] {
  const joined: Row[] = [];
  for (let start = 0; start < rows.length; ) {
    let end = start;
    while (isDaysOnly(rows[end])) end++;
    const days = rows.slice(start, end);
    const read = days.length > 1 ? (readAcross(rows, days, end) ?? readDown(rows, days, end, language)) : null;
    const next = read?.[1] ?? Math.max(end, start + 1);
    for (const row of read?.[0] ?? rows.slice(start, next)) joined.push(row);
    start = next;
  }
  return joined;
}

/** The columns that a line's cell covers. */
function columnsOf(row: Row): [first: number, after: number] {
  const cell = cellOf(row);
  let column = 0;
  for (const sibling of cell?.parent?.children.slice(0, 2 * MAX_COLUMNS) ?? []) {
    if (typeof sibling === 'string') continue;
    const width = Number(sibling.attrs.colspan) || 1;
    if (sibling === cell) return [column, column + width];
    column += width;
  }
  return [column, column];
}

function readAcross(rows: Row[], days: Row[], start: number): [Row[], number] | null {
  const top = tableRowOf(days[0]);
  if (!top || days.length > MAX_COLUMNS || days.some((day) => tableRowOf(day) !== top)) return null;
  if (new Set(days.map(cellOf)).size < days.length) return null;
  let end = start;
  while (tableOf(tableRowOf(rows[end])) === tableOf(top) && !isDaysOnly(rows[end])) end++;
  const body = [...groupBy(rows.slice(start, end), tableRowOf).values()];
  const own = body.filter(([head]) => !head?.tokens.some(isOtherHead));
  const cells = (own.length ? own : body)
    .flatMap((row) => row.map((cell) => withRowHead(cell, row)))
    .filter(isValuesOnly);
  const joined = days.map((day) =>
    beside(
      day,
      cells.filter((cell) => overlap(columnsOf(cell), columnsOf(day))),
    ),
  );
  return [joined, end];
}

const isMark = kinds('tick', 'footnote', 'cross', 'blank');

/** A cell as the first cell of its table row explains it: a tick stands for that cell's times. */
function withRowHead(cell: Row, row: Row[]): Row {
  const [token] = cell.tokens;
  if (!token || !isMark(token)) return cell;
  const head = row.filter((other) => columnsOf(other)[0] === 0);
  const spans = head.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'span'));
  if (token.kind === 'tick') return { ...cell, tokens: spans };
  return { ...cell, tokens: [{ kind: token.kind === 'footnote' ? 'unreadable' : 'blank', line: token.line }] };
}

function readDown(rows: Row[], days: Row[], daysEnd: number, language: Vocabulary): [Row[], number] | null {
  // In a table with a row for each day, days follow each other only where a cell is empty.
  if (tableRowOf(days[0]) !== tableRowOf(days.at(-1)) && tableRowOf(days.at(-1)) === tableRowOf(rows[daysEnd]))
    return null;
  const hasHeader = !isValuesOnly(rows[daysEnd]) && (rows[daysEnd]?.tokens.length ?? 0) < 3;
  const start = hasHeader ? daysEnd + 1 : daysEnd;
  let end = start;
  while (isValuesOnly(rows[end])) end++;
  const values = rows.slice(start, end);
  if (values.length === days.length + 1 && !has(values.at(-1)?.tokens ?? [], 'span')) values.pop();
  if (values.length < 2 || (values.length <= 3 && areShifts(values, language))) return null;
  const size = days.length;
  const inPairs = areShifts(values.slice(0, 2), language);
  const valuesOf = (index: number): Row[] => {
    if (values.length === size) return values.slice(index, index + 1);
    if (values.length !== 2 * size) return [{ tokens: [{ kind: 'unreadable', line: 0 }], line: 0 }];
    return values.filter((_, at) => (inPairs ? at >> 1 : at % size) === index);
  };
  return size > MAX_COLUMNS ? null : [days.map((day, index) => beside(day, valuesOf(index))), end];
}

/** Whether the lines are one day's spans, each after the last. */
function areShifts(rows: Row[], language: Vocabulary): boolean {
  let earliest = 0;
  return rows.every(({ tokens }) => {
    const span = tokens.find((token) => token.kind === 'span');
    const interval = span && intervalOf(span, language);
    if (!interval || interval[0] < earliest) return false;
    earliest = interval[1];
    return true;
  });
}

function beside(day: Row, values: Row[]): Row {
  const all = values.flatMap((value) => value.tokens);
  const tokens = has(all, 'span') ? all.filter(({ kind }) => kind !== 'blank') : all;
  return {
    ...day,
    tokens: [...day.tokens, ...tokens, ...(tokens.length ? [] : [{ kind: 'blank' as const, line: day.line }])],
  };
}
