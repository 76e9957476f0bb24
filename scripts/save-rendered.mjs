// Crawls a folder of labelled sites that need their scripts, and saves the pages as they were drawn, for `eval` and `fit`.
// node scripts/save-rendered.mjs FOLDER NEW_FOLDER. It needs a build, Chromium and Linux.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Analyser } from '../dist/analyse/analyser.js';
import { textOfDocument } from '../dist/analyse/document.js';
import { createHome, openCrawler } from '../dist/index.js';
import { ALLOW, siteOf } from './bench/hosts.mjs';
import { loadSites } from './bench/pages.mjs';
import { startWeb } from './bench/web.mjs';

const [from, to] = process.argv.slice(2);
if (!to) {
  console.error('Name a folder of labelled sites, and a new folder for their drawn pages.');
  process.exit(2);
}
const sites = loadSites(from).filter(({ label }) => label);

/** A plain page of a site at its host's root, on which a `#/route` is a path and nothing is left to run. */
function plainOf(document, origin, base) {
  return textOfDocument(document)
    .replace(/<script\b(?![^>]*json)[^>]*>.*?<\/script>/gis, '')
    .replaceAll(origin, '')
    .replaceAll(`href="${base}/`, 'href="/')
    .replace(/href="\/?#!?\//g, 'href="/');
}

const drawn = new Set();

function save(document, isDrawn) {
  const { host, origin, pathname, hash } = new URL(document.url);
  const { label, base } = sites[siteOf(host)];
  const path = decodeURI(hash ? new URL(hash.replace(/^#!?/, ''), origin).pathname : pathname.slice(base.length));
  const file = join(to, label.id, /\.html?$/.test(path) ? path : join(path, 'index.html'));
  // The shell comes again for each `#/route`.
  if (isDrawn) drawn.add(file);
  else if (drawn.has(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, plainOf(document, origin, base));
}

// Every page of a visit is analysed, and a drawn one after its shell.
const { run } = Analyser.prototype;
Analyser.prototype.run = function (task, document, options) {
  if (task === 'page' || (task === 'home' && options.previewHints)) save(document, options.bytesHash === '');
  return run.call(this, task, document, options);
};

const web = await startWeb(sites, { count: sites.length, hanging: 0 });
const home = mkdtempSync(join(tmpdir(), 'knockfirst-rendered-'));
try {
  await createHome(home, {
    bot: { name: 'BenchBot', url: 'https://bench.example/crawler', email: 'crawler@bench.example' },
    policy: { paceMs: 5 },
    network: { dnsServers: [web.dnsServer], allow: [ALLOW] },
  });
  const crawler = await openCrawler(home);
  const rows = sites.map(({ label: { id, country } }, site) => ({ id, country, url: web.homeOf(site) }));
  const records = await crawler.crawl(rows).finally(() => crawler.close());
  for (const { id, status, reason } of records) if (status !== 'listed') console.log(`${id}: ${status}/${reason}`);
  const labels = sites.map(({ label: { base, fallback, ...plain } }) => `${JSON.stringify(plain)}\n`);
  writeFileSync(join(to, 'labels.jsonl'), labels.join(''));
} finally {
  web.close();
  rmSync(home, { recursive: true, force: true });
}
