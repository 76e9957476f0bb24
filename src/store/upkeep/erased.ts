import type { Database } from '../database/database.js';
import { countOf } from '../database/sql.js';

export interface Erased {
  /** The sites that lost their listings. */
  sites: string[];
  items: number;
}

/** Does a step of an upgrade, and gives what it erased. */
export async function erasedBy({ sql }: Database, step: () => Promise<void>): Promise<Erased> {
  const listed = async (): Promise<string[]> =>
    (await sql.all<{ url: string }>`SELECT "url" FROM "Site" WHERE "listing" IS NOT NULL`).map(({ url }) => url);
  const countItems = async (): Promise<number> => countOf(await sql.all`SELECT COUNT(*) AS "count" FROM "Item"`);
  const [sites, items] = [await listed(), await countItems()];
  await step();
  const left = new Set(await listed());
  return { sites: sites.filter((url) => !left.has(url)), items: Math.max(0, items - (await countItems())) };
}
