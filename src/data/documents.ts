// All the data that may hold places, in a page or in a file of any format.
import { parse as parseCsv } from 'csv-parse/sync';
import type { Page } from '../page/page.js';
import { parseJson } from './json.js';
import { literalsIn } from './literals.js';
import { valueOfXml, valuesInAttributes } from './markup.js';
import {
  flightOf,
  isFlight,
  LOADED_DATA,
  LOADED_FILE,
  MAY_HOLD_PLACES,
  valueOfFlightRow,
  valueOfJsonScript,
} from './sources.js';

const HEADER_LINE = /^[^\n<{(=]{0,2000}[,;\t][^\n<{(=]{0,2000}\n/;

/** A page's data, by its source. The files that its scripts loaded are one source, since a list may come in several. */
export function dataOnPage({ scripts }: Page, html: string): unknown[] {
  const [loaded, json, code]: [unknown[], unknown[], unknown[]] = [[], [], []];
  for (const script of scripts) {
    if (script.id === LOADED_DATA) loaded.push(dataInFile(script.text));
    else if (script.id === LOADED_FILE) loaded.push(dataInFile(String(parseJson(script.text))));
    else if (script.type.includes('json')) json.push(valueOfJsonScript(script));
    else if (!isFlight(script) && MAY_HOLD_PLACES.test(script.raw)) code.push(dataInFile(script.text));
  }
  const rows = flightOf(scripts).split('\n');
  return [
    loaded,
    json,
    ...code,
    rows.filter((row) => MAY_HOLD_PLACES.test(row)).map(valueOfFlightRow),
    valuesInAttributes(html),
  ];
}

/** JSON, XML, a table or a script. Its first characters tell which, since servers give such files every type. */
function dataInFile(text: string): unknown {
  const start = text.trimStart();
  if (start.startsWith('<') && !start.startsWith('<!--'))
    return /^<(?:!doctype )?html/i.test(start) ? null : valueOfXml(start);
  const json = /^[[{"]/.test(start) ? parseJson(start) : undefined;
  if (json !== undefined) return json;
  const literals = MAY_HOLD_PLACES.test(start) ? literalsIn(start.startsWith('{') ? `(${start})` : start) : [];
  return literals.length || !HEADER_LINE.test(start) ? literals : tableIn(start);
}

function tableIn(text: string): unknown {
  const header = text.slice(0, text.indexOf('\n'));
  const delimiter = ['\t', ';', ','].find((one) => header.includes(one));
  return parseCsv(text, { delimiter, relaxQuotes: true, relaxColumnCount: true, skipRecordsWithError: true });
}
