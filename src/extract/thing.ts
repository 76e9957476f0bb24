import type { Method } from './candidate.js';

/**
 * A schema.org node, whatever markup it came from, with its references resolved. Things can form cycles.
 * Types and property names are in lower case with no prefix; numbers and booleans are text; nothing is empty.
 */
export interface Thing {
  types: string[];
  properties: Map<string, (string | Thing)[]>;
  method: Method;
}

export function textsOf(thing: Thing, property: string): string[] {
  return thing.properties.get(property)?.filter((value) => typeof value === 'string') ?? [];
}

export function thingsOf(thing: Thing, property: string): Thing[] {
  return thing.properties.get(property)?.filter((value) => typeof value !== 'string') ?? [];
}

/** Many things may refer to one, so its size must not multiply the work. */
const MAX_VALUES = 300;

export function newThing(method: Method, ...types: string[]): Thing {
  return { types, properties: new Map(), method };
}

/** Adds a value to a property, unless it is empty. */
export function addValue(thing: Thing, property: string, value: string | Thing): void {
  if (!value) return;
  const values = thing.properties.get(property);
  if (!values) thing.properties.set(property, [value]);
  else if (values.length < MAX_VALUES) values.push(value);
}
