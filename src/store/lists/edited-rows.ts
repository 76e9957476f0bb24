// A row with no id and no website is known only by its columns, so an edit gives it another key. This finds its line.
import { givenOf } from '../listings/tables.js';
import type { StoredCells } from './compare.js';
import type { Line, PlanFile } from './plan-file.js';

/** A value that more new lines have, such as a town, points to none of them. */
const MAX_SHARING = 20;

export const valuesOf = ({ columns }: { columns: string }): string[] => Object.values(JSON.parse(columns));

function isEditOf(row: StoredCells, line: Line): boolean {
  const [was, now] = [givenOf(row.given).known, givenOf(line.given).known];
  const [name, phones, address] = (['name', 'phones', 'address'] as const).map((fact) =>
    was?.[fact] && now?.[fact] ? was[fact].toLowerCase() === now[fact].toLowerCase() : null,
  );
  if (name === null) return valuesOf(row).every((value) => !value || valuesOf(line).includes(value));
  return name ? address !== false || phones === true : phones === true && address !== false;
}

/** Notes the new lines that may be this row after an edit, and tells whether there are any. */
export function noteEdits(row: StoredCells, isNamed: boolean, file: PlanFile): boolean {
  const values = [...new Set(valuesOf(row))].filter(Boolean);
  const lines = values.flatMap((value) => {
    const sharing = file.all(
      `SELECT line.* FROM cell JOIN line USING (number) WHERE value = ? LIMIT ${MAX_SHARING + 1}`,
      value,
    );
    return sharing.length > MAX_SHARING ? [] : sharing;
  });
  // Rows in no list come from any number of files.
  const edits = lines.filter(
    (line) => !line.isStored && (isNamed ? isEditOf(row, line) : line.columns === row.columns),
  );
  for (const line of edits) {
    const shared = values.filter((value) => valuesOf(line).includes(value)).length;
    file.all('INSERT OR IGNORE INTO edit VALUES (?, ?, ?, ?)', row.key, line.number, shared, JSON.stringify(row));
  }
  return edits.length > 0;
}

/** Each noted row, with the line that shares more with it than any other line or row does, if there is one. */
export function* editedRows<Row>(file: PlanFile): Generator<{ row: Row; line: Line | undefined }> {
  for (let key = ''; ; ) {
    const [best] = file.all<{ key: string; number: number; shared: number; cells: string }>(
      'SELECT * FROM edit WHERE key = (SELECT MIN(key) FROM edit WHERE key > ?) ORDER BY shared DESC LIMIT 1',
      key,
    );
    if (!best) return;
    key = best.key;
    const rivals = file.all(
      'SELECT 1 FROM edit WHERE (key = ? OR number = ?) AND shared >= ? LIMIT 2',
      key,
      best.number,
      best.shared,
    );
    const [line] =
      rivals.length > 1 ? [] : file.all('SELECT * FROM line WHERE number = ? AND NOT isStored', best.number);
    yield { row: JSON.parse(best.cells), line };
  }
}
