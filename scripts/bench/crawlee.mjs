// Crawlee's CheerioCrawler with robots.txt and a JSON-LD and tel: handler. It makes `all` of knockfirst's requests,
// or only reads the `pages` that knockfirst found, each once.
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lookup } from './hosts.mjs';

dns.lookup = lookup;
const [, , plan, installedIn, which] = process.argv;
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
  sites.map(({ origin, paths, pages }) => {
    const wanted = which === 'all' ? paths.filter((path) => path !== '/robots.txt') : pages;
    const inner = wanted
      .toSpliced(wanted.indexOf('/'), 1)
      .map((path, at) => ({ url: origin + path, uniqueKey: origin + at }));
    return { url: `${origin}/`, userData: { inner } };
  }),
);
if (requestsFailed || facts.length < sites.length)
  throw new Error(`Crawlee read ${facts.length} pages, and ${requestsFailed} failed`);
