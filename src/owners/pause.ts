import { HOST_RULES } from '../language/site-paths.js';
import { covers } from '../model/restriction.js';
import type { OwnerRequests, Scope, Stops } from '../model/store/owners.js';
import type { Purpose } from '../model/store/turns.js';
import { DAY } from '../model/time.js';
import { isProviderFrontPage } from '../rules/providers.js';
import { pageKeyOf, pagesOn } from './coverage.js';
import { aliasesOf, urlOf } from './scope.js';

/** More rows or booking links than this under one address are not one business's. */
const MAX_COVERED = 10;
/** For sites that we know, and as many again for others, so that made-up names cannot use them up. */
const MAX_OPEN_PAUSES = 200;
/** A stranger whose request was declined must not be able to pause the site again by sending it again. */
const DECLINED_MS = 30 * DAY;
/** What is asked for on behalf of every site that needs it. */
const SHARED_PURPOSES: Purpose[] = ['robots', 'access-file', 'home', 'terms', 'guessed-terms', 'browser'];

/** What a request from somebody who has proved nothing may pause: one business's site and its aliases, or nothing. */
export async function unprovedPause(
  stops: Stops,
  requests: OwnerRequests,
  { scope, isKnown }: { scope: Scope; isKnown: boolean },
  now: number,
): Promise<Scope[]> {
  const mayPause = async (one: Scope): Promise<boolean> =>
    !(await wasDeclined(stops, one, now)) && (await blocksOneBusiness(stops, one));
  if ((await requests.countPausing(isKnown)) >= MAX_OPEN_PAUSES || !(await mayPause(scope))) return [];
  const restriction = { kind: 'request', ...scope } as const;
  const { inbound, outbound } = aliasesOf(restriction, await stops.sitesUnder(restriction));
  const scopes = [scope];
  for (const alias of [...inbound, ...outbound]) if (await mayPause(alias)) scopes.push(alias);
  return scopes;
}

async function wasDeclined(stops: Stops, scope: Scope, now: number): Promise<boolean> {
  const isWithin = (inner: Scope, outer: Scope): boolean =>
    covers({ ...outer, kind: 'request' }, new URL(urlOf(inner)));
  const declined = await stops.declinedPauses(scope.host, now - DECLINED_MS);
  return declined.some((pause) => isWithin(scope, pause) || isWithin(pause, scope));
}

/** Whether no more than one business would go unread if nothing in this scope could be requested. */
export async function blocksOneBusiness(stops: Stops, scope: Scope): Promise<boolean> {
  if (isProviderFrontPage(new URL(urlOf(scope))) || HOST_RULES.test(scope.path)) return false;
  const restriction = { kind: 'request', ...scope } as const;
  const sites = await stops.sitesUnder(restriction);
  const { links, watched } = await stops.othersUnder(restriction);
  if (sites.length > MAX_COVERED || links > MAX_COVERED) return false;
  // With no business of its own, it may hold the terms or the scripts of many.
  if (!sites.length && !watched)
    return !(await stops.purposesUnder(scope)).some((purpose) => SHARED_PURPOSES.includes(purpose));
  return !pagesOn(scope.host, sites).some(
    ({ path, onService }) => onService && pageKeyOf(path) !== pageKeyOf(scope.path),
  );
}
