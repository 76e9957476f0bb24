import { itemIdOf } from '../analyse/sources/item-id.js';
import { type Arrival, followAndRead } from '../consent/follow.js';
import type { Limits } from '../model/item.js';
import { isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import { isRedirector, mayLeadElsewhere, type SourceParties } from '../model/parties.js';
import { isGone, isOk, locationOf } from '../net/request.js';
import { commits } from '../rules/commits.js';
import type { WatchContext } from './context.js';
import { missOf } from './fetch-document.js';
import { type Hosts, under } from './hosts.js';
import { limitsOn } from './limits.js';

/** The last address that a link led to. */
export interface Reached {
  url: URL;
  /** Set where it was asked for, and leads no further. */
  isEnd?: true;
  /** What the page there refuses. */
  limits?: Limits;
  refusal?: Refusal | null;
}

/**
 * Asks where a link leads, and takes no article's text. Redirects and refreshes are followed only as far as the next
 * address that looks like an article's own, whose site is to be heard before anything more is asked of it.
 */
export async function followLink(
  context: WatchContext,
  hosts: Hosts,
  link: URL,
  source: SourceParties,
): Promise<Reached> {
  if (commits(link))
    return { url: link, refusal: noFacts(link, 'following the link might confirm or subscribe to something') };
  const start = await hosts.ask('read', link);
  if (isRefusal(start)) return { url: link, refusal: start };
  const mayFollow = (to: URL, from: URL): boolean => mayLeadElsewhere(to, source) || itemIdOf(to) === itemIdOf(from);
  const request = { purpose: 'article', onService: false, isPeek: true, signal: hosts.signal, mayFollow } as const;
  const reached = await followAndRead(context.firstContact, start, under(start, link), request, async (arrival) => {
    const next = await stepFrom(context, hosts, arrival);
    if (!(next instanceof URL)) return { result: next };
    const { url } = arrival.reply;
    const result: Reached = commits(next) ? { url, refusal: noFacts(url, 'it leads to a sign-in') } : { url: next };
    return { result, leadsTo: next };
  });
  if (!isRefusal(reached)) return reached;
  const { at, ...refusal } = reached;
  return { url: at, refusal };
}

/** Where a reply sends its visitor, or else what it says as the link's end. */
async function stepFrom(
  { analyser, botName }: WatchContext,
  { signal }: Hosts,
  { permit, reply }: Arrival<'read'>,
): Promise<URL | Reached> {
  const { url } = reply;
  const location = locationOf(reply);
  if (location) return location;
  if (isGone(reply) && !isRedirector(url)) return { url, isEnd: true };
  if (!isOk(reply)) return { url, refusal: missOf(reply) };
  const page = await analyser.run('link', reply, { agent: botName });
  if (isRefusal(page)) return { url, refusal: noFacts(url, page.evidence.quote) };
  if (page.refresh) return new URL(page.refresh);
  if (page.leadsOnByScript || isRedirector(url))
    return { url, refusal: noFacts(url, 'the link does not say where it leads') };
  const refusal = await permit.objectionIn(url, page.signals, signal);
  return { url, isEnd: true, limits: limitsOn(permit, url, page.signals), refusal };
}
