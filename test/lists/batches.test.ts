// Lists and batches through the built command line, on real sites.
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/model/time.js';
import { DENTIST, GRILL, siteOf } from '../support/businesses.js';
import { until } from '../support/console.js';
import { gated } from '../support/gated.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { startWeb } from '../support/web.js';

test('a list remembers --column, --dry-run changes nothing, and the output has the ids of the store', async () => {
  const web = await startWeb({ 'a.example': siteOf(DENTIST), 'b.example': siteOf(GRILL) });
  const home = await makeHome(web);
  const [a, b] = [`Willow Dental,Sam,${web.url('a.example')}`, `Otter Bar & Grill,Jo,${web.url('b.example')}`];
  function crawl(rows, ...flags) {
    home.write('crm.csv', ['Trader,Name,Website', ...rows].join('\n'));
    return home.cli('crawl', 'crm.csv', ...flags);
  }
  await crawl([a], '--list', 'Crm', '--column', 'name=Trader');
  const since = web.seen.length;
  const dry = await crawl([b], '--list', 'CRM', '--prune', '--dry-run');
  expect([JSON.parse(dry.stdout), web.seen.length, await home.records()]).toMatchObject([
    { added: 1, changed: 0, unchanged: 0, removed: 1, unusable: 0 },
    since,
    [{ id: 'row-1' }],
  ]);
  const output = jsonLines((await crawl([b, a, 'Closed,Al,'], '--list', 'crm')).stdout);
  expect(output).toMatchObject([
    { id: 'row-4', list: 'Crm', match: { name: 'confirmed' } },
    { id: 'row-1', match: { name: 'confirmed' } },
    { id: 'row-3', evidence: { quote: 'crm.csv, line 4: the row has no URL.' } },
  ]);
  expect((await home.records({ list: 'crM' })).map(({ id }) => id)).toEqual(['row-4', 'row-1', 'row-3']);
});

test('a killed batch is stored, its rows are pending, and another process continues it', async () => {
  const slow = gated(siteOf(GRILL));
  const web = await startWeb({ 'a.example': siteOf(DENTIST), 'b.example': slow.routes });
  const home = await makeHome(web, { policy: { timeoutMs: 50_000 } });
  home.write('two.txt', [web.url('a.example'), web.url('b.example')].join('\n'));
  const { child, done } = home.start('crawl', 'two.txt', '--again');
  await home.withCrawler(async (crawler) => {
    await until(async () => expect(await crawler.listBatches()).toMatchObject([{ state: 'running', finished: 1 }]));
    child.kill('SIGKILL');
    await done;
    slow.open();
    home.wait(2 * MINUTE);
    const [batch] = await crawler.listBatches();
    expect([batch, (await home.records()).map(outcomeOf)]).toMatchObject([
      { title: 'two.txt', state: 'stopped', total: 2, canContinue: true },
      ['listed', 'deferred/pending'],
    ]);
    const since = web.seen.length;
    expect(await crawler.continueBatch(batch.id)).toMatchObject({ statuses: { listed: 2 } });
    expect([web.paths('a.example', since), await crawler.listBatches()]).toMatchObject([
      [],
      [{ id: batch.id, state: 'done', canContinue: false }],
    ]);
  });
});

test('only the last 50 batches are kept', async () => {
  const home = await makeHome({ network: {} });
  await home.withCrawler(async (crawler) => {
    for (let run = 0; run < 52; run++) await crawler.crawl(['']);
    await crawler.refresh();
    expect(await crawler.listBatches()).toHaveLength(50);
  });
  await home.withStore(async ({ database }) => expect(await database.prisma.batchPage.count()).toBe(50));
});
