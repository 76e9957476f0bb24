// Random sites, changes of mind, faults, stops, key changes and restarts, through the real crawler over simulated months.
// SIMULATION_SEEDS=500 runs more seeds; SIMULATION_FROM=137 starts at that one. A failure's title is its seed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Keyring } from '../../src/identity/keyring.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { restrictionsFor } from '../../src/owners/stop.js';
import { stopsIn } from '../../src/store/owners/stops.js';
import { breachesIn, makeHome, outcomeOf } from '../support/home.js';
import { NONE, publicJwk, verifiesElsewhere } from '../support/identity.js';
import { startWeb } from '../support/web.js';
import { brokenPromises } from './promises.js';
import { answerOf, anyMood, randomFrom, WILLING } from './sites.js';

const { SIMULATION_SEEDS = 4, SIMULATION_FROM = 1 } = process.env;
const SEEDS = Array.from({ length: Number(SIMULATION_SEEDS) }, (_, n) => Number(SIMULATION_FROM) + n);
const HOSTS = ['ash', 'birch', 'cedar', 'damson', 'north.elm', 'south.elm'].map((name) => `${name}.example`);
const STEPS = 24;
const PACE_MS = 6;

async function startWorld(seed) {
  const random = randomFrom(seed);
  const world = { random, moods: {}, stops: new Map(), run: 0, skippedMs: 0, published: [], onRequest() {} };
  const routes = HOSTS.map((host, n) => {
    // Each site has its own dice, so that the order in which the sites are asked changes little.
    const dice = randomFrom(seed * HOSTS.length + n + 1e6);
    world.moods[host] = anyMood(random);
    function answer(request) {
      const entry = world.web.seen.at(-1);
      const given = answerOf(world.moods[host], entry.path, dice);
      Object.assign(entry, { told: given?.told, run: world.run, skippedMs: world.skippedMs, jwks: world.published });
      world.onRequest();
      return given ?? void request.socket.destroy();
    }
    return [host, { '*': answer }];
  });
  world.web = await startWeb(Object.fromEntries(routes), { clock: () => world.home.clock() });
  world.home = await makeHome(world.web, { policy: { paceMs: PACE_MS } });
  world.urls = HOSTS.map((host) => world.web.url(host));
  return world;
}

function wait(world, ms) {
  world.home.wait(ms);
  world.skippedMs += ms;
}

async function changeSomething({ random: { chance, pick }, random, moods, stops, web, home }) {
  for (const host of HOSTS) {
    if (chance(0.25)) moods[host] = anyMood(random);
    web.hosts[host].dns = chance(0.05) ? pick(['SERVFAIL', 'NXDOMAIN']) : undefined;
  }
  const keyring = new Keyring(home.keysFolder, home.clock);
  if (chance(0.1)) await keyring.rotate(NONE);
  if (chance(0.05)) await keyring.revoke(keyring.signingKey(NONE).keyid);
  if (chance(0.06)) {
    const [host, erase] = [pick(HOSTS), chance(0.5)];
    const restrictions = restrictionsFor('opt-out', [{ host, path: '/' }], 'the owner asked', home.clock());
    await home.withStore((store) => stopsIn(store.database).add(restrictions, erase));
    if (!stops.has(host)) stops.set(host, web.seen.length);
  }
}

/** One run of a newly started crawler, which is cut off after `most` requests. */
async function run(world, work, most = Number.POSITIVE_INFINITY) {
  const { home, web } = world;
  const [from, cutting] = [web.seen.length, new AbortController()];
  world.run++;
  world.published = new Keyring(home.keysFolder, home.clock).published(NONE).map((key) => publicJwk(key.privateKey));
  world.onRequest = () => web.seen.length - from >= most && cutting.abort();
  const result = await home
    .withCrawler((crawler) => work(crawler, { signal: cutting.signal }))
    .catch((error) => (error === cutting.signal.reason ? undefined : Promise.reject(error)));
  if (!cutting.signal.aborted) return result;
  await sleep(50); // requests that were on their way arrive before the clock is moved
  for (const host of HOSTS)
    Object.assign(web.seen.slice(from).findLast((request) => request.host === host) ?? {}, { mayBeLost: true });
}

test.each(SEEDS)('seed %i keeps every promise', async (seed) => {
  const world = await startWorld(seed);
  const { random, web, home, urls, stops } = world;
  const again = (crawler, options) => crawler.crawl(urls, { ...options, again: true });
  const refresh = (crawler, options) => crawler.refresh(options);
  const resume = (crawler, options) => crawler.crawl(urls, options);
  for (let step = 0; step < STEPS; step++) {
    const work = step ? random.pick([again, refresh, refresh, resume]) : resume;
    await run(world, work, random.chance(0.2) ? random.pick([1, 4, 9, 15, 25]) : undefined);
    wait(world, random.pick([0, HOUR, 5 * HOUR, 26 * HOUR, 6 * DAY, 29 * DAY, 31 * DAY, 62 * DAY]));
    await changeSomething(world);
  }

  // Silence would keep every promise too: once all is well again, each site that has not stopped us must be listed.
  for (const host of HOSTS) {
    world.moods[host] = WILLING;
    web.hosts[host].dns = undefined;
  }
  expect(await breachesIn(home)).toEqual([]);
  wait(world, 100 * DAY);
  const records = await run(world, again);
  expect(records.map(outcomeOf)).toEqual(HOSTS.map((host) => (stops.has(host) ? 'stopped/opt-out' : 'listed')));
  expect(brokenPromises(web.seen, stops, PACE_MS)).toEqual([]);
  expect(await breachesIn(home)).toEqual([]);
  for (const { host, target, headers, jwks, at } of web.seen) {
    const message = { method: 'GET', url: web.url(host, target), headers };
    expect(await verifiesElsewhere(jwks, message, undefined, { notAfter: Math.ceil(at / 1000) })).toBe(true);
  }
});
