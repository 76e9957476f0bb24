// Invented publishers, and a `news` or `research` home that watches them in this process.
import { onTestFinished } from 'vitest';
import { itemRecordsIn } from '../../src/app/items.js';
import { runWatch } from '../../src/app/watch.js';
import { newId } from '../../src/model/id.js';
import { DAY, MINUTE } from '../../src/model/time.js';
import { itemEditorIn } from '../../src/store/watching/editor.js';
import { makeHome } from './home.js';
import { startWeb } from './web.js';

export const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString();
export const xml = (body, headers = {}) => ({ body, headers: { 'content-type': 'application/xml', ...headers } });
export const json = (value) => ({ body: JSON.stringify(value), headers: { 'content-type': 'application/json' } });
export const RESERVED = json([{ location: '/', 'tdm-reservation': 1 }]);

const tags = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
export const rss = (...items) =>
  `<?xml version="1.0"?><rss version="2.0"><channel><title>Weir Notes</title>${items.map((item) => `<item>${tags(item)}</item>`).join('')}</channel></rss>`;
export const urlset = (urls) => `<urlset>${urls.map((url) => `<url>${tags(url)}</url>`).join('')}</urlset>`;
export const sitemapIndex = (parts) =>
  `<sitemapindex>${parts.map((part) => `<sitemap>${tags(part)}</sitemap>`).join('')}</sitemapindex>`;

export const HEADLINE = 'Otters return to the lower weir';
export const SNIPPET = 'Cameras caught a family of four on the fish pass last week.';
export const STORY = { title: HEADLINE, link: '/news/otters', description: SNIPPET, pubDate: daysAgo(1) };
export const sentence = (n) => `Count number ${n} along the river found fresh prints beside the lock gates.`;
export const PARAGRAPHS = Array.from({ length: 12 }, (_, n) => `<p>${sentence(n)}</p>`).join('');

export const page = (body, head = '', title = 'Weir Notes') =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
export const article = (head = '', body = PARAGRAPHS) =>
  page(
    `<nav><a href="/">Front desk</a></nav><article><h1>${HEADLINE}</h1>${body}</article>`,
    head,
    `${HEADLINE} | Weir Notes`,
  );
export const termsSaying = (clause) =>
  page(
    `<h1>Terms of use</h1><p>These terms apply to everyone who visits this website, and we may change them at any time.</p><p>${clause}</p>`,
  );
export const BAN = 'You may not use any robot, spider or scraper to access this website.';

export const publisher = (routes = {}) => ({
  '/': page(
    '<h1>Weir Notes</h1><p>Reports from the river trust.</p><footer><a href="/terms">Terms of use</a></footer>',
  ),
  '/terms': termsSaying('Please be kind to the wildlife.'),
  '/feed': xml(rss(STORY), { etag: '"a"' }),
  '/news/otters': article(),
  ...routes,
});

export const CYCLE = 15 * MINUTE;
export const PRIMARY = { rows: [{ class: 'primary' }] };
export const weir = (routes, options) => watching({ 'weir.test': publisher(routes) }, options);

/** `rows` are `{ host, path, ...columns }`; by default, the feed of the first host. */
export async function watching(hosts, { rows = [{}], profile = 'news', ...settings } = {}) {
  const web = await startWeb(hosts);
  const home = await makeHome(web, { profile, ...settings });
  const listed = rows.map(({ host = Object.keys(hosts)[0], path = '/feed', ...row }) => ({
    url: web.url(host, path),
    name: null,
    class: 'press',
    licence: null,
    filters: [],
    follow: null,
    ...row,
  }));

  /** A fault of ours fails the test. */
  async function run(options, rows = listed) {
    const [results, faults] = [[], []];
    const events = {
      signal: new AbortController().signal,
      onResult: (result) => results.push(result),
      onFault: (_, error) => faults.push(error),
      onOptedOut() {},
      onStalled() {},
    };
    await home.withStore((_, open) => runWatch(open, rows, { ...events, ...options }));
    if (faults.length) throw faults[0];
    return results;
  }
  const items = () =>
    home.withStore(async (_, open) => {
      const all = [];
      for await (const item of itemRecordsIn(open, { verdicts: [null, 'kept', 'dismissed'] })) all.push(item);
      return all;
    });

  return {
    web,
    home,
    listed,
    items,
    /** Moves the clock on, watches once, and gives the results, the items, and the paths that the first host was asked for. */
    async poll(afterMs = 0, { rows, ...options } = {}) {
      home.wait(afterMs);
      const since = web.seen.length;
      const results = await run({ once: true, ...options }, rows);
      return { results, items: await items(), paths: web.paths(Object.keys(hosts)[0], since) };
    },
    /** Starts a long watch, and gives what ends it. */
    start() {
      const controller = new AbortController();
      const ended = run({ once: false, signal: controller.signal }).catch((error) => {
        if (!controller.signal.aborted) throw error;
      });
      const stop = () => {
        controller.abort();
        return ended;
      };
      onTestFinished(stop);
      return stop;
    },
    sources: () => home.withStore(({ database }) => itemEditorIn(database, home.clock()).sources()),
    /** Puts an owner's stop on the list, and gives it to `then` in the same transaction. */
    optOut: (host, path, then) =>
      home.withStore(({ database }) =>
        database.transaction(async (client, sql) => {
          const restriction = { kind: 'opt-out', host, path };
          const evidence = JSON.stringify({ url: `http://${host}/`, quote: 'the owner asked' });
          await client.restriction.create({
            data: { ...restriction, id: newId(home.clock()), evidence, since: home.clock() },
          });
          return then(sql, restriction);
        }),
      ),
  };
}
