import { z } from 'zod';
import { resume } from '../../app/alerts.js';
import { status } from '../../app/status.js';
import { PROFILE_NAMES } from '../../config/profiles.js';
import { ALERT_REASONS } from '../../model/alert.js';
import { QUESTION_KINDS } from '../../model/edits.js';
import { STATUSES } from '../../model/outcome.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

export const STATUS_ENDPOINT = endpoint({
  id: 'getStatus',
  method: 'GET',
  path: '/status',
  summary: 'What is stored, due, running and held, across all processes',
  input: z.strictObject({}),
  output: z.object({
    bot: s.text,
    profile: z.enum(PROFILE_NAMES),
    at: s.time,
    alerts: z.array(z.object({ reason: z.enum(ALERT_REASONS), message: s.text })),
    lastRunAt: s.time.nullable(),
    records: s.countsBy(STATUSES),
    outcomes: z.record(s.text, s.number),
    questions: s.countsBy(QUESTION_KINDS),
    sources: s.countsBy(s.sourceState.options).nullable(),
    items: s.countsBy(['undecided', 'kept', 'dismissed']).nullable(),
    running: s.number,
    due: s.number,
    held: s.number,
    nextDueAt: s.time.nullable(),
    linksToCheck: s.number,
    queue: z.object({ depth: s.number, workers: s.number }).nullable(),
    requests: z.object({
      open: s.number,
      overdue: s.number,
      firstDueAt: s.time.nullable(),
      longestOverdue: z.array(z.object({ id: s.text, site: s.text.nullable(), dueAt: s.time })),
    }),
    keys: z.object({
      signing: s.text.nullable(),
      rotateBy: s.time.nullable(),
      proofsExpireAt: s.time.nullable(),
      warnings: z.array(s.text),
    }),
  }),
  run: ({ home }) => status(home),
});

export const RESUME_ENDPOINT = endpoint({
  id: 'resume',
  method: 'POST',
  path: '/resume',
  summary: 'Start sites again, after so many blocked this bot that it halted. No block is lifted',
  input: z.strictObject({}),
  output: z.object({ wasHalted: z.boolean() }),
  run: ({ home }) => resume(home),
});
