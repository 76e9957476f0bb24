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
export type Cover = Pick<Restriction, 'kind' | 'host' | 'path'>;

export function covers(restriction: Cover, url: URL): boolean {
  const host = siteHostOf(url.hostname);
  if (restriction.path !== '/')
    return host === restriction.host && isUnder(targetOf(url).toLowerCase(), restriction.path.toLowerCase());
  return host === restriction.host || (restriction.kind === 'opt-out' && host.endsWith(`.${restriction.host}`));
}

export function strongest(restrictions: Restriction[]): Restriction | null {
  return restrictions.toSorted((a, b) => STRONGEST_FIRST.indexOf(a.kind) - STRONGEST_FIRST.indexOf(b.kind))[0] ?? null;
}

export function refusalOfRestriction({ kind, evidence, until }: Restriction): Refusal {
  if (kind === 'request') return refusal('deferred', 'paused', evidence);
  if (kind === 'address') return refusal('deferred', 'paused', evidence, until ?? undefined);
  return refusal('stopped', kind, evidence, until ?? undefined);
}
