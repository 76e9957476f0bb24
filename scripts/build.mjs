// Generates the two Prisma clients (when the models changed) and compiles src into dist.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PROVIDERS, schemaFor } from './schema.mjs';

const require = createRequire(import.meta.url);

function run(name, command, args, options) {
  const manifest = require.resolve(`${name}/package.json`);
  execFileSync(process.execPath, [join(dirname(manifest), require(manifest).bin[command]), ...args], options);
}

mkdirSync('prisma/generated', { recursive: true });
for (const provider of PROVIDERS) {
  const schema = schemaFor(provider);
  const file = `prisma/generated/${provider}.prisma`;
  const builtFrom = `src/store/generated/${provider}/built-from.prisma`;
  if (existsSync(builtFrom) && readFileSync(builtFrom, 'utf8') === schema) continue;
  writeFileSync(file, schema);
  rmSync(dirname(builtFrom), { recursive: true, force: true });
  // `generate` never runs the schema engine, but downloads it unless this variable names an executable.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  run('prisma', 'prisma', ['generate', '--no-hints', '--schema', file], { env, stdio: 'pipe' });
  writeFileSync(builtFrom, schema);
}

rmSync('dist', { recursive: true, force: true });
try {
  run('typescript', 'tsc', [], { stdio: 'inherit' });
} catch {
  process.exit(1); // tsc has printed its errors
}
if (existsSync('dist/cli/main.js')) chmodSync('dist/cli/main.js', 0o755);
