import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { robots, shop } from '../support/business.js';
import { makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

test('status says what is stored, due, held and overdue, and when keys and proofs need attention', async () => {
  const web = await startWeb({
    'shop.example': shop(),
    'slow.example': shop({ '/robots.txt': robots('Crawl-delay: 90') }),
  });
  const home = await makeHome(web);
  const status = () => home.withCrawler((crawler) => crawler.status());
  await home.crawl([web.url('shop.example'), web.url('slow.example')]);
  await home.withCrawler((crawler) =>
    crawler.addRequest({ kind: 'problem', email: 'a@shop.example', message: 'Why?' }),
  );
  await home.cli('keys', 'publish', 'site');
  const requests = web.seen.length;
  expect(JSON.parse((await home.cli('status', '--json')).stdout)).toMatchObject({
    ...{ records: { listed: 1, held: 1 }, due: 0, running: 0, held: 1, queue: null },
    requests: { open: 1, overdue: 0 },
    keys: { warnings: [], proofsExpireAt: expect.any(String) },
  });

  home.wait(366 * DAY);
  const { stdout } = await home.cli('status');
  for (const text of [
    '2 records: 1 listed, 1 held',
    /Due +1 site\b/,
    /1 OVERDUE.*\n +\w{8}, due on/,
    'over a year old',
    'proofs expired',
  ])
    expect(stdout).toMatch(text);
  await home.cli('keys', 'rotate');
  expect((await status()).keys.warnings).toMatchObject(
    [/keys have changed/, /proofs expired/].map((text) => expect.stringMatching(text)),
  );
  expect(web.seen).toHaveLength(requests);
});
