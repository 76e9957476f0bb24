// A watching home's rows as releases 0.1.0 and 0.2.0 wrote them.
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { itemIdOf } from '../../src/analyse/sources/item-id.js';
import { listSources } from '../../src/app/items.js';
import { hashOf } from '../../src/model/hash.js';
import { CREATE_MIGRATIONS_TABLE } from '../../src/store/database/migrations.js';
import { createPool } from '../../src/store/database/postgresql.js';
import { withSqlite } from '../../src/store/database/sqlite.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { CYCLE, HEADLINE, page, publisher, rss, SNIPPET, STORY, sentence, watching, xml } from '../support/watch.js';
import { text } from '../support/web.js';

const server = usePostgresql();
/** It starts up to four processes in turn. */
const SLOW = { timeout: 400_000 };
const RULES = [
  'Rods are let by the day.',
  `Whoever moors here, ${'in any weather and season, '.repeat(14)}pays 9 pounds.`,
];
const rulesPage = (paragraphs) => ({
  body: page(paragraphs.map((one) => `<p>${one}</p>`).join('')),
  headers: { etag: `"${hashOf(paragraphs.join())}"` },
});

function releasedSql(provider, web, then) {
  const folder = `prisma/migrations/${provider}`;
  const names = readdirSync(folder).sort().slice(0, 10);
  const [feed, rules, oldest] = [
    web.url('feeds.test', '/feed'),
    web.url('weir.test', '/rules'),
    web.url('weir.test', '/feed'),
  ];
  const memo = (url, kind, etag) => ({
    [url]: { url, kind, validators: { etag }, hash: 'h', signals: { statements: [], licences: [] } },
  });
  const source = (url, poll, more) => ({
    ...{
      url,
      feedUrl: url,
      class: 'press',
      filters: '[]',
      polledAt: then,
      answeredAt: then,
      nextPollAt: then,
      dueAt: then,
    },
    memory: JSON.stringify({ poll, reconsidered: { at: then, rules: 'r' }, ...more }),
  });
  function item(source, url, fields, columns) {
    const id = itemIdOf(new URL(url));
    const details = {
      ...{ id, url, source, finalUrl: null, guid: null, author: null, sourceHeadline: HEADLINE, snippet: SNIPPET },
      ...{
        quotes: [],
        publishedAt: null,
        seenAt: then,
        readAt: null,
        terms: [],
        byModel: null,
        publisher: 'Weir Notes',
      },
      limits: { noAi: false, maxSnippet: null, noCopy: false, unlistedAt: null },
      ...{ refusal: null, retryAt: 0, tries: 0, isHeard: true, toRead: false, ...fields },
    };
    const { guid, readAt } = details;
    return {
      id,
      source,
      url,
      guid,
      readAt,
      claim: 2,
      seenAt: then,
      sortAt: then,
      retryAt: 0,
      details: JSON.stringify(details),
      ...columns,
    };
  }
  const link = web.url('feeds.test', '/r/1');
  const paragraphs = RULES.map((one) => hashOf(one).slice(0, 10));
  const tables = {
    _prisma_migrations: names.map((name) => ({ name })),
    Source: [
      source(feed, { documents: memo(feed, 'feed', '"f"'), home: web.url('weir.test', '/') }),
      source(
        rules,
        { documents: memo(rules, 'page', rulesPage(RULES).headers.etag), paragraphs },
        { followsText: true },
      ),
      source(oldest, { documents: memo(oldest, undefined, '"a"') }),
    ],
    Item: [
      item(
        feed,
        link,
        { guid: hashOf(link), byModel: { headline: 'By a model', summary: sentence(1) } },
        { verdict: 'kept', note: 'for June', written: '{"headline":"Our own","summary":null}' },
      ),
      item(rules, `${rules}#changed`, { readAt: then, sourceHeadline: 'Rules' }),
    ],
  };
  const cell = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
  const inserts = Object.entries(tables).flatMap(([table, rows]) =>
    rows.map(
      (row) =>
        `INSERT INTO "${table}" (${Object.keys(row).map((name) => `"${name}"`)}) VALUES (${Object.values(row).map(cell)});`,
    ),
  );
  return [
    `${CREATE_MIGRATIONS_TABLE};`,
    ...names.map((name) => readFileSync(join(folder, name), 'utf8')),
    ...inserts,
  ].join('\n');
}

test.for(['sqlite', 'postgresql'])('released sources and items carry over, on %s', SLOW, async (provider, { skip }) => {
  skip(provider === 'postgresql' && lacksPostgresql);
  const database = provider === 'postgresql' ? await server.createDatabase() : undefined;
  const hosts = {
    'weir.test': publisher({
      '/rules': rulesPage(RULES),
      '/feed': xml(rss(), { etag: '"a"' }),
      '/robots.txt': text('User-agent: GPTBot\nDisallow: /'),
    }),
    'feeds.test': publisher({ '/feed': xml(rss({ ...STORY, link: '/r/1' }), { etag: '"f"' }) }),
  };
  const rows = [{ host: 'feeds.test' }, { path: '/rules' }, {}];
  const { web, home, items, listed } = await watching(hosts, { rows, database });
  const then = home.clock() - CYCLE;
  const sql = releasedSql(provider, web, then);
  if (database) {
    const pool = createPool(database);
    await pool.query(sql).finally(() => pool.end());
  } else {
    await mkdir(home.dataFolder, { recursive: true });
    await withSqlite(join(home.dataFolder, 'knockfirst.db'), async (store) => store.exec(sql));
  }
  const named = async (headline) => (await items()).filter(({ sourceHeadline }) => sourceHeadline === headline);
  const kept = {
    verdict: 'kept',
    note: 'for June',
    headline: 'Our own',
    headlineBy: 'person',
    snippet: SNIPPET,
    change: null,
  };
  expect(await named(HEADLINE)).toMatchObject([{ ...kept, summaryBy: 'model', publishedOn: null }]);
  expect(await named('Rules')).toMatchObject([{ publishedAt: new Date(then).toISOString() }]);
  expect((await home.withStore((_, open) => listSources(open))).map(({ followedAs }) => followedAs)).toEqual([
    'feed',
    null,
    'text',
  ]);

  async function poll() {
    home.wait(CYCLE);
    const worker = database && home.start('worker', '--port', '0');
    expect((await home.cli('watch', ...listed.map(({ url }) => url), '--once')).code).toBe(0);
    worker?.child.kill();
    await worker?.done;
  }
  await poll();
  expect(await items()).toHaveLength(2);
  expect(await named(HEADLINE)).toMatchObject([{ ...kept, summary: null, aiUse: 'withheld' }]);
  const statusAt = (host, path) => web.seen.find((one) => one.host === host && one.path === path).status;
  expect([statusAt('feeds.test', '/feed'), statusAt('weir.test', '/feed')]).toEqual([304, 200]);

  web.hosts['weir.test']['/rules'] = rulesPage(RULES.map((one) => one.replace('9', '12')));
  await poll();
  expect((await items())[0]).toMatchObject({
    change: { changed: 1 },
    snippet: expect.stringContaining('pays 12 pounds'),
  });
});
