import { Readable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows } from '../../src/input/rows.js';
import { collect } from '../support/records.js';

const read = (text, options?) => collect(readRows(['-'], Readable.from([Buffer.from(text)]), options));

test('valid CSV is read as csv-parse reads it, even where the lines of a cell look like rows', async () => {
  const cell = fc.string({ unit: fc.constantFrom('b.example', 'x', ...' é",,;\t\n\n'), maxLength: 8 });
  const property = fc.asyncProperty(
    fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 }),
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
    fc.boolean(),
    async (pairs, delimiter, record_delimiter, quoted, eof) => {
      const table = pairs.map(([before, after], n) => ({ id: `r${n}`, before, url: 'a.example', after }));
      const text = stringify(table, { header: true, delimiter, record_delimiter, quoted, eof, quoted_match: '\n' });
      const expected = parse(text, { delimiter, columns: true }).map(({ id, before, after }) => ({
        id,
        problem: null,
        columns: { before: before.trim(), after: after.trim() },
      }));
      expect(await read(text)).toMatchObject(expected);
    },
  );
  await fc.assert(property, { seed: 30, numRuns: 80 });
});

test('after one slip, every row is read right, is marked unreadable, or the file is called incomplete', async () => {
  const table = Array.from({ length: 5 }, (_, n) => [`r${n}`, ['plain', 'a, b', ''][n % 3], `www.s${n}.example`, 'GB']);
  const header = 'id,note,url,country\n';
  const body = stringify(table);
  const slips = [...body].flatMap((char, at) => [
    // Left out are slips that make another id or another host, as any typing error there does.
    ...(/(^|\n)r?$/.test(body.slice(0, at)) ? [] : [`${body.slice(0, at)},${body.slice(at)}`]),
    ...(/[,\n]/.test(body[at - 1] ?? '\n') ? [`${body.slice(0, at)}"${body.slice(at)}`] : []),
    ...(/[,"\n]/.test(char) && !/(example|r\d),$/.test(body.slice(0, at + 1))
      ? [body.slice(0, at) + body.slice(at + 1)]
      : []),
  ]);
  for (const slip of slips) {
    let isIncomplete = false;
    const rows = await read(header + slip, { onIncomplete: () => (isIncomplete = true) });
    const sound = rows.filter((row) => !row.unreadable);
    for (const { id, url } of sound) expect(url, slip).toBe(`www.s${id.slice(1)}.example`);
    if (!isIncomplete)
      expect(
        rows.map(({ id }) => id),
        slip,
      ).toEqual(table.map(([id]) => id));
    expect(sound.length, slip).toBeGreaterThanOrEqual(3);
  }
});

test('a cell of several lines is read beside cells that were typed loosely', async () => {
  const [row] = await read('url,size,name,note\na.example,12" wide,"Jo\'s" Diner, "two\nlines"\n');
  expect(row.columns).toEqual({ size: '12" wide', name: '"Jo\'s" Diner', note: 'two\nlines' });
});
