import { type Command, Option } from 'commander';
import { records } from '../../app/records.js';
import { FORMATS, type Format } from '../../output/export/index.js';
import { examples } from '../help.js';
import { runBatchCommand } from '../run-batch.js';

interface Flags {
  out?: string;
  format?: Format;
  list?: string;
}

export function define(command: Command): void {
  command
    .argument('[row...]', "a row's key, id or URL")
    .option('--list <name>', 'only the rows of this list')
    .option(
      '--out <file>',
      "afterwards, write all records here, or the list's (.jsonl, .csv, .xlsx, .geojson, .jsonld or .parquet)",
    )
    .addOption(new Option('--format <format>', "the records' format, whatever the file's name").choices(FORMATS))
    .addHelpText('after', examples('refresh --out listings.csv', 'refresh example.com'))
    .action((rows: string[], { out, format, list }: Flags) =>
      runBatchCommand({
        name: 'refresh',
        out,
        format,
        async plan({ store, clock }) {
          if (!rows.length) await store.state.update('lastRun', () => ({ at: clock(), command: 'refresh' }));
          return { list, rows: rows.length ? rows : undefined };
        },
        records: (_, home) => (out === undefined && format === undefined ? null : records(home, { list })),
      }),
    );
}
