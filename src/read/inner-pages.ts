import type { PageRole } from '../analyse/business-page.js';
import type { PageLink } from '../analyse/links/page-links.js';
import type { FurtherTerms } from '../consent/further-terms.js';
import type { Permit } from '../consent/permit.js';
import { closesSite, type RefusalAt } from '../consent/refusals.js';
import type { Settled } from '../extract/candidate.js';
import { chooseListing } from '../extract/choose.js';
import type { LinkStatus, Listing, Publishes } from '../model/listing.js';
import { type AiUse, isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import type { ListedVisit, SiteTask } from '../model/store/sites.js';
import { inArea, isInArea, type VisitArea } from './area.js';
import { type ChainFound, searchChain } from './chain/search.js';
import type { ReadContext } from './context.js';
import { halfDrawn, type LastVisit } from './last-visit.js';
import { nextLink, settledFor } from './next-link.js';
import type { PageMemo, RouteStep, VisitMemory } from './page-memo.js';
import { type OpenedPage, readPage } from './read-page.js';
import { survey } from './survey.js';

const MAX_INNER_PAGES = 10;

export type Visited = Pick<
  ListedVisit<VisitMemory>,
  'finalUrl' | 'listing' | 'aiUse' | 'memory' | 'links' | 'chain'
> & {
  /** The pages that are gone or barred. */
  lostPages: string[];
  /** The rest of the visit, which gives the listing's `publishes`. */
  survey(): Promise<Publishes | RefusalAt | null>;
};

export interface VisitSoFar {
  start: OpenedPage;
  /** The pages before `start`, which only led on. They give no facts, but their signals count. */
  entrances: OpenedPage[];
  area: VisitArea;
  last: LastVisit;
  signal: AbortSignal;
}

/** The part of a visit after the row's own page. */
export class InnerPages {
  private readonly permit: Permit<'read'>;
  private readonly furtherTerms: FurtherTerms;
  private readonly pages: PageMemo[] = [];
  /** The pages whose links may be followed. */
  private readonly followable: PageMemo[] = [];
  private readonly frames: string[] = [];
  private readonly unread = new Map<string, PageLink>();
  private readonly read: PageLink[] = [];
  /** Every URL asked for or arrived at, with what it showed of a booking link to it. */
  private readonly seen = new Map<string, LinkStatus | null>();
  private readonly lostPages: string[] = [];
  private requested = 0;
  /** The first page that was down or half drawn. With one, a visit that finds nothing has not shown that there is nothing. */
  private outage: Refusal | null = null;
  private aiUse: AiUse = 'allowed';
  private readonly route: RouteStep[] = [];
  /** The last visit's route, for as long as every page is as it was then. */
  private sameRoute: RouteStep[] | undefined;
  /** The listing of the pages so far, once somebody has needed it. */
  private chosen: Listing | null | undefined;

  constructor(
    private readonly context: ReadContext,
    private readonly task: SiteTask,
    private readonly visit: VisitSoFar,
  ) {
    this.permit = visit.start.permit;
    this.furtherTerms = this.permit.furtherTerms(visit.signal);
    this.sameRoute = visit.last.routeFrom(visit.start.memo);
  }

  async run(): Promise<Visited | Refusal> {
    const { context, permit, task } = this;
    const { start, entrances, area, signal } = this.visit;
    let refused = await this.take(start.memo, permit, 'ok');
    while (!refused && this.requested < MAX_INNER_PAGES) {
      const frame = this.frames.shift();
      const step = frame ? null : this.nextStep();
      const url = frame ?? step?.link.url;
      if (!url) break;
      if (step) this.route.push(step);
      this.unread.delete(url);
      this.seen.set(url, null);
      const pagesBefore = this.pages.length;
      if (!(await permit.objectionTo(new URL(url)))) {
        if (step) this.read.push(step.link);
        refused = await this.open(url, step?.link.topic ?? 'about', step?.settled ?? this.settledFor('about'));
      } else this.lostPages.push(url);
      if (!this.visit.last.isSame(url, this.pages[pagesBefore])) this.sameRoute = undefined;
    }
    if (refused) return refused;
    const found = await this.searchChain();
    if (found && isRefusal(found)) return found;
    const listing = this.listing ?? (found?.chain.branches.length ? this.listingOf(this.pages, true) : null);
    if (!listing)
      return (
        this.outage ??
        noFacts(start.memo.url, 'the pages give no name with a phone, an address, hours or a booking link')
      );
    refused = await this.furtherTerms.objectionInNotices();
    if (refused) return refused;
    const isWithheld = [...entrances, start].some(
      ({ memo, permit: own }) => own.aiRefusal ?? own.stanceOn(new URL(memo.url), memo.signals).aiRefusal,
    );
    return {
      finalUrl: start.memo.url,
      listing,
      async survey() {
        const publishes = area.kind === 'service' ? null : await survey(context, permit, signal);
        return publishes && isRefusal(publishes) ? { ...publishes, at: area.origin } : publishes;
      },
      chain: found?.chain,
      aiUse: isWithheld || found?.refusesAi ? 'withheld' : this.aiUse,
      memory: {
        version: context.version,
        country: task.country,
        onService: area.kind === 'service',
        isSite: area.scope === 'site',
        chain: found?.memory,
        pages: this.pages,
        route: this.route,
      },
      links: this.linksToCheck(listing),
      lostPages: this.lostPages,
    };
  }

  private async searchChain(): Promise<ChainFound | Refusal | null> {
    const { permit, furtherTerms, listing, task } = this;
    const { area, last, signal } = this.visit;
    if (area.kind === 'service') return null;
    return searchChain(this.context, {
      site: task.url,
      country: task.country ?? listing?.address?.country ?? null,
      pages: this.followable[0] === this.pages[0] ? this.followable : [],
      isSite: area.scope === 'site',
      name: () => (listing ?? this.listingOf(this.pages, true))?.name,
      last: last.chain,
      ...{ permit, furtherTerms, listing, signal },
    });
  }

  private get listing(): Listing | null {
    if (this.chosen === undefined) this.chosen = this.listingOf(this.pages);
    return this.chosen;
  }

  private nextStep(): RouteStep | undefined {
    if (this.sameRoute) return this.sameRoute[this.route.length];
    const link = this.unread.size ? nextLink([...this.unread.values()], this.read, this.listing) : null;
    return link ? { link, settled: this.settledFor(link.topic) } : undefined;
  }

  private settledFor(topic: PageLink['topic']): Settled[] {
    return settledFor(topic, this.listing, this.visit.area.scope === 'site' ? this.pages[0]?.facts.frame : undefined);
  }

  private async open(url: string, role: PageRole, settled: Settled[]): Promise<Refusal | null> {
    const { area, last, signal } = this.visit;
    this.requested++;
    const onService = area.kind === 'service';
    const copy = last.copyOf(url);
    // A copy that was not read for something that is now in doubt cannot answer for the page.
    const earlier = copy?.facts.skipped.every((one) => settled.includes(one)) ? copy : undefined;
    const result = await readPage(this.context, this.permit, {
      url,
      role,
      country: this.task.country,
      settled,
      soFar: () => ({ listing: this.listing, hasFrame: this.pages.some(({ down }) => down) }),
      earlier,
      onService,
      servicePath: onService ? area.root : undefined,
      signal,
      mayFollow: (to) => isInArea(to, area) && !this.pages.some((page) => page.url === to.href),
    });
    if (!isRefusal(result)) {
      const loss = last.lossIn(result.memo);
      if (!loss) return this.take(result.memo, result.permit, 'ok');
      return (await this.furtherTerms.objectionOn(result.memo, () => area.root)) ?? this.keepFacts(url, loss);
    }
    if (closesSite(result)) return result;
    if (result.isGone) this.seen.set(url, 'broken');
    // A page that is gone or barred loses its facts.
    if (result.isGone || result.status === 'stopped' || result.status === 'held') this.lostPages.push(url);
    return result.status === 'deferred' || result.reason === 'needs-browser' ? this.keepFacts(url, result) : null;
  }

  /** A page that is down keeps the facts that it gave last time, with their date. If those cannot be used, the whole visit waits. */
  private async keepFacts(url: string, outage: Refusal): Promise<Refusal | null> {
    const { last } = this.visit;
    if (outage.status === 'deferred') this.outage ??= outage;
    if (!last.reliesOn(url)) return null;
    const earlier = last.copyOf(url);
    return earlier ? this.take(earlier, this.permit, null) : outage;
  }

  private async take(memo: PageMemo, permit: Permit<'read'>, status: LinkStatus | null): Promise<Refusal | null> {
    const { area } = this.visit;
    const objection = await this.furtherTerms.objectionOn(memo, () => area.root);
    if (objection) return objection;
    const stance = permit.stanceOn(new URL(memo.url), memo.signals);
    if (stance.aiRefusal) this.aiUse = 'withheld';
    if (memo.down?.[0]) this.outage ??= halfDrawn(memo.url, memo.down[0]);
    this.pages.push(memo);
    this.chosen = undefined;
    for (const url of [memo.asked, memo.url]) {
      this.seen.set(url, status);
      this.unread.delete(url);
    }
    if (stance.nofollow) {
      this.lostPages.push(...memo.links.flatMap(({ url }) => inArea(url, area) ?? []));
      return null;
    }
    this.followable.push(memo);
    for (const frame of memo.frames) {
      const url = inArea(frame, area);
      if (url && !this.seen.has(url) && !this.frames.includes(url)) this.frames.push(url);
    }
    for (const link of memo.links) {
      const url = inArea(link.url, area);
      if (url && !this.seen.has(url) && link.score > (this.unread.get(url)?.score ?? -1))
        this.unread.set(url, { ...link, url });
    }
    return null;
  }

  private listingOf(pages: PageMemo[], hasBranches = false): Listing | null {
    return chooseListing(pages, {
      country: this.task.country,
      now: this.context.clock(),
      scope: this.visit.area.scope,
      hasBranches,
    });
  }

  /** A link that the visit has opened needs no second request, and one from a `nofollow` page gets none. */
  private linksToCheck(listing: Listing): Visited['links'] {
    const { followable, pages } = this;
    const { area } = this.visit;
    const allowed =
      followable.length === pages.length ? listing : followable.length ? this.listingOf(followable) : null;
    return (listing.bookingLinks ?? [])
      .filter(({ url }) => allowed?.bookingLinks?.some((link) => link.url === url))
      .map(({ url }) => ({
        url,
        onService: area.kind === 'service' || !isInArea(new URL(url), area),
        status: this.seen.get(inArea(url, area) ?? url) ?? null,
      }));
  }
}
