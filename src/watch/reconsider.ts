import { hashOf } from '../model/hash.js';
import type { Item, Limits } from '../model/item.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { isDestinationUnknown, isOwnLink } from '../model/parties.js';
import type { WatchedSource } from '../model/source.js';
import type { WatchContext } from './context.js';
import { type Hosts, isHeardOf, limitsAfter, otherPartiesOf, under } from './hosts.js';
import { mayKeepCopy } from './item-work.js';
import { isBare, limited, limitsOn } from './limits.js';
import { RECENT_MS } from './seen.js';

/** When a source's stored items were last held against its signals, and what those then came to. */
export interface Reconsidered {
  at: number;
  rules: string;
}

/** Changes when a source refuses something new, on its feed or on a sample of its articles, or loses its licence. */
export async function rulesOf(
  hosts: Hosts,
  source: WatchedSource,
  feed: Limits,
  sample: string | undefined,
): Promise<string> {
  const isAtHand = sample !== undefined && new URL(sample).origin === new URL(source.feedUrl ?? source.url).origin;
  const article = isAtHand ? (await hosts.hear(new URL(sample))).limits : null;
  return hashOf(JSON.stringify([feed, article, source.licence, source.home]));
}

/**
 * Holds a source's stored items against what their sites say now, and removes what they no longer allow: snippets,
 * quotes, copies and a model's summaries. Other sites are asked only about recent items, or an aggregator's list of
 * them would grow for ever. Gives the recent items whose articles were asked for.
 */
export async function reconsider(
  context: WatchContext,
  hosts: Hosts,
  source: WatchedSource,
  feed: Limits,
): Promise<Item[]> {
  const { items, clock, profile } = context;
  const parties = await hosts.hearParties(source);
  const recent: Item[] = [];
  let hasRemoved = false;
  for await (const page of items.ofSource(source.url)) {
    const changed: Item[] = [];
    for (const item of page) {
      if (item.limits.unlistedAt === 0 && isBare(item.limits)) continue;
      if ((item.readAt !== null || item.refusal) && item.seenAt > clock() - RECENT_MS) recent.push(item);
      const isAsked = item.seenAt + RECENT_MS > clock() || isOwnLink(item.url, source);
      const asked = isAsked ? await askedAgain(context, hosts, source, item) : item;
      // An outage takes back nothing that the site has said, and gives nothing that it has not.
      const isUnheard = isOutage(parties.refusal) ? !item.isHeard : parties.refusal !== null;
      const heard = { ...asked, isHeard: asked.isHeard && !isUnheard && !isDestinationUnknown(item, source) };
      const noCopy = profile === 'research' && item.readAt !== null && !mayKeepCopy(source, item);
      const next = limited(heard, clock(), feed, parties.limits, { noCopy });
      if (JSON.stringify(next) !== JSON.stringify(item)) changed.push(next);
    }
    await Promise.all(changed.map((item) => items.update(item)));
    hasRemoved ||= changed.length > 0;
  }
  if (hasRemoved) await items.scrub();
  return recent;
}

const isOutage = (refusal: Refusal | null): boolean => refusal?.status === 'deferred' || refusal?.status === 'failed';

async function askedAgain({ clock }: WatchContext, hosts: Hosts, source: WatchedSource, item: Item): Promise<Item> {
  const url = new URL(item.finalUrl ?? item.url);
  const answer = await hosts.hear(url);
  if (isOutage(answer.refusal)) return item;
  const limits = [answer.limits];
  // What was read or summarised rests on the terms too, which a quiet source would otherwise never renew.
  if (!answer.refusal && (item.readAt !== null || item.byModel))
    for (const site of [url, ...(item.byModel ? otherPartiesOf(source) : [])]) {
      const permit = await hosts.ask('read', site);
      limits.push(isRefusal(permit) ? limitsAfter(permit) : limitsOn(permit, under(permit, site)));
    }
  return limited({ ...item, isHeard: isHeardOf(item, answer) }, clock(), ...limits);
}
