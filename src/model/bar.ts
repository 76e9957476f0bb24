import { type Evidence, type Refusal, refusal } from './outcome.js';
import { isUnder, siteHostOf, targetOf } from './url.js';

/**
 * `opt-out`: an owner's stop. `request`: a pause while an owner's request is looked into.
 * `blocked`, `payment`: the site refused a request. `address`: an IP address that is turning many domains away.
 */
export type BarKind = 'opt-out' | 'request' | 'blocked' | 'payment' | 'address';

/** An entry of the stop list: something that no process may request. */
export interface Bar {
  id: string;
  kind: BarKind;
  /** Without `www.`, which it covers too. For `address`, see `addressKey`. */
  host: string;
  /** `/` for the whole host; an opt-out then covers its subdomains as well. */
  path: string;
  evidence: Evidence;
  since: number;
  until: number | null;
}

const STRONGEST_FIRST: BarKind[] = ['opt-out', 'blocked', 'payment', 'request', 'address'];

export function addressKey(address: string): string {
  return `@${address}`;
}

/** Every `Bar.host` that could cover this URL. */
export function barHostsOf(url: URL): string[] {
  const labels = siteHostOf(url.hostname).split('.');
  return labels.map((_, at) => labels.slice(at).join('.'));
}

export function covers(bar: Pick<Bar, 'kind' | 'host' | 'path'>, url: URL): boolean {
  const host = siteHostOf(url.hostname);
  if (bar.path !== '/') return host === bar.host && isUnder(targetOf(url).toLowerCase(), bar.path.toLowerCase());
  return host === bar.host || (bar.kind === 'opt-out' && host.endsWith(`.${bar.host}`));
}

export function strongest(bars: Bar[]): Bar | null {
  return bars.toSorted((a, b) => STRONGEST_FIRST.indexOf(a.kind) - STRONGEST_FIRST.indexOf(b.kind))[0] ?? null;
}

export function refusalOfBar({ kind, evidence, until }: Bar): Refusal {
  if (kind === 'request') return refusal('deferred', 'paused', evidence);
  if (kind === 'address') return refusal('deferred', 'paused', evidence, until ?? undefined);
  return refusal('stopped', kind, evidence, until ?? undefined);
}
