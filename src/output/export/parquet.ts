// GeoParquet 1.1, with Overture's names for what its places have too.
import { ByteWriter, geojsonToWkb, ParquetWriter } from 'hyparquet-writer';
import { DAYS } from '../../model/listing.js';
import { FIELD_NAMES, FIELDS, type Parsed } from '../../model/listing-fields.js';
import { MATCHED, type SureRecord } from '../../model/record.js';
import {
  BOOLEAN,
  BYTES,
  DATE,
  encoded,
  list,
  map,
  NUMBER,
  type ParquetType,
  snakeCase,
  struct,
  TEXT,
  TIME,
} from './parquet-types.js';

const GROUP_ROWS = 5000;
const CORNERS = ['xmin', 'ymin', 'xmax', 'ymax'];

const each = <T>(keys: readonly string[], value: T): Record<string, T> =>
  Object.fromEntries(keys.map((key) => [key, value]));

const ADDRESS = struct(each(['street', 'locality', 'postalCode', 'region', 'country'], TEXT), {
  street: 'freeform',
  postalCode: 'postcode',
});

const FACT_TYPES: Record<keyof Parsed, ParquetType> = {
  text: TEXT,
  url: TEXT,
  category: TEXT,
  phone: TEXT,
  email: TEXT,
  operatingStatus: TEXT,
  date: DATE,
  address: ADDRESS,
  geo: struct({ latitude: NUMBER, longitude: NUMBER }),
  hours: struct(each(DAYS, list(TEXT))),
  specialHours: struct({ from: DATE, through: DATE, spans: list(TEXT) }),
  service: struct({
    name: TEXT,
    price: struct({ amount: NUMBER, currency: TEXT, from: BOOLEAN, unit: TEXT }),
    durationMinutes: NUMBER,
  }),
  bookingLink: struct(each(['url', 'provider', 'status'], TEXT)),
  location: struct({ name: TEXT, address: ADDRESS, phones: list(TEXT), operatingStatus: TEXT }),
};

type Column = [type: ParquetType, read: (record: SureRecord) => unknown];

const ownColumns = (type: ParquetType, ...keys: (keyof SureRecord)[]): Record<string, Column> =>
  Object.fromEntries(keys.map((key) => [snakeCase(key), [type, (record: SureRecord) => record[key]]]));

/** The address and the position have Overture's columns. */
const factColumns = FIELD_NAMES.filter((field) => field !== 'address' && field !== 'geo').map(
  (field): [string, Column] => {
    const { parser, isList } = FIELDS[field];
    return [
      snakeCase(field),
      [isList ? list(FACT_TYPES[parser]) : FACT_TYPES[parser], ({ listing }) => listing?.[field]],
    ];
  },
);

function positionOf({ listing, point }: SureRecord): [number, number] | null {
  const geo = listing?.geo ?? point;
  return geo && [geo.longitude, geo.latitude];
}

function geometryOf(record: SureRecord): Uint8Array | null {
  const coordinates = positionOf(record);
  return coordinates && geojsonToWkb({ type: 'Point', coordinates });
}

function boxOf(record: SureRecord): object | null {
  const [x, y] = positionOf(record) ?? [];
  return x === undefined ? null : { xmin: x, ymin: y, xmax: x, ymax: y };
}

const COLUMNS = Object.entries<Column>({
  ...ownColumns(TEXT, 'id', 'url', 'status', 'reason'),
  geometry: [BYTES, geometryOf],
  bbox: [struct(each(CORNERS, NUMBER)), boxOf],
  geometry_source: [TEXT, ({ listing, point }) => (listing?.geo ? 'site' : point && 'input')],
  names: [struct({ primary: TEXT }), ({ listing }) => (listing?.name ? { primary: listing.name } : null)],
  websites: [list(TEXT), ({ finalUrl, url }) => (finalUrl || url ? [finalUrl ?? url] : null)],
  addresses: [list(ADDRESS), ({ listing }) => listing?.address && [listing.address]],
  ...Object.fromEntries(factColumns),
  opening_hours: [TEXT, ({ listing }) => listing?.openingHours],
  custom: [map(TEXT), ({ listing }) => listing?.custom],
  fact_sources: [map(struct({ url: TEXT, method: TEXT, confidence: NUMBER })), ({ listing }) => listing?.sources],
  ...ownColumns(TEXT, 'aiUse', 'finalUrl'),
  ...ownColumns(struct({ url: TEXT, quote: TEXT }), 'evidence'),
  ...ownColumns(TIME, 'readAt', 'changedAt', 'stoppedAt', 'nextCheckAt', 'updatedAt'),
  ...ownColumns(struct(each(MATCHED, TEXT)), 'match'),
  ...ownColumns(TEXT, 'duplicateOf', 'key', 'list'),
  ...ownColumns(map(TEXT), 'columns'),
});

const GEO_METADATA = {
  version: '1.1.0',
  primary_column: 'geometry',
  columns: {
    geometry: {
      encoding: 'WKB',
      geometry_types: ['Point'],
      covering: { bbox: Object.fromEntries(CORNERS.map((corner) => [corner, ['bbox', corner]])) },
    },
  },
};

/** The file, a row group at a time. */
export async function* formatParquet(records: AsyncIterable<SureRecord>): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const file = new ParquetWriter({
    writer,
    schema: [
      { name: 'record', num_children: COLUMNS.length },
      ...COLUMNS.flatMap(([name, [type]]) => type.schema(name)),
    ],
    kvMetadata: [{ key: 'geo', value: JSON.stringify(GEO_METADATA) }],
  });
  async function written(group: SureRecord[], isLast: boolean): Promise<Uint8Array> {
    const columnData = COLUMNS.map(([name, [type, read]]) => ({
      name,
      data: group.map((record) => encoded(type, read(record))),
    }));
    await file.write({ columnData, rowGroupSize: GROUP_ROWS });
    if (isLast) await file.finish();
    const bytes = writer.getBytes().slice();
    // The writer goes on counting its offset in the file.
    writer.index = 0;
    return bytes;
  }
  const group: SureRecord[] = [];
  for await (const record of records)
    if (group.push(record) === GROUP_ROWS) yield await written(group.splice(0), false);
  yield await written(group, true);
}
