import { KnockfirstError } from '../model/errors.js';
import { evidenceOf } from '../model/outcome.js';
import type { Restriction } from '../model/restriction.js';
import type { Person, Scope, Stops } from '../model/store/owners.js';
import { isProviderFrontPage } from '../rules/providers.js';
import { scopeMeant } from './coverage.js';
import { aliasesOf, scopeOf, scopeText, urlOf } from './scope.js';

/** What a stop would cover. */
export interface StopPlan {
  /** The site that was named, and then its aliases. */
  scopes: [Scope, ...Scope[]];
  /** Where the site leads, if that was left out. */
  leftOut: Scope[];
  records: number;
  listings: number;
  watched: number;
}

/** `withOutbound` also covers the sites that this one leads to, which only the operator can vouch for. */
export async function planStop(stops: Stops, scope: Scope, withOutbound: boolean): Promise<StopPlan> {
  const { inbound, outbound } = aliasesOf(
    { kind: 'opt-out', ...scope },
    await stops.sitesUnder({ kind: 'opt-out', ...scope }),
  );
  // A dead domain may lead to a platform's front page, which is no alias of it.
  const onward = outbound.filter((alias) => !isProviderFrontPage(new URL(urlOf(alias))));
  const scopes: StopPlan['scopes'] = [scope, ...inbound, ...(withOutbound ? onward : [])];
  const listings = new Map<string, boolean>();
  let watched = 0;
  for (const one of scopes) {
    for (const { url, hasListing } of await stops.sitesUnder({ kind: 'opt-out', ...one }))
      listings.set(url, hasListing);
    watched += (await stops.othersUnder({ kind: 'opt-out', ...one })).watched;
  }
  return {
    scopes,
    leftOut: withOutbound ? [] : onward,
    records: listings.size,
    listings: [...listings.values()].filter(Boolean).length,
    watched,
  };
}

/** The restrictions of one stop or pause all cite the site that was named, which is how they are lifted together. */
export function restrictionsFor(
  kind: 'opt-out' | 'request',
  scopes: StopPlan['scopes'],
  quote: string,
  since: number,
): Omit<Restriction, 'id'>[] {
  return scopes.map((scope) => ({ kind, ...scope, evidence: evidenceOf(urlOf(scopes[0]), quote), since, until: null }));
}

/** Lifts a mistaken stop with its aliases, and gives what was lifted. */
export async function liftStop(stops: Stops, site: URL, by: Person, at: number): Promise<Scope[]> {
  const inForce = (await stops.inForce()).filter(({ kind }) => kind === 'opt-out');
  const stopsOn = (one: Scope): Restriction[] =>
    inForce.filter((stop) => scopeText(stop) === scopeText(one) || stop.evidence.url === urlOf(one));
  const scope = scopeOf(site);
  const exact = stopsOn(scope);
  const restrictions = exact.length ? exact : stopsOn(await scopeMeant(stops, site, 'operator'));
  if (!restrictions.length)
    throw new KnockfirstError(
      'usage',
      `there is no stop on ${scopeText(scope)}. "knockfirst stop --list" shows them. A site's own block or robots.txt cannot be lifted.`,
    );
  await stops.lift(
    restrictions.map(({ id }) => id),
    by,
    at,
  );
  return restrictions;
}
