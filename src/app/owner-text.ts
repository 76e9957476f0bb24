// Owners' requests and stops in the operator's words. They quote what people typed, so they are text and never markup.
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

export function stateText({ state, reading, proof, answeredAt }: RequestSummary): string {
  if (state !== 'open') return answeredAt === null ? 'proved and carried out; answer it' : state;
  if (reading === null) return state;
  const site = {
    stopped: 'the site is stopped',
    paused: 'the site is paused',
    allowed: 'NOT paused until you approve it',
  }[reading];
  if (proof === 'page') return `its token is on the page, where a customer might have put it; ${site}`;
  return proof === 'host' ? `proved, but it leads to another site; ${site}` : site;
}

export function effectText({ site, aliases, records, listings, watched }: StopEffect): string {
  const named =
    aliases.slice(0, ALIASES_NAMED).join(', ') +
    (aliases.length > ALIASES_NAMED ? ` and ${aliases.length - ALIASES_NAMED} more` : '');
  const covered = watched
    ? `${watched} ${watched === 1 ? 'source or item' : 'sources and items'}`
    : `${records} record${records === 1 ? '' : 's'}, ${listings} with a listing`;
  return `${site}${aliases.length ? ` (also known as ${named})` : ''}: ${covered}`;
}
