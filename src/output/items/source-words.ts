import type { Refusal, Status } from '../../model/outcome.js';
import {
  SOURCE_STATUSES,
  type SourceStanding,
  type SourceStatus,
  statusOfSource,
  type WayToFollow,
} from '../../model/source.js';
import { isoOf } from '../../model/time.js';

/** For each state of a source, the outcome whose colour it takes. */
export const SOURCE_TONES = {
  overdue: 'failed',
  broken: 'failed',
  held: 'held',
  limited: 'stopped',
  paused: 'deferred',
  stopped: 'stopped',
  waiting: 'deferred',
  ok: 'listed',
  removed: 'deferred',
} as const satisfies Record<SourceStatus, Status>;

export const FOLLOWED_WORDS: Record<WayToFollow, string> = {
  feed: 'Followed by its feed',
  sitemap: 'Followed by its sitemap',
  links: 'Followed by the links on the page',
  text: "Followed by changes in the page's own text",
};

const ASK_THE_OWNER = "Only the site's owner can change that.";
const ADVICE: Record<SourceStatus, string | null> = {
  overdue:
    'Start "knockfirst run", or "knockfirst watch" with the list that has this source. If none has, mark it as removed in the console.',
  broken: 'If it lasts, open the address, and correct it in your list or take it off.',
  held: 'Decide it under "To decide" in the console, or with "knockfirst review".',
  limited: `Headlines and links still come. ${ASK_THE_OWNER}`,
  paused: 'Nothing to do: the site asked us to wait.',
  stopped: `The site said no. ${ASK_THE_OWNER}`,
  waiting: 'It is polled when "knockfirst run" or "knockfirst watch" next runs.',
  ok: null,
  removed: 'Its items stay. To watch it again, put it back on the list.',
};
const ANSWER_THE_OWNER = 'Answer its owner under "Owners" in the console, or with "knockfirst requests".';

/** A refusal in short: `robots: Disallow: /`, or only its evidence where that says it all. */
export function causeOf({ status, reason, evidence }: Refusal): string {
  return status === 'stopped' || status === 'held' ? `${reason}: ${evidence.quote}` : evidence.quote;
}

export interface SourceSummary {
  url: string;
  name: string | null;
  state: SourceStatus;
  /** Why it is not `ok`, and what to do about that. */
  cause: string | null;
  advice: string | null;
  /** `null` until it has answered. */
  followedAs: WayToFollow | null;
  feedUrl: string | null;
  answeredAt: string | null;
  /** `null` where a person must act first. */
  nextTryAt: string | null;
}

function causeOfState(state: SourceStatus, source: SourceStanding): string | null {
  const { refusal, heldArticles, articleRefusal } = source;
  if (state === 'removed') return 'It is no longer on the list.';
  if (state === 'overdue') return 'Nothing has polled it since it fell due.';
  if (state === 'waiting') return 'It has not been polled yet.';
  if (refusal) return causeOf(refusal);
  if (heldArticles)
    return `${heldArticles.count} of its articles ${heldArticles.count === 1 ? 'is' : 'are'} held by ${causeOf(heldArticles.refusal)}`;
  return articleRefusal && `Its latest articles are refused by ${causeOf(articleRefusal)}`;
}

export function summaryOfSource(source: SourceStanding): SourceSummary {
  const { url, name, title, followedAs, feedUrl, refusal, answeredAt, nextPollAt } = source;
  const state = statusOfSource(source);
  // A pause that the server asked for has an end, and an owner's has none.
  const isPausedByOwner = state === 'paused' && refusal?.until === undefined;
  const waitsForPerson =
    state === 'removed' || isPausedByOwner || refusal?.status === 'held' || refusal?.reason === 'opt-out';
  return {
    url,
    name: name ?? title,
    state,
    cause: causeOfState(state, source),
    advice: isPausedByOwner ? ANSWER_THE_OWNER : ADVICE[state],
    followedAs,
    feedUrl,
    answeredAt: answeredAt === null ? null : isoOf(answeredAt),
    nextTryAt: waitsForPerson || !nextPollAt ? null : isoOf(Math.max(nextPollAt, refusal?.until ?? 0)),
  };
}

/** Those that need a person first. */
export function summariesOf(sources: SourceStanding[]): SourceSummary[] {
  return sources
    .map(summaryOfSource)
    .sort((a, b) => SOURCE_STATUSES.indexOf(a.state) - SOURCE_STATUSES.indexOf(b.state));
}
