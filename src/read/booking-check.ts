import { follow } from '../consent/follow.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import type { LinkResult, LinkTask } from '../model/store/sites.js';
import { targetOf, webUrl } from '../model/url.js';
import { isGone, isOk } from '../net/request.js';
import { commits } from '../rules/commits.js';
import { isProviderFrontPage } from '../rules/providers.js';
import type { ReadContext } from './context.js';

/** One GET of a booking link, after first contact with its host. `broken` needs evidence; a refusal or an outage is `unchecked`. */
export async function checkLink(
  { firstContact, analyser, botName, clock }: ReadContext,
  { url: href, onService }: LinkTask,
  signal: AbortSignal,
): Promise<LinkResult> {
  const url = webUrl(href);
  if (!url || commits(url)) return { status: 'unchecked', booked: null };
  const permit = await firstContact.knock(url, { need: 'read', onService, signal });
  if (isRefusal(permit)) return resultOf(permit);
  const arrival = await follow(firstContact, permit, permit.url, {
    purpose: 'booking',
    onService: true,
    servicePath: onService ? targetOf(permit.url) : undefined,
    signal,
    // A service that sends a venue's link to its own front page has not shown that the link works.
    mayFollow: (to) => !isProviderFrontPage(to),
  });
  if (isRefusal(arrival)) return resultOf(arrival);
  const { reply, permit: last } = arrival;
  if (!isOk(reply)) return isGone(reply) ? { status: 'broken', booked: null } : { status: 'unchecked' };
  const page = await analyser.run('bookingPage', reply, { agent: botName, now: clock() });
  if (isRefusal(page)) return { status: 'unchecked' };
  if (!page.offer) return { status: page.isDead ? 'broken' : 'ok', booked: null };

  const { booked, signals, terms } = page.offer;
  const objection =
    (await last.objectionIn(reply.url, signals, signal)) ??
    (await last.furtherTerms(signal).objectionOn({ ...terms, url: reply.url.href }, () => targetOf(reply.url)));
  // A listing has one `aiUse`, which is its own site's, so it cannot hold what another keeps from AI.
  const isWithheld = last.aiRefusal ?? last.stanceOn(reply.url, signals).aiRefusal;
  return { status: 'ok', booked: objection || isWithheld ? null : booked };
}

function resultOf({ status, reason }: Refusal): LinkResult {
  if (status === 'deferred') return { status: 'unchecked' };
  const isDead = status === 'failed' && (reason === 'dns' || reason === 'parked');
  return { status: isDead ? 'broken' : 'unchecked', booked: null };
}
