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

/** How a source's polling stands. */
export interface SourceState {
  feedUrl: string | null;
  title: string | null;
  refusal: Refusal | null;
  /** Polls in a row that failed. */
  failures: number;
  /** When its entries were last asked for, and when they last came. */
  polledAt: number | null;
  answeredAt: number | null;
  nextPollAt: number;
}

export type Source = SourceRow & SourceState;

export type SourceStatus = 'waiting' | 'ok' | 'stopped' | 'held' | 'broken';

export function statusOfSource({ refusal, answeredAt }: SourceState): SourceStatus {
  if (!refusal) return answeredAt === null ? 'waiting' : 'ok';
  return refusal.status === 'stopped' || refusal.status === 'held' ? refusal.status : 'broken';
}
