import { newId } from '../../model/id.js';
import { type Restriction, strongest } from '../../model/restriction.js';
import type { Streaks, TurnAnswer, TurnReport, TurnRequest, Turns } from '../../model/store/turns.js';
import { SECOND } from '../../model/time.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, rows, type Sql } from '../database/sql.js';
import { addRestrictions, restrictionsOn, strongestRestrictions } from './restrictions.js';

type PendingTurn = TurnRequest & { id: string };

interface DomainRow extends Streaks {
  domain: string;
  holder: string | null;
  endedAt: number;
  nextAt: number;
  backMs: number;
}

/** How stale the list of revoked keys may be. */
const REVOCATIONS_MS = 500;

export function turnsIn(group: GroupCommit): Turns {
  let revoked = { at: Number.NEGATIVE_INFINITY, keys: new Set<string>() };

  async function revokedKeys(sql: Sql, now: number): Promise<Set<string>> {
    if (Math.abs(now - revoked.at) >= REVOCATIONS_MS) {
      const found = await sql.all<{ keyid: string }>`SELECT "keyid" FROM "KeyRecord" WHERE "revokedAt" IS NOT NULL`;
      revoked = { at: now, keys: new Set(found.map(({ keyid }) => keyid)) };
    }
    return revoked.keys;
  }

  return {
    claim: group.define('claim', async (requests: TurnRequest[], sql, now) =>
      claim(requests, sql, now, await revokedKeys(sql, now)),
    ),
    release: group.defineWrite(release),
    restrictionOn: group.define('read', (urls: URL[], sql, now) =>
      strongestRestrictions(
        sql,
        now,
        urls.map((url) => [url]),
      ),
    ),
  };
}

/** An owner's own stop or pause lets through that owner's proof, and the robots.txt before it. */
function binds(restriction: Restriction, { forOwner }: TurnRequest): boolean {
  return !forOwner || (restriction.kind !== 'opt-out' && restriction.kind !== 'request');
}

/** A process has at most one claim for a domain under way, so the domains here are distinct. */
async function claim(requests: TurnRequest[], sql: Sql, now: number, revokedKeys: Set<string>): Promise<TurnAnswer[]> {
  const found = await restrictionsOn(sql, now, requests);
  const pending = requests.map((request, at) => ({
    ...request,
    id: newId(now),
    restriction: strongest(found[at]?.filter((restriction) => binds(restriction, request)) ?? []),
  }));
  const domains = await takeDomains(
    pending.filter(({ restriction }) => !restriction),
    sql,
    now,
  );
  const granted = pending.filter(({ id, domain }) => domains.get(domain)?.holder === id);
  if (granted.length) await logIntents(granted, sql, now);

  return pending.map(({ id, restriction, domain, gapMs }): TurnAnswer => {
    if (restriction) return { kind: 'barred', restriction };
    const { holder, endedAt, nextAt, backMs, pauses, refusals } = domains.get(domain) as DomainRow;
    if (holder === id) return { kind: 'granted', id, at: now, pauses, refusals, revokedKeys };
    const returnedMs = now >= endedAt + backMs ? backMs : 0;
    return { kind: holder ? 'busy' : 'wait', until: Math.max(nextAt + returnedMs, endedAt + gapMs) };
  });
}

/** Takes each domain whose time has come, and gives the state of them all. */
async function takeDomains(pending: PendingTurn[], sql: Sql, now: number): Promise<Map<string, DomainRow>> {
  if (!pending.length) return new Map();
  for (const { domain, pausedMs } of pending) if (pausedMs) await keepPaused(domain, pausedMs, sql, now);
  const wanted = rows(
    { domain: 'text', id: 'text', endedAt: 'real', nextAt: 'real', gapMs: 'real' },
    pending.map(({ domain, id, gapMs, timeoutMs }) => ({
      domain,
      id,
      gapMs,
      endedAt: now + timeoutMs,
      nextAt: now + timeoutMs + gapMs,
    })),
  );
  const found = await sql.all<DomainRow>`
    INSERT INTO "Domain" ("domain", "holder", "endedAt", "nextAt", "gapMs") SELECT * FROM ${wanted} AS r ORDER BY "domain"
    ON CONFLICT ("domain") DO UPDATE
    SET "holder" = excluded."holder", "endedAt" = excluded."endedAt", "nextAt" = excluded."nextAt", "gapMs" = excluded."gapMs", "backMs" = 0
    WHERE "Domain"."nextAt" <= ${now} AND "Domain"."endedAt" + excluded."gapMs" <= ${now}
      AND NOT ("Domain"."endedAt" + "Domain"."backMs" <= ${now} AND ${now} < "Domain"."nextAt" + "Domain"."backMs")
    RETURNING "domain", "holder", "endedAt", "nextAt", "backMs", "pauses", "refusals"`;
  const domains = new Map(found.map((row) => [row.domain, row]));
  const others = pending.map(({ domain }) => domain).filter((domain) => !domains.has(domain));
  if (others.length)
    for (const row of await sql.all<DomainRow>`SELECT * FROM "Domain" WHERE "domain" IN ${among(others)}`)
      domains.set(row.domain, row.holder || row.endedAt <= now + SECOND ? row : await movedBack(row, sql, now));
  return domains;
}

