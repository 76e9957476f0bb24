import type { Finding } from '../analyse/finding.js';
import type { OriginState } from '../consent/origin-state.js';
import type { HeldGroup } from '../listings/review.js';
import type { OpenHome } from './home.js';

const SITES_SHOWN = 10;

/** A group of held sites, as much of it as a person needs to decide. */
export interface HeldSummary extends Omit<HeldGroup, 'sites'> {
  size: number;
  /** The first few, each with the page that holds the clause. */
  sites: { url: string; page: string }[];
  /** What stands around the clause on the first of those pages. */
  context: NonNullable<Finding['context']> | null;
}

export async function heldSummaryOf({ store }: OpenHome, { sites, ...group }: HeldGroup): Promise<HeldSummary> {
  const state = sites[0] && (await store.notes.read<OriginState>('consent', sites[0].question.origin));
  const findings = [...(state?.terms?.findings ?? []), ...(state?.objections ?? []).map(({ finding }) => finding)];
  return {
    ...group,
    size: sites.length,
    sites: sites.slice(0, SITES_SHOWN).map(({ url, evidence }) => ({ url, page: evidence.url })),
    context: findings.find(({ evidence }) => evidence.quote === group.quote)?.context ?? null,
  };
}
