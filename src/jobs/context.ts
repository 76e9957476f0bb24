import type { Policy } from '../config/profiles.js';
import type { Listing } from '../model/listing.js';
import type { Store } from '../model/store/index.js';
import type { Queue } from '../model/store/queue.js';
import type { Comparison, Revisit } from '../model/store/sites.js';
import type { ReadContext } from '../read/context.js';
import type { Watching } from '../watch/context.js';
import type { Allowance } from './allowance.js';
import type { Halt } from './halt.js';

/** What the jobs of one run share. */
export interface JobContext extends ReadContext {
  store: Store;
  policy: Policy;
  allowance: Pick<Allowance, 'admit'>;
  halt: Halt;
  compareVisits(last: Listing, found: Listing, revisit: Revisit): Comparison;
  /** Present where workers do the work, and this process only queues it. */
  queue?: Queue;
  /** Present in a `news` or `research` home. */
  watching?: Watching;
  /** Told of a fault of our own that cost one site, so that it is logged and the batch goes on. */
  onFault(url: string, error: unknown): void;
}
