import type { Evidence, Reason, Status } from '../model/outcome.js';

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
    identity: 'another business seems to be there, so a person decides',
  },
  deferred: {
    pending: 'it waits for its first visit',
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
export function reasonText(status: Status, reason: Reason | null, evidence?: Evidence | null): string {
  if (evidence?.refusedBy) return `${evidence.refusedBy.who} refused it: ${evidence.refusedBy.why}`;
  if (status === 'listed' || reason === null) return 'it let us read it';
  return (WORDS[status] as Partial<Record<Reason, string>>)[reason] ?? reason;
}

/** What the user can do about each failure. No refusal has a remedy: a site's no stands. */
const REMEDIES: Record<Reason<'failed'>, string> = {
  input: "correct the row, as its record's evidence says, and crawl it again",
  dns: "check the spelling of the website, or look for the business's new one",
  address: 'correct the website; or, if that private address is meant, add it to "network.allow" in the settings',
  tls: 'if the site works without https, give its URL with http://; otherwise only its owner can mend this',
  'needs-browser': 'install Chromium ("knockfirst doctor" gives the command), and the next run tries again',
  parked: "look for the business's new website, or remove the row",
  'no-facts': "give the row's country, or the URL of the business's own contact or branch page",
};

export function remedyText(status: Status, reason: Reason | null): string | null {
  return (status === 'failed' && REMEDIES[reason as Reason<'failed'>]) || null;
}
