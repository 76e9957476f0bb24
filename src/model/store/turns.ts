import type { Restriction } from '../restriction.js';

/** Why a request is made. It decides what a 401 or 403 means, and the log keeps it. */
export type Purpose =
  | 'robots'
  | 'access-file'
  | 'home'
  | 'terms'
  | 'guessed-terms'
  | 'page'
  | 'survey'
  | 'booking'
  | 'browser'
  | 'feed'
  | 'article'
  | 'proof';

/** One request that waits for its turn. */
export interface TurnRequest {
  url: URL;
  domain: string;
  address: string;
  purpose: Purpose;
  /** The first contact that this request is part of. */
  contact: string | null;
  /** Part of fetching an owner's proof, which that owner's own stop or pause lets through. */
  forOwner: boolean;
  /** The least time between the domain's last reply and this request, and between its reply and the next. */
  gapMs: number;
  timeoutMs: number;
  /** What is left of the domain's pause by this process's monotonic clock. It binds whatever the wall clock says. */
  pausedMs?: number;
}

/** A domain's recent answers. */
export interface Streaks {
  /** 429s and 503s in a row. */
  pauses: number;
  /** Bare 403s in a row on businesses' pages of a service. */
  refusals: number;
}

/** The right to send. It lapses at `at + timeoutMs`, and the request is already in the log. */
export interface Turn extends Streaks {
  kind: 'granted';
  id: string;
  at: number;
  revokedKeys: ReadonlySet<string>;
}

export type TurnAnswer =
  | Turn
  | { kind: 'barred'; restriction: Restriction }
  /** `busy`: another process has a request under way, which ends by `until` at the latest. */
  | { kind: 'busy' | 'wait'; until: number };

export interface TurnReport extends Streaks {
  id: string;
  domain: string;
  endedAt: number;
  /** The earliest time for the domain's next request: the pace, or a longer pause. */
  nextAt: number;
  /** What to log; `null` if the turn was given back unused. */
  sent: { at: number; keyid: string; status: number | null; bytes: number; note: string | null } | null;
  restrictions: Omit<Restriction, 'id'>[];
}

/** What the gate asks of a store: one request at a time to a domain, across all processes. */
export interface Turns {
  claim(request: TurnRequest): Promise<TurnAnswer>;
  release(report: TurnReport): Promise<void>;
  /** The strongest restriction in force on a URL. */
  restrictionOn(url: URL): Promise<Restriction | null>;
}
