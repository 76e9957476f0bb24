import { type Command, Option } from 'commander';
import { correct, undoCorrection } from '../../app/corrections.js';
import { requireListings, withHome } from '../../app/home.js';
import { fieldNamed } from '../../listings/typed-facts.js';
import { KnockfirstError } from '../../model/errors.js';
import { FIELD_NAMES, factText } from '../../model/listing-fields.js';
import { examples } from '../help.js';
import { personOf } from '../person.js';
import { plain, print } from '../terminal.js';

interface Flags {
  none?: boolean;
  undo?: boolean;
  who?: string;
  why?: string;
  list?: string;
}

export function define(command: Command): void {
  command
    .argument('<row>', "the row's key, id or URL")
    .argument('<field>', FIELD_NAMES.join(', '))
    .argument('[value...]', 'the fact, as you would write it or as JSON; put ; between the entries of a list')
    .addOption(new Option('--none', 'blank the fact').conflicts('undo'))
    .option('--undo', "give the site's own value back")
    .option('--who <name>', 'who corrects')
    .option('--why <reason>', 'the reason, kept with the correction')
    .option('--list <name>', 'look for the row in this list only')
    .addHelpText(
      'after',
      examples('correct 17 hours "Mon-Fri 9am-5pm, Sat 10-2" --who Sam --why "rang them"', 'correct 17 hours --undo'),
    )
    .action(run);
}

function run(row: string, fact: string, words: string[], flags: Flags): Promise<void> {
  const field = fieldNamed(fact);
  if (Boolean(words.length) === Boolean(flags.none || flags.undo))
    throw new KnockfirstError('usage', 'give one of a value, --none or --undo.');
  return withHome(async (home) => {
    requireListings(home, 'correct');
    const { id, listing } = flags.undo
      ? await undoCorrection(home, row, field, flags)
      : await correct(home, row, field, flags.none ? null : words.join(' '), { ...flags, ...(await personOf(flags)) });
    print(plain(`Row ${id}, ${field}: ${factText(field, listing?.[field] ?? null)}`));
  });
}
