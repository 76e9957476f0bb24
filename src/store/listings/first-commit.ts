// Every row's first commit is the same two lines, and most of their text is the same for all rows. The feed keeps only
// the rest. Stored commits are read back through `unpacked`, so what it adds must never change.
import type { ChangeLine, CrawlRecord, RowFields } from '../../model/record.js';
import { isoOf } from '../../model/time.js';

type About = Pick<CrawlRecord, 'key' | 'list' | 'id' | 'url'> & { at: number };

export type FirstCommit = [
  row: Partial<RowFields>,
  status: CrawlRecord['status'],
  reason: CrawlRecord['reason'],
  quote: string,
  nextCheckAt: string | null,
];

export function unpacked([row, status, reason, quote, nextCheckAt]: FirstCommit, about: About): ChangeLine[] {
  const { key, list, id, url, at } = about;
  const details = { aiUse: 'withheld', finalUrl: null, match: null, duplicateOf: null } as const;
  const dates = { readAt: null, changedAt: null, updatedAt: isoOf(at), stoppedAt: null, nextCheckAt };
  return [
    { field: 'row', before: null, after: { key, list, id, url, ...row }, summary: 'Added', kind: 'added' },
    {
      field: 'status',
      before: null,
      after: status,
      reason,
      evidence: { url, quote },
      summary: `Now ${status} (${reason})`,
      also: { ...details, ...dates },
      kind: 'added',
    },
  ];
}

/** A commit's lines as they are stored: in the short form only if that gives the same lines back. */
export function packed(lines: ChangeLine[], record: CrawlRecord, at: number): string {
  const [added, outcome] = lines;
  if (lines.length !== 2 || added?.field !== 'row' || added.before !== null) return JSON.stringify(lines);
  const { key: _key, list: _list, id: _id, url: _url, ...row } = added.after as RowFields;
  const first: FirstCommit = [row, record.status, record.reason, record.evidence?.quote ?? '', record.nextCheckAt];
  const [addedAgain, outcomeAgain] = unpacked(first, { ...record, at });
  const isSame =
    JSON.stringify([{ ...added, after: 0 }, outcome]) === JSON.stringify([{ ...addedAgain, after: 0 }, outcomeAgain]);
  return JSON.stringify(isSame ? [{ first }] : lines);
}
