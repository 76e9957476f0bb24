// What release 0.1.0 stored opens whole: its tables as migration 0003 left them, its key file and its backup.
import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calculateJwkThumbprint } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { CREATE_MIGRATIONS_TABLE } from '../../src/store/database/migrations.js';
import { createPool, openPostgresql } from '../../src/store/database/postgresql.js';
import { openSqlite, withSqlite } from '../../src/store/database/sqlite.js';
import { contactPage, NAME } from '../support/business.js';
import { comparable, Follower } from '../support/follower.js';
import { jsonLines, outcomeOf, scratchFolder, startCli } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { releasedSites } from '../support/released-sites.js';
import { startWeb } from '../support/web.js';

const server = usePostgresql();

/** The SQL that makes the release's store. */
function storeSql(provider, tables) {
  const folder = `prisma/migrations/${provider}`;
  const migrations = readdirSync(folder)
    .sort()
    .slice(0, 3)
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const cell = (value) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value));
  const inserts = Object.entries(tables).flatMap(([table, rows]) =>
    rows.map(
      (row) =>
        `INSERT INTO "${table}" (${Object.keys(row).map((name) => `"${name}"`)}) VALUES (${Object.values(row).map(cell)});`,
    ),
  );
  return [`${CREATE_MIGRATIONS_TABLE};`, ...migrations, ...inserts].join('\n');
}

async function writeKey(folder, madeAt) {
  const jwk = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  const keyid = await calculateJwkThumbprint(jwk);
  const createdAt = new Date(madeAt - DAY).toISOString();
  mkdirSync(join(folder, 'keys'), { recursive: true });
  writeFileSync(
    join(folder, `keys/key-${keyid}.json`),
    JSON.stringify({ format: 1, keyid, createdAt, signsFrom: createdAt, jwk }),
    { mode: 0o600 },
  );
  return keyid;
}

const SET_UP = {
  async sqlite(folder, { files, tables }) {
    writeFileSync(join(folder, 'knockfirst.config.json'), files['settings.json']);
    mkdirSync(join(folder, 'data'));
    await withSqlite(join(folder, 'data/knockfirst.db'), async (store) => store.exec(storeSql('sqlite', tables)));
  },
  async postgresql(folder, { files, tables }) {
    const database = await server.createDatabase();
    writeFileSync(
      join(folder, 'knockfirst.config.json'),
      JSON.stringify({ ...JSON.parse(files['settings.json']), database }),
    );
    const pool = createPool(database);
    await pool.query(storeSql('postgresql', tables)).finally(() => pool.end());
  },
  async backup(folder, { files, tables }) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    await withSqlite(join(folder, 'store.db'), async (store) => store.exec(storeSql('sqlite', tables)));
  },
};

for (const from of Object.keys(SET_UP))
  test.skipIf(from === 'postgresql' && lacksPostgresql)(`a 0.1.0 home opens whole, from ${from}`, async () => {
    const web = await startWeb(releasedSites());
    web.hosts['changed.example']['/contact'] = contactPage({ closes: '4pm' });
    const text = readFileSync('test/fixtures/home-0.1.0.json', 'utf8');
    const then = JSON.parse(text.replaceAll('{port}', web.port).replaceAll('{dns}', web.network.dnsServers[0]));
    const folder = scratchFolder();
    const source = from === 'backup' ? scratchFolder() : folder;
    const keyid = await writeKey(source, then.madeAt);
    await SET_UP[from](source, then);
    const shiftMs = then.madeAt + 2 * DAY - Date.now();
    const env = { NODE_OPTIONS: `--import=data:text/javascript,Date.now=(now=>()=>now()+${shiftMs})(Date.now)` };
    async function cli(...args) {
      const { code, stdout, stderr } = await startCli(folder, args, { env }).done;
      expect(code, stderr).toBe(0);
      return stdout;
    }
    if (from === 'backup') await cli('restore', source);

    const records = jsonLines(await cli('export'));
    expect(records).toMatchObject(
      then.records.map((record) => (record.listing ? record : { ...record, aiUse: 'withheld' })),
    );
    const sure = await startCli(folder, ['export', '--min-confidence', '0.9'], { env }).done;
    expect(jsonLines(sure.stdout)).toEqual(records);
    expect(sure.stderr).toContain(`could not judge ${records.filter(({ listing }) => listing).length} listings`);
    const feed = jsonLines(await cli('export', '--changes'));
    for (const change of then.changes) expect(feed).toContainEqual(expect.objectContaining(change));
    const follower = new Follower();
    for (const line of feed) follower.apply(line);
    expect(comparable(follower.records.values())).toEqual(comparable(records));
    expect(await cli('why', 'banned')).toMatch(/the terms forbid us: “Crawling, scraping.*\/terms/s);
    expect(await cli('why', 'listed')).toContain(NAME);

    if (from === 'postgresql') startCli(folder, ['worker', '--port', '0'], { env });
    // What the old judge stopped or held is asked again, and nothing else is due.
    await cli('refresh');
    expect(web.paths('banned.example')).toContain('/terms');
    expect(web.paths('held.example')).toContain('/robots.txt');
    expect(web.paths('listed.example')).toEqual([]);
    writeFileSync(join(folder, 'list.csv'), then.list);
    const later = jsonLines(await cli('crawl', 'list.csv'));
    expect(later.map(outcomeOf).join(' ')).toBe(
      'listed listed stopped/opt-out stopped/opt-out stopped/blocked listed held/terms-unread stopped/terms listed failed/input',
    );
    expect(later.map(({ key }) => key)).toEqual(records.map(({ key }) => key));
    expect(['stopped', 'erased', 'blocked'].flatMap((name) => web.paths(`${name}.example`))).toEqual([]);
    expect(web.seen[0].headers['signature-input']).toContain(keyid);
  });

