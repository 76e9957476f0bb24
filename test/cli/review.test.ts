import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { BAN, html, robots, shop, termsPage } from '../support/business.js';
import { UNCLEAR } from '../support/console.js';
import { jsonLines, makeHome, outcomeOf } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { startWeb } from '../support/web.js';

const BY_SAM = ['--who', 'Sam', '--why', 'read them myself'];
const barredTerms = () => shop({ '/robots.txt': robots('Disallow: /terms') });
const inIcelandic = (more = '') =>
  html(
    `<h1>Skilmálar</h1><p>${'Þessir skilmálar gilda um alla sem nota vefinn okkar. Verð eru birt með fyrirvara og geta breyst án þess að það sé tilkynnt. '.repeat(6)}${more}</p>`,
  );

test('sites with one cause and clause are one group, named in the summary and decided at once', async () => {
  const web = await startWeb({
    'a.example': barredTerms(),
    'b.example': barredTerms(),
    'c.example': shop({ '/terms': inIcelandic() }),
  });
  const home = await makeHome(web);
  const { stderr } = await home.cli('crawl', ...Object.keys(web.hosts).map((host) => web.url(host)));
  const [, id] = (await home.cli('review')).stdout.match(/^(\w{10}) {2}2 sites with terms that could not be read/);
  expect(jsonLines(stderr).at(-1).advice.join()).toContain(id);

  expect(await home.cli('review', id, '--allow')).toMatchObject({ code: 2, stderr: expect.stringContaining('--who') });
  expect((await home.cli('review', id, '--allow', ...BY_SAM)).stdout).toContain('Allowed 2 sites');
  await home.refresh();
  expect((await home.records()).map(outcomeOf)).toEqual(['listed', 'listed', 'held/terms']);
  expect(web.paths('a.example')).not.toContain('/terms');
  expect((await home.cli('why', 'a.example')).stdout).toMatch(/Sam decided to allow .*read them myself/);
});

test('a refusal stops the site', async () => {
  const { home, crawl } = await visitShop(barredTerms());
  await home.cli('review', 'shop.example', '--refuse', ...BY_SAM);
  expect((await home.records()).map(outcomeOf)).toEqual(['stopped/terms']);
  const saysWho = async () => {
    expect((await home.cli('why', 'shop.example')).stdout).toContain('stopped: Sam refused it: read them myself.');
    expect((await home.cli('review', 'shop.example')).stderr).toContain('Sam refused it: read them myself');
  };
  await saysWho();
  expect(await crawl({ again: true })).toMatchObject({ outcome: 'stopped/terms', paths: [] });
  await saysWho();
});

test('a clause is shown with the sentences round it', async () => {
  const terms = html(`<p>Prices include tax. ${UNCLEAR} Dogs are welcome in the yard.</p>`);
  const { home } = await visitShop({ '/terms': terms });
  expect((await home.cli('review')).stdout).toContain(`include tax.\n  “${UNCLEAR}”\n  Dogs are`);
});

test('a decision lapses when the interval ends', async () => {
  const { home, crawl } = await visitShop(barredTerms());
  await home.cli('review', 'shop.example', '--allow', ...BY_SAM);
  home.wait(89 * DAY);
  expect((await crawl()).outcome).toBe('listed');
  home.wait(2 * DAY);
  expect((await crawl()).outcome).toBe('held/terms-unread');
});

test('a decision lapses when the text changes', async () => {
  const { home, site, crawl } = await visitShop({ '/terms': inIcelandic() });
  home.wait(80 * DAY);
  await home.cli('review', 'shop.example', '--allow', ...BY_SAM);
  expect((await crawl()).outcome).toBe('listed');
  site['/terms'] = inIcelandic('Nýtt ákvæði.');
  home.wait(11 * DAY);
  expect((await crawl()).outcome).toBe('held/terms');
});

test('a decision never lifts a stop', async () => {
  const { home, crawl } = await visitShop({ '/terms': termsPage(BAN) });
  expect(await home.cli('review', 'shop.example', '--allow', ...BY_SAM)).toMatchObject({ code: 2 });
  expect((await crawl({ again: true })).outcome).toBe('stopped/terms');
});

test("why gives the deciding line and each request, with a site's control characters made harmless", async () => {
  const { web, home } = await visitShop({ '/terms': termsPage(BAN.replace('Crawling', 'Crawling \u001b[2J')) });
  const { stdout } = await home.cli('why', 'row-1');
  expect(stdout).toContain('is stopped: its terms forbid crawlers');
  expect(stdout).toContain('by automated means is prohibited');
  expect(stdout).not.toContain('\u001b');
  expect(stdout.match(/UTC {2}\d{3} {2}\S+/g).map((line) => line.split('  ')[2])).toEqual(
    web.seen.map(({ path }) => web.url('shop.example', path)),
  );
});

test('why names the pages that a rule kept closed', async () => {
  const { home } = await visitShop({ '/robots.txt': robots('Disallow: /serv') });
  expect((await home.cli('why', 'www.shop.example')).stdout).toMatch(
    /\/services is not to be read: “.*Disallow: \/serv/,
  );
});

test.each([
  ['--allow', '--refuse', ['listed', 'stopped/terms']],
  ['--refuse', '--allow', ['stopped/terms', 'listed']],
])("a decision on one business of a service is not its neighbours': %s, then %s", async (first, second, outcomes) => {
  const paths = ['/a/wren', '/a/vetch', '/a/orchid'];
  const tenants = Object.fromEntries(paths.map((path) => [path, shop()['/']]));
  const web = await startWeb({ 'slots.example': { ...barredTerms(), ...tenants } });
  const home = await makeHome(web);
  const rows = paths.map((path) => ({ url: web.url('slots.example', path), kind: 'service' }));
  await home.crawl(rows);
  await home.cli('review', 'slots.example/a/wren', first, ...BY_SAM);
  await home.cli('review', 'slots.example/a/vetch', second, ...BY_SAM);
  expect((await home.crawl(rows, { again: true })).map(outcomeOf)).toEqual([...outcomes, 'held/terms-unread']);
});
