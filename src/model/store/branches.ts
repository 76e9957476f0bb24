import type { Branch, BranchWants } from '../branch.js';

/** What is stored of chains. `site` is the URL of the chain's row, and `Page` is what a search keeps of a page. */
export interface Branches {
  wantedOf(site: string): Promise<BranchWants>;
  of(site: string): Promise<Branch[]>;
  page<Page>(site: string, url: string): Promise<Page | null>;
  /** Stored as it is read, so that a search which is cut off can be resumed. */
  savePage<Page>(site: string, url: string, page: Page): Promise<void>;
}
