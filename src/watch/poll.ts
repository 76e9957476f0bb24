import { unescape as decodePercents } from 'node:querystring';
import { type Entry, newestFirst } from '../analyse/sources/entry.js';
import type { SourcePage } from '../analyse/sources/source-document.js';
import { closesSite } from '../consent/refusals.js';
import type { Limits } from '../model/item.js';
import { isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import { isSameSite } from '../model/parties.js';
import type { WatchedSource, WayToFollow } from '../model/source.js';
import { DAY } from '../model/time.js';
import { targetOf } from '../model/url.js';
import { refusalOfStandIn } from '../rules/stand-in.js';
import type { WatchContext } from './context.js';
import { type DocumentMemo, type Fetched, fetchDocument } from './fetch-document.js';
import { findFeed } from './find-feed.js';
import { type Hosts, isNobodyThere } from './hosts.js';
import { limitsOfLicence, limitsOn, tightest } from './limits.js';
import { compareParagraphs, fingerprintOf, isMostlyKnown } from './paragraph-changes.js';
import { withLinkHosts } from './recognise.js';
import { FIRST_POLL_ITEMS, MAX_NEW_LINKS, newsIn, RECENT_MS, SeenLinks } from './seen.js';
import { nextPart, PARTS_A_POLL, type Part, withIndex } from './sitemap-index.js';
import type { TextChange } from './text-change.js';

/** How often a page of links is looked at for a feed that it may have gained. */
const SEEK_INTERVAL_MS = 7 * DAY;

/** What a poll keeps for the next one. */
export interface PollMemory {
  /** The feed that the source's page led to. */
  found?: string;
  soughtAt?: number;
  /** Set where that page refused AI use, which binds the feed's items. */
  pageRefusesAi?: true;
  /** By the URL that is asked for. */
  documents: Record<string, DocumentMemo>;
  parts?: Part[];
  /** The site that the feed says it belongs to. */
  home?: string;
  /** One of its articles, whose signals are looked at in every poll. */
  sample?: string;
  /** The hosts of its own site that its links have been on, the latest first. */
  linkHosts?: string[];
  /** The fingerprints of the page's paragraphs, where its own text is followed. */
  paragraphs?: string[];
  /** When the page was last seen whole, while most of it is missing. */
  wholeAt?: number;
}

/** An entry, with what the document that lists it allows. */
export type Offer = Entry & Pick<Fetched, 'limits' | 'nofollow'>;

export interface Polled {
  feedUrl: string;
  home: string | null;
  followedAs: WayToFollow;
  title: string | null;
  limits: Limits;
  offers: Offer[];
  change: TextChange | null;
  /** Whether this is the first sight of the source's entries. */
  isFirst: boolean;
  memory: PollMemory;
  seen: string | undefined;
}

/** One poll of one source: its feed, its sitemaps or its page, down to the entries that may be new. */
export class Poll {
  private readonly memory: PollMemory;
  private readonly startedAt: number;
  private readonly isFirst: boolean;
  private readonly offers: Offer[] = [];
  private change: TextChange | null = null;
  private title: string | null;
  private seen: SeenLinks | undefined;

  constructor(
    private readonly context: WatchContext,
    private readonly hosts: Hosts,
    private readonly source: WatchedSource,
    earlier: PollMemory | undefined,
    /** Whether the source is a page whose own text is followed. A poll that finds it to be one sets this, whatever comes of it. */
    public followsText: boolean,
  ) {
    this.memory = structuredClone(earlier) ?? { documents: {} };
    this.startedAt = context.clock();
    this.isFirst = !earlier;
    this.title = source.title;
  }

  async run(): Promise<Polled | Refusal> {
    const { memory } = this;
    const root = await this.root();
    if (isRefusal(root)) return root;
    const asked = memory.found ?? this.source.url;
    const refused = (await this.take(asked, root)) ?? (await this.takeParts());
    if (refused) return refused;

    const inUse = new Set([asked, ...(memory.parts ?? []).map(({ url }) => url)]);
    memory.documents = Object.fromEntries(Object.entries(memory.documents).filter(([url]) => inUse.has(url)));
    const all = newestFirst(this.offers);
    const offers = this.isFirst && root.listed?.kind !== 'feed' ? all.slice(0, FIRST_POLL_ITEMS) : all;
    if (offers.length)
      memory.linkHosts = withLinkHosts(memory.linkHosts, offers, [root.memo.url, memory.home, memory.sample]);
    memory.sample = offers.find(({ url }) => isSameSite(url, root.memo.url))?.url ?? memory.sample;
    const { title, isFirst, change } = this;
    return {
      feedUrl: root.memo.url,
      home: memory.home ?? (memory.found ? this.source.url : null),
      followedAs: this.followsText ? 'text' : root.memo.kind === 'page' ? 'links' : root.memo.kind,
      title,
      limits: root.limits,
      offers,
      change,
      isFirst,
      memory,
      seen: this.seen?.toString(),
    };
  }

  private async fetch(url: string): Promise<Fetched | Refusal> {
    const wanted = { isFiltered: this.source.filters.length > 0, wantsText: this.followsText };
    const fetched = await fetchDocument(this.context, this.hosts, new URL(url), this.memory.documents[url], wanted);
    const page = !isRefusal(fetched) && fetched.listed?.kind === 'page' ? fetched.listed : null;
    // A short page that keeps its text and announces maintenance is news.
    return page?.standIn && !isMostlyKnown(page.own?.text, this.memory.paragraphs)
      ? refusalOfStandIn(page.standIn, page.url)
      : fetched;
  }

  /** The document to poll: the feed that was found before, or else the source's own, or the feed that this leads to. */
  private async root(): Promise<Fetched | Refusal> {
    const { context, hosts, memory, source, startedAt } = this;
    if (memory.found) {
      const fetched = await this.fetch(memory.found);
      const isGone = isRefusal(fetched) ? fetched.status === 'failed' : fetched.listed?.kind === 'page';
      if (!isGone) return fetched;
      memory.found = memory.soughtAt = memory.parts = memory.home = memory.pageRefusesAi = undefined;
    }
    const own = await this.fetch(source.url);
    if (isRefusal(own) || own.listed?.kind !== 'page' || this.followsText) return own;
    const wasFeed = memory.documents[source.url] && memory.soughtAt === undefined;
    if ((memory.soughtAt ?? 0) + SEEK_INTERVAL_MS > startedAt) return own;
    memory.soughtAt = startedAt;
    const feed = own.nofollow ? null : await findFeed(context, hosts, own.listed, source.filters.length > 0);
    if (feed && isRefusal(feed)) return feed;
    // The links of an error page, or of the home page that a dead feed leads to, are not that feed's news.
    if (!feed) return wasFeed ? noFacts(own.memo.url, 'it has become a web page that names no feed') : own;
    memory.found = feed.url.href;
    if (own.limits.noAi) memory.pageRefusesAi = true;
    return feed.fetched;
  }

  private async take(asked: string, { memo, listed, limits, nofollow, permit }: Fetched): Promise<Refusal | null> {
    const { memory, source, startedAt } = this;
    const isFirstReading = !memory.documents[asked];
    memory.documents[asked] = memo;
    if (!listed) return null;
    let entries: Entry[] = [];
    if (listed.kind === 'feed') {
      this.title = listed.title;
      memory.home = await this.liveHome(listed.home, memo.url);
      entries = this.wanted(listed.entries);
    } else if (listed.kind === 'page') {
      this.title = listed.siteName;
      const links = this.wanted(listed.entries);
      if (!links.length) return this.takeText(listed);
      entries = (await this.unseen(links)).slice(0, MAX_NEW_LINKS);
    } else if (listed.isIndex) {
      await this.takeIndex(asked, nofollow ? [] : listed.entries, isFirstReading);
    } else {
      this.title = listed.title ?? this.title;
      const unseen = await this.unseen(this.wanted(listed.entries).filter(({ url }) => targetOf(new URL(url)) !== '/'));
      const isArchive = isFirstReading && !memory.parts?.some(({ url, isNew }) => url === asked && isNew);
      const recent = startedAt - RECENT_MS;
      if (!isArchive) entries = newsIn(unseen, recent, MAX_NEW_LINKS);
      else if (this.isFirst) entries = newsIn(unseen, recent, FIRST_POLL_ITEMS);
      // Of a part that only a later poll gets round to, nothing is news but what is dated since the poll before.
      else entries = newsIn(unseen, (source.answeredAt ?? startedAt) - DAY, 0);
    }
    const bound = memory.pageRefusesAi ? { ...limits, noAi: true } : limits;
    for (const entry of entries) {
      const { url, statements } = entry;
      const licences = memo.signals.licences.length && isSameSite(url, memo.url) ? memo.signals.licences : [];
      const licensed =
        statements.length || licences.length ? limitsOfLicence(permit, new URL(url), { statements, licences }) : null;
      this.offers.push({ ...entry, limits: licensed ? tightest([bound, licensed]) : bound, nofollow });
    }
    return null;
  }

  /** A feed that names a home where nobody is, is its own host's. */
  private async liveHome(home: string | null, feedUrl: string): Promise<string | undefined> {
    if (!home || isSameSite(home, feedUrl)) return home ?? undefined;
    const { refusal } = await this.hosts.hear(new URL(home));
    return refusal && isNobodyThere(refusal) ? undefined : home;
  }

  private async takeIndex(asked: string, entries: Entry[], isFirstReading: boolean): Promise<void> {
    const { memory, source, startedAt } = this;
    const added = new Set((await this.unseen(entries)).map(({ url }) => url));
    memory.parts = withIndex(memory.parts ?? [], asked, entries, source.filters, startedAt - RECENT_MS);
    if (!isFirstReading) for (const part of memory.parts) part.isNew ||= added.has(part.url);
  }

  /** A part that fails costs only itself, unless the site has closed or no part has ever been read. */
  private async takeParts(): Promise<Refusal | null> {
    const { memory, startedAt } = this;
    let failure: Refusal | null = null;
    for (let asked = 0; asked < PARTS_A_POLL; asked++) {
      const part = nextPart(memory.parts ?? [], startedAt);
      if (!part) break;
      Object.assign(part, { askedAt: startedAt, readAtLastmod: part.lastmod });
      const fetched = await this.fetch(part.url);
      if (isRefusal(fetched) && closesSite(fetched) && isSameSite(part.url, part.parent)) return fetched;
      const before = this.offers.length;
      if (isRefusal(fetched)) failure = fetched;
      else if (fetched.listed?.kind === 'page') failure = noFacts(part.url, 'it is not a sitemap');
      else await this.take(part.url, fetched);
      if (this.offers.length > before) part.gaveAt = startedAt;
    }
    return memory.parts?.some(({ url }) => memory.documents[url]) ? null : failure;
  }

  /** A page that has never linked to an article is followed for its own text, which needs all five stages of first contact. */
  private async takeText({ url, title, own, signals }: SourcePage): Promise<Refusal | null> {
    const { hosts, source } = this;
    this.followsText ||= !source.filters.length && (await this.seenLinks()).isEmpty && Array.isArray(own?.text);
    if (!this.followsText || !own)
      return noFacts(url, 'the page names no feed, and no links to articles were found on it');
    const at = new URL(url);
    const permit = await hosts.ask('read', at);
    if (isRefusal(permit)) return permit;
    const objection =
      (await permit.objectionTo(at)) ??
      (await permit.objectionIn(at, signals, hosts.signal)) ??
      (await hosts.objectionInTerms(permit, at, own.terms));
    if (objection) return objection;
    if ('lack' in own.text) return noFacts(url, own.text.lack);
    this.compareText({ url, title, all: own.text, limits: limitsOn(permit, at, signals) });
    return null;
  }

  /** The first sight of a page is no change. One that has lost most of its text may be half loaded, so the next poll must agree. */
  private compareText(page: Omit<TextChange, 'change' | 'passages'>): void {
    const { memory, source } = this;
    const before = memory.paragraphs ?? page.all.map(fingerprintOf);
    const { fingerprints, passages, ...counts } = compareParagraphs(page.all, before);
    const since = memory.wholeAt ?? source.answeredAt ?? this.startedAt;
    if (memory.wholeAt === undefined && counts.removed - counts.added > before.length / 2) {
      memory.wholeAt = since;
      delete memory.documents[source.url];
      return;
    }
    memory.wholeAt = undefined;
    memory.paragraphs = fingerprints;
    if (passages.length || counts.removed) this.change = { ...page, passages, change: { since, ...counts } };
  }

  private async seenLinks(): Promise<SeenLinks> {
    this.seen ??= new SeenLinks(await this.context.sources.seen(this.source.url));
    return this.seen;
  }

  private async unseen(entries: Entry[]): Promise<Entry[]> {
    return (await this.seenLinks()).add(entries);
  }

  private wanted(entries: Entry[]): Entry[] {
    const { filters } = this.source;
    return filters.length ? entries.filter(({ url }) => filters.some((filter) => passes(url, filter))) : entries;
  }
}

/** Whether a path holds the filter's parts in order, `*` standing for anything, and is more than the section's own page. */
function passes(url: string, filter: string): boolean {
  const target = decodePercents(targetOf(new URL(url))).toLowerCase();
  let from = 0;
  for (const part of filter.toLowerCase().split('*')) {
    const at = target.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  const bare = (path: string): string => path.replace(/^\/|\/?\*?$/g, '');
  return bare(target) !== bare(filter.toLowerCase());
}
