import { PERMISSION_MS } from '../model/permission.js';
import type { Restriction } from '../model/restriction.js';
import type { OwnerRequest, ProofPlaces, Stops } from '../model/store/owners.js';
import { businessMeant } from './business.js';
import { proofPlacesOf } from './proof-places.js';
import { urlOf } from './scope.js';
import { type Holdings, holdingsIn } from './stop.js';

export type SiteAccess = 'stopped' | 'paused' | 'allowed';

/** A request, and what is so of the records that it reaches at this moment, whatever the request itself once did. */
export interface RequestStatus extends Holdings {
  request: OwnerRequest;
  /** What the stop list says of the address that was named. */
  reading: SiteAccess;
  /** How many of the records that it reaches are less restricted than that. */
  exceptions: number;
  /** Whether it is open, and its address holds several businesses. */
  isMany: boolean;
  /** Whether it is an open offer of permission for a service's pages, which cannot be taken up. */
  isOnService: boolean;
  /** When the permission that it gave ends, while that is in force. */
  permitsUntil: number | null;
  /** Set while proof would carry the request further. */
  proofPlaces: ProofPlaces | null;
}

const WEAKEST_FIRST: SiteAccess[] = ['allowed', 'paused', 'stopped'];

function accessUnder(restriction: Restriction | null | undefined): SiteAccess {
  if (!restriction) return 'allowed';
  return restriction.kind === 'opt-out' ? 'stopped' : 'paused';
}

/** Whether a request reaches anything, or has deleted it. */
export function isReached({ records, watched, request }: RequestStatus): boolean {
  return records + watched + request.erased > 0;
}

export async function statusOf(stops: Stops, request: OwnerRequest, now: number): Promise<RequestStatus> {
  const { kind, site, scope, aliases, state, provedAt, permits } = request;
  const holdings = await holdingsIn(stops, scope ? [scope, ...aliases] : []);
  const { sites } = holdings;
  const named = scope ? [{ url: urlOf(scope), finalUrl: null, business: null }] : [];
  const [reading = 'allowed', ...ofSites] = (await stops.on([...named, ...sites])).map(accessUnder);
  const isWeaker = (at: number): boolean =>
    WEAKEST_FIRST.indexOf(ofSites[at] ?? reading) < WEAKEST_FIRST.indexOf(reading);
  const business = site && scope && state === 'open' ? await businessMeant(stops, new URL(site), 'owner') : null;
  const isOnService = kind === 'permit' && business?.isOnService === true;
  const until = permits && provedAt !== null ? provedAt + PERMISSION_MS : 0;
  const wantsProof = site && scope && business && provedAt === null && !isOnService;
  return {
    request,
    ...holdings,
    reading,
    exceptions: sites.reduce((sum, { records }, at) => sum + (isWeaker(at) ? records : 0), 0),
    isMany: business?.isMany === true,
    isOnService,
    permitsUntil: until > now ? until : null,
    // A token on a page that lists many businesses would show nothing.
    proofPlaces:
      wantsProof && !(business.isMany && scope.path !== '/') ? proofPlacesOf(kind, new URL(site), scope, sites) : null,
  };
}
