import { evidenceOf, type Refusal, refusal, unavailable } from '../model/outcome.js';
import { domainOf, siteHostOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';

/** A refusal, and the URL that the row had reached. */
export type RefusalAt = Refusal & { at: URL };

/** Whether a refusal closes a whole site, or the business's whole page on a service, and not just one request. */
export function closesSite({ reason }: Refusal): boolean {
  return reason === 'blocked' || reason === 'payment' || reason === 'opt-out' || reason === 'paused';
}

export function isSameHost(a: URL, b: URL): boolean {
  return siteHostOf(a.hostname) === siteHostOf(b.hostname);
}

/** Another host's refusal is not the site's own: it only means that the site's answer cannot be had for now. */
export function asThirdParty(refused: Refusal, asked: URL, site: URL): Refusal {
  if (isSameHost(asked, site) || refused.status === 'deferred') return refused;
  return { ...unavailable(asked, refused.evidence.quote), until: refused.until };
}

/** A business's domain that now leads to a domain seller, or to the front page of a platform, is no longer its site. */
export function deadEnd(from: URL, to: URL): Refusal | null {
  const isDead = providerOf(to)?.kind === 'parking' || (isProviderFrontPage(to) && !isProviderFrontPage(from));
  return isDead
    ? refusal('failed', 'parked', evidenceOf(from, `the site now leads to ${domainOf(to.hostname)}`))
    : null;
}
