import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { type InputOptions, readRows } from '../../src/input/rows.js';
import { collect } from '../support/records.js';

const read = (content: string | Buffer, options?: InputOptions) =>
  collect(readRows(['-'], Readable.from([Buffer.from(content)]), options));
const url = 'https://alder.example/';
const point = { latitude: 55.86, longitude: -4.28 };
const geometry = { type: 'Point', coordinates: [-4.28, 55.86] };
const tags = {
  name: 'Alder',
  'contact:website': url,
  'addr:housenumber': '12',
  'addr:street': 'Alder Row',
  'addr:city': 'Glasgow',
};
const feature = { type: 'Feature', id: 'node/1', geometry, properties: tags };
const collection = { type: 'FeatureCollection', features: [feature], bbox: [0, 0, 1, 1] };
const overture = {
  id: 'node/1',
  geometry,
  names: { primary: 'Alder' },
  websites: ['https://facebook.com/alder', url],
  addresses: [{ freeform: '12 Alder Row', locality: 'Glasgow' }],
};

test.each(
  Object.entries({
    GeoJSON: JSON.stringify(collection),
    'indented GeoJSON': JSON.stringify(collection, null, 2),
    'a sequence of features': `\x1e${JSON.stringify(feature)}\n`,
    Overpass: JSON.stringify(
      { version: 0.6, elements: [{ type: 'node', id: 1, lat: 55.86, lon: -4.28, tags }] },
      null,
      1,
    ),
    'Overpass CSV': `@type\t@id\t@lat\t@lon\twebsite\t${Object.keys(tags).join('\t')}\nnode\t1\t55.86\t-4.28\t\t${Object.values(tags).join('\t')}`,
    Overture: JSON.stringify(overture),
    'Overture CSV': `id,geometry,names,websites,addresses\nnode/1,POINT (-4.28 55.86),"{'primary': Alder, 'common': NULL}","[https://www.fresha.com/a/alder, ${url}]","[{'freeform': 12 Alder Row, 'locality': Glasgow, 'postcode': NULL}]"`,
    "a scraper's export": JSON.stringify([
      {
        title: 'Alder',
        url: 'https://www.google.com/maps/place/x',
        website: `/url?q=${url}&opi=1`,
        placeId: 'node/1',
        address: '12 Alder Row, Glasgow',
        city: 'Glasgow',
        location: { lat: 55.86, lng: -4.28 },
      },
    ]),
  }),
)('%s', async (_, text) => {
  expect(await read(text)).toMatchObject([
    {
      id: 'node/1',
      hasId: true,
      url,
      point,
      known: { name: 'Alder', address: '12 Alder Row, Glasgow' },
      problem: null,
    },
  ]);
});

test('a row whose own column is called "features" is a row', async () => {
  expect(await read(JSON.stringify({ url, features: [{ wifi: true }] }))).toMatchObject([{ url }]);
});

test('a link to a map is not crawled', async () => {
  expect(await read('url\nhttps://maps.google.com/?cid=1')).toMatchObject([
    { url: '', problem: expect.stringContaining('link to a map') },
  ]);
});

test('columns and the encoding can be named', async () => {
  const file = Buffer.from('Nr,Ziel,Name\n7,a.example,Caf\xe9 \x80', 'latin1');
  const options = { urlColumn: 'ziel', idColumn: 'Nr', encoding: 'windows-1252' };
  expect(await read(file, options)).toMatchObject([{ id: '7', url: 'a.example', known: { name: 'Café €' } }]);
  await expect(read(file, { ...options, idColumn: 'key' })).rejects.toThrow('no column "key"');
});

const ring = [
  [-4.29, 55.85],
  [-4.27, 55.85],
  [-4.27, 55.87],
  [-4.29, 55.85],
];
const corners = ring.map(([lon, lat]) => ({ lat, lon }));
const nodes = corners.map((corner, id) => ({ type: 'node', id, ...corner }));
const way = { type: 'way', id: 9, nodes: [0, 1, 2, 0] };
const count = { type: 'count', id: 0, tags: { total: '1' } };
const overpass = (...elements) => JSON.stringify({ version: 0.6, elements });

test.each(
  Object.entries({
    'a polygon': JSON.stringify({ ...feature, geometry: { type: 'MultiPolygon', coordinates: [[ring]] } }),
    'a polygon as text': `url,wkt\n${url},"POLYGON ((${ring.map((pair) => pair.join(' ')).join(', ')}))"`,
    'a typeset minus': `url,lat,lon\n${url},55.86,\u22124.28`,
    'points of the compass': `url;lat;lon\n${url};55,86° N;4,28° W`,
    'a way with its geometry, after a count': overpass(count, { ...way, tags, geometry: corners }),
    'a way with its bounds': overpass({
      ...way,
      tags,
      bounds: { minlat: 55.85, minlon: -4.29, maxlat: 55.87, maxlon: -4.27 },
    }),
    'a way before its nodes': overpass({ ...way, tags }, ...nodes, count),
    'a relation after its parts': overpass(...nodes, way, {
      type: 'relation',
      id: 1,
      tags,
      members: [{ type: 'way', ref: 9 }],
    }),
    'Overpass CSV with a count': `@type\t@id\t@lat\t@lon\twebsite\nnode\t1\t55.86\t-4.28\t${url}\ncount\t0\t\t\t\n`,
  }),
)('%s gives one row, with its point', async (_, text) => {
  expect(await read(text)).toMatchObject([{ url, point, problem: null }]);
});
