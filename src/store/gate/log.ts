import { addressKey, restrictionHostsOf } from '../../model/restriction.js';
import type { LoggedRequest, PastRestriction, RequestLog } from '../../model/store/log.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among } from '../database/sql.js';
import { LOG_KEPT_FROM } from '../upkeep/tidy.js';
import { metaValue } from '../work/state.js';
import { type RestrictionRow, restrictionOfRow } from './restrictions.js';

export function requestLogIn({ sql }: Database): RequestLog {
  function after(last: LoggedRequest | undefined, domain: string | undefined): Promise<LoggedRequest[]> {
    const id = last?.id ?? '';
    return domain === undefined
      ? sql.all`SELECT * FROM "Request" WHERE ("domain", "id") > (${last?.domain ?? ''}, ${id})
          ORDER BY "domain", "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`
      : sql.all`SELECT * FROM "Request" WHERE "domain" = ${domain} AND "id" > ${id}
          ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  }

  async function restrictionsNear(requests: LoggedRequest[]): Promise<PastRestriction[]> {
    const hosts = requests.flatMap(({ url, address }) => [...restrictionHostsOf(new URL(url)), addressKey(address)]);
    const found = await sql.all<RestrictionRow & Pick<PastRestriction, 'liftedAt' | 'erasedAt'>>`
      SELECT * FROM "Restriction" WHERE "host" IN ${among(hosts)}`;
    return found.map((row) => ({ ...restrictionOfRow(row), liftedAt: row.liftedAt, erasedAt: row.erasedAt }));
  }

  return {
    keptFrom: async () => Number((await metaValue(sql, LOG_KEPT_FROM)) ?? 0),
    async *pages(domain) {
      for await (const requests of pagesOf<LoggedRequest>((last) => after(last, domain)))
        yield { requests, restrictions: await restrictionsNear(requests) };
    },
  };
}
