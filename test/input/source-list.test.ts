import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readSourceList } from '../../src/input/source-list.js';

const listOf = (content) => readSourceList(['-'], Readable.from([Buffer.from(content)]));
const OPML = `<?xml version="1.0"?>\n<opml version="2.0"><body><outline text="Rivers">
<outline text="Locks &amp; Weirs" xmlUrl="feed://weir.example/feed" htmlUrl="https://weir.example/" class="primary" license="CC BY 4.0"/>
</outline><outline text="Trust" xmlUrl="https://trust.example/rss"/></body></opml>`;

test.each([
  ['UTF-8', OPML],
  ['UTF-16', Buffer.from(`\ufeff${OPML}`, 'utf16le')],
])('OPML with folders, in %s', async (_, content) =>
  expect((await listOf(content)).rows).toEqual([
    {
      url: 'https://weir.example/feed',
      name: 'Locks & Weirs',
      class: 'primary',
      licence: 'open',
      filters: [],
      follow: null,
    },
    { url: 'https://trust.example/rss', name: 'Trust', class: 'press', licence: null, filters: [], follow: null },
  ]),
);

test('a table as a spreadsheet saves it prefers its feed column to its website', async () =>
  expect(
    (await listOf('\ufeffWebsite;Feed URL;Class;License\r\nweir.example;weir.example/feed; Primary ;Allowed\r\n')).rows,
  ).toMatchObject([{ url: 'https://weir.example/feed', class: 'primary', licence: 'allowed' }]));

test('a bad row is named, and an unknown value gives the cautious default', async () => {
  const { rows, problems } = await listOf('url,class,licence\nnot a site,,\nweir.example,primry,CC BY-NC\n');
  expect(rows).toMatchObject([{ class: 'press', licence: null }]);
  expect(problems).toEqual([
    expect.stringContaining('line 2'),
    expect.stringContaining('"primry"'),
    expect.stringContaining('"CC BY-NC"'),
  ]);
});

test('two rows for one sitemap are one source with both filters', async () =>
  expect(
    (await listOf('url,filter\nweir.example/map,/news/\nhttp://www.weir.example/map,https://weir.example/blog/\n'))
      .rows,
  ).toMatchObject([{ filters: ['/blog/', '/news/'] }]));

test('OPML with no feeds is refused', () =>
  expect(listOf('<opml><body><outline text="Empty"/></body></opml>')).rejects.toThrow(
    'There are no feeds in standard input.',
  ));
