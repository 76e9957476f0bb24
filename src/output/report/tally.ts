import { REASONS, type Status } from '../../model/outcome.js';
import type { CrawlRecord } from '../../model/record.js';
import { TagCounter, tagsOf } from '../../model/tags.js';

const MAX_HELD_SHOWN = 20;

/** The counts of a report, gathered as its records go by. */
export class Tally extends TagCounter {
  rows = 0;
  /** The first few held sites. */
  readonly held: CrawlRecord[] = [];

  addRecord(record: CrawlRecord): void {
    this.rows++;
    this.add(tagsOf(record));
    if (record.status === 'held' && this.held.length < MAX_HELD_SHOWN) this.held.push(record);
  }

  /** The reasons that occur with a status, the commonest first. */
  reasonsOf(status: Status): { reason: (typeof REASONS)[Status][number]; rows: number }[] {
    return REASONS[status]
      .map((reason) => ({ reason, rows: this.of(`outcome:${status}/${reason}`) }))
      .filter(({ rows }) => rows)
      .sort((a, b) => b.rows - a.rows);
  }
}
