import { domainToUnicode } from 'node:url';
import { gzipSync } from 'node:zlib';
import { raw } from 'hono/html';
import { COVERED_FIELDS } from '../../model/listing-fields.js';
import { addressText } from '../../model/listing-text.js';
import type { ChangeRecord, CrawlRecord } from '../../model/record.js';
import { isoOf } from '../../model/time.js';
import { spooled } from '../export/spool.js';
import { counted, type Html, html, scriptJson } from '../html.js';
import { type TableRow, tableScript } from './browser.js';
import { detailOf } from './detail.js';
import { coverage, knownFacts, type LinkTo, outcomes, tiles } from './overview.js';
import { heldSites, recentChanges, sites } from './sections.js';
import { pageOf } from './shell.js';
import { REPORT_STYLE } from './style.js';
import { Tally } from './tally.js';

/** How far back the report's changes go. */
export const RECENT_DAYS = 90;

const MAX_CHANGES_SHOWN = 50;
const BLOCK_SIZE = 200;
const PAGE_SIZE = 25;
const SECTIONS = { outcomes: 'Outcomes', coverage: 'Coverage', sites: 'Sites', held: 'Held', changes: 'Changes' };

export interface ReportInput {
  botName: string;
  nowMs: number;
  records: AsyncIterable<CrawlRecord>;
  /** The changes of the last `RECENT_DAYS` days, in any order. */
  changes: AsyncIterable<ChangeRecord>;
}

function lineOf({
  id,
  url,
  finalUrl,
  status,
  reason,
  readAt,
  changedAt,
  listing,
  match,
  columns,
}: CrawlRecord): TableRow {
  const missing = COVERED_FIELDS.reduce(
    (bits, field, bit) => (listing && !listing[field] ? bits | (1 << bit) : bits),
    0,
  );
  const extra = [
    listing?.category,
    finalUrl !== url && finalUrl,
    ...(listing?.emails ?? []),
    url.includes('xn--') && domainToUnicode(URL.parse(url)?.hostname ?? ''),
    ...Object.values(columns),
  ];
  return [
    id,
    url,
    reason ? `${status}/${reason}` : status,
    listing?.name ?? '',
    listing?.phones?.join(' ') ?? '',
    listing?.address ? addressText(listing.address) : '',
    readAt?.slice(0, 10) ?? '',
    changedAt?.slice(0, 10) ?? '',
    missing,
    extra.filter(Boolean).join('\n').slice(0, 500),
    match
      ? Object.entries(match)
          .map((entry) => entry.join('/'))
          .join(' ')
      : '',
  ];
}

/** Details are most of a report's bytes and few are ever opened, so they are compressed; what is searched is not. */
function blockOf(records: CrawlRecord[]): string {
  const details = gzipSync(JSON.stringify(records.map((record) => detailOf(record).toString()))).toString('base64');
  const lines = scriptJson(records.map(lineOf));
  return html`<script class="lines" type="application/json">${lines}</script><script class="details" type="application/gzip">${details}</script>`.toString();
}

async function* blocksOf(records: AsyncIterable<CrawlRecord>, tally: Tally): AsyncGenerator<string> {
  let block: CrawlRecord[] = [];
  for await (const record of records) {
    tally.addRecord(record);
    if (block.push(record) < BLOCK_SIZE) continue;
    yield blockOf(block);
    block = [];
  }
  yield blockOf(block);
}

/** A changed fact, an erasure, or a listed site's new status. A first crawl is no news, and nor is a link's check. */
function isNews({ field, before, after, minor }: ChangeRecord): boolean {
  if (field === 'status') return before === 'listed' && !minor;
  return field === 'listing' ? after === null : field !== 'row' && !minor;
}

async function changesSection(changes: AsyncIterable<ChangeRecord>): Promise<Html> {
  const newest = (some: ChangeRecord[]): ChangeRecord[] =>
    some.sort((a, b) => Date.parse(b.changedAt) - Date.parse(a.changedAt)).slice(0, MAX_CHANGES_SHOWN);
  let kept: ChangeRecord[] = [];
  let total = 0;
  for await (const change of changes) {
    if (!isNews(change)) continue;
    total++;
    if (kept.push(change) >= 10 * MAX_CHANGES_SHOWN) kept = newest(kept);
  }
  return recentChanges(newest(kept), total, RECENT_DAYS);
}

/** The report, as one self-contained HTML page, in pieces. Memory does not grow with the number of records. */
export async function* formatReport({ botName, nowMs, records, changes }: ReportInput): AsyncGenerator<string> {
  const tally = new Tally();
  const blocks = spooled(blocksOf(records, tally));
  try {
    // The spool gives its first block only after the last record, when the counts are whole.
    const first = await blocks.next();
    async function* body(): AsyncGenerator<Html> {
      const counts = tally.counts();
      const linkTo: LinkTo = (filter, value) => html`href="#sites" data-${filter}="${value}"`;
      yield tiles(counts, linkTo);
      yield html`<div class="pair">${outcomes(counts, linkTo)}${coverage(counts, linkTo)}</div>${knownFacts(counts, linkTo)}`;
      yield* [sites(tally), heldSites(tally), await changesSection(changes), raw(first.value)];
      for await (const block of blocks) yield raw(block);
    }
    const page = {
      title: 'Crawl report',
      subtitle: `${botName} · ${counted(tally.rows, 'row')} · ${isoOf(nowMs).slice(0, 16).replace('T', ' ')} UTC`,
      sections: SECTIONS,
      style: REPORT_STYLE,
      script: tableScript({ fields: COVERED_FIELDS, blockSize: BLOCK_SIZE, pageSize: PAGE_SIZE }),
    };
    yield* pageOf(page, body());
  } finally {
    await blocks.return(undefined);
  }
}