const OPEN = {
  async sqlite(sql) {
    const folder = scratchFolder();
    await withSqlite(join(folder, 'knockfirst.db'), async (store) => store.exec(sql));
    return openSqlite(folder);
  },
  async postgresql(sql) {
    const url = await server.createDatabase();
    const pool = createPool(url);
    await pool.query(sql).finally(() => pool.end());
    return openPostgresql(url);
  },
};

for (const provider of Object.keys(OPEN))
  test.skipIf(provider === 'postgresql' && lacksPostgresql)(
    `what 0.1.0 held or stopped for a cause that has gone falls due, and nothing else, on ${provider}`,
    async () => {
      const LATER = 4e12;
      const url = (name) => `https://${name}.example/`;
      const refusal = (status, reason, quote) => ({ status, reason, evidence: { url: url('any'), quote } });
      const language = refusal('held', 'terms-unread', 'The text is in a language that the terms judge cannot read.');
      const unclear = refusal('held', 'terms', 'No bulk copying.');
      const slow = refusal('held', 'pace', 'Crawl-delay: 90');
      const refusedBy = { who: 'ops', why: 'It is a ban.' };
      const decided = { ...unclear, status: 'stopped', evidence: { ...unclear.evidence, refusedBy } };
      const site = (name, { evidence, ...outcome }) => ({
        url: url(name),
        domain: `${name}.example`,
        ...outcome,
        evidence: JSON.stringify(evidence),
        visitedAt: 5,
      });
      const source = (name, refused) => ({
        url: url(name),
        class: 'press',
        filters: '[]',
        refusal: JSON.stringify(refused),
        nextPollAt: LATER,
        dueAt: refused.status === 'held' ? null : LATER,
      });
      const item = (id, refused) => ({
        id,
        source: url('any'),
        url: url(id),
        ...{ claim: 0, seenAt: 5, sortAt: 5, retryAt: 0 },
        todo: 'review',
        details: JSON.stringify({ refusal: refused }),
      });
      const tables = {
        _prisma_migrations: JSON.parse(readFileSync('test/fixtures/home-0.1.0.json', 'utf8')).tables._prisma_migrations,
        Site: [
          site('decided', decided),
          site('language', language),
          site('llms', {
            ...refusal('stopped', 'signal'),
            evidence: { url: `${url('llms')}llms.txt`, quote: 'No bots.' },
          }),
          site('pace', slow),
          site('stopped', refusal('stopped', 'terms', 'Rights lapse automatically.')),
          site('unclear', unclear),
        ],
        Source: [
          source('decided', decided),
          source('language', language),
          source(
            'linkless',
            refusal('failed', 'no-facts', 'the page names no feed, and no links to articles were found on it'),
          ),
          source('noindex', refusal('stopped', 'signal', 'x-robots-tag: noindex')),
          source('robots', refusal('stopped', 'robots', 'Disallow: /')),
          source('unclear', unclear),
        ],
        Item: [item('language', language), item('pace', slow), item('unclear', unclear)],
      };
      const database = await OPEN[provider](storeSql(provider, tables));
      onTestFinished(() => database.close());
      const { prisma } = database;
      const inOrder = { orderBy: { url: 'asc' } };

      expect(await prisma.site.findMany(inOrder)).toMatchObject([
        { url: url('decided'), status: 'stopped', nextCheckAt: null, visitedAt: 5 },
        { url: url('language'), status: 'held', nextCheckAt: 1, visitedAt: 0 },
        { url: url('llms'), status: 'stopped', nextCheckAt: null, visitedAt: 0 },
        { url: url('pace'), status: 'held', nextCheckAt: null, visitedAt: 5 },
        { url: url('stopped'), status: 'stopped', nextCheckAt: null, visitedAt: 0 },
        { url: url('unclear'), status: 'held', nextCheckAt: null, visitedAt: 0 },
      ]);
      expect(await prisma.source.findMany(inOrder)).toMatchObject([
        { url: url('decided'), dueAt: LATER, nextPollAt: LATER },
        { url: url('language'), dueAt: 1, nextPollAt: 0 },
        { url: url('linkless'), dueAt: 0, nextPollAt: 0 },
        { url: url('noindex'), dueAt: 0, nextPollAt: 0 },
        { url: url('robots'), dueAt: LATER, nextPollAt: LATER },
        { url: url('unclear'), dueAt: 1, nextPollAt: 0 },
      ]);
      expect(await prisma.item.findMany(inOrder)).toMatchObject([
        { todo: 'work' },
        { todo: 'review' },
        { todo: 'work' },
      ]);
    },
  );

