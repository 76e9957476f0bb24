// Compares a database with the models, using Prisma's schema engine as WebAssembly so that nothing is downloaded.
import { readFileSync } from 'node:fs';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { schemaFor } from './schema.mjs';

const wasm = readFileSync(new URL('../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm', import.meta.url));
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
glue.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The tables of the full-text index, which no model can describe. */
const SEARCH_TABLES = {
  sqlite: ['', '_config', '_data', '_idx'].map((part) => `RecordSearch${part}`),
  postgresql: ['public.RecordSearch'],
};

/** The SQL that would bring the database behind `adapter` to the models; `null` if they agree. */
export async function missingSql(provider, adapter) {
  const content = schemaFor(provider);
  const files = [{ path: 'schema.prisma', content }];
  const engine = await glue.SchemaEngine.new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: SEARCH_TABLES[provider], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const [CHAR, NAME, TEXT] = [18, 19, 25];

/** The adapter cannot read two of the catalogue's types, so this pool calls them text. */
export function catalogueAdapter(pool) {
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    for (const field of result.fields ?? [])
      if (field.dataTypeID === CHAR || field.dataTypeID === NAME) field.dataTypeID = TEXT;
    return result;
  };
  return new PrismaPg(pool);
}
