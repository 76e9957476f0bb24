import { isRefusal } from '../model/outcome.js';
import { MINUTE } from '../model/time.js';
import { siteHostOf } from '../model/url.js';
import { decodeText } from '../page/decode.js';
import type { Gate } from './gate.js';
import { followRedirects } from './redirects.js';
import { type GateRefusal, isOk, type Reply } from './request.js';

type Found = 'proved' | 'not-found' | 'barred';

/** Looks for an owner's token in DNS, and then in the site's file, under its robots.txt. */
export async function findProof(
  gate: Gate,
  { dnsName, file }: { dnsName: string; file: URL },
  token: string,
): Promise<Found> {
  if ((await gate.textsOf(dnsName)).some((text) => text.trim() === token)) return 'proved';

  const signal = AbortSignal.timeout(2 * MINUTE);
  return followRedirects<Found, GateRefusal>(file, {
    get: (url) => gate.get({ url, purpose: 'proof', forOwner: true, signal }),
    // Only the file at this very path of this site counts, so a redirect elsewhere cannot lend a stranger's.
    follows: (to) => to.pathname === file.pathname && siteHostOf(to.hostname) === siteHostOf(file.hostname),
    read(reply, url) {
      if (!isRefusal(reply)) return isOk(reply) && hasLine(reply, token) ? 'proved' : 'not-found';
      if (reply.reason === 'robots') return 'barred';
      const hasNoHttps = reply.fault === 'no-connection' && url.protocol === 'https:' && !url.port;
      return hasNoHttps ? new URL(url.href.replace('https:', 'http:')) : 'not-found';
    },
    endless: () => 'not-found',
  }).catch((error: unknown) => (signal.aborted ? 'not-found' : Promise.reject(error)));
}

function hasLine({ body }: Reply, token: string): boolean {
  return decodeText(body)
    .split('\n')
    .some((line) => line.trim() === token);
}
