import { runBatch } from '../../app/batches.js';
import type { OpenHome } from '../../app/home.js';
import type { Listing } from '../../model/listing.js';
import { addressText, serviceText } from '../../model/listing-text.js';
import type { CrawlRecord } from '../../model/record.js';
import { reasonText } from '../../output/outcome-text.js';
import { INSTALL_BROWSER } from '../../read/browser/find.js';
import { createProgress } from '../progress.js';
import { paint, print, STATUS_STYLE, table } from '../terminal.js';
import { BUSINESSES, KNOWN_FACTS } from './businesses.js';
import { DEMO_PACE_MS, withDemoHome } from './scratch.js';
import type { DemoWeb } from './web.js';

/** Crawls the invented businesses with the real code, and shows what came of each. */
export function showListings(signal: AbortSignal, end: (home: OpenHome) => Promise<void>): Promise<void> {
  print(
    `Knocking at ${BUSINESSES.size} invented sites on this machine, signing each request, ${DEMO_PACE_MS} ms apart (3 s on the real web).`,
    '',
  );
  return withDemoHome({ profile: 'listings' }, BUSINESSES, async (home, web) => {
    const records = await crawl(home, web, signal);
    const head = ['Site', 'Requests', 'Outcome', 'Why'].map((title) => paint('bold', title));
    print(...table([head, ...records.map((record) => outcomeCells(record, web))]));
    for (const { listing, aiUse } of records) if (listing) print('', ...listingLines(listing, aiUse === 'withheld'));
    if (records.some(({ reason }) => reason === 'needs-browser'))
      print('', `One site needs its scripts run. To see it listed too, install Chromium: ${INSTALL_BROWSER}`);
    print('', 'Your own sites: "knockfirst init", then "knockfirst crawl sites.csv --out listings.csv".');
    await end(home);
  });
}

async function crawl(home: OpenHome, web: DemoWeb, signal: AbortSignal): Promise<CrawlRecord[]> {
  const progress = process.stderr.isTTY ? createProgress() : undefined;
  const rows = [...BUSINESSES.keys()].map((host) => ({ id: host, url: web.urlOf(host), columns: KNOWN_FACTS[host] }));
  const all: CrawlRecord[] = [];
  progress?.expect(rows.length);
  await runBatch(
    home,
    { crawl: rows },
    {
      signal,
      onFault: (url, error) => console.error(url, error),
      onResult: (result) => progress?.result(result),
      async onDone(records) {
        for await (const record of records) all.push(record);
      },
    },
  ).finally(() => progress?.end());
  return all;
}

function outcomeCells({ id, status, reason, evidence }: CrawlRecord, web: DemoWeb): string[] {
  const why = evidence && reason !== 'needs-browser' ? evidence.quote : reasonText(status, reason);
  return [
    id,
    String(web.requestsTo(id)).padStart('Requests'.length),
    paint(STATUS_STYLE[status], reason ? `${status}/${reason}` : status),
    why,
  ];
}

function listingLines(
  { name, category, phones, address, openingHours, services, bookingLinks }: Listing,
  isWithheld: boolean,
): string[] {
  const facts = {
    phone: phones?.join(', '),
    address: address && addressText(address),
    hours: openingHours,
    services: services?.map(serviceText).join(', '),
    booking: bookingLinks?.map(({ url, status }) => `${new URL(url).pathname} (${status})`).join(', '),
    'AI use': isWithheld && 'withheld, as the site asks',
  };
  const rows = Object.entries(facts).flatMap(([label, text]) =>
    text ? [[`  ${paint('gray', label.padEnd(8))}`, text]] : [],
  );
  return [paint('bold', name) + (category ? paint('gray', `  ${category}`) : ''), ...table(rows)];
}
