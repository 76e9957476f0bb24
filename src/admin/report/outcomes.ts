import type { Reason, Status } from '../../model/outcome.js';

export const STATUS_WORDS: Record<Status, { label: string; meaning: string }> = {
  listed: { label: 'Listed', meaning: 'Read, with a listing' },
  stopped: { label: 'Stopped', meaning: 'The site said no' },
  held: { label: 'Held', meaning: 'Waits for your decision' },
  deferred: { label: 'Deferred', meaning: 'Will be tried again' },
  failed: { label: 'Failed', meaning: 'Gave no listing' },
};

const REASON_WORDS: { [S in Status]: Record<Reason<S>, string> } = {
  listed: {},
  stopped: {
    robots: 'Its robots.txt bars us',
    signal: 'A tag, header or access file refuses crawlers',
    terms: 'Its terms forbid crawling',
    blocked: 'It blocked our request',
    payment: 'It asks for payment',
    'opt-out': 'Its owner asked us to stop',
  },
  held: {
    terms: 'Its terms are unclear about crawling',
    signal: 'An access file is unclear about crawling',
    'terms-unread': 'Its terms could not be read',
    pace: 'It asks for over a minute between requests',
  },
  deferred: {
    dns: 'The name server failed',
    unavailable: 'It did not answer, or gave an error',
    paused: 'Requests to it are paused',
    'terms-unread': 'First contact ran out of requests before the terms',
  },
  failed: {
    input: 'The row in your list is not usable',
    dns: 'There is no such host',
    address: 'Its address is not a public one',
    tls: 'Its certificate is not valid',
    'needs-browser': 'It needs a browser, and none was found',
    parked: 'The domain is parked or suspended',
    'no-facts': 'It was read, but states too few facts',
  },
};

export function meaningOf(status: Status, reason: string | null): string {
  const meanings: Record<string, string> = REASON_WORDS[status];
  return meanings[reason ?? ''] ?? STATUS_WORDS[status].meaning;
}
