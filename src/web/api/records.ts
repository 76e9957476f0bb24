import { z } from 'zod';
import * as operations from '../../app/operations.js';
import { changePage, requireList } from '../../app/records.js';
import { trailOfRecord } from '../../app/trail.js';
import { QUESTION_KINDS } from '../../model/edits.js';
import { COVERED_FIELDS } from '../../model/listing-fields.js';
import { STATUSES } from '../../model/outcome.js';
import { AGREEMENTS, MATCHED } from '../../model/record.js';
import { downloadOf } from './download.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

const signed = { who: s.text, why: s.text, at: s.time };

export const RECORD_ENDPOINTS = [
  endpoint({
    id: 'searchRecords',
    method: 'GET',
    path: '/records',
    summary: 'One page of the matching records, the oldest first',
    input: z.strictObject({
      text: s.text
        .max(2000)
        .optional()
        .describe('Words of a name, place, id or column; a phone number; a host or URL.'),
      ...s.selection,
      ...s.paging,
    }),
    output: z.object({ items: z.array(s.record), next: s.next, remaining: s.remaining }),
    run: ({ home }, input) => operations.search(home, input),
  }),
  endpoint({
    id: 'getRecord',
    method: 'GET',
    path: '/records/{row}',
    summary: "A record, with the row's own facts, its corrections, questions and history",
    input: z.strictObject(s.row),
    output: z.object({
      record: s.record,
      known: s.known,
      corrections: z.array(z.object({ field: s.fact, text: s.text.nullable(), site: z.unknown(), ...signed })),
      questions: z.array(s.question),
      decisions: z.array(z.object({ kind: s.questionKind, field: s.fact.nullable(), verdict: s.verdict, ...signed })),
      history: z.array(s.change),
    }),
    run: ({ home }, { row, list }) => operations.get(home, row, { list }),
  }),
  endpoint({
    id: 'getTrail',
    method: 'GET',
    path: '/records/{row}/trail',
    summary: "The rules that applied to a record's site, and the latest requests that it was sent",
    input: z.strictObject(s.row),
    output: z.object({
      rules: z.array(s.text),
      requests: z.array(
        z.object({
          url: s.text,
          purpose: s.text,
          at: z.number().describe('Milliseconds since 1970.'),
          status: s.number.nullable(),
          note: s.text.nullable(),
        }),
      ),
    }),
    run: async ({ home }, { row, list }) => trailOfRecord(home, (await operations.get(home, row, { list })).record),
  }),
  endpoint({
    id: 'removeRecord',
    method: 'DELETE',
    path: '/records/{row}',
    summary: "Remove a row. A site's facts go with its last row, and no stop is lifted",
    input: z.strictObject(s.row),
    output: z.object({ removed: z.array(s.text) }),
    run: async ({ home }, { row, list }) => ({ removed: await operations.remove(home, [row], { list }) }),
  }),
  endpoint({
    id: 'correct',
    method: 'POST',
    path: '/records/{row}/corrections',
    summary: 'Set a fact, typed as a person would or in its own shape',
    input: z.strictObject({
      ...s.row,
      field: s.fact,
      value: z
        .union([s.text, z.array(z.unknown()), z.record(s.text, z.unknown()), z.null()])
        .describe('Text, or the fact in the shape that a listing has it in. null blanks the fact.'),
      ...s.person,
    }),
    output: s.record,
    run: ({ home }, { row, field, value, ...options }) => operations.correct(home, row, field, value, options),
  }),
  endpoint({
    id: 'undoCorrection',
    method: 'DELETE',
    path: '/records/{row}/corrections/{field}',
    summary: "Give a corrected fact the site's value back",
    input: z.strictObject({ ...s.row, field: s.fact }),
    output: s.record,
    run: ({ home }, { row, field, list }) => operations.undoCorrection(home, row, field, { list }),
  }),
  endpoint({
    id: 'getCounts',
    method: 'GET',
    path: '/counts',
    summary: 'The figures of the whole store or of one list',
    input: z.strictObject({ list: s.list }),
    output: z.object({
      records: s.number,
      statuses: s.countsBy(STATUSES),
      outcomes: z.record(s.text, s.number).describe('By status and reason, such as `stopped/robots`.'),
      refusedInReview: z
        .record(s.text, s.number)
        .describe("How many of each outcome are a person's refusal of a held site."),
      listings: s.number,
      withheld: s.number,
      duplicates: s.number,
      missing: s.countsBy(COVERED_FIELDS),
      match: z.record(z.enum(MATCHED), s.countsBy(AGREEMENTS)),
      contradicted: s.number,
      questions: s.countsBy(QUESTION_KINDS),
      lists: z.array(z.object({ name: s.text, records: s.number })),
    }),
    run: ({ home }, input) => operations.counts(home, input),
  }),
  endpoint({
    id: 'exportRecords',
    method: 'GET',
    path: '/export',
    summary: 'Every selected record, as a file',
    input: z.strictObject({
      format: s.format,
      ...s.selection,
      minConfidence: z.number().min(0).max(1).optional().describe('Leaves out the facts below it.'),
    }),
    output: 'download',
    async run({ home }, { format, ...selection }) {
      await requireList(home, selection.list);
      return downloadOf(operations.records(home, selection), format);
    },
  }),
  endpoint({
    id: 'getChanges',
    method: 'GET',
    path: '/changes',
    summary: 'One page of the change feed, in the order of commit',
    input: z.strictObject({
      ...s.paging,
      after: s.text.optional().describe('A cursor.'),
      list: s.list,
      kinds: z.array(s.changeKind).optional().describe('Only lines of these kinds.'),
    }),
    output: z.object({
      items: z.array(s.change),
      cursor: s.text.nullable().describe('Give it as `after` next time, even if this page is empty.'),
      more: z.boolean().describe('Whether more lines are there now.'),
    }),
    run: ({ home }, input) => changePage(home, input),
  }),
  endpoint({
    id: 'getCursor',
    method: 'GET',
    path: '/changes/cursor',
    summary: "The cursor of the feed's last line. Take it before an export, to follow on from there",
    input: z.strictObject({}),
    output: z.object({ cursor: s.text.nullable() }),
    run: async ({ home }) => ({ cursor: await operations.cursor(home) }),
  }),
];
