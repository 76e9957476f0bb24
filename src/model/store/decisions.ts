import type { Evidence, Question, Reason } from '../outcome.js';

/** A person's answer about a held site. */
export interface Decision extends Pick<Question, 'origin' | 'fingerprint'> {
  verdict: 'allow' | 'refuse';
  who: string;
  why: string;
  at: number;
}

export interface Decisions {
  /** The latest decision on this question, however old. */
  on(question: Question): Promise<Decision | null>;
}

/** What a hold becomes when a person decides that the site said no. */
export const STOP_REASON: Record<Reason<'held'>, Reason<'stopped'>> = {
  terms: 'terms',
  'terms-unread': 'terms',
  signal: 'signal',
  pace: 'robots',
};

export interface HeldSite {
  url: string;
  reason: Reason<'held'>;
  evidence: Evidence;
  question: Question;
}

export interface HeldSites {
  all(): AsyncIterable<HeldSite>;
  /**
   * Records the decision for each site that is still held on the same question, and gives their number. An allowed
   * site falls due at once, and a refused one at `lapsesAt`. A site that has been stopped meanwhile is not touched.
   */
  decide(sites: HeldSite[], answer: Omit<Decision, 'origin' | 'fingerprint'>, lapsesAt: number): Promise<number>;
}
