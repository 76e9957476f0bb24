import { z } from 'zod';
import { requireListings } from '../../app/home.js';
import { add, lists, type PlanOptions, plan } from '../../app/lists.js';
import type { Input } from '../../app/rows.js';
import { previewOf, type Uploads } from '../../app/uploads.js';
import { mergeChoices } from '../../input/choices.js';
import { choicesOf } from '../../input/rows.js';
import { COLUMN_ROLES } from '../../model/column-roles.js';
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

const reading = {
  columns: z
    .partialRecord(z.enum(COLUMN_ROLES), z.union([s.text, z.array(s.text)]))
    .optional()
    .describe("The header of each role's column. A list remembers this, and the next two."),
  encoding: s.text.optional().describe('Such as windows-1252.'),
  branches: z.boolean().optional().describe('Also make a record for each branch of a chain.'),
};
const planned = {
  upload: s.text.optional().describe("An upload's id."),
  rows: rows.optional(),
  list: s.list,
  ...reading,
  prune: z.boolean().optional().describe("Also remove the list's rows that the input no longer has."),
  takeUnlisted: z.boolean().optional().describe("Move the input's rows that are in no list into a new list."),
};
const planOutput = z
  .object({
    list: s.text.nullable(),
    isNewList: z.boolean(),
    reading: z.object(reading),
    ...{ rows: s.number, added: s.number, changed: s.number, unchanged: s.number, repeated: s.number },
    ...{ unusable: s.number, taken: s.number, removed: s.number },
    corrections: s.number.describe('Those of the rows that would be removed.'),
    needsYes: z.boolean(),
    incomplete: s.text.nullable().describe('Why the input may lack rows. Nothing is then removed.'),
    unusableRows: z.array(z.object({ id: s.text.nullable(), url: s.text, problem: s.text, kept: z.boolean() })),
    removedRows: z.array(
      z.object({ key: s.text, id: s.text, url: s.text, name: s.text.nullable(), corrections: s.number }),
    ),
  })
  .meta({ id: 'Plan' });

/** The input that a request names. Its choices are laid over those that came with an upload. */
function inputOf<Options extends PlanOptions>(
  uploads: Uploads,
  { upload, rows: given, ...options }: Options & { upload?: string; rows?: z.output<typeof rows> },
): { title: string; input: Input; options: typeof options & PlanOptions } {
  if (given && upload === undefined) return { title: counted(given.length, 'row'), input: given, options };
  if (given || upload === undefined) throw new ApiError('usage', 'give either "upload" or "rows".');
  const { name, read, choices } = uploads.get(upload);
  const columns = mergeChoices(choices.columns, options.columns);
  return { title: name, input: read, options: { ...options, columns, encoding: options.encoding ?? choices.encoding } };
}

export const BATCH_ENDPOINTS = [
  endpoint({
    id: 'addRows',
    method: 'POST',
    path: '/rows',
    summary: 'Store rows without visiting them. New sites are due at once, for the next refresh',
    input: z.strictObject({ rows, list: s.list, columns: reading.columns, branches: reading.branches }),
    output: z.object({
      items: z.array(z.object({ key: s.text, id: s.text, url: s.text, problem: s.text.nullable() })),
    }),
    async run({ home }, { rows, ...options }) {
      requireListings(home, 'adding rows');
      return { items: await add(home, rows, options) };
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
      encoding: reading.encoding,
      keep: z.boolean().optional().describe('Keep a file that cannot be read yet, to try other choices on it.'),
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
    async run({ home, uploads }, { name, encoding, keep, ...named }, file) {
      const upload = await uploads.add(name, file, { columns: choicesOf(named), encoding });
      const { plan, fault, columns, sample } = await previewOf(home, upload, upload.choices);
      if (fault && !keep) {
        uploads.remove(upload.id);
        throw fault;
      }
      return {
        ...{ id: upload.id, name: upload.name, rows: plan?.rows ?? 0, unusable: plan?.unusable ?? 0 },
        problems: plan ? plan.unusableRows.slice(0, 5).map(({ problem }) => problem) : [fault.message],
        columns: columns.map(({ name, role }) => ({
          name,
          role: role === 'none' ? null : role === 'phone' ? 'phones' : role,
        })),
        sample: sample.map(({ id, url, country, known }) => ({ id, url, country, known })),
      };
    },
  }),
  endpoint({
    id: 'plan',
    method: 'POST',
    path: '/plans',
    summary: 'What an upload, or some rows, would add, change and remove. Nothing is stored or visited',
    input: z.strictObject(planned),
    output: planOutput,
    run({ home, uploads }, given) {
      const { input, options } = inputOf(uploads, given);
      return plan(home, input, options);
    },
  }),
  endpoint({
    id: 'listLists',
    method: 'GET',
    path: '/lists',
    summary: 'The named lists, and how the file of each is read',
    input: z.strictObject({}),
    output: z.object({
      items: z.array(z.object({ name: s.text, records: s.number, file: s.text.optional(), ...reading })),
    }),
    run: async ({ home }) => ({ items: await lists(home) }),
  }),
  endpoint({
    id: 'startBatch',
    method: 'POST',
    path: '/batches',
    summary: 'Start to crawl an upload, or some rows',
    input: z.strictObject({
      ...planned,
      newList: z.boolean().optional().describe('Refuse if there is a list of this name already.'),
      again: z.boolean().optional().describe('Also visit sites that were visited in the last 24 hours.'),
      yes: z.boolean().optional().describe('Let `prune` remove over half of the list.'),
      maxRemoved: z.int().min(0).optional().describe("A plan's `removed`. If more rows would go by now, none does."),
    }),
    output: s.batch,
    run({ batches, uploads }, given) {
      const { title, input, options } = inputOf(uploads, given);
      return batches.start({ ...options, crawl: input }, title);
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
    summary: 'The last 50 batches of any process, the latest first',
    input: z.strictObject({}),
    output: z.object({ items: z.array(s.batch) }),
    run: async ({ batches }) => ({ items: await batches.list() }),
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
    id: 'continueBatch',
    method: 'POST',
    path: '/batches/{id}/continue',
    summary: 'Carry on with a batch that was stopped, or whose process ended',
    input: z.strictObject(batchId),
    output: s.batch,
    run: ({ batches }, { id }) => batches.start({ resume: id }),
  }),
  endpoint({
    id: 'downloadBatch',
    method: 'GET',
    path: '/batches/{id}/records',
    summary: "A batch's records as they are now, in the order of its rows, as a file",
    input: z.strictObject({ ...batchId, format: s.format }),
    output: 'download',
    run: async ({ batches }, { id, format }) => downloadOf(await batches.records(id), format),
  }),
];
