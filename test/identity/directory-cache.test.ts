import { expect, test } from 'vitest';
import { DirectoryCache } from '../../src/identity/verifier/directory-cache.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { AGENT, AGENT_DIRECTORY, directoryReply, newKey, publicJwk } from '../support/identity.js';

const [one, two] = [newKey(), newKey()];
const listing = (key, headers = { 'cache-control': 'max-age=3600' }) =>
  directoryReply([publicJwk(key.privateKey)], headers);

function setUp(reply = listing(one)) {
  const world = { now: Date.UTC(2027, 2, 1), reply, fetches: 0 };
  const fetcher = async () => {
    world.fetches++;
    return world.reply;
  };
  const cache = new DirectoryCache(fetcher, () => world.now);
  async function after(waitMs, key = one, href = AGENT_DIRECTORY) {
    world.now += waitMs;
    return (await cache.find(new URL(href), key.keyid)).reason ?? 'found';
  }
  return { world, after };
}

test.each([
  ['max-age', { 'cache-control': 'public, max-age=3600' }, HOUR],
  ['max-age less Age', { 'cache-control': 'max-age=3600', age: '3000' }, 10 * MINUTE],
  ['Expires', { expires: 'Mon, 01 Mar 2027 02:00:00 GMT' }, 2 * HOUR],
  ['nothing', {}, 5 * MINUTE],
  ['no-store', { 'cache-control': 'no-store' }, 30 * SECOND],
  ['a year', { 'cache-control': 'max-age=31536000' }, DAY],
])(
  'a reply that says %s is kept for its time, and then a removed key stops working',
  async (_name, headers, keptMs) => {
    const { world, after } = setUp(listing(one, headers));
    await after(0);
    world.reply = listing(two);
    expect([await after(keptMs - 1), await after(1), world.fetches]).toEqual(['found', 'unknown-key', 2]);
  },
);

test('requests that arrive together share one fetch', async () => {
  const { world, after } = setUp();
  expect([await Promise.all([after(0), after(0)]), world.fetches]).toEqual([['found', 'found'], 1]);
});

test('an unknown keyid causes a new fetch, at most every 30 s', async () => {
  const { world, after } = setUp();
  await after(0);
  world.reply = listing(two);
  expect([await after(29 * SECOND, two), await after(SECOND, two), world.fetches]).toEqual(['unknown-key', 'found', 2]);
});

test.each([
  ['a 503', { ...listing(two), status: 503 }],
  ['a redirect', { ...listing(two), status: 301 }],
  ['a web page', { ...listing(two), body: Buffer.from('<html>') }],
  ['101 keys', directoryReply(Array(101).fill(publicJwk(two.privateKey)))],
])('%s evicts nothing, and the old keys last another day', async (_name, reply) => {
  const { world, after } = setUp();
  await after(0);
  world.reply = reply;
  expect([await after(2 * HOUR), await after(0, two), await after(DAY)]).toEqual(['found', 'directory', 'directory']);
});

test('failures back off, and are remembered for at most five minutes', async () => {
  const { world, after } = setUp({ ...listing(one), status: 500 });
  for (let second = 0; second < 3600; second++) await after(SECOND);
  expect(world.fetches).toBeLessThan(22);
  world.reply = listing(one);
  expect(await after(5 * MINUTE)).toBe('found');
});

test('Retry-After is honoured', async () => {
  const { world, after } = setUp({ ...listing(one, { 'retry-after': '120' }), status: 429 });
  await after(0);
  world.reply = listing(one);
  expect([await after(119 * SECOND), await after(SECOND)]).toEqual(['directory', 'found']);
});

test("ever new URLs on a host get ten fetches a minute, and do not shut out the host's own directory", async () => {
  const { world, after } = setUp();
  for (let count = 0; count < 50; count++) await after(0, one, `${AGENT}/keys?${count}`);
  expect([world.fetches, await after(0)]).toEqual([10, 'found']);
});

test('at most 32 new directories are fetched at once', async () => {
  const { world, after } = setUp();
  await Promise.all(Array.from({ length: 50 }, (_, index) => after(0, one, `https://a${index}.example/keys`)));
  expect(world.fetches).toBe(32);
});
