// The shapes in which maps hold a place: a GeoJSON feature, an Overpass element, an Overture row and our own GeoParquet's.
import { fold, foldName } from '../language/fold.js';
import type { Geo } from '../model/listing.js';

type Json = Record<string, unknown>;

/** A collection of polygons with holes. */
const MAX_GEOMETRY_DEPTH = 8;
const OSM_TYPE = /^(node|way|relation)$/;

/** The array is told from a row's own list by the first key in it, in whatever order the keys were written. */
const ARRAY_OF_PLACES = [
  String.raw`"features"\s*:\s*(?=\[\s*\{\s*"(?:type"\s*:\s*"Feature"|geometry"|properties"|bbox"))`,
  String.raw`"elements"\s*:\s*(?=\[\s*\{\s*"(?:type"\s*:\s*"(?:node|way|relation|count)"|(?:tags|center|bounds)"\s*:\s*\{|(?:id|lat|lon)"\s*:\s*-?\d))`,
  String.raw`"(?:features|elements)"\s*:\s*(?=\[\s*\]\s*(?:\}\s*$|,\s*"remark"))`,
];
/** Up to some key of a file's first object, which is on one line or runs over several. */
const FIRST_OBJECT = String.raw`^\s*\{(?:[^\n]*?|\s*\n.*?|[^\n]*[,{[]\s*\n.*?)`;
const COLLECTION = String.raw`^\s*\{\s*"type"\s*:\s*"FeatureCollection".*?"features"\s*:\s*(?=\[)`;

/** The start of a file that holds its places under one key, up to their array. */
export const PLACES_START = new RegExp(`${FIRST_OBJECT}(?:${ARRAY_OF_PLACES.join('|')})|${COLLECTION}`, 's');

export const isOsmType = (type: unknown): boolean => typeof type === 'string' && OSM_TYPE.test(type);

const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

/** A number, perhaps with a decimal comma, a typeset minus or a point of the compass: `−4,28`, `4.28° W`. */
function degreesOf(value: unknown): number {
  if (typeof value === 'number') return value;
  const [, digits, side] =
    /^(.+?)\s*°?\s*([nsew])?$/.exec(typeof value === 'string' ? fold(value.slice(0, 50)).trim() : '') ?? [];
  const degrees = Number(digits?.replace(',', '.'));
  return side === 's' || side === 'w' ? -Math.abs(degrees) : degrees;
}

/** 0, 0 is what files hold in place of no point. */
export function pointAt(north: unknown, east: unknown): Geo | null {
  const [latitude, longitude] = [degreesOf(north), degreesOf(east)];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude || longitude)
    ? { latitude, longitude }
    : null;
}

/** Two opposite corners of the box round some points. */
export function cornersOf(points: Geo[]): Geo[] {
  const corner = (pick: typeof Math.min): Geo =>
    points.reduce((a, b) => ({ latitude: pick(a.latitude, b.latitude), longitude: pick(a.longitude, b.longitude) }));
  return points.length ? [corner(Math.min), corner(Math.max)] : [];
}

/** The middle of the box round some points, as Overpass's `out center` gives it. One across the date line has none. */
export function centreOf(points: Geo[]): Geo | null {
  const [low, high] = cornersOf(points);
  if (!low || !high || high.longitude - low.longitude > 180) return null;
  const middle = (a: number, b: number): number => (a === b ? a : Number(((a + b) / 2).toFixed(7)));
  return { latitude: middle(low.latitude, high.latitude), longitude: middle(low.longitude, high.longitude) };
}

function pointsIn(value: unknown, depth = 0): Geo[] {
  if (!value || depth > MAX_GEOMETRY_DEPTH) return [];
  const inner = (part: unknown): Geo[] => pointsIn(part, depth + 1);
  if (Array.isArray(value))
    return typeof value[0] === 'object' ? value.flatMap(inner) : [pointAt(value[1], value[0]) ?? []].flat();
  const { type, coordinates, geometries, geometry, lat, lon, lng } = objectOf(value);
  const point = pointAt(lat, lon ?? lng);
  return point ? [point] : inner(type && (coordinates ?? geometries ?? geometry));
}

/** The point of a GeoJSON geometry, or of an object with `lat` and `lon` or `lng`. A line or an area gives its centre. */
export function pointOf(value: unknown): Geo | null {
  // A bare pair does not say which number is the latitude.
  return Array.isArray(value) ? null : centreOf(pointsIn(value));
}

/** The same for well-known text, such as `POLYGON ((-4.2 55.8, …))`. */
export function pointOfText(text: string): Geo | null {
  const [, inside = ''] =
    /^(?:SRID=4326;)?(?:(?:MULTI)?(?:POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION) ?Z?M? ?(\(.*)/is.exec(text) ?? [];
  const pairs = inside.split(/[(),]/).map((pair) => pair.trim().split(/\s+/));
  return centreOf(pairs.flatMap(([east, north]) => pointAt(north, east) ?? []));
}

/** The point of an Overpass element, from `out center`, `out bb` or `out geom`. */
export function pointOfElement(element: object): Geo | null {
  const { center, bounds, members } = element as Json;
  const { minlat, minlon, maxlat, maxlon } = objectOf(bounds);
  const corners = [pointAt(minlat, minlon) ?? [], pointAt(maxlat, maxlon) ?? []].flat();
  return pointOf(center) ?? centreOf(corners) ?? pointOf(element) ?? centreOf(pointsIn(members));
}

export function isOsmElement(value: object): boolean {
  const { type, id } = value as Json;
  return isOsmType(type) && typeof id === 'number' && ['tags', 'lat', 'nodes', 'members'].some((key) => key in value);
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
  if (typeof type === 'string' && foldName(type) === 'feature' && ('properties' in value || 'geometry' in value)) {
    const properties = objectOf(value.properties);
    const isOurs = 'knockfirst:status' in properties;
    const fields = isOurs ? rowInExport(properties) : properties;
    const isRowsPoint = !isOurs || properties['knockfirst:geometry'] === 'input';
    return { fields: id == null ? fields : { ...fields, id }, point: isRowsPoint ? pointOf(geometry) : null };
  }
  if (isOsmElement(value))
    return { fields: { ...objectOf(value.tags), id: `${type}/${id}` }, point: pointOfElement(value) };
  if ('geometry_source' in value && 'ai_use' in value) {
    const { country } = objectOf(objectOf(value.addresses)[0]);
    const point = value.geometry_source === 'input' ? pointOf(geometry) : null;
    return { fields: { ...objectOf(value.columns), id, url: value.url, country }, point };
  }
  if (!('primary' in objectOf(value.names))) return null;
  const { geometry: _, ...fields } = value;
  return { fields, point: pointOf(geometry) };
}
