import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRows } from '../../src/input/rows.js';
import { unzip } from '../../src/input/zip.js';
import type { CrawlRecord } from '../../src/model/record.js';
import { markAsText, withoutTextMark } from '../../src/model/text-mark.js';
import { type Format, formatChanges, formatOfFile, formatRecords } from '../../src/output/export/index.js';
import { changeWith, collect, listingWith, recordWith, refusedWith, streamOf } from '../support/records.js';

const written = async (records: CrawlRecord[], format: Format) =>
  (await collect(formatRecords(streamOf(records), format))).join('');
const csvRows = async (records: CrawlRecord[]) => parse(await written(records, 'csv'), { bom: true, columns: true });

test('the extension picks the format', () => {
  const names = ['a.CSV', 'a.b.geojson', 'a.jsonld', 'a.ndjson', '/dev/stdout'];
  expect(names.map(formatOfFile)).toEqual(['csv', 'geojson', 'jsonld', 'jsonl', 'jsonl']);
  expect(() => formatOfFile('a.ods')).toThrow(
    expect.objectContaining({
      code: 'usage',
      message: expect.stringContaining('.jsonl, .csv, .xlsx, .geojson, .jsonld'),
    }),
  );
});

test('a workbook holds phones, postcodes and formulas as text, and can be crawled again', async () => {
  const columns = { note: '=1+1 <b>&_x0041_', code: '007' };
  const listing = listingWith({ custom: { licence: '0042' } });
  const bytes = Buffer.concat(await collect(formatRecords(streamOf([recordWith({ listing, columns })]), 'xlsx')));
  const sheet = (await unzip(bytes, 1e6)).get('xl/worksheets/sheet1.xml').toString();
  for (const text of [listing.phones[0], 'custom.licence', '0042'])
    expect(sheet).toContain(`t="inlineStr"><is><t>${text}<`);
  expect(await collect(readRows(['-'], Readable.from([bytes])))).toMatchObject([{ url: recordWith().url, columns }]);
});

