import { type Command, Option } from 'commander';
import { FORMATS, type Format } from '../../output/export/index.js';
import { examples } from '../help.js';
import { runBatch } from '../run-batch.js';

export function define(program: Command): void {
  program
    .command('refresh')
    .description('visit every stored site whose nextCheckAt has passed')
    .option('--out <file>', 'afterwards, write all records here (.jsonl, .csv, .geojson or .jsonld)')
    .addOption(new Option('--format <format>', "the records' format, whatever the file's name").choices(FORMATS))
    .addHelpText('after', examples('refresh --out listings.csv'))
    .action(({ out, format }: { out?: string; format?: Format }) =>
      runBatch({
        name: 'refresh',
        out,
        format,
        async run(batch, { store, clock }, progress) {
          progress.expect(await store.sites.countDue(clock()));
          await batch.refresh();
        },
        records: (_, { store }) => (out === undefined && format === undefined ? null : store.records.all()),
      }),
    );
}
