import { expect, test } from 'vitest';
import { jsonLines, makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

const PAGE = `<title>Larkspur Bakery</title><header><img class="logo" alt="Larkspur Bakery"></header><h1>Larkspur Bakery</h1>
  <p>Tel <a href="tel:01134960123">0113 496 0123</a></p><p>Wedding orders 020 7946 0166</p><p>Mon-Wed 9am-5pm</p>
  <footer>© Larkspur Bakery</footer>`;

test('export leaves out doubtful facts and entries, and why explains them', async () => {
  const web = await startWeb({ 'shop.example': { '/': PAGE } });
  const home = await makeHome(web);
  await home.withCrawler((crawler) => crawler.crawl([{ id: 'a', url: web.url('shop.example'), country: 'GB' }]));
  const listing = async (...flags) => jsonLines((await home.cli('export', ...flags)).stdout)[0].listing;

  expect(await listing()).toMatchObject({ phones: ['+441134960123', '+442079460166'], hours: { mo: ['09:00-17:00'] } });
  const sure = await listing('--min-confidence', '90%');
  expect(sure).toMatchObject({ name: 'Larkspur Bakery', phones: ['+441134960123'], hours: null, openingHours: null });
  expect(sure.sources.phones.entries).toHaveLength(1);
  expect(Object.values(sure.sources).filter(({ confidence }) => confidence < 0.9)).toEqual([]);
  expect(await home.cli('export', '--min-confidence', '90')).toMatchObject({ code: 2, stderr: /from 0 to 1/ });

  expect((await home.cli('why', 'a')).stdout).toMatch(
    /hours: Mon 09:00-17:00.*\n +\d\d% sure, read from text on \S+: “Mon-Wed 9am-5pm”/,
  );
});

test('the library can blank a name, and refuses a selection that would silently match nothing', async () => {
  const web = await startWeb({ 'shop.example': { '/': PAGE } });
  const home = await makeHome(web);
  await home.crawl([{ id: 'a', url: web.url('shop.example'), country: 'GB' }]);
  expect(await home.records({ minConfidence: 1 })).toMatchObject([{ listing: { name: null } }]);
  expect(await home.cli('export', '--changes', '--list', 'nrth')).toMatchObject({ code: 2, stdout: '' });
  for (const selection of [{ changedSince: '2027-01-01' }, { statuses: ['lsted'] }])
    await expect(home.records(selection)).rejects.toMatchObject({ code: 'usage' });
});
