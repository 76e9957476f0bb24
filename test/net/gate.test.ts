import { createPublicKey, verify } from 'node:crypto';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { httpbis } from 'http-message-signatures';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGate } from '../../src/app/gate.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { robots } from '../support/business.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { inTurn, redirect, shortestGap, startWeb, status, text } from '../support/web.js';

/** `get` opens the store and the gate afresh each time, as a new process would. */
async function setUp(hosts, settings) {
  const web = await startWeb(hosts);
  const home = await makeHome(web, settings);
  const withGate = (work) =>
    home.withStore((_, open) => {
      const gate = createGate(open);
      const get = async (host, path, more) => {
        const result = await gate.get({
          url: new URL(web.url(host, path)),
          purpose: 'page',
          signal: new AbortController().signal,
          ...more,
        });
        return { ...result, signals: result.reason ? outcomeOf(result) : result.status };
      };
      return work(get).finally(() => gate.close());
    });
  return { web, home, withGate, get: (...args) => withGate((get) => get(...args)) };
}

test.each(['string', 'dictionary'])('every request verifies in another library, in the %s form', async (form) => {
  const { web, home, get } = await setUp({ 'a.example': { '/': 'hello' } }, { signature: { form } });
  await get('a.example', '/');
  const [jwk] = JSON.parse((await home.cli('keys', 'directory')).stdout).keys;
  const key = createPublicKey({ key: jwk, format: 'jwk' });
  const keyLookup = async () => ({ verify: async (data, signature) => verify(null, data, key, signature) });
  expect(web.paths('a.example')).toEqual(['/robots.txt', '/']);
  for (const { host, target, headers } of web.seen) {
    expect(await httpbis.verifyMessage({ keyLookup }, { method: 'GET', url: web.url(host, target), headers })).toBe(
      true,
    );
    expect(headers['signature-agent'].startsWith(form === 'string' ? '"https://bot.example"' : 'sig1=')).toBe(true);
    expect(headers['user-agent']).toBe('TestBot/1.0 (+https://bot.example/crawler)');
  }
});

test('robots.txt is read once for callers at once, binds them, and is read again after a day', async () => {
  const { web, home, get, withGate } = await setUp({
    'a.example': { '/robots.txt': robots('Disallow: /private'), '*': 'hello' },
  });
  const results = await withGate((get) =>
    Promise.all(['/a', '/private/x', '/b'].map((path) => get('a.example', path))),
  );
  expect(results.map(({ signals }) => signals)).toEqual([200, 'stopped/robots', 200]);
  await get('a.example', '/c');
  home.wait(DAY);
  await get('a.example', '/d');
  expect(web.paths('a.example')).toEqual(['/robots.txt', '/a', '/b', '/c', '/robots.txt', '/d']);
});

test.each([
  [status(500), 'deferred/unavailable'],
  [status(400), 'deferred/unavailable'],
  [status(401), 'stopped/blocked'],
  [redirect('/robots.txt'), 'deferred/unavailable'],
  [redirect('ftp://a.example/robots.txt'), 'deferred/unavailable'],
])('a robots.txt that gives %j closes the site', async (answer, signals) => {
  const { web, get } = await setUp({ 'a.example': { '/robots.txt': answer, '/': 'hello' } });
  expect((await get('a.example', '/')).signals).toBe(signals);
  expect(web.paths('a.example')).toEqual(['/robots.txt']);
});

test("a robots.txt on another host is fetched under that host's own, and binds only the origin that asked", async () => {
  const { web, get } = await setUp({
    'a.example': { '/robots.txt': redirect('http://files.example:{port}/a.txt'), '*': 'hello' },
    'files.example': { '/a.txt': robots('Disallow: /x'), '/x': 'hello' },
  });
  expect([(await get('a.example', '/x')).signals, (await get('files.example', '/x')).signals]).toEqual([
    'stopped/robots',
    200,
  ]);
  expect(web.paths('files.example')).toEqual(['/robots.txt', '/a.txt', '/x']);
});

