import { expect, test } from 'vitest';
import { inputRowsOf, type Row } from '../../src/app/rows.js';
import { knownFactsOf, rolesOf } from '../../src/input/known.js';
import { addressesIn } from '../../src/input/website.js';

test.each([
  [{ address: 'Fennel St', 'house number': '8', city: 'Leeds' }, '8 Fennel St, Leeds'],
  [{ address: '8 Fennel St, Leeds', 'house number': '8', city: 'Leeds' }, '8 Fennel St, Leeds'],
  [{ address: '8 Bathurst Road', city: 'Bath' }, '8 Bathurst Road, Bath'],
  [{ 'Address 1': 'Mill House', 'Address 2': '8 Fennel St', Town: 'Leeds' }, 'Mill House, 8 Fennel St, Leeds'],
  [{ street_number: '8', street_name: 'Fennel St', city: 'Leeds' }, '8 Fennel St, Leeds'],
])('an address in the parts %j', (columns, address) => {
  expect(knownFactsOf(rolesOf(columns))).toEqual({ address });
});

test('a bare semicolon separates hosts, but not the parts of a path', () => {
  expect(addressesIn('alder.example;finch.example')).toEqual(['alder.example', 'finch.example']);
  expect(addressesIn('alder.example/a;b.html')).toEqual(['alder.example/a;b.html']);
});

test("a program's rows are read as a file's are", async () => {
  const given = [
    { id: 17, url: '/url?q=https://alder.example/', columns: { phone: 1414960123, name: null } },
    { id: '', url: null },
    'https://www.google.com/maps/place/Alder',
  ] as unknown as Row[];
  const rows = [];
  for await (const row of inputRowsOf(given)) rows.push(row);
  expect(rows).toMatchObject([
    { id: '17', url: 'https://alder.example/', columns: { name: '' }, known: { phones: '1414960123' } },
    { id: 'row-2', hasId: false, url: '' },
    { problem: 'the row has a link to a map, but no website' },
  ]);
});
