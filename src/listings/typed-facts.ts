// A fact as a person gives it: typed as text, or in the shape that a listing has it in.
import { countryCodeOf } from '../extract/country.js';
import { numbersIn } from '../extract/phones/numbers.js';
import { foldName } from '../language/fold.js';
import { KnockfirstError } from '../model/errors.js';
import { FIELD_NAMES, FIELDS, type Field } from '../model/listing-fields.js';
import type { CrawlRecord } from '../model/record.js';
import type { StoredRow } from '../model/store/records.js';
import { type Context, PARSERS, splitTyped } from './parsers.js';
import { SHAPES } from './shapes.js';

const MAX_TEXT_CHARS = 2000;
const MAX_JSON_CHARS = 20_000;

/** Text, an object in the fact's own shape, or for a list an array of either. `null` blanks the fact. */
export type GivenFact = string | object | null;

export function fieldNamed(name: string): Field {
  const namesOf = (field: Field): string[] => [
    field,
    ...(FIELDS[field].isList ? [field.slice(0, -1)] : []),
    ...(FIELDS[field].otherNames ?? []),
  ];
  const field = FIELD_NAMES.find((one) => namesOf(one).map(foldName).includes(foldName(name)));
  if (!field)
    throw new KnockfirstError('usage', `"${name}" is not a fact of a listing. Choose from ${FIELD_NAMES.join(', ')}.`);
  return field;
}

/** The value of a given fact. Throws `input`, with an example, if any of it cannot be read: half a correction would be a wrong one. */
export function readFact(
  field: Field,
  given: GivenFact,
  row: StoredRow,
  { listing }: CrawlRecord,
  now: number,
): unknown {
  if (given === null) {
    if (field === 'name')
      throw new KnockfirstError('input', 'a listing needs a name. Correct it to another one, or remove the row.');
    return null;
  }
  const { isList, parser } = FIELDS[field];
  const value = typeof given === 'object' ? given : fromText(field, String(given));
  const [written, limit] =
    typeof value === 'string' ? [value, MAX_TEXT_CHARS] : [JSON.stringify(value), MAX_JSON_CHARS];
  if (written.length > limit) throw new KnockfirstError('input', `a fact is at most ${limit} characters.`);
  const country = row.country ?? listing?.address?.country ?? numbersIn(listing?.phones?.[0] ?? '', null)[0]?.country;
  const context = { country: country ? countryCodeOf(country) : null, now };
  if (!isList) return readEntry(field, value, context)[0];
  const entries = typeof value === 'string' ? splitTyped(value, parser) : [value].flat();
  const read = (entries.length ? entries : ['']).flatMap((entry) => readEntry(field, entry, context));
  return [...new Map(read.map((entry) => [JSON.stringify(entry), entry])).values()];
}

/** A command line or a form gives a structure as JSON. */
function fromText(field: Field, text: string): unknown {
  const { isList, parser } = FIELDS[field];
  if (!/^\s*(?:\{|\[\s*[{"])/.test(text) || !(isList || parser in SHAPES)) return text;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new KnockfirstError('input', `the value starts as JSON does, but is none: ${(error as Error).message}`);
  }
}

/** One entry, or several where its text holds them. */
function readEntry(field: Field, entry: unknown, context: Context): unknown[] {
  const { parser, example } = FIELDS[field];
  const shape = typeof entry === 'string' ? undefined : SHAPES[parser]?.(context).safeParse(entry);
  if (shape?.error) {
    const faults = shape.error.issues.map(({ path, message }) => `${[field, ...path].join('.')}: ${message}`);
    throw new KnockfirstError('input', `${faults.join('; ')}.`);
  }
  if (shape) return [shape.data];
  const text = typeof entry === 'string' ? entry.replace(/[^\P{Cc}\n]/gu, ' ').trim() : '';
  const values = [(text && PARSERS[parser](text, context)) || []].flat();
  if (values.length) return values;
  const where = context.country ? ` in ${context.country}` : '';
  throw new KnockfirstError(
    'input',
    `${JSON.stringify(entry)} cannot be read as ${field}${where}. Write it like this: ${example}`,
  );
}
