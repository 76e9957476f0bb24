import { closesSite } from '../consent/refusals.js';
import { KnockfirstError, messageOf } from '../model/errors.js';
import type { Item } from '../model/item.js';
import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { isOwnLink } from '../model/parties.js';
import { type Restriction, refusalOfRestriction } from '../model/restriction.js';
import { type SourceStatus, statusOfPoll, type WatchedSource } from '../model/source.js';
import { LeaseLost } from '../model/store/leases.js';
import { siteHostOf } from '../model/url.js';
import type { WatchContext, Watching } from '../watch/context.js';
import { Hosts, limitsAfter } from '../watch/hosts.js';
import { intakeOf } from '../watch/intake.js';
import { ItemWork } from '../watch/item-work.js';
import { Poll, type PollMemory } from '../watch/poll.js';
import { type Reconsidered, reconsider, rulesOf } from '../watch/reconsider.js';
import { afterRefusal } from '../watch/schedule.js';
import { itemOfChange } from '../watch/text-change.js';
import type { JobContext } from './context.js';

/** The most items that one turn reads or summarises. The rest wait for the next poll. */
const ITEMS_A_TURN = 100;

export interface SourceResult {
  url: string;
  /** Of the poll itself, whatever became of its articles. */
  status: SourceStatus;
  reason: Refusal['reason'] | null;
  cause: string | null;
  newItems: number;
  /** Articles that were read, and those that wait for a person. */
  read: number;
  held: number;
  summaryFault?: string;
}

interface Memory {
  poll?: PollMemory;
  reconsidered?: Reconsidered;
  /** Set once the source has proved to be a page with only its own text to follow. */
  followsText?: true;
}

export function watchingOf({ watching }: JobContext): Watching {
  if (!watching)
    throw new KnockfirstError('settings', 'a source can be polled only under the news or research profile.');
  return watching;
}

/** Polls a source if it is due, and sees to its articles. It is safe to run twice, and in two processes at once. */
export async function runSourceJob(
  context: JobContext,
  url: string,
  signal: AbortSignal,
): Promise<SourceResult | null> {
  const watching = watchingOf(context);
  await context.admission.admit(signal);
  try {
    return await context.store.leases.with(`source ${url}`, signal, async (held) => {
      const source = await watching.sources.get<Memory>(url);
      return source && new SourceRun({ ...context, ...watching }, source, source.memory ?? {}, held).run();
    });
  } catch (error) {
    if (error instanceof LeaseLost) return null;
    throw error;
  }
}

/** One turn of work on a source, under its lease. */
class SourceRun {
  private readonly hosts: Hosts;
  private readonly counts = { newItems: 0, read: 0, held: 0 };
  private summaryFault: string | undefined;

  constructor(
    private readonly context: WatchContext,
    private source: WatchedSource,
    private memory: Memory,
    signal: AbortSignal,
  ) {
    this.hosts = new Hosts(context.firstContact, signal);
  }

  async run(): Promise<SourceResult> {
    const { clock, sources } = this.context;
    const { url } = this.source;
    if (this.source.nextPollAt <= clock()) {
      const fault = await this.contained(url, () => this.poll());
      if (fault) await this.refused(fault, true);
    }
    if (!this.source.refusal) await this.workOnItems();
    const { source, counts, summaryFault } = this;
    await sources.settle(url, source.refusal?.status === 'held' && source.refusal.question ? null : source.nextPollAt);
    const { reason = null, evidence } = source.refusal ?? {};
    return { url, status: statusOfPoll(source), reason, cause: evidence?.quote ?? null, ...counts, summaryFault };
  }

  private async poll(): Promise<void> {
    const { context, hosts } = this;
    const { clock, policy, sources } = context;
    const found = this.memory.poll?.found;
    const followsText = this.source.follow === 'text' || this.memory.followsText === true;
    // Not even robots.txt is asked for at the feed host of a site that has opted out.
    const optOut = this.source.refusal?.reason === 'opt-out' && (await this.save({}));
    if (optOut) return this.refused(refusalOfRestriction(optOut), false);
    const permit = await hosts.ask(followsText ? 'read' : 'poll', new URL(found ?? this.source.url));
    // Where the host of a feed that was found has gone, the poll looks for the site's new one.
    if (isRefusal(permit) && !(found && permit.status === 'failed')) return this.refused(permit, false);

    // Stored before the request, so that not even a crash brings the next poll forward.
    const stop = await this.save({ polledAt: clock(), nextPollAt: clock() + policy.cycleMs });
    if (stop) return this.refused(refusalOfRestriction(stop), false);
    const poll = new Poll(context, hosts, this.source, this.memory.poll, followsText);
    const polled = await poll.run();
    if (poll.followsText) this.memory.followsText = true;
    if (isRefusal(polled)) return this.refused(polled, true);
    const answeredAt = clock();
    const { feedUrl, home, followedAs, title, seen, limits } = polled;
    const state = { refusal: null, failures: 0, answeredAt, nextPollAt: answeredAt + policy.cycleMs };
    const source = { ...this.source, ...state, feedUrl, home, followedAs, title };
    const { added, corrected } = await intakeOf(context, hosts, source, polled);
    const change = polled.change && itemOfChange(context, source, polled.change);
    const items = change ? [change.item] : added;
    const memory = { ...this.memory, poll: polled.memory };
    const rules = await rulesOf(hosts, source, limits, polled.memory.sample);
    if (this.source.answeredAt === null) memory.reconsidered = { at: answeredAt, rules };
    const restriction = await sources.save({ ...source, memory, seen, items });
    if (restriction) {
      // With its home known, the next poll stops before it asks a feed host for this site's feed.
      this.source = { ...this.source, home };
      return this.refused(refusalOfRestriction(restriction), true);
    }
    [this.source, this.memory] = [source, memory];
    await Promise.all(corrected.map((item) => context.items.update(item)));
    if (change?.body) await context.items.update(change.item, change.body);
    if (corrected.some(({ limits }) => limits.noCopy)) await context.items.scrub();
    this.counts.newItems = items.filter((item) => item.limits.unlistedAt === null).length;

    const last = memory.reconsidered;
    if (last?.rules === rules && last.at + policy.accessFilesIntervalMs > answeredAt) return;
    const recent = await reconsider(context, hosts, source, limits);
    if (!source.articleRefusal) await this.noteArticleRefusal(recent);
    this.memory.reconsidered = { at: answeredAt, rules };
    await this.save({});
  }

