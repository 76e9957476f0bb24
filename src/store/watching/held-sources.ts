import { newId } from '../../model/id.js';
import type { Refusal } from '../../model/outcome.js';
import type { HeldSite, HeldSites } from '../../model/store/decisions.js';
import type { Client, Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { parsed, storable } from '../database/sql.js';
import { itemOfRow } from './items.js';

/** A question that holds a source, or some of its articles. */
type Held = HeldSite & { items: string[] };

const keyOf = ({ url, question }: HeldSite): string => `${url} ${question.origin} ${question.fingerprint}`;

async function heldIn(client: Client): Promise<Map<string, Held>> {
  const all = new Map<string, Held>();
  function add(url: string, refused: Refusal | null, item?: string): void {
    if (refused?.status !== 'held' || refused.reason === 'identity' || !refused.question) return;
    const site = { url, reason: refused.reason, evidence: refused.evidence, question: refused.question };
    const held = all.get(keyOf(site)) ?? { ...site, items: [] };
    if (item) held.items.push(item);
    all.set(keyOf(site), held);
  }
  for (const { url, refusal } of await client.source.findMany({
    where: { dueAt: null, removedAt: null },
    select: { url: true, refusal: true },
  }))
    add(url, parsed(refusal));
  const pages = pagesOf<{ id: string; details: string; todo: string | null }>((last) =>
    client.item.findMany({
      where: { todo: 'review', id: { gt: last?.id ?? '' } },
      orderBy: { id: 'asc' },
      take: PAGE_ROWS,
    }),
  );
  const removed = await client.source.findMany({ where: { removedAt: { not: null } }, select: { url: true } });
  const unwatched = new Set(removed.map(({ url }) => url));
  for await (const page of pages)
    for (const { id, source, refusal } of page.map(itemOfRow)) if (!unwatched.has(source)) add(source, refusal, id);
  return all;
}

/** Whichever way a person decides, what was held goes back to work, where first contact finds the decision. */
export function heldSourcesIn(database: Database): HeldSites {
  return {
    async *all() {
      yield* (await heldIn(database.prisma)).values();
    },
    decide: (sites, { verdict, who, why, at, group }) =>
      database.transaction(async (client) => {
        const stillHeld = await heldIn(client);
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
