import type { CrawlRecord } from '../model/record.js';
import { type InList, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

/** The records that the option `branches` made for a chain's row, which is named by its key, id or URL. */
export async function branches(home: OpenHome, name: string, options: InList = {}): Promise<CrawlRecord[]> {
  const { key } = await rowNamed(home, name, options);
  return (await home.store.records.ofParents([key])).get(key) ?? [];
}
