import type { Command } from 'commander';
import { rowsNamed } from '../../app/find-rows.js';
import { type OpenHome, withHome } from '../../app/home.js';
import { isWatching } from '../../app/items.js';
import { detailsOf } from '../../app/record-details.js';
import { trailOf, trailOfRecord } from '../../app/trail.js';
import { isMeantBy } from '../../listings/review.js';
import { KnockfirstError } from '../../model/errors.js';
import { statusOfSource } from '../../model/source.js';
import { parseSiteUrl } from '../../model/url.js';
import { itemEditorIn } from '../../store/watching/editor.js';
import { examples } from '../help.js';
import { sourceStoryOf } from '../source-story.js';
import { storyOf } from '../story.js';
import { plain, print } from '../terminal.js';

const MAX_STORIES = 3;
const MAX_NAMED = 20;

interface Flags {
  list?: string;
  json?: boolean;
}

/** A site or a source that may be the one meant. */
interface Match {
  url: string;
  status: string;
  story(): Promise<string[]>;
  data(): Promise<object>;
}

export function define(command: Command): void {
  command
    .argument('<site>', "a domain, a URL, a row's key or id, or a source's name")
    .option('--list <name>', 'look for the row in this list only')
    .option('--json', 'print one JSON object for each match: the record and its history, the rules and the requests')
    .addHelpText('after', examples('why example.com', 'why row-17'))
    .action((site: string, flags: Flags) => withHome((home) => why(home, site, flags)));
}

async function why(home: OpenHome, site: string, { list, json }: Flags): Promise<void> {
  const records = isWatching(home) ? await sourcesFor(home, site) : await sitesFor(home, site, list, json);
  if (!records.length)
    throw new KnockfirstError(
      'usage',
      `this home has no record of ${site}. Give ${isWatching(home) ? 'a source that "watch" has been given; an opt-out deletes its record' : 'a site that "crawl" has been given, or a row\'s id'}.`,
    );
  if (json) {
    for (const record of records) print(JSON.stringify(await record.data()));
    return;
  }
  if (records.length > MAX_STORIES)
    return print(
      `${records.length > MAX_NAMED ? `Over ${MAX_NAMED}` : records.length} sites match. Ask about one of them:`,
      ...records.slice(0, MAX_NAMED).map(({ url, status }) => `  ${plain(url)}  ${status}`),
    );
  for (const [at, record] of records.entries()) print(...(at ? [''] : []), ...(await record.story()));
}

async function sourcesFor(home: OpenHome, site: string): Promise<Match[]> {
  const sources = await itemEditorIn(home.store.database, home.clock()).sources();
  const typed = parseSiteUrl(site);
  const exact = sources.filter(
    ({ url, name, title }) => url === typed?.href || (name ?? title)?.toLowerCase() === site.toLowerCase(),
  );
  const meant = sources.filter(
    ({ url, feedUrl }) => typed && (isMeantBy(typed, url) || isMeantBy(typed, feedUrl ?? url)),
  );
  return (exact.length ? exact : meant).map((source) => ({
    url: source.url,
    status: statusOfSource(source),
    story: () => sourceStoryOf(home, source),
    data: async () => ({
      source: { url: source.url, status: statusOfSource(source), refusal: source.refusal },
      ...(await trailOf(home, source.url, source.feedUrl, null)),
    }),
  }));
}

async function sitesFor(home: OpenHome, site: string, list: string | undefined, json = false): Promise<Match[]> {
  const rows = await rowsNamed(home, site, { list });
  const found = await home.store.records.of(rows.map(({ key }) => key));
  // Rows with one URL and one outcome have one story.
  const stories = json
    ? found
    : new Map(found.map((one) => [JSON.stringify([one.row.url, one.record.reason, one.record.listing]), one])).values();
  return Array.from(stories, ({ row, record }) => ({
    url: record.url,
    status: `${record.status}  ${record.key}`,
    story: async () => storyOf(home, await detailsOf(home, row)),
    data: async () => ({ ...(await detailsOf(home, row)), ...(await trailOfRecord(home, record)) }),
  }));
}