test('two robots.txt files that lead to each other are a loop, not a wait for ever', async () => {
  const { withGate } = await setUp({
    'a.example': { '/robots.txt': redirect('http://b.example:{port}/x') },
    'b.example': { '/robots.txt': redirect('http://a.example:{port}/y') },
  });
  const results = await withGate((get) => Promise.all([get('a.example', '/'), get('b.example', '/')]));
  expect(results.map(({ signals }) => signals)).toEqual(['deferred/unavailable', 'deferred/unavailable']);
});

test("the pace is counted from the end of a reply, over a domain's hosts, across stores and restarts", async () => {
  const slow = { '*': { body: 'hello', delayMs: 40 } };
  const { web, get } = await setUp({ 'a.chain.example': slow, 'b.chain.example': slow }, { policy: { paceMs: 150 } });
  await Promise.all([get('a.chain.example', '/1'), get('b.chain.example', '/2')]);
  await get('a.chain.example', '/3');
  expect(web.seen).toHaveLength(5);
  expect(shortestGap(web.seen)).toBeGreaterThanOrEqual(150);
});

test('a Crawl-delay lengthens the pace from robots.txt on, and one over a minute sends nothing more', async () => {
  const { web, get } = await setUp({
    'a.example': { '/robots.txt': robots('Crawl-delay: 0.3') },
    'b.example': { '/robots.txt': robots('Crawl-delay: 90') },
  });
  await get('a.example', '/');
  expect(shortestGap(web.seen)).toBeGreaterThanOrEqual(300);
  expect((await get('b.example', '/')).signals).toBe('held/pace');
  expect(web.paths('b.example')).toEqual(['/robots.txt']);
});

test('at most 8 requests are in flight to one address', async () => {
  const names = Array.from({ length: 20 }, (_, n) => `tenant${n}.example`);
  const { web, withGate } = await setUp(Object.fromEntries(names.map((name) => [name, { '*': { delayMs: 150 } }])));
  await withGate((get) => Promise.all(names.map((name) => get(name, '/'))));
  const inFlight = web.seen.map(
    ({ start }) => web.seen.filter((other) => other.start <= start && start < other.end).length,
  );
  expect(web.seen).toHaveLength(40);
  expect(Math.max(...inFlight)).toBeLessThanOrEqual(8);
});

