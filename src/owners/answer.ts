import type { OwnerRequest, Scope } from '../model/store/owners.js';
import { isoOf } from '../model/time.js';
import type { RequestStatus } from './request-status.js';
import { readableScope, readableUrl } from './scope.js';

export const KIND_LABELS: Record<OwnerRequest['kind'], string> = {
  stop: 'Stop reading',
  takedown: 'Take down the data',
  problem: 'Report a problem',
};

export const dayOf = (time: number): string => isoOf(time).slice(0, 10);

export function coverageText(scope: Scope): string {
  const host = readableScope({ ...scope, path: '/' });
  return scope.path === '/'
    ? `This request covers the whole of ${host}.`
    : `This request covers ${readableScope(scope)} and the pages below it, and nothing else on ${host}.`;
}

/** Where a request stands, in words for the person who made it. `keepsListings` is false where a stop always deletes. */
export function statusText(status: RequestStatus, keepsListings: boolean): string {
  const { scope, state, dueAt, provedAt } = status.request;
  const due = `We will answer by ${dayOf(dueAt)}.`;
  if (!scope)
    return state === 'open' ? `We have your report. ${due}` : 'We have looked into your report, and it is closed.';

  const name = readableScope(scope);
  const { reading } = status;
  const isOpen = state === 'open';
  if (reading === 'stopped')
    return [`We have stopped reading ${name}, for good.`, dataText(status, keepsListings), isOpen && due]
      .filter(Boolean)
      .join(' ');
  if (isOpen) {
    const now =
      reading === 'paused'
        ? `Reading of ${name} is paused while we confirm the request.${status.hasSubdomains ? ' Sites on its subdomains are not paused, and stop once it is confirmed.' : ''}`
        : `We cannot pause ${name} until the request is confirmed.`;
    return `${provedAt === null ? '' : 'We have found your line. '}${now} ${due}`;
  }
  const past =
    state === 'declined'
      ? 'This request was declined'
      : 'We carried out this request, but the stop has since been lifted';
  const now =
    reading === 'paused' ? `. Reading of ${name} is paused for another request.` : `, so we may read ${name} again.`;
  return `${past}${now} If it is yours, you can write to us, or make a new request and prove that it is.`;
}

function dataText({ request: { kind, state }, holdsData }: RequestStatus, keepsListings: boolean): string | null {
  if (!holdsData)
    return (kind === 'takedown' && state === 'done') || !keepsListings
      ? 'What we had read from it has been deleted.'
      : null;
  return kind === 'takedown' && state === 'open'
    ? 'Your listing will be deleted once a person has confirmed the request.'
    : 'The listing that we made earlier stays, dated and marked as stopped.';
}

export interface Reply {
  to: string;
  subject: string;
  body: string;
}

/** A reply for the operator to read over and send. */
export function draftReply(status: RequestStatus, bot: { name: string; url: string }, keepsListings: boolean): Reply {
  const { id, email, scope, receivedAt, answer } = status.request;
  const paragraphs = [
    'Hello,',
    `Thank you for writing on ${dayOf(receivedAt)}. ${statusText(status, keepsListings)}`,
    scope && coverageText(scope),
    answer,
    proofText(status),
    `What ${bot.name} does, and how to control it: ${bot.url}`,
  ];
  return { to: email, subject: `Your request ${id} to ${bot.name}`, body: paragraphs.filter(Boolean).join('\n\n') };
}

function proofText({ request: { token }, proofPlaces: places }: RequestStatus): string | null {
  if (!places) return null;
  return places.of === 'host'
    ? `To confirm it, reply from an address at that domain, or publish this line\n  ${token}\nin a DNS TXT record at ${places.dnsName} or in the file ${readableUrl(places.url)}, and tell us.`
    : `To confirm it, reply with something that shows the page is yours, or put this line\n  ${token}\nanywhere in the text of ${readableUrl(places.url)}, and tell us.`;
}
