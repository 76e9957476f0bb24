// The part of a visit that finds a chain's branches: all of them, or those that its rows name.
import { branchesAmong } from '../../chains/gather.js';
import { isLocatorUrl, type Locator } from '../../chains/links.js';
import { reconciled } from '../../chains/reconcile.js';
import { hostKey } from '../../extract/name/compare.js';
import { stepsOf } from '../../language/url-steps.js';
import type { Branch, BranchWants, Chain } from '../../model/branch.js';
import { hashOf } from '../../model/hash.js';
import type { KnownFacts } from '../../model/input-row.js';
import type { Listing } from '../../model/listing.js';
import type { Refusal } from '../../model/outcome.js';
import type { Site } from '../../model/store/sites.js';
import { domainOf } from '../../model/url.js';
import type { ReadContext } from '../context.js';
import type { ChainMemory, PageMemo, VisitMemory } from '../page-memo.js';
import { ChainPages, MAX_CHAIN_PAGES, type PagesOptions, SiteRefused } from './pages.js';
import { walkSitemap } from './sitemap.js';
import { Sought } from './sought.js';
import { Walk } from './walk.js';

/** What a search for rows' branches may spend before the first, and on each. */
const PAGES_FOR_ROWS = 40;
const PAGES_FOR_A_ROW = 10;
const NO_SIGNS = { head: [], tail: [], offices: [] };

export interface ChainVisit extends Omit<PagesOptions, 'signs' | 'lastSearchAt' | 'erased'> {
  /** The pages that the visit has read, whose links may be followed. */
  pages: PageMemo[];
  isSite: boolean;
  listing: Listing | null;
  /** The name that the site goes by. */
  name(): string | undefined;
  last: ChainMemory | undefined;
}

export interface ChainFound {
  chain: Chain & { keptPages: string[] };
  memory: ChainMemory | undefined;
  refusesAi: boolean;
}

const keyOfKnown = ({ address, phones }: KnownFacts): string => hashOf(`${address} ${phones}`).slice(0, 8);

/** The rows that do not name the site's own address. The chain's number shows nothing where the row has an address. */
function unconfirmed({ namesPlace }: ReadContext, { known }: BranchWants, listing: Listing | null): KnownFacts[] {
  const { address = null, phones = null } = listing ?? {};
  const distinct = new Map(known.map((one) => [keyOfKnown(one), one]));
  const site = {
    address: address ?? { street: null, locality: null, region: null, postalCode: null, country: null },
    phones,
  };
  return [...distinct.values()].filter(
    (one) => !(one.address ? address && namesPlace({ address: one.address }, [site]) : namesPlace(one, [site])),
  );
}

/** Where to start. A vague link is followed only where much points to a chain, and not to a page that showed one address. */
function locatorsOf(
  { pages, isSite }: Pick<VisitMemory, 'pages' | 'isSite'>,
  listing: Listing | null,
  isAll: boolean,
  rows: number,
): Locator[] {
  const [start] = pages;
  if (!start) return [];
  const url = new URL(start.url);
  const isLocator = isLocatorUrl(url);
  // A branch's own page stands for that branch.
  if (!isLocator && !isSite && !(start.facts.kind === 'contact' && stepsOf(url).length === 1)) return [];
  const showsOne = (href: string): boolean =>
    !listing?.locations &&
    pages.some((page) => page.asked === href && page.facts.addresses.some(({ siteWide }) => !siteWide));
  const named = pages.find(({ chain }) => chain?.locators.some(({ kind }) => kind !== 'where'));
  const locators = (named ?? start).chain?.locators ?? [];
  const linked = locators.filter((one) => one.kind !== 'where' || ((isAll || rows > 1) && !showsOne(one.url)));
  const listedOn = isAll ? new Set(listing?.sources.locations?.entries?.map((entry) => entry.url)) : [];
  return [
    ...(isLocator ? [{ url: start.url, kind: 'premises' as const }] : []),
    ...linked,
    ...[...listedOn].map((href): Locator => ({ url: href, kind: 'where' })),
  ];
}

/** Whether a site's rows now ask for branches that its last visit did not seek. */
export async function lacksBranches(
  context: ReadContext,
  { url, status, reason, listing, memory }: Site<VisitMemory>,
): Promise<boolean> {
  const mayBeChain =
    status === 'listed'
      ? memory?.pages.some(({ chain }) => chain) || listing?.locations || isLocatorUrl(new URL(url))
      : reason === 'no-facts';
  if (!mayBeChain || memory?.chain?.isAll) return false;
  const wants = await context.store.branches.wantedOf(url);
  if (!memory) return wants.all;
  const sought = new Set(memory.chain?.sought);
  const rows = unconfirmed(context, wants, listing);
  const stored = rows.length ? (await context.store.branches.of(url)).flatMap(({ facts }) => facts ?? []) : [];
  const isNew = wants.all || rows.some((one) => !sought.has(keyOfKnown(one)) && !context.namesPlace(one, stored));
  return isNew && locatorsOf(memory, listing, wants.all, rows.length).length > 0;
}

