// Rows are of one business if they reached the same page and branch, or if their listings have the same name, phone and
// address. Each of those has a token. A row takes after the earliest row that shares a token with it.
import { among, type Sql } from '../database/sql.js';
import type { Work } from './publishing.js';

interface Member {
  key: string;
  added: string;
  business: string | null;
  facts: string | null;
  duplicateOf: string | null;
}

const tokensOf = ({ business, facts }: Member): string[] => [business ?? [], facts ?? []].flat();

/** For each token, the earliest record that has it, of those that are not being published. */
async function firstOthers(tokens: string[], works: Work[], sql: Sql): Promise<Map<string, Member>> {
  const keys = among(works.map(({ key }) => key));
  const found = await sql.all<Member & { token: string }>`
    SELECT b."item" AS "token", p."key", p."added", p."business", p."facts", p."duplicateOf"
    FROM ${among(tokens)} AS b JOIN "Record" AS p ON p."key" = COALESCE(
      (SELECT "key" FROM "Record" WHERE "business" = b."item" AND "key" NOT IN ${keys} ORDER BY "added" LIMIT 1),
      (SELECT "key" FROM "Record" WHERE "facts" = b."item" AND "key" NOT IN ${keys} ORDER BY "added" LIMIT 1))`;
  return new Map(found.map((member) => [member.token, member]));
}

const byAdded = (a: Member, b: Member): number => (a.added < b.added ? -1 : Number(a.added > b.added));

/** Makes a member the first of each of its tokens that has no earlier one. */
function enter(member: Member, firsts: Map<string, Member>): void {
  for (const token of tokensOf(member))
    if (byAdded(member, firsts.get(token) ?? member) <= 0) firsts.set(token, member);
}

/** Sets `duplicateOf` in these drafts, and marks as stale the other rows that take after one which has changed. */
export async function markDuplicates(works: Work[], sql: Sql): Promise<void> {
  const known = works.flatMap(({ key, cells }) => (cells.business ? key : []));
  const before = known.length
    ? await sql.all<Member>`SELECT "key", "added", "business", "facts", "duplicateOf" FROM "Record" WHERE "key" IN ${among(known)}`
    : [];
  const after = works
    .map(({ key, cells, business, facts, draft }) => ({
      key,
      added: cells.added ?? '',
      business,
      facts,
      draft,
      duplicateOf: null as string | null,
    }))
    .sort(byAdded);
  const tokens = [...new Set([...before, ...after].flatMap(tokensOf))];
  if (!tokens.length) return;
  const others = await firstOthers(tokens, works, sql);

  const firsts = new Map(others);
  for (const member of after) {
    const [first] = tokensOf(member)
      .flatMap((token) => firsts.get(token) ?? [])
      .sort(byAdded);
    if (first && first.added < member.added) member.duplicateOf = first.duplicateOf ?? first.key;
    if (member.draft) member.draft.record.duplicateOf = member.duplicateOf;
    enter(member, firsts);
  }

  const formerFirsts = new Map(others);
  for (const member of before) enter(member, formerFirsts);
  const changed = [...others.keys()].filter((token) => {
    const [was, is] = [formerFirsts.get(token), firsts.get(token)];
    return was?.key !== is?.key || was?.duplicateOf !== is?.duplicateOf;
  });
  if (changed.length)
    await sql.run`
      INSERT INTO "StaleRow" SELECT "key" FROM (
        SELECT "key" FROM "Record" WHERE "business" IN ${among(changed)}
        UNION SELECT "key" FROM "Record" WHERE "facts" IN ${among(changed)}) AS r
      WHERE "key" NOT IN ${among(works.map(({ key }) => key))} ON CONFLICT DO NOTHING`;
}
