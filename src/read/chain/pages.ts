// The pages of one search for branches. Each is asked for under a permit, and stored as soon as it has been read.
import { isMarkup } from '../../analyse/document.js';
import type { AnalysedLocator, LocatorOptions } from '../../analyse/locator.js';
import { joinedSignals, type PageSignals, signalsOf } from '../../analyse/signals.js';
import type { LocatorPage } from '../../chains/locator-page.js';
import { type Arrival, follow, followAndRead } from '../../consent/follow.js';
import type { FurtherTerms } from '../../consent/further-terms.js';
import type { Permit } from '../../consent/permit.js';
import { closesSite } from '../../consent/refusals.js';
import { isRefusal, noFacts, type Refusal, unavailable } from '../../model/outcome.js';
import { DAY, isoOf } from '../../model/time.js';
import { domainOf, targetOf } from '../../model/url.js';
import { isGone, isOk, type Validators, validatorsOf } from '../../net/request.js';
import { isSameSite } from '../area.js';
import { OUT_OF_REQUESTS } from '../browser/resources.js';
import type { ReadContext } from '../context.js';
import { termsInDrawing } from '../drawn-page.js';

export const MAX_CHAIN_PAGES = 2000;
/** A search that was cut off longer ago than this starts again. */
const MAX_RESUME_MS = 7 * DAY;

interface StoredPage extends Pick<AnalysedLocator, 'content' | 'signals'> {
  /** Where it led. */
  url: string;
  readAt: number;
  version: string;
  validators?: Validators;
  /** Whether its scripts were run; absent if it has none. */
  isDrawn?: boolean;
}

export type OpenedPage = LocatorPage & Pick<StoredPage, 'url' | 'isDrawn'>;

export interface PageRequest {
  url: string;
  isList: boolean;
  /** Whether to run the scripts of a page that shows only this much without them. */
  wantsScripts(plain: LocatorPage, isShell: boolean): boolean;
}

export interface PagesOptions extends Pick<LocatorOptions, 'signs'> {
  /** The URL of the chain's row. */
  site: string;
  country: string | null;
  permit: Permit<'read'>;
  furtherTerms: FurtherTerms;
  /** When the last search ended. Pages that were read since then are of one that was cut off. */
  lastSearchAt: number;
  /** The pages of branches that were taken down. A list that shows one is not stored. */
  erased: string[];
  signal: AbortSignal;
}

/** Thrown to end a search, and with it the visit, when the site itself says no. */
export class SiteRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.evidence.quote);
  }
}

type Failure = Refusal & { isGone?: boolean };

export class ChainPages {
  opened = 0;
  /** False once a page was down or half loaded. */
  isWhole = true;
  refusesAi = false;
  readonly gone = new Set<string>();
  readonly barred = new Set<string>();
  /** The branches' own pages that can be asked for conditionally next time. */
  readonly kept: string[] = [];
  private readonly hosts = new Map<string, { permit: Permit<'read'>; terms: FurtherTerms } | Refusal>();

  constructor(
    private readonly context: ReadContext,
    private readonly options: PagesOptions,
  ) {
    this.hosts.set(options.permit.url.origin, { permit: options.permit, terms: options.furtherTerms });
  }

  get sitemaps(): string[] {
    return [...this.hosts.values()].flatMap((host) =>
      isRefusal(host)
        ? []
        : host.permit.sitemaps.length
          ? host.permit.sitemaps
          : `${host.permit.url.origin}/sitemap.xml`,
    );
  }

  /** A link as it is asked for: the site's own stay at the origin that agreed. */
  addressOf(href: string): string {
    const [url, own] = [new URL(href), this.options.permit.url];
    return isSameSite(url, own) ? own.origin + targetOf(url) : href;
  }

