import { describe, expect, test } from 'vitest';
import { openHome } from '../../src/app/home.js';
import { add, counts, search } from '../../src/app/operations.js';
import { makeHome } from '../support/home.js';
import { lacksPostgresql, usePostgresql } from '../support/postgresql.js';
import { listingWith } from '../support/records.js';
import { startWeb } from '../support/web.js';

const server = usePostgresql();
const SITES = {
  'https://www.otter.example/menu?x=1': { name: "Otter's Bar & Grill", phones: ['+441174960133'] },
  'https://xn--bckerei-mller-bfb28a.example/': { name: 'Brot und Butter', phones: ['+493514960123'], hours: null },
  'https://ramen.example/': { name: '山田食堂', phones: ['+12025550143'] },
};

describe.each(['sqlite', 'postgresql'])('on %s', (provider) => {
  test.skipIf(provider === 'postgresql' && lacksPostgresql)(
    'search finds a record however it is asked for, a page at a time',
    async () => {
      const home = await openHome(
        await makeHome(await startWeb(), provider === 'sqlite' ? {} : { database: await server.createDatabase() }),
      );
      const found = async (wanted) => (await search(home, wanted)).items.map(({ id }) => id).join();
      try {
        await add(
          home,
          Object.keys(SITES).map((url, n) => ({ id: `s${n}`, url })),
          { list: "Sam's list" },
        );
        await add(
          home,
          Array.from({ length: 120 }, (_, n) => ({ id: `b${n}`, url: '', columns: { town: 'Łódź' } })),
        );
        for (const [url, facts] of Object.entries(SITES))
          await home.store.sites.saveListing({
            url,
            finalUrl: url,
            country: null,
            kind: null,
            at: 1,
            nextCheckAt: 2,
            aiUse: 'allowed',
            memory: {},
            links: [],
            isChanged: true,
            rereading: null,
            listing: listingWith(facts),
          });

        for (const text of [
          'bar and grill',
          'OTTERS gri',
          'tel:+44-117-496-0133',
          '\u202a0117 496–0133\u202c',
          '+44 (0)117 4960133',
          '496 0133',
          'Tel. 0117 496 0133',
          'Phone: (0117) 496 0133,',
          '"0117 496 0133"',
          '☎ +44 117 496 0133',
          'tel:+44-117-496-0133;ext=2',
          '(https://www.otter.example/menu).',
          '“https://www.otter.example/”',
          'https://www.otter.example/menu?x=1',
          's0',
        ])
          expect(await found({ text }), text).toBe('s0');
        for (const text of [
          'bäckerei-müller.example',
          'https://www.bäckerei-müller.example/kontakt/index.html',
          'backerei',
          'xn--bckerei-mller-bfb28a.example',
          'Brot & Butter',
          '0351/4960123',
        ])
          expect(await found({ text }), text).toBe('s1');
        for (const text of ['食堂', '(202) 555-0143']) expect(await found({ text }), text).toBe('s2');
        for (const text of [
          '"',
          "' OR 1=1 --",
          'otter NOT grill',
          '#status:listed',
          'a_b.example/x',
          'http://[::1]/a.b',
          'otter.example/wine',
          '*',
          'a'.repeat(5000),
          '\0',
        ])
          expect(await found({ text }), text).toBe('');
        expect(await found({ list: "Sam's list", statuses: ['listed', 'held'], missing: 'hours' })).toBe('s1');

        const wanted = { text: 'lodz', reasons: ['input'], limit: 100 };
        const first = await search(home, wanted);
        const second = await search(home, { ...wanted, after: first.next });
        expect([
          first.remaining,
          second.next,
          new Set([...first.items, ...second.items].map(({ id }) => id)).size,
        ]).toEqual([120, null, 120]);
        expect(await counts(home)).toMatchObject({
          records: 123,
          outcomes: { 'failed/input': 120 },
          missing: { hours: 1 },
          lists: [{ name: "Sam's list", records: 3 }],
        });
        await expect(search(home, { statuses: ['lost'] })).rejects.toMatchObject({ code: 'usage' });
      } finally {
        await home.store.close();
      }
    },
  );
});
