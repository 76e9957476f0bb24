// Makes docs/report.png: the report of a real crawl of the demo's invented sites.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BUSINESSES } from '../dist/cli/demo/businesses.js';
import { withDemoHome } from '../dist/cli/demo/scratch.js';
import { openCrawler } from '../dist/index.js';
import { findChromium } from '../dist/read/browser/find.js';

await withDemoHome({ profile: 'listings' }, BUSINESSES, async ({ folder }, web) => {
  const crawler = await openCrawler(folder);
  await crawler.crawl([...BUSINESSES.keys()].map((host) => web.urlOf(host)));
  await crawler.close();
  execFileSync(process.execPath, [resolve('dist/cli/main.js'), 'report', '--out', 'report.html'], { cwd: folder });

  const browser = await chromium.launch({ executablePath: await findChromium() });
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  await page.screenshot({ path: 'docs/report.png' });
  await browser.close();
});