  async open(request: PageRequest): Promise<OpenedPage | null> {
    this.opened++;
    const page = await this.read(request);
    if (isRefusal(page)) return this.noteFailure(request.url, page);
    const url = new URL(page.url);
    const host = await this.hostAt(url);
    if (isRefusal(host)) return this.noteFailure(request.url, host);
    const ban = await host.terms.objectionOn({ ...page.content, url: page.url }, () => '/');
    if (ban && host.permit === this.options.permit) throw new SiteRefused(ban);
    if (ban) {
      this.hosts.set(url.origin, ban);
      return this.noteFailure(request.url, ban);
    }
    const stance = host.permit.stanceOn(url, page.signals);
    const { sightings, links, hasSearch, hasMap } = page.content;
    this.refusesAi ||= Boolean(stance.aiRefusal ?? host.permit.aiRefusal);
    if (page.validators && sightings.length === 1) this.kept.push(request.url);
    const isFollowed = !stance.nofollow;
    const unlinked = sightings.map((one) => (isFollowed || one.isSubject ? one : { ...one, url: null }));
    return {
      url: page.url,
      isDrawn: page.isDrawn,
      sightings: unlinked,
      links: isFollowed ? links : [],
      hasSearch,
      hasMap,
    };
  }

  /** The addresses in a sitemap. */
  async sitemap(href: string): Promise<{ isIndex: boolean; urls: string[] } | null> {
    const { firstContact, analyser } = this.context;
    const url = new URL(this.addressOf(href));
    const host = await this.hostAt(url);
    this.opened++;
    const options = {
      purpose: 'survey',
      onService: false,
      signal: this.options.signal,
      mayFollow: (to: URL) => isSameSite(to, url),
    } as const;
    const arrival = isRefusal(host) ? host : await follow(firstContact, host.permit, url, options);
    if (isRefusal(arrival)) return this.noteFailure(href, arrival);
    if (!isOk(arrival.reply))
      return arrival.reply.status >= 500 ? this.noteFailure(href, unavailable(url, 'it is down')) : null;
    const sitemap = await analyser.run('sitemapUrls', arrival.reply, undefined);
    if (isRefusal(sitemap) || !sitemap.urls) return this.noteFailure(href, unavailable(url, 'it was cut off'));
    return { isIndex: sitemap.isIndex, urls: sitemap.urls };
  }

  private noteFailure(href: string, failure: Failure): null {
    const isOwn = isSameSite(new URL(href), this.options.permit.url);
    if (isOwn && closesSite(failure) && !this.isOfPage(failure)) throw new SiteRefused(failure);
    if (failure.isGone) this.gone.add(href);
    else if (failure.reason === 'opt-out') this.barred.add(href);
    else if (failure.status === 'deferred' || failure.reason === 'needs-browser' || closesSite(failure))
      this.isWhole = false;
    else if (failure.status === 'failed') this.isWhole &&= failure.reason === 'no-facts';
    else this.barred.add(href);
    return null;
  }

  /** An owner's stop or pause may be for one branch. If it is the whole site's, the store refuses the visit. */
  private isOfPage({ reason, until }: Refusal): boolean {
    return reason === 'opt-out' || (reason === 'paused' && until === undefined);
  }

  /** A store finder on another host has a first contact of its own. */
  private async hostAt(url: URL): Promise<{ permit: Permit<'read'>; terms: FurtherTerms } | Refusal> {
    const known = this.hosts.get(url.origin);
    if (known) return known;
    const { permit: own, signal } = this.options;
    const onService = domainOf(url.hostname) !== domainOf(own.url.hostname);
    const permit = await this.context.firstContact.knock(url, {
      need: 'read',
      onService,
      signal,
      from: own.url.origin,
      browser: own.browser,
    });
    const host = isRefusal(permit) ? permit : { permit, terms: permit.furtherTerms(signal) };
    this.hosts.set(url.origin, host);
    return host;
  }

