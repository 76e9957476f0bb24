import type { OpenHome } from '../../app/home.js';
import { itemRecordsIn } from '../../app/items.js';
import { runWatch } from '../../app/watch.js';
import { PROFILES } from '../../config/profiles.js';
import type { ItemRecord } from '../../model/item.js';
import { type SourceRow, statusOfSource } from '../../model/source.js';
import { SECOND, systemClock } from '../../model/time.js';
import { linkTextOf } from '../../output/items/records.js';
import { causeOf, SOURCE_TONES } from '../../output/items/source-words.js';
import { itemEditorIn } from '../../store/watching/editor.js';
import { paint, print, STATUS_STYLE, table } from '../terminal.js';
import { DEMO_SUBJECTS, demoPublishers } from './publishers.js';
import { DEMO_PACE_MS, withDemoHome } from './scratch.js';

/** Polls the invented publishers once with the real code, and shows what each profile keeps of them. */
export function showWatching(
  profile: 'news' | 'research',
  signal: AbortSignal,
  end: (home: OpenHome) => Promise<void>,
): Promise<void> {
  const publishers = demoPublishers(systemClock());
  print(
    `Polling ${publishers.length} invented sources on this machine, signing each request, ${DEMO_PACE_MS} ms apart (${PROFILES[profile].paceMs / SECOND} s on the real web).`,
    '',
  );
  const sites = new Map(publishers.map(({ host, site }) => [host, site]));
  return withDemoHome({ profile, subjects: DEMO_SUBJECTS }, sites, async (home, web) => {
    const rows = publishers.map(
      ({ host, path, row }): SourceRow => ({
        url: web.urlOf(host, path),
        name: null,
        class: 'press',
        licence: null,
        filters: [],
        follow: null,
        ...row,
      }),
    );
    const tell = console.error;
    await runWatch(home, rows, { once: true, signal, onResult() {}, onOptedOut: tell, onStalled: tell, onFault: tell });

    const editor = itemEditorIn(home.store.database, home.clock());
    const cells = (await editor.sources()).map((source) => {
      const { hostname } = new URL(source.url);
      const status = statusOfSource(source);
      return [
        hostname,
        String(web.requestsTo(hostname)).padStart('Requests'.length),
        paint(STATUS_STYLE[SOURCE_TONES[status]], status),
        source.refusal ? causeOf(source.refusal) : '',
      ];
    });
    print(...table([['Source', 'Requests', 'State', 'Why'].map((title) => paint('bold', title)), ...cells]));
    for await (const item of itemRecordsIn(home, { verdicts: [null] }))
      print('', ...itemLines(item, (await editor.copyOf(item.id)) !== null));
    print(
      '',
      `Your own sources: "knockfirst init --profile ${profile}", then "knockfirst watch sources.csv --once" and "knockfirst report".`,
    );
    await end(home);
  });
}

function itemLines(item: ItemRecord, hasCopy: boolean): string[] {
  const { publisher, subjects, snippet, quotes, aiUse, readAt } = item;
  const facts = [
    ['subjects', subjects.join(', ')],
    ...(snippet ? [['snippet', `“${snippet}”`]] : []),
    ...quotes.map((quote) => ['quote', `“${quote}”`]),
    ['article', hasCopy ? 'read, and a copy kept under its open licence' : readAt ? 'read' : 'not fetched'],
    ...(aiUse === 'withheld' ? [['AI use', 'withheld, as the site asks']] : []),
  ];
  return [
    `${paint('bold', publisher)}: ${linkTextOf(item)}`,
    ...facts.map(([label = '', text]) => `  ${paint('gray', label.padEnd(8))}  ${text}`),
  ];
}
