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
}
