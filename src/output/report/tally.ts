import { REASONS, type Status } from '../../model/outcome.js';
import type { CrawlRecord } from '../../model/record.js';
import { COVERED_FIELDS, type Field } from './fields.js';

const MAX_HELD_SHOWN = 20;

/** The counts of a report, gathered as its records go by. */
export class Tally {
  rows = 0;
  listings = 0;
  withheld = 0;
  /** The first few held sites. */
  readonly held: CrawlRecord[] = [];
  readonly #counts = new Map<string, number>();

  add(record: CrawlRecord): void {
    const { status, reason, listing } = record;
    this.rows++;
    if (listing) this.listings++;
    if (listing && record.aiUse === 'withheld') this.withheld++;
    if (status === 'held' && this.held.length < MAX_HELD_SHOWN) this.held.push(record);
    for (const key of [status, `${status}/${reason}`, ...COVERED_FIELDS.filter((field) => listing?.[field])]) {
      this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    }
  }

  /** How many records have a status, a status with a reason (`stopped/robots`), or a fact. */
  of(key: Status | `${Status}/${string}` | Field): number {
    return this.#counts.get(key) ?? 0;
  }

  /** The reasons that occur with a status, the commonest first. */
  reasonsOf(status: Status): { reason: string; rows: number }[] {
    return REASONS[status]
      .map((reason) => ({ reason, rows: this.of(`${status}/${reason}`) }))
      .filter(({ rows }) => rows)
      .sort((a, b) => b.rows - a.rows);
  }
}
