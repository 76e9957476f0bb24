import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { requireWatching } from '../../app/items.js';
import { runWatch } from '../../app/watch.js';
import { ChangingList } from '../../input/changing-list.js';
import { MINUTE } from '../../model/time.js';
import { examples } from '../help.js';
import { Interrupted, interruption } from '../interrupt.js';
import { overdueAdvice } from '../owners.js';
import { count } from '../terminal.js';
import { WatchProgress } from '../watch-progress.js';

export function define(command: Command): void {
  command
    .argument('<source...>', 'a table of sources or an OPML file, "-" for standard input, or a feed or a website')
    .option('--once', 'poll the sources that are due, then exit')
    .addHelpText('after', examples('watch sources.csv', 'watch feeds.opml --once'))
    .action((sources: string[], { once = false }: { once?: boolean }) =>
      withHome((home) => watch(home, sources, once)),
    );
}

async function watch(home: OpenHome, sources: string[], once: boolean): Promise<void> {
  requireWatching(home, '"watch"');
  const list = new ChangingList(sources);
  const { rows, problems } = await list.read();
  const progress = new WatchProgress();
  for (const problem of [...problems, ...(await overdueAdvice(home))]) progress.warn(problem);
  const signal = interruption();
  const files = sources.filter((source) => source === '-' || existsSync(source));
  if (!once)
    progress.say(
      `Watching ${count(rows.length, 'source')}, each every ${home.settings.policy.cycleMs / MINUTE} minutes, until stopped.`,
    );
  try {
    await runWatch(home, rows, {
      once,
      signal,
      list: files.map((file) => resolve(file)).join('\n') || null,
      onRemoved: ([first, ...more]) =>
        progress.warn(
          `No longer on the list, so not watched: ${first}${more.length ? ` and ${more.length} more` : ''}.`,
        ),
      async changedRows() {
        const changed = await list.readIfChanged();
        for (const problem of changed?.problems ?? []) progress.warn(problem);
        if (changed?.rows) progress.say(`The list has changed: watching ${count(changed.rows.length, 'source')}.`);
        return changed?.rows ?? null;
      },
      onResult: (result) => progress.result(result),
      onOptedOut: (url) => progress.warn(`${url} is not watched: its owner asked us to stop.`),
      onStalled: (why) => progress.warn(why),
      onFault: (url, error) => progress.fault(url, error),
    });
    progress.end();
  } catch (error) {
    // Being stopped is how a long watch ends.
    if (once || !(signal.reason instanceof Interrupted)) throw error;
    progress.say('Stopped. Everything finished so far is stored.');
  }
}
