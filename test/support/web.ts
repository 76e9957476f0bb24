// Invented hosts on loopback, with a DNS server for their names and a record of every request that they saw.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startDns } from '../../src/cli/demo/dns.js';

/**
 * `hosts` maps a name to its routes. A route is a path (or `*`) and its answer: HTML, `{ status, headers, body,
 * delayMs }`, or a function of (request, response) that gives one or answers by itself. `dns` is not a route but the
 * host's address, `NXDOMAIN` or `SERVFAIL`. `{port}` in an answer becomes the port. It closes when the test ends.
 */
export async function startWeb(hosts = {}, { clock = Date.now } = {}) {
  const seen = [];
  const texts = {};
  const fill = (value) => (typeof value === 'string' ? value.replaceAll('{port}', port) : value);

  const server = createServer(async (request, response) => {
    const host = request.headers.host.replace(/:\d+$/, '');
    const [path] = request.url.split('?');
    const start = performance.now();
    const entry = {
      host,
      path,
      target: request.url,
      method: request.method,
      headers: request.headers,
      at: clock(),
      start,
      end: start,
      status: 0,
    };
    seen.push(entry);
    const route = hosts[host]?.[path] ?? hosts[host]?.['*'] ?? { status: 404, body: 'No such page' };
    const given = typeof route === 'function' ? await route(request, response) : route;
    if (given === undefined) return;
    const { status = 200, headers = {}, body = '', delayMs } = typeof given === 'string' ? { body: given } : given;
    if (delayMs) await sleep(delayMs);
    entry.status = headers.etag && headers.etag === request.headers['if-none-match'] ? 304 : status;
    entry.end = performance.now();
    response.writeHead(entry.status, {
      'content-type': 'text/html; charset=utf-8',
      ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, fill(value)])),
    });
    response.end(entry.status === 304 ? undefined : fill(body));
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const { port } = server.address();
  const dns = await startDns(
    (name) => (hosts[name] ? (hosts[name].dns ?? '127.0.0.1') : 'NXDOMAIN'),
    (name) => texts[name] ?? [],
  );
  onTestFinished(() => {
    dns.close();
    server.close().closeAllConnections();
  });

  return {
    hosts,
    /** TXT records by name. */
    texts,
    seen,
    port,
    network: { dnsServers: [dns.server], allow: ['127.0.0.1/32'] },
    url: (host, path = '/') => `http://${host}:${port}${path}`,
    paths: (host, since = 0) =>
      seen
        .slice(since)
        .filter((request) => request.host === host)
        .map(({ path }) => path),
  };
}

export const text = (body, headers = {}) => ({ body, headers: { 'content-type': 'text/plain', ...headers } });
export const redirect = (location) => ({ status: 302, headers: { location } });
export const status = (code, headers = {}) => ({ status: code, headers, body: `Error ${code}` });

/** Gives these answers in turn, and then the last one for ever. */
export function inTurn(...answers) {
  let asked = 0;
  return (request, response) => {
    const answer = answers[Math.min(asked++, answers.length - 1)];
    return typeof answer === 'function' ? answer(request, response) : answer;
  };
}

/** The shortest time between a reply and the next request, as the server saw it. */
export function shortestGap(requests) {
  return Math.min(...requests.slice(1).map(({ start }, at) => start - requests[at].end));
}
