import type { Reason, Status } from '../model/outcome.js';

const WORDS: { [S in Exclude<Status, 'listed'>]: Record<Reason<S>, string> } = {
  stopped: {
    robots: 'its robots.txt bars us',
    signal: 'it signals that it is not to be listed',
    terms: 'its terms forbid crawlers',
    blocked: 'it blocked a request',
    payment: 'it asks crawlers to pay',
    'opt-out': 'its owner asked us to stop',
  },
  held: {
    terms: 'its terms are unclear, so a person decides',
    signal: 'one of its signals is unclear, so a person decides',
    'terms-unread': 'its terms could not be read, so a person decides',
    pace: 'it asks for over a minute between requests, so a person decides',
  },
  deferred: {
    dns: 'its name could not be looked up',
    unavailable: 'it did not answer properly',
    paused: 'it is paused',
    'terms-unread': 'first contact used up its requests before it had the terms',
  },
  failed: {
    input: 'the row cannot be used',
    dns: 'there is no such host',
    address: 'its address is not on the public internet',
    tls: 'its certificate or its https is broken',
    'needs-browser': 'it needs scripts, and no Chromium was found',
    parked: 'the domain is parked, for sale or suspended',
    'no-facts': 'its pages do not give enough for a listing',
  },
};

/** An outcome's reason in plain words. */
export function reasonText(status: Status, reason: Reason | null): string {
  if (status === 'listed' || reason === null) return 'it let us read it';
  return (WORDS[status] as Partial<Record<Reason, string>>)[reason] ?? reason;
}
