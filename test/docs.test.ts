// Runs the manual's examples as they are written, each page in a home of its own whose names resolve only on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { parseSettings } from '../src/config/settings.js';
import { robots, shop } from './support/business.js';
import { BOT, jsonLines, scratchFolder } from './support/home.js';
import { newKey, publicJwk, savedRequest } from './support/identity.js';
import { lacksPostgresql, usePostgresql } from './support/postgresql.js';
import { publisher } from './support/watch.js';
import { startWeb } from './support/web.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md'),
);
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].filter(([, tag]) => tag === language).map(([, , code]) => code);
const server = usePostgresql();

/** Commands that run until they are stopped, and what each says once it is under way. */
const LASTING = [
  [/^knockfirst serve/, /listening|serving/i],
  [/^knockfirst ((demo --)?console|run)/, /sign-in/],
  [/^knockfirst worker/, /taking jobs/],
  [/^knockfirst watch(?!.*--once)/, /source done/],
];
/** These need the key directory on a public https host, so here they rightly report that it is missing. */
const EXIT_CODES = [
  [/^knockfirst (keys check|doctor)/, 1],
  [/^knockfirst verify request.http$/, 3],
];
/** The names that the `js` examples leave to the reader's own program. */
const READERS_OWN = `import { createServer } from 'node:http'; import express from 'express';
const [app, headers, redis] = [express(), {}, {}];`;

async function readersFolder() {
  const web = await startWeb({
    'example.com': shop({ '/robots.txt': robots('Disallow: /terms') }),
    'held.example': shop({ '/robots.txt': robots('Crawl-delay: 90') }),
    'shop.example': shop(),
    'weir.example': publisher(),
  });
  const [folder, bin] = [join(scratchFolder(), 'home'), scratchFolder()];
  const write = (name, content) => writeFileSync(join(folder, name), content);
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/knockfirst'));
  symlinkSync(join(ROOT, 'node_modules/express'), join(folder, 'node_modules/express'));
  symlinkSync(join(ROOT, 'dist/cli/main.js'), join(bin, 'knockfirst'));

  const sites = ['example.com', 'held.example', 'shop.example'].map((host) => web.url(host));
  for (const name of ['sites.csv', 'shops.csv']) write(name, ['url', ...sites].join('\n'));
  write('shops.tsv', sites.map((url) => `1\tShop\t${url}`).join('\n'));
  await writeXlsxFile([[{ value: 'Website' }], [{ value: sites[2] }]]).toFile(join(folder, 'more.xlsx'));
  write('sources.csv', `url\n${web.url('weir.example', '/feed')}`);
  const { privateKey } = newKey();
  // The agent's address is one that the verifier refuses to fetch from, so it sends nothing.
  write('request.http', await savedRequest(privateKey, { headers: { 'signature-agent': '"https://127.0.0.1"' } }));
  write('jwks.json', JSON.stringify({ keys: [publicJwk(privateKey)] }));

  function set(more) {
    const settings = JSON.parse(readFileSync(join(folder, 'knockfirst.config.json'), 'utf8'));
    write('knockfirst.config.json', JSON.stringify({ ...settings, ...more }));
  }
  async function run(line) {
    const ready = LASTING.find(([command]) => command.test(line))?.[1];
    const env = { ...process.env, DATABASE_URL: '', PATH: `${bin}:${process.env.PATH}` };
    const child = spawn('bash', ['-o', 'pipefail', '-c', ready ? `exec ${line}` : line], { cwd: folder, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.end();
    const signals = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'])
      child[stream].on('data', (text) => {
        signals[stream] += text;
        if (!child.killed && ready?.test(signals[stream])) child.kill('SIGTERM');
      });
    const [code] = await once(child, 'close');
    expect(code, `${line}\n${signals.stderr}`).toBe(EXIT_CODES.find(([command]) => command.test(line))?.[1] ?? 0);
    if (line.startsWith('knockfirst init')) set({ network: web.network, policy: { paceMs: 5 } });
    return signals.stdout;
  }
  return { run, set, write };
}

/** An id in an example stands for one that the reader has just been shown. */
async function withRealId(line, run) {
  const sample = /\b(?=[a-f]*\d)[\da-f]{8,14}\b/;
  if (!sample.test(line)) return line;
  const [, command] = line.split(' ');
  const shown = await run(`knockfirst ${{ items: 'export', requests: 'requests --all', review: 'review' }[command]}`);
  const id = command === 'items' ? jsonLines(shown)[0].id : shown.match(/^(\w{8,10}) (?!.*terms that)/m)[1];
  return line.replace(sample, id);
}

test.each(PAGES.filter((page) => blocksOf(page, 'sh').length + blocksOf(page, 'js').length))(
  'the examples of %s run',
  async (page) => {
    const { run, set, write } = await readersFolder();
    const lines = blocksOf(page, 'sh')
      .flatMap((code) => code.trim().split('\n'))
      .map((line) => line.replace(/ +#.*/, '').replace(/--port \d+|(?<=^knockfirst run)$/, ' --port 0'));
    if (!lines.some((line) => line.startsWith('knockfirst init'))) {
      await run(`knockfirst init --name ${BOT.name} --url ${BOT.url} --email ${BOT.email}`);
      await run('knockfirst crawl sites.csv');
    }
    const needsPostgresql = (line) => /^knockfirst (move|worker)/.test(line);
    if (lines.some(needsPostgresql) && !lacksPostgresql) set({ database: await server.createDatabase() });
    // A worker refuses a home whose store has not been moved yet.
    for (const line of lines.toSorted((a, b) => (b === 'knockfirst move') - (a === 'knockfirst move')))
      if (!(needsPostgresql(line) && lacksPostgresql)) await run(await withRealId(line, run));
    for (const code of blocksOf(page, 'js')) {
      write('example.mjs', `${READERS_OWN}\n${code}`);
      await run('node example.mjs');
    }
  },
);

test('the settings that the manual shows are valid', () => {
  const shown = PAGES.flatMap((page) => blocksOf(page, 'json'))
    .map((code) => JSON.parse(code.startsWith('"') ? `{${code}}` : code))
    .filter((value) =>
      ['bot', 'signature', 'owners', 'subjects', 'summariser', 'fields', 'webhook', 'backups'].some(
        (key) => key in value,
      ),
    );
  expect(shown.length).toBeGreaterThan(4);
  for (const settings of shown) expect(() => parseSettings({ profile: 'news', bot: BOT, ...settings })).not.toThrow();
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)# ]*)#?([^) ]*)(?: "([^"]*)")?\)/g)].filter(
    ([, path, anchor, title]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(ROOT, target))) return true;
      // A link to a test has words from that test's title as its own title.
      if (target.endsWith('.test.ts')) return !title || !textOf(target).includes(title);
      const headings = anchor ? textOf(target).match(/^#+ .*/gm) : [];
      const anchorOf = (heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-');
      return anchor !== '' && !headings.map(anchorOf).includes(anchor);
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
