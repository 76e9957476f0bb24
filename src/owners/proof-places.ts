import { siteHostOf } from '../model/url.js';

/**
 * Where an owner publishes a request's token. Both need control of the whole host: a token on a page would prove
 * nothing where customers can post reviews.
 */
export function proofPlacesOf(site: URL): { dnsName: string; file: URL } {
  return { dnsName: `_knockfirst.${siteHostOf(site.hostname)}`, file: new URL('/.well-known/knockfirst.txt', site) };
}
