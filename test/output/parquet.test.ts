import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { expect, test } from 'vitest';
import { readRows } from '../../src/input/rows.js';
import { formatRecords } from '../../src/output/export/index.js';
import { collect, recordWith, refusedWith, streamOf } from '../support/records.js';
import { scratchFile } from '../support/scratch-folder.js';

const written = async (records) =>
  new Uint8Array(Buffer.concat(await collect(formatRecords(streamOf(records), 'parquet'))));
const point = { latitude: 53.8, longitude: -1.5 };

test('GeoParquet has typed columns, and the position as its geometry', async () => {
  const { buffer: file } = await written([
    recordWith({ columns: { team: 'North' } }),
    refusedWith({ point }),
    refusedWith(),
  ]);
  const geo = JSON.parse(parquetMetadata(file).key_value_metadata[0].value);
  expect(geo).toMatchObject({ primary_column: 'geometry', columns: { geometry: { encoding: 'WKB' } } });
  expect(await parquetReadObjects({ file })).toMatchObject([
    {
      id: '007',
      geometry: { type: 'Point', coordinates: [-13.74, 51.05] },
      bbox: { xmin: -13.74, ymax: 51.05 },
      names: { primary: 'Salon Märlow' },
      phones: ['+493514960123', '+493514960124'],
      addresses: [{ freeform: 'Töpferstraße 4', postcode: '01067' }],
      hours: { sa: ['09:00-17:00'], su: [], tu: null },
      services: [{ price: { amount: 38 }, duration_minutes: 45 }, { price: { amount: 62.5, from: true } }],
      closes_on: new Date('2031-09-30'),
      read_at: new Date(recordWith().readAt),
      columns: { team: 'North' },
    },
    { status: 'stopped', name: null, geometry: { coordinates: [-1.5, 53.8] }, geometry_source: 'input' },
    { geometry: null, bbox: null, read_at: null },
  ]);
});

test.each([0, 5001])('%i records make a whole file', async (count) => {
  const { buffer: file } = await written(Array.from({ length: count }, (_, n) => refusedWith({ id: `r${n}` })));
  const rows = await parquetReadObjects({ file, columns: ['id'] });
  expect(rows.map(({ id }) => id)).toEqual(Array.from({ length: count }, (_, n) => `r${n}`));
});

test("our own GeoParquet, read again, gives back the user's row and nothing of the listing", async () => {
  const file = scratchFile(
    'out.parquet',
    await written([recordWith({ columns: { team: 'North' } }), refusedWith({ point })]),
  );
  const [listed, refused] = await collect(readRows([file]));
  expect(listed).toMatchObject({ id: '007', url: 'https://marlow.example/', country: 'DE', known: null, point: null });
  expect([listed.columns, refused.point]).toEqual([{ team: 'North' }, point]);
});
