import { LRUCache } from 'lru-cache';
import type { SiteResult } from './site-job.js';

/** A row that comes after this many other sites asks the store for its site's result. */
const RESULTS_KEPT = 50_000;

/** Gives the rows that have one URL the result of one visit, so that none but the first takes a place or a wait. */
export class SharedVisits {
  private readonly waiting = new Map<string, number>();
  private readonly results = new LRUCache<string, SiteResult>({ maxSize: RESULTS_KEPT, sizeCalculation: () => 1 });

  constructor(private readonly onResult: (result: SiteResult) => void) {}

  /** Adds a row, and tells whether it is the one that must make the visit. */
  isFirst(url: string): boolean {
    const result = this.results.get(url);
    if (result) {
      this.onResult(result);
      return false;
    }
    const rows = this.waiting.get(url) ?? 0;
    this.waiting.set(url, rows + 1);
    return rows === 0;
  }

  finish(result: SiteResult): void {
    const rows = this.waiting.get(result.url) ?? 1;
    this.waiting.delete(result.url);
    this.results.set(result.url, result);
    for (let told = 0; told < rows; told++) this.onResult(result);
  }
}
