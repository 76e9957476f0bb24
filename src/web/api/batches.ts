import { z } from 'zod';
import { requireListings } from '../../app/home.js';
import { add } from '../../app/rows.js';
import { counted } from '../../output/html.js';
import { downloadOf } from './download.js';
import { endpoint, MAX_UPLOAD_MB } from './endpoint.js';
import { ApiError } from './errors.js';
import * as s from './schemas.js';

const MAX_ROWS = 10_000;

const newRow = z
  .union([
    s.text.describe('A website.'),
    z.strictObject({
      url: s.text,
      id: s.text.optional(),
      country: s.text.optional(),
      kind: z.enum(['own', 'service']).optional(),
      columns: z
        .record(s.text, s.text)
        .optional()
        .describe("Your own columns. Known facts are read from them, as from a file's."),
    }),
  ])
  .meta({ id: 'Row' });
const rows = z.array(newRow).min(1).max(MAX_ROWS);
const batchId = { id: s.text };

export const BATCH_ENDPOINTS = [
  endpoint({
    id: 'addRows',
    method: 'POST',
    path: '/rows',
    summary: 'Store rows without visiting them. New sites are due at once, for the next refresh',
    input: z.strictObject({ rows, list: s.list }),
    output: z.object({
      items: z.array(z.object({ key: s.text, id: s.text, url: s.text, problem: s.text.nullable() })),
    }),
    async run({ home }, { rows, list }) {
      requireListings(home, 'adding rows');
      return { items: await add(home, rows, { list }) };
    },
  }),
  endpoint({
    id: 'upload',
    method: 'POST',
    path: '/uploads',
    summary: `Send a file of rows, of at most ${MAX_UPLOAD_MB} MB, and learn what was understood of it`,
    input: z.strictObject({
      name: s.text.min(1).describe("The file's name, such as sites.csv."),
      urlColumn: s.text.optional(),
      idColumn: s.text.optional(),
      encoding: s.text.optional().describe('Such as windows-1252.'),
    }),
    takesFile: true,
    output: z.object({
      id: s.text,
      name: s.text,
      rows: s.number,
      unusable: s.number,
      problems: z.array(s.text),
      columns: z.array(
        z.object({
          name: s.text,
          role: s.text.nullable().describe('What it is taken for, such as `url` or `phones`.'),
        }),
      ),
      sample: z.array(z.object({ id: s.text, url: s.text, country: s.text.nullable(), known: s.known.nullable() })),
    }),
    run: ({ uploads }, { name, ...options }, file) => uploads.add(name, file, options),
  }),
  endpoint({
    id: 'startBatch',
    method: 'POST',
    path: '/batches',
    summary: 'Start to crawl an upload, or some rows',
    input: z.strictObject({
      upload: s.text.optional().describe("An upload's id."),
      rows: rows.optional(),
      list: s.list,
      again: z.boolean().optional().describe('Also visit sites that were visited in the last 24 hours.'),
      prune: z.boolean().optional().describe("Also remove the list's rows that the input no longer has."),
      yes: z.boolean().optional().describe('Let `prune` remove over half of the list.'),
    }),
    output: s.batch,
    async run({ batches, uploads }, { upload, rows, ...options }) {
      if (options.prune && options.list === undefined)
        throw new ApiError('usage', 'name the list whose missing rows are to be removed.');
      if (rows && upload === undefined)
        return batches.start({ ...options, crawl: rows }, counted(rows.length, 'row'), rows.length);
      if (rows || upload === undefined) throw new ApiError('usage', 'give either "upload" or "rows".');
      const file = uploads.get(upload);
      return batches.start({ ...options, crawl: file.read() }, file.name, file.rows);
    },
  }),
  endpoint({
    id: 'refresh',
    method: 'POST',
    path: '/refresh',
    summary: 'Start a batch that visits what is due, or else the named rows now',
    input: z.strictObject({
      rows: z.array(s.text).min(1).max(1000).optional().describe('Keys, ids or URLs.'),
      list: s.list,
    }),
    output: s.batch,
    run: ({ batches }, plan) =>
      batches.start(plan, `Refresh of ${plan.rows ? counted(plan.rows.length, 'row') : 'what is due'}`),
  }),
  endpoint({
    id: 'listBatches',
    method: 'GET',
    path: '/batches',
    summary: 'The batches that this console has started, the latest first',
    input: z.strictObject({}),
    output: z.object({ items: z.array(s.batch) }),
    run: async ({ batches }) => ({ items: batches.list() }),
  }),
  endpoint({
    id: 'getBatch',
    method: 'GET',
    path: '/batches/{id}',
    summary: 'How far a batch has got',
    input: z.strictObject(batchId),
    output: s.batch,
    run: async ({ batches }, { id }) => batches.get(id),
  }),
  endpoint({
    id: 'stopBatch',
    method: 'POST',
    path: '/batches/{id}/stop',
    summary: 'Stop a batch. What it has finished stays stored',
    input: z.strictObject(batchId),
    output: s.batch,
    run: async ({ batches }, { id }) => batches.stop(id),
  }),
  endpoint({
    id: 'downloadBatch',
    method: 'GET',
    path: '/batches/{id}/records',
    summary: "A batch's records as they are now, in the order of its rows, as a file",
    input: z.strictObject({ ...batchId, format: s.format }),
    output: 'download',
    run: async ({ batches }, { id, format }) => downloadOf(batches.records(id), format),
  }),
];
