// What an input does to a list, on both databases. No site is visited: rows are stored, and the store is read.
import { describe, expect, test } from 'vitest';
import { applyPlan, lists, readPlan } from '../../src/app/lists.js';
import { changes, counts, records } from '../../src/app/records.js';
import { readRows } from '../../src/input/rows.js';
import { comparable, Follower } from '../support/follower.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { collect } from '../support/records.js';

const server = usePostgresql();
const NORTH = { list: 'north', prune: true };
const ABC = ['id,note,url,country', 'a,one,a.example,GB', 'b,two,b.example,GB', 'c,three,c.example,GB'];

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  const isShared = provider === 'postgresql';

  function it(title, work) {
    test.skipIf(isShared && lacksPostgresql)(title, async () => {
      const home = await makeHome({ network: {} }, isShared ? { database: await server.createDatabase() } : {});
      await home.withStore(async (_, open) => {
        function planOf(lines, options = NORTH) {
          home.write('l.csv', Array.isArray(lines) ? `${lines.join('\n')}\n` : lines);
          return readPlan(open, (reading) => readRows([`${home.folder}/l.csv`], undefined, reading), options);
        }
        async function apply(planned, options = NORTH) {
          const notes = await applyPlan(open, planned, options, async () => {});
          planned.rows.close();
          return { ...planned.plan, ...notes };
        }
        const all = () => collect(records(open));
        await work({
          ...{ open, planOf, apply, all },
          upload: async (lines, options) => apply(await planOf(lines, options), options),
          keys: async () => (await all()).map(({ key }) => key).sort(),
          stored: async () =>
            (await all()).map(({ id, url }) => `${id} ${url.replace(/^https:\/\/|\.example\/$/g, '')}`).sort(),
        });
        const follower = new Follower();
        await follower.follow((filter) => changes(open, filter));
        expect(comparable(follower.records.values())).toEqual(comparable(await all()));
      });
    });
  }

  it('a plan counts each row once and stores nothing, and new rows are pending', async ({
    upload,
    planOf,
    all,
    open,
  }) => {
    await upload(ABC);
    const before = await all();
    expect(before.map(outcomeOf)).toEqual(Array(3).fill('deferred/pending'));
    const edited = [ABC[0], ABC[1], 'b,other,b.example,GB', 'd,,d.example,', 'd,,d.example,', 'e,,,'];
    const { plan, rows } = await planOf(edited, { ...NORTH, list: ' NORTH ' });
    rows.close();
    expect(plan).toMatchObject({
      ...{ list: 'north', isNewList: false, rows: 5, added: 1, changed: 1, unchanged: 1, repeated: 1, unusable: 1 },
      ...{ removed: 1, removedRows: [{ id: 'c' }], unusableRows: [{ id: 'e', kept: false }] },
    });
    (await planOf(ABC, { list: 'south' })).rows.close();
    expect([await all(), await lists(open)]).toMatchObject([before, [{ name: 'north', records: 3 }]]);
    expect((await counts(open, { list: 'North' })).records).toBe(3);
  });

  it('no slip in a line changes or removes its row', async ({ upload, all }) => {
    await upload(ABC);
    const before = comparable(await all());
    for (const slip of [
      'b,two, and more,b.example,GB',
      'b,"two,b.example,GB',
      'b,two,b.example,Scotlnd',
      'b,two,b.example c.example and more,GB',
      'b,two,b example,GB',
      'b,two,,GB',
      ',two,b.example,GB',
      'b,pasted,z.example,GB\nb,two,b.example,GB',
    ]) {
      await upload([ABC[0], ABC[1], slip, ABC[3]]);
      expect(comparable(await all()), slip).toEqual(before);
    }
  });

  it('a file that may be incomplete removes nothing, and says why', async ({ upload, stored }) => {
    const reply = (ids, more) =>
      JSON.stringify({
        elements: ids.map((id) => ({ type: 'node', id, tags: { website: `s${id}.example` } })),
        ...more,
      });
    await upload(reply([1, 2]));
    expect(await upload(reply([1], { remark: 'runtime error: Query timed out' }))).toMatchObject({
      ...{ removed: 0, pruned: 0, incomplete: expect.stringContaining('timed out') },
    });
    expect(await stored()).toEqual(['node/1 s1', 'node/2 s2']);
  });

  it('with no ids, a row keeps its id and no id is given twice', async ({ upload, stored }) => {
    await upload(['url,note', 'a.example,1', 'b.example,2', 'c.example,3']);
    await upload(['url,note', 'd.example,4', 'b.example,2', 'a.example,1']);
    expect(await stored()).toEqual(['row-1 a', 'row-2 b', 'row-4 d']);
    await upload(['url,note', 'a.example,1', 'b example,2', 'e.example,5', ',4']);
    expect(await stored()).toEqual(['row-1 a', 'row-2 b', 'row-4 d', 'row-5 e']);
  });

  it('a spoilt website in a plain list removes no row, however often it is sent', async ({ upload, stored }) => {
    await upload(['url', 'a.example', 'b.example', 'ask Sam']);
    for (const prune of [false, true, true])
      await upload(['url', 'a.example', 'b example', 'ask Sam'], { ...NORTH, prune });
    expect(await stored()).toEqual(['row-1 a', 'row-2 b', 'row-3 ask Sam']);
    expect(await upload(['url', 'a.example', 'ask Sam'])).toMatchObject({ pruned: 1 });
  });

  for (const [name, header, lineOf] of [
    ['website', 'id,name,url\n', (n) => `1${n},Shop ${n},https://shop${n}.example/en`],
    ['website, with no ids', 'name,url\n', (n) => `Shop ${n},shop${n}.example`],
    ['plain list', '', (n) => `shop${n}.example`],
    ['id', 'url,id\n', (n) => `shop${n}.example,10${n}`],
    ['note', 'id,url,note\n', (n) => `${n},shop${n}.example,open late`],
  ])
    it(`a file cut in its last cell changes nothing, and a whole one needs no line end: ${name}`, async ({
      upload,
      all,
    }) => {
      const file = (...numbers) => header + numbers.map(lineOf).join('\n');
      await upload(file(1, 2, 3));
      const before = comparable(await all());
      for (const lost of [1, 2, Math.min(14, lineOf(2).split(',').at(-1).length)].filter((n) => n < lineOf(2).length)) {
        const { incomplete } = await upload(file(1, 2).slice(0, -lost));
        expect([comparable(await all()), incomplete], String(lost)).toEqual([before, expect.any(String)]);
      }
      expect(await upload(file(1, 2))).toMatchObject({ unchanged: 2, pruned: 1 });
      expect(await upload(file(1, 4))).toMatchObject({ added: 1, pruned: 1 });
    });

  it('lines that two stray quotes have merged change no stored row', async ({ upload, all }) => {
    for (const ids of [['id,', '1,', '2,', '3,'], Array(4).fill('')]) {
      const options = { list: `north${ids[1]}`, prune: true };
      const file = (quote) =>
        ['name,url', `${quote}Ash,a.example`, 'Birch,b.example', `Cedar${quote},c.example`].map(
          (line, at) => ids[at] + line,
        );
      await upload(file(''), options);
      const before = comparable(await all());
      expect(await upload(file('"'), options)).toMatchObject({
        unusableRows: [{ kept: true, problem: expect.stringContaining('Check its quotes') }],
      });
      expect(comparable(await all())).toEqual(before);
    }
  });

  for (const prune of [true, false])
    it(`a row with no id and no website outlasts edits, with prune ${prune}`, async ({ upload, all }) => {
      const send = (...lines) => upload(lines, { ...NORTH, prune });
      const rows = async () => (await all()).map(({ key, id }) => `${id} ${key}`).sort();
      await send('name,phone,url', 'Stall,0500,', 'Stall,0600,', 'Ash,,');
      const before = await rows();
      const header = 'name,phone,url,note';
      for (const lines of [
        ['Stall,0600,,b', 'Stall,0500,,a', 'Ash,,,c'],
        ['Stall,0600,,b', 'Stall,0501,,a', 'Ash,,a.example,c'],
        ['Fish Stall,0600,,b', 'Stall,0501,,a', 'Ash,,a.example,c'],
      ])
        for (const _ of [1, 2]) {
          await send(header, ...lines);
          expect(await rows(), lines.join()).toEqual(before);
        }
      expect((await all()).map(({ id, columns }) => `${id} ${columns.note}`).sort()).toEqual([
        'row-1 a',
        'row-2 b',
        'row-3 c',
      ]);
      await send(header, 'Van,0700,,b', 'Stall,0501,,a', 'Ash,,a.example,c');
      expect(await rows()).toContainEqual(expect.stringMatching(/^row-4 /));
    });

  it('rows keep their keys when a spreadsheet takes the zeros from their ids', async ({ upload, keys, stored }) => {
    const file = (zeros) => ['id,url', `${zeros}1,a.example`, `${zeros}2,a.example`, `${zeros}10,`];
    await upload(file('00'));
    const before = await keys();
    for (const [zeros, prune] of [
      ['', true],
      ['', true],
      ['0', false],
      ['00', true],
    ]) {
      await upload(file(zeros), { ...NORTH, prune });
      expect([await keys(), await stored()]).toEqual([before, [`${zeros}1 a`, `${zeros}10 `, `${zeros}2 a`]]);
    }
    expect(await upload([...file('00'), '1,a.example'])).toMatchObject({ added: 1, changed: 0 });
  });

  it('two inputs at once give no id twice', async ({ planOf, apply, stored }) => {
    const plans = [await planOf(['a.example', 'b.example'], {}), await planOf(['c.example', 'a.example'], {})];
    await Promise.all(plans.map((planned) => apply(planned, {})));
    expect([(await stored()).length, new Set((await stored()).map((row) => row.split(' ')[0])).size]).toEqual([3, 3]);
  });

  it('rows keep their keys when the file gains, changes or loses its ids', async ({ upload, keys, stored }) => {
    const file = (a = 'a') => ['Customer,Code,url', `c1,x1,${a}.example`, 'c2,x2,b.example', 'c3,x3,'];
    await upload(file());
    const before = await keys();
    for (const [id, a, expected] of [
      ['Customer', 'a', ['c1 a', 'c2 b', 'c3 ']],
      [undefined, 'z', ['c1 z', 'c2 b', 'c3 ']],
      ['Code', 'z', ['x1 z', 'x2 b', 'x3 ']],
      [[], 'z', ['x1 z', 'x2 b', 'x3 ']],
    ]) {
      await upload(file(a), { ...NORTH, columns: { id } });
      expect([await stored(), await keys()], String(id)).toEqual([expected, before]);
    }
  });

  it('a file whose place_id was not taken for the id is not doubled', async ({ upload, keys, stored }) => {
    const file = ['title,website,place_id', 'Alder,a.example,p1', 'Birch,,p2'];
    await upload(file, { columns: { id: [] } });
    const before = await keys();
    for (const _ of [1, 2]) await upload(file, {});
    expect([await stored(), await keys()]).toEqual([['p1 a', 'p2 '], before]);
  });

  it('a list remembers its columns, its branches, and its encoding for text that is not UTF-8', async ({
    upload,
    all,
    open,
  }) => {
    const file = 'No,Shop,Name,Web\n1,Café Alder,Sam,a.example\n';
    const reading = { columns: { id: ['No'], name: ['Shop'] }, encoding: 'windows-1252', branches: true };
    await upload(Buffer.from(file, 'latin1'), { list: 'North', ...reading });
    for (const encoding of ['latin1', 'utf8'])
      expect(await upload(Buffer.from(file, encoding))).toMatchObject({ unchanged: 1, list: 'North' });
    expect([await all(), await lists(open)]).toMatchObject([[{ id: '1', columns: { Shop: 'Café Alder' } }], [reading]]);
    await expect(upload(['Shop,Web', 'Alder,a.example'])).rejects.toThrow(/no column "No"/);
  });

  it('a plan names the corrections at stake, and a removal goes no further than was seen', async ({
    upload,
    open,
    stored,
  }) => {
    await upload([...ABC, 'd,four,,GB']);
    await open.store.rows.edit((await collect(records(open)))[2].key, () => ({
      corrections: { name: {}, phones: {} },
    }));
    expect(await upload(ABC.slice(0, 2), { ...NORTH, maxRemoved: 2 })).toMatchObject({
      ...{ removed: 3, corrections: 2, removedRows: [{ id: 'c', corrections: 2 }, { id: 'b' }, { id: 'd' }] },
      ...{ pruned: 0, refusedPruning: expect.stringContaining('changed since') },
    });
    await upload(ABC.slice(0, 2), { ...NORTH, maxRemoved: 3 });
    expect(await stored()).toEqual(['a a']);
  });

  it('rows that are in no list can move into one, under their keys', async ({ upload, keys, all, open }) => {
    await upload([...ABC, ',four,d.example,GB', 'other,,z.example,'], {});
    const before = await keys();
    const file = [...ABC, ',four,d.example,GB'];
    expect(await upload(file, { list: 'north', takeUnlisted: true })).toMatchObject({ taken: 4, added: 0 });
    expect(await upload(file)).toMatchObject({ unchanged: 4, removed: 0 });
    const follower = new Follower();
    await follower.follow((filter) => changes(open, { ...filter, list: 'north' }));
    expect([await keys(), comparable(follower.records.values())]).toEqual([
      before,
      comparable((await all()).filter(({ id }) => id !== 'other')),
    ]);
    await expect(upload(file, { list: 'north', takeUnlisted: true })).rejects.toMatchObject({ code: 'usage' });
  });

  it('a new line above changes no row that has no website', async ({ upload, open }) => {
    await upload(['id,url', 'a,', 'b,']);
    // The feed keeps a first commit in its short form.
    for (const { lines } of await open.store.database.prisma.change.findMany()) expect(lines).not.toContain('Added');
    const after = await open.store.feed.end();
    await upload(['id,url', 'c,c.example', 'a,', 'b,']);
    expect([...new Set((await collect(changes(open, { after }))).map(({ id }) => id))]).toEqual(['c']);
  });
});
