import { isRefusal } from '../model/outcome.js';
import type { Proof, ProofPlaces } from '../model/store/owners.js';
import { MINUTE } from '../model/time.js';
import { spellingOf } from '../model/url.js';
import { decodeText } from '../page/decode.js';
import type { Gate } from './gate.js';
import { followRedirects } from './redirects.js';
import { type GateRefusal, isGone, isOk, isRedirect } from './request.js';

/** Looks for an owner's token in DNS, and then in the site's file or on their page, under its robots.txt. */
export async function findProof(gate: Gate, places: ProofPlaces, token: string, ending?: AbortSignal): Promise<Proof> {
  const isToken = (line: string): boolean => line.trim() === token;
  if (places.of === 'host' && (await gate.textsOf(places.dnsName)).some(isToken)) return 'proved';

  const timeout = AbortSignal.timeout(2 * MINUTE);
  const signal = ending ? AbortSignal.any([timeout, ending]) : timeout;
  return followRedirects<Proof, GateRefusal>(places.url, {
    get: (url) => gate.get({ url, purpose: 'proof', forOwner: true, signal }),
    // Only this very address counts, so a redirect elsewhere cannot lend a stranger's.
    follows: (to) => spellingOf(to.href) === spellingOf(places.url.href),
    read(reply, url) {
      if (isRefusal(reply)) {
        const hasNoHttps = reply.fault === 'no-connection' && url.protocol === 'https:' && !url.port;
        if (hasNoHttps) return new URL(url.href.replace('https:', 'http:'));
        return reply.reason === 'robots' ? 'barred' : 'unreached';
      }
      if (!isOk(reply)) return isGone(reply) || isRedirect(reply) ? 'not-found' : 'unreached';
      const text = decodeText(reply.body);
      return (places.of === 'page' ? text.includes(token) : text.split('\n').some(isToken)) ? 'proved' : 'not-found';
    },
    endless: () => 'unreached',
  }).catch((error: unknown) => (timeout.aborted ? 'unreached' : Promise.reject(error)));
}
