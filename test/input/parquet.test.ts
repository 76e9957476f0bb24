import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { readRows } from '../../src/input/rows.js';
import { formatRecords } from '../../src/output/export/index.js';
import { collect, recordWith, streamOf } from '../support/records.js';
import { scratchFolder } from '../support/scratch-folder.js';

const text = (name) => ({ name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' });
const struct = (name, ...fields) => [{ name, repetition_type: 'OPTIONAL', num_children: fields.length }, ...fields];
const list = (name, ...element) => [
  { name, repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
  { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
  ...element,
];

function pointBytes(longitude, latitude) {
  const wkb = Buffer.from([1, 1, 0, 0, 0, ...new Uint8Array(new Float64Array([longitude, latitude]).buffer)]);
  return new Uint8Array(wkb);
}

function overture(count, options = {}) {
  const each = (make) => Array.from({ length: count }, (_, n) => make(n));
  const geo = {
    version: '1.1.0',
    primary_column: 'geometry',
    columns: { geometry: { encoding: 'WKB', geometry_types: ['Point'] } },
  };
  return Buffer.from(
    parquetWriteBuffer({
      rowGroupSize: 2,
      ...options,
      kvMetadata: [{ key: 'geo', value: JSON.stringify(geo) }],
      schema: [
        { name: 'root', num_children: 6 },
        text('id'),
        { name: 'geometry', type: 'BYTE_ARRAY', repetition_type: 'OPTIONAL' },
        ...struct('names', text('primary')),
        ...list('websites', text('element')),
        ...list('phones', text('element')),
        ...list(
          'addresses',
          ...struct('element', text('freeform'), text('locality'), text('postcode'), text('country')),
        ),
      ],
      columnData: [
        { name: 'id', data: each((n) => `08f${n}`) },
        { name: 'geometry', data: each(() => pointBytes(-1.5, 53.8)) },
        { name: 'names', data: each((n) => ({ primary: `Shop ${n}` })) },
        {
          name: 'websites',
          data: each((n) => (n === 1 ? null : ['https://facebook.com/shop', `https://shop${n}.example/`])),
        },
        { name: 'phones', data: each(() => ['+441134960142']) },
        {
          name: 'addresses',
          data: each(() => [{ freeform: '9 Kiln Lane', locality: 'Leeds', postcode: 'LS6 2AB', country: 'GB' }]),
        },
      ],
    }),
  );
}

function saved(bytes) {
  const path = join(scratchFolder(), 'places.parquet');
  writeFileSync(path, bytes);
  return path;
}

test("Overture's GeoParquet gives each place's own site, known facts and point, through every row group", async () => {
  const rows = await collect(readRows([saved(overture(5))]));
  expect(rows.map(({ url }) => url)).toEqual([0, 1, 2, 3, 4].map((n) => (n === 1 ? '' : `https://shop${n}.example/`)));
  expect(rows[4]).toMatchObject({
    id: '08f4',
    country: 'GB',
    known: {
      name: 'Shop 4',
      phones: expect.stringContaining('+441134960142'),
      address: expect.stringContaining('LS6 2AB'),
    },
    point: { latitude: 53.8, longitude: -1.5 },
  });
});

test('Parquet that was cut short is refused with the cause', async () => {
  await expect(collect(readRows([saved(overture(5).subarray(0, 300))]))).rejects.toThrow('may have been cut short');
});

test("Overpass is read with its keys in any order, and our own GeoJSON gives back the row's point", async () => {
  const read = (body) => collect(readRows(['-'], Readable.from([body])));
  const elements = [{ tags: { website: 'a.example' }, lon: -1.5, lat: 53.8, id: 1, type: 'node' }];
  const point = { latitude: 53.8, longitude: -1.5 };
  expect(await read(JSON.stringify({ elements, version: 0.6 }))).toMatchObject([
    { id: 'node/1', url: 'a.example', point },
  ]);
  const record = recordWith({ listing: null, point });
  const exported = (await collect(formatRecords(streamOf([record]), 'geojson'))).join('');
  expect(await read(exported)).toMatchObject([{ id: record.id, url: record.url, point }]);
});

test('a row group of many pages gives every row, with its own lists', async () => {
  const rows = await collect(readRows([saved(overture(2500, { rowGroupSize: 2500, pageSize: 3000 }))]));
  expect(rows.map(({ url, known }) => `${known.name} ${url}`)).toEqual(
    rows.map((_, n) => `Shop ${n} ${n === 1 ? '' : `https://shop${n}.example/`}`),
  );
  expect(rows).toHaveLength(2500);
});

test('a DECIMAL keeps every digit', async () => {
  const decimal = (name, scale, type) => ({ name, converted_type: 'DECIMAL', precision: 18, scale, ...type });
  const file = parquetWriteBuffer({
    schema: [
      { name: 'root', num_children: 3 },
      decimal('id', 0, { type: 'FIXED_LEN_BYTE_ARRAY', type_length: 16, precision: 38, repetition_type: 'REQUIRED' }),
      decimal('price', 2, { type: 'INT64', repetition_type: 'OPTIONAL' }),
      text('url'),
    ],
    columnData: [
      { name: 'id', data: [12345678901234567891n, 100n] },
      { name: 'price', data: [-0.5, null] },
      { name: 'url', data: ['a.example', 'b.example'] },
    ],
  });
  const rows = await collect(readRows([saved(Buffer.from(file))]));
  expect(rows.map(({ id, columns }) => [id, columns.price])).toEqual([
    ['12345678901234567891', '-0.5'],
    ['100', ''],
  ]);
});

test('LZ4 is read, also where a page holds nothing', async () => {
  // A block of literals alone, with its length in steps of 255.
  const block = (bytes) => {
    const more = bytes.length - 15;
    const length = more < 0 ? [bytes.length << 4] : [0xf0, ...Array(Math.floor(more / 255)).fill(255), more % 255];
    return Uint8Array.from([...length, ...bytes]);
  };
  const file = parquetWriteBuffer({
    codec: 'LZ4_RAW',
    compressors: { LZ4_RAW: block },
    schema: [{ name: 'root', num_children: 2 }, text('url'), text('note')],
    columnData: [
      { name: 'url', data: ['a.example'] },
      { name: 'note', data: [null] },
    ],
  });
  expect(await collect(readRows([saved(Buffer.from(file))]))).toMatchObject([
    { url: 'a.example', columns: { note: '' } },
  ]);
});
