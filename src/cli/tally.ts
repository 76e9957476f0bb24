import type { SiteResult } from '../jobs/site-job.js';
import type { Reason, Status } from '../model/outcome.js';

/** A batch's outcomes so far. */
export class Tally {
  done = 0;
  /** Rows whose stored outcome was recent enough to stand. */
  reused = 0;
  private readonly counts = new Map<string, number>();

  add({ status, reason, reused }: SiteResult): void {
    this.done++;
    if (reused) this.reused++;
    for (const key of reason ? [status, `${status}/${reason}`] : [status])
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }

  of(status: Status, reason?: Reason): number {
    return this.counts.get(reason ? `${status}/${reason}` : status) ?? 0;
  }

  toJSON(): Record<string, number> {
    return Object.fromEntries(this.counts);
  }
}
