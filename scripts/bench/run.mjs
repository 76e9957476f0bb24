// knockfirst, Crawlee and the bare floor on the same pages. It needs Linux, for its 64 loopback addresses.
// npm run bench -- [FOLDER] [--sites 2000] [--pace 3000] [--heavy] [--scheme http] [--alone] [--postgresql]
//   [--refresh same|nonce] [--profile FOLDER] [--hanging 0.1] [--scripted 0.1] [--apps FOLDER] [--chart FILE]
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createHome } from '../../dist/index.js';
import { findChromium } from '../../dist/read/browser/find.js';
import { chartOf } from './chart.mjs';
import { watchDescendants } from './descendants.mjs';
import { ALLOW } from './hosts.mjs';
import { inventedApps, loadSites } from './pages.mjs';
import { watchPostgresql } from './postgresql.mjs';
import { startWeb } from './web.mjs';

const CRAWLEE = '@crawlee/cheerio@3.18.1 @crawlee/playwright@3.18.1 playwright@1.66.1';
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const text = (fallback) => ({ type: 'string', default: fallback });
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sites: text('2000'),
    pace: text('3000'),
    refresh: text(''),
    profile: text(''),
    heavy: { type: 'boolean' },
    scheme: text('http,https'),
    hanging: text('0'),
    scripted: text('0'),
    apps: text(''),
    chart: text(''),
    alone: { type: 'boolean' },
    postgresql: { type: 'boolean' },
  },
});
const count = Number(flags.sites);
const appsBefore = (site) => Math.ceil(site * Number(flags.scripted));
const isApp = (site) => appsBefore(site + 1) > appsBefore(site);

