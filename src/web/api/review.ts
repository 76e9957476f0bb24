import { z } from 'zod';
import { heldSummaryOf } from '../../app/held-queue.js';
import { decide, decideHeld, heldGroups, questions, undoDecision, undoHeld } from '../../app/review.js';
import { FIELD_NAMES } from '../../model/listing-fields.js';
import { REASONS } from '../../model/outcome.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

const held = { which: s.text.describe("A group's id, or a held site.") };
const field = z
  .enum([...FIELD_NAMES, 'identity'])
  .optional()
  .describe('The fact in question, or `identity`.');
const sites = z.object({ sites: s.number });

export const REVIEW_ENDPOINTS = [
  endpoint({
    id: 'listHeld',
    method: 'GET',
    path: '/held',
    summary: 'The held sites or sources by cause and clause, the largest group first',
    input: z.strictObject({ offset: z.int().min(0).default(0), limit: s.paging.limit }),
    output: z.object({
      total: s.number,
      items: z.array(
        z.object({
          id: s.text,
          reason: z.enum(REASONS.held),
          platform: s.text.nullable(),
          quote: s.text,
          context: z.object({ before: s.text, after: s.text }).nullable(),
          size: s.number,
          sites: z.array(z.object({ url: s.text, page: s.text })).describe('The first ten.'),
        }),
      ),
    }),
    async run({ home }, { offset, limit }) {
      const groups = await heldGroups(home);
      const items = await Promise.all(groups.slice(offset, offset + limit).map((group) => heldSummaryOf(home, group)));
      return { total: groups.length, items };
    },
  }),
  endpoint({
    id: 'decideHeld',
    method: 'POST',
    path: '/held/{which}/decision',
    summary: 'Allow or refuse held sites. An allowed site is read by the next run',
    input: z.strictObject({ ...held, verdict: s.verdict, ...s.person }),
    output: sites,
    run: async ({ home }, { which, verdict, ...by }) => ({ sites: await decideHeld(home, which, verdict, by) }),
  }),
  endpoint({
    id: 'undoHeld',
    method: 'POST',
    path: '/held/{which}/undo',
    summary: 'Take back a decision, so that the sites are held again',
    input: z.strictObject({ ...held, ...s.person }),
    output: sites,
    run: async ({ home }, { which, ...by }) => ({ sites: await undoHeld(home, which, by) }),
  }),
  endpoint({
    id: 'listQuestions',
    method: 'GET',
    path: '/questions',
    summary: 'One page of the records that show another business, or have a contradicted or doubtful fact',
    input: z.strictObject({ kinds: z.array(s.questionKind).optional(), list: s.list, ...s.paging }),
    output: z.object({
      items: z.array(z.object({ record: s.record, questions: z.array(s.question) })),
      next: s.next,
      remaining: s.remaining,
    }),
    run: ({ home }, input) => questions(home, input),
  }),
  endpoint({
    id: 'decide',
    method: 'POST',
    path: '/records/{row}/decision',
    summary: "Answer a question about a record. `allow` takes the site's word",
    input: z.strictObject({ ...s.row, field, verdict: s.verdict, ...s.person }),
    output: s.record,
    run: ({ home }, { row, verdict, ...options }) => decide(home, row, verdict, options),
  }),
  endpoint({
    id: 'undoDecision',
    method: 'DELETE',
    path: '/records/{row}/decision',
    summary: 'Take back an answer: by default the latest',
    input: z.strictObject({ ...s.row, field }),
    output: s.record,
    run: ({ home }, { row, ...options }) => undoDecision(home, row, options),
  }),
];
