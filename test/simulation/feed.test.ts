// An app that follows only the change feed must end with what an export gives, whatever happens in between.
// SIMULATION_SEEDS=100 runs more seeds; SIMULATION_FROM=37 starts at that one.
import { describe, expect, test, vi } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { robots } from '../support/business.js';
import { chainOf, DENTIST, GRILL, siteOf, VAPE_SHOP } from '../support/businesses.js';
import { comparable, Follower } from '../support/follower.js';
import { makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { collect } from '../support/records.js';
import { redirect, startWeb, status } from '../support/web.js';
import { randomFrom } from './sites.js';

const { SIMULATION_SEEDS = 1, SIMULATION_FROM = 1 } = process.env;
const SEEDS = Array.from({ length: Number(SIMULATION_SEEDS) }, (_, n) => Number(SIMULATION_FROM) + n);
const HOSTS = ['ash', 'birch', 'cedar', 'damson', 'elm', 'fir'].map((name) => `${name}.example`);
const STEPS = 16;
const BY = { who: 'Sam', why: 'rang them' };
const KNOWN = [
  {},
  {},
  DENTIST,
  { ...DENTIST, phone: '0113 496 0999' },
  GRILL,
  { name: DENTIST.name, phone: '0114 496 0202' },
];
const CORRECTIONS = [
  ['phones', '0113 496 0456'],
  ['hours', 'Mon-Fri 10am-4pm'],
  ['name', 'Willow Dental Care'],
  ['address', null],
];
const server = usePostgresql();

function anySite({ pick }) {
  const booking = `<a href="http://slots.example:{port}/${pick(['a', 'gone'])}">Book online</a>`;
  return pick([
    siteOf(DENTIST),
    siteOf({ ...DENTIST, closes: pick(['4pm', '6pm']), body: booking }),
    siteOf({ ...DENTIST, phone: '0113 496 0999' }),
    siteOf(GRILL),
    siteOf(VAPE_SHOP),
    chainOf(DENTIST.name),
    { ...siteOf(DENTIST), '/robots.txt': robots('Disallow: /') },
    { '/': { body: siteOf(DENTIST)['/'], headers: { 'x-robots-tag': 'noai' } } },
    { '/': redirect(`http://${HOSTS[0]}:{port}/`) },
    { '/': status(500) },
  ]);
}

function anyRows({ random: { chance, pick }, web }) {
  return ['1', '2', '3', '4', '5']
    .filter((id) => id === '1' || chance(0.8))
    .map((id) => ({
      id,
      url: chance(0.05) ? 'none' : web.url(chance(0.8) ? HOSTS[id] : pick(HOSTS)),
      country: 'GB',
      columns: pick(KNOWN),
    }));
}

/** Kills a process once it has made a few requests, or has nothing left to ask. */
async function killSoon({ random, web }, { child, done }, ended = done) {
  const goal = web.seen.length + random.pick([3, 10, 25]);
  let isOver = false;
  const end = () => {
    isOver = true;
  };
  ended.then(end, end);
  await vi.waitUntil(() => isOver || web.seen.length >= goal, { timeout: 90_000, interval: 5 });
  child.kill('SIGKILL');
  await done;
}

/** What people do. An operation may well be refused, as when the row has no listing to correct. */
async function act({ random: { chance, pick }, home }, crawler, seen) {
  const key = pick([...(await collect(crawler.records())), { key: 'none' }]).key;
  const asked = (await crawler.questions()).items;
  const tried = (name, action) =>
    action.then(
      () => seen.add(name),
      (error) => expect(error.code ?? error.stack).toMatch(/^(not-found|usage|input|ambiguous)$/),
    );
  if (chance(0.5)) await tried('correct', crawler.correct(key, ...pick(CORRECTIONS), BY));
  if (chance(0.2)) await tried('uncorrect', crawler.undoCorrection(key, pick(CORRECTIONS)[0]));
  for (const { record, questions } of asked.filter(() => chance(0.4)))
    await tried(
      'decide',
      crawler.decide(record.key, pick(['allow', 'refuse']), { ...BY, field: questions[0].field ?? 'identity' }),
    );
  if (chance(0.4)) await tried('undo', crawler.undoDecision(key));
  if (chance(0.25)) await tried('remove', crawler.remove([key]));
  if (chance(0.15))
    expect((await home.cli('stop', pick(HOSTS.slice(2)), ...(chance(0.6) ? ['--erase'] : []))).code).toBe(0);
}

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';
  test.skipIf(isShared && lacksPostgresql).each(SEEDS)(
    'followers of seed %i end with the export',
    { timeout: 600_000 },
    async (seed) => {
      const random = randomFrom(seed);
      const { chance, pick } = random;
      const web = await startWeb({
        'slots.example': { '/a': siteOf(GRILL)['/'] },
        ...Object.fromEntries(HOSTS.map((host) => [host, siteOf(DENTIST)])),
      });
      const home = await makeHome(web, {
        policy: { timeoutMs: 3000 },
        ...(isShared && { database: await server.createDatabase() }),
      });
      const world = { random, web, home };
      const startWorker = () => home.start('worker', '--port', '0');
      const workers = isShared ? [startWorker(), startWorker()] : [];
      const [prompt, slow] = [new Follower(), new Follower()];
      const seen = new Set();

      await home.withCrawler(async (crawler) => {
        const expectToMatch = async (follower) => {
          await follower.follow(crawler.changes);
          expect(comparable(follower.records.values())).toEqual(comparable(await collect(crawler.records())));
        };
        for (let step = 0; step < STEPS; step++) {
          const list = pick(['north', 'south', undefined]);
          const batches = Promise.all([
            crawler.crawl(anyRows(world), { list, again: true, prune: list && chance(0.5) }),
            chance(0.5) && home.withCrawler((other) => other.refresh()),
          ]);
          // People act, and an app reads, while the batches run.
          const beside = [act(world, crawler, seen), slow.follow(crawler.changes, pick([0, 1, 7]))];
          if (step % 8 === 3 && isShared)
            beside.push(killSoon(world, workers.shift(), batches).then(() => workers.push(startWorker())));
          if (step % 8 === 3 && !isShared)
            beside.push(killSoon(world, home.start('crawl', ...HOSTS.map((host) => web.url(host)), '--again')));
          await Promise.all([batches, ...beside]);
          await act(world, crawler, seen);
          await expectToMatch(prompt);
          for (const host of HOSTS.slice(1)) if (chance(0.35)) web.hosts[host] = anySite(random);
          // Workers keep the clock that they started with.
          if (!isShared) home.wait(pick([0, 2 * DAY, 31 * DAY, 95 * DAY]));
        }
        for (const follower of [slow, new Follower()]) await expectToMatch(follower);

        const records = await collect(crawler.records());
        const { records: total, statuses, duplicates } = await crawler.counts();
        const listed = records.filter(({ status }) => status === 'listed');
        expect([total, statuses.listed, duplicates]).toEqual([
          records.length,
          listed.length,
          records.filter(({ duplicateOf }) => duplicateOf).length,
        ]);
        expect((await crawler.search({ statuses: ['listed'] })).items.map(({ key }) => key).sort()).toEqual(
          listed.map(({ key }) => key).sort(),
        );
        for (const { duplicateOf, list } of records)
          if (duplicateOf) expect(prompt.records.get(duplicateOf)).toMatchObject({ list, duplicateOf: null });
      });
      expect(seen.size).toBeGreaterThan(1);
    },
  );
});
