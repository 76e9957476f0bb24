import { NETWORK, NO_PROFILE, PROFILES, ROOTS } from '../language/social-networks.js';
import type { Candidate, Found } from './candidate.js';
import type { Layout } from './layout/index.js';
import { against, answersOf, type Choice, isLikely } from './score.js';
import { type Thing, textsOf } from './thing.js';

const HOSTS = new Map(Object.keys(PROFILES).map((host) => [host.split('.').at(-2), host]));
HOSTS.set('twitter', 'x.com').set('fb', 'www.facebook.com');

const MAX_CANDIDATES = 40;

function profileOf(url: string): string | null {
  const [, network = '', path = ''] = NETWORK.exec(url) ?? [];
  const host = HOSTS.get(network.toLowerCase());
  const profile = host && PROFILES[host]?.exec(path)?.[0];
  return profile && !NO_PROFILE.test(profile) ? `https://${host}${profile}` : null;
}

export function socialsInMarkup(business: Thing): Candidate<string>[] {
  return textsOf(business, 'sameas')
    .slice(0, MAX_CANDIDATES)
    .flatMap((url) => profileOf(url) ?? [])
    .map((value) => ({ value, method: business.method, features: ['declared'] }));
}

export function socialsOn(layout: Layout): Candidate<string>[] {
  const candidates: Candidate<string>[] = [];
  for (const link of layout.page.links) {
    const value = candidates.length < MAX_CANDIDATES && profileOf(link.url);
    if (!value) continue;
    const zone = layout.zoneOfLink(link);
    const line = link.text ? layout.textAt(link.block).slice(0, 2000) : '';
    if (
      zone === 'others' ||
      (line.includes(link.text) && link.text && layout.isOtherParty(link.block, line.slice(0, line.indexOf(link.text))))
    )
      continue;
    if (zone === 'frame') candidates.push({ value, method: 'link', features: ['inFrame'], siteWide: true });
    else if (layout.kind !== 'aside' && layout.kind !== 'notice')
      candidates.push({ value, method: 'link', features: [] });
  }
  return candidates;
}

/** One profile on each network. Several that are linked alike are the staff's or friends', and give none. */
export function chooseSocials(found: Found<string>[]): Choice<Found<string>> {
  const answers = answersOf('socials', found, ({ value }) => value.toLowerCase());
  const likeliest = (answers.length ? ROOTS : []).flatMap((root) => {
    const [first, ...others] = answers.filter(({ best }) => best.value.startsWith(root));
    return first ? against('socials', first, others) : [];
  });
  return { chosen: likeliest.filter(isLikely) };
}