/** `null` where nothing is asked of the site as a chain, or it shows no sign of being one. It then costs no request. */
export async function searchChain(context: ReadContext, visit: ChainVisit): Promise<ChainFound | Refusal | null> {
  const { store, clock } = context;
  const { listing, last, site } = visit;
  if (!last && !locatorsOf(visit, listing, true, 0).length) return null;
  const wants = await store.branches.wantedOf(site);
  const rows = unconfirmed(context, wants, listing);
  if (!wants.all && !rows.length)
    return last
      ? { chain: { isChain: false, branches: [], keptPages: [] }, memory: undefined, refusesAi: false }
      : null;
  const locators = locatorsOf(visit, listing, wants.all, rows.length);
  if (!locators.length && !last) return null;

  const earlier = await store.branches.of(site);
  const { locators: _, ...signs } = visit.pages.find(({ chain }) => chain)?.chain ?? { ...NO_SIGNS, locators };
  const isFramed = !locators.some(({ url }) => url === visit.pages[0]?.url);
  const erased = earlier.flatMap(({ url, facts }) => (url && !facts ? url : []));
  const pages = new ChainPages(context, {
    ...visit,
    erased,
    signs: isFramed ? signs : NO_SIGNS,
    lastSearchAt: last?.at ?? 0,
  });
  const budget = wants.all
    ? MAX_CHAIN_PAGES
    : Math.min(MAX_CHAIN_PAGES, PAGES_FOR_ROWS + PAGES_FOR_A_ROW * rows.length);
  const sought = wants.all ? null : new Sought(rows, context.namesPlace);
  const walk = new Walk(pages, sought, budget);
  const names = [visit.name(), hostKey(site)].flatMap((name) => name || []);
  const owner = {
    names,
    listing,
    callsThemOurs: locators.some(({ isOurs }) => isOurs),
    isNamed: locators.some(({ kind }) => kind !== 'where') || Boolean(listing?.locations),
  };
  let isHidden: boolean;
  try {
    if (sought) await walk.through(pagesOfNamed(context, rows, earlier));
    isHidden = await walkLocators(walk, pages, locators);
    const soFar = branchesAmong(walk.places.all(), owner);
    const mayHaveMore = soFar.length > 1 ? isHidden || soFar.some(({ url }) => url) : isHidden && walk.places.size < 2;
    if (wants.all && !walk.isOver && mayHaveMore)
      await walkSitemap(walk, pages, domainOf(visit.permit.url.hostname), visit.country);
  } catch (error) {
    if (error instanceof SiteRefused) return error.refusal;
    throw error;
  }

  const places = walk.places.all();
  const own = branchesAmong(places, owner);
  // One place alone is the business itself, unless the search ended at it or it is all that is left of a chain.
  const found = own.length > 1 || earlier.length || sought?.size === 0 ? own : [];
  // A locator that shows no branch at all is more likely broken than right.
  const isWhole = pages.isWhole && !walk.isOutOfPages && sought?.size !== 0 && found.length > 0;
  const branches = reconciled(earlier, found, { now: clock(), isWhole, gone: pages.gone, barred: pages.barred });
  const isChain = branches.length > 0 || (isHidden && !places.length);
  return {
    chain: { isChain, branches, keptPages: pages.kept },
    memory: { at: clock(), isAll: wants.all, sought: wants.all ? [] : rows.map(keyOfKnown) },
    refusesAi: pages.refusesAi,
  };
}

/** The pages on which the rows' branches were found before. */
function pagesOfNamed(
  { namesPlace }: ReadContext,
  rows: KnownFacts[],
  earlier: Branch[],
): { url: string; label: string }[] {
  const sought = new Sought(rows, namesPlace);
  const isOwn = ({ url, facts }: Branch): boolean =>
    url !== null && facts?.sources.address?.url === url && sought.takes({ facts, url });
  return earlier.filter(isOwn).map(({ url }) => ({ url: url as string, label: '' }));
}

/** Tells whether a locator is there that may keep its branches from us: behind a search box, a bar or an outage. */
async function walkLocators(walk: Walk, pages: ChainPages, locators: Locator[]): Promise<boolean> {
  let isHidden = false;
  const done = new Set<string>();
  for (const { url: href, kind } of locators) {
    const url = pages.addressOf(href);
    if (kind === 'branch' || done.has(url) || walk.isOver || (kind === 'where' && walk.places.size > 1)) continue;
    done.add(url);
    const page = await walk.from(url, kind === 'where');
    const isClosed = page ? page.hasSearch || page.isDrawn === true : !pages.gone.has(url);
    isHidden ||=
      (kind === 'finder' && !pages.gone.has(url)) || (kind === 'premises' && isClosed) || page?.hasSearch === true;
  }
  await walk.through(
    locators.flatMap(({ url, kind }) => (kind === 'branch' ? { url, label: '' } : [])),
    1,
    true,
  );
  return isHidden;
}
