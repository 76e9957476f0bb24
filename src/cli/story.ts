import type { OpenHome } from '../app/home.js';
import type { RecordDetails } from '../app/record-details.js';
import { type ConsentTrail, cite, MAX_REQUESTS, trailOfRecord, when } from '../app/trail.js';
import { factText } from '../model/listing-fields.js';
import { type CrawlRecord, MATCHED } from '../model/record.js';
import type { LoggedRequest } from '../model/store/log.js';
import { reasonText, remedyText } from '../output/outcome-text.js';
import { remarkOn } from '../output/request-words.js';
import { factLines } from './fact-story.js';
import { paint, plain, STATUS_STYLE, table } from './terminal.js';

export const section = (title: string, lines: string[]): string[] =>
  lines.length ? ['', paint('bold', title), ...lines.map((line) => `  ${plain(line)}`)] : [];

/** One row's story in plain words: its outcome, its facts, what people have said, the rules that applied, and each request. */
export async function storyOf(home: OpenHome, details: RecordDetails): Promise<string[]> {
  const { record } = details;
  return [
    ...outcomeLines(record),
    ...section('Facts', factLines(record.listing)),
    ...section('Your facts', knownLines(details)),
    ...section('Corrections and decisions', editLines(details)),
    ...trailLines(await trailOfRecord(home, record)),
  ];
}

export function trailLines({ rules, requests }: ConsentTrail): string[] {
  return [
    ...section('Rules that applied', rules),
    ...section(
      requests.length === MAX_REQUESTS ? `The last ${MAX_REQUESTS} requests` : 'Requests',
      table(requests.map(requestCells)),
    ),
  ];
}

function outcomeLines({
  url,
  finalUrl,
  status,
  reason,
  evidence,
  listing,
  readAt,
  nextCheckAt,
  aiUse,
}: CrawlRecord): string[] {
  return [
    `${plain(url)} is ${paint(STATUS_STYLE[status], status)}: ${plain(reasonText(status, reason, evidence))}.`,
    ...[
      evidence && cite('What decided', evidence),
      remedyText(status, reason) && `To mend: ${remedyText(status, reason)}.`,
      finalUrl && finalUrl !== url && `It led to ${finalUrl}`,
      listing && readAt && `Its listing, ${listing.name}, was read on ${when(readAt)}.`,
      listing && aiUse === 'withheld' && 'Its content is to be kept from AI tools.',
      nextCheckAt
        ? `It falls due again on ${when(nextCheckAt)}.`
        : status === 'held' && 'Decide it with "knockfirst review".',
    ].flatMap((line) => (line ? `  ${plain(line)}` : [])),
  ];
}

function knownLines({ record: { match, listing }, known }: RecordDetails): string[] {
  return MATCHED.flatMap((field) => {
    const site = match?.[field] === 'contradicted' ? `; the site has ${factText(field, listing?.[field])}` : '';
    return known[field] && match?.[field] ? `${field} ${match[field]}: ${known[field]}${site}` : [];
  });
}

function editLines({ corrections, decisions }: RecordDetails): string[] {
  return [
    ...corrections.map(
      ({ field, text, who, why, at }) =>
        `${who} ${text === null ? `blanked ${field}` : `corrected ${field} to “${text}”`} on ${when(at)}: ${why}`,
    ),
    ...decisions.map(
      ({ kind, field, verdict, who, why, at }) =>
        `${who} decided to ${verdict} the site's ${field ?? kind} on ${when(at)}: ${why}`,
    ),
  ];
}

function requestCells(request: LoggedRequest): string[] {
  return [when(request.at), String(request.status ?? '---'), plain(request.url), plain(remarkOn(request))];
}
