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
