import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { senderOf } from '../../src/web/public/senders.js';
import { html, NAME, PHONE, robots, shop } from '../support/business.js';
import { jsonLines, makeHome, outcomeOf, scratchFolder } from '../support/home.js';
import { startServe } from '../support/serve.js';
import { visitShop } from '../support/visit.js';
import { redirect, startWeb, text } from '../support/web.js';

const PROOF = '/.well-known/knockfirst.txt';
const BY_SAM = ['--who', 'Sam', '--why', 'checked'];
const again = { again: true };

async function setUp(routes, options) {
  const visited = await visitShop(routes, options);
  return { ...visited, url: visited.web.url('shop.example'), serve: await startServe(visited.home) };
}

test('a request pauses a running batch at once, erases nothing, and is lifted when declined', async () => {
  const { web, home, site, url, serve, crawl } = await setUp();
  const page = site['/'];
  let sent = {};
  site['/'] = async () => {
    sent = await serve.submit({ kind: 'takedown', site: url });
    return page;
  };
  expect(await crawl(again)).toMatchObject({
    outcome: 'deferred/paused',
    paths: ['/'],
    record: { listing: { name: NAME } },
  });
  expect(sent.page).toContain('Reading of shop.example is paused');
  expect(sent.page).not.toContain(NAME);
  expect(await sent.check()).toContain('did not find');
  expect([web.seen.at(-1).path, home.stores(PHONE)]).toEqual([PROOF, true]);

  site['/'] = page;
  await home.cli('requests', 'decline', sent.id, ...BY_SAM);
  expect((await serve.submit({ site: url })).page).toContain('cannot pause');
  await home.refresh();
  expect((await home.records()).map(outcomeOf)).toEqual(['listed']);
});

test('a token in DNS carries out a takedown, with no request to the site, and tells the operator again', async () => {
  const file = join(scratchFolder(), 'notices.jsonl');
  const notify = [process.execPath, '-e', 'fs.appendFileSync(process.argv[1], fs.readFileSync(0))', file];
  const { web, home, url, serve } = await setUp({}, { settings: { owners: { notify } } });
  const { token, check } = await serve.submit({ kind: 'takedown', site: url });
  const requests = web.seen.length;
  web.texts['_knockfirst.shop.example'] = ['unrelated', token];
  expect(await check()).toContain('has been deleted');
  expect([web.seen.length, home.stores(PHONE), (await home.records()).map(outcomeOf)]).toEqual([
    requests,
    false,
    ['stopped/opt-out'],
  ]);
  const events = () => jsonLines(readFileSync(file, 'utf8')).map(({ event }) => event);
  await vi.waitFor(() => expect(events().sort()).toEqual(['proved', 'received']), 30_000);
});

test('a token on the site is fetched through the gate, under robots.txt, and only from its own place', async () => {
  const hosts = {
    'open.example': {},
    'barred.example': { '/robots.txt': robots('Disallow: /') },
    'lends.example': { [PROOF]: redirect('/reviews') },
    'echo.example': {},
  };
  const web = await startWeb(hosts);
  const serve = await startServe(await makeHome(web));
  const answers = [];
  for (const [host, site] of Object.entries(hosts)) {
    const { token, check } = await serve.submit({ site: web.url(host) });
    site['*'] = host === 'echo.example' ? html(`<p>A customer wrote: ${token}</p>`) : text(`${token}\r\n`);
    answers.push((await check()).match(/will not read|robots.txt keeps|did not find/)[0]);
    if (host === 'echo.example') expect(await check()).toContain('once a minute');
  }
  expect(answers).toEqual(['will not read', 'robots.txt keeps', 'did not find', 'did not find']);
  expect(Object.keys(hosts).map((host) => web.paths(host).length)).toEqual([2, 1, 2, 2]);
  expect(web.seen.every(({ headers }) => headers.signature)).toBe(true);
});

