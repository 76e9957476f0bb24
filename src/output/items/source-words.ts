import type { Refusal } from '../../model/outcome.js';
import { type Source, type SourceStatus, statusOfSource } from '../../model/source.js';
import { isoOf } from '../../model/time.js';

/** A source's states, those that need a person first, each with the outcome whose colour it takes. */
export const SOURCE_TONES = {
  broken: 'failed',
  held: 'held',
  stopped: 'stopped',
  waiting: 'deferred',
  ok: 'listed',
} as const satisfies Record<SourceStatus, string>;

/** A refusal in short: `robots: Disallow: /`, or only its evidence where that says it all. */
export function causeOf({ status, reason, evidence }: Refusal): string {
  return status === 'stopped' || status === 'held' ? `${reason}: ${evidence.quote}` : evidence.quote;
}

export interface SourceSummary {
  url: string;
  name: string | null;
  state: SourceStatus;
  /** Why it is stopped, held or broken. */
  cause: string | null;
  answeredAt: string | null;
}

/** Those that need a person first. */
export function summariesOf(sources: Source[]): SourceSummary[] {
  const order = Object.keys(SOURCE_TONES);
  return sources
    .map((source) => ({
      url: source.url,
      name: source.name ?? source.title,
      state: statusOfSource(source),
      cause: source.refusal && causeOf(source.refusal),
      answeredAt: source.answeredAt === null ? null : isoOf(source.answeredAt),
    }))
    .sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
}
