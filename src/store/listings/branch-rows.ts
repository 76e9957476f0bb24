// The rows that `--branches` makes. Each has its chain's URL, so that whatever befalls the site reaches it, and names its branch.
import type { Branch } from '../../model/branch.js';
import type { Publisher } from '../../model/store/records.js';
import { domainOf, siteHostOf } from '../../model/url.js';
import { inPages } from '../database/paging.js';
import { among, rows, type Sql } from '../database/sql.js';
import { branchesOf } from './branches.js';
import { givenCell, givenOf, tokenOf } from './tables.js';

type Cells = Record<'key' | 'list' | 'id' | 'url' | 'position' | 'given', string> & {
  finalUrl: string | null;
  parentKey: string | null;
};

/** Brings the branches' rows into line, for the chains on the domains of these URLs, whose other rows have changed. */
export async function syncBranchRows(urls: string[], publisher: Publisher, sql: Sql): Promise<void> {
  const domains = among(urls.flatMap((url) => URL.parse(url)?.hostname || []).map(domainOf));
  const chains = await sql.all<Record<'url' | 'domain', string> & Record<'finalUrl' | 'finalDomain', string | null>>`
    SELECT "url", "finalUrl", "domain", "finalDomain" FROM "Site"
    WHERE "isChain" = 1 AND ("domain" IN ${domains} OR "finalDomain" IN ${domains}) ORDER BY "url"`;
  for (const { url: site, finalUrl, domain, finalDomain } of chains) {
    const near = await sql.all<Cells>`
      SELECT r."key", r."list", r."id", r."url", r."position", r."given", r."parentKey", s."finalUrl"
      FROM "Site" AS s JOIN "Row" AS r ON r."url" = s."url"
      WHERE (s."domain" = ${domain} OR s."finalDomain" = ${finalDomain ?? domain}) AND r."problem" IS NULL ORDER BY r."added"`;
    const branches = (await branchesOf([site], sql)).get(site) ?? [];
    const host = siteHostOf(new URL(finalUrl ?? site).hostname);
    for (const list of new Set(near.flatMap((row) => (row.url === site ? row.list : [])))) {
      const inList = near.filter((row) => row.list === list);
      await syncList({ site, host, list, branches }, inList, publisher, sql);
    }
  }
}

async function syncList(
  { site, host, list, branches }: Record<'site' | 'host' | 'list', string> & { branches: Branch[] },
  near: Cells[],
  publisher: Publisher,
  sql: Sql,
): Promise<void> {
  const made = new Map(near.flatMap((row) => (row.url === site && row.parentKey ? [[row.key, row]] : [])));
  const parentKeys = new Set([...made.values()].map(({ parentKey }) => parentKey));
  const users = near.flatMap((row) => (row.parentKey ? [] : { ...row, ...givenOf(row.given) }));
  // A row that is read again without the option keeps its branches. Only `false` takes them away.
  const asking = users.filter(({ url, key, branches: asks }) => url === site && (asks ?? parentKeys.has(key)));
  const parent = asking.find(({ known }) => !known?.address) ?? asking[0];
  const named = parent ? publisher.branchesNamed(users, branches) : new Set<string>();
  const wanted = branches.flatMap(({ id, facts }) => {
    const key = tokenOf('branch', list, host, id);
    const isOpen = facts && facts.operatingStatus !== 'permanently_closed';
    if (!parent || named.has(id) || !(isOpen || made.has(key))) return [];
    const rowId = `${parent.id}/${id}`;
    const given = givenCell({
      ...parent,
      known: null,
      point: null,
      branches: undefined,
      branch: { id, parent: parent.key },
    });
    return { key, id: rowId, idHash: tokenOf(rowId), position: `${parent.position}z${key}`, given, parent: parent.key };
  });
  const keys = new Set(wanted.map(({ key }) => key));
  for (const page of inPages([...made.keys()].filter((key) => !keys.has(key))))
    await sql.run`DELETE FROM "Row" WHERE "key" IN ${among(page)}`;
  const changed = wanted.filter(({ key, position, given }) => {
    const row = made.get(key);
    return row?.position !== position || row.given !== given;
  });
  const columns = { key: 'text', id: 'text', idHash: 'text', position: 'text', given: 'text', parent: 'text' } as const;
  // Where two of a list's URLs lead to one chain, the first to find a branch keeps it.
  for (const page of inPages(changed))
    await sql.run`
      INSERT INTO "Row" ("key", "id", "idHash", "position", "given", "parentKey", "added", "list", "url", "columns")
      SELECT r.*, r."position", ${list}, ${site}, '{}' FROM ${rows(columns, page)} AS r WHERE TRUE
      ON CONFLICT ("key") DO UPDATE SET "position" = excluded."position", "given" = excluded."given", "parentKey" = excluded."parentKey"
      WHERE "Row"."url" = excluded."url"`;
}

/** Deletes the branches' rows that were made for rows which are gone, or have another URL now. */
export async function removeOrphans(parentKeys: string[], sql: Sql): Promise<void> {
  await sql.run`
    DELETE FROM "Row" WHERE "parentKey" IN ${among(parentKeys)}
    AND NOT EXISTS (SELECT 1 FROM "Row" AS p WHERE p."key" = "Row"."parentKey" AND p."url" = "Row"."url")`;
}

/** The keys of the rows that were made for the branches with these pages. */
export async function branchRowsAt(urls: string[], sql: Sql): Promise<string[]> {
  const found = await sql.all<Record<'key' | 'given' | 'id', string>>`
    SELECT r."key", r."given", b."id" FROM "Branch" AS b JOIN "Row" AS r ON r."url" = b."site"
    WHERE b."url" IN ${among(urls)} AND r."parentKey" IS NOT NULL`;
  return found.filter(({ given, id }) => givenOf(given).branch?.id === id).map(({ key }) => key);
}
