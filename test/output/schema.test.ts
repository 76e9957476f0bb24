import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { REASONS } from '../../src/model/outcome.js';
import { listingWith, recordWith, refusedWith } from '../support/records.js';
import { scratchFile } from '../support/scratch-folder.js';

const schema = JSON.parse(readFileSync('schema/record.schema.json', 'utf8'));
const isValid = new Ajv({ strict: true, strictTypes: false }).compile(schema);

test('a full record and a bare one are valid', () => {
  for (const record of [recordWith({ columns: { a: 'b' } }), refusedWith()])
    expect(isValid(record) || isValid.errors).toBe(true);
});

test('each status takes its own reasons and no others', () => {
  const reasons = [...new Set(Object.values(REASONS).flat()), null];
  for (const [status, own] of Object.entries(REASONS)) {
    const accepted = reasons.filter((reason) => isValid(recordWith({ status, reason })));
    expect(new Set(accepted)).toEqual(new Set(own.length ? own : [null]));
  }
});

test.each([{ phones: [] }, { phones: ['0141 496 0123'] }, { hours: { mo: ['9-5'] } }, { hours: { monday: [] } }])(
  '%j is not valid',
  (facts) => {
    expect(isValid(recordWith({ listing: listingWith(facts) }))).toBe(false);
  },
);

/** The TypeScript type that a schema describes. */
function typeOf(node): string {
  if (node.$ref) return typeOf(schema.definitions[node.$ref.split('/').pop()]);
  if (node.anyOf) return node.anyOf.map(typeOf).join(' | ');
  if (node.enum || node.const) return (node.enum ?? [node.const]).map((value) => JSON.stringify(value)).join(' | ');
  if (!node.type) return 'unknown';
  const shapeOf = (type: string) => {
    if (type === 'array') return `Array<${typeOf(node.items)}>`;
    if (type !== 'object') return type.replace('integer', 'number');
    if (node.propertyNames) return `{ [K in ${typeOf(node.propertyNames)}]?: ${typeOf(node.additionalProperties)} }`;
    if (!node.properties) return `Record<string, ${typeOf(node.additionalProperties)}>`;
    const fields = Object.entries(node.properties).map(
      ([key, inner]) => `${key}${node.required.includes(key) ? '' : '?'}: ${typeOf(inner)}`,
    );
    return `{ ${fields.join('; ')} }`;
  };
  return [node.type].flat().map(shapeOf).join(' | ');
}

test('the compiler finds the schema and CrawlRecord to be the same type', () => {
  const program = scratchFile(
    'same.mts',
    `import type { CrawlRecord } from ${JSON.stringify(resolve('src/model/record.js'))};
    type Whole<T> = T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
    type Published = Omit<${typeOf(schema)}, 'reason'>;
    // An export that leaves out doubtful facts may leave out the name.
    type Exported = Omit<NonNullable<CrawlRecord['listing']>, 'name'> & { name: string | null };
    type Ours = Omit<CrawlRecord, 'reason' | 'listing'> & { listing: Exported | null };
    export const there = (pair: [Ours, Whole<Ours>]): [Published, Whole<Published>] => pair;
    export const back = (pair: [Published, Whole<Published>]): [Ours, Whole<Ours>] => pair;`,
  );
  const options = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--lib',
    'es2023,dom',
    '--skipLibCheck',
  ];
  const { stdout, status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options, program], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});
