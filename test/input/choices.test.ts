import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { mergeChoices, parseChoices } from '../../src/input/choices.js';
import { readRows } from '../../src/input/rows.js';
import { collect } from '../support/records.js';

const read = (content, options?) => collect(readRows(['-'], Readable.from([Buffer.from(content)]), options));
const crm = '#,Ref,Trade,Name,Line,Phone,Site\n7,x,Alder,Sam Owner,0141 496 0123,07700 900123,a.example\n';

describe('chosen columns', () => {
  test('win over the usual names, and are told in the order of the file', async () => {
    const told = [];
    const columns = parseChoices(['id=#', 'name=trade', 'Phones=Line']);
    const [row] = await read(crm, { columns, onRole: (header, role) => told.push(`${header} ${role}`) });
    expect(row).toMatchObject({ id: '7', known: { name: 'Alder', phones: '0141 496 0123' }, columns: { Ref: 'x' } });
    expect(told).toEqual(['# id', 'Ref none', 'Trade name', 'Name none', 'Line phone', 'Phone none', 'Site url']);
  });

  test('can take a role away', async () => {
    const [row] = await read(crm, { columns: parseChoices(['none=Ref', 'none=Name', 'phone=']) });
    expect(row).toMatchObject({ hasId: false, known: null, columns: { Ref: 'x', Name: 'Sam Owner' } });
  });

  test('must be in the table, but a remembered one only if it is the id or the website', async () => {
    await expect(read(crm, { columns: { hours: 'Open' } })).rejects.toThrow('no column "Open"');
    await expect(read(crm, { remembered: { id: 'Key' } })).rejects.toThrow('no column "Key"');
    expect(await read(crm, { remembered: { hours: 'Open' } })).toHaveLength(1);
  });

  test.each([
    [['name'], 'ROLE=HEADER'],
    [['colour=Name'], 'no role'],
    [['name=Trade', 'name=Name'], 'Only one column'],
    [['name=Line', 'phone=line'], 'cannot be both'],
  ])('%j is refused', async (pairs, message) => {
    await expect(async () => read(crm, { columns: parseChoices(pairs) })).rejects.toThrow(message);
  });

  test('a later choice frees the role and the header of an earlier one', () => {
    const earlier = { name: 'Name', phone: ['Line'], none: ['Trade', 'Ref'] };
    expect(mergeChoices(earlier, { name: 'trade', none: 'Line' })).toEqual({ name: ['trade'], none: ['Ref', 'Line'] });
  });
});

test.each([
  ['Shop,Name', 'Alder,Sam Owner', { name: 'Alder' }],
  ['Shop,Name', ',Sam Owner', null],
  ['Title,Company', 'Mrs,Alder', { name: 'Alder' }],
  ['Store,Name', 'GL-012,Alder', { name: 'Alder' }],
  ['shop,name', 'hairdresser,Alder', { name: 'Alder' }],
  ['shop,name', ',Alder', { name: 'Alder' }],
  ['Work phone,Street 1,Post town', '0141,8 Row,Ayr', { phones: '0141', address: '8 Row, Ayr' }],
])('the known facts under %s: %s', async (header, cells, known) => {
  expect((await read(`url,${header}\na.example,${cells}\n`))[0].known).toEqual(known);
});

describe('a damaged file', () => {
  async function judged(content) {
    const reasons = [];
    const rows = await read(content, { onIncomplete: (reason) => reasons.push(reason) });
    return [rows.filter((row) => row.unreadable).map((row) => (row.hasId ? row.id : null)), reasons.length > 0];
  }
  const elements = '{"version":0.6,"elements":[{"type":"node","id":1,"tags":{"website":"a.example"}}]';

  test.each([
    ['a stray comma after the id', 'id,note,url\n1,a, b,a.example\n', ['1'], false],
    ['a stray comma before the id', 'note,id,url\na,2,1,a.example\n', [null], true],
    ['a mistyped country', 'url,country,fsq_place_id\na.example,Scotlnd,f1\n', ['f1'], false],
    ['an open quote', 'id,note,url\n1,"a,a.example\n2,b,b.example\n', ['1'], true],
    ['no website', 'id,url\n1,\n2,b.example\n', [], false],
    ['half a line of JSON', '{"id":1,"url":"a.example"}\n{"id":2,"url":"b.ex', ['2'], true],
    ['half an id in JSON', '{"id":1,"url":"a.example"}\n{"url":"b.example","id":2', [null], true],
    ['a stray comma after the website', 'url,id,note\na.example,1,a, b\n', [null], true],
    ['a missing comma', 'id,url,note\n1,a.example,\n2www.b.example,x\n', [null], true],
    ['a last row that is cut off', 'id,url,note\n1,a.example,\n2,b.example,\n3,c.exa', ['3'], true],
    ['a last row that is only short', 'id,url,note\n1,a.example,\n2,b.example,\n3,c.example\n', [], false],
    ['two stray quotes that make valid CSV', 'id,url,note\n1,a.example,"oops\n2,b.example,12"\n', [], true],
    ['an address on two lines', 'id,address,town,url\n1,"8 Main St\nAyr, KA7",Ayr,a.example\n', [], false],
    ['an Overpass count of more', `${elements.slice(0, -1)},{"type":"count","tags":{"total":"2"}}]}`, [], true],
    ['a whole Overpass reply', `${elements}}`, [], false],
    ['an Overpass remark', `${elements},"remark":"runtime error: Query timed out"}`, [], true],
    ['an Overpass reply cut after its elements', `${elements},"rem`, [], true],
  ])('%s', async (_, content, unreadable, isIncomplete) => {
    expect(await judged(content)).toEqual([unreadable, isIncomplete]);
  });

  test('an Overpass remark is shown where there are no rows', async () => {
    await expect(read('{"version":0.6,"elements":[\n],\n"remark":"Query timed out"}')).rejects.toThrow('timed out');
  });
});

test.each(['utf8', 'latin1'] as const)('a remembered encoding reads a file in %s', async (encoding) => {
  const rows = await read(Buffer.from('url,name\na.example,Café\n', encoding), { rememberedEncoding: 'windows-1252' });
  expect(rows).toMatchObject([{ known: { name: 'Café' }, place: 'standard input, line 2' }]);
});

test('a table with no column of websites still tells its header', async () => {
  const told = [];
  const reading = read('My shops\nShop,Ziel\nAlder,a.example\nBirch,b.example\n', {
    onRole: (name) => told.push(name),
  });
  await expect(reading).rejects.toMatchObject({ advice: 'choose-url-column' });
  expect(told).toEqual(['Shop', 'Ziel']);
});