test("proving a site that redirects to a stranger's does not stop or erase the stranger's", async () => {
  const web = await startWeb({
    'shop.example': shop(),
    'prankster.example': { '/': redirect('http://shop.example:{port}/') },
  });
  const home = await makeHome(web);
  await home.crawl([web.url('shop.example'), web.url('prankster.example')]);
  const { id, token, check } = await (await startServe(home)).submit({ kind: 'takedown', site: 'prankster.example' });
  web.texts['_knockfirst.prankster.example'] = [token];
  await check();
  expect(await home.records()).toMatchObject([
    { reason: 'paused', listing: { name: NAME } },
    { reason: 'opt-out', listing: null },
  ]);
  await home.cli('requests', 'decline', id, ...BY_SAM);
  expect((await home.crawl([web.url('shop.example'), web.url('prankster.example')], again)).map(outcomeOf)).toEqual([
    'listed',
    'stopped/opt-out',
  ]);
});

test("a stranger can pause one business's path, but not a shared host or a public suffix", async () => {
  const page = html(`<h1>${NAME}</h1><a href="tel:${PHONE}">Ring</a>`);
  const web = await startWeb({
    'slots.example': { '/': html('<h1>Slots</h1>').replace(NAME, 'Slots'), '/a': page, '/b': page },
  });
  const home = await makeHome(web);
  const rows = ['/a', '/b'].map((path) => web.url('slots.example', path));
  await home.crawl(rows);
  const serve = await startServe(home);
  for (const site of ['slots.example', 'www.fresha.com'])
    expect((await serve.submit({ site })).page).toContain('cannot pause');
  expect(await serve.submit({ site: 'co.uk' })).toMatchObject({
    status: 400,
    body: expect.stringContaining('shared by many'),
  });
  await serve.submit({ site: rows[0] });
  expect((await home.crawl(rows, again)).map(outcomeOf)).toEqual(['deferred/paused', 'listed']);
});

test('the form makes one request of a double tap, marks a faulty field, and says first what a part of a host covers', async () => {
  const home = await makeHome(await startWeb());
  const serve = await startServe(home);
  const [one, two] = await Promise.all([1, 2].map(() => serve.submit({ site: 'bücher.example' }, '203.0.113.9')));
  expect([two.link, one.page]).toEqual([one.link, expect.stringContaining('Reading of bücher.example is paused')]);
  expect(await serve.submit({ site: 'a.example', email: 'owner@gmail' })).toMatchObject({
    status: 400,
    body: expect.stringMatching(/the whole address\?.*\n?.*id="email"[^>]* aria-invalid="true"[^>]* autofocus/),
  });
  expect(await serve.submit({ site: 'slots.example/salon/café', step: 'preview' })).toMatchObject({
    status: 200,
    body: expect.stringContaining('covers slots.example/salon/café and the pages below it'),
  });
  expect(jsonLines((await home.cli('requests', '--json')).stdout)).toMatchObject([{ id: one.id, reading: 'paused' }]);
});

test('a sender is limited, whatever it claims in X-Forwarded-For, and an oversized or cross-site post is refused', async () => {
  const serve = await startServe(await makeHome(await startWeb()));
  const statuses = [];
  for (let n = 0; n < 11; n++)
    statuses.push((await serve.submit({ site: `s${n}.example` }, `192.0.2.${n}, 203.0.113.9`)).status);
  expect(statuses).toEqual([...Array(10).fill(303), 429]);
  expect((await serve.submit({ site: 'a.example', message: 'x'.repeat(70_000) })).status).toBe(413);
  expect((await serve.ask('/crawler/requests', { form: {}, headers: { 'sec-fetch-site': 'cross-site' } })).status).toBe(
    403,
  );
  expect((await serve.ask('/crawler/requests/guess')).status).toBe(404);
});

