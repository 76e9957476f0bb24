import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MissingRow, NewRow, PlanTarget, RowCounts, RowPlan } from '../../model/store/lists.js';
import type { Clock } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { removeRows } from '../listings/rows.js';
import { applyLines, lastNumberOf } from './apply.js';
import { addLines, lineOf } from './compare.js';
import { addIfCut } from './cut-line.js';
import { type Line, PlanFile } from './plan-file.js';
import { settleUnclaimed, takeFromNoList } from './unclaimed.js';

/** Each commit writes again every index page that it has touched, so larger ones cost less for each row. */
const ROWS_IN_TRANSACTION = 4000;

type Planning = PlanTarget & { database: Database; clock: Clock };

export async function planOf(input: AsyncIterable<NewRow>, planning: Planning): Promise<RowPlan> {
  const { database, list, findMissing, takeUnlisted } = planning;
  const file = new PlanFile();
  try {
    let lines: Line[] = [];
    let count = 0;
    let cut: string | null = null;
    for await (const row of input) {
      const line = lineOf(row, ++count, list);
      if (row.openCell && list) {
        await addLines(lines.splice(0), list, file, database.sql);
        const problem = await addIfCut(line, row.openCell, list, file, database.sql);
        cut ??= problem;
        if (problem) continue;
      }
      if (lines.push(line) < PAGE_ROWS) continue;
      await addLines(lines, list, file, database.sql);
      lines = [];
      await nextTurn();
    }
    await addLines(lines, list, file, database.sql);
    const { seen, doubtful } = await settleUnclaimed(file, planning, database.sql);
    const taken = takeUnlisted ? await takeFromNoList(file, database.sql) : 0;
    return { ...planIn(file, findMissing ? seen : 0, planning), taken, doubtful: cut ?? doubtful };
  } catch (error) {
    file.close();
    throw error;
  }
}

function planIn(
  file: PlanFile,
  before: number,
  { database, clock, list, takeUnlisted }: Planning,
): Omit<RowPlan, 'taken' | 'doubtful'> {
  const counts: RowCounts = { rows: 0, added: 0, changed: 0, unchanged: 0, repeated: 0, unusable: 0 };
  const kinds = file.all<{ kind: keyof RowCounts; count: number }>(
    `SELECT IIF(problem IS NULL, action, 'unusable') AS kind, COUNT(*) AS count FROM line GROUP BY 1`,
  );
  for (const { kind, count } of kinds) Object.assign(counts, { [kind]: count, rows: counts.rows + count });
  const [missing] = file.all<RowPlan['missing']>(
    'SELECT COUNT(*) AS rows, TOTAL(corrections) AS corrections FROM missing',
  );
  return {
    counts,
    kept:
      file.all<{ kept: number }>(`SELECT COUNT(*) AS kept FROM line WHERE isStored AND action = 'skipped'`)[0]?.kept ??
      0,
    missing: { rows: 0, corrections: 0, ...missing, before },
    unusableRows: (skip, most) =>
      file
        .all(
          `SELECT * FROM line WHERE problem IS NOT NULL ORDER BY url = '' AND action <> 'skipped', number LIMIT ? OFFSET ?`,
          most,
          skip,
        )
        .map(({ id, hasId, url, problem, isStored, action }) => ({
          id: hasId ? id : null,
          url,
          problem: problem ?? '',
          kept: Boolean(isStored) && action === 'skipped',
        })),
    missingRows: (most) =>
      file
        .all<MissingRow>('SELECT * FROM missing ORDER BY corrections DESC, rowid LIMIT ?', most)
        .map((row) => ({ ...row })),
    async *apply() {
      const firstFree = (await lastNumberOf(takeUnlisted ? '' : list, database.sql)) + 1;
      const pages = pagesOf<Line>(async (last) =>
        file.all('SELECT * FROM line WHERE number > ? ORDER BY number LIMIT ?', last?.number ?? 0, ROWS_IN_TRANSACTION),
      );
      for await (const lines of pages)
        yield await database.sqlTransaction((sql) => applyLines(lines, { list, firstFree, now: clock() }, sql));
    },
    removeMissing() {
      const pages = pagesOf<{ key: string }>(async (last) =>
        file.all('SELECT key FROM missing WHERE key > ? ORDER BY key LIMIT ?', last?.key ?? '', PAGE_ROWS),
      );
      return removeRows(database, pages);
    },
    close: () => file.close(),
  };
}
