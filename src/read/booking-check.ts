import { follow } from '../consent/follow.js';
import type { LinkStatus } from '../model/listing.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import type { LinkTask } from '../model/store/sites.js';
import { targetOf, webUrl } from '../model/url.js';
import { isGone, isOk } from '../net/request.js';
import { commits } from '../rules/commits.js';
import { isProviderFrontPage } from '../rules/providers.js';
import type { ReadContext } from './context.js';

/** One GET of a booking link, after first contact with its host. `broken` needs evidence; a refusal or an outage is `unchecked`. */
export async function checkLink(
  { firstContact, analyser }: ReadContext,
  { url: href, onService }: LinkTask,
  signal: AbortSignal,
): Promise<LinkStatus> {
  const url = webUrl(href);
  if (!url || commits(url)) return 'unchecked';
  const permit = await firstContact.knock(url, { need: 'read', onService, signal });
  if (isRefusal(permit)) return statusOfRefusal(permit);
  const arrival = await follow(firstContact, permit, permit.url, {
    purpose: 'booking',
    onService: true,
    servicePath: onService ? targetOf(permit.url) : undefined,
    signal,
    // A service that sends a venue's link to its own front page has not shown that the link works.
    mayFollow: (to) => !isProviderFrontPage(to),
  });
  if (isRefusal(arrival)) return statusOfRefusal(arrival);
  const { reply } = arrival;
  if (!isOk(reply)) return isGone(reply) ? 'broken' : 'unchecked';
  const page = await analyser.run('bookingPage', reply, undefined);
  if (isRefusal(page)) return 'unchecked';
  return page.isDead ? 'broken' : 'ok';
}

function statusOfRefusal({ status, reason }: Refusal): LinkStatus {
  return status === 'failed' && (reason === 'dns' || reason === 'parked') ? 'broken' : 'unchecked';
}
