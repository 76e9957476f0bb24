import { mainHostOf } from '../model/business.js';
import { KnockfirstError } from '../model/errors.js';
import { evidenceOf } from '../model/outcome.js';
import { readable } from '../model/readable-url.js';
import { covers, type Restriction, scopeText } from '../model/restriction.js';
import type { CoveredSite, Person, Scope, Stops } from '../model/store/owners.js';
import { type Business, businessMeant } from './business.js';
import { aliasesOf, scopeOf, sitesIn, urlOf } from './scope.js';

/** What we hold under some scopes. */
export interface Holdings {
  sites: CoveredSite[];
  records: number;
  /** How many of the records have a listing. */
  listings: number;
  /** Sources and items. */
  watched: number;
}

/** What a stop would cover. */
export interface StopPlan extends Holdings {
  /** The business that was named, and then its aliases. */
  scopes: Business['scopes'];
  /** Where the site leads, if that was left out. */
  leftOut: Scope[];
}

export async function holdingsIn(stops: Stops, scopes: Scope[]): Promise<Holdings> {
  const sites = await sitesIn(stops, scopes);
  const recordsOf = (some: CoveredSite[]): number => some.reduce((sum, { records }) => sum + records, 0);
  let watched = 0;
  for (const scope of scopes) watched += await stops.watchedUnder({ kind: 'opt-out', ...scope });
  // A branch's record belongs to its chain's site, which a stop on the branch's page does not reach.
  let branches = 0;
  for (const scope of sites.length ? [] : scopes) branches += Number(await stops.isBranchPage(new URL(urlOf(scope))));
  return {
    sites,
    records: recordsOf(sites) + branches,
    listings: recordsOf(sites.filter(({ hasListing }) => hasListing)) + branches,
    watched,
  };
}

/** `withOutbound` also covers the sites that this one leads to, which only the operator can vouch for. */
export async function planStop(stops: Stops, own: Business['scopes'], withOutbound: boolean): Promise<StopPlan> {
  const { inbound, outbound } = aliasesOf('opt-out', own, await sitesIn(stops, own));
  // A dead address may lead to a platform's front page or its search, which is no alias of it.
  const ofOneBusiness = async (aliases: Scope[]): Promise<Scope[]> => {
    const kept: Scope[] = [];
    for (const alias of aliases)
      if (!(await businessMeant(stops, new URL(urlOf(alias)), 'operator')).isMany) kept.push(alias);
    return kept;
  };
  const onward = await ofOneBusiness(outbound);
  const scopes: StopPlan['scopes'] = [...own, ...(await ofOneBusiness(inbound)), ...(withOutbound ? onward : [])];
  return { scopes, leftOut: withOutbound ? [] : onward, ...(await holdingsIn(stops, scopes)) };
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

/** Lifts a mistaken stop, by any address of its business, with its aliases. Gives what was lifted. */
export async function liftStop(stops: Stops, site: URL, by: Person, at: number): Promise<Scope[]> {
  const inForce = (await stops.inForce()).filter(({ kind }) => kind === 'opt-out');
  const stopsOn = (scopes: Scope[]): Restriction[] =>
    inForce.filter((stop) =>
      scopes.some((one) => scopeText(stop) === scopeText(one) || stop.evidence.url === urlOf(one)),
    );
  const named =
    [
      stopsOn([scopeOf(site)]),
      stopsOn((await businessMeant(stops, site, 'operator')).scopes),
      inForce.filter((stop) => stop.path !== '/' && covers(stop, site)),
    ].find(({ length }) => length) ?? [];
  if (!named.length)
    throw new KnockfirstError(
      'usage',
      `there is no stop on ${readable(scopeText(scopeOf(site)))}. A site's own block or robots.txt cannot be lifted.`,
      { advice: 'see-stops' },
    );
  // An alias on another host is lifted alone.
  const cited = named
    .map(({ evidence }) => evidence.url)
    .filter((url) => mainHostOf(new URL(url).hostname) === mainHostOf(site.hostname));
  const lifted = inForce.filter((stop) => named.includes(stop) || cited.includes(stop.evidence.url));
  await stops.lift(
    lifted.map(({ id }) => id),
    by,
    at,
  );
  return [...new Map(lifted.map((stop) => [scopeText(stop), stop])).values()];
}
