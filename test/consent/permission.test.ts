import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, contactPage, homePage, robots, termsPage } from '../support/business.js';
import { visitShop } from '../support/visit.js';

const NO_AI = 'You may not use the content of this site to train artificial intelligence models.';
const BANNING = { '/terms': termsPage(BAN) };

async function permitted(routes, options) {
  const visited = await visitShop(routes, options);
  const { home } = visited;
  const at = home.clock();
  const texts = Object.fromEntries(['id', 'secretHash', 'email', 'message', 'token'].map((name) => [name, 'a']));
  const request = { kind: 'permit', state: 'done', pauses: '[]', scope: '{"host":"shop.example","path":"/"}' };
  await home.withStore(({ database }) =>
    database.prisma.ownerRequest.create({
      data: { ...texts, ...request, receivedAt: at, dueAt: at, provedAt: at, permits: 'shop.example' },
    }),
  );
  return { ...visited, before: visited.outcome, after: await visited.crawl({ again: true }) };
}

test.each([
  ['a ban', BANNING, 'stopped/terms'],
  ['terms that cannot be read', { '/robots.txt': robots('Disallow: /terms') }, 'held/terms-unread'],
  [
    'a ban that an inner page links to',
    { '/contact': contactPage({ body: '<a href="/use">Terms of use</a>' }), '/use': termsPage(BAN) },
    'stopped/terms',
  ],
])("an owner's permission lifts %s, for a year", async (_, routes, outcome) => {
  const { before, after, home, crawl } = await permitted(routes);
  home.wait(366 * DAY);
  expect([before, after.outcome, (await crawl()).outcome]).toEqual([outcome, 'listed', outcome]);
});

test.each([
  ['robots.txt', { ...BANNING, '/robots.txt': robots('Disallow: /') }, {}, 'stopped/robots'],
  ['a signal', { '/': homePage({ head: '<meta name="robots" content="noindex">' }) }, {}, 'stopped/signal'],
  ["a service's terms", BANNING, { path: '/contact', row: { kind: 'service' } }, 'stopped/terms'],
])('permission does not lift %s', async (_, routes, options, outcome) => {
  expect((await permitted(routes, options)).after.outcome).toBe(outcome);
});

test('permission does not lift a refusal of AI use', async () => {
  const { after } = await permitted({ '/terms': termsPage(`${BAN} ${NO_AI}`) });
  expect(after.record).toMatchObject({ status: 'listed', aiUse: 'withheld' });
});