/** A pause that has more left than the store says means that the clock has stepped on. The rest of it runs from now. */
async function keepPaused(domain: string, pausedMs: number, sql: Sql, now: number): Promise<void> {
  await sql.run`
    UPDATE "Domain" SET "holder" = NULL, "endedAt" = ${now}, "nextAt" = ${now + pausedMs}, "backMs" = 0
    WHERE "domain" = ${domain} AND "nextAt" < ${now + pausedMs - SECOND} AND ("holder" IS NULL OR "nextAt" <= ${now})`;
}

/**
 * A reply that ended in the future means that the clock has stepped back. Its pace or pause then starts again from now.
 * Either time may be the wrong one, so `backMs` keeps the first too.
 */
async function movedBack(row: DomainRow, sql: Sql, now: number): Promise<DomainRow> {
  const stepMs = row.endedAt - now;
  const [nextAt, backMs] = [row.nextAt - stepMs, row.backMs + stepMs];
  await sql.run`
    UPDATE "Domain" SET "endedAt" = ${now}, "nextAt" = ${nextAt}, "backMs" = ${backMs} WHERE "domain" = ${row.domain}`;
  return { ...row, endedAt: now, nextAt, backMs };
}

async function logIntents(pending: PendingTurn[], sql: Sql, now: number): Promise<void> {
  const intents = rows(
    {
      id: 'text',
      domain: 'text',
      url: 'text',
      address: 'text',
      purpose: 'text',
      contact: 'text',
      gapMs: 'real',
      at: 'real',
    },
    pending.map((wanted) => ({ ...wanted, url: wanted.url.href, at: now })),
  );
  await sql.run`INSERT INTO "Request" ("id", "domain", "url", "address", "purpose", "contact", "gapMs", "at") SELECT * FROM ${intents} AS r`;
}

async function release(reports: TurnReport[], sql: Sql): Promise<void> {
  const ends = rows(
    { id: 'text', domain: 'text', endedAt: 'real', nextAt: 'real', pauses: 'real', refusals: 'real' },
    reports,
  );
  // A turn that lapsed may have passed to another process. That one keeps it, but a pause that we were given still counts.
  await sql.run`
    UPDATE "Domain" SET
      "holder" = CASE WHEN "holder" = r."id" THEN NULL ELSE "holder" END,
      "endedAt" = CASE WHEN "holder" = r."id" THEN r."endedAt" ELSE "Domain"."endedAt" END,
      "nextAt" = CASE WHEN "holder" = r."id" OR r."nextAt" > "Domain"."nextAt" THEN r."nextAt" ELSE "Domain"."nextAt" END,
      "pauses" = r."pauses", "refusals" = r."refusals"
    FROM ${ends} AS r WHERE "Domain"."domain" = r."domain"`;
  const results = rows(
    {
      id: 'text',
      at: 'real',
      endedAt: 'real',
      nextAt: 'real',
      keyid: 'text',
      status: 'real',
      bytes: 'real',
      note: 'text',
    },
    reports.flatMap(({ id, endedAt, nextAt, sent }) => (sent ? { id, endedAt, nextAt, ...sent } : [])),
  );
  await sql.run`
    UPDATE "Request" SET "at" = r."at", "endedAt" = r."endedAt", "nextAt" = r."nextAt", "keyid" = r."keyid", "status" = r."status", "bytes" = r."bytes", "note" = r."note"
    FROM ${results} AS r WHERE "Request"."id" = r."id"`;
  const unused = reports.filter(({ sent }) => !sent).map(({ id }) => id);
  if (unused.length) await sql.run`DELETE FROM "Request" WHERE "id" IN ${among(unused)}`;
  await addRestrictions(
    sql,
    reports.flatMap(({ restrictions }) => restrictions),
  );
}
