import { type Command, Option } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { editItem, markItems } from '../../app/item-edits.js';
import { getItem, requireWatching, shelf } from '../../app/items.js';
import type { ItemRecord, ItemVerdict, OwnWords } from '../../model/item.js';
import { CITATION_STYLES, type CitationStyle, citationOf } from '../../output/items/citations.js';
import { changeTextOf, linkTextOf } from '../../output/items/records.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { count, paint, plain, print, table } from '../terminal.js';

interface ListFlags {
  kept?: boolean;
  dismissed?: boolean;
  subject?: string;
  limit: number;
}

const VERDICTS: [command: string, verdict: ItemVerdict | null, description: string, done: string][] = [
  ['keep', 'kept', 'keep items, to cite them', 'Kept'],
  ['dismiss', 'dismissed', 'leave items out of lists and the digest', 'Dismissed'],
  ['reset', null, 'undo keep or dismiss', 'Reset'],
];
const ITEMS = 'ids or article addresses';

export function define(command: Command): void {
  const items = command.addHelpText(
    'after',
    examples(
      'items --subject Tides',
      'items keep 3fa94c07d1b2e6 --note "for the June issue"',
      'items cite --style bibtex',
    ),
  );
  items
    .command('list', { isDefault: true })
    .description('list the latest items that nobody has kept or dismissed')
    .addOption(new Option('--kept', 'list the kept ones').conflicts('dismissed'))
    .option('--dismissed', 'list the dismissed ones')
    .option('--subject <name>', 'only those under this subject')
    .option('--limit <number>', 'list at most this many', wholeNumberUpTo(1_000_000), 50)
    .action((flags: ListFlags) => inEditor((home) => list(home, flags)));
  items
    .command('show')
    .description('show one item, with its licensed copy if there is one')
    .argument('<item>', "an id or an article's address")
    .action((which: string) => inEditor((home) => show(home, which)));
  for (const [name, verdict, description, done] of VERDICTS)
    items
      .command(name)
      .description(description)
      .argument('<item...>', ITEMS)
      .option('--note <text>', 'a note to keep with them')
      .action((which: string[], { note }: { note?: string }) =>
        inEditor(async (home) =>
          print(`${done} ${count((await markItems(home, which, verdict, note)).length, 'item')}.`),
        ),
      );
  items
    .command('summarise')
    .alias('summarize')
    .description('give an item a headline or a summary in your own words')
    .argument('<item>', "an id or an article's address")
    .option('--headline <text>', 'your headline; "" takes yours away')
    .option('--summary <text>', 'your summary; "" takes yours away')
    .action((which: string, words: Partial<Record<keyof OwnWords, string>>) =>
      inEditor(async (home) => {
        await editItem(home, which, words);
        print('Saved.');
      }),
    );
  items
    .command('cite')
    .description('print references to the kept items, or to those named')
    .argument('[item...]', ITEMS)
    .addOption(new Option('--style <style>', 'their form').choices(CITATION_STYLES).default('text'))
    .addOption(new Option('--subject <name>', 'of the kept items, only those under this subject'))
    .action((which: string[], flags: { style: CitationStyle; subject?: string }) =>
      inEditor((home) => cite(home, which, flags)),
    );
}

function inEditor(work: (home: OpenHome) => Promise<void>): Promise<void> {
  return withHome((home) => {
    requireWatching(home, '"items"');
    return work(home);
  });
}

async function list(home: OpenHome, { kept, dismissed, subject, limit }: ListFlags): Promise<void> {
  let shown = 0;
  for await (const item of shelf(home, kept ? 'kept' : dismissed ? 'dismissed' : null, subject)) {
    if (shown++ === limit) return console.error('There are more: raise --limit, or choose a --subject.');
    print(...headOf(item));
  }
  if (!shown) console.error('No items.');
}

function headOf(item: ItemRecord): string[] {
  const { id, publishedOn, publisher, subjects, url } = item;
  const change = changeTextOf(item);
  const under = subjects.length ? paint('gray', plain(`  [${subjects.join(', ')}]`)) : '';
  return [
    `${paint('bold', id)}  ${publishedOn ?? 'no date   '}  ${plain(`${publisher}: ${linkTextOf(item)}`)}${under}`,
    `${' '.repeat(id.length)}  ${paint('gray', plain(url))}`,
    ...(change ? [`${' '.repeat(id.length)}  ${change}`] : []),
  ];
}

async function show(home: OpenHome, which: string): Promise<void> {
  const { item: record, refusal, copy } = await getItem(home, which);
  const { publisher, snippet, quotes, summaryBy } = record;
  const facts: [string, string | null][] = [
    [`Headline by a ${record.headlineBy}`, record.headline],
    [`Summary by a ${summaryBy}`, record.summary],
    ...[snippet ?? [], quotes].flat().map((text): [string, string] => [publisher, `“${text}”`]),
    ['AI use', record.aiUse],
    ['No text', refusal],
    ['Decision', record.verdict],
    ['Note', record.note],
  ];
  print(
    ...headOf(record),
    '',
    ...table(facts.flatMap(([label, text]) => (text ? [[paint('gray', plain(label)), plain(text)]] : []))),
  );
  if (copy) print('', paint('bold', plain(`The licensed copy, from ${publisher}`)), '', ...copy.split('\n').map(plain));
}

async function cite(
  home: OpenHome,
  which: string[],
  { style, subject }: { style: CitationStyle; subject?: string },
): Promise<void> {
  const named = await Promise.all(which.map(async (one) => (await getItem(home, one)).item));
  let cited = 0;
  for await (const item of named.length ? named : shelf(home, 'kept', subject))
    print(...(cited++ ? [''] : []), ...citationOf(item, style).split('\n').map(plain));
  if (!cited) console.error('No item is kept. Keep some with "knockfirst items keep ID".');
}
