import { getDomain } from 'tldts';
import { covers } from '../model/restriction.js';
import type { CoveredSite, OwnerRequest, ProofPlaces, Scope } from '../model/store/owners.js';
import { domainOf, siteHostOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';

/**
 * Where an owner can publish a request's token. On a service or a site builder's domain that is only their page: the one
 * that we hold, if any, since a stranger's page can be dressed in another's query. Permission always needs the host.
 */
export function proofPlacesOf(kind: OwnerRequest['kind'], typed: URL, scope: Scope, sites: CoveredSite[]): ProofPlaces {
  const { host, path } = scope;
  if (path !== '/') {
    const held = sites
      .flatMap(({ url, finalUrl }) => [finalUrl ?? url, url])
      .filter((url) => covers({ kind: 'request', ...scope }, new URL(url)));
    return { of: 'page', url: new URL(held.sort((a, b) => a.length - b.length)[0] ?? typed) };
  }
  const front = new URL('/', typed);
  // Control of `m.example.com` is not control of `example.com`.
  if (siteHostOf(front.hostname) !== host) front.hostname = host;
  const isTenant = domainOf(host) !== (getDomain(host) ?? host) || (providerOf(front) && !isProviderFrontPage(front));
  return isTenant && kind !== 'permit'
    ? { of: 'page', url: front }
    : { of: 'host', url: new URL('/.well-known/knockfirst.txt', front), dnsName: `_knockfirst.${host}` };
}