test('a sender is the address that our own proxies saw', () => {
  const senders = [
    senderOf('127.0.0.1', '1.1.1.1, 2.2.2.2', 1),
    senderOf('3.3.3.3', '1.1.1.1', 0),
    senderOf('::1', '2001:db8:0:1::a', 1),
    senderOf('::1', '2001:db8:0:ff::b', 1),
  ];
  expect([senders[0], senders[1], senders[2] === senders[3]]).toEqual(['2.2.2.2', '3.3.3.3', true]);
});

test("what people type stays text, in the page, the operator's command and the terminal", async () => {
  const file = join(scratchFolder(), 'notice.json');
  const notify = [process.execPath, '-e', 'process.stdin.pipe(require("fs").createWriteStream(process.argv[1]))', file];
  const home = await makeHome(await startWeb(), { owners: { notify } });
  const serve = await startServe(home);
  const message = '</textarea><script>x</script> $(id) `id` \u001b[2J';
  const refused = await serve.submit({ site: '"><b>', message });
  expect([refused.status, /<script>|<b>/.test(refused.body)]).toEqual([400, false]);
  const { id } = await serve.submit({ kind: 'problem', message });
  await vi.waitFor(
    () => expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ id, kind: 'problem', message }),
    30_000,
  );
  expect((await home.cli('requests', 'show', id)).stdout).toContain(`> ${message.replace('\u001b', ' ')}`);
});

test('a request by e-mail pauses, shows as overdue in a summary, and is approved and answered', async () => {
  const { web, home } = await visitShop();
  const [id] = (
    await home.cli('requests', 'add', '--kind', 'stop', '--site', 'shop.example', '--email', 'owner@shop.example')
  ).stdout.match(/[0-9a-f]{8}/);
  home.wait(8 * DAY);
  const { stdout, stderr } = await home.cli('crawl', web.url('shop.example'));
  expect([outcomeOf(JSON.parse(stdout)), jsonLines(stderr).at(-1).advice[0]]).toEqual([
    'deferred/paused',
    expect.stringMatching(/^OVERDUE: 1 site owner/),
  ]);
  expect((await home.cli('requests')).stdout).toMatch(/OVERDUE +stop +https:\/\/shop.example\//);
  await home.cli('requests', 'approve', id, ...BY_SAM);
  expect(await home.records()).toMatchObject([{ reason: 'opt-out', listing: { name: NAME } }]);
  expect((await home.cli('requests', 'answer', id)).stdout).toMatch(
    /To: owner@shop.example[\s\S]*We have stopped reading shop.example/,
  );
});

test('a double tap on "Check now" shows what the first tap did, and the page does not promise to look by itself', async () => {
  const { site, url, serve } = await setUp();
  const { page, token, check } = await serve.submit({ site: url });
  expect([page.includes('straight away'), page.includes('then press “Check now”')]).toEqual([false, true]);
  let second = null;
  site[PROOF] = async () => {
    second = check();
    await serve.ask('/health');
    return text(token);
  };
  const stopped = expect.stringContaining('We have stopped reading');
  expect([await check(), await second, await check()]).toEqual([stopped, stopped, stopped]);
});

test("the form asks for the owner's page on a service, questions two addresses, and takes permission", async () => {
  const { home, serve } = await setUp();
  const previewed = (fields) => serve.submit({ step: 'preview', message: 'My own words', ...fields });
  expect((await previewed({ site: 'fresha.com' })).body).toMatch(/Which page is yours\?.*My own words/s);
  expect(await previewed({ site: 'shop.example/a shop.example/b' })).toMatchObject({
    status: 400,
    body: expect.stringContaining('more than one address'),
  });
  expect((await previewed({ kind: 'permit', site: 'fresha.com/a/wren' })).body).toContain('only that service can');
  expect((await previewed({ kind: 'permit', site: 'shop.example' })).page).toContain('counts once you have shown');
  await previewed({ site: 'bücher.example' });
  expect((await home.cli('requests')).stdout).toMatch(/permit.*\n.*bücher\.example.*reaches no record/);
  expect((await home.records()).map(outcomeOf)).toEqual(['listed']);
});
