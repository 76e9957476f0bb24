import { newId } from '../../model/id.js';
import type { Refusal } from '../../model/outcome.js';
import type { HeldSite, HeldSites } from '../../model/store/decisions.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { parsed, type Sql, storable } from '../database/sql.js';
import { itemOfRow } from './items.js';

/** A question that holds a source, or some of its articles. */
type Held = HeldSite & { items: string[] };

const keyOf = ({ url, question }: HeldSite): string => `${url} ${question.origin} ${question.fingerprint}`;

async function heldIn(sql: Sql): Promise<Map<string, Held>> {
  const all = new Map<string, Held>();
  function add(url: string, refused: Refusal | null, item?: string): void {
    if (refused?.status !== 'held' || refused.reason === 'identity' || !refused.question) return;
    const site = { url, reason: refused.reason, evidence: refused.evidence, question: refused.question };
    const held = all.get(keyOf(site)) ?? { ...site, items: [] };
    if (item) held.items.push(item);
    all.set(keyOf(site), held);
  }
  const sources = await sql.all<{ url: string; refusal: string | null }>`
    SELECT "url", "refusal" FROM "Source" WHERE "dueAt" IS NULL AND "removedAt" IS NULL`;
  for (const { url, refusal } of sources) add(url, parsed(refusal));
  const pages = pagesOf<{ id: string; details: string; todo: string | null }>(
    (last) => sql.all`
      SELECT "id", "details", "todo" FROM "Item" WHERE "todo" = 'review' AND "id" > ${last?.id ?? ''}
      ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
  const removed = await sql.all<{ url: string }>`SELECT "url" FROM "Source" WHERE "removedAt" IS NOT NULL`;
  const unwatched = new Set(removed.map(({ url }) => url));
  for await (const page of pages)
    for (const { id, source, refusal } of page.map(itemOfRow)) if (!unwatched.has(source)) add(source, refusal, id);
  return all;
}

/** Whichever way a person decides, what was held goes back to work, where first contact finds the decision. */
export function heldSourcesIn(database: Database): HeldSites {
  return {
    async *all() {
      yield* (await heldIn(database.sql)).values();
    },
    decide: (sites, { verdict, who, why, at, group }) =>
      database.transaction(async (client, sql) => {
        const stillHeld = await heldIn(sql);
        const decided = sites.flatMap((site) => stillHeld.get(keyOf(site)) ?? []);
        for (const { url, question, items } of decided) {
          const { origin, fingerprint } = question;
          await client.decision.create({
            data: { id: newId(at), origin, fingerprint, verdict, who: storable(who), why: storable(why), at, group },
          });
          for (const id of items) await client.item.update({ where: { id }, data: { todo: 'work' } });
          // Articles may be released while their source stays held on a question of its own.
          await client.source.updateMany({
            where: { url, dueAt: items.length ? { not: null } : null },
            data: { dueAt: at },
          });
        }
        return decided.length;
      }),
  };
}
