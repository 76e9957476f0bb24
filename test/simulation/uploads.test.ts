// A list that is edited, damaged and sent again, by runs that may be killed, never loses a listing or a correction and
// never doubles a row. SIMULATION_SEEDS=100 runs more seeds; SIMULATION_FROM=37 starts at that one.
import { expect, test, vi } from 'vitest';
import { runBatch } from '../../src/app/batches.js';
import { correct } from '../../src/app/corrections.js';
import { changes, records } from '../../src/app/records.js';
import { readRows } from '../../src/input/rows.js';
import { MINUTE } from '../../src/model/time.js';
import { DENTIST, siteOf } from '../support/businesses.js';
import { comparable, Follower } from '../support/follower.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { collect } from '../support/records.js';
import { startWeb } from '../support/web.js';
import { randomFrom } from './sites.js';

const { SIMULATION_SEEDS = 2, SIMULATION_FROM = 1 } = process.env;
const SEEDS = Array.from({ length: Number(SIMULATION_SEEDS) }, (_, n) => Number(SIMULATION_FROM) + n);
const SHOPS = Array.from({ length: 12 }, (_, n) => `shop${n}`);
const STEPS = 16;
const CORRECTED = '+441134960456';

/** Each spoils one line, whose cells are id, note, website and country. */
const SLIPS = [
  ([id, note, ...rest]) => [id, `${note}, by the bridge`, ...rest],
  ([id, note, ...rest]) => [id, `"${note}`, ...rest],
  ([id, note, url]) => [id, note, url, 'Scotlnd'],
  ([id, note, , country]) => [id, note, '', country],
  ([id, note, url, country]) => [id, note, url.replace('.', ' '), country],
  ([, ...rest]) => ['', ...rest],
];

function fileOf({ chance, pick }, web, shops, hasIds) {
  const lines = [];
  for (const shop of shops) {
    const cells = [`id-${shop}`, `about ${shop}`, web.url(`${shop}.example`), 'GB'];
    for (const line of [chance(0.12) ? pick(SLIPS)(cells) : cells, ...(chance(0.1) ? [cells] : [])])
      lines.splice(pick([...lines.keys(), lines.length]), 0, line);
  }
  const text = [['id', 'note', 'website', 'country'], ...lines].map((cells) => cells.slice(hasIds ? 0 : 1).join(','));
  return pick(['', '\ufeff']) + text.join(pick(['\n', '\r\n'])) + pick(['', '\n']);
}

test.each(SEEDS)('the list of seed %i survives its files', { timeout: 600_000 }, async (seed) => {
  const random = randomFrom(seed);
  const { chance, pick } = random;
  const web = await startWeb(Object.fromEntries(SHOPS.map((shop) => [`${shop}.example`, siteOf(DENTIST)])));
  const home = await makeHome(web);
  const shopOf = ({ url }) => SHOPS.find((shop) => url === web.url(`${shop}.example`));
  const wanted = new Set(SHOPS.slice(0, 4));
  const shopOfId = new Map();
  const follower = new Follower();
  let hasIds = seed % 2 === 0;

  await home.withStore(async (_, open) => {
    const all = () => collect(records(open));
    async function upload(options, signal = undefined) {
      const crawl = (reading) => readRows([`${home.folder}/list.csv`], undefined, reading);
      const output = [];
      const onDone = async (given) => output.push(...(await collect(given)));
      await runBatch(open, { crawl, ...options }, { signal, onDone, onFault: (_, error) => expect.fail(error) });
      return output;
    }
    /** Kills a run at some point after it has begun to write. */
    async function killed(flags) {
      const [batches, requests] = [(await open.store.batches.all()).length, web.seen.length + pick([0, 0, 3, 8])];
      const { child, done } = home.start('crawl', 'list.csv', '--again', ...flags);
      const hasBegun = async () => (await open.store.batches.all()).length > batches && web.seen.length >= requests;
      await vi.waitUntil(async () => child.exitCode !== null || hasBegun(), { timeout: 90_000, interval: 5 });
      child.kill('SIGKILL');
      await done;
      home.wait(MINUTE);
    }

    for (let step = 0; step < STEPS; step++) {
      if (chance(0.6)) wanted.add(pick(SHOPS));
      if (chance(0.3) && wanted.size > 3) wanted.delete(pick([...wanted]));
      if (chance(0.15)) hasIds = !hasIds;
      home.write('list.csv', fileOf(random, web, wanted, hasIds));
      const options = { list: pick(['north', 'North']), prune: chance(0.7) };
      const before = await all();
      let output = [];
      if (step % 8 === 3) await killed(['--list', options.list, '--prune']);
      else for (let runs = pick([1, 1, 2]); runs > 0; runs--) output = await upload(options);

      const after = await all();
      const says = `step ${step}:\n${home.read('list.csv')}`;
      const byKey = new Map(after.map((record) => [record.key, record]));
      for (const { key, url, listing } of before.filter((record) => record.listing && wanted.has(shopOf(record))))
        expect(byKey.get(key), says).toMatchObject({ url, listing: { name: listing.name, phones: listing.phones } });
      const working = after.filter(({ reason }) => reason !== 'input');
      expect(new Set(working.map(shopOf)).size, says).toBe(working.length);
      expect(new Set(after.map(({ id }) => id)).size, says).toBe(after.length);
      for (const record of working) {
        expect(shopOfId.get(record.id) ?? shopOf(record), says).toBe(shopOf(record));
        shopOfId.set(record.id, shopOf(record));
      }
      for (const { key, id } of output) expect(byKey.get(key)?.id ?? id, says).toBe(id);
      await follower.follow((filter) => changes(open, filter));
      expect(comparable(follower.records.values())).toEqual(comparable(after));
      const listed = after.filter(({ listing }) => listing);
      if (listed.length) await correct(open, pick(listed).key, 'phones', CORRECTED, { who: 'Sam', why: 'rang them' });
    }

    home.write('list.csv', fileOf({ pick, chance: () => false }, web, wanted, hasIds));
    await upload({ list: 'NORTH', prune: true });
    const last = await all();
    expect(last.map((record) => `${shopOf(record)} ${outcomeOf(record)}`).sort()).toEqual(
      [...wanted].map((shop) => `${shop} listed`).sort(),
    );
    expect(last.map(({ listing }) => listing.phones[0])).toContain(CORRECTED);
  });
});
