import { HOST_RULES } from '../model/address-words.js';
import { addressOfIdentity } from '../model/business.js';
import { covers } from '../model/restriction.js';
import type { OwnerRequests, Scope, Stops } from '../model/store/owners.js';
import type { Purpose } from '../model/store/turns.js';
import { DAY } from '../model/time.js';
import { type Business, businessMeant } from './business.js';
import { aliasesOf, sitesIn, urlOf } from './scope.js';

/** More sites or booking links than this under one address are not one business's. */
const MAX_COVERED = 10;
/** For sites that we know, and as many again for others, so that made-up names cannot use them up. */
const MAX_OPEN_PAUSES = 200;
/** A stranger whose request was declined must not be able to pause the site again by sending it again. */
const DECLINED_MS = 30 * DAY;
/** What is asked for on behalf of every site that needs it. */
const SHARED_PURPOSES: Purpose[] = ['robots', 'access-file', 'home', 'terms', 'guessed-terms', 'browser'];

/** What a request from somebody who has proved nothing may pause: one business with its subdomains and aliases, or nothing. */
export async function unprovedPause(
  stops: Stops,
  requests: OwnerRequests,
  { scopes, isMany, isKnown }: Pick<Business, 'scopes' | 'isMany'> & { isKnown: boolean },
  now: number,
): Promise<Scope[]> {
  const mayPause = async (one: Scope): Promise<boolean> =>
    !(await wasDeclined(stops, one, now)) && (await sparesOthers(stops, one));
  const [first, ...others] = scopes;
  if (isMany || (await requests.countPausing(isKnown)) >= MAX_OPEN_PAUSES || !(await mayPause(first))) return [];
  const sites = await sitesIn(stops, scopes);
  const hosts = new Set(
    sites.length > MAX_COVERED ? [] : sites.map(({ business }) => addressOfIdentity(business).host),
  );
  const subdomains = [...hosts].filter((host) => host.endsWith(`.${first.host}`)).map((host) => ({ host, path: '/' }));
  const paused = [first];
  for (const one of [...others, ...subdomains]) if (await mayPause(one)) paused.push(one);
  const { inbound, outbound } = aliasesOf('request', paused, sites);
  for (const alias of [...inbound, ...outbound])
    if ((await mayPause(alias)) && !(await businessMeant(stops, new URL(urlOf(alias)), 'operator')).isMany)
      paused.push(alias);
  return paused;
}

async function wasDeclined(stops: Stops, scope: Scope, now: number): Promise<boolean> {
  const isWithin = (inner: Scope, outer: Scope): boolean =>
    covers({ ...outer, kind: 'request' }, new URL(urlOf(inner)));
  const declined = await stops.declinedPauses(scope.host, now - DECLINED_MS);
  return declined.some((pause) => isWithin(scope, pause) || isWithin(pause, scope));
}

/** Whether a scope is small enough to be one business's, and holds nothing that other sites need. */
export async function sparesOthers(stops: Stops, scope: Scope): Promise<boolean> {
  if (HOST_RULES.test(scope.path)) return false;
  const restriction = { kind: 'request', ...scope } as const;
  const sites = await stops.sitesUnder(restriction);
  if (sites.length > MAX_COVERED || (await stops.linksUnder(restriction)) > MAX_COVERED) return false;
  if (sites.length || (await stops.watchedUnder(restriction))) return true;
  // With no business of its own, it may hold the terms or the scripts of many.
  return !(await stops.purposesUnder(scope)).some((purpose) => SHARED_PURPOSES.includes(purpose));
}
