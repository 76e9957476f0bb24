// What an owner is told. Every sentence follows from the records that their request reaches.
import type { Reason } from '../model/outcome.js';
import { readable } from '../model/readable-url.js';
import { scopeText } from '../model/restriction.js';
import type { OwnerRequest, Scope } from '../model/store/owners.js';
import { isoOf } from '../model/time.js';
import { isReached, type RequestStatus } from './request-status.js';

type Sentence = string | false | null;

export const KIND_LABELS: Record<OwnerRequest['kind'], string> = {
  stop: 'Stop reading',
  takedown: 'Take down the data',
  permit: 'Give permission',
  problem: 'Report a problem',
};

export const ON_SERVICE =
  'Your page is on a service, and only that service can set its terms aside. If you have a site of your own, give its address instead.';

/** What permission does not lift. */
const OBSTACLES: Partial<Record<Reason, string>> = {
  robots: 'its robots.txt barred us',
  signal: 'it had a signal, such as noindex, that says no',
  blocked: 'it blocked us',
  payment: 'it asked us to pay',
};

export const dayOf = (time: number): string => isoOf(time).slice(0, 10);
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function coverageText(scope: Scope): string {
  const host = readable(scope.host);
  return scope.path === '/'
    ? `This request covers the whole of ${host}.`
    : `This request covers ${readable(scopeText(scope))} and the pages below it, in every language and view, and no other business on ${host}.`;
}

export function ownPageText(scope: Scope): string {
  return `${readable(scopeText(scope))} is shared by many businesses, and we cannot tell which is yours.`;
}

/** Where a request stands, and what it covers, in paragraphs for the person who made it. */
export function statusParagraphs(status: RequestStatus): string[] {
  const { request, records, isMany, isOnService } = status;
  const { kind, scope, state, dueAt } = request;
  const due = state === 'open' && `We will answer by ${dayOf(dueAt)}.`;
  if (!scope) return [due ? `We have your report. ${due}` : 'We have looked into your report, and it is closed.'];

  const name = readable(scopeText(scope));
  const standing = kind === 'permit' ? permissionText(status, name) : stopText(status, name);
  const reach = isMany
    ? `${ownPageText(scope)} Please send us the full address of your own page.`
    : isReached(status)
      ? `${coverageText(scope)}${records ? ` It reaches ${counted(records, 'record')} of ours.` : ''}`
      : `We hold no record of ${name}. If you have seen us read or list your business, it is under another address: please send us that one.`;
  return [[...standing, due].filter(Boolean).join(' '), ...(isOnService ? [] : [reach])];
}

function stopText(status: RequestStatus, name: string): Sentence[] {
  const { request, reading, exceptions } = status;
  const { state, kind, provedAt, proof } = request;
  const others =
    exceptions > 0 && `That does not yet hold for ${counted(exceptions, 'record')} at its other addresses.`;
  const again = 'If it is yours, you can write to us, or make a new request and prove that it is.';
  if (reading === 'stopped') {
    // The operator may yet lift a stop that rests on a token on a page.
    const isSettled = state !== 'open' || proof !== 'page';
    const data = isReached(status) && dataText(status);
    const stopped = data
      ? `We have stopped reading ${name}${isSettled ? ', for good' : ''}.`
      : `We will not read ${name}, now or later.`;
    if (state !== 'declined') return [stopped, others, data];
    const declined =
      kind === 'takedown' ? 'Your request to take down the data was declined.' : 'This request was declined.';
    return [declined, `Reading of ${name} remains stopped.`, data, again];
  }
  if (state === 'open')
    return [
      provedAt !== null && 'We have found your line.',
      reading === 'paused'
        ? `Reading of ${name} is paused while we confirm the request.`
        : `We cannot pause ${name} until the request is confirmed.`,
      others,
    ];
  const past =
    state === 'declined'
      ? 'This request was declined'
      : 'We carried out this request, but the stop has since been lifted';
  return [
    reading === 'paused'
      ? `${past}. Reading of ${name} is paused for another request.`
      : `${past}, so we may read ${name} again.`,
    again,
  ];
}

function dataText({ request: { kind, state, erased }, listings, watched }: RequestStatus): string {
  if (!listings && !watched) return erased ? 'What we had read from it has been deleted.' : 'We hold no listing of it.';
  return kind === 'takedown' && state === 'open'
    ? 'Your listing will be deleted once a person has confirmed the request.'
    : 'The listing that we made earlier stays, dated and marked as stopped.';
}

function permissionText(
  { request, sites, reading, permitsUntil, isOnService }: RequestStatus,
  name: string,
): Sentence[] {
  const { state, provedAt } = request;
  if (isOnService) return [ON_SERVICE];
  if (state === 'open') return [`Your permission for ${name} counts once you have shown that you control it.`];
  if (provedAt === null) return ['This request was closed without proof, so it gives no permission.'];
  if (permitsUntil === null)
    return [`The permission that you gave on ${dayOf(provedAt)} has ended. You can give it again with a new request.`];
  const obstacles = new Set(sites.flatMap(({ reason }) => (reason && OBSTACLES[reason]) ?? []));
  return [
    `You gave us permission to read ${name} on ${dayOf(provedAt)}. Its own terms will not keep us away until ${dayOf(permitsUntil)}, or until you ask us to stop.`,
    obstacles.size > 0 && `When we last asked, ${[...obstacles].join(' and ')}, and permission does not change that.`,
    reading !== 'allowed' &&
      `It is ${reading} by another request, which stands until a person lifts it. Write to us if you want that.`,
  ];
}

export interface Reply {
  to: string;
  subject: string;
  body: string;
}

/** A reply for the operator to read over and send. */
export function draftReply(status: RequestStatus, bot: { name: string; url: string }): Reply {
  const { id, email, receivedAt, answer } = status.request;
  const [standing, ...rest] = statusParagraphs(status);
  const paragraphs = [
    'Hello,',
    `Thank you for writing on ${dayOf(receivedAt)}. ${standing}`,
    ...rest,
    answer,
    proofText(status),
    `What ${bot.name} does, and how to control it: ${bot.url}`,
  ];
  return { to: email, subject: `Your request ${id} to ${bot.name}`, body: paragraphs.filter(Boolean).join('\n\n') };
}

function proofText({ request: { kind, token }, proofPlaces: places, isMany }: RequestStatus): string | null {
  if (!places) return null;
  const address = readable(places.url.href);
  if (places.of === 'page')
    return `To confirm it, reply with something that shows the page is yours, or put this line\n  ${token}\nanywhere in the text of ${address}, and tell us.`;
  const start = isMany ? 'If you run the whole site' : 'To confirm it';
  return `${start}, ${kind === 'permit' ? '' : 'reply from an address at that domain, or '}publish this line\n  ${token}\nin a DNS TXT record at ${readable(places.dnsName)} or in the file ${address}, and tell us.`;
}
