// Two `news` cycles over invented sources at the real pace. It needs Linux, for its 64 loopback addresses.
// npm run build && node scripts/bench/news.mjs [SOURCES]
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createHome } from '../../dist/index.js';
import { ALLOW } from './hosts.mjs';
import { startWeb } from './web.mjs';

const count = Number(process.argv[2] ?? 2000);
const ENTRIES = 20;
/** Every tenth source is primary, and has this many articles to read in the first cycle. */
const ARTICLES = 3;
const CYCLE_MS = 15 * 60_000;
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const sentence = (n) =>
  `Reading ${n} from the harbour gauge shows the spring tide a little higher than it was last year. `;
const prose = (sentences) => Array.from({ length: sentences }, (_, n) => sentence(n)).join('');
const page = (title, body) =>
  `<!doctype html><html lang="en"><head><title>${title}</title></head><body><main><h1>${title}</h1>${body}</main><footer><a href="/terms">Terms of use</a></footer></body></html>`;

/** A site whose feed lists the `entries` stories up to number `newest`. */
function siteOf(entries, newest) {
  const stories = Array.from({ length: entries }, (_, n) => newest - n);
  const items = stories.map(
    (n) =>
      `<item><title>Tide report ${n}</title><link>/news/${n}?utm_source=rss</link><guid isPermaLink="false">${n}</guid><pubDate>${new Date(Date.now() - (99 - n) * 3_600_000).toUTCString()}</pubDate><description><![CDATA[<p>${prose(4)}</p>]]></description></item>`,
  );
  return new Map([
    ['/', page('Harbour Office', `<p>${prose(3)}</p>`)],
    [
      '/terms',
      page(
        'Terms of use',
        '<p>These terms apply to everyone who visits this website, and we may change them at any time.</p>',
      ),
    ],
    ['/feed', `<rss version="2.0"><channel><title>Harbour Office</title>${items.join('')}</channel></rss>`],
    ...stories.map((n) => [`/news/${n}`, page(`Tide report ${n}`, `<p>${prose(4)}</p>`.repeat(15))]),
  ]);
}

const tenSites = (newest) =>
  Array.from({ length: 10 }, (_, at) => ({ pages: siteOf(at ? ENTRIES : ARTICLES, newest) }));
const [first, second] = [tenSites(50), tenSites(51)];
const sites = [...first, ...second];
const web = await startWeb(sites, { count, tls: false, hanging: 0 });
const folder = mkdtempSync(join(tmpdir(), 'knockfirst-bench-'));

async function cycle(name, served, shiftMs) {
  sites.splice(0, sites.length, ...served);
  web.asked.length = 0;
  const usage = join(folder, 'usage.json');
  const clock = `data:text/javascript,Date.now=(now=>()=>now()+${shiftMs})(Date.now)`;
  const args = [
    '--import',
    beside('usage.mjs'),
    '--import',
    clock,
    beside('../../dist/cli/main.js'),
    'watch',
    'sources.csv',
    '--once',
  ];
  const options = { cwd: folder, env: { ...process.env, DATABASE_URL: '', BENCH_USAGE: usage }, maxBuffer: 2 ** 28 };
  const load = loadavg()[0];
  const startedAt = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, args, options);
  const seconds = (performance.now() - startedAt) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, 'utf8'));
  console.log(
    `${name}: ${seconds.toFixed(1)} s, ${((userCPUTime + systemCPUTime) / 1000 / count).toFixed(1)} ms of CPU a source, ${Math.round(maxRSS / 1024)} MB, ${web.asked.length} requests, load ${load.toFixed(1)} before.`,
    JSON.parse(stderr.trim().split('\n').at(-1)).msg,
  );
}

try {
  await createHome(folder, {
    profile: 'news',
    bot: { name: 'BenchBot', url: 'https://bench.example/crawler', email: 'crawler@bench.example' },
    network: { dnsServers: [web.dnsServer], allow: [ALLOW] },
    subjects: { Coasts: ['tide', 'sea wall', 'estuary'], Transport: ['ferry', 'tram*'] },
  });
  const rows = Array.from(
    { length: count },
    (_, site) => `${web.originOf(site)}/feed,${site % 10 ? 'press' : 'primary'}`,
  );
  writeFileSync(join(folder, 'sources.csv'), ['url,class', ...rows].join('\n'));
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  await cycle('First cycle', first, 0);
  await cycle('Next cycle, one new entry in each feed', second, CYCLE_MS);
} finally {
  web.close();
  rmSync(folder, { recursive: true, force: true });
}
