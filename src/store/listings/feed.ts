import { KnockfirstError } from '../../model/errors.js';
import { idFloor, newId, timeOfId } from '../../model/id.js';
import type { ChangeLine, ChangeRecord, CrawlRecord } from '../../model/record.js';
import type { Feed, Publisher } from '../../model/store/records.js';
import { isoOf } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, rows, type Sql } from '../database/sql.js';
import { type FirstCommit, packed, unpacked } from './first-commit.js';
import type { LoadPublisher } from './publishing.js';

interface Commit extends Record<'id' | 'key' | 'list' | 'inputId' | 'url' | 'lines', string> {
  at: number;
  name: string | null;
}

/** A cursor is a commit's id and a line's place in it. Ids hold a random part, so no other history has the same one. */
const CURSOR = /^([a-z\d]+)-(\d+)$/;

function linesIn({ lines, key, list, inputId, url, at }: Commit): (ChangeLine | null)[] {
  const stored = JSON.parse(lines);
  const first: FirstCommit | undefined = stored[0]?.first;
  return first ? unpacked(first, { key, list: list || null, id: inputId, url, at }) : stored;
}

export function feedIn({ sql }: Database, load: LoadPublisher): Feed {
  async function changesIn(commit: Commit, from = 0): Promise<ChangeRecord[]> {
    const { id, key, list, inputId, url, name, at } = commit;
    const about = { event: id, key, list: list || null, id: inputId, url, name, changedAt: isoOf(at) };
    const stored = linesIn(commit);
    const lines = stored.some((line) => line && !line.minor && !line.kind) ? (await load()).withKinds(stored) : stored;
    return lines.flatMap((line, place) =>
      line && place >= from ? { cursor: `${id}-${place}`, ...about, ...line } : [],
    );
  }

  async function placeOf(cursor: string): Promise<{ commit: Commit; place: number }> {
    const [, id = '', place] = CURSOR.exec(cursor) ?? [];
    const [commit] = await sql.all<Commit>`SELECT * FROM "Change" WHERE "id" = ${id}`;
    if (commit) return { commit, place: Number(place) };
    throw new KnockfirstError(
      'cursor',
      `this store has no line with the cursor ${cursor}: it is mistyped, or from before a restore or from another home. Export afresh, or follow the feed again from its start.`,
    );
  }

  return {
    async *read({ after, since = 0, list, kinds } = {}) {
      const isOfKind = ({ kind }: ChangeRecord): boolean => !kinds || (kind !== undefined && kinds.includes(kind));
      const isWanted = (commit: Commit): boolean => commit.at >= since && (list === undefined || commit.list === list);
      const start = after === undefined ? null : await placeOf(after);
      if (start && isWanted(start.commit)) yield* (await changesIn(start.commit, start.place + 1)).filter(isOfKind);
      // A commit's id is never earlier than its time.
      const from = [start?.commit.id ?? '', idFloor(Math.max(0, since))].sort()[1] ?? '';
      const pages = pagesOf<Commit>(
        (last) =>
          sql.all`SELECT * FROM "Change" WHERE "id" > ${last?.id ?? from} ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
      );
      for await (const page of pages)
        for (const commit of page.filter(isWanted)) yield* (await changesIn(commit)).filter(isOfKind);
    },
    async historyOf(key, commits) {
      const latest =
        await sql.all<Commit>`SELECT * FROM "Change" WHERE "key" = ${key} ORDER BY "id" DESC LIMIT CAST(${commits} AS INTEGER)`;
      return (await Promise.all(latest.reverse().map((commit) => changesIn(commit)))).flat();
    },
    async end() {
      const [last] = await sql.all<Commit>`SELECT * FROM "Change" ORDER BY "id" DESC LIMIT 1`;
      return last ? `${last.id}-${linesIn(last).length - 1}` : null;
    },
  };
}

/** Transactions take turns on both databases, so ids that follow `lastId` are in the order of commit, whatever the clocks say. */
export async function appendToFeed(
  commits: { record: CrawlRecord; lines: ChangeLine[] }[],
  lastId: string | null,
  sql: Sql,
  now: number,
): Promise<void> {
  if (!commits.length) return;
  const time = Math.max(now, lastId === null ? 0 : timeOfId(lastId) + 1);
  const values = rows(
    { id: 'text', key: 'text', list: 'text', inputId: 'text', url: 'text', name: 'text', lines: 'text' },
    commits.map(({ record, lines }) => ({
      id: newId(time),
      key: record.key,
      list: record.list ?? '',
      inputId: record.id,
      url: record.url,
      name: record.listing?.name ?? null,
      lines: packed(lines, record, now),
    })),
  );
  await sql.run`INSERT INTO "Change" ("id", "key", "list", "inputId", "url", "name", "lines", "at") SELECT r.*, ${now} FROM ${values} AS r`;
}

export async function deleteFactsFromFeed(keys: string[], publisher: Publisher, sql: Sql): Promise<void> {
  const commits = await sql.all<Commit>`SELECT * FROM "Change" WHERE "key" IN ${among(keys)}`;
  const stripped = rows(
    { id: 'text', lines: 'text' },
    commits.map((commit) => ({
      id: commit.id,
      lines: JSON.stringify(linesIn(commit).map((line) => line && publisher.withoutFacts(line))),
    })),
  );
  await sql.run`UPDATE "Change" SET "name" = NULL, "lines" = r."lines" FROM ${stripped} AS r WHERE "Change"."id" = r."id"`;
}
