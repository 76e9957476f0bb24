import type { OwnerRequest, ProofPlaces, Stops } from '../model/store/owners.js';
import { pagesOn } from './coverage.js';
import { proofPlacesOf } from './proof-places.js';
import { urlOf } from './scope.js';

export type SiteAccess = 'stopped' | 'paused' | 'allowed';

/** A request, and what is so of its site at this moment, whatever the request itself once did. */
export interface RequestStatus {
  request: OwnerRequest;
  reading: SiteAccess;
  /** Whether a listing, source or item from it is in the store. */
  holdsData: boolean;
  /** Whether we read sites on its subdomains, which a stop covers and a pause does not. */
  hasSubdomains: boolean;
  /** Set while proof would carry the request further. */
  proofPlaces: ProofPlaces | null;
}

export async function accessOf(stops: Stops, { scope }: OwnerRequest, now: number): Promise<SiteAccess> {
  const restriction = scope && (await stops.on(urlOf(scope), now));
  if (!restriction) return 'allowed';
  return restriction.kind === 'opt-out' ? 'stopped' : 'paused';
}

export async function statusOf(stops: Stops, request: OwnerRequest, now: number): Promise<RequestStatus> {
  const { site, scope, state, provedAt } = request;
  if (!site || !scope)
    return { request, reading: 'allowed', holdsData: false, hasSubdomains: false, proofPlaces: null };
  const cover = { kind: 'opt-out', ...scope } as const;
  const sites = await stops.sitesUnder(cover);
  return {
    request,
    reading: await accessOf(stops, request, now),
    holdsData: sites.some(({ hasListing }) => hasListing) || (await stops.othersUnder(cover)).watched > 0,
    hasSubdomains: pagesOn(scope.host, sites).length < sites.length,
    proofPlaces: state === 'open' && provedAt === null ? proofPlacesOf(new URL(site), scope) : null,
  };
}
