// The shapes in which maps hold a place: a GeoJSON feature, an Overpass element and an Overture row.
import type { Geo } from '../model/listing.js';

type Json = Record<string, unknown>;

const OSM_TYPE = /^(node|way|relation)$/;

/** The array is told from a row's own list by the first key in it, in whatever order the keys were written. */
const ARRAY_OF_PLACES = [
  String.raw`"features"\s*:\s*(?=\[\s*\{\s*"(?:type"\s*:\s*"Feature"|geometry"|properties"|bbox"))`,
  String.raw`"elements"\s*:\s*(?=\[\s*\{\s*"(?:type"\s*:\s*"(?:node|way|relation)"|(?:tags|center|bounds)"\s*:\s*\{|(?:id|lat|lon)"\s*:\s*-?\d))`,
  String.raw`"(?:features|elements)"\s*:\s*(?=\[\s*\]\s*(?:\}\s*$|,\s*"remark"))`,
];
/** Up to some key of a file's first object, which is on one line or runs over several. */
const FIRST_OBJECT = String.raw`^\s*\{(?:[^\n]*?|\s*\n.*?|[^\n]*[,{[]\s*\n.*?)`;
const COLLECTION = String.raw`^\s*\{\s*"type"\s*:\s*"FeatureCollection".*?"features"\s*:\s*(?=\[)`;

/** The start of a file that holds its places under one key, up to their array. */
export const PLACES_START = new RegExp(`${FIRST_OBJECT}(?:${ARRAY_OF_PLACES.join('|')})|${COLLECTION}`, 's');

export const isOsmType = (type: unknown): boolean => typeof type === 'string' && OSM_TYPE.test(type);

const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

function degreesOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value ? Number(value.replace(',', '.')) : Number.NaN;
}

/** 0, 0 is what files hold in place of no point. */
export function pointAt(north: unknown, east: unknown): Geo | null {
  const [latitude, longitude] = [degreesOf(north), degreesOf(east)];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude || longitude)
    ? { latitude, longitude }
    : null;
}

/** A GeoJSON point, or an object with `lat` and `lon` or `lng`. */
export function pointOf(value: unknown): Geo | null {
  const { type, coordinates, lat, lon, lng } = objectOf(value);
  return type === 'Point' && Array.isArray(coordinates)
    ? pointAt(coordinates[1], coordinates[0])
    : pointAt(lat, lon ?? lng);
}

/** Of a feature that we wrote, only what came from the user's row. */
function rowInExport(properties: Json): Json {
  const own = Object.entries(properties).filter(([name]) => name.startsWith('input:'));
  return {
    ...Object.fromEntries(own.map(([name, value]) => [name.slice('input:'.length), value])),
    url: properties['knockfirst:url'] ?? properties.website,
    country: properties['addr:country'],
  };
}

/** A place's fields as one flat row, with its point. `null` for an object of any other shape. */
export function placeOf(value: Json): { fields: Json; point: Geo | null } | null {
  const { type, id, geometry } = value;
  if (type === 'Feature' && ('properties' in value || 'geometry' in value)) {
    const properties = objectOf(value.properties);
    const isOurs = 'knockfirst:status' in properties;
    const fields = isOurs ? rowInExport(properties) : properties;
    const isRowsPoint = !isOurs || properties['knockfirst:geometry'] === 'input';
    return { fields: id == null ? fields : { ...fields, id }, point: isRowsPoint ? pointOf(geometry) : null };
  }
  if (isOsmType(type) && typeof id === 'number' && ('tags' in value || 'lat' in value || 'nodes' in value))
    return { fields: { ...objectOf(value.tags), id: `${type}/${id}` }, point: pointOf(value.center ?? value) };
  if (!('primary' in objectOf(value.names))) return null;
  const { geometry: _, ...fields } = value;
  return { fields, point: pointOf(geometry) };
}
