import { z } from 'zod';
import { getItem, itemPage, listSources, markItems, summariseItem } from '../../app/items.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

const verdict = z.enum(['kept', 'dismissed']);
const optional = s.text.nullable();
const item = z
  .object({
    id: s.text,
    url: s.text,
    source: s.text,
    publisher: s.text,
    author: optional,
    sourceHeadline: optional,
    snippet: optional,
    publishedAt: s.time.nullable(),
    seenAt: s.time,
    readAt: s.time.nullable(),
    subjects: z.array(s.text),
    headline: optional,
    summary: optional,
    summaryBy: z.enum(['person', 'model']).nullable(),
    quotes: z.array(s.text),
    aiUse: z.enum(['allowed', 'withheld']),
    verdict: verdict.nullable(),
    note: optional,
  })
  .meta({ id: 'Item' });
const id = s.text.describe("An item's id, or its article's address.");
const ownWords = s.text.optional().describe('In your own words. Empty text takes yours away.');

export const WATCHING_ENDPOINTS = [
  endpoint({
    id: 'listItems',
    method: 'GET',
    path: '/items',
    summary: 'One page of watched items, the latest first. A page can be short and yet have a next',
    input: z.strictObject({
      verdict: verdict.optional().describe('By default, those that nobody has decided on.'),
      subject: s.text.optional(),
      ...s.paging,
    }),
    output: z.object({ items: z.array(item), next: s.next }),
    run: ({ home }, { verdict, ...rest }) => itemPage(home, { verdict: verdict ?? null, ...rest }),
  }),
  endpoint({
    id: 'markItem',
    method: 'PUT',
    path: '/items/{id}/verdict',
    summary: 'Keep or dismiss an item; null undoes either',
    input: z.strictObject({ id, verdict: verdict.nullable(), note: s.text.max(1000).optional() }),
    output: item,
    async run({ home }, { id, verdict, note }) {
      const { item } = await getItem(home, id); // once it is no longer kept, its publisher's unlisting may hide it
      await markItems(home, [id], verdict, note);
      return { ...item, verdict, note: note === undefined ? item.note : note.trim() || null };
    },
  }),
  endpoint({
    id: 'summariseItem',
    method: 'PUT',
    path: '/items/{id}/summary',
    summary: "Give an item a headline or a summary. One that copies the publisher's words is refused",
    input: z.strictObject({ id, headline: ownWords, summary: ownWords }),
    output: item,
    async run({ home }, { id, ...words }) {
      await summariseItem(home, id, words);
      return (await getItem(home, id)).item;
    },
  }),
  endpoint({
    id: 'listSources',
    method: 'GET',
    path: '/sources',
    summary: 'Every watched source, those that need a person first',
    input: z.strictObject({}),
    output: z.object({
      items: z.array(
        z.object({ url: s.text, name: optional, state: s.sourceState, cause: optional, answeredAt: s.time.nullable() }),
      ),
    }),
    run: async ({ home }) => ({ items: await listSources(home) }),
  }),
];
