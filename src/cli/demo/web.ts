import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startDns } from './dns.js';

/** HTML, or a whole reply. */
export type DemoReply = string | { status?: number; headers?: Record<string, string>; body?: string };

/** An invented site: its replies by path. `{origin}` in a body becomes the site's own origin. */
export type DemoSite = Record<string, DemoReply>;

export interface DemoWeb {
  /** The settings that let a bot reach these sites, and resolve no other name. */
  network: { dnsServers: string[]; allow: string[] };
  urlOf(host: string, path?: string): string;
  /** How many requests a host has had. */
  requestsTo(host: string): number;
  close(): void;
}

/** Serves invented sites on loopback, with a DNS server for their names. */
export async function startDemoWeb(sites: Map<string, DemoSite>): Promise<DemoWeb> {
  const requests = new Map<string, number>();
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    requests.set(url.hostname, (requests.get(url.hostname) ?? 0) + 1);
    const reply = sites.get(url.hostname)?.[url.pathname] ?? { status: 404, body: 'Not found' };
    const { status = 200, headers = {}, body = '' } = typeof reply === 'string' ? { body: reply } : reply;
    response
      .writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers })
      .end(body.replaceAll('{origin}', url.origin));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const dns = await startDns((name) => (sites.has(name) ? '127.0.0.1' : 'NXDOMAIN'));
  return {
    network: { dnsServers: [dns.server], allow: ['127.0.0.1/32'] },
    urlOf: (host, path = '/') => `http://${host}:${port}${path}`,
    requestsTo: (host) => requests.get(host) ?? 0,
    close() {
      dns.close();
      server.close().closeAllConnections();
    },
  };
}

export function plainText(body: string): DemoReply {
  return { headers: { 'content-type': 'text/plain; charset=utf-8' }, body };
}

export function htmlPage(title: string, body: string, { lang = 'en', head = '' } = {}): string {
  return `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>${title}</title>${head}</head><body>${body}</body></html>`;
}
