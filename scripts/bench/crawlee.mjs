// Crawlee's CheerioCrawler on the pages that knockfirst read, each once, with robots.txt and a JSON-LD and tel: handler.
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lookup } from './hosts.mjs';

dns.lookup = lookup;
const [, , plan, installedIn] = process.argv;
const { CheerioCrawler, Configuration, LogLevel, log } = createRequire(`${installedIn}/`)('@crawlee/cheerio');
log.setLevel(LogLevel.ERROR);

const sites = JSON.parse(readFileSync(plan, 'utf8'));
const facts = [];
const crawler = new CheerioCrawler(
  {
    minConcurrency: 50,
    maxConcurrency: 100,
    respectRobotsTxtFile: true,
    async requestHandler({ $, request, addRequests }) {
      const marked = $('script[type="application/ld+json"]').map((_, script) => $(script).text().length);
      facts.push({ marked: marked.get(), phones: $('a[href^="tel:"]').length });
      await addRequests(request.userData.inner ?? []);
    },
  },
  new Configuration({ persistStorage: false }),
);
const { requestsFailed } = await crawler.run(
  sites.map(({ origin, pages }) => ({
    url: `${origin}/`,
    userData: { inner: pages.filter((path) => path !== '/').map((path) => origin + path) },
  })),
);
if (requestsFailed || facts.length < sites.length)
  throw new Error(`Crawlee read ${facts.length} pages, and ${requestsFailed} failed`);
