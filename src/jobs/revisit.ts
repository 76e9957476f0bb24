// What a visit means for a site that has a listing already.
import type { RefusalAt } from '../consent/refusals.js';
import { type Refusal, refusal } from '../model/outcome.js';
import type { ListedVisit, Missing, Rereading, Site } from '../model/store/sites.js';
import { DAY } from '../model/time.js';
import type { PageMemo, VisitMemory } from '../read/page-memo.js';
import type { Visited } from '../read/visit.js';
import { refusalOfStandIn } from '../rules/stand-in.js';
import type { JobContext } from './context.js';
import { SECOND_VISIT_DEFERRALS } from './schedule.js';

export interface SiteMemory extends VisitMemory {
  missing?: Missing;
}

type Revisited = Omit<Visited, 'lostPages' | 'memory'> &
  Pick<ListedVisit<SiteMemory>, 'memory' | 'isChanged' | 'rereading' | 'respeltLinks'>;

/** The hash of the bytes is followed by that of the headers' signals. */
const bodyHash = (page: PageMemo): string | undefined => page.hashes?.bytes.split(' ')[0];

/** Whether a newer release has read what an older one did, so that a different listing may say nothing about the business. */
function rereadingOf(site: Site<VisitMemory> | null, { version, pages }: VisitMemory): Rereading | null {
  if (!site?.listing || !site.memory || site.memory.version === version) return null;
  const before = new Map(site.memory.pages.map((page) => [page.url, bodyHash(page)]));
  const isSame = (page: PageMemo): boolean => bodyHash(page) !== undefined && bodyHash(page) === before.get(page.url);
  if (pages.every((page, at) => isSame(page) || (at > 0 && !before.has(page.url)))) return 'same-pages';
  // Many pages differ at every request. They are the same business's while its name is among their candidate facts.
  const isNamed = JSON.stringify(pages.map(({ facts }) => facts)).includes(JSON.stringify(site.listing.name));
  return isNamed || (pages[0] && isSame(pages[0])) ? 'same-business' : null;
}

/** A branch that has gone brings the next visit forward, as a fact does, but only once. */
function missingBranches({ chain }: Pick<Visited, 'chain'>, now: number): Missing {
  const isRecent = (since: number | undefined): since is number => since !== undefined && now - since < 2 * DAY;
  return Object.fromEntries(
    chain?.branches.flatMap(({ id, missingSince }) =>
      isRecent(missingSince) ? [[`branch ${id}`, missingSince]] : [],
    ) ?? [],
  );
}

/** What to store of a finished visit. */
export function revisited(
  { compareVisits }: JobContext,
  site: Site<SiteMemory> | null,
  { lostPages, ...visited }: Visited,
  now: number,
): Revisited | RefusalAt {
  const rereading = rereadingOf(site, visited.memory);
  if (!site?.listing) return { ...visited, rereading, isChanged: true };
  const { memory } = site;
  // A fact's source is where its page led, which may not be the URL that was asked for.
  const ledTo = memory?.pages.flatMap(({ asked, url }) => (lostPages.includes(asked) ? url : [])) ?? [];
  const { listing, missing, losesFacts, respeltLinks, isChanged } = compareVisits(site.listing, visited.listing, {
    now,
    missing: memory?.missing ?? {},
    lostPages: [...lostPages, ...ledTo],
    isReread: rereading === 'same-pages' || (memory !== null && memory.country !== visited.memory.country),
  });
  const [start] = visited.memory.pages;
  if (start?.standIn && losesFacts && !memory?.pages[0]?.standIn)
    return { ...refusalOfStandIn(start.standIn, start.url), at: new URL(visited.finalUrl) };
  Object.assign(missing, missingBranches(visited, now));
  const isWaiting = Object.keys(missing).length > 0;
  return {
    ...visited,
    listing,
    // A fact that is kept may come from a page that refused AI tools and was not read this time.
    aiUse: isWaiting && site.aiUse === 'withheld' ? 'withheld' : visited.aiUse,
    memory: { ...visited.memory, ...(isWaiting && { missing }) },
    rereading,
    isChanged,
    respeltLinks,
  };
}

/** A listed site is deferred before it fails, where the failure may pass. `deferrals` counts the earlier ones in a row. */
export function asSecondChance(
  outcome: RefusalAt & { isGone?: boolean },
  site: Site<SiteMemory> | null,
): { refused: Refusal; deferrals: number } {
  const { status, reason, evidence, isGone } = outcome;
  const deferrals = site?.deferrals ?? 0;
  // A resolver that is cut off can answer "no such name" to everything.
  if (status === 'failed' && reason === 'dns' && site?.status === 'listed')
    return { refused: refusal('deferred', 'dns', evidence), deferrals };
  const wasListed = site?.listing && (site.status === 'listed' || site.status === 'deferred');
  const mayPass = reason === 'tls' || (reason === 'no-facts' && !isGone);
  return wasListed && mayPass && deferrals <= SECOND_VISIT_DEFERRALS
    ? { refused: refusal('deferred', 'unavailable', evidence), deferrals: SECOND_VISIT_DEFERRALS }
    : { refused: outcome, deferrals };
}
