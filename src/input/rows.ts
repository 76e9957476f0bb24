import type { Readable } from 'node:stream';
import { foldName } from '../language/fold.js';
import type { InputRow, Kind } from '../model/record.js';
import { quoted } from './columns.js';
import { countryOf } from './countries.js';
import { withoutEarlierResult } from './earlier-result.js';
import { readTable } from './table.js';
import { COUNTRY_NAMES, ID_NAMES, URL_NAMES } from './words.js';

const COLUMNS = { url: URL_NAMES, id: ID_NAMES, country: COUNTRY_NAMES, kind: ['kind'] };
const KINDS: Kind[] = ['own', 'service'];

/**
 * The rows of a batch, from files, `-` (standard input) or sites typed as arguments.
 * A row with no id gets `row-N`, where N counts the data rows of all the sources from 1.
 *
 * @throws KnockfirstError (`input`) for a source that cannot be used. A bad row only gets a `problem`.
 */
export async function* readRows(sources: string[], stdin?: Readable): AsyncGenerator<InputRow> {
  let count = 0;
  for await (const { values, others, place, problem } of readTable(sources, COLUMNS, stdin)) {
    count++;
    const country = values.country ? countryOf(values.country) : null;
    const kind = KINDS.find((known) => known === foldName(values.kind)) ?? null;
    let fault: string | undefined;
    if (values.country && !country) {
      fault = `${quoted(values.country)} is not a country that we know; write its two-letter code, such as GB`;
    } else if (values.kind && !kind) {
      fault = `kind is ${quoted(values.kind)}, not "own" or "service"; if the column means something else, rename it`;
    }
    yield {
      id: values.id || `row-${count}`,
      url: values.url,
      country,
      kind,
      columns: withoutEarlierResult(others),
      problem: problem ?? (fault ? `${place}: ${fault}.` : null),
    };
  }
}
