// The operator's own stops, as the library, the command line and the console share them.
import { scopeText } from '../model/restriction.js';
import type { Person } from '../model/store/owners.js';
import { isoOf } from '../model/time.js';
import { businessMeant } from '../owners/business.js';
import { parseOwnedSite } from '../owners/scope.js';
import { liftStop, planStop, restrictionsFor, type StopPlan } from '../owners/stop.js';
import { stopsIn } from '../store/owners/stops.js';
import { attributed } from './attributed.js';
import type { OpenHome } from './home.js';

/** Exactly what a stop does. */
export interface StopEffect {
  /** A host, or a host and a path. */
  site: string;
  aliases: string[];
  records: number;
  /** How many of the records have a listing. */
  listings: number;
  /** Sources and items, which every stop deletes. */
  watched: number;
  /** Whether anything is deleted for good. */
  erases: boolean;
}

export interface StopOptions {
  erase?: boolean;
  /** Shown in the site's records. */
  why?: string;
}

export interface StopEntry {
  site: string;
  state: 'stopped' | 'paused';
  since: string;
  why: string;
}

export function effectOf(
  { scopes: [scope, ...aliases], records, listings, watched }: StopPlan,
  erase: boolean,
): StopEffect {
  return {
    site: scopeText(scope),
    aliases: aliases.map(scopeText),
    records,
    listings,
    watched,
    erases: erase || watched > 0,
  };
}

async function planFor({ store }: OpenHome, site: string): Promise<StopPlan> {
  const stops = stopsIn(store.database);
  return planStop(stops, (await businessMeant(stops, parseOwnedSite(site), 'operator')).scopes, true);
}

/** What `stopSite` would do. It changes nothing. */
export async function previewStop(
  home: OpenHome,
  site: string,
  { erase = false }: StopOptions = {},
): Promise<StopEffect> {
  return effectOf(await planFor(home, site), erase);
}

/** Stops a site and its aliases for good. */
export async function stopSite(
  home: OpenHome,
  site: string,
  { erase = false, why = 'the owner asked us to stop' }: StopOptions = {},
): Promise<StopEffect> {
  const plan = await planFor(home, site);
  await stopsIn(home.store.database).add(restrictionsFor('opt-out', plan.scopes, why, home.clock()), erase);
  return effectOf(plan, erase);
}

/** Undoes a mistaken stop, and gives the site and the aliases that it was on. */
export async function liftSite(home: OpenHome, site: string, person: Person): Promise<string[]> {
  const { at, ...by } = attributed(home, person);
  return (await liftStop(stopsIn(home.store.database), parseOwnedSite(site), by, at)).map(scopeText);
}

/** The stops and owners' pauses in force, the oldest first. */
export async function listStops({ store }: OpenHome): Promise<StopEntry[]> {
  return (await stopsIn(store.database).inForce()).map((restriction) => ({
    site: scopeText(restriction),
    state: restriction.kind === 'request' ? 'paused' : 'stopped',
    since: isoOf(restriction.since),
    why: restriction.evidence.quote,
  }));
}
