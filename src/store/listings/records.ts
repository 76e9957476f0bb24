import { hashOf } from '../../model/hash.js';
import { idFloor, newId } from '../../model/id.js';
import type { Listing } from '../../model/listing.js';
import { evidenceOf } from '../../model/outcome.js';
import type { CrawlRecord, FactChange } from '../../model/record.js';
import type { RecordFilter, Records, StoredRow } from '../../model/store/records.js';
import { type Clock, isoOf } from '../../model/time.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, lastOfEach, parsed, rows, Sql } from '../database/sql.js';
import { linkStatuses } from './link-checks.js';

type Time = 'readAt' | 'changedAt' | 'stoppedAt' | 'nextCheckAt';
type Result = Omit<CrawlRecord, 'id' | 'columns'>;
type SiteRow = Omit<Result, Time | 'evidence' | 'listing'> &
  Record<Time, number | null> &
  Record<'evidence' | 'listing', string | null>;

export function recordsIn(database: Database, group: GroupCommit, clock: Clock): Records {
  const sql = new Sql(database.prisma, database.provider);
  const addRow = group.defineWrite(addRows);

  async function of(wanted: StoredRow[]): Promise<CrawlRecord[]> {
    const results = await resultsFor(
      wanted.map(({ url }) => url),
      sql,
    );
    return wanted.flatMap(({ id, url, columns, problem }) => {
      const result = problem === null ? results.get(url) : badRow(url, problem);
      return result ? { id, ...result, columns } : [];
    });
  }

  return {
    addRow: (row) => addRow({ ...row, position: newId(clock()) }),
    of,
    async *all(filter = {}) {
      const pages = pagesOf<Omit<StoredRow, 'columns'> & { columns: string; position: string }>(
        (last) =>
          sql.all`SELECT * FROM "Row" WHERE "position" > ${last?.position ?? ''} ORDER BY "position" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
      );
      for await (const page of pages) {
        const records = await of(page.map((row) => ({ ...row, columns: JSON.parse(row.columns) })));
        yield* records.filter((record) => passes(record, filter));
      }
    },
    async *changes(since) {
      const { change, row } = database.prisma;
      const pages = pagesOf<{ id: string; url: string; at: number; name: string; facts: string }>((last) =>
        change.findMany({
          where: { id: { gt: last?.id ?? idFloor(Math.max(0, since)) } },
          orderBy: { id: 'asc' },
          take: PAGE_ROWS,
        }),
      );
      for await (const page of pages) {
        const owners = await row.findMany({
          where: { url: { in: page.map(({ url }) => url) } },
          select: { id: true, url: true },
        });
        for (const { url, at, name, facts } of page)
          for (const { id } of owners.filter((owner) => owner.url === url))
            yield* (JSON.parse(facts) as FactChange[]).map((fact) => ({
              id,
              url,
              name,
              changedAt: isoOf(at),
              ...fact,
            }));
      }
    },
  };
}

function addRows(added: (StoredRow & { position: string })[], sql: Sql): Promise<number> {
  const keyed = added.map((row) => ({
    ...row,
    key: hashOf(JSON.stringify([row.url, row.id])),
    columns: JSON.stringify(row.columns),
  }));
  const values = rows(
    { key: 'text', id: 'text', url: 'text', position: 'text', columns: 'text', problem: 'text' },
    lastOfEach(keyed, ({ key }) => key),
  );
  return sql.run`
    INSERT INTO "Row" ("key", "id", "url", "position", "columns", "problem") SELECT * FROM ${values} AS r WHERE TRUE
    ON CONFLICT ("key") DO UPDATE SET "position" = excluded."position", "columns" = excluded."columns", "problem" = excluded."problem"`;
}

async function resultsFor(urls: string[], sql: Sql): Promise<Map<string, Result>> {
  const sites = await sql.all<SiteRow>`
    SELECT "url", "finalUrl", "status", "reason", "evidence", "readAt", "changedAt", "stoppedAt", "nextCheckAt", "aiUse", "listing"
    FROM "Site" WHERE "url" IN ${among(urls)}`;
  const iso = (time: number | null): string | null => (time === null ? null : isoOf(time));
  const results = sites.map((site) => ({
    ...site,
    evidence: parsed<Result['evidence']>(site.evidence),
    readAt: iso(site.readAt),
    changedAt: iso(site.changedAt),
    stoppedAt: iso(site.stoppedAt),
    nextCheckAt: iso(site.nextCheckAt),
    listing: parsed<Listing>(site.listing),
  }));
  const links = results.flatMap(({ listing }) => listing?.bookingLinks ?? []);
  const statuses = await linkStatuses(
    links.map(({ url }) => url),
    sql,
  );
  for (const link of links) link.status = statuses.get(link.url) ?? 'unchecked';
  return new Map(results.map((result) => [result.url, result]));
}

function badRow(url: string, problem: string): Result {
  const times = { readAt: null, changedAt: null, stoppedAt: null, nextCheckAt: null };
  return {
    url,
    finalUrl: null,
    status: 'failed',
    reason: 'input',
    evidence: evidenceOf(url, problem),
    ...times,
    aiUse: 'allowed',
    listing: null,
  };
}

function passes({ status, changedAt }: CrawlRecord, { statuses, changedSince }: RecordFilter): boolean {
  if (statuses && !statuses.includes(status)) return false;
  return changedSince === undefined || (changedAt !== null && Date.parse(changedAt) >= changedSince);
}
