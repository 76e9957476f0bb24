// Times GET /v1/listing for sites that are new, at the real pace: node scripts/bench/lookup.mjs [AT_ONCE]
// directory.mjs times a stored one.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHome } from '../../dist/app/create-home.js';
import { openHome } from '../../dist/app/home.js';
import { startDns } from '../../dist/cli/demo/dns.js';
import { consoleServer } from '../../dist/web/console/server.js';

const [atOnce = 10] = process.argv.slice(2);
const page = (body) => `<!doctype html><html lang="en"><title>Alder Cycles</title><body>${body}</body></html>`;
const PAGES = {
  '/': page(`<nav><a href="/contact">Contact</a> <a href="/services">Services and prices</a></nav><h1>Alder Cycles</h1>
<p>We mend bicycles of every kind, most of them on the day that you bring them in. Ring 0113 496 0142 for a mechanic.</p>
<footer><a href="/terms">Terms of use</a></footer>`),
  '/terms':
    page(`<h1>Terms of use</h1><p>These terms apply to all who use this website. The prices here are a guide, and
we agree the price of each repair in the shop.</p><p>We are not liable for sites that we link to. English law applies.</p>`),
  '/contact': page('<h1>Contact</h1><address>9 Kiln Lane, Leeds LS6 2AB</address><p>Monday to Friday 9am - 5pm</p>'),
  '/services': page('<h1>Services</h1><ul><li>Puncture £12</li><li>Full service £70</li><li>New chain £25</li></ul>'),
};

let requests = 0;
const sites = createServer(({ url }, response) => {
  requests++;
  response.writeHead(PAGES[url] ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(PAGES[url]);
});
await once(sites.listen(0, '127.0.0.1'), 'listening');
const dns = await startDns(() => '127.0.0.1');
const folder = mkdtempSync(join(tmpdir(), 'knockfirst-bench-'));
const home = await openHome(
  await createHome(folder, {
    bot: { name: 'BenchBot', url: 'https://bot.example/', email: 'crawler@bot.example' },
    network: { dnsServers: [dns.server], allow: ['127.0.0.1/32'] },
  }),
);
const { server, tokenFile, close } = consoleServer(home, [], console.error);
try {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const headers = { authorization: `Bearer ${readFileSync(tokenFile, 'utf8').trim()}` };
  async function lookUp(_, n) {
    const query = new URLSearchParams({ url: `http://s${n}.example:${sites.address().port}/`, country: 'GB' });
    const start = performance.now();
    const response = await fetch(`http://127.0.0.1:${server.address().port}/v1/listing?${query}`, { headers });
    const record = await response.json();
    if (!record.listing?.services) throw new Error(`no whole listing: ${JSON.stringify(record)}`);
    return (performance.now() - start) / 1000;
  }
  const seconds = await Promise.all(Array.from({ length: Number(atOnce) }, lookUp));
  const [least, most] = [Math.min(...seconds), Math.max(...seconds)].map((time) => time.toFixed(1));
  console.log(`${atOnce} new sites at once: ${least} to ${most} s, after ${requests / atOnce} requests each`);
} finally {
  await close();
  await home.store.close();
  dns.close();
  sites.close().closeAllConnections();
  rmSync(folder, { recursive: true });
}