test('JSON Lines holds each record as it is', async () => {
  const records = [recordWith(), refusedWith()];
  expect(
    (await written(records, 'jsonl'))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(records);
});

test.each(['csv', 'jsonl'] as const)(
  "our own %s, read again, gives back the user's columns and no others",
  async (format) => {
    const text = await written([recordWith({ columns: { team: 'North', account: '0042' } })], format);
    const [row] = await collect(readRows(['-'], Readable.from([text])));
    expect([row.id, row.url, row.columns]).toEqual([
      '007',
      'https://marlow.example/',
      { team: 'North', account: '0042' },
    ]);
  },
);

test('no records make a valid, empty file', async () => {
  expect(await written([], 'jsonl')).toBe('');
  expect(await written([], 'csv')).toMatch(/^\ufeffid,url,.*your_columns:\r\n$/);
  expect(JSON.parse(await written([], 'geojson')).features).toEqual([]);
  expect(JSON.parse(await written([], 'jsonld'))['@graph']).toEqual([]);
});

describe('CSV', () => {
  test('marks as text what a spreadsheet would rewrite, and leaves numbers as numbers', async () => {
    expect(await csvRows([recordWith(), refusedWith()])).toMatchObject([
      {
        id: "'007",
        name: 'Salon Märlow',
        phone: "'+493514960123",
        postal_code: "'01067",
        longitude: '-13.74',
        monday: '09:00-12:30, 13:30-17:00',
        tuesday: '',
        sunday: 'closed',
        services: 'Cut (38 EUR, 45 min) | Colour (from 62.50 EUR)',
      },
      { status: 'stopped', reason: 'robots', name: '', evidence_quote: 'Disallow: /' },
    ]);
  });

  test.each(['=1+1', '+SUM(A1)', '-2+3', '@SUM(A1)', '\t1', ' =1', '＝1', '\u0001=1'])(
    '%j is no formula, in a cell or a heading',
    async (text) => {
      const [row] = await csvRows([recordWith({ listing: listingWith({ name: text }), columns: { [text]: text } })]);
      const marked = `'${text.replace('\u0001', '')}`;
      expect(row).toMatchObject({ name: marked, [marked]: marked });
    },
  );

  test('no formula starts where a spreadsheet that expects semicolons would split a cell', async () => {
    const [row] = await csvRows([recordWith({ listing: listingWith({ name: 'Alder;=1+1\n@SUM(A1)' }) })]);
    expect(row.name).toBe("Alder;'=1+1\n'@SUM(A1)");
  });

  test("the user's columns never replace ours", async () => {
    const [row] = await csvRows([recordWith({ columns: { name: 'mine', input_name: 'older', Status: 'lead' } })]);
    expect(row).toMatchObject({
      name: 'Salon Märlow',
      input_name_2: 'mine',
      input_name: 'older',
      status: 'listed',
      input_Status: 'lead',
    });
  });

  test('a column that only the last of many records has is kept', async () => {
    const many = Array.from({ length: 4000 }, (_, index) =>
      recordWith({ id: `r${index}`, columns: { a: 'é\u2028\n😀' } }),
    );
    const rows = await csvRows([...many, refusedWith({ columns: { late: 'yes' } })]);
    expect(rows.map(({ id, a, late }) => [id, a, late])).toEqual([
      ...many.map(({ id }) => [id, 'é\u2028\n😀', '']),
      ['refuser', '', 'yes'],
    ]);
  });

  const awkward = fc.string({ unit: fc.constantFrom(...'\'"=+-@;,(0017eE/#a \n'), minLength: 1 });

  test('the mark can always be taken off again', () => {
    fc.assert(
      fc.property(awkward, (text) => withoutTextMark(markAsText(text)) === text),
      { seed: 7, numRuns: 20_000 },
    );
  });

  test('can be crawled again with the same ids and URLs', async () => {
    const ids = fc.array(
      awkward.map((id) => id.trim()).filter((id) => /[^-]/.test(id)),
      { minLength: 1 },
    );
    const property = fc.asyncProperty(ids, async (all) => {
      const records = all.map((id) =>
        recordWith({ id, url: 'https://a.example/?q=1,2;3', columns: { website: 'b.example', ref: 'x' } }),
      );
      const rows = await collect(readRows(['-'], Readable.from([await written(records, 'csv')])));
      expect(rows.map(({ id, url, problem }) => [id, url, problem])).toEqual(
        records.map(({ id, url }) => [id, url, null]),
      );
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  test('of changes', async () => {
    const text = (
      await collect(formatChanges(streamOf([changeWith({ after: [], summary: 'Saturday is now closed' })]), 'csv'))
    ).join('');
    expect(text).toBe(
      '\ufeffid,url,name,changed_at,field,summary,before,after,reason,key,list,cursor,event,kind\r\n' +
        "'007,https://marlow.example/,Salon Märlow,2026-03-02T09:30:00.000Z,hours.sa,Saturday is now closed,09:00-17:00,closed,,a1b2c3d4e5f6a7b8c9d0,,0abc-0,e1,hours\r\n",
    );
  });
});

test("GeoJSON has All The Places' names, longitude first, and a feature for every row", async () => {
  const collection = JSON.parse(await written([recordWith({ columns: { name: 'mine' } }), refusedWith()], 'geojson'));
  expect(collection).toMatchObject({
    type: 'FeatureCollection',
    features: [
      {
        type: 'Feature',
        geometry: { type: 'Point', coordinates: [-13.74, 51.05] },
        properties: {
          ref: '007',
          name: 'Salon Märlow',
          phone: '+493514960123;+493514960124',
          'addr:street_address': 'Töpferstraße 4',
          'addr:postcode': '01067',
          opening_hours: listingWith().openingHours,
          'contact:instagram': 'https://www.instagram.com/marlow.example',
          'input:name': 'mine',
        },
      },
      { geometry: null, properties: { ref: 'refuser', 'knockfirst:status': 'stopped' } },
    ],
  });
});

describe('JSON-LD', () => {
  test('describes each listing in schema.org terms', async () => {
    const text = await written([recordWith({ status: 'stopped', reason: 'terms' }), refusedWith()], 'jsonld');
    const day = (name: string, opens: string, closes: string) => ({
      dayOfWeek: `https://schema.org/${name}`,
      opens,
      closes,
    });
    expect(JSON.parse(text)['@graph']).toMatchObject([
      {
        '@type': 'HairSalon',
        identifier: '007',
        address: { '@type': 'PostalAddress', postalCode: '01067' },
        openingHoursSpecification: [
          day('Monday', '09:00', '12:30'),
          day('Monday', '13:30', '17:00'),
          day('Friday', '18:00', '23:59'),
          day('Saturday', '09:00', '17:00'),
          day('Sunday', '00:00', '00:00'),
        ],
        makesOffer: [{ price: 38, priceCurrency: 'EUR' }, { priceSpecification: { minPrice: 62.5 } }],
        additionalProperty: expect.arrayContaining([
          { '@type': 'PropertyValue', name: 'knockfirst:status', value: 'stopped' },
        ]),
      },
    ]);
    expect(text).not.toContain('null');
  });

  test('cannot end the script element that it is pasted into', async () => {
    const text = await written([recordWith({ listing: listingWith({ name: '</script>' }) })], 'jsonld');
    expect(text).not.toContain('<');
    expect(JSON.parse(text)['@graph'][0].name).toBe('</script>');
  });
});

test('a workbook of many pieces holds every row, and a column that only the last one has', async () => {
  const records = Array.from({ length: 600 }, (_, n) =>
    recordWith({ id: `r${n}`, columns: n < 599 ? {} : { late: ' é ' } }),
  );
  const bytes = Buffer.concat(await collect(formatRecords(streamOf(records), 'xlsx')));
  const rows = await collect(readRows(['-'], Readable.from([bytes])));
  expect([rows.map(({ id }) => id), rows[599].columns]).toEqual([records.map(({ id }) => id), { late: 'é' }]);
  const sheet = (await unzip(bytes, 1e7)).get('xl/worksheets/sheet1.xml');
  // The last entry of the zip's directory is the sheet's, with its checksum 16 bytes in.
  expect(bytes.readUInt32LE(bytes.lastIndexOf('PK\x01\x02') + 16)).toBe(crc32(sheet));
});
