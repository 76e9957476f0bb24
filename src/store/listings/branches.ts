// A chain's branches, and the pages that its search has read.
import type { Branch, BranchWants } from '../../model/branch.js';
import { type Cover, covers } from '../../model/restriction.js';
import type { Branches } from '../../model/store/branches.js';
import type { BranchOutcome } from '../../model/store/records.js';
import type { ListedVisit } from '../../model/store/sites.js';
import { domainOf, spellingOf } from '../../model/url.js';
import type { GroupCommit } from '../database/group-commit.js';
import { inPages } from '../database/paging.js';
import { among, lastOfEach, parsed, rows, type Sql } from '../database/sql.js';
import { stopsOn } from '../owners/reach.js';
import { givenOf } from './tables.js';

interface PageKey {
  site: string;
  url: string;
}

const PAGE_KEY = { site: 'text', url: 'text' } as const;
const keyOf = ({ site, url }: PageKey): string => `${site} ${url}`;
const domainAt = (url: string): string => domainOf(new URL(url).hostname);
const stopsAt = (urls: string[], sql: Sql): ReturnType<typeof stopsOn> =>
  stopsOn(
    sql,
    urls.map((url) => ({ url, finalUrl: null, business: null })),
  );

export function branchesIn(group: GroupCommit): Branches {
  const page = group.define('read', async (keys: PageKey[], sql) => {
    const found = await sql.all<PageKey & { page: string }>`
      SELECT "site", "url", "page" FROM "ChainPage" WHERE ("site", "url") IN ${rows(PAGE_KEY, keys)}`;
    const pages = new Map(found.map((row) => [keyOf(row), row.page]));
    return keys.map((key) => pages.get(keyOf(key)) ?? null);
  });
  const savePage = group.defineWrite(savePages);
  return {
    wantedOf: group.define('read', wantsOf),
    of: group.define('read', async (sites: string[], sql) => {
      const found = await branchesOf(sites, sql);
      return sites.map((site) => found.get(site) ?? []);
    }),
    page: async (site, url) => parsed(await page({ site, url })),
    savePage: (site, url, value) => savePage({ site, url, page: JSON.stringify(value) }),
  };
}

async function wantsOf(sites: string[], sql: Sql): Promise<BranchWants[]> {
  const wants = new Map(sites.map((site): [string, BranchWants] => [site, { all: false, known: [] }]));
  const found = await sql.all<{ url: string; given: string }>`
    SELECT "url", "given" FROM "Row" WHERE "url" IN ${among(sites)} AND "given" <> '{}'`;
  for (const { url, given } of found) {
    const { known, branches, branch } = givenOf(given);
    const wanted = wants.get(url) as BranchWants;
    wanted.all ||= Boolean(branches ?? branch);
    if (known?.address || known?.phones) wanted.known.push(known);
  }
  return sites.map((site) => wants.get(site) as BranchWants);
}

/** A page that was read while its site was erased or removed must not bring its facts back. */
async function savePages(pages: (PageKey & { page: string })[], sql: Sql): Promise<void> {
  const stops = await stopsAt(
    pages.flatMap(({ site, url }) => [site, url]),
    sql,
  );
  const free = pages.filter((_, at) => !stops[2 * at] && !stops[2 * at + 1]);
  const cells = lastOfEach(free, keyOf).map((page) => ({ ...page, domain: domainAt(page.url) }));
  await sql.run`
    INSERT INTO "ChainPage" ("site", "url", "domain", "page")
    SELECT * FROM ${rows({ ...PAGE_KEY, domain: 'text', page: 'text' }, cells)} AS r WHERE EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = r."site")
    ON CONFLICT ("site", "url") DO UPDATE SET "page" = excluded."page"`;
}

export async function branchesOf(sites: string[], sql: Sql): Promise<Map<string, Branch[]>> {
  const bySite = new Map(sites.map((site): [string, Branch[]] => [site, []]));
  const found = await sql.all<{ site: string; branch: string }>`
    SELECT "site", "branch" FROM "Branch" WHERE "site" IN ${among(sites)} ORDER BY "site", "id"`;
  for (const { site, branch } of found) bySite.get(site)?.push(JSON.parse(branch));
  return bySite;
}

/** The page that an owner's stop must cover to reach a branch alone: its own, or else the one that lists it. */
const pageOf = ({ url, facts }: Branch): string | undefined => url ?? facts?.sources.address?.url;

/** Each branch with the owner's stop or pause on its page. */
export async function withStops(branches: Branch[], sql: Sql): Promise<BranchOutcome[]> {
  const pages = [...new Set(branches.flatMap((branch) => pageOf(branch) ?? []))];
  const stops = await stopsAt(pages, sql);
  const byPage = new Map(pages.map((page, at) => [page, stops[at]]));
  return branches.map((branch) => ({ ...branch, stop: byPage.get(pageOf(branch) ?? '') ?? null }));
}

