import type { Branches } from './branches.js';
import type { Decisions } from './decisions.js';
import type { KeyRecords } from './keys.js';
import type { Leases } from './leases.js';
import type { Batches, Lists } from './lists.js';
import type { Notes } from './notes.js';
import type { Feed, Records, Rows } from './records.js';
import type { LinkChecks, Sites } from './sites.js';
import type { State } from './state.js';
import type { Turns } from './turns.js';

/** What a crawl asks of a store. A write is durable once its promise has resolved. */
export interface Store {
  turns: Turns;
  notes: Notes;
  leases: Leases;
  decisions: Decisions;
  sites: Sites;
  branches: Branches;
  linkChecks: LinkChecks;
  rows: Rows;
  lists: Lists;
  batches: Batches;
  records: Records;
  feed: Feed;
  keys: KeyRecords;
  state: State;
}
