// The `knockfirst/verify` entry, for site owners. It must stay free of the store and the browser.
import type { DirectoryFetcher } from './identity/fetcher.js';
import { type Verifier, type VerifierPolicy, verifierWith } from './identity/verifier/verifier.js';
import { directoryFetcher } from './net/directory-client.js';

export type { DirectoryFetcher, DirectoryReply } from './identity/fetcher.js';
export type { SignedRequest } from './identity/verifier/judge.js';
export { fetchMiddleware, type MiddlewareOptions, nodeMiddleware } from './identity/verifier/middleware.js';
export type { ReplayStore } from './identity/verifier/replay.js';
export type { Invalid, Unverified, Verdict, Verified } from './identity/verifier/verdict.js';
export type { Verifier };

export interface VerifierOptions extends VerifierPolicy {
  /** DNS servers to ask, and private ranges from which directories may be fetched. By default the system's, and none. */
  network?: { dnsServers?: string[]; allow?: string[] };
  /** Replaces the built-in client, and with it the address check and the limits on size and time. */
  fetcher?: DirectoryFetcher;
}

/**
 * Makes a verifier of Web Bot Auth requests from any agent. Make one and keep it: it holds the directory cache and
 * the used nonces.
 *
 * @example
 * const verify = createVerifier({ hosts: ['example.com'] });
 * const verdict = await verify({ method: 'GET', url: 'https://example.com/contact', headers });
 * if (verdict.status === 'verified') console.log(verdict.agent);
 */
export function createVerifier({ network = {}, fetcher, ...policy }: VerifierOptions): Verifier {
  const { dnsServers = [], allow = [] } = network;
  return verifierWith(fetcher ?? directoryFetcher({ dnsServers, allow }), policy);
}
