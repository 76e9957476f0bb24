// Imports point one way: a folder of src may import the folders it knows, and the folders that those know,
// and no files import each other's values in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const KNOWS = {
  model: [],
  language: [],
  config: ['model'],
  page: ['model'],
  meaning: ['language'],
  rules: ['page', 'meaning'],
  data: ['page', 'language'],
  extract: ['rules', 'data'],
  chains: ['extract'],
  analyse: ['chains'],
  identity: ['config'],
  net: ['identity', 'rules'],
  consent: ['net', 'analyse'],
  read: ['consent'],
  watch: ['consent'],
  store: ['model'],
  input: ['rules'],
  jobs: ['read', 'watch'],
  listings: ['extract'],
  owners: ['rules'],
  output: ['model', 'language'],
  app: ['jobs', 'store', 'input', 'listings', 'owners', 'output'],
  web: ['app'],
  cli: ['web'],
};
/** The library's entry files stand on `app`, as the command line does. */
const folderOf = (file) => (file.includes(sep) ? file.split(sep)[0] : 'app');
const NETWORK_MODULE = /^(undici|node:(dns|dns\/promises|tls|https|http2|dgram))$/;

const DEMO_SERVERS = join('cli', 'demo');
/** Code that reads pages has permits, and must not reach past them. */
const PERMIT_HOLDERS = ['read', 'watch', 'jobs'];

const reach = (folder) => [folder, ...(KNOWS[folder] ?? []).flatMap(reach)];
const root = process.argv[2] ?? 'src';
const faults = [];
/** `import type` leaves nothing at run time, and `import()` runs once every file has loaded. */
const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^;']*from )?'(\.[^']+)\.js'/gm;
const valueImports = new Map();

for (const file of readdirSync(root, { recursive: true })) {
  if (!file.endsWith('.ts') || file.includes('generated')) continue;
  const folder = folderOf(file);
  if (!KNOWS[folder]) faults.push(`${file}: ${folder} is not in the table of folders`);
  const source = readFileSync(join(root, file), 'utf8');
  valueImports.set(
    file,
    Array.from(source.matchAll(VALUE_IMPORT), ([, path]) => join(dirname(file), `${path}.ts`)),
  );
  for (const [, specifier] of source.matchAll(/(?:\bfrom |\bimport\(|^import )'([^'\n]+)'/gm)) {
    if (NETWORK_MODULE.test(specifier) && folder !== 'net' && !file.startsWith(DEMO_SERVERS))
      faults.push(`${file}: only net may import ${specifier}`);
    if (PERMIT_HOLDERS.includes(folder) && specifier.endsWith('/net/gate.js'))
      faults.push(`${file}: ${folder} sends requests through a permit, not the gate`);
    if (!specifier.startsWith('.')) continue;
    const target = folderOf(relative(root, join(root, dirname(file), specifier)));
    if (!reach(folder).includes(target)) faults.push(`${file}: ${folder} may not import ${target}`);
  }
}

const followed = new Set();
function follow(file, path) {
  if (path.includes(file))
    faults.push(`${file}: imports go round: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`);
  if (followed.has(file)) return;
  followed.add(file);
  for (const next of valueImports.get(file) ?? []) follow(next, [...path, file]);
}
for (const file of valueImports.keys()) follow(file, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
