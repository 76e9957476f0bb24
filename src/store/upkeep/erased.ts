import type { Database } from '../database/database.js';

export interface Erased {
  /** The sites that lost their listings. */
  sites: string[];
  items: number;
}

/** Does a step of an upgrade, and gives what it erased. */
export async function erasedBy({ sql, prisma }: Database, step: () => Promise<void>): Promise<Erased> {
  const listed = async (): Promise<string[]> =>
    (await sql.all<{ url: string }>`SELECT "url" FROM "Site" WHERE "listing" IS NOT NULL`).map(({ url }) => url);
  const [sites, items] = [await listed(), await prisma.item.count()];
  await step();
  const left = new Set(await listed());
  return { sites: sites.filter((url) => !left.has(url)), items: Math.max(0, items - (await prisma.item.count())) };
}
