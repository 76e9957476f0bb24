import { isRefusal } from '../model/outcome.js';
import { proofPlacesOf } from '../model/proof.js';
import { MINUTE } from '../model/time.js';
import { siteHostOf } from '../model/url.js';
import { decodeText } from '../page/decode.js';
import type { Gate } from './gate.js';
import { type GateRefusal, isOk, locationOf, MAX_HOPS, type Reply } from './request.js';

/** Looks for an owner's token in DNS, and then in the site's file, under its robots.txt. */
export async function findProof(gate: Gate, site: URL, token: string): Promise<'proved' | 'not-found' | 'barred'> {
  const { dnsName, file } = proofPlacesOf(site);
  if ((await gate.textsOf(dnsName)).some((text) => text.trim() === token)) return 'proved';

  const signal = AbortSignal.timeout(2 * MINUTE);
  let url: URL | null = file;
  // Only the file at this very path of this site counts, so a redirect elsewhere cannot lend a stranger's.
  for (
    let hops = 0;
    url?.pathname === file.pathname && siteHostOf(url.hostname) === siteHostOf(file.hostname) && hops <= MAX_HOPS;
    hops++
  ) {
    const reply: Reply | GateRefusal | null = await gate
      .get({ url, purpose: 'proof', forOwner: true, signal })
      .catch((error: unknown) => (signal.aborted ? null : Promise.reject(error)));
    if (!reply) break;
    if (isRefusal(reply)) {
      if (reply.reason === 'robots') return 'barred';
      const hasNoHttps: boolean = reply.fault === 'no-connection' && url.protocol === 'https:' && !url.port;
      url = hasNoHttps ? new URL(url.href.replace('https:', 'http:')) : null;
    } else if (isOk(reply)) {
      return decodeText(reply.body)
        .split('\n')
        .some((line) => line.trim() === token)
        ? 'proved'
        : 'not-found';
    } else url = locationOf(reply);
  }
  return 'not-found';
}
