// Crawlee's CheerioCrawler with robots.txt and a JSON-LD and tel: handler. It makes `all` of knockfirst's requests,
// or only reads the `pages` that knockfirst found, each once. Its PlaywrightCrawler reads the pages of the sites that
// need scripts, on the same Chromium as ours.
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lookup } from './hosts.mjs';

dns.lookup = lookup;
const [, , plan, installedIn, executablePath, which] = process.argv;
const require = createRequire(`${installedIn}/`);
const { CheerioCrawler, Configuration, LogLevel, log } = require('@crawlee/cheerio');
log.setLevel(LogLevel.ERROR);

async function crawl(sites, Crawler, options, parse) {
  const facts = [];
  const crawler = new Crawler(
    {
      ...options,
      respectRobotsTxtFile: true,
      async requestHandler(context) {
        const $ = await parse(context);
        const marked = $('script[type="application/ld+json"]').map((_, script) => $(script).text().length);
        facts.push({ marked: marked.get(), phones: $('a[href^="tel:"]').length });
        await context.addRequests(context.request.userData.inner ?? []);
      },
    },
    new Configuration({ persistStorage: false }),
  );
  const { requestsFailed } = await crawler.run(
    sites.map(({ origin, home, paths, pages, isApp }) => {
      const wanted = which === 'all' && !isApp ? paths.filter((path) => path !== '/robots.txt') : pages;
      const inner = wanted
        .toSpliced(wanted.indexOf(home), 1)
        .map((path, at) => ({ url: origin + path, uniqueKey: `${origin} ${at}` }));
      return { url: origin + home, userData: { inner } };
    }),
  );
  if (requestsFailed || facts.length < sites.length)
    throw new Error(`Crawlee read ${facts.length} pages, and ${requestsFailed} failed`);
}

const sites = JSON.parse(readFileSync(plan, 'utf8'));
const [apps, plain] = [true, false].map((wanted) => sites.filter(({ isApp }) => isApp === wanted));
if (plain.length) await crawl(plain, CheerioCrawler, { minConcurrency: 50, maxConcurrency: 100 }, ({ $ }) => $);
if (apps.length) {
  // Its browser goes through a proxy in this process, whose `lookup` knows only our sites.
  const rules = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const launchOptions = { executablePath, args: [rules, '--ignore-certificate-errors'] };
  const options = { minConcurrency: 4, maxConcurrency: 4, launchContext: { launchOptions } };
  await crawl(apps, require('@crawlee/playwright').PlaywrightCrawler, options, async ({ page, parseWithCheerio }) => {
    await page.waitForLoadState('networkidle', { timeout: 10_000 }).catch(() => {});
    return parseWithCheerio();
  });
}
