import { getDomain } from 'tldts';
import type { ProofPlaces, Scope } from '../model/store/owners.js';
import { domainOf } from '../model/url.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';

/** Where an owner can publish a request's token. On a service or a site builder's domain, that is only their page. */
export function proofPlacesOf(site: URL, { host, path }: Scope): ProofPlaces {
  const page = new URL(site.origin + path);
  const isTenant = domainOf(host) !== (getDomain(host) ?? host) || (providerOf(page) && !isProviderFrontPage(page));
  return path !== '/' || isTenant
    ? { of: 'page', url: page }
    : { of: 'host', url: new URL('/.well-known/knockfirst.txt', site), dnsName: `_knockfirst.${host}` };
}