for (const provider of Object.keys(OPEN))
  test.skipIf(provider === 'postgresql' && lacksPostgresql)(
    `stored access files and licences fall due, and lose nothing, on ${provider}`,
    async () => {
      const statements = [
        { url: 'https://a.example/ai.txt', effect: 'no-ai', rules: [['', 'no \u0000 "at":5 \ud83d']] },
      ];
      const states = (at) => [
        {
          files: { at, statements, crawlDelay: null },
          licences: {
            'https://a.example/1.xml': { at, statements },
            'https://a.example/2.xml': { at, statements: [] },
          },
          terms: { at: 5, tried: [], findings: [] },
        },
        { home: { at: 5, url: 'https://b.example/', statements, licences: [] } },
      ];
      const { _prisma_migrations } = JSON.parse(readFileSync('test/fixtures/home-0.1.0.json', 'utf8')).tables;
      const Note = states(5).map((state, n) => ({
        kind: 'consent',
        url: `https://${n}.example`,
        domain: `${n}.example`,
        value: JSON.stringify(state),
      }));
      const database = await OPEN[provider](storeSql(provider, { _prisma_migrations, Note }));
      onTestFinished(() => database.close());
      const notes = await database.prisma.note.findMany({ orderBy: { url: 'asc' } });
      expect(notes.map(({ value }) => JSON.parse(value))).toEqual(states(0));
    },
  );

for (const provider of Object.keys(OPEN))
  test.skipIf(provider === 'postgresql' && lacksPostgresql)(
    `a page that 0.1.0 read keeps its hash and all else, on ${provider}`,
    async () => {
      const text = readFileSync('test/fixtures/home-0.1.0.json', 'utf8').replaceAll('{port}', '8080');
      const { _prisma_migrations, Site } = JSON.parse(text).tables;
      const visited = Site.filter(({ memory }) => memory);
      // A page that was drawn in the browser has no hash.
      visited[0].memory = visited[0].memory.replace(/,"hash":"[^"]*"/, '');
      const database = await OPEN[provider](storeSql(provider, { _prisma_migrations, Site }));
      onTestFinished(() => database.close());
      expect(visited).toHaveLength(3);
      for (const { url, memory } of visited) {
        const then = JSON.parse(memory);
        const pages = then.pages.map(({ hash, said, ...page }) => ({
          ...page,
          signals: said,
          hashes: hash && { bytes: hash, content: '' },
        }));
        const now = await database.prisma.site.findUnique({ where: { url } });
        expect(JSON.parse(now.memory)).toEqual({ ...then, pages });
      }
    },
  );
