import { addressOfIdentity, hasPartsOf, isWholeHost, isWithin, mainHostOf } from './business.js';
import { type Evidence, type Refusal, refusal } from './outcome.js';
import { isUnder, siteHostOf, targetOf } from './url.js';

/**
 * `opt-out`: an owner's stop. `request`: a pause while an owner's request is looked into.
 * `blocked`, `payment`: the site refused a request. `address`: an IP address that is turning many domains away.
 */
export type RestrictionKind = 'opt-out' | 'request' | 'blocked' | 'payment' | 'address';

/** An entry of the stop list: something that no process may request. */
export interface Restriction {
  id: string;
  kind: RestrictionKind;
  /** Without `www.`, which it covers too. For `address`, see `addressKey`. */
  host: string;
  /** `/` for the whole host; an opt-out then covers its subdomains as well. */
  path: string;
  /** Where an owner's page may yet prove to be part of a wider site, the widest business that it then binds. */
  business?: string | null;
  evidence: Evidence;
  since: number;
  until: number | null;
}

const STRONGEST_FIRST: RestrictionKind[] = ['opt-out', 'blocked', 'payment', 'request', 'address'];

export function addressKey(address: string): string {
  return `@${address}`;
}

/** Every `Bar.host` that could cover this URL. */
export function restrictionHostsOf(url: URL): string[] {
  const labels = siteHostOf(url.hostname).split('.');
  return labels.map((_, at) => labels.slice(at).join('.'));
}

/** The part of a restriction that says which URLs it covers. */
export type Cover = Pick<Restriction, 'kind' | 'host' | 'path' | 'business'>;

export function scopeText({ host, path }: Pick<Cover, 'host' | 'path'>): string {
  return path === '/' ? host : host + path;
}

/**
 * A block covers what was refused. An owner's stop or pause covers it in every language, view and phone version too,
 * unless its own path names one.
 */
export function covers({ kind, host, path }: Cover, url: URL): boolean {
  const named = siteHostOf(url.hostname);
  const isOwners = kind === 'opt-out' || kind === 'request';
  const isOnHost = named === host || (isOwners && mainHostOf(named) === host);
  if (path === '/') return isOnHost || (kind === 'opt-out' && named.endsWith(`.${host}`));
  if (!isOnHost) return false;
  if (named === host && isUnder(targetOf(url).toLowerCase(), path.toLowerCase())) return true;
  const [scope, asked] = [host + path, named + targetOf(url)];
  const page = addressOfIdentity(scope);
  return isOwners && !isWholeHost(page) && isWithin(addressOfIdentity(asked), page) && hasPartsOf(asked, scope);
}

/** A site's addresses, and the business that they are of. */
export interface Reachable {
  url: string;
  finalUrl: string | null;
  business: string | null;
}

/** Whether a restriction covers one of a site's addresses, or was made for a page that has proved to be that site's. */
export function reaches(restriction: Cover, { url, finalUrl, business }: Reachable): boolean {
  if (covers(restriction, new URL(url))) return true;
  if (finalUrl && finalUrl !== url && covers(restriction, new URL(finalUrl))) return true;
  const [named, widest] = [scopeText(restriction), restriction.business];
  if (!business || !widest || widest === named) return false;
  const site = addressOfIdentity(business);
  return isWithin(addressOfIdentity(named), site) && isWithin(site, addressOfIdentity(widest));
}

export function strongest(restrictions: Restriction[]): Restriction | null {
  return restrictions.toSorted((a, b) => STRONGEST_FIRST.indexOf(a.kind) - STRONGEST_FIRST.indexOf(b.kind))[0] ?? null;
}

export function refusalOfRestriction({ kind, evidence, until }: Restriction): Refusal {
  if (kind === 'request') return refusal('deferred', 'paused', evidence);
  if (kind === 'address') return refusal('deferred', 'paused', evidence, until ?? undefined);
  return refusal('stopped', kind, evidence, until ?? undefined);
}
