// This file's functions run in the reader's browser. Their source is put in the page, so they may use only each other and `RULES`.
import { PLAIN_LETTERS } from '../../language/fold.js';
import * as searchRules from '../../language/search-rules.js';

const RULES = { ...searchRules, PLAIN_LETTERS };

/** What the table shows of a record and searches in. It is an array because a page may hold 100,000 of them. */
export type TableRow = [
  id: string,
  url: string,
  outcome: string,
  name: string,
  phones: string,
  address: string,
  readOn: string,
  changedOn: string,
  /** One bit for each of `Setup.fields` that the listing lacks. */
  missing: number,
  /** More text to search: the category, the final URL and the user's columns. */
  extra: string,
  /** Such as `name/confirmed phones/new`. */
  match: string,
];

export interface Setup {
  fields: readonly string[];
  /** How many records each data element holds. */
  blockSize: number;
  pageSize: number;
}

function byId<T extends HTMLElement = HTMLInputElement>(id: string): T {
  return document.getElementById(id) as T;
}

function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^\0-\x7f]/g, (letter) => (letter === '’' ? "'" : (RULES.PLAIN_LETTERS[letter] ?? letter)));
}

/** Whether a row's text holds every word of a query, or the query is its phone number as dialled at home. */
function matcher(query: string): (text: string, phones: string) => boolean {
  const { AND, AROUND_PHONE, AROUND_URL, PHONE_DIGITS } = RULES;
  const plain = searchable(query);
  const words = plain
    .split(/\s+/)
    .filter((word, _, all) => all.length === 1 || ![...AND, '&'].includes(word))
    .map((word) => word.replace(AROUND_URL, '') || word)
    .map((word) => word.replace(/^(https?:\/\/)?(www\.)?|\/?([?#].*)?$/g, '') || word);
  const number = plain.replace(AROUND_PHONE, '');
  const digits = /^[\d\s()+./-]+$/.test(number) ? number.replace(/\(0\)|\D/g, '').replace(/^0+/, '') : '';
  return (text, phones) =>
    words.every((word) => text.includes(word)) || (digits.length >= PHONE_DIGITS.least && phones.includes(digits));
}

/** A record's details, which wait compressed until a row is opened. They were escaped when the page was written. */
async function detailMarkup(index: number, { blockSize }: Setup): Promise<string> {
  const block = document.querySelectorAll('script.details')[Math.floor(index / blockSize)];
  const bytes = Uint8Array.from(atob(block?.textContent ?? ''), (char) => char.charCodeAt(0));
  const details = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  return details[index % blockSize];
}

function tableRows(line: TableRow, index: number, setup: Setup): HTMLTableRowElement[] {
  const [id, url, outcome, name, phones, address, readOn] = line;
  const [status = '', reason = ''] = outcome.split('/');
  const site = url.replace(/^https?:\/\/|\/$/g, '');
  const subtitle = element('span', 'small', name ? `${site} · ${id}` : id);
  const opener = element('button', 'opener', element('bdi', '', name || site || 'No URL'), ' ', subtitle);
  const heading = element('th', '', opener);
  heading.scope = 'row';
  const row = element(
    'tr',
    '',
    heading,
    element('td', '', element('span', `badge ${status}`, status), ' ', element('span', 'quiet why', reason)),
    element('td', 'wide', phones.split(' ')[0] ?? ''),
    element('td', 'wide', address),
    element('td', 'wide quiet', readOn),
  );
  const cell = element('td', '');
  cell.colSpan = row.cells.length;
  const detail = element('tr', 'detail', cell);
  detail.hidden = true;
  opener.ariaExpanded = 'false';
  opener.addEventListener('click', async () => {
    if (!cell.firstChild) cell.innerHTML = await detailMarkup(index, setup);
    detail.hidden = !detail.hidden;
    opener.ariaExpanded = String(!detail.hidden);
  });
  return [row, detail];
}

/** Gives the positions of the rows that the controls ask for. Search text and orders are worked out on first use. */
function selector(lines: TableRow[], { fields }: Setup): () => number[] {
  const texts: string[] = [];
  const textOf = (index: number, [id, url, outcome, name, phones, address, , , , extra]: TableRow): string => {
    texts[index] ??= searchable([id, url, outcome, name, phones, address, extra].join('\n'));
    return texts[index];
  };
  const { compare } = new Intl.Collator('en', { numeric: true });
  const comparisons: Record<string, (a: TableRow, b: TableRow) => number> = {
    '': () => 0,
    name: (a, b) => Number(!a[3]) - Number(!b[3]) || compare(a[3] || a[1], b[3] || b[1]),
    changed: (a, b) => Number(a[7] < b[7]) - Number(a[7] > b[7]),
  };
  const orders: Record<string, number[]> = {};
  return () => {
    const [query = '', outcome = '', missing = '', match = '', order = ''] = [
      'search',
      'outcome',
      'missing',
      'match',
      'order',
    ].map((id) => byId(id).value.trim());
    const matches = matcher(query);
    const bit = missing ? 1 << fields.indexOf(missing) : 0;
    orders[order] ??= [...lines.keys()].sort(
      (a, b) => comparisons[order]?.(lines[a] as TableRow, lines[b] as TableRow) ?? 0,
    );
    return orders[order].filter((index) => {
      const line = lines[index] as TableRow;
      if (outcome && line[2] !== outcome && !line[2].startsWith(`${outcome}/`)) return false;
      return (line[8] & bit) === bit && line[10].includes(match) && (!query || matches(textOf(index, line), line[4]));
    });
  };
}

function start(setup: Setup): void {
  const lines = [...document.querySelectorAll('script.lines')].flatMap((block): TableRow[] =>
    JSON.parse(block.textContent ?? ''),
  );
  const select = selector(lines, setup);
  const figure = (number: number): string => number.toLocaleString('en');
  let chosen: number[] = [];
  let page = 1;

  function show(wanted: number): void {
    const pages = Math.ceil(chosen.length / setup.pageSize);
    page = Math.max(1, Math.min(pages, Math.trunc(wanted) || 1));
    const from = (page - 1) * setup.pageSize;
    const shown = chosen.slice(from, from + setup.pageSize);
    byId('rows').replaceChildren(...shown.flatMap((index) => tableRows(lines[index] as TableRow, index, setup)));
    const range = pages > 1 ? `${figure(from + 1)}–${figure(from + shown.length)} of ` : '';
    const total = `${figure(chosen.length)} ${chosen.length === 1 ? 'row' : 'rows'}`;
    byId('found').textContent = shown.length ? range + total : 'No row matches.';
    byId('list').hidden = !shown.length;
    byId('pager').hidden = pages < 2;
    byId('page').value = String(page);
    byId('pages').textContent = `of ${figure(pages)}`;
    byId('previous').disabled = page === 1;
    byId('next').disabled = page === pages;
  }
  function filter(): void {
    chosen = select();
    show(1);
  }
  function turnTo(wanted: number): void {
    show(wanted);
    byId('rows').querySelector('button')?.focus({ preventScroll: true });
    byId('sites').scrollIntoView();
  }

  byId('filters').addEventListener('input', filter);
  byId('previous').addEventListener('click', () => turnTo(page - 1));
  byId('next').addEventListener('click', () => turnTo(page + 1));
  byId('page').addEventListener('change', () => show(Number(byId('page').value)));
  for (const shortcut of document.querySelectorAll<HTMLElement>('[data-outcome], [data-missing], [data-match]')) {
    shortcut.addEventListener('click', () => {
      for (const id of ['search', 'outcome', 'missing', 'match']) byId(id).value = shortcut.dataset[id] ?? '';
      filter();
    });
  }
  filter();
  // Going back to the page restores the controls after this script has run.
  addEventListener('pageshow', (event) => event.persisted || filter());
}

export function tableScript(setup: Setup): string {
  const functions = [byId, element, searchable, matcher, detailMarkup, tableRows, selector];
  const rules = Object.entries(RULES).map(
    ([name, rule]) => `${name}: ${rule instanceof RegExp ? rule : JSON.stringify(rule)}`,
  );
  // The HTML parser turns CRLF into LF before the policy's hash is checked.
  return `const RULES = {${rules}};\n${functions.join('\n')}\n(${start})(${JSON.stringify(setup)});`.replaceAll(
    '\r',
    '',
  );
}
