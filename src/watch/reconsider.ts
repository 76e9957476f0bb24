import { hashOf } from '../model/hash.js';
import type { Item, Limits } from '../model/item.js';
import { isRefusal } from '../model/outcome.js';
import type { Source } from '../model/source.js';
import type { WatchContext } from './context.js';
import { type Hosts, isHeardOf, isSameSite, limitsAfter, under } from './hosts.js';
import { mayKeepCopy } from './item-work.js';
import { isBare, limited, limitsOn } from './limits.js';
import { RECENT_MS } from './seen.js';

/** When a source's stored items were last held against its signals, and what those then came to. */
export interface Reconsidered {
  at: number;
  rules: string;
}

/** Changes when a source refuses something new, on its feed or on a sample of its articles, or loses its licence. */
export async function rulesOf(hosts: Hosts, source: Source, feed: Limits, sample: string | undefined): Promise<string> {
  const isAtHand = sample !== undefined && new URL(sample).origin === new URL(source.feedUrl ?? source.url).origin;
  const article = isAtHand ? (await hosts.hear(new URL(sample))).limits : null;
  return hashOf(JSON.stringify([feed, article, source.licence]));
}

/**
 * Holds a source's stored items against what their sites say now, and removes what they no longer allow: snippets,
 * quotes, copies and a model's summaries. Other sites are asked only about recent items, or an aggregator's list of
 * them would grow for ever.
 */
export async function reconsider(context: WatchContext, hosts: Hosts, source: Source, feed: Limits): Promise<void> {
  const { items, clock, profile } = context;
  let hasRemoved = false;
  for await (const page of items.ofSource(source.url)) {
    const changed: Item[] = [];
    for (const item of page) {
      if (item.limits.unlistedAt === 0 && isBare(item.limits)) continue;
      const isOwn = [source.url, source.feedUrl].some((site) => isSameSite(item.url, site));
      const heard = isOwn || item.seenAt + RECENT_MS > clock() ? await askedAgain(context, hosts, item) : item;
      const noCopy = profile === 'research' && item.readAt !== null && !mayKeepCopy(source, item);
      const next = limited(heard, clock(), feed, { noCopy });
      if (JSON.stringify(next) !== JSON.stringify(item)) changed.push(next);
    }
    await Promise.all(changed.map((item) => items.update(item)));
    hasRemoved ||= changed.length > 0;
  }
  if (hasRemoved) await items.scrub();
}

async function askedAgain({ clock }: WatchContext, hosts: Hosts, item: Item): Promise<Item> {
  const url = new URL(item.finalUrl ?? item.url);
  const answer = await hosts.hear(url);
  // An outage takes back nothing that the site has said.
  if (answer.refusal?.status === 'deferred' || answer.refusal?.status === 'failed') return item;
  const limits = [answer.limits];
  // What was read or summarised rests on the terms too, which a quiet source would otherwise never renew.
  if (!answer.refusal && (item.readAt !== null || item.byModel)) {
    const permit = await hosts.ask('read', url);
    limits.push(isRefusal(permit) ? limitsAfter(permit) : limitsOn(permit, under(permit, url)));
  }
  return limited({ ...item, isHeard: isHeardOf(item, answer) }, clock(), ...limits);
}
