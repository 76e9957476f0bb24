// Finds the places in any data, wherever they stand in it.
import { type Fields, fieldsOf, type Point, pairIn } from './fields.js';
import { isObject, type JsonObject } from './json.js';
import { keyOf, type Role } from './keys.js';
import { degreesOf, plainOf } from './plain.js';
import { ofDayKeys, scheduleOf, type WrittenHours, writtenHoursOf } from './schedule.js';

export interface PlaceData extends Omit<Fields, 'schedule'> {
  hours: WrittenHours | null;
  /** How many stand alike with it, itself included. */
  listSize: number;
}

/** How far below a place's own object its address may stand. */
const MAX_LEVELS = 3;

type Test = (key: string, value: unknown) => boolean;

const givesAddress: Test = (key, value) => {
  const { role } = keyOf(key);
  if (role === 'postalCode') return typeof value === 'string' && value !== '';
  if (role !== 'address' && role !== 'street') return false;
  return typeof value === 'string' ? value.length > 3 : typeof value === 'object' && value !== null;
};

const hasAddress = (object: JsonObject): boolean => Object.entries(object).some((entry) => givesAddress(...entry));

function hasPoint(object: JsonObject): boolean {
  const values = Object.values(object);
  return (
    values.filter((value) => degreesOf(value, 2) !== null).length >= 2 ||
    values.some(pairIn) ||
    Object.keys(object).some((key) => keyOf(key).role === 'latitude' && key.length > 1)
  );
}

/** One search of some data, for the objects that a test marks as holding a place. */
class Finder {
  readonly found: { fields: Fields; group: string }[] = [];
  private readonly counts = new WeakMap<object, number>();
  private lists = 0;

  constructor(
    private readonly isMarked: (object: JsonObject) => boolean,
    private readonly skipped: RegExp | undefined,
  ) {}

  search(value: unknown, path: string, isOneOfMany: boolean): void {
    const count = this.count(value);
    if (!count) return;
    const object = isObject(value) ? value : null;
    const isMarked = object !== null && this.isMarked(object);
    const isNamed = object !== null && Object.keys(object).some((key) => keyOf(key).role === 'name');
    if (object && (isMarked || (count === 1 && (isOneOfMany || isNamed) && this.wraps(object, MAX_LEVELS)))) {
      this.found.push({ fields: fieldsOf(object, (part) => this.isApart(part)), group: path });
      if (count === 1) return;
    }
    const parts = this.partsOf(value as object).filter(([, part]) =>
      isMarked ? this.isApart(part) : this.count(part),
    );
    // Places under their ids stand alike, as those in a list do.
    const isList = !object || (parts.length > 2 && parts.every(([, part]) => this.count(part) === 1));
    const inList = object && isList ? `${path}/${this.lists++}` : `${path}/`;
    for (const [key, part] of parts) this.search(part, isList ? inList : `${path}/${key}`, !object || count > 1);
  }

  private partsOf(value: object): [string, unknown][] {
    const parts = Object.entries(value).filter(([, part]) => typeof part === 'object' && part !== null);
    return Array.isArray(value) ? parts : parts.filter(([key]) => !keyOf(key).isForeign && !this.skipped?.test(key));
  }

  /** Within a place, a list of places or several of them are others. One object is a part of it. */
  private isApart(value: unknown): boolean {
    return this.count(value) > (Array.isArray(value) ? 0 : 1);
  }

  private count(value: unknown): number {
    if (typeof value !== 'object' || value === null) return 0;
    let count = this.counts.get(value);
    if (count === undefined) {
      const isMarked = isObject(value) && this.isMarked(value);
      const parts = this.partsOf(value).filter(
        ([key, part]) => !isMarked || (this.isApart(part) && !givesAddress(key, part)),
      );
      count = parts.reduce((sum, [, part]) => sum + this.count(part), Number(isMarked));
      this.counts.set(value, count);
    }
    return count;
  }

  private wraps(object: JsonObject, levels: number): boolean {
    if (this.isMarked(object)) return true;
    return (
      levels > 0 &&
      this.partsOf(object).some(([, part]) => isObject(part) && this.count(part) && this.wraps(part, levels - 1))
    );
  }
}

function placesMarked(data: unknown, isMarked: (object: JsonObject) => boolean, skipped?: RegExp): PlaceData[] {
  const finder = new Finder(isMarked, skipped);
  finder.search(data, '', false);
  const sizes = new Map<string, number>();
  for (const { group } of finder.found) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const hours = writtenHoursOf(finder.found.map(({ fields }) => fields.schedule));
  return finder.found.map(({ fields: { schedule: _, ...fields }, group }, at) => ({
    ...fields,
    hours: hours[at] ?? null,
    listSize: sizes.get(group) ?? 1,
  }));
}

/** The objects that hold an address, or a phone with hours. Those under keys that `skipped` matches are left out. */
export function addressedIn(value: unknown, skipped?: RegExp): PlaceData[] {
  const has = (object: JsonObject, role: Role): boolean => Object.keys(object).some((key) => keyOf(key).role === role);
  return placesMarked(
    plainOf(value),
    (object) => hasAddress(object) || (has(object, 'phone') && has(object, 'hours')),
    skipped,
  );
}

export interface DataRead {
  places: PlaceData[];
  /** Positions and hours that stand with no address, as a branch's own page may have them. */
  points: Point[];
  hours: WrittenHours[];
}

/** Everything that some data says of places. Where no key names an address, a position marks the place. */
export function placesIn(value: unknown): DataRead {
  const data = plainOf(value);
  const addressed = placesMarked(data, hasAddress);
  if (addressed.length > 1) return { places: addressed, points: [], hours: [] };
  const located = placesMarked(data, hasPoint);
  const unaddressed = located.filter(({ values }) => !values.address && !values.street);
  const points = [
    ...located.flatMap(({ point }) => (point ? [point] : [])),
    ...[data].flat().flatMap((one) => (pairIn(one) ? [pairIn(one) as Point] : [])),
  ];
  const hours = writtenHoursOf(looseSchedules(data, 0)).flatMap((one) => (one ? [one] : []));
  return { places: [...addressed, ...unaddressed], points, hours };
}

function looseSchedules(value: unknown, depth: number): ReturnType<typeof scheduleOf>[] {
  if (typeof value !== 'object' || value === null || depth > 2 * MAX_LEVELS) return [];
  const own = isObject(value) && ofDayKeys(value, 5);
  if (own) return [own];
  return Object.entries(value).flatMap(([key, part]) => {
    const { role, isIgnored } = keyOf(key);
    return isIgnored ? [] : role === 'hours' ? [scheduleOf(part)] : looseSchedules(part, depth + 1);
  });
}