  private async refused(refusal: Refusal, wasAsked: boolean): Promise<void> {
    const { context, hosts, source } = this;
    const isNew = source.refusal?.reason !== refusal.reason || source.refusal.status !== refusal.status;
    const saysNo = refusal.status === 'stopped' && (refusal.reason === 'signal' || refusal.reason === 'robots');
    // A site whose feed is broken, or barred to us, can still refuse more of what it gave before.
    const isStale = (this.memory.reconsidered?.at ?? 0) + context.policy.accessFilesIntervalMs <= context.clock();
    const canBeAsked = saysNo || (wasAsked && !closesSite(refusal));
    if (source.answeredAt !== null && ((isNew && saysNo) || (isStale && canBeAsked))) {
      await reconsider(context, hosts, source, limitsAfter(refusal));
      this.memory.reconsidered = { at: context.clock(), rules: '' };
    }
    await this.save(afterRefusal(source, refusal, wasAsked, context.clock(), context.policy));
    // The stop may be older than our knowledge that this feed is that site's.
    if (refusal.reason === 'opt-out' && source.answeredAt !== null) await context.sources.eraseStopped(source);
  }

  private save(change: Partial<WatchedSource>): Promise<Restriction | null> {
    this.source = { ...this.source, ...change };
    return this.context.sources.save({ ...this.source, memory: this.memory, items: [] });
  }

  /** Half a cycle at most, so that slow articles or a slow model never cost a poll. */
  private async workOnItems(): Promise<void> {
    const { context, hosts, source, counts } = this;
    const { items, clock, policy } = context;
    const until = clock() + policy.cycleMs / 2;
    const work = new ItemWork(context, hosts, source, until);
    const ownHost = siteHostOf(new URL(source.feedUrl ?? source.url).hostname);
    const worked: Item[] = [];
    let hasRemoved = false;
    for (const waiting of await items.pending(source.url, ITEMS_A_TURN)) {
      if (clock() >= until) break;
      let item = waiting;
      const fault = await this.contained(waiting.url, async () => {
        item = await work.on(waiting);
      });
      if (fault) await items.update({ ...waiting, refusal: fault, toRead: false, isHeard: false, todo: null });
      worked.push(item);
      counts.read += Number(item.readAt !== waiting.readAt);
      counts.held += Number(item.todo === 'review');
      hasRemoved ||= item.snippet !== waiting.snippet || (waiting.readAt !== null && item.limits.noCopy);
      // Only a refusal with an end closes the host: a bare 403 has none, and costs its article.
      const { refusal } = item;
      if (refusal?.until && closesSite(refusal) && siteHostOf(new URL(refusal.evidence.url).hostname) === ownHost) {
        await this.refused(refusal, true);
        break;
      }
    }
    this.summaryFault = work.summaryFault;
    if (hasRemoved) await items.scrub();
    await this.noteArticleRefusal(worked);
  }

  /** An article that asks not to be listed, or is held or down, says nothing about the others. */
  private async noteArticleRefusal(worked: Item[]): Promise<void> {
    const { source } = this;
    const answered = worked.filter(
      ({ url, finalUrl, refusal, limits }) =>
        (!refusal || refusal.status === 'stopped') && limits.unlistedAt !== 0 && isOwnLink(finalUrl ?? url, source),
    );
    const articleRefusal = answered.every(({ refusal }) => refusal) ? answered[0]?.refusal : null;
    if (articleRefusal || (articleRefusal === null && source.articleRefusal)) await this.save({ articleRefusal });
  }

  /** A bug that one odd document brings out costs that source or that article, not the watch. */
  private async contained(url: string, work: () => Promise<void>): Promise<Refusal | null> {
    try {
      await work();
      return null;
    } catch (error) {
      if (this.hosts.signal.aborted || error instanceof KnockfirstError || error instanceof LeaseLost) throw error;
      this.context.onFault(url, error);
      return unavailable(url, `a fault in knockfirst: ${messageOf(error)}`);
    }
  }
}
