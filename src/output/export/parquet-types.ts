// Parquet's types, each with its schema and the way that one of our values becomes it.
import type { SchemaElement } from 'hyparquet-writer';

export interface ParquetType {
  /** The type's elements of a schema, depth first. */
  schema(name: string): SchemaElement[];
  /** `value` is never `null` or `undefined`. */
  encode(value: unknown): unknown;
}

export const encoded = (type: ParquetType, value: unknown): unknown =>
  value === null || value === undefined ? null : type.encode(value);

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

function leaf(element: Omit<SchemaElement, 'name'>, encode: ParquetType['encode'] = (value) => value): ParquetType {
  return { schema: (name) => [{ name, repetition_type: 'OPTIONAL', ...element }], encode };
}

const timeOf = (iso: unknown): Date | null => (iso ? new Date(iso as string) : null);

export const TEXT = leaf({ type: 'BYTE_ARRAY', converted_type: 'UTF8' });
export const BYTES = leaf({ type: 'BYTE_ARRAY' });
export const NUMBER = leaf({ type: 'DOUBLE' });
export const BOOLEAN = leaf({ type: 'BOOLEAN' });
export const DATE = leaf({ type: 'INT32', converted_type: 'DATE' }, timeOf);
export const TIME = leaf(
  {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MILLIS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
  },
  timeOf,
);

/** A member has its key in snake case as its name, unless `names` gives another. */
export function struct(members: Record<string, ParquetType>, names: Record<string, string> = {}): ParquetType {
  const all = Object.entries(members).map(([key, type]) => ({ key, type, name: names[key] ?? snakeCase(key) }));
  return {
    schema: (name) => [
      { name, repetition_type: 'OPTIONAL', num_children: all.length },
      ...all.flatMap((member) => member.type.schema(member.name)),
    ],
    encode(value) {
      const result: Record<string, unknown> = {};
      for (const { key, type, name } of all) result[name] = encoded(type, (value as Record<string, unknown>)[key]);
      return result;
    },
  };
}

export function list(entry: ParquetType): ParquetType {
  return {
    schema: (name) => [
      { name, repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
      { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
      ...entry.schema('element'),
    ],
    encode: (values) => (values as unknown[]).map((value) => encoded(entry, value)),
  };
}

/** An object whose keys differ from one record to the next. */
export function map(entry: ParquetType): ParquetType {
  return {
    schema: (name) => [
      { name, repetition_type: 'OPTIONAL', converted_type: 'MAP', num_children: 1 },
      { name: 'key_value', repetition_type: 'REPEATED', num_children: 2 },
      { name: 'key', repetition_type: 'REQUIRED', type: 'BYTE_ARRAY', converted_type: 'UTF8' },
      ...entry.schema('value'),
    ],
    encode: (object) => Object.entries(object as object).map(([key, value]) => ({ key, value: encoded(entry, value) })),
  };
}
