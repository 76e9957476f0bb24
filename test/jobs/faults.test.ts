// Faults on our own side. Interruptions, and two batches at once, are in batch.test.ts.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { shop } from '../support/business.js';
import { breachesIn, jsonLines, outcomeOf, startCli } from '../support/home.js';
import { shops } from '../support/shops.js';

test('on a full disk the batch ends with the cause, sends nothing unlogged, and later carries on', async () => {
  const { web, home, urls, leastGap } = await shops(12, { policy: { paceMs: 40, timeoutMs: 3000 } });
  const [first] = await home.crawl([urls[0]]);
  home.write('out.jsonl', 'earlier');
  // No file may grow past 600 kB, which the store's journal soon does.
  const through = ['bash', '-c', 'ulimit -f 600 && exec "$@"', 'bash'];
  const full = await startCli(home.folder, ['crawl', ...urls, '--out', 'out.jsonl'], { through }).done;
  expect(full).toMatchObject({ code: 1, stderr: expect.stringContaining('the disk is full') });
  expect(home.read('out.jsonl')).toBe('earlier');
  expect(await home.withStore((store) => store.database.prisma.request.count())).toBeGreaterThanOrEqual(
    web.seen.length,
  );

  const records = jsonLines((await home.cli('crawl', ...urls)).stdout);
  expect(records.map(outcomeOf)).toEqual(Array(12).fill('listed'));
  expect(records[0]).toEqual(first);
  expect(leastGap()).toBeGreaterThanOrEqual(40);
  expect(await breachesIn(home)).toEqual([]);
});

test('while our resolver is silent or the sites are out of reach, they are deferred and keep their listings', async () => {
  const { web, home, urls } = await shops(3);
  await home.crawl(urls);
  const settings = home.read('knockfirst.config.json');
  const silent = createSocket('udp4');
  await once(silent.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => silent.close());
  const outcomes = async () => {
    home.wait(31 * DAY);
    await home.refresh();
    return (await home.records()).map((record) => `${outcomeOf(record)} ${record.listing.name}`);
  };

  home.write(
    'knockfirst.config.json',
    settings.replace(web.network.dnsServers[0], `127.0.0.1:${silent.address().port}`),
  );
  expect(await outcomes()).toEqual(Array(3).fill('deferred/dns Larkspur Cycles'));
  home.write('knockfirst.config.json', settings);
  for (const routes of Object.values(web.hosts)) routes['/robots.txt'] = (request) => void request.socket.destroy();
  expect(await outcomes()).toEqual(Array(3).fill('deferred/unavailable Larkspur Cycles'));
  for (const routes of Object.values(web.hosts)) Object.assign(routes, shop());
  expect(await outcomes()).toEqual(Array(3).fill('listed Larkspur Cycles'));
});