  private async read(request: PageRequest): Promise<StoredPage | Failure> {
    const { store, clock, version, firstContact } = this.context;
    const { site, lastSearchAt, erased, signal } = this.options;
    const url = new URL(request.url);
    const host = await this.hostAt(url);
    if (isRefusal(host)) return host;
    const stored = await store.branches.page<StoredPage>(site, request.url);
    const isEnough =
      stored?.version === version && !(stored.isDrawn === false && request.wantsScripts(stored.content, false));
    const earlier = isEnough ? stored : null;
    if (earlier && earlier.readAt > Math.max(lastSearchAt, clock() - MAX_RESUME_MS))
      return (
        (await host.permit.objectionTo(url)) ?? (await host.permit.objectionIn(url, earlier.signals, signal)) ?? earlier
      );

    const options = {
      purpose: 'page',
      onService: false,
      signal,
      known: earlier?.validators && { url: earlier.url, validators: earlier.validators },
      mayFollow: (to: URL) =>
        domainOf(to.hostname) === domainOf(url.hostname) && (targetOf(to) !== '/' || to.host !== url.host),
    } as const;
    const wanted = new URL(host.permit.url.origin + targetOf(url));
    const page = await followAndRead(firstContact, host.permit, wanted, options, (arrival) =>
      this.arrive(arrival, request, earlier),
    );
    if (isRefusal(page)) return page;
    const showsErased = page.content.sightings.some((one) => one.url && erased.includes(this.addressOf(one.url)));
    if (page.readAt && !showsErased) await store.branches.savePage(site, request.url, page);
    return page;
  }

  private async arrive(
    { permit, reply: given }: Arrival<'read'>,
    request: PageRequest,
    earlier: StoredPage | null,
  ): Promise<{ result: StoredPage | Failure; leadsTo?: URL }> {
    const { analyser, botName, clock, version } = this.context;
    const { signs, country, signal } = this.options;
    const reply = await permit.orAppShell(given, signal);
    if (isRefusal(reply)) return { result: reply };
    const { url, status } = reply;
    const now = clock();
    const unless = async (signals: PageSignals, page: Omit<StoredPage, 'signals' | 'url' | 'version'>) => ({
      result: (await permit.objectionIn(url, signals, signal)) ?? { ...page, signals, url: url.href, version },
    });
    if (earlier && status === 304) {
      for (const { facts } of earlier.content.sightings)
        for (const source of Object.values(facts.sources)) source.readAt = isoOf(now);
      return unless(joinedSignals(earlier.signals, signalsOf(reply, null, botName)), { ...earlier, readAt: now });
    }
    if (!isOk(reply) || !isMarkup(reply))
      return {
        result: {
          ...(status >= 500 || status === 408 ? unavailable : noFacts)(url, `HTTP ${status}`),
          isGone: isGone(reply),
        },
      };

    const options = { agent: botName, hints: { country, now }, signs, isList: request.isList };
    const plain = await analyser.run('locator', reply, options);
    if (isRefusal(plain)) return { result: plain };
    if (plain.isNotFound) return { result: { ...noFacts(url, 'it is not found'), isGone: true } };
    const { content, shell } = plain;
    const undrawn = await unless(plain.signals, {
      content,
      readAt: now,
      validators: validatorsIn(reply),
      isDrawn: shell ? false : undefined,
    });
    if (isRefusal(undrawn.result)) return undrawn;
    if (plain.refresh) return { ...undrawn, leadsTo: new URL(plain.refresh) };
    if (!shell || !request.wantsScripts(content, shell.lacks === 'everything')) return undrawn;

    const drawn = await permit.render(reply, shell, url.href, signal);
    const shown = isRefusal(drawn) ? drawn : await analyser.run('locator', drawn.document, options);
    if (isRefusal(drawn) || isRefusal(shown)) {
      if (isRefusal(shown) && closesSite(shown)) return { result: shown };
      this.isWhole = false;
      return undrawn;
    }
    const terms = termsInDrawing(content, shown.content, drawn);
    if (isRefusal(terms)) return { result: terms };
    const isHalfLoaded = drawn.missed.some(({ isPassing, why }) => isPassing || why === OUT_OF_REQUESTS);
    this.isWhole &&= !isHalfLoaded;
    // Scripts may take away what they do not show at first.
    const both = {
      sightings: [...shown.content.sightings, ...content.sightings],
      links: [...shown.content.links, ...content.links],
    };
    // With no date it is not stored, and a resumed search reads it again.
    return unless(joinedSignals(plain.signals, shown.signals), {
      content: { ...shown.content, ...both, ...terms },
      readAt: isHalfLoaded ? 0 : now,
      isDrawn: true,
    });
  }
}

function validatorsIn(reply: Arrival<'read'>['reply']): Validators | undefined {
  const validators = validatorsOf(reply);
  return (validators.etag ?? validators.lastModified) ? validators : undefined;
}
