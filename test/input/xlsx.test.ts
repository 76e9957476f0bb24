import { Readable } from 'node:stream';
import { Zip, ZipPassThrough, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { MAX_UNPACKED_MB } from '../../src/input/limits.js';
import { readRows } from '../../src/input/rows.js';
import { collect } from '../support/records.js';

const read = (workbook: Buffer) => collect(readRows(['-'], Readable.from([workbook])));
const sheets = (all: Record<string, unknown[][]>) =>
  writeWorkbook(Object.entries(all).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** As a program that streams writes it: not compressed, and with each file's size only after its content. */
function streamedZip(entries: [path: string, content: string][]) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, content] of entries) {
    const file = new ZipPassThrough(path);
    zip.add(file);
    file.push(Buffer.from(content), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
const zipEntry = (path: string, content: string) => [path, content];

/** For what the workbook writer cannot make. Each sheet is its attributes and its XML. */
function handMade(...all: [attributes: string, xml: string][]) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const each = (line: (index: number, attributes: string) => string) =>
    all.map(([attributes], index) => line(index, attributes)).join('');
  return streamedZip([
    zipEntry(
      'xl/workbook.xml',
      `<workbook><sheets>${each((n, more) => `<sheet name="S${n}" r:id="r${n}" ${more}/>`)}</sheets></workbook>`,
    ),
    zipEntry(
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    ),
    ...all.map(([, xml], index) => zipEntry(`xl/worksheets/${index}.xml`, `<worksheet>${xml}</worksheet>`)),
    zipEntry(
      'xl/worksheets/_rels/0.xml.rels',
      '<Relationships><Relationship Id="h" Target="https://a.example/?x=1&amp;y=2"/></Relationships>',
    ),
  ]);
}

const textRow = (row: number, text: string, column = 'A', formula = '') =>
  `<row r="${row}"><c r="${column}${row}" t="str">${formula}<v>${text}</v></c></row>`;

test('the sheet with the sites is found behind a sheet of notes, under its title', async () => {
  const workbook = await sheets({
    Notes: [['Checked in March']],
    Shops: [
      ['Our shops'],
      [],
      ['ID', 'Website', 'Country', 'Seen', 'Score'],
      ['007', 'a.example', 'Spain', { value: new Date('2026-03-02'), format: 'dd/mm/yyyy' }, 0.1 + 0.2],
    ],
  });
  expect(await read(workbook)).toEqual([
    {
      id: '007',
      place: 'standard input, row 4',
      url: 'a.example',
      country: 'ES',
      kind: null,
      hasId: true,
      known: null,
      point: null,
      columns: { Seen: '2026-03-02', Score: '0.3' },
      problem: null,
    },
  ]);
});

test('a number keeps the zeros that its format shows', async () => {
  const workbook = await sheets({
    Shops: [['id', 'url'], [], [{ value: 42, format: '00000' }, 'a.example'], [43, 'b.example']],
  });
  expect((await read(workbook)).map(({ id }) => id)).toEqual(['00042', '43']);
});

test('our CSV, saved again as a workbook, loses the marks that kept its ids as text', async () => {
  const workbook = await sheets({
    Shops: [
      ['id', 'url'],
      ["'007", 'a.example'],
    ],
  });
  expect((await read(workbook)).map(({ id }) => id)).toEqual(['007']);
});

test('one column of sites needs no header', async () => {
  expect((await read(await sheets({ Shops: [['a.example'], ['b.example']] }))).map(({ url }) => url)).toEqual([
    'a.example',
    'b.example',
  ]);
});

test('a cell that only says "Visit" gives the address that it links to, and a hidden sheet is passed over', async () => {
  const rows =
    textRow(1, 'url') +
    textRow(2, 'Visit') +
    textRow(3, 'Visit', 'A', '<f>HYPERLINK("https://b.example/","Visit")</f>');
  const workbook = handMade(
    ['', `<sheetData>${rows}</sheetData><hyperlinks><hyperlink ref="A2" r:id="h"/></hyperlinks>`],
    ['state="hidden"', `<sheetData>${textRow(1, 'url')}${textRow(2, 'old.example')}</sheetData>`],
  );
  expect((await read(workbook)).map(({ url }) => url)).toEqual(['https://a.example/?x=1&y=2', 'https://b.example/']);
});

test('sites on two sheets are ambiguous', async () => {
  const workbook = await sheets({ North: [['url'], ['a.example']], 'Do not read': [['url'], ['b.example']] });
  await expect(read(workbook)).rejects.toThrow('several sheets ("North", "Do not read")');
});

test('a workbook cut short is called damaged', async () => {
  const workbook = await sheets({ Shops: [['url'], ['a.example']] });
  await expect(read(workbook.subarray(0, 700))).rejects.toThrow('is damaged');
});

test('a stray cell in the far corner costs one row', async () => {
  const rows = textRow(1, 'url') + textRow(2, 'a.example') + textRow(1_048_576, 'x', 'XFD');
  expect(await read(handMade(['', `<sheetData>${rows}</sheetData>`]))).toMatchObject([
    { url: 'a.example', problem: null },
    { columns: { 'column 16384': 'x' }, problem: 'standard input, row 1048576: the row has no URL.' },
  ]);
});

test('cells without addresses, text in several runs, truth values and errors', async () => {
  const inline = (...runs: string[]) =>
    `<x:c t="inlineStr"><x:is>${runs.map((run) => `<x:r><x:t>${run}</x:t></x:r>`).join('')}</x:is></x:c>`;
  const header = ['url', 'note', 'open', 'ratio'].map((name) => inline(name)).join('');
  const row = `${inline('a.', 'example')}${inline('R&amp;D_x000A_two')}<x:c t="b"><x:v>1</x:v></x:c><x:c t="e"><x:v>#DIV/0!</x:v></x:c>`;
  expect(
    await read(handMade(['', `<x:sheetData><x:row>${header}</x:row><x:row>${row}</x:row></x:sheetData>`])),
  ).toMatchObject([{ url: 'a.example', columns: { note: 'R&D\ntwo', open: 'TRUE', ratio: '' } }]);
});

test('a long sheet is read to its end, whatever its text', async () => {
  const rows = Array.from({ length: 2000 }, (_, n) => [`shop${n}.example`, `Café <${n}> & "😀"`]);
  const found = await read(await sheets({ Shops: [['url', 'name'], ...rows] }));
  expect(found.map(({ url, columns }) => [url, columns.name])).toEqual(rows);
});

test('a small file that unpacks past the limit is refused', async () => {
  const zip = Buffer.from(zipSync({ 'xl/sharedStrings.xml': new Uint8Array(1000) }));
  zip.writeUInt32LE(MAX_UNPACKED_MB * 1e6 + 1, zip.indexOf('PK\x01\x02') + 24);
  await expect(read(zip)).rejects.toThrow('unpacks to over');
});

test('a file that unpacks to more than it declares is refused', async () => {
  const zip = Buffer.from(zipSync({ 'xl/sharedStrings.xml': new Uint8Array(1e6) }));
  zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
  await expect(read(zip)).rejects.toMatchObject({
    code: 'input',
    cause: { message: expect.stringContaining('too many bytes') },
  });
});
