// What a batch costs a PostgreSQL server of its own.
import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { startPostgresql } from '../postgresql.mjs';

const MS_A_TICK = 10;
const statOf = (id) => readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);

/** The CPU time of the server's first process and of all its children, ended ones included. */
function cpuMsUnder(first) {
  let ticks = 0;
  for (const id of readdirSync('/proc').filter((name) => /^\d+$/.test(name)))
    try {
      const stat = statOf(id);
      if (Number(id) === first || stat[1] === first) ticks += stat[11] + stat[12] + stat[13] + stat[14];
    } catch {
      // It ended while it was being read.
    }
  return ticks * MS_A_TICK;
}

export async function watchPostgresql() {
  const server = await startPostgresql({ fsync: 'on' });
  const url = await server.createDatabase();
  const client = new pg.Client(url);
  await client.connect();
  const first = statOf((await client.query('SELECT pg_backend_pid() AS id')).rows[0].id)[1];
  async function totals() {
    const { rows } = await client.query(`SELECT pg_database_size(current_database()) AS bytes,
      pg_current_wal_lsn() - '0/0' AS wal, txid_current() AS writes`);
    return { ...rows[0], cpuMs: cpuMsUnder(first) };
  }
  const before = await totals();
  return {
    url,
    async report(sites) {
      const after = await totals();
      const each = (key, unit = 1) => ((after[key] - before[key]) / unit / sites).toFixed(1);
      console.log(
        `PostgreSQL, for a site: ${each('cpuMs')} CPU ms, ${each('writes')} writing transactions, ${each('bytes', 1000)} kB stored, ${each('wal', 1000)} kB of WAL`,
      );
    },
    close: () => client.end().then(server.close),
  };
}
