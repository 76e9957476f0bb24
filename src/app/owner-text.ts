// Owners' requests and stops in the operator's words. They quote what people typed, so they are text and never markup.
import { readable } from '../model/readable-url.js';
import type { ProofAttempt } from '../owners/requests.js';
import type { RequestSummary } from './owners.js';
import type { StopEffect } from './stops.js';

const ALIASES_NAMED = 5;

export const ATTEMPTS: Record<ProofAttempt, string> = {
  proved: 'The token is there.',
  'not-found': 'The token is not there.',
  barred: "The token was not found: the site's robots.txt bars its address.",
  unreached: 'The token was not found: its address could not be fetched.',
  'too-soon': 'It was looked for less than a minute ago.',
  'too-often': 'It has been looked for too often. Approve or decline the request.',
};

const NO_RECORD = 'it reaches no record, so ask for another address';

export function stateText(request: RequestSummary): string {
  const { covers, reaches, state } = request;
  return covers && !reaches && state !== 'declined' ? `${standingText(request)}; ${NO_RECORD}` : standingText(request);
}

function standingText({ kind, state, reading, proof, answeredAt, isMany, permitsUntil }: RequestSummary): string {
  const todo = answeredAt === null ? '; answer it' : '';
  if (permitsUntil) return `permission holds until ${permitsUntil.slice(0, 10)}${todo}`;
  if (kind === 'permit' && state !== 'declined')
    return state === 'open' ? "it gives no permission without the owner's proof" : `the permission has ended${todo}`;
  if (state === 'declined') return reading === 'stopped' ? 'declined; the site is still stopped' : state;
  if (state === 'done' && reading && reading !== 'stopped') return `done, but the stop has been lifted${todo}`;
  if (state === 'done') return todo ? `proved and carried out${todo}` : state;
  if (reading === null) return state;
  const site = {
    stopped: 'the site is stopped',
    paused: 'the site is paused',
    allowed: isMany
      ? "NOT paused: it holds several businesses, so ask for the owner's own page"
      : 'NOT paused until you approve it',
  }[reading];
  if (proof === 'page') return `its token is on the page, where a customer might have put it; ${site}`;
  return proof === 'host' ? `proved, but it leads to another site; ${site}` : site;
}

/** Whether a stop deletes anything that the operator can see. */
export const deletes = ({ erases, records, watched }: StopEffect): boolean => erases && records + watched > 0;

export function effectText({ site, aliases, records, listings, watched }: StopEffect): string {
  const named =
    aliases.slice(0, ALIASES_NAMED).map(readable).join(', ') +
    (aliases.length > ALIASES_NAMED ? ` and ${aliases.length - ALIASES_NAMED} more` : '');
  const held = watched
    ? `${watched} ${watched === 1 ? 'source or item' : 'sources and items'}`
    : `${records} record${records === 1 ? '' : 's'}, ${listings} with a listing`;
  const covered =
    records || watched
      ? held
      : 'no record, but it binds later visits. If you expected one, try another address of the business';
  return `${readable(site)}${aliases.length ? ` (also known as ${named})` : ''}: ${covered}`;
}

export function approvalText(approval: StopEffect): string {
  return `${deletes(approval) ? 'stops and erases' : 'stops'} ${effectText(approval)}`;
}
