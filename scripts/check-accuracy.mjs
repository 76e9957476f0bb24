// Fails if listings, terms or notices score below accuracy-floors.json. Usage, after a build: node scripts/check-accuracy.mjs [CORPUS]
// The real documents and sites are not ours to distribute, so without CORPUS only the invented examples are scored.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const corpus = process.argv[2] && resolve(process.argv[2]);
const scorers = JSON.parse(readFileSync(join(import.meta.dirname, 'accuracy-floors.json'), 'utf8'));

for (const { run, floors } of scorers) {
  if (!corpus && run.includes('CORPUS')) {
    console.log(`skipped, with no corpus: ${run}`);
    continue;
  }
  const args = run.split(' ').map((arg) => arg.replace('CORPUS', () => corpus));
  const printed = execFileSync(process.execPath, args, { cwd: join(import.meta.dirname, '..'), encoding: 'utf8' });
  // A floor's name is a pattern for what the scorer prints before the figure.
  for (const [name, floor] of Object.entries(floors)) {
    const figure = Number(printed.match(new RegExp(`^${name} +([\\d.]+)`, 'm'))?.[1]);
    const holds = figure >= floor;
    console.log(`${holds ? 'ok   ' : 'WORSE'} ${name} ${figure}, at least ${floor}`);
    if (!holds) process.exitCode = 1;
  }
}
