import { type Command, Option } from 'commander';
import { itemIdOf } from '../../analyse/sources/item-id.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { itemRecordsIn, requireWatching } from '../../app/items.js';
import { Subjects } from '../../language/subjects.js';
import { KnockfirstError } from '../../model/errors.js';
import type { EditedItem, ItemRecord, OwnWords, Verdict } from '../../model/item.js';
import { parseSiteUrl } from '../../model/url.js';
import { CITATION_STYLES, type CitationStyle, citationOf } from '../../output/items/citations.js';
import { linkTextOf, recordOf } from '../../output/items/records.js';
import { causeOf } from '../../output/items/source-words.js';
import { collapse } from '../../page/page.js';
import { type ItemEditor, itemEditorIn } from '../../store/watching/editor.js';
import { itemsIn } from '../../store/watching/items.js';
import { copiedPart, MAX_HEADLINE_CHARS, MAX_SUMMARY_CHARS } from '../../watch/own-words.js';
import { wholeNumberUpTo } from '../flags.js';
import { examples } from '../help.js';
import { count, paint, plain, print, table } from '../terminal.js';

type InEditor = OpenHome & { editor: ItemEditor };

interface ListFlags {
  kept?: boolean;
  dismissed?: boolean;
  subject?: string;
  limit: number;
}

const VERDICTS: [command: string, verdict: Verdict | null, description: string, done: string][] = [
  ['keep', 'kept', 'keep items, to cite them', 'Kept'],
  ['dismiss', 'dismissed', 'leave items out of lists and the digest', 'Dismissed'],
  ['reset', null, 'undo keep or dismiss', 'Reset'],
];
const ITEMS = 'ids or article addresses';

export function define(program: Command): void {
  const items = program
    .command('items')
    .description('read, keep, dismiss, summarise and cite watched items')
    .addHelpText(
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
        inEditor(async ({ editor }) => {
          const ids = new Set((await Promise.all(which.map((one) => itemCalled(editor, one)))).map(({ id }) => id));
          await editor.edit([...ids], { verdict, note: note === undefined ? undefined : note.trim() || null });
          print(`${done} ${count(ids.size, 'item')}.`);
        }),
      );
  items
    .command('summarise')
    .alias('summarize')
    .description('give an item a headline or a summary in your own words')
    .argument('<item>', "an id or an article's address")
    .option('--headline <text>', 'your headline; "" takes yours away')
    .option('--summary <text>', 'your summary; "" takes yours away')
    .action((which: string, words: Partial<Record<keyof OwnWords, string>>) =>
      inEditor((home) => summarise(home, which, words)),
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

function inEditor(work: (home: InEditor) => Promise<void>): Promise<void> {
  return withHome((home) => {
    requireWatching(home, '"items"');
    return work({ ...home, editor: itemEditorIn(home.store.database, home.clock()) });
  });
}

async function itemCalled(editor: ItemEditor, which: string): Promise<EditedItem> {
  const url = parseSiteUrl(which);
  const ids = url
    ? [itemIdOf(new URL(URL.parse(which)?.hash ?? '', url)), itemIdOf(url)]
    : [which.trim().toLowerCase()];
  for (const id of ids) {
    const item = await editor.item(id);
    if (item) return item;
  }
  throw new KnockfirstError(
    'usage',
    `there is no item ${which}, so nothing was changed. "knockfirst items" lists their ids.`,
  );
}

async function list(home: InEditor, { kept, dismissed, subject, limit }: ListFlags): Promise<void> {
  let shown = 0;
  for await (const item of itemRecordsIn(home, {
    verdicts: [kept ? 'kept' : dismissed ? 'dismissed' : null],
    subject,
  })) {
    if (shown++ === limit) return console.error('There are more: raise --limit, or choose a --subject.');
    print(...headOf(item));
  }
  if (!shown) console.error('No items.');
}

function headOf(item: ItemRecord): string[] {
  const { id, publishedAt, publisher, subjects, url } = item;
  const under = subjects.length ? paint('gray', plain(`  [${subjects.join(', ')}]`)) : '';
  return [
    `${paint('bold', id)}  ${publishedAt?.slice(0, 10) ?? 'no date   '}  ${plain(`${publisher}: ${linkTextOf(item)}`)}${under}`,
    `${' '.repeat(id.length)}  ${paint('gray', plain(url))}`,
  ];
}

async function show({ editor, settings }: InEditor, which: string): Promise<void> {
  const item = await itemCalled(editor, which);
  const record = recordOf(item, new Subjects(settings.subjects));
  const { publisher, snippet, quotes, summaryBy } = record;
  const facts: [string, string | null][] = [
    ['Our headline', record.headline],
    [`Summary by a ${summaryBy}`, record.summary],
    ...[snippet ?? [], quotes].flat().map((text): [string, string] => [publisher, `“${text}”`]),
    ['AI use', record.aiUse],
    ['No text', item.refusal && causeOf(item.refusal)],
    ['Decision', record.verdict],
    ['Note', record.note],
  ];
  print(
    ...headOf(record),
    '',
    ...table(facts.flatMap(([label, text]) => (text ? [[paint('gray', plain(label)), plain(text)]] : []))),
  );
  const copy = settings.profile === 'research' ? await editor.copyOf(item.id) : null;
  if (copy) print('', paint('bold', plain(`The licensed copy, from ${publisher}`)), '', ...copy.split('\n').map(plain));
}

async function summarise(
  { editor, store }: InEditor,
  which: string,
  typed: Partial<Record<keyof OwnWords, string>>,
): Promise<void> {
  if (typed.headline === undefined && typed.summary === undefined)
    throw new KnockfirstError('usage', 'give --headline, --summary or both.');
  const item = await itemCalled(editor, which);
  const partOf = (part: keyof OwnWords, most: number): string | null => {
    const text = collapse(plain(typed[part] ?? item.byPerson?.[part] ?? ''));
    if (text.length > most)
      throw new KnockfirstError('usage', `the ${part} has ${text.length} characters, and may have ${most}.`);
    return text || null;
  };
  const byPerson = { headline: partOf('headline', MAX_HEADLINE_CHARS), summary: partOf('summary', MAX_SUMMARY_CHARS) };
  const body = await itemsIn(store.database, store.group).bodyOf(item.id);
  const copied = copiedPart(byPerson, item.sourceHeadline, [item.snippet, ...item.quotes, body]);
  if (copied)
    throw new KnockfirstError(
      'usage',
      `that ${copied} copies the words of ${item.publisher}, and would pass them off as ours. Put it in your own.`,
    );
  await editor.edit([item.id], { byPerson });
  print('Saved.');
}

async function cite(
  home: InEditor,
  which: string[],
  { style, subject }: { style: CitationStyle; subject?: string },
): Promise<void> {
  const subjects = new Subjects(home.settings.subjects);
  const named = await Promise.all(which.map(async (one) => recordOf(await itemCalled(home.editor, one), subjects)));
  let cited = 0;
  for await (const item of named.length ? named : itemRecordsIn(home, { verdicts: ['kept'], subject }))
    print(...(cited++ ? [''] : []), ...citationOf(item, style).split('\n').map(plain));
  if (!cited) console.error('No item is kept. Keep some with "knockfirst items keep ID".');
}
