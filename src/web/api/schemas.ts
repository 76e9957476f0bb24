// The shapes that several endpoints take or give. One with an `id` becomes a named schema of the OpenAPI document.
import { z } from 'zod';
import { RUN_STATES } from '../../app/batch-log.js';
import { MAX_PAGE } from '../../app/records.js';
import { QUESTION_KINDS } from '../../model/edits.js';
import { COVERED_FIELDS, FIELD_NAMES } from '../../model/listing-fields.js';
import { REASONS, STATUSES } from '../../model/outcome.js';
import { AGREEMENTS, CHANGE_KINDS, type CrawlRecord, MATCHED } from '../../model/record.js';
import { SOURCE_STATUSES } from '../../model/source.js';
import { FORMATS } from '../../output/export/index.js';

export const text = z.string();
export const time = z.iso.datetime();
export const number = z.int();
export const countsBy = <const K extends string>(names: readonly K[]): z.ZodType<Record<K, number>> =>
  z.record(z.enum(names), number) as unknown as z.ZodType<Record<K, number>>; // zod cannot resolve a generic key

export const person = {
  who: text.describe('Who decides. It is kept with the decision.'),
  why: text.describe('Why. It is kept with the decision.'),
};
export const verdict = z.enum(['allow', 'refuse']);
export const list = text.optional().describe('A named list.');
export const row = { row: text.describe("A record's key, or its id or URL."), list };
export const format = z.enum(FORMATS).default('jsonl');
export const paging = {
  after: text.optional().describe('The `next` of the page before.'),
  limit: z.int().min(1).max(MAX_PAGE).default(50),
};
export const next = text.nullable().describe('Gives the next page as `after`; null on the last.');
export const remaining = number.nullable().describe('How many match, from this page on; null if over 1,000.');

const reason = z.enum([...new Set(Object.values(REASONS).flat())]);
const matches = MATCHED.flatMap((fact) => AGREEMENTS.map((agreement) => `${fact}:${agreement}` as const));

export const selection = {
  list,
  statuses: z.array(z.enum(STATUSES)).optional(),
  reasons: z.array(reason).optional(),
  match: z
    .array(z.enum([...AGREEMENTS, ...matches]))
    .optional()
    .describe('How your facts compare. Any one will do.'),
  missing: z.enum(COVERED_FIELDS).optional().describe('Listings that lack this fact.'),
  duplicates: z.boolean().optional(),
};

/** The document takes this one from schema/record.schema.json. */
export const record = z.custom<CrawlRecord>().meta({ id: 'Record' });

export const changeKind = z.enum(CHANGE_KINDS);
export const change = z
  .object({
    cursor: text,
    event: text.describe('The same for the lines of one visit to one record.'),
    kind: changeKind.optional().describe('On each line that is not `minor`.'),
    key: text,
    list: text.nullable(),
    id: text,
    url: text,
    name: text.nullable(),
    changedAt: time,
    field: text.describe('A fact, `status`, `listing` or `row`.'),
    before: z.unknown(),
    after: z.unknown(),
    summary: text,
    reason: reason.nullable().optional(),
    evidence: z.object({ url: text, quote: text }).nullable().optional(),
    minor: z.literal(true).optional(),
    also: z.record(text, z.unknown()).optional().describe("The record's other fields that changed at the same time."),
  })
  .meta({ id: 'Change' });

export const known = z.partialRecord(z.enum(MATCHED), text).describe("The row's own facts, as it wrote them.");
export const fact = z.enum(FIELD_NAMES);
export const questionKind = z.enum(QUESTION_KINDS);
export const question = z
  .object({ kind: questionKind, field: fact.nullable(), site: z.unknown(), ours: z.unknown() })
  .meta({ id: 'Question' });

export const batch = z
  .object({
    id: text,
    title: text,
    list: text.nullable(),
    state: z.enum(RUN_STATES),
    startedAt: time,
    endedAt: time.nullable(),
    total: number,
    finished: number,
    statuses: countsBy(STATUSES),
    linksLeft: number.describe('Booking links that wait for a check.'),
    message: text.nullable(),
    notes: z
      .object({
        reused: number,
        repeats: number,
        kept: number.describe('Unusable lines whose stored rows stay as they were.'),
        sharedIds: number,
        sharedId: text.nullable(),
        pruned: number,
        refusedPruning: text.nullable(),
        incomplete: text.nullable().describe('Why the input may lack rows, if that kept `prune` from removing any.'),
      })
      .nullable(),
    canContinue: z.boolean(),
  })
  .meta({ id: 'Batch' });

export const sourceState = z.enum(SOURCE_STATUSES);
