// The parts of one place, told by their keys and, where those say nothing, by the shape of their values.
import { isObject, type JsonObject, markupText } from './json.js';
import { keyOf, type Role, WRAPPERS } from './keys.js';
import { degreesOf } from './plain.js';
import { ofDayKeys, type Schedule, scheduleOf } from './schedule.js';

/** Latitude and longitude, if the site has them the right way round. */
export type Point = [number, number];

export interface Fields {
  /** The values for each role, the outermost first. */
  values: Partial<Record<Role, string[]>>;
  point: Point | null;
  schedule: Schedule | null;
  /** Text and markup under keys that say nothing. */
  others: string[];
}

const MAX_DEPTH = 6;
const MAX_VALUES = 12;
const MAX_OTHER_CHARS = 8000;
const MAX_VALUE_CHARS = 400;
/** The roles of an object that pass to the value inside it, as in `city: { name }`. */
const PASSED_ON = /^(?:name|locality|region|country|phone|kind|status|street|nextLine|postalCode|url|address)$/;
/** These are the place's own only outside its address and its other parts. */
const OUTER = /^(?:name|ref|url|kind|status|is[A-Z]\w+)$/;
const WRAPS_PLACE =
  /^(?:|properties|attributes|fields|acf|meta|data|node|content|details|info|profile|custom|store|location|post)$/;
const PAIR = /^\s*\(?(-?\d{1,3}\.\d{2,})\s*[,;| ]\s*(-?\d{1,3}\.\d{2,})(?:,[\d.]+)?\)?\s*$/;
/** Well-known text, which gives the longitude first. */
const WKT = /^(?:SRID=4326;)?POINT ?Z? ?\( ?(\S+) (\S+?)(?: [\d.]+)? ?\)$/i;

export function pairIn(value: unknown): Point | null {
  const parts = typeof value === 'string' ? (PAIR.exec(value)?.slice(1) ?? WKT.exec(value)?.slice(1).reverse()) : value;
  if (!Array.isArray(parts) || parts.length > 3) return null;
  const [first = null, second = null] = parts.slice(0, 2).map((part) => degreesOf(part, 2));
  return first === null || second === null ? null : [first, second];
}

interface Part {
  object: JsonObject;
  key: string;
  role: Role | null;
  depth: number;
}

/** `isApart` tells the values that are other places, or lists of them. */
export function fieldsOf(place: JsonObject, isApart: (value: unknown) => boolean): Fields {
  const fields: Fields = { values: {}, point: null, schedule: null, others: [] };
  const [pairs, degrees, hours]: [Point[], number[], unknown[]] = [[], [], []];
  const queue: Part[] = [{ object: place, key: '', role: null, depth: 0 }];

  function add(role: Role | null, value: unknown): void {
    if (!role) {
      const number = degreesOf(value, 2);
      if (number !== null) degrees.push(number);
      else if (typeof value === 'string' && value.length < MAX_OTHER_CHARS && fields.others.length < 2 * MAX_VALUES)
        fields.others.push(value);
      return;
    }
    const text = markupText(typeof value === 'string' ? value.replace(/<\/(?:p|div)>/gi, '<br>') : value);
    const values = fields.values[role] ?? [];
    if (text && text.length <= MAX_VALUE_CHARS && values.length < MAX_VALUES) fields.values[role] = [...values, text];
  }

  for (const part of queue) {
    const { object, depth } = part;
    fields.schedule ??= ofDayKeys(object, 5);
    const isOuter =
      WRAPS_PLACE.test(part.key) || (depth === 1 && !part.role && !fields.values.name && 'address' in object);
    for (const [key, value] of Object.entries(object)) {
      const { role: own, words, isIgnored } = keyOf(key);
      if (own === 'restDay' && typeof value !== 'string') continue;
      if (isIgnored || value === null || (own !== 'address' && isApart(value))) continue;
      const role = roleWithin(part, own, words.join(''), isOuter);
      const pair = pairIn(value);
      const isLongitudeFirst =
        key === 'coordinates' && (/^point$/i.test(part.key) || /^point$/i.test(String(object.type)));
      if (pair) pairs.push(isLongitudeFirst ? [pair[1], pair[0]] : pair);
      else if (role === 'hours') hours.push(value);
      else
        for (const item of Array.isArray(value) ? value.slice(0, MAX_VALUES) : [value]) {
          if (!isObject(item)) {
            if (role !== undefined) add(role === 'position' ? null : role, item);
          } else if (depth < MAX_DEPTH && !Object.values(item).some((one) => /^fax$/i.test(String(one))))
            queue.push({ object: item, key: words.join(''), role: role ?? null, depth: depth + 1 });
        }
    }
  }
  const [latitude = null, longitude = null] = [fields.values.latitude, fields.values.longitude].map((texts) =>
    texts?.map((text) => degreesOf(text, 1)).find((one) => one !== null),
  );
  const loose = degrees.length === 2 && !fields.values.latitude ? (degrees as Point) : null;
  fields.point = latitude !== null && longitude !== null ? [latitude, longitude] : (pairs[0] ?? loose);
  const schedules = hours.every((one) => typeof one === 'string')
    ? [hours.length === 7 ? hours : hours.join('\n')]
    : hours;
  const found = schedules.flatMap((one) => scheduleOf(one) ?? []);
  fields.schedule ??= found.find((one) => 'days' in one) ?? found[0] ?? null;
  return fields;
}

/** A key's role where it stands. `undefined` is one that belongs to something else, such as a brand's name. */
function roleWithin({ role: outer }: Part, own: Role | null, word: string, isOuter: boolean): Role | null | undefined {
  if (outer === 'address' && /^(?:number|numero|nr|no)$/.test(word)) return 'houseNumber';
  if (outer === 'address' && (word === 'name' || word === 'code')) return undefined;
  if (outer && PASSED_ON.test(outer) && WRAPPERS.has(word))
    return outer === 'name' && word === 'code' ? undefined : outer;
  if (outer === 'phone' && !own) return outer;
  return own && OUTER.test(own) && !isOuter ? undefined : own;
}
