import { addressKey, barHostsOf } from '../model/bar.js';
import type { LoggedRequest, PastBar, RequestLog } from '../model/store/log.js';
import { type BarRow, barOfRow } from './bars.js';
import type { Database } from './database.js';
import { PAGE_ROWS, pagesOf } from './paging.js';
import { among, Sql } from './sql.js';
import { LOG_KEPT_FROM } from './tidy.js';

export function requestLogIn({ prisma, provider }: Database): RequestLog {
  const sql = new Sql(prisma, provider);

  function after(last: LoggedRequest | undefined, domain: string | undefined): Promise<LoggedRequest[]> {
    const id = last?.id ?? '';
    return domain === undefined
      ? sql.all`SELECT * FROM "Request" WHERE ("domain", "id") > (${last?.domain ?? ''}, ${id})
          ORDER BY "domain", "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`
      : sql.all`SELECT * FROM "Request" WHERE "domain" = ${domain} AND "id" > ${id}
          ORDER BY "id" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  }

  async function barsNear(requests: LoggedRequest[]): Promise<PastBar[]> {
    const hosts = requests.flatMap(({ url, address }) => [...barHostsOf(new URL(url)), addressKey(address)]);
    const found = await sql.all<BarRow & Pick<PastBar, 'liftedAt' | 'erasedAt'>>`
      SELECT * FROM "Bar" WHERE "host" IN ${among(hosts)}`;
    return found.map((row) => ({ ...barOfRow(row), liftedAt: row.liftedAt, erasedAt: row.erasedAt }));
  }

  return {
    keptFrom: async () => Number((await prisma.meta.findUnique({ where: { key: LOG_KEPT_FROM } }))?.value ?? 0),
    async *pages(domain) {
      for await (const requests of pagesOf<LoggedRequest>((last) => after(last, domain)))
        yield { requests, bars: await barsNear(requests) };
    },
  };
}
