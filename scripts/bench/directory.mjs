// Times the operations, the commands, the console and the API on a directory of a given size: node scripts/bench/directory.mjs LISTINGS [sqlite|postgresql] [BARE]
// BARE more records, of rows with no website, are copied in by SQL: a quick way to a store of a million.
// The sites are invented and stored as a visit would store them, so nothing is requested.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHome } from '../../dist/app/create-home.js';
import { openHome } from '../../dist/app/home.js';
import * as operations from '../../dist/app/operations.js';
import { startDns } from '../../dist/cli/demo/dns.js';
import { extractListing } from '../../dist/index.js';
import { startPostgresql } from '../postgresql.mjs';
import { timeCommands } from './commands.mjs';
import { timeConsole } from './console.mjs';

const [size = 1000, provider = 'sqlite', bareSize = 0] = process.argv.slice(2);
const AT_ONCE = 1000;
const WORDS = 'Alder Birch Cedar Damson Elm Fir Gorse Hazel Ivy Juniper Larch Maple Nettle Oak Pine Quince Rowan'.split(
  ' ',
);
const TRADES = ['Hair', 'Dental', 'Bar & Grill', 'Cycles', 'Bakery'];
const BY = { who: 'Sam', why: 'rang them' };
const html =
  '<title>Alder</title><h1>Alder</h1><address>9 Kiln Lane, Leeds LS6 2AB</address><p>Tel 0113 496 0142</p><p>Open Monday to Friday 9am - 5pm</p>';
const sample = extractListing([{ url: 'https://alder.example/', html }], { country: 'GB' });

const nameOf = (n) => `${WORDS[n % WORDS.length]} ${n.toString(36)}x ${TRADES[n % TRADES.length]}`;
const phoneOf = (n) => `+44113${2_000_000 + n}`;
const urlOf = (n) => `https://s${n}.example/`;
const rowOf = (n) => ({
  id: `r${n}`,
  url: urlOf(n),
  country: 'GB',
  columns: { name: nameOf(n), phone: phoneOf(n % 10 ? n : n + 1) },
});

/** One site in 50 is held, and one in 10 contradicts its row's phone. */
function visit({ store, clock }, n) {
  const url = urlOf(n);
  const attempt = { url, finalUrl: url, country: 'GB', kind: null, at: clock(), nextCheckAt: clock() + 1e9 };
  const question = { origin: url.slice(0, -1), fingerprint: 'terms:1', platform: null };
  const refusal = { status: 'held', reason: 'terms', evidence: { url, quote: `Clause ${n % 7}` }, question };
  if (n % 50 === 7) return store.sites.saveRefusal({ ...attempt, refusal, deferrals: 0 });
  const listing = { ...sample, name: nameOf(n), phones: [phoneOf(n)] };
  return store.sites.saveListing({
    ...attempt,
    listing,
    aiUse: 'allowed',
    memory: {},
    links: [],
    isChanged: true,
    rereading: null,
  });
}

async function cpuEach(what, count, work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${((user + system) / count / 1000).toFixed(3).padStart(9)} ms of this process's CPU  ${what}`);
}

async function median(what, work, runs = 7) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  console.log(
    `${times
      .sort((a, b) => a - b)
      [runs >> 1].toFixed(1)
      .padStart(9)} ms  ${what}`,
  );
}

async function fill(home, count) {
  for (let from = 0; from < count; from += AT_ONCE) {
    const numbers = Array.from({ length: Math.min(AT_ONCE, count - from) }, (_, n) => from + n);
    await operations.add(home, numbers.map(rowOf), { list: 'all' });
    await Promise.all(numbers.map((n) => visit(home, n)));
  }
}

async function pad(home, count) {
  const [{ key }] = await operations.add(home, [{ id: 'bare', url: '' }]);
  const run = (sql) => home.store.database.prisma.$executeRawUnsafe(sql);
  const numbers = `WITH RECURSIVE n(n) AS (SELECT 1000001 UNION ALL SELECT n + 1 FROM n WHERE n < ${1_000_000 + count})`;
  const copy = (table, cells) =>
    run(`${numbers} INSERT INTO "${table}" (${Object.keys(cells).map((name) => `"${name}"`)})
      SELECT ${Object.entries(cells).map(([name, cell]) => cell ?? `"${name}"`)} FROM "${table}", n WHERE "key" = '${key}'`);
  const name = "'0' || n";
  await copy('Row', { key: name, id: name, idHash: name, url: null, position: name, columns: null, problem: null });
  await copy('Record', {
    key: name,
    number: '"number" + n',
    added: name,
    status: null,
    updatedAt: null,
    terms: null,
    state: null,
    record: null,
  });
  await copy('Change', { id: "'00' || n", key: name, url: null, at: null, lines: null });
  await run(provider === 'sqlite' ? 'DELETE FROM "StaleRow"' : 'TRUNCATE "StaleRow"');
}

const server = provider === 'postgresql' ? await startPostgresql() : undefined;
const folder = mkdtempSync(join(tmpdir(), 'knockfirst-bench-'));
// `doctor` looks up the bot's own site.
const dns = await startDns(() => 'NXDOMAIN');
const bot = { name: 'BenchBot', url: 'https://bot.example/', email: 'crawler@bot.example' };
const home = await openHome(
  await createHome(folder, {
    bot,
    policy: { paceMs: 0 },
    network: { dnsServers: [dns.server] },
    database: await server?.createDatabase(),
  }),
);
try {
  const count = Number(size);
  const { add, changes, correct, counts, cursor, get, heldGroups, questions, search } = operations;
  console.log(`${count} listings and ${bareSize} bare records on ${provider}`);
  await cpuEach('storing a row, its listing and its record', count, () => fill(home, count));
  if (Number(bareSize)) await pad(home, Number(bareSize));
  const after = await cursor(home);
  const middle = 50 * Math.floor(count / 100) + 1;
  await median('get one record', () => get(home, `r${middle}`));
  await median('correct one', (run) => correct(home, `r${middle}`, 'phones', `0113 496 010${run}`, BY));
  await median('read the feed from a cursor', async () => {
    for await (const _ of changes(home, { after }));
  });
  await median('counts', () => counts(home));
  await median('search: a name', () => search(home, { text: nameOf(middle) }));
  await median('search: a phone', () => search(home, { text: phoneOf(middle + 1) }));
  await median('search: a word in every record', () => search(home, { text: 'leeds' }));
  await median('search: a status and a list', () => search(home, { statuses: ['listed'], list: 'all' }));
  await median('a page of contradictions', () => questions(home, { kinds: ['contradiction'] }));
  await median('the held groups', () => heldGroups(home));
  await timeConsole(home, { id: `r${middle}`, name: nameOf(middle), phone: phoneOf(middle + 1) }, median);
  await timeCommands(folder, { row: middle, after: await cursor(home) }, median);
  const bare = Array.from({ length: 10_000 }, (_, n) => ({ ...rowOf(count + n), url: '' }));
  await cpuEach('a row with no website', bare.length, () => add(home, bare));
} finally {
  await home.store.close();
  dns.close();
  await server?.close();
  rmSync(folder, { recursive: true });
}
