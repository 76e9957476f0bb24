// Makes docs/console.png: a site's page in the console, after a real crawl of the demo's invented sites.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { findChromium } from '../dist/read/browser/find.js';

const demo = spawn(process.execPath, ['dist/cli/main.js', 'demo', '--console'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  for await (const line of createInterface({ input: demo.stdout })) {
    if (!line.includes('/sign-in')) continue;
    const page = await browser.newPage({ viewport: { width: 1200, height: 795 } });
    await page.goto(line.trim());
    await page.goto(new URL('/sites/tidewater-barbers.example', page.url()).href);
    await page.screenshot({ path: 'docs/console.png' });
    break;
  }
} finally {
  demo.kill();
  await browser.close();
}
