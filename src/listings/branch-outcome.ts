// A chain's outcome as it stands for a row that is about one branch.
import { isNamedIn, nameKey, nameWords, ownWords } from '../extract/name/compare.js';
import { type BranchFacts, MAX_UNSEEN_MS, PLACE_FIELDS } from '../model/branch.js';
import type { KnownFacts } from '../model/input-row.js';
import type { Listing } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import { evidenceOf, WAITING_FOR_VISIT } from '../model/outcome.js';
import { refusalOfRestriction } from '../model/restriction.js';
import type { BranchOutcome, Published, SiteOutcome, StoredRow } from '../model/store/records.js';
import { branchFor, isAnotherBusiness, matchOf } from './match.js';
import { branchNamed } from './match-branch.js';
import { namesAgree } from './match-name.js';

/** A chain's site may give these for any one of its branches. */
const OF_SOME_BRANCH = ['bookingLinks', 'emails', 'menuUrl', 'orderUrl', 'closesOn', 'locations'] as const;
const NOT_FOUND = "this is a chain's site, and no one branch that it shows has the row's address or phone";

export interface RowOutcome extends SiteOutcome {
  /** The branch that the row is about: `null` if it names one that was not found. */
  branch?: BranchOutcome | null;
}

/** What every branch shares with its chain, and one branch's own facts. */
function listingAt(chain: Listing, facts: BranchFacts | null, name: string): Listing {
  const listing = { ...chain, name, sources: { ...chain.sources } };
  for (const field of [...PLACE_FIELDS, ...OF_SOME_BRANCH]) {
    listing[field] = null;
    delete listing.sources[field];
  }
  if (facts) {
    const { name: _name, sources, ...own } = facts;
    const { name: named, ...others } = sources;
    Object.assign(listing, own);
    Object.assign(listing.sources, others, named && name !== chain.name && { name: named });
  }
  return listing;
}

function nameOf(chain: string, facts: BranchFacts | null): string {
  const own = facts?.name;
  if (!own) return chain;
  // "Tyrewell Bristol" has the short form of "Tyrewell Autocentres". "York Station" has only the town of "York Roasters".
  const [brand = ''] = ownWords(chain);
  const hasBrand = nameWords(own).includes(brand) && !nameWords(addressText(facts.address)).includes(brand);
  return hasBrand || isNamedIn(chain, own) || nameKey(own).includes(nameKey(chain)) ? own : `${chain} ${own}`;
}

function atBranch(site: SiteOutcome, branch: BranchOutcome, known: KnownFacts | null): RowOutcome {
  const { facts, stop, url } = branch;
  const chain = site.listing?.name ?? '';
  const own = nameOf(chain, facts);
  const name = known && !(known.name && namesAgree(known.name, own)) ? chain : own;
  const outcome: RowOutcome = {
    ...site,
    branch,
    finalUrl: url ?? site.finalUrl,
    listing: site.listing && facts && listingAt(site.listing, facts, name),
    readAt: facts?.sources.address ? Date.parse(facts.sources.address.readAt) : site.readAt,
  };
  if (!stop && !facts && site.status === 'listed')
    return {
      ...outcome,
      status: 'deferred',
      reason: 'pending',
      evidence: evidenceOf(url ?? site.finalUrl ?? '', WAITING_FOR_VISIT),
    };
  if (!stop || site.status === 'stopped') return outcome;
  const { status, reason, evidence } = refusalOfRestriction(stop);
  const dates = status === 'stopped' && { stoppedAt: stop.since, nextCheckAt: null };
  return { ...outcome, status, reason, evidence, ...dates };
}

/** A 429 or 503 defers the chain's visit, which then carries on. It says nothing of a branch, which stays as it was. */
function despitePause(site: SiteOutcome, earlier: Published | null): SiteOutcome {
  const isServersPause = site.reason === 'paused' && site.evidence?.quote.startsWith('HTTP ');
  const isRecent = (site.nextCheckAt ?? 0) - (site.readAt ?? 0) < MAX_UNSEEN_MS;
  return isServersPause && isRecent && earlier?.record.status === 'listed'
    ? { ...site, status: 'listed', reason: null, evidence: null }
    : site;
}

export function outcomeFor(row: StoredRow, site: SiteOutcome, earlier: Published | null): RowOutcome {
  const { known } = row;
  const { listing, branches } = site;
  const withId = (id: string | undefined): BranchOutcome | undefined => branches?.find((one) => one.id === id);
  if (row.branch) {
    const own = withId(row.branch.id);
    return own ? atBranch(despitePause(site, earlier), own, null) : site;
  }
  if (!known || !listing) return site;
  const erased = withId(earlier?.state.branch);
  const named = (branches && branchNamed(known, branches)) ?? (erased?.facts === null ? erased : null);
  if (named) return atBranch(site, named, known);

  const located = branchFor(known, listing);
  if (located !== listing || !(branches ?? listing.locations) || isAnotherBusiness(known, listing))
    return { ...site, listing: located };
  // The chain's own number is given for many a branch, so it shows the head office only where the row has no address.
  const { address, phones } = matchOf(known, listing);
  const isWhole = known.address ? address === 'confirmed' : !known.phones || phones === 'confirmed';
  if (isWhole) return site;
  const evidence = site.status === 'listed' ? evidenceOf(site.finalUrl ?? row.url, NOT_FOUND) : site.evidence;
  return { ...site, branch: null, listing: listingAt(listing, null, listing.name), evidence };
}
