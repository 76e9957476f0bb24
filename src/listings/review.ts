import { hash } from 'node:crypto';
import { isWholeHost, isWithin, pageOf } from '../model/business.js';
import type { SiteHoldReason } from '../model/outcome.js';
import type { HeldSite } from '../model/store/decisions.js';
import { isUnder, parseSiteUrl, siteHostOf, targetOf } from '../model/url.js';

/** Held sites with one cause, platform and clause, which one decision can settle. */
export interface HeldGroup {
  /** The same from run to run. */
  id: string;
  reason: SiteHoldReason;
  platform: string | null;
  quote: string;
  sites: HeldSite[];
}

export const HOLD_CAUSES: Record<SiteHoldReason, string> = {
  terms: 'unclear terms',
  signal: 'an unclear signal',
  'terms-unread': 'terms that could not be read',
  pace: 'a Crawl-delay over a minute',
};

/** The largest group first. */
export async function groupsOf(sites: AsyncIterable<HeldSite>): Promise<HeldGroup[]> {
  const groups = new Map<string, HeldGroup>();
  for await (const site of sites) {
    const { reason, evidence, question } = site;
    const key = JSON.stringify([reason, question.platform, evidence.quote]);
    const group = groups.get(key) ?? {
      id: hash('sha256', key).slice(0, 10),
      reason,
      platform: question.platform,
      quote: evidence.quote,
      sites: [],
    };
    groups.set(key, group);
    group.sites.push(site);
  }
  return [...groups.values()].sort((a, b) => b.sites.length - a.sites.length || a.id.localeCompare(b.id));
}

/** Whether a stored URL is meant by what a person typed: the same host, with or without `www`, at or below the typed page in any of its languages and views. */
export function isMeantBy(typed: URL, href: string): boolean {
  const url = new URL(href);
  if (siteHostOf(url.hostname) === siteHostOf(typed.hostname) && isUnder(targetOf(url), targetOf(typed))) return true;
  const page = pageOf(typed);
  return !isWholeHost(page) && isWithin(pageOf(url), page);
}

/** The groups cut down to a group's id or to a site. */
export function narrowedTo(groups: HeldGroup[], which: string): HeldGroup[] {
  const typed = parseSiteUrl(which);
  if (!typed) return groups.filter(({ id }) => id === which);
  const isMeant = ({ url, question }: HeldSite): boolean => isMeantBy(typed, url) || isMeantBy(typed, question.origin);
  return groups.map((group) => ({ ...group, sites: group.sites.filter(isMeant) })).filter(({ sites }) => sites.length);
}
