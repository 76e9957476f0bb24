import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { contactPage, NAME, robots, shop } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { startWeb } from '../support/web.js';

test('the report shows a crawled store and what changed in it, and its records fit the schema', async () => {
  const routes = shop();
  const web = await startWeb({ 'a.example': routes, 'b.example': shop({ '/robots.txt': robots('Disallow: /') }) });
  const home = await makeHome(web);
  home.write('shops.csv', `id,url,country\n1,${web.url('a.example')},GB\n2,${web.url('b.example')},GB\n3,,GB\n`);
  await home.cli('crawl', 'shops.csv');
  routes['/contact'] = contactPage({ closes: '4pm' });
  home.wait(31 * DAY);
  await home.refresh();

  expect(await home.cli('report')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('report.html'),
  });
  for (const text of ['TestBot · 3 rows', NAME, 'Its robots.txt bars us', 'Saturday now closes at 16:00']) {
    expect(home.read('report.html')).toContain(text);
  }

  const isValid = new Ajv({ strictTypes: false }).compile(
    JSON.parse(readFileSync('schema/record.schema.json', 'utf8')),
  );
  expect((await home.records()).map((record) => (isValid(record) ? outcomeOf(record) : isValid.errors))).toEqual([
    'listed',
    'stopped/robots',
    'failed/input',
  ]);
});

test('a report never replaces a file of another kind', async () => {
  const home = await makeHome(await startWeb());
  home.write('listings.csv', 'mine');
  expect(await home.cli('report', '--out', 'listings.csv')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('.html'),
  });
  expect(home.read('listings.csv')).toBe('mine');
});