test('an address outside network.allow gets no connection, by name or by number', async () => {
  const web = await startWeb({ 'inner.example': {} });
  let connections = 0;
  const server = createServer(() => connections++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address();
  const home = await makeHome({ network: { ...web.network, allow: [] } });
  const records = await home.crawl([
    `http://inner.example:${port}/`,
    `http://127.0.0.1:${port}/`,
    `http://[::ffff:127.0.0.1]:${port}/`,
  ]);
  expect(records.map(outcomeOf)).toEqual(Array(3).fill('failed/address'));
  expect(connections).toBe(0);
});

test("no such name is a failure, and the resolver's own fault only a deferral", async () => {
  const { get } = await setUp({ 'broken.example': { dns: 'SERVFAIL' } });
  expect([(await get('gone.example', '/')).signals, (await get('broken.example', '/')).signals]).toEqual([
    'failed/dns',
    'deferred/dns',
  ]);
});

test('a block closes the host and its www for 30 days, after a restart too', async () => {
  const { web, home, get } = await setUp({ 'a.example': { '/': inTurn(status(403), 'hello') }, 'www.a.example': {} });
  expect((await get('a.example', '/')).signals).toBe('stopped/blocked');
  home.wait(29 * DAY);
  expect([(await get('a.example', '/x')).signals, (await get('www.a.example', '/')).signals]).toEqual([
    'stopped/blocked',
    'stopped/blocked',
  ]);
  expect(web.seen).toHaveLength(2);
  home.wait(DAY + 1000);
  expect((await get('a.example', '/')).signals).toBe(200);
});

test.each([
  ['access-file', status(403), 403],
  ['survey', status(401), 401],
  ['page', status(401), 401],
  ['survey', status(403, { 'cf-mitigated': 'challenge' }), 'stopped/blocked'],
  ['access-file', status(451), 'stopped/blocked'],
  ['browser', status(402), 'stopped/payment'],
])('for %s, %j is %s', async (purpose, answer, signals) => {
  const { get } = await setUp({ 'a.example': { '/x': answer } });
  expect((await get('a.example', '/x', { purpose })).signals).toBe(signals);
});

test("on a service a 403 closes one business's page, and three in a row close the host", async () => {
  const { web, get } = await setUp({
    'slots.example': { '/open': 'hello', '/robots.txt': status(404), '*': status(403) },
  });
  const ask = async (path) => (await get('slots.example', path, { servicePath: path })).signals;
  const signals = [];
  for (const path of ['/a', '/a/hours', '/b', '/open', '/c', '/d', '/e', '/open']) signals.push(await ask(path));
  expect(signals.map((one) => one === 200)).toEqual([false, false, false, true, false, false, false, false]);
  expect(web.paths('slots.example')).toEqual(['/robots.txt', '/a', '/b', '/open', '/c', '/d', '/e']);
});

test('a short Retry-After is waited out once, and a long one pauses the whole domain', async () => {
  const { web, home, get } = await setUp({
    'a.example': {
      '/short': inTurn(status(429, { 'retry-after': '1' }), 'hello'),
      '/long': status(503, { 'retry-after': '7200' }),
    },
    'shop.a.example': { '/': 'hello' },
  });
  expect((await get('a.example', '/short')).signals).toBe(200);
  expect(shortestGap(web.seen.slice(1))).toBeGreaterThanOrEqual(1000);
  expect((await get('a.example', '/long')).signals).toBe('deferred/paused');
  expect((await get('shop.a.example', '/')).signals).toBe('deferred/paused');
  expect(web.paths('shop.a.example')).toEqual([]);
  home.wait(2 * HOUR);
  expect((await get('shop.a.example', '/')).signals).toBe(200);
});

test('an address that turns five domains in a row away is paused for its other sites', async () => {
  const names = Array.from({ length: 6 }, (_, n) => `tenant${n}.example`);
  const { web, withGate, get } = await setUp(
    Object.fromEntries(names.map((name) => [name, { '*': status(429, { 'retry-after': '600' }) }])),
  );
  await withGate(async (get) => {
    for (const name of names.slice(0, 5)) await get(name, '/');
  });
  expect(await get(names[5], '/')).toMatchObject({
    signals: 'deferred/paused',
    evidence: { quote: expect.stringContaining('5 domains in a row') },
  });
  expect(web.paths(names[5])).toEqual([]);
});

test("sites that challenge every visitor do not pause their address's other sites", async () => {
  const names = Array.from({ length: 6 }, (_, n) => `guarded${n}.example`);
  const guarded = names.map((name) => [name, { '*': status(403, { 'cf-mitigated': 'challenge' }) }]);
  const { withGate } = await setUp({ ...Object.fromEntries(guarded), 'open.example': { '/': 'hello' } });
  await withGate(async (get) => {
    for (const name of names) expect((await get(name, '/')).signals).toBe('stopped/blocked');
    expect((await get('open.example', '/')).signals).toBe(200);
  });
});

test.each([
  ['listings', 410, 200],
  ['news', 410, 'deferred/unavailable'],
  ['listings', 403, 200],
  ['news', 403, 'stopped/blocked'],
])('in %s, an object store that gives %i for robots.txt leads to %s', async (profile, code, signals) => {
  const missing = { status: code, body: '<?xml version="1.0"?>\n<Error><Code>AccessDenied</Code></Error>' };
  const { get } = await setUp({ 'a.example': { '/robots.txt': missing, '/': 'hello' } }, { profile });
  expect((await get('a.example', '/')).signals).toBe(signals);
});

test('a step of the clock neither shortens the pace nor passes for a pause', async () => {
  const { web, home, withGate } = await setUp({ 'a.example': { '*': 'hello' } }, { policy: { paceMs: 200 } });
  await withGate(async (get) => {
    for (const step of [0, HOUR, -DAY]) {
      home.wait(step);
      expect((await get('a.example', '/')).signals).toBe(200);
    }
  });
  expect(shortestGap(web.seen)).toBeGreaterThanOrEqual(200);
});

test('a step of the clock does not end a Retry-After', async () => {
  const { web, home, withGate } = await setUp({ 'a.example': { '/': status(429, { 'retry-after': '3600' }) } });
  // The first gate is given the pause, and the second learns of it from the store.
  for (const _ of ['first', 'second'])
    await withGate(async (get) => {
      expect((await get('a.example', '/')).signals).toBe('deferred/paused');
      home.wait(2 * HOUR);
      expect((await get('a.example', '/')).signals).toBe('deferred/paused');
    });
  expect(web.paths('a.example')).toEqual(['/robots.txt', '/']);
});

test("a connection outlasts the real pace, within the server's five seconds", async () => {
  const sockets = new Set();
  const answer = (request) => sockets.add(request.socket) && 'hello';
  const { web, get } = await setUp({ 'a.example': { '*': answer } }, { policy: { paceMs: 3100 } });
  await get('a.example', '/');
  const [first, second] = web.seen;
  // On a stalled machine the connection has rightly lapsed.
  expect(sockets.size).toBeLessThanOrEqual(second.start - first.end < 4000 ? 1 : 2);
});

test.each([
  ['a third address', ['127.0.0.2', '127.0.0.3', '127.0.0.1'], []],
  ['IPv6 when IPv4 is down', ['127.0.0.2'], ['::ffff:127.0.0.1']],
  ['IPv6 alone', [], ['::ffff:127.0.0.1']],
])('%s is tried', async (_, ipv4, ipv6) => {
  const network = { dnsServers: ['127.0.0.1'], allow: ['127.0.0.0/29'] };
  const { web, get } = await setUp({ 'a.example': { '/': 'hello' } }, { network });
  vi.spyOn(Resolver.prototype, 'resolve4').mockResolvedValue(ipv4);
  vi.spyOn(Resolver.prototype, 'resolve6').mockResolvedValue(ipv6);
  onTestFinished(() => vi.restoreAllMocks());
  expect((await get('a.example', '/')).signals).toBe(200);
  expect(web.paths('a.example')).toEqual(['/robots.txt', '/']);
});

test('a reset is retried once', async () => {
  const reset = (request) => void request.socket.resetAndDestroy();
  const { web, get } = await setUp({ 'a.example': { '/once': inTurn(reset, 'hello'), '/always': reset } });
  expect([(await get('a.example', '/once')).signals, (await get('a.example', '/always')).fault]).toEqual([
    200,
    'reset',
  ]);
  expect(web.paths('a.example')).toEqual(['/robots.txt', '/once', '/once', '/always', '/always']);
});

test('bodies are decompressed, within the limits of size and time', async () => {
  const packed = (encoding, body) => ({ headers: { 'content-encoding': encoding }, body });
  const routes = {
    '/br': packed('br', brotliCompressSync('hello')),
    '/bomb': packed('gzip', gzipSync(Buffer.alloc(6 << 20))),
    '/large': text('x'.repeat(6 << 20)),
    '/corrupt': packed('gzip', 'not gzip'),
    '/drip': (_, response) => void response.write('.'),
    '/forbidden': (_, response) => void response.writeHead(403).write('.'),
  };
  const { get } = await setUp({ 'a.example': routes }, { policy: { timeoutMs: 2500 } });
  expect(Buffer.from((await get('a.example', '/br')).body).toString()).toBe('hello');
  const faults = [];
  for (const path of ['/bomb', '/large', '/corrupt', '/drip']) faults.push((await get('a.example', path)).fault);
  expect(faults).toEqual(['too-large', 'too-large', 'broken', 'timeout']);
  expect((await get('a.example', '/forbidden')).signals).toBe('stopped/blocked');
});

test('every request is in the log, which keeps them for logDays', async () => {
  const { web, home, get } = await setUp({ 'a.example': { '/': 'hello' } }, { policy: { logDays: 3 } });
  await get('a.example', '/');
  const log = () => home.withStore(({ database }) => database.prisma.request.findMany({ orderBy: { id: 'asc' } }));
  expect(await log()).toMatchObject([
    { url: web.url('a.example', '/robots.txt'), purpose: 'robots', status: 404 },
    { url: web.url('a.example'), purpose: 'page', status: 200, bytes: 5, keyid: expect.stringMatching(/^[\w-]{43}$/) },
  ]);
  home.wait(3 * DAY + 1000);
  expect(await log()).toEqual([]);
});
