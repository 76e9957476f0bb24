import { parseAtomFeed } from 'feedsmith';
import { expect, test } from 'vitest';
import { citationOf } from '../../src/output/items/citations.js';
import { formatDigest } from '../../src/output/items/digest.js';
import { formatItems, itemFormatOf } from '../../src/output/items/export.js';
import { parsePage } from '../../src/page/parse.js';
import { jsonLines, scratchFolder, startCli } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { HEADLINE, publisher, sentence, watching } from '../support/watch.js';
import { status } from '../support/web.js';

const HOSTILE = '=1+1 <script>x</script> & {50%}';
const ITEM = {
  id: 'a1',
  url: 'https://weir.example/a?x=1&y=2',
  source: 'https://weir.example/feed',
  publisher: 'Weir Notes',
  author: 'Ida Marsh',
  sourceHeadline: HOSTILE,
  snippet: 'A snippet\uffff',
  publishedAt: '2026-03-03T09:30:00.000Z',
  publishedOn: '2026-03-03',
  seenAt: '2026-03-04T00:00:00.000Z',
  readAt: null,
  subjects: ['Rivers'],
  headline: null,
  summary: null,
  quotes: [],
  aiUse: 'withheld',
};
async function* only() {
  yield ITEM;
}
async function joined(chunks) {
  let all = '';
  for await (const chunk of chunks) all += chunk;
  return all;
}
const OWN = { botName: 'TestBot', botUrl: 'https://bot.example/crawler', nowMs: 0 };

test("Atom gives the publisher's words as text, under the publisher's name", async () => {
  const [entry] = parseAtomFeed(await joined(formatItems(only(), 'atom', OWN))).entries;
  expect(entry).toMatchObject({
    title: { value: `Weir Notes: ${HOSTILE}` },
    summary: { value: 'Weir Notes: “A snippet”' },
    links: [{ href: ITEM.url }],
  });
});

test('CSV holds no formula', async () =>
  expect(await joined(formatItems(only(), 'csv', OWN))).toContain(`,'${HOSTILE},`));

test("a file's name gives the format", () => {
  expect([undefined, 'a.XML', 'a.csv', '/dev/stdout'].map((out) => itemFormatOf(undefined, out))).toEqual([
    'jsonl',
    'atom',
    'csv',
    'jsonl',
  ]);
  expect(() => itemFormatOf('geojson', undefined)).toThrow('not as geojson');
});

test("the digest shows the publisher's headline only as the link", async () => {
  const digest = parsePage(
    await joined(formatDigest({ ...OWN, sinceMs: 0, subjects: ['Rivers'], items: only(), sources: [] })),
    'file:///r',
  );
  expect(digest.scripts).toEqual([]);
  expect(digest.links.find(({ url }) => url === ITEM.url).text).toBe(HOSTILE);
  expect(digest.blocks.filter(({ text }) => text.includes(HOSTILE))).toMatchObject([
    { heading: 0, text: `Weir Notes: ${HOSTILE}` },
  ]);
});

test.each([
  ['text', `Ida Marsh. “${HOSTILE}.” Weir Notes, 3 March 2026. ${ITEM.url} (accessed 4 March 2026).`],
  ['bibtex', String.raw`title = {{=1+1 <script>x</script> \& \textbraceleft{}50\%\textbraceright{}}},`],
  ['ris', `PB  - Weir Notes\nPY  - 2026\nDA  - 2026/03/03\nUR  - ${ITEM.url}`],
])('a citation as %s', (style, expected) => expect(citationOf(ITEM, style)).toContain(expected));

test('an editor watches, keeps, summarises, cites, and learns why a source is broken', async () => {
  const { home, web } = await watching(
    { 'weir.test': publisher(), 'down.test': { '/feed': status(500) } },
    { profile: 'research' },
  );
  home.write('sources.csv', `url,licence\n${web.url('weir.test', '/feed')},open\n${web.url('down.test', '/feed')},\n`);
  expect(await home.cli('watch', 'sources.csv', '--once')).toMatchObject({ code: 0, stdout: '' });
  const url = web.url('weir.test', '/news/otters');
  const [copied] = await Promise.all([
    home.cli('items', 'summarise', url, '--summary', sentence(9)),
    home.cli('items', 'summarise', url, '--summary', 'They are back.'),
    home.cli('items', 'keep', url),
  ]);
  expect(copied).toMatchObject({ code: 2, stderr: expect.stringContaining('copies the words of Weir Notes') });
  const commands = [
    ['export', '--kept'],
    ['items', 'cite'],
    ['items', 'show', url],
    ['why', 'down.test'],
    ['report', '--out', '-'],
  ];
  const [exported, cited, shown, why, report] = (await Promise.all(commands.map((args) => home.cli(...args)))).map(
    ({ stdout }) => stdout,
  );
  expect(jsonLines(exported)).toMatchObject([{ summary: 'They are back.', summaryBy: 'person', verdict: 'kept' }]);
  expect(cited).toContain(`“${HEADLINE}.” Weir Notes, `);
  expect(shown).toContain(sentence(9));
  expect(why).toMatch(/is broken.*HTTP 500/s);
  expect(report).toMatch(/They are back.*broken.*HTTP 500/s);
}, 60_000);

test('the demo shows a watching profile', async () => {
  const { code, stdout } = await startCli(scratchFolder(), ['demo', '--profile', 'news']).done;
  expect(code).toBe(0);
  expect(stdout).toMatch(/members-gazette\.example +1 +stopped.*Quayside Courier: Night ferry/s);
}, 60_000);

const postgresql = usePostgresql();
test.skipIf(lacksPostgresql)(
  'on PostgreSQL, watch queues the sources and a worker polls them',
  async () => {
    const database = await postgresql.createDatabase();
    const { home, web, poll, start } = await watching(
      { 'weir.test': publisher() },
      { database, rows: [{ class: 'primary' }], policy: { sitesInFlight: 4 } },
    );
    home.start('worker');
    expect(await poll()).toMatchObject({
      results: [{ status: 'ok', newItems: 1, read: 1 }],
      items: [{ sourceHeadline: HEADLINE }],
    });
    // The worker's clock stands still, so the source is made due in the store.
    await home.withStore(({ database: { prisma } }) => prisma.source.updateMany({ data: { dueAt: 1, nextPollAt: 1 } }));
    start();
    await expect.poll(() => web.seen.at(-1), { timeout: 20_000 }).toMatchObject({ path: '/feed', status: 304 });
  },
  60_000,
);
