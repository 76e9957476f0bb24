import { firstPublished } from '../analyse/sources/dates.js';
import { itemIdOf, itemUrlOf } from '../analyse/sources/item-id.js';
import { AiText } from '../model/ai-text.js';
import { aiUseOf, type Item, type Limits } from '../model/item.js';
import { isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import { hasMoved, isDestinationUnknown, isOwnLink, isSameSite } from '../model/parties.js';
import type { WatchedSource } from '../model/source.js';
import type { Body } from '../model/store/watching.js';
import { DAY } from '../model/time.js';
import { siteHostOf } from '../model/url.js';
import { MAX_HOPS } from '../net/request.js';
import type { WatchContext } from './context.js';
import { followLink } from './follow-link.js';
import { type Hosts, isHeardOf, isNobodyThere, limitsAfter, otherPartiesOf, under, unquotedBy } from './hosts.js';
import { limited, limitsOn, UNLISTED } from './limits.js';
import { quotesOf } from './quotes.js';
import { readArticle } from './read-article.js';
import type { Writer } from './writer.js';

/** How long `news` keeps an article's text. */
const BODY_MS = 7 * DAY;
/** An article or a summary that has not come by then is given up. */
const PATIENCE_MS = 7 * DAY;

/** A licence is for the source's own articles, not for those of other sites that it links to. */
export function mayKeepCopy({ licence, url, feedUrl }: WatchedSource, item: Item): boolean {
  return licence !== null && [url, feedUrl].some((site) => isSameSite(item.finalUrl ?? item.url, site));
}

/** The text that may be kept of an item: in `news` for a week, in `research` only under a licence. */
export function bodyOf(
  { profile, clock }: WatchContext,
  source: WatchedSource,
  item: Item,
  text: string | null,
): Body | undefined {
  if (!text) return undefined;
  if (profile === 'news') return { text, until: clock() + BODY_MS };
  return mayKeepCopy(source, item) ? { text, until: null } : undefined;
}

/** Reads and summarises one source's waiting items. */
export class ItemWork {
  /** The last reason for which the summariser gave nothing. */
  summaryFault: string | undefined;

  constructor(
    private readonly context: WatchContext,
    private readonly hosts: Hosts,
    private readonly source: WatchedSource,
    /** No wait for the model goes past this time. */
    private readonly until: number,
  ) {}

  /** Takes an item as far as it can go now, and gives it as stored. */
  async on(waiting: Item): Promise<Item> {
    const { items, writer } = this.context;
    let item = waiting;
    let text: string | null = null;
    if (item.toRead) {
      const read = await this.read(item);
      text = read.text;
      item = text ? await this.storeOnce(read.item, read.body) : await items.update(read.item).then(() => read.item);
      if (item.toRead || !item.todo) return item;
    }
    if (isDestinationUnknown(item, this.source)) {
      item = await this.located(item, new URL(item.url));
      if (item.refusal) return items.update(item).then(() => item);
      item = await this.storeOnce(item, undefined);
      if (!item.todo) return item;
    }
    item = writer ? await this.summarise(writer, item, text) : { ...item, todo: null };
    await items.update(item);
    return item;
  }

  /** Of two links that lead to one article, the one that is read later is hidden. It stays stored, so that it is not found anew. */
  private storeOnce(item: Item, body: Body | undefined): Promise<Item> {
    const { items, store, clock } = this.context;
    const url = item.finalUrl ?? item.url;
    const id = itemIdOf(new URL(url));
    return store.leases.with(`article ${id}`, this.hosts.signal, async () => {
      const first = await items.leadingTo({ id, url }, item.id);
      const twin = first && { ...item, refusal: noFacts(url, `it is the same article as item ${first}`) };
      const stored = twin ? limited(twin, clock(), UNLISTED) : item;
      await items.update(stored, body);
      return stored;
    });
  }

  private async read(waiting: Item): Promise<{ item: Item; text: string | null; body?: Body }> {
    const { profile, subjects, clock, writer } = this.context;
    const result = await readArticle(this.context, this.hosts, new URL(waiting.url));
    const parties = await this.hosts.hearParties(this.source);
    const limits = [...result.limits, parties.limits];
    const { url } = result;
    const isElsewhere = itemUrlOf(url).href !== waiting.url.split('#', 1)[0];
    if ('refusal' in result) {
      const { refusal } = result;
      const hasArrived = isElsewhere && refusal.status !== 'deferred';
      const item = this.refused(hasArrived ? this.endingAt(waiting, url) : waiting, refusal, limits);
      const isHeard = item.isHeard && !parties.refusal && !isDestinationUnknown(item, this.source);
      return { item: { ...item, isHeard }, text: null };
    }

    const { article } = result;
    const arrived = isElsewhere ? this.endingAt(waiting, url) : waiting;
    const now = clock();
    const text = article.paragraphs.join('\n\n') || null;
    const isNamed = arrived.publisher !== siteHostOf(url.hostname);
    // An entry with no GUID is most likely a sitemap's, whose date is only that of the last change.
    const { publishedAt, publishedOn } = waiting.guid
      ? firstPublished(waiting, article)
      : firstPublished(article, waiting);
    const item = limited(
      {
        ...arrived,
        publisher: isNamed ? arrived.publisher : (article.siteName ?? siteHostOf(url.hostname)),
        sourceHeadline: waiting.sourceHeadline ?? article.title,
        author: waiting.author ?? article.author,
        publishedAt,
        publishedOn,
        quotes: profile === 'research' ? quotesOf(article.quotable, subjects) : [],
        terms: [...new Set([...waiting.terms, ...subjects.termsIn(article.title, text)])],
        readAt: now,
        isHeard: !parties.refusal,
        toRead: false,
        refusal: article.lack
          ? { status: 'failed', reason: 'no-facts', evidence: { url: url.href, quote: article.lack } }
          : null,
        todo: writer ? 'work' : null,
        tries: 0,
      },
      now,
      ...limits,
    );
    return { item, text, body: bodyOf(this.context, this.source, item, text) };
  }

  /** Follows the link of an item whose article is not read, and hears the site that it leads to. */
  private async located(waiting: Item, link: URL): Promise<Item> {
    const { context, hosts, source } = this;
    const { url, isEnd, limits = {}, refusal } = await followLink(context, hosts, link, source);
    if (refusal) {
      // However far it has got, that site's opt-out is to reach the item.
      const hasArrived = refusal.status !== 'deferred' && !isSameSite(url, link);
      const item = hasArrived ? this.endingAt(waiting, url) : waiting;
      return this.uncleared(limited(item, context.clock(), limits), refusal);
    }
    const [answer, parties] = [await hosts.hear(url), await hosts.hearParties(source)];
    const isHeard = !answer.refusal && !parties.refusal;
    const arrived = { ...this.endingAt(waiting, url), isEndSeen: isEnd, refusal: null, isHeard };
    const unquoted = unquotedBy(answer.refusal, isOwnLink(url, source));
    const item = limited(arrived, context.clock(), limits, answer.limits, unquoted);
    return item.limits.unlistedAt === 0 ? { ...item, sourceHeadline: null } : item;
  }

  /** An article on another site is that site's, whatever name its link came under. */
  private endingAt(item: Item, url: URL): Item {
    const arrived = { ...item, finalUrl: itemUrlOf(url).href };
    const isNamed = item.publisher !== siteHostOf(new URL(item.url).hostname);
    const keepsName = isNamed && (hasMoved(arrived) || isOwnLink(url, this.source));
    return keepsName ? arrived : { ...arrived, publisher: siteHostOf(url.hostname) };
  }

  /** A held item waits for a person and an outage for a while; any other refusal is final. */
  private refused(item: Item, refusal: Refusal, limits: Limits[]): Item {
    const { clock, policy, writer } = this.context;
    const now = clock();
    let next: Partial<Item>;
    if (refusal.status === 'held') next = { todo: 'review' };
    else if (refusal.status === 'deferred' && item.seenAt + PATIENCE_MS > now)
      next = { retryAt: refusal.until ?? now + policy.cycleMs * (2 ** item.tries - 0.5), tries: item.tries + 1 };
    else next = { toRead: false, todo: writer && refusal.reason === 'no-facts' ? 'work' : null };
    const changed = { ...item, ...next, refusal };
    const kept = limited({ ...changed, isHeard: isHeardOf(changed, { refusal: null }) }, now, ...limits);
    return kept.limits.unlistedAt === 0 ? { ...kept, sourceHeadline: null } : kept;
  }

  private async summarise(writer: Writer, waiting: Item, fresh: string | null): Promise<Item> {
    const { items, clock } = this.context;
    const done = { ...waiting, todo: null };
    const text = fresh ?? (await items.bodyOf(waiting.id)) ?? waiting.snippet ?? waiting.quotes.join('\n\n');
    // From a headline alone, a model could only invent.
    if (!text || waiting.limits.noAi || waiting.seenAt + PATIENCE_MS <= clock()) return done;
    const item = await this.traced(waiting);
    const cleared = AiText.of(item, text);
    if (!cleared) return item.isHeard ? { ...item, todo: null } : item;

    const written = await writer.write(cleared, {
      sourceHeadline: item.sourceHeadline,
      isStillWanted: async () => (await items.known(item.source, [item.id], [])).length > 0,
      waitMs: this.until - clock(),
      signal: this.hosts.signal,
    });
    if ('words' in written) return { ...item, byModel: written.words, todo: null };
    this.summaryFault = written.fault;
    return written.isPassing ? item : { ...item, todo: null };
  }

  /** Any link may redirect, whatever it looks like. So it is followed to its end, unless a site on the way refuses AI use. */
  private async traced(waiting: Item): Promise<Item> {
    let item = waiting;
    for (let hops = 0; ; hops++) {
      item = await this.cleared(item);
      if (aiUseOf(item) !== 'allowed' || item.isEndSeen || item.readAt !== null || item.change) return item;
      const link = new URL(item.finalUrl ?? item.url);
      if (hops > MAX_HOPS) return this.uncleared(item, noFacts(link, 'it redirects too often'));
      item = await this.located(item, link);
      if (item.refusal) return item;
      if (item.limits.noAi) return { ...item, todo: null };
      // An opt-out that comes while the model is busy must find whose item this is.
      await this.context.items.update(item);
    }
  }

  /** Polling reads no terms, and terms may refuse AI use. So no text goes to a model until every party's terms have been read. */
  private async cleared(item: Item): Promise<Item> {
    const { hosts, source } = this;
    const limits: Limits[] = [];
    const others = otherPartiesOf(source);
    const sites = new Set([item.finalUrl ?? item.url, item.url, source.feedUrl ?? source.url]);
    for (const url of [...Array.from(sites, (href) => new URL(href)), ...others]) {
      const permit = await hosts.ask('read', url);
      if (isRefusal(permit) && others.includes(url) && isNobodyThere(permit)) continue;
      if (isRefusal(permit)) return this.uncleared(item, permit);
      const objection = await permit.objectionTo(under(permit, url));
      if (objection) return this.uncleared(item, objection);
      limits.push({ ...limitsOn(permit, under(permit, url)), unlistedAt: null });
    }
    const refusal = item.refusal?.reason === 'no-facts' ? item.refusal : null;
    return limited({ ...item, refusal, isHeard: true }, this.context.clock(), ...limits);
  }

  private uncleared(item: Item, refusal: Refusal): Item {
    const kept = this.refused(item, refusal, [limitsAfter(refusal)]);
    return { ...kept, isHeard: false, todo: refusal.status === 'failed' ? null : kept.todo };
  }
}
