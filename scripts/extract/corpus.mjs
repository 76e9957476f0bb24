// Reads folders of labelled sites (docs/listing.md has the format) as a visit would, with no network.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { pageLinks } from '../../dist/analyse/links/page-links.js';
import { chooseListing, factsOf } from '../../dist/extract/index.js';
import { decodeText } from '../../dist/page/decode.js';
import { parsePage } from '../../dist/page/parse.js';
import { nextLink, settledFor } from '../../dist/read/next-link.js';

const MAX_INNER_PAGES = 10;

/** The labels that the command line selects, and its other `options`. */
export function labelsFromArguments(options = {}) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { except: { type: 'string' }, only: { type: 'string' }, site: { type: 'string' }, ...options },
  });
  if (positionals.length === 0) {
    console.error('Name one or more folders of labelled sites. --only FILE and --except FILE list sites as folder/id.');
    process.exit(2);
  }
  const [only, except] = [values.only, values.except].map((file) => file && readFileSync(file, 'utf8').split(/\s+/));
  const labels = positionals.flatMap(labelsIn).filter(({ id, folder }) => {
    const name = `${basename(folder)}/${id}`;
    return (only?.includes(name) ?? true) && !except?.includes(name) && (values.site?.split(',').includes(id) ?? true);
  });
  return { labels, options: values };
}

function labelsIn(folder) {
  const lines = readFileSync(join(folder, 'labels.jsonl'), 'utf8').split('\n');
  return lines
    .filter((line) => line.trim())
    .map((line) => ({ skip: [], ...JSON.parse(line), folder: resolve(folder) }));
}

export const homeOf = ({ id }) => `http://${id}.test/`;

/** The file that was saved for a URL of the site. */
export function fileAt(label, url) {
  const path = join(
    label.folder,
    label.id,
    decodeURIComponent(new URL(url).pathname.replace(/%(?![\da-f]{2})/gi, '%25')),
  );
  const bare = path.replace(/\/$/, '');
  return [path, `${bare}/index.html`, `${bare}/index.htm`, `${bare}.html`, `${bare}.htm`].find(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
}

function pageAt(label, url) {
  if (label.html) return url === homeOf(label) ? parsePage(label.html, url) : null;
  const file = fileAt(label, url);
  if (!file) return null;
  const bytes = readFileSync(file);
  const html = decodeText(bytes, isUtf8(bytes) ? 'text/html; charset=utf-8' : 'text/html');
  if (!label.origin) return parsePage(html, url);
  const host = new URL(label.origin).hostname.replace(/^www\./, '').replaceAll('.', '\\.');
  const slash = String.raw`\\?/`;
  const published = new RegExp(`(https?:)?${slash}${slash}(www\\.)?${host}(?![\\w.-])(${slash})?`, 'gi');
  return parsePage(html.replace(published, homeOf(label)), url);
}

/** The pages that a visit would read, the listing, and the CPU time that the extractor took. */
export function visit(label) {
  const context = { country: label.country ?? null, now: Date.now(), scope: 'site' };
  const [pages, read, unread] = [[], [], new Map()];
  let [listing, cpuMs] = [null, 0];
  const open = (url, hints) => {
    const page = pageAt(label, url);
    if (!page) return;
    const before = process.cpuUsage();
    pages.push({
      url,
      readAt: new Date(context.now).toISOString(),
      facts: factsOf(page, { ...context, ...hints }),
    });
    listing = chooseListing(pages, context);
    const { user, system } = process.cpuUsage(before);
    cpuMs += (user + system) / 1000;
    for (const link of pageLinks(page))
      if (link.url !== homeOf(label) && link.score > (unread.get(link.url)?.score ?? -1)) unread.set(link.url, link);
  };
  open(homeOf(label));
  while (read.length < MAX_INNER_PAGES) {
    const link = nextLink([...unread.values()], read, listing);
    if (!link) break;
    read.push(link);
    open(link.url, { isInner: true, settled: settledFor(link.topic, listing, pages[0].facts.frame) });
  }
  return { pages, context, listing, cpuMs };
}
