import type { PageLink } from '../analyse/links/page-links.js';
import { closesSite } from '../consent/documents.js';
import { deadEnd, type RefusalAt } from '../consent/first-contact.js';
import type { Permit } from '../consent/permit.js';
import { chooseListing } from '../extract/index.js';
import type { LinkStatus, Listing } from '../model/listing.js';
import { type AiUse, isRefusal, type Refusal } from '../model/outcome.js';
import type { ListedVisit, SiteTask } from '../model/store/sites.js';
import { domainOf, targetOf } from '../model/url.js';
import { isProviderFrontPage } from '../rules/providers.js';
import { areaOf, inArea, isInArea, isKnownService, type VisitArea } from './area.js';
import type { ReadContext } from './context.js';
import { FurtherTerms } from './further-terms.js';
import { nextLink } from './next-link.js';
import type { PageMemo, VisitMemory } from './page-memo.js';
import { noFacts, type PageRequest, type Read, readPage } from './read-page.js';
import { survey } from './survey.js';

const MAX_INNER_PAGES = 10;

export type Visited = Pick<ListedVisit<VisitMemory>, 'finalUrl' | 'listing' | 'aiUse' | 'memory' | 'links'>;

/** Knocks, reads the row's page and those that a visitor would open, and makes the listing. */
export async function visit(
  context: ReadContext,
  task: SiteTask,
  stored: VisitMemory | null,
  signal: AbortSignal,
): Promise<Visited | RefusalAt> {
  const url = new URL(task.url);
  if (isProviderFrontPage(url))
    return { ...noFacts(url, `this is the front page of ${domainOf(url.hostname)}, not a business's page`), at: url };
  const onService = isKnownService(url, task.kind) || (task.kind === null && stored?.onService === true);
  const permit = await context.firstContact.knock(url, { need: 'read', onService, signal });
  if (isRefusal(permit)) return permit;

  const earlier = stored?.version === context.version && stored.country === task.country ? stored.pages : [];
  const servicePath =
    (onService || isKnownService(permit.url, null)) && targetOf(permit.url) !== '/' ? targetOf(permit.url) : undefined;
  const start = await readPage(context, permit, {
    url: permit.url.href,
    role: 'start',
    country: task.country,
    earlier: earlier[0],
    onService,
    servicePath,
    signal,
    mayFollow: (to, from) => (to.origin === from.origin ? null : deadEnd(from, to)) ?? true,
  });
  if (isRefusal(start)) return start;

  const area = areaOf(start.memo, start.permit, permit.url, task.kind);
  const result = await new InnerPages(context, task, start, area, earlier, signal).run();
  return isRefusal(result) ? { ...result, at: area.origin } : result;
}

/** The part of a visit after the row's own page. */
class InnerPages {
  private readonly permit: Permit<'read'>;
  private readonly furtherTerms: FurtherTerms;
  private readonly pages: PageMemo[] = [];
  /** The pages whose links may be followed. */
  private readonly followable: PageMemo[] = [];
  private readonly unread = new Map<string, PageLink>();
  private readonly read: PageLink[] = [];
  /** Every URL asked for or arrived at, with what it showed of a booking link to it. */
  private readonly seen = new Map<string, LinkStatus | null>();
  private aiUse: AiUse = 'allowed';
  private listing: Listing | null = null;

  constructor(
    private readonly context: ReadContext,
    private readonly task: SiteTask,
    private readonly start: Read,
    private readonly area: VisitArea,
    private readonly earlier: PageMemo[],
    private readonly signal: AbortSignal,
  ) {
    this.permit = start.permit;
    this.furtherTerms = new FurtherTerms(start.permit, area.root, signal);
  }

  async run(): Promise<Visited | Refusal> {
    const { context, permit, area, start, task } = this;
    let refused = await this.take(start.memo, permit, 'ok');
    while (!refused && this.read.length < MAX_INNER_PAGES) {
      const link = nextLink([...this.unread.values()], this.read, this.listing);
      if (!link) break;
      refused = await this.open(link);
    }
    if (refused) return refused;
    const { listing } = this;
    if (!listing)
      return noFacts(start.memo.url, 'the pages give no name with a phone, an address, hours or a booking link');
    refused = await this.furtherTerms.objectionInNotices();
    if (refused) return refused;

    const publishes = area.kind === 'service' ? null : await survey(context, permit, this.signal);
    if (publishes && isRefusal(publishes)) return publishes;
    return {
      finalUrl: start.memo.url,
      listing: { ...listing, publishes },
      aiUse: permit.aiRefusal ? 'withheld' : this.aiUse,
      memory: {
        version: context.version,
        country: task.country,
        onService: area.kind === 'service',
        pages: this.pages,
      },
      links: this.linksToCheck(listing),
    };
  }

  private async open(link: PageLink): Promise<Refusal | null> {
    const { context, permit, area, task, signal } = this;
    this.unread.delete(link.url);
    this.seen.set(link.url, null);
    if (await permit.objectionTo(new URL(link.url))) return null;
    this.read.push(link);

    const onService = area.kind === 'service';
    const earlier = this.earlier.find(({ asked }) => asked === link.url);
    const options: PageRequest = {
      url: link.url,
      role: link.topic,
      country: task.country,
      earlier,
      onService,
      servicePath: onService ? area.root : undefined,
      signal,
      mayFollow: (to) => isInArea(to, area) && !this.pages.some(({ url }) => url === to.href),
    };
    const result = await readPage(context, permit, options);
    if (!isRefusal(result)) return this.take(result.memo, result.permit, 'ok');
    if (closesSite(result)) return result;
    if (result.isGone) this.seen.set(link.url, 'broken');
    // A page that is down keeps the facts that it gave last time, with their date. One that is gone or barred does not.
    const isDown = result.status === 'deferred' || result.reason === 'needs-browser';
    return isDown && earlier ? this.take(earlier, permit, null) : null;
  }

  private async take(memo: PageMemo, permit: Permit<'read'>, status: LinkStatus | null): Promise<Refusal | null> {
    const objection = await this.furtherTerms.objectionOn(memo);
    if (objection) return objection;
    const stance = permit.stanceOn(new URL(memo.url), memo.signals);
    if (stance.aiRefusal) this.aiUse = 'withheld';
    this.pages.push(memo);
    this.listing = this.listingOf(this.pages);
    for (const url of [memo.asked, memo.url]) {
      this.seen.set(url, status);
      this.unread.delete(url);
    }
    if (stance.nofollow) return null;
    this.followable.push(memo);
    for (const link of memo.links) {
      const url = inArea(link.url, this.area);
      if (url && !this.seen.has(url) && link.score > (this.unread.get(url)?.score ?? -1))
        this.unread.set(url, { ...link, url });
    }
    return null;
  }

  private listingOf(pages: PageMemo[]): Listing | null {
    return chooseListing(pages, { country: this.task.country, now: this.context.clock(), scope: this.area.kind });
  }

  /** A link that the visit has opened needs no second request, and one from a `nofollow` page gets none. */
  private linksToCheck(listing: Listing): Visited['links'] {
    const { followable, pages, area } = this;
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