/** Crawlee is no dependency of ours, so it gets a folder of its own. */
function installCrawlee() {
  const folder = beside('../../.cache/crawlee');
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, 'node_modules/@crawlee/playwright')))
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${CRAWLEE}`, {
      cwd: folder,
      stdio: 'inherit',
    });
  return folder;
}

/** `until` ends a process that would run on. */
async function measure(folder, args, { until, daysLater = 0 } = {}) {
  const env = {
    ...process.env,
    DATABASE_URL: '',
    TMPDIR: folder,
    BENCH_DAYS_LATER: daysLater,
    BENCH_USAGE: join(folder, `usage-${until ? 'worker' : 'crawler'}.json`),
    NODE_EXTRA_CA_CERTS: join(folder, 'trusted.pem'),
  };
  const profiling = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [];
  const startedAt = performance.now();
  const child = spawn(process.execPath, [...profiling, '--import', beside('usage.mjs'), ...args], {
    cwd: folder,
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  until?.then(() => child.kill());
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors = (errors + chunk).slice(-2000);
  });
  const endWatch = Number(flags.scripted) ? watchDescendants(child.pid) : undefined;
  const [code] = await once(child, 'close');
  const others = endWatch?.() ?? { cpuS: 0, peakMb: 0 };
  if (code !== 0) throw new Error(`${args[0]} ended with ${code}: ${errors}`);
  const { userCPUTime, systemCPUTime, maxRSS, stallMs } = JSON.parse(readFileSync(env.BENCH_USAGE, 'utf8'));
  const cpuMs = ((userCPUTime + systemCPUTime) / 1000 + others.cpuS * 1000) / count;
  // A long comparison that fails later still gives this much.
  console.log(`${basename(args[0])} ${args[1]}: ${cpuMs.toFixed(1)} CPU ms a site`);
  return {
    cpuMs,
    peakMb: Math.max(maxRSS / 1024, others.peakMb),
    stallMs,
    seconds: (performance.now() - startedAt) / 1000,
  };
}

/** What knockfirst asked of each site, for the others to ask too. */
function planOf(web, sites) {
  const plan = Array.from({ length: count }, (_, site) => ({
    origin: web.originOf(site),
    home: `${sites[site].base}/`,
    isApp: isApp(site),
    paths: [],
    pages: [],
  }));
  for (const { site, path, isPage } of web.asked) {
    plan[site].paths.push(path);
    if (isPage && !plan[site].pages.includes(path)) plan[site].pages.push(path);
  }
  return plan.filter(({ pages, home }) => pages.includes(home));
}

async function compare(scheme, sites) {
  const web = await startWeb(sites, { count, tls: scheme === 'https', hanging: Number(flags.hanging) });
  const folder = mkdtempSync(join(tmpdir(), 'knockfirst-bench-'));
  const shared = flags.postgresql ? await watchPostgresql() : undefined;
  try {
    const bot = { name: 'BenchBot', url: 'https://bench.example/crawler', email: 'crawler@bench.example' };
    await createHome(folder, {
      bot,
      policy: { paceMs: Number(flags.pace) },
      database: shared?.url,
      network: { dnsServers: [web.dnsServer], allow: [ALLOW] },
    });
    writeFileSync(join(folder, 'trusted.pem'), web.trusted);
    writeFileSync(join(folder, 'sites.txt'), Array.from({ length: count }, (_, site) => web.homeOf(site)).join('\n'));
    const bin = beside('../../dist/cli/main.js');
    if (flags.refresh === 'nonce') web.setNonce('7c1e55');
    const crawl = measure(folder, [bin, 'crawl', 'sites.txt', '--out', 'out.jsonl']);
    const worker = shared && measure(folder, [bin, 'worker', '--port', '0'], { until: crawl });
    const results = { knockfirst: await (worker ?? crawl), ...(worker && { 'its crawl command': await crawl }) };
    await shared?.report(count);

    const listed = readFileSync(join(folder, 'out.jsonl'), 'utf8').split('"status":"listed"').length - 1;
    const storedKb =
      ['', '-wal'].reduce(
        (sum, end) => sum + (statSync(join(folder, `data/knockfirst.db${end}`), { throwIfNoEntry: false })?.size ?? 0),
        0,
      ) / 1000;
    console.log(
      `${scheme}: ${listed} of ${count} listed; ${(web.asked.length / count).toFixed(1)} requests, ${(web.connections / count).toFixed(1)} connections and ${(storedKb / count).toFixed(1)} kB in data/ for a site`,
    );
    if (!flags.alone) {
      writeFileSync(join(folder, 'plan.json'), JSON.stringify(planOf(web, sites)));
      const crawlee = [beside('crawlee.mjs'), 'plan.json', installCrawlee(), (await findChromium()) ?? ''];
      results.Crawlee = await measure(folder, [...crawlee, 'all']);
      // Of apps Crawlee has read only the pages already, and the floor has no browser.
      if (!Number(flags.scripted)) {
        results['Crawlee, pages only'] = await measure(folder, [...crawlee, 'pages']);
        results.floor = await measure(folder, [beside('floor.mjs'), 'plan.json']);
      }
    }
    if (flags.refresh) {
      if (flags.refresh === 'nonce') web.setNonce('4b9d02');
      results['its refresh'] = await measure(folder, [bin, 'refresh'], { daysLater: 31 });
    }
    return Object.entries(results).map(([crawler, result]) => ({
      scheme,
      crawler,
      ...result,
      ratio: results.knockfirst.cpuMs / result.cpuMs,
    }));
  } finally {
    web.close();
    await shared?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

const plain = loadSites(positionals[0], flags.heavy);
const apps = flags.apps ? loadSites(flags.apps) : inventedApps();
const sites = Array.from({ length: count }, (_, site) =>
  isApp(site) ? apps[appsBefore(site) % apps.length] : plain[site % plain.length],
);
const results = [];
for (const scheme of flags.scheme.split(',')) results.push(...(await compare(scheme, sites)));
const rounded = (value, digits) => Number(value.toFixed(digits));
console.table(
  results.map(({ scheme, crawler, cpuMs, peakMb, stallMs, seconds, ratio }) => ({
    scheme,
    crawler,
    'CPU ms a site': rounded(cpuMs, 1),
    'peak MB': rounded(peakMb, 0),
    'longest stall, ms': rounded(stallMs, 0),
    seconds: rounded(seconds, 0),
    'our CPU ÷ its CPU': rounded(ratio, 2),
  })),
);
if (flags.chart) writeFileSync(flags.chart, chartOf(results));
