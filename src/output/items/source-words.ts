import type { Refusal } from '../../model/outcome.js';
import type { SourceStatus } from '../../model/source.js';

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
