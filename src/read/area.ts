import type { Permit } from '../consent/permit.js';
import { isSameName } from '../extract/name/compare.js';
import { MANY_BUSINESSES } from '../language/directory-paths.js';
import { stepsOf } from '../language/url-steps.js';
import type { Kind } from '../model/input-row.js';
import { isFrontPage, isUnder, siteHostOf, targetOf } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import type { PageMemo } from './page-memo.js';

/** How much of a host belongs to a row's business. */
export interface VisitArea {
  /** `branch` is a page below the root of the business's own site. */
  kind: 'site' | 'branch' | 'service';
  /** How its pages are read. A whole site that lives under a path of a shared host is on a service, but is read as a site. */
  scope: VisitArea['kind'];
  origin: URL;
  /** The path and query that a visit stays under. */
  root: string;
}

export function isKnownService(url: URL, kind: Kind | null): boolean {
  return kind === 'service' || providerOf(url) !== null;
}

/** Decides from the row's own page. `wanted` is the URL that the permit was asked for, before any redirect. */
export function areaOf(start: PageMemo, permit: Permit<'read'>, wanted: URL, kind: Kind | null): VisitArea {
  const origin = new URL(start.url);
  const root = targetOf(origin);
  const isFront =
    isFrontPage(origin) || start.url === permit.home?.url || (targetOf(wanted) === '/' && isSameSite(wanted, origin));
  if (providerOf(origin)) return { kind: 'service', scope: 'service', origin, root: isFront ? '/' : root };
  if (isFront) return { kind: 'site', scope: 'site', origin, root: '/' };
  const { name } = start;
  const isOwnHost =
    kind === null
      ? name === null || (permit.home?.names ?? []).some((other) => isSameName(name, other))
      : kind === 'own';
  if (isOwnHost) return { kind: 'branch', scope: 'branch', origin, root: '/' };
  return kind === null && start.ownFolder
    ? { kind: 'service', scope: 'site', origin, root: start.ownFolder }
    : { kind: 'service', scope: 'service', origin, root };
}

/** Whether a path is one of those under which directories keep their businesses, and chains their branches. */
export function mayBeOneOfMany(url: URL): boolean {
  return stepsOf(url)
    .slice(0, -1)
    .some((step) => MANY_BUSINESSES.has(step));
}

export function isSameSite(a: URL, b: URL): boolean {
  return siteHostOf(a.hostname) === siteHostOf(b.hostname) && a.port === b.port;
}

export function isInArea(url: URL, { origin, root }: VisitArea): boolean {
  return isSameSite(url, origin) && isUnder(targetOf(url), root);
}

/** A link as it is asked for. Sites link to themselves with and without `www` and https; we stay at the origin that agreed. */
export function inArea(href: string, area: VisitArea): string | null {
  const url = new URL(href);
  return isInArea(url, area) ? area.origin.origin + targetOf(url) + url.hash : null;
}
