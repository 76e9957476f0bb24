import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countryOf } from '../../src/input/countries.js';
import { MAX_ROW_CHARS } from '../../src/input/limits.js';
import { readRows } from '../../src/input/rows.js';
import { readTable, URL_NAMES } from '../../src/input/table.js';
import { collect } from '../support/records.js';
import { scratchFile, scratchFolder } from '../support/scratch-folder.js';

const read = (content: string | Uint8Array) => collect(readRows(['-'], Readable.from([Buffer.from(content)])));
const brief = async (content: string) => (await read(content)).map(({ id, url, problem }) => [id, url, problem]);
const refusal = (text: string) => ({ code: 'input', message: expect.stringContaining(text) });

describe('a table', () => {
  const clean = 'id,url,country,note\n007,alder.example,GB,Café\n008,birch.example,DE,\n';
  const rows = [
    { id: '007', url: 'alder.example', country: 'GB', kind: null, columns: { note: 'Café' }, problem: null },
    { id: '008', url: 'birch.example', country: 'DE', kind: null, columns: { note: '' }, problem: null },
  ].map((row) => ({ ...row, hasId: true, known: null, point: null, place: expect.any(String) }));
  const objects = rows.map(({ id, url, country, columns }) => ({ id, url, country, ...columns }));
  const jsonLines = objects.map((object) => `${JSON.stringify(object)}\n`).join('');

  test.each(
    Object.entries({
      'as it should be': clean,
      'with semicolons': clean.replaceAll(',', ';'),
      'with tabs': clean.replaceAll(',', '\t'),
      'with a sep= line': `sep=;\n${clean.replaceAll(',', ';')}`,
      'with CRLF and a byte-order mark': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
      'with CR alone': clean.replaceAll('\n', '\r'),
      'in UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
      'with a title above': `Websites\n\n${clean}`,
      'with a note of its source above': `Website,https://directory.example/\n${clean}`,
      'with empty rows, a rule and a comment': clean.replace('008', ',,,\n  \n---,---\n# checked\n008'),
      'with a row of totals': `${clean}Total,,,2\n`,
      'with its header repeated': clean.replace('008', '\ufeffid,url,country,note\n008'),
      'with trailing separators': clean.replaceAll('\n', ',\n'),
      'with spaces round quoted cells': clean.replace(/[^,\n]+/g, ' "$&" '),
      'with short rows': clean.replace('DE,', 'DE'),
      'with other names for the columns': clean.replace('id,url,country', ' ID ,Homepage (if any),País'),
      'with a longer name for the websites': clean.replace('url', 'Salon website'),
      'with names of countries': clean.replace('GB', 'Royaume-Uni').replace('DE', 'deu'),
      'with unseen characters in a URL': clean.replace('alder.example', '\u200balder.example\u00a0'),
      'padded with NULs': clean.replace('Café', 'Café\0\0'),
      'in Markdown': `${clean.replace('007', '-,-,-,-\n007').replaceAll(',', ' | ').replace(/.+/g, '| $& |')}`,
      'as JSON Lines': jsonLines,
      "as JSON Lines with Python's NaN": jsonLines.replace('""', 'NaN'),
      'as a JSON array': JSON.stringify(objects),
      'as JSON Lines below a comment': `// exported today\n${jsonLines}`,
      "as an array in Markdown's fences": ['```json', JSON.stringify(objects, null, 2), '```'].join('\n'),
      'as an indented array with a last comma': JSON.stringify(objects, null, 2).replace(/\n]/, ',\n]'),
      'as jq prints it': objects.map((object) => JSON.stringify(object, null, 2)).join('\n'),
    }),
  )('%s', async (_, content) => {
    expect(await read(content)).toEqual(rows);
  });

  test('`url` wins over a vaguer name, which stays with the user', async () => {
    expect(await read('link,url\nhttps://maps.example/1,alder.example')).toMatchObject([
      { url: 'alder.example', columns: { link: 'https://maps.example/1' } },
    ]);
  });

  test('columns with the same name, no name or an awkward name all come back', async () => {
    const [row] = await read('url,tag,tag,,__proto__\nalder.example,a,b,c,d');
    expect(JSON.stringify(row?.columns)).toBe('{"tag":"a","tag (2)":"b","column 4":"c","__proto__":"d"}');
  });

  test('quotes inside a bare cell are text', async () => {
    const found = await read('url,name\na.example,12" Pizza\nb.example,"Joe\'s" Diner');
    expect(found.map(({ columns }) => columns.name)).toEqual(['12" Pizza', '"Joe\'s" Diner']);
  });

  test('an id that starts with # is no comment', async () => {
    expect((await read('id,url\n#1,a.example\n#A2,')).map(({ id }) => id)).toEqual(['#1', '#A2']);
  });

  test('a lone column keeps the commas in a URL', async () => {
    expect(await brief('url\nhttps://a.example/@1,2\nb.example,')).toEqual([
      ['row-1', 'https://a.example/@1,2', null],
      ['row-2', 'b.example', null],
    ]);
  });

  test('a 64-bit id in JSON keeps every digit', async () => {
    expect(await brief('{"id":12345678901234567891,"url":"a.example"}')).toEqual([
      ['12345678901234567891', 'a.example', null],
    ]);
  });

  test('another command can name its own columns', async () => {
    const columns = { url: [...URL_NAMES, 'feed'], licence: ['licence', 'license'] };
    expect(
      await collect(readTable(['-'], columns, Readable.from(['Feed;License;id\nnews.example/rss;open;4']))),
    ).toMatchObject([
      {
        values: { url: 'news.example/rss', licence: 'open' },
        others: { id: '4' },
        place: 'standard input, line 2',
        problem: null,
      },
    ]);
  });

  test('whatever another library writes as CSV or JSON is read back, however the bytes are split', async () => {
    const note = fc.string({ unit: fc.constantFrom(...'ab é😀",;|\t\n\\{}[]#/') }).map((text) => `x${text}x`);
    const format = fc.constantFrom(',', ';', '\t', '|', 'json');
    const property = fc.asyncProperty(
      fc.array(note, { minLength: 1 }),
      format,
      fc.integer({ min: 1, max: 40 }),
      async (notes, delimiter, size) => {
        const table = notes.map((text) => ({ url: 'a.example', note: text }));
        const options = { header: true, delimiter, record_delimiter: '\r\n', quoted_match: '\n' };
        const bytes = Buffer.from(delimiter === 'json' ? JSON.stringify(table) : stringify(table, options));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const found = await collect(readRows(['-'], Readable.from(chunks)));
        expect(found.map(({ columns, problem }) => problem ?? columns.note)).toEqual(notes);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test('any text gives rows or a refusal, never a crash', async () => {
    const text = fc.string({ unit: fc.constantFrom('url', 'a.example', ...'",;\t\n\r{}[]:#\\ \0'), maxLength: 30 });
    const property = fc.asyncProperty(text, async (content) => {
      expect(
        await read(content).then(
          ({ length }) => length > 0,
          ({ code }) => code === 'input',
        ),
      ).toBe(true);
    });
    await fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});

describe('a plain list', () => {
  test.each(
    Object.entries({
      bare: 'a.example\nhttps://b.example/@1,2',
      'with a title': 'Sites to read\n\na.example\nhttps://b.example/@1,2\n',
      'with bullets and comments': '# week 3\n- a.example # new\n#old.example\n2. https://b.example/@1,2\n',
      'with quotes and commas': '"a.example",\n"https://b.example/@1,2",\n',
      'as a JSON array': '["a.example", "https://b.example/@1,2"]',
    }),
  )('%s', async (_, content) => {
    expect(await brief(content)).toEqual([
      ['row-1', 'a.example', null],
      ['row-2', 'https://b.example/@1,2', null],
    ]);
  });

  test('several sites on a line are several rows', async () => {
    expect((await read('a.example, b.example\nc.example')).map(({ url }) => url)).toEqual([
      'a.example',
      'b.example',
      'c.example',
    ]);
  });

  test('a line that says "website" is no header, and a mistyped first line is no title', async () => {
    expect((await read('alderhair\na.example\nwebsite\nb.example')).map(({ url }) => url)).toEqual([
      'alderhair',
      'a.example',
      'website',
      'b.example',
    ]);
  });
});

describe('a bad row costs no other', () => {
  test.each([
    ['a quote that never closes', '2,b.example,,"oops', '3,c.example,,', 'never closed'],
    ["a quote that the next row's would close", '2,b.example,,"oops', '3,c.example,,"fine"', 'never closed'],
    ['a quote that an inch mark would close', '2,b.example,"GB,', '3,c.example,,12"', 'never closed'],
    ['a stray comma before an empty last cell', '2,,b.example,,', '3,c.example,,', '5 cells but the header has 4'],
    ['too many cells', '2,b.example,,one, two', '3,c.example,,', '5 cells but the header has 4'],
    ['no URL', '2,n/a,,', '3,c.example,,', 'no URL'],
    ['text beside the URL', '2,https://b.example/ (old site),,', '3,c.example,,', 'more than one URL'],
    ['an unknown country', '2,b.example,Narnia,', '3,c.example,,', '"Narnia" is not a country'],
    ['a row past the limit', `2,b.example,,${'x'.repeat(MAX_ROW_CHARS)}`, '3,c.example,,', 'characters long'],
  ])('%s', async (_, bad, next, cause) => {
    expect(await brief(`id,url,country,note\n1,a.example,,"two\nlines"\n${bad}\n${next}\n`)).toEqual([
      ['1', 'a.example', null],
      ['2', expect.any(String), expect.stringMatching(`^standard input, line 4: .*${cause}`)],
      ['3', 'c.example', null],
    ]);
  });

  test("a kind of the user's own", async () => {
    expect(await read('url,kind\na.example,Service\nb.example,salon')).toMatchObject([
      { kind: 'service', problem: null },
      { kind: null, columns: { kind: 'salon' }, problem: null },
    ]);
  });

  test.each([
    ['{"url":"https://b.exa', 'not valid JSON'],
    ['42', 'neither an object nor a URL'],
    [`{"url":"b.example","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nested'],
  ])('a line of JSON (%#)', async (line, cause) => {
    const found = await read(`{"url":"a.example"}\n${line}\n{"url":"c.example"}`);
    expect(found.map(({ problem }) => problem)).toEqual([null, expect.stringMatching(`line 2: .*${cause}`), null]);
  });
});

describe('a source that cannot be used', () => {
  test.each([
    ['empty', '', 'no rows'],
    ['only a header', 'id,url\n', 'no rows'],
    ['no column of websites', 'name,phone\nAlder,1', 'starts with "name", "phone"'],
    ['no header', 'https://a.example/,GB\nhttps://b.example/,DE', 'Add a first row'],
    ['JSON with no URLs', '{"name":"Alder"}', 'starts with "name"'],
    ['rows under a key', '{"sites":[{"url":"a.example"}]}', 'under the key "sites"'],
    ['an array cut short', '[{"url":"a.example"},{"url":"b.ex', 'cut short'],
    ['Latin-1', Buffer.from('url,name\na.example,Café\n', 'latin1'), 'CSV UTF-8'],
    ['old Excel', Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
    ['gzip', gzipSync('a.example'), 'gzip'],
    ['a saved web page', '<!DOCTYPE html><p>a.example', 'HTML'],
  ])('%s', async (_, content, cause) => {
    await expect(read(content)).rejects.toMatchObject(refusal(cause));
  });

  test.each(['shops.csv', 'shops.cvs', 'shops', 'lists/shops.txt'])('a missing %s is no domain', async (name) => {
    await expect(readRows([name]).next()).rejects.toMatchObject(refusal(`no file ${name}`));
  });

  test('a folder', async () => {
    await expect(readRows([scratchFolder()]).next()).rejects.toMatchObject(refusal('is a folder'));
  });

  test('is refused before the first row, even if the fault is at the end of the last file', async () => {
    const late = scratchFile(
      'late.csv',
      Buffer.from(`url,name\n${'a.example,x\n'.repeat(30_000)}b.example,é\n`, 'latin1'),
    );
    await expect(readRows(['a.example', late]).next()).rejects.toMatchObject(refusal('late.csv is not in the UTF-8'));
  });
});

test('rows are counted across files and typed sites', async () => {
  const found = await collect(
    readRows(['www.a.example', scratchFile('list', 'id,url\nx,b.example\n,c.example'), 'http://d.example/a.csv']),
  );
  expect(found.map(({ id, url }) => `${id} ${url}`)).toEqual([
    'row-1 www.a.example',
    'x b.example',
    'row-3 c.example',
    'row-4 http://d.example/a.csv',
  ]);
});

test.each([
  ['CSV', 'id,url\n', '1,a.example\n'],
  ['a JSON array on one line', '[', '{"url":"a.example"},'],
])('%s that never ends starts at once, and is closed when the reader stops', async (_, start, row) => {
  const endless = Readable.from(
    (function* () {
      yield start;
      for (;;) yield row;
    })(),
  );
  const rows = readRows(['-'], endless);
  expect((await rows.next()).value).toMatchObject({ url: 'a.example' });
  await rows.return(undefined);
  expect(endless.destroyed).toBe(true);
});

test.each(
  Object.entries({
    GB: ['gb', 'UK', 'U.K.', 'GBR', 'Scotland', 'Vereinigtes Königreich', 'Reino Unido'],
    US: ['USA', 'U.S.A.', 'the United States', 'États-Unis', 'EE. UU.', 'Verenigde Staten'],
    AT: ['Österreich', 'Oesterreich', 'AUT'],
    NL: ['The Netherlands', 'Paesi Bassi', 'Países Baixos'],
    BA: ['Bosnia and Herzegovina'],
    LC: ['Saint Lucia'],
    AD: ['AND'],
    RU: ['RU'],
    NA: ['NA'],
  }),
)('the names of %s', (code, names) => {
  expect(names.map(countryOf)).toEqual(names.map(() => code));
});

test.each(['XX', 'EU', 'Europe', 'the'])('%s is no country', (name) => {
  expect(countryOf(name)).toBeNull();
});
