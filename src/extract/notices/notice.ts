/** What a site says of being shut, or of a move. Plain JSON; dates are `YYYY-MM-DD`. */
export type Notice = Gone | Away | Moved;

interface Closure {
  /** Present where it is about one branch: the folded words that may name it, which may be none. */
  branch?: string;
  /** It names no place, as in "this salon", or only the one that its page is titled for. */
  isOfPage?: true;
  /** It is the whole business's after all, unless it names one of several places. */
  mayBeOfAll?: true;
}

export interface Gone extends Closure {
  kind: 'gone';
  /** The last open day, where one is given. */
  lastDay?: string;
}

export interface Away extends Closure {
  kind: 'away';
  from: string;
  /** Absent for "until further notice". */
  through?: string;
  /** No last day is given: `through` only says when the notice is out of date. */
  isOpenEnded?: true;
}

/** Addresses are named by their index among the page's. */
export interface Moved {
  kind: 'moved';
  to?: number;
  left: number[];
}
