import { follow } from '../consent/follow.js';
import { isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import { isRedirector, mayLeadElsewhere, type SourceParties } from '../model/parties.js';
import { isOk, locationOf } from '../net/request.js';
import { commits } from '../rules/commits.js';
import type { WatchContext } from './context.js';
import { missOf } from './fetch-document.js';
import { type Hosts, under } from './hosts.js';

/** Where a link ends. Its redirects are followed only as far as an article's own address, which is not asked for. */
export async function followLink(
  { firstContact }: WatchContext,
  hosts: Hosts,
  link: URL,
  source: SourceParties,
): Promise<URL | Refusal> {
  if (commits(link)) return noFacts(link, 'following the link might confirm or subscribe to something');
  const start = await hosts.ask('read', link);
  if (isRefusal(start)) return start;
  const mayFollow = (to: URL): boolean => mayLeadElsewhere(to, source);
  const request = { purpose: 'article', onService: false, signal: hosts.signal, mayFollow } as const;
  const arrival = await follow(firstContact, start, under(start, link), request);
  if (isRefusal(arrival)) return arrival;
  const { reply } = arrival;
  const location = locationOf(reply);
  if (location && !mayFollow(location)) return location;
  if (!isOk(reply)) return missOf(reply);
  return isRedirector(reply.url) ? noFacts(reply.url, 'the link does not say where it leads') : reply.url;
}
