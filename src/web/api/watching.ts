import { z } from 'zod';
import type { OpenHome } from '../../app/home.js';
import { dismissRest, editItem, type ItemEdit, MAX_CHARS, undoDismissal } from '../../app/item-edits.js';
import { editorPage, itemRecordsIn, listSources, removeSource } from '../../app/items.js';
import { Subjects } from '../../language/subjects.js';
import type { ItemRecord } from '../../model/item.js';
import { WAYS_TO_FOLLOW } from '../../model/source.js';
import { formatItems, ITEM_FILES } from '../../output/items/export.js';
import { recordOf } from '../../output/items/records.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

const verdict = z.enum(['kept', 'dismissed']);
const optional = s.text.nullable();
const writer = z.enum(['person', 'model']).nullable();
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
    publishedOn: z.iso.date().nullable(),
    change: z.object({ since: s.time, added: s.number, changed: s.number, removed: s.number }).nullable(),
    seenAt: s.time,
    readAt: s.time.nullable(),
    subjects: z.array(s.text),
    headline: optional,
    summary: optional,
    headlineBy: writer,
    summaryBy: writer,
    quotes: z.array(s.text),
    aiUse: z.enum(['allowed', 'withheld']),
    verdict: verdict.nullable(),
    note: optional,
  })
  .meta({ id: 'Item' });
const id = s.text.describe("An item's id, or its article's address.");
const ownWords = s.text.optional().describe('In your own words. Empty text takes yours away.');
const parts = {
  verdict: verdict.nullable().optional(),
  headline: ownWords,
  summary: ownWords,
  note: s.text.optional(),
};
const dismissal = s.time.describe('Only items that had been found by this time. It also names the dismissal.');
const FILE_FORMATS = Object.keys(ITEM_FILES) as (keyof typeof ITEM_FILES)[];

async function edited(home: OpenHome, which: string, edit: ItemEdit, was?: ItemEdit): Promise<ItemRecord> {
  return recordOf(await editItem(home, which, edit, was), new Subjects(home.settings.subjects));
}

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
    async run({ home }, { verdict = null, ...rest }) {
      const { items, next } = await editorPage(home, { verdict, ...rest });
      return { items: items.map(({ record }) => record), next };
    },
  }),
  endpoint({
    id: 'exportItems',
    method: 'GET',
    path: '/items/export',
    summary: 'Items as a file, or their citations',
    input: z.strictObject({
      format: z.enum(FILE_FORMATS).default('jsonl'),
      verdict: verdict.optional().describe('By default, all but the dismissed.'),
      subject: s.text.optional(),
    }),
    output: 'download',
    mediaTypes: Object.values(ITEM_FILES).map(({ type }) => type),
    async run({ home }, { format, verdict, subject }) {
      const { bot } = home.settings;
      const { extension, type } = ITEM_FILES[format];
      const items = itemRecordsIn(home, { verdicts: verdict ? [verdict] : [null, 'kept'], subject });
      const chunks = formatItems(items, format, { botName: bot.name, botUrl: bot.url, nowMs: home.clock() });
      return { name: `${verdict ?? 'items'}.${extension}`, type, chunks };
    },
  }),
  endpoint({
    id: 'dismissRest',
    method: 'PUT',
    path: '/items/dismissals/{at}',
    summary: 'Dismiss every item that nobody has decided on',
    input: z.strictObject({ at: dismissal, subject: s.text.optional() }),
    output: z.object({ dismissed: s.number }),
    run: async ({ home }, { at, subject }) => ({ dismissed: await dismissRest(home, Date.parse(at), subject) }),
  }),
  endpoint({
    id: 'undoDismissal',
    method: 'DELETE',
    path: '/items/dismissals/{at}',
    summary: 'Put back the items of one dismissal, but for those decided on since',
    input: z.strictObject({ at: dismissal }),
    output: z.object({ putBack: s.number }),
    run: async ({ home }, { at }) => ({ putBack: await undoDismissal(home, Date.parse(at)) }),
  }),
  endpoint({
    id: 'editItem',
    method: 'PUT',
    path: '/items/{id}',
    summary: 'Save any of a verdict, a headline, a summary and a note, all or none',
    input: z.strictObject({
      id,
      ...parts,
      was: z
        .strictObject(parts)
        .optional()
        .describe('What you began from. A part that you change, and someone else has changed since, is a conflict.'),
    }),
    output: item,
    run: ({ home }, { id, was, ...edit }) => edited(home, id, edit, was),
  }),
  endpoint({
    id: 'markItem',
    method: 'PUT',
    path: '/items/{id}/verdict',
    summary: 'Keep or dismiss an item; null undoes either',
    input: z.strictObject({ id, verdict: verdict.nullable(), note: s.text.max(MAX_CHARS.note).optional() }),
    output: item,
    run: ({ home }, { id, ...edit }) => edited(home, id, edit),
  }),
  endpoint({
    id: 'summariseItem',
    method: 'PUT',
    path: '/items/{id}/summary',
    summary: "Give an item a headline or a summary. One that copies the publisher's words is refused",
    input: z.strictObject({ id, headline: ownWords, summary: ownWords }),
    output: item,
    run: ({ home }, { id, ...edit }) => edited(home, id, edit),
  }),
  endpoint({
    id: 'listSources',
    method: 'GET',
    path: '/sources',
    summary: 'Every watched source, those that need a person first',
    input: z.strictObject({}),
    output: z.object({
      items: z.array(
        z.object({
          url: s.text,
          name: optional,
          state: s.sourceState,
          cause: optional,
          advice: optional,
          followedAs: z.enum(WAYS_TO_FOLLOW).nullable(),
          feedUrl: optional,
          answeredAt: s.time.nullable(),
          nextTryAt: s.time.nullable(),
        }),
      ),
    }),
    run: async ({ home }) => ({ items: await listSources(home) }),
  }),
  endpoint({
    id: 'removeSource',
    method: 'POST',
    path: '/sources/removals',
    summary: 'Mark a source as taken off the list. Its items stay, and a list that still names it brings it back',
    input: z.strictObject({ url: s.text }),
    output: z.object({ url: s.text }),
    run: ({ home }, { url }) => removeSource(home, url).then(() => ({ url })),
  }),
];
