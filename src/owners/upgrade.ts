// Releases up to 0.2.0 took a stop for the address that was typed. This gives each its whole business.
import { covers, scopeText } from '../model/restriction.js';
import type { OldStop, OwnerRequest, OwnerRequests, Stops } from '../model/store/owners.js';
import { businessMeant } from './business.js';
import { scopeOf, urlOf } from './scope.js';
import { planStop, type StopPlan } from './stop.js';

/**
 * Each step leaves the mark of its work until that is done, so an interrupted upgrade carries on at the next start.
 * `receiveAgain` works out what a request covers, and pauses that if it is open.
 */
export async function upgradeStops(
  stops: Stops,
  requests: OwnerRequests,
  receiveAgain: (request: OwnerRequest) => Promise<void>,
  now: number,
): Promise<void> {
  await stops.nameBusinesses();
  const old = await stops.withoutBusiness();
  const all = (await requests.list('all')).filter(({ kind }) => kind === 'stop' || kind === 'takedown');
  const carriedOut = all.filter(({ state, provedAt }) => state === 'done' || provedAt !== null);
  const askedFor = ({ scope, site }: OwnerRequest): string => urlOf(scope ?? scopeOf(new URL(site ?? '')));

  for (const stop of old) {
    // An alias is found again from the address that was named.
    if (stop.kind !== 'opt-out' || stop.evidence.url !== urlOf(stop)) continue;
    const askers = carriedOut.filter((request) => askedFor(request) === urlOf(stop));
    const erasing = stop.isErased || askers.some(({ kind, scope }) => kind === 'takedown' && !scope);
    const plan = await widen(stops, stop, askers, erasing, now);
    const [scope, ...aliases] = plan?.scopes ?? [];
    if (plan && scope)
      for (const { id, erased } of askers)
        await requests.update(id, { scope, aliases, erased: erased + (erasing ? plan.listings : 0) + plan.watched });
  }
  const oldIds = new Set(old.map(({ id }) => id));
  for (const { id, state, pauses, provedAt, proof } of all) {
    const request = (await requests.byId(id)) as OwnerRequest;
    if (provedAt !== null && proof === null) await requests.update(id, { proof: 'host' });
    if (!request.scope || (state === 'open' && pauses.some((pause) => oldIds.has(pause)))) await receiveAgain(request);
  }
  await stops.keepAsTheyAre([...oldIds]);
}

async function widen(
  stops: Stops,
  stop: OldStop,
  askers: OwnerRequest[],
  erasing: boolean,
  now: number,
): Promise<StopPlan | null> {
  const url = new URL(urlOf(stop));
  const { scopes, isMany } = await businessMeant(stops, url, askers.length ? 'owner' : 'operator');
  if (isMany) return null;
  // 0.2.0 has already stopped where the site leads, and a person may have lifted that since.
  const plan = await planStop(
    stops,
    scopes,
    askers.some(({ scope, provedAt }) => !scope && provedAt === null),
  );
  const isSame = plan.scopes.every((scope) => scopeText(scope) === scopeText(stop) && !scope.business);
  const missed = plan.sites.some(({ reason, hasListing }) => reason !== 'opt-out' || (erasing && hasListing));
  if (isSame && !missed) return plan;
  const { kind, evidence } = stop;
  const ids = await stops.add(
    plan.scopes.map((scope) => ({ kind, ...scope, evidence, since: now, until: null })),
    erasing,
  );
  if (!ids.includes(stop.id) && covers({ kind, ...scopes[0] }, url))
    await stops.lift([stop.id], { who: 'knockfirst', why: `replaced by one on ${scopeText(scopes[0])}` }, now);
  return plan;
}
