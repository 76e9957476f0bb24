import type { Restriction } from '../restriction.js';
import type { Purpose } from './turns.js';

/** One line of the request log. The fields after `at` are `null` if the process died before the reply. */
export interface LoggedRequest {
  id: string;
  domain: string;
  url: string;
  address: string;
  purpose: Purpose;
  contact: string | null;
  gapMs: number;
  at: number;
  endedAt: number | null;
  /** When the domain could next be asked: after the pace, or after a pause that this reply asked for. */
  nextAt: number | null;
  keyid: string | null;
  status: number | null;
  bytes: number | null;
  /** What went wrong, or why the reply counted as a block or a pause. */
  note: string | null;
}

/** An entry of the stop list, in force or not. */
export interface PastRestriction extends Restriction {
  liftedAt: number | null;
  erasedAt: number | null;
}

export interface RequestLog {
  /** Requests before this time have passed their retention and been deleted. */
  keptFrom(): Promise<number>;
  /** One domain's requests or all, domain by domain and in order, with every restriction that could concern them. */
  pages(domain?: string): AsyncIterable<{ requests: LoggedRequest[]; restrictions: PastRestriction[] }>;
}
