import type { Evidence, Question, Reason, SiteHoldReason } from '../outcome.js';
import type { Permission } from '../permission.js';

/** A person's answer about a held site. */
export interface Decision extends Pick<Question, 'origin' | 'fingerprint'> {
  verdict: 'allow' | 'refuse';
  who: string;
  why: string;
  at: number;
  /** The id of the group that the site was held in. */
  group?: string | null;
  undoneAt?: number | null;
  undoneBy?: string | null;
}

export interface DecisionsOnSite {
  origins: string[];
  isMeant(url: string): boolean;
}

export interface Decisions {
  /**
   * The latest decision on this question, however old, unless it has been undone. That on its own business comes first.
   * Off a service, one on the whole host counts too.
   */
  on(question: Question, onService: boolean): Promise<Decision | null>;
  /** The owner's permission that is in force on a host. */
  permissionFor(host: string, now: number): Promise<Permission | null>;
  /**
   * Takes back the latest decision on a group, or those on some origins that `isMeant` takes by the URL that was held, and gives the number of sites. Each is
   * held again, unless it has stopped us or been paused meanwhile.
   */
  undo(which: { group: string } | DecisionsOnSite, who: string, at: number): Promise<number>;
}

/** What a hold becomes when a person decides that the site said no. */
export const STOP_REASON: Record<SiteHoldReason, Reason<'stopped'>> = {
  terms: 'terms',
  'terms-unread': 'terms',
  signal: 'signal',
  pace: 'robots',
};

export interface HeldSite {
  url: string;
  reason: SiteHoldReason;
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
