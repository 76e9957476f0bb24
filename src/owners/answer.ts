import type { OwnerRequest } from '../model/store/owners.js';
import { isoOf } from '../model/time.js';
import { proofPlacesOf } from './proof-places.js';
import { scopeOf, scopeText } from './scope.js';

export const KIND_LABELS: Record<OwnerRequest['kind'], string> = {
  stop: 'Stop reading',
  takedown: 'Take down the data',
  problem: 'Report a problem',
};

export const dayOf = (time: number): string => isoOf(time).slice(0, 10);

/** Where a request stands, in words for the person who made it. `keepsListings` is false where a stop always deletes. */
export function standingText(request: OwnerRequest, keepsListings: boolean): string {
  const { kind, state, site, pauses, provedAt, dueAt } = request;
  const name = site ? scopeText(scopeOf(new URL(site))) : 'the site';
  if (kind === 'problem')
    return state === 'open'
      ? `We have your report, and will answer by ${dayOf(dueAt)}.`
      : 'We have looked into your report, and it is closed.';
  if (state === 'declined')
    return `We could not confirm that this request came from the owner of ${name}, so it is closed. If the site is yours, you can also stop us with robots.txt, or make a new request and prove control of the site.`;
  if (state === 'done' || provedAt !== null) {
    const data =
      kind === 'takedown' || !keepsListings
        ? 'What we had read from it has been deleted.'
        : 'Any listing that we made earlier stays, dated and marked as stopped.';
    return `We have stopped reading ${name}, for good. ${data}`;
  }
  const meanwhile = pauses.length
    ? `Reading of ${name} is paused while we confirm the request.`
    : `We cannot pause ${name} until the request is confirmed.`;
  return `${meanwhile} We will answer by ${dayOf(dueAt)}.`;
}

/** A reply for the operator to read over and send. */
export function draftAnswer(
  request: OwnerRequest,
  bot: { name: string; url: string },
  keepsListings: boolean,
): string[] {
  const { id, kind, state, site, email, token, provedAt, receivedAt } = request;
  const places =
    site && kind !== 'problem' && state === 'open' && provedAt === null ? proofPlacesOf(new URL(site)) : null;
  const proof = places
    ? [
        '',
        'To confirm it, reply from an address at that domain, or publish this line',
        `  ${token}`,
        `in a DNS TXT record at ${places.dnsName} or in the file ${places.file}`,
      ]
    : [];
  return [
    `To: ${email}`,
    `Subject: Your request ${id} to ${bot.name}`,
    '',
    'Hello,',
    '',
    `Thank you for writing on ${dayOf(receivedAt)}. ${standingText(request, keepsListings)}`,
    ...proof,
    '',
    `What ${bot.name} does, and how to control it: ${bot.url}`,
  ];
}