async function writeBranches(site: string, branches: Branch[], sql: Sql): Promise<void> {
  for (const page of inPages(branches)) {
    const cells = page.map((branch) => ({
      site,
      id: branch.id,
      url: branch.url,
      domain: domainAt(pageOf(branch) ?? site),
      branch: JSON.stringify(branch),
    }));
    await sql.run`
      INSERT INTO "Branch" ("site", "id", "url", "domain", "branch")
      SELECT * FROM ${rows({ site: 'text', id: 'text', url: 'text', domain: 'text', branch: 'text' }, cells)} AS r WHERE TRUE
      ON CONFLICT ("site", "id") DO UPDATE SET "url" = excluded."url", "domain" = excluded."domain", "branch" = excluded."branch"`;
  }
}

/** Stores what these visits found of their chains. A branch whose owner has stopped us stays as it was, whatever a list says of it. */
export async function saveChains(visits: ListedVisit<unknown>[], sql: Sql): Promise<void> {
  for (const { url: site, chain } of visits) {
    if (!chain) continue;
    const earlier = await withStops((await branchesOf([site], sql)).get(site) ?? [], sql);
    const stopped = new Set(earlier.flatMap(({ id, stop }) => (stop ? id : [])));
    const found = await withStops(chain.branches, sql);
    const free = chain.branches.filter(({ id }, at) => !found[at]?.stop && !stopped.has(id));
    const kept = [...stopped, ...free.map(({ id }) => id)];
    const isChain = chain.isChain || kept.length > 0;
    if (!(await sql.run`UPDATE "Site" SET "isChain" = ${Number(isChain)} WHERE "url" = ${site}`)) continue;
    await sql.run`DELETE FROM "Branch" WHERE "site" = ${site} AND "id" NOT IN ${among(kept)}`;
    await writeBranches(site, free, sql);
    await sql.run`DELETE FROM "ChainPage" WHERE "site" = ${site} AND "url" NOT IN ${among(chain.keptPages)}`;
    if (!isChain) await sql.run`DELETE FROM "Row" WHERE "url" = ${site} AND "parentKey" IS NOT NULL`;
  }
}

/** Deletes what is stored of the chains among these sites that no row has now. */
export async function forgetChains(sites: string[], sql: Sql): Promise<void> {
  await sql.run`
    DELETE FROM "Branch" WHERE "site" IN ${among(sites)} AND NOT EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = "Branch"."site")`;
  await sql.run`
    DELETE FROM "ChainPage" WHERE "site" IN ${among(sites)} AND NOT EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = "ChainPage"."site")`;
}

export async function isBranchPage(url: URL, sql: Sql): Promise<boolean> {
  const pages = await sql.all<{
    url: string;
  }>`SELECT "url" FROM "Branch" WHERE "domain" = ${domainOf(url.hostname)} AND "url" IS NOT NULL`;
  return pages.some((page) => spellingOf(page.url) === spellingOf(url.href));
}

/** Has the records of the chains that have branches on a host published again, after a stop or a pause there has changed. */
export async function markChainsAt({ host }: Cover, sql: Sql): Promise<void> {
  await sql.run`
    INSERT INTO "StaleRow" ("key") SELECT "key" FROM "Row"
    WHERE "url" IN (SELECT "site" FROM "Branch" WHERE "domain" = ${domainOf(host)}) ON CONFLICT DO NOTHING`;
}

/** Erases the facts of these sites' branches, and of any other branch that was read under the stop. */
export async function eraseBranches(stop: Cover, sites: string[], sql: Sql): Promise<void> {
  const domain = domainOf(stop.host);
  const near = await sql.all<{ site: string }>`
    SELECT "site" FROM "Branch" WHERE "domain" = ${domain} UNION SELECT "site" FROM "ChainPage" WHERE "domain" = ${domain}`;
  const whole = new Set(sites);
  const all = [...sites, ...near.map(({ site }) => site)];
  const isCovered = ({ url, facts }: Branch): boolean =>
    [url, ...Object.values(facts?.sources ?? {}).map((source) => source.url)].some(
      (page) => page && covers(stop, new URL(page)),
    );
  for (const [site, branches] of await branchesOf(all, sql)) {
    const erased = branches.filter((branch) => whole.has(site) || isCovered(branch));
    await writeBranches(
      site,
      erased.map(({ id, url }) => ({ id, url, facts: null })),
      sql,
    );
  }
  await sql.run`DELETE FROM "ChainPage" WHERE "site" IN ${among(all)}`;
}
