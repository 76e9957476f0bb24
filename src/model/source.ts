import type { Refusal } from './outcome.js';

/** One row of a user's list of sources. */
export interface SourceRow {
  url: string;
  name: string | null;
  /** `primary` is a body that announces its own work. */
  class: 'primary' | 'press';
  /** Set where a copy may be kept: an open licence, or the publisher's permission. */
  licence: 'open' | 'allowed' | null;
  /** An item's path must hold one of these, if there are any. */
  filters: string[];
  /** `text` follows the page's own text, even if it names a feed or links to articles. */
  follow: 'text' | null;
}

/** A feed's entries, a sitemap's, the links on a page, or the page's own text. */
export const WAYS_TO_FOLLOW = ['feed', 'sitemap', 'links', 'text'] as const;
export type WayToFollow = (typeof WAYS_TO_FOLLOW)[number];

/** How a source's polling stands. */
export interface SourceState {
  feedUrl: string | null;
  /** The site whose feed it is. */
  home: string | null;
  followedAs: WayToFollow | null;
  title: string | null;
  refusal: Refusal | null;
  /** Why the site let none of the latest articles be read. */
  articleRefusal: Refusal | null;
  /** Polls in a row that failed. */
  failures: number;
  /** When its entries were last asked for, and when they last came. */
  polledAt: number | null;
  answeredAt: number | null;
  nextPollAt: number;
}

export type WatchedSource = SourceRow & SourceState;

/** A source as a person is shown it. */
export interface SourceStanding extends WatchedSource {
  /** When it was taken off the list. */
  removedAt: number | null;
  /** Whether its poll is so late that nothing can be watching it. */
  isOverdue: boolean;
  /** Its articles that wait for a person, and the question of one of them. */
  heldArticles: { count: number; refusal: Refusal } | null;
}

/** Those that need a person first. */
export const SOURCE_STATUSES = [
  'overdue',
  'broken',
  'held',
  'limited',
  'paused',
  'stopped',
  'waiting',
  'ok',
  'removed',
] as const;
export type SourceStatus = (typeof SOURCE_STATUSES)[number];

/** What came of its last poll. */
export function statusOfPoll({ refusal, answeredAt }: SourceState): SourceStatus {
  if (!refusal) return answeredAt === null ? 'waiting' : 'ok';
  if (refusal.status === 'stopped' || refusal.status === 'held') return refusal.status;
  return refusal.reason === 'paused' ? 'paused' : 'broken';
}

export function statusOfSource(source: SourceStanding): SourceStatus {
  if (source.removedAt !== null) return 'removed';
  const status = statusOfPoll(source);
  if (status !== 'ok') return status;
  if (source.isOverdue) return 'overdue';
  return source.heldArticles ? 'held' : source.articleRefusal ? 'limited' : 'ok';
}
