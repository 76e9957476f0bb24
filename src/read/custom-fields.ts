import type { ReadContext } from './context.js';
import type { Visited } from './inner-pages.js';

/** Pages that were read for other fields than these must be read again, though they have not changed. */
export function fieldsKeyOf({ fields }: ReadContext): string | undefined {
  return Object.keys(fields).length ? JSON.stringify(fields) : undefined;
}

/** Gives each of the user's own fields its first match, in the order in which the pages were read. */
export function withCustomFields(context: ReadContext, visited: Visited): Visited {
  const fields = fieldsKeyOf(context);
  if (!fields) return visited;
  const { listing, memory } = visited;
  const firstOf = (name: string): string | null =>
    memory.pages.find(({ custom = {} }) => Object.hasOwn(custom, name))?.custom?.[name] ?? null;
  const custom = Object.fromEntries(Object.keys(context.fields).map((name) => [name, firstOf(name)]));
  return { ...visited, listing: { ...listing, custom }, memory: { ...memory, fields } };
}
