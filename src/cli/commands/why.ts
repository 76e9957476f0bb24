import type { Command } from 'commander';
import { type OpenHome, withHome } from '../../app/home.js';
import { isWatching } from '../../app/items.js';
import { isMeantBy } from '../../listings/review.js';
import { KnockfirstError } from '../../model/errors.js';
import type { CrawlRecord } from '../../model/record.js';
import { statusOfSource } from '../../model/source.js';
import { domainOf, parseSiteUrl } from '../../model/url.js';
import { trailIn } from '../../store/consent/trail.js';
import { itemEditorIn } from '../../store/watching/editor.js';
import { examples } from '../help.js';
import { sourceStoryOf } from '../source-story.js';
import { storyOf } from '../story.js';
import { plain, print } from '../terminal.js';

const MAX_STORIES = 3;
const MAX_NAMED = 20;

/** A site or a source that may be the one meant. */
interface Match {
  url: string;
  status: string;
  story(): Promise<string[]>;
}

export function define(program: Command): void {
  program
    .command('why')
    .description("tell one site's or source's story: each request, each rule that applied, and the deciding line")
    .argument('<site>', "a domain, a URL, a row's id or a source's name")
    .addHelpText('after', examples('why example.com', 'why row-17'))
    .action((site: string) => withHome((home) => why(home, site)));
}

async function why(home: OpenHome, site: string): Promise<void> {
  const records = isWatching(home) ? await sourcesFor(home, site) : await sitesFor(home, site);
  if (!records.length)
    throw new KnockfirstError(
      'usage',
      `this home has no record of ${site}. Give ${isWatching(home) ? 'a source that "watch" has been given; an opt-out deletes its record' : 'a site that "crawl" has been given, or a row\'s id'}.`,
    );
  if (records.length > MAX_STORIES)
    return print(
      `${records.length} sites match. Ask about one of them:`,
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
  }));
}

async function sitesFor(home: OpenHome, site: string): Promise<Match[]> {
  return (await recordsFor(home, site)).map((record) => ({
    url: record.url,
    status: record.status,
    story: () => storyOf(home, record),
  }));
}

async function recordsFor({ store }: OpenHome, site: string): Promise<CrawlRecord[]> {
  const trail = trailIn(store.database);
  const recordsOf = (urls: string[]): Promise<CrawlRecord[]> =>
    store.records.of(urls.map((url) => ({ id: '', url, columns: {}, problem: null })));
  const typed = parseSiteUrl(site);
  const ofDomain = typed ? await trail.sitesOf(domainOf(typed.hostname)) : [];
  if (!typed || !ofDomain.length) return recordsOf(await trail.sitesOfRow(site));
  if (ofDomain.includes(typed.href)) return recordsOf([typed.href]);
  return (await recordsOf(ofDomain)).filter(
    ({ url, finalUrl }) => isMeantBy(typed, url) || isMeantBy(typed, finalUrl ?? url),
  );
}
