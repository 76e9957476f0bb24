// Serves the benchmark's sites on loopback, over HTTP or TLS, and notes what was asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generate } from 'selfsigned';
import { startDns } from '../../dist/cli/demo/dns.js';
import { ADDRESSES, addressOf, hostOf, siteOf } from './hosts.mjs';

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.json': 'application/json', '.css': 'text/css' };
const nonceOf = (value) => Buffer.from(`<script nonce="${value}">window.token = "${value}";</script>`);

/** One certificate for each address, naming the sites that it serves. */
function certificateFor(at, count) {
  const altNames = [];
  for (let site = at; site < count + ADDRESSES.length; site += ADDRESSES.length)
    altNames.push({ type: 2, value: hostOf(site) });
  const extensions = [
    { name: 'basicConstraints', cA: true },
    { name: 'subjectAltName', altNames },
  ];
  return generate([{ name: 'commonName', value: `benchmark ${at}` }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
  });
}

/** `hanging` is the share of sites that take a request and never answer. */
export async function startWeb(sites, { count, tls, hanging }) {
  const all = [...new Set(sites)].flatMap(({ pages }) => [...pages.values()]);
  const zipped = new Map(all.map((page) => [page, gzipSync(page)]));
  const withNonce = (value) =>
    new Map(all.map((page) => [page, gzipSync(Buffer.concat([Buffer.from(page), nonceOf(value)]))]));
  let pagesZipped = zipped;
  const web = { asked: [], connections: 0, port: 0 };
  function serve({ headers, url }, response) {
    const site = siteOf(headers.host);
    if (site === undefined) return void response.writeHead(404).end();
    if (site % 100 < hanging * 100) return;
    const { pages, base, fallback } = sites[site % sites.length];
    const path = url.replace(/\?.*/, '');
    const ending = extname(path);
    const page = pages.get(path) ?? (fallback && !ending ? pages.get(`${base}/`) : undefined);
    const type = TYPES[ending] ?? 'text/html';
    const isPage = page !== undefined && type === 'text/html';
    web.asked.push({ site, path: url, isPage });
    if (!page) response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>Not found</h1>');
    else
      response
        .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
        .end((isPage ? pagesZipped : zipped).get(page));
  }

  const servers = [];
  const certificates = [];
  for (const [at, host] of ADDRESSES.entries()) {
    const options = { keepAliveTimeout: 5000 };
    if (tls) certificates.push(await certificateFor(at, count));
    const { cert, private: key } = certificates[at] ?? {};
    const server = tls ? createTlsServer({ ...options, cert, key }, serve) : createServer(options, serve);
    server.on('connection', () => web.connections++);
    await once(server.listen({ port: web.port, host, backlog: 2048 }), 'listening');
    web.port = server.address().port;
    servers.push(server);
  }
  const dns = await startDns((name) => addressOf(name) ?? 'NXDOMAIN');
  return Object.assign(web, {
    dnsServer: dns.server,
    trusted: certificates.map(({ cert }) => cert).join('\n'),
    originOf: (site) => `${tls ? 'https' : 'http'}://${hostOf(site)}:${web.port}`,
    homeOf: (site) => `${web.originOf(site)}${sites[site % sites.length].base}/`,
    /** Puts this nonce in every page from now on. */
    setNonce(value) {
      pagesZipped = withNonce(value);
    },
    close() {
      dns.close();
      for (const server of servers) server.close().closeAllConnections();
    },
  });
}
