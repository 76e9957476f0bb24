import type { Question } from '../outcome.js';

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
