import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { gunzipSync } from 'node:zlib';
import type { Settings } from '../config/settings.js';
import type { DirectoryFetcher, DirectoryReply } from '../identity/fetcher.js';
import { DIRECTORY_TYPE } from '../identity/protocol.js';
import { codeOf } from '../model/errors.js';
import { SECOND } from '../model/time.js';
import { type Destination, Resolver } from './resolver.js';

const MAX_BODY_BYTES = 64 * 1024;
const TIMEOUT_MS = 5 * SECOND;
const TOO_LARGE = `it is larger than ${MAX_BODY_BYTES / 1024} kB`;

/**
 * The client for key directories, whose URLs strangers choose: https only, no redirects, 64 kB and 5 s in all, and a
 * socket only to an address that has been checked. It is not crawling, so it does not pass through the gate.
 */
export function directoryFetcher(
  network: Settings['network'],
  userAgent = 'knockfirst-verifier',
  { readsBody = true } = {},
): DirectoryFetcher {
  const resolver = new Resolver(network);
  // Verifiers commonly offer gzip, so offering it too shows an operator what they are sent.
  const headers = { 'user-agent': userAgent, accept: `${DIRECTORY_TYPE}, */*;q=0.5`, 'accept-encoding': 'gzip' };

  async function exchange(url: URL, signal: AbortSignal): Promise<DirectoryReply> {
    const resolution = await resolver.resolve(url.hostname);
    if (resolution.kind !== 'found') throw new Error(resolution.quote);
    signal.throwIfAborted();
    const request = get(url, { headers, signal, agent: false, lookup: lookupOf(resolution.destinations) });
    // A fault after the reply's head surfaces while its body is read; unheard here, it would end the process.
    request.on('error', () => {});
    try {
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      const status = response.statusCode ?? 0;
      return {
        status,
        headers: response.headers,
        body: readsBody && status === 200 ? await bodyOf(response) : new Uint8Array(),
      };
    } finally {
      request.destroy();
    }
  }

  return async (url) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const expiry = once(signal, 'abort').then(() => Promise.reject(signal.reason));
    try {
      return await Promise.race([exchange(url, signal), expiry]);
    } catch (error) {
      if (signal.aborted) throw new Error(`no full reply within ${TIMEOUT_MS / SECOND} s`);
      const code = codeOf(error);
      if (code === 'ERR_BUFFER_TOO_LARGE') throw new Error(TOO_LARGE);
      // Only the code: a TLS error's message quotes the server's certificate.
      throw code ? new Error(`the exchange failed with ${code}`, { cause: error }) : error;
    }
  };
}

/** Answers the socket's own look-up with the checked addresses, so that a second DNS answer cannot slip past. */
function lookupOf(destinations: [Destination, ...Destination[]]): LookupFunction {
  const all = destinations.map(({ address }) => ({ address, family: isIP(address) }));
  const [{ address: first }] = destinations;
  return (_hostname, options, answer) =>
    // Later, as a real look-up answers: a connection that fails at once must find its listeners in place.
    setImmediate(() => (options.all ? answer(null, all) : answer(null, first, isIP(first))));
}

async function bodyOf(response: IncomingMessage): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  return response.headers['content-encoding'] === 'gzip' ? gunzipSync(body, { maxOutputLength: MAX_BODY_BYTES }) : body;
}
