import { z } from 'zod';
import * as owners from '../../app/owners.js';
import { liftSite, listStops, previewStop, stopSite } from '../../app/stops.js';
import { STATUSES } from '../../model/outcome.js';
import { REQUEST_KINDS } from '../../model/store/owners.js';
import { endpoint } from './endpoint.js';
import * as s from './schemas.js';

const effect = z
  .object({
    site: s.text,
    aliases: z.array(s.text),
    records: s.number,
    listings: s.number,
    watched: s.number.describe('Sources and items, which every stop deletes.'),
    erases: z.boolean().describe('Whether anything is deleted for good.'),
  })
  .meta({ id: 'StopEffect' });

const summary = z
  .object({
    id: s.text,
    kind: z.enum(REQUEST_KINDS),
    site: s.text.nullable(),
    covers: s.text.nullable(),
    email: s.text,
    message: s.text,
    state: z.enum(['open', 'done', 'declined']),
    reading: z.enum(['stopped', 'paused', 'allowed']).nullable(),
    isKnown: z.boolean(),
    reaches: s.number.describe('How many records, sources and items it reaches, or has deleted.'),
    isMany: z.boolean().describe('Whether it is open, and its address holds several businesses.'),
    permitsUntil: s.time.nullable().describe('When the permission that it gave ends, while that is in force.'),
    proof: z.enum(['host', 'page']).nullable(),
    receivedAt: s.time,
    dueAt: s.time,
    overdue: z.boolean(),
    decision: z.object({ who: s.text.nullable(), why: s.text.nullable(), at: s.time }).nullable(),
    answer: s.text.nullable(),
    answeredAt: s.time.nullable(),
  })
  .meta({ id: 'OwnerRequest' });
const detail = summary
  .extend({
    approval: effect.nullable().describe('What approving it would do.'),
    records: z
      .array(z.object({ key: s.text, id: s.text, url: s.text, name: s.text.nullable(), status: z.enum(STATUSES) }))
      .describe('The first 50 of the records that it reaches.'),
    awaitsProof: z.boolean().describe('Whether there is a place where its token can be looked for.'),
    reply: z.object({ to: s.text, subject: s.text, body: s.text }),
  })
  .meta({ id: 'OwnerRequestDetail' });

const id = s.text;
const answer = s.text.optional().describe('Your own words, for the reply and the status page.');
const site = s.text.describe("A domain, or one business's page on a service.");
const erase = z.boolean().optional().describe('Also delete what was read, for good.');

export const OWNER_ENDPOINTS = [
  endpoint({
    id: 'listRequests',
    method: 'GET',
    path: '/requests',
    summary: "Owners' requests that wait for an answer, the soonest due first",
    input: z.strictObject({ all: z.boolean().optional().describe('The answered ones too.') }),
    output: z.object({ items: z.array(summary) }),
    run: async ({ home }, input) => ({ items: await owners.listRequests(home, input) }),
  }),
  endpoint({
    id: 'addRequest',
    method: 'POST',
    path: '/requests',
    summary: 'Add a request that came by e-mail. A stop or takedown pauses the site as the form does',
    input: z.strictObject({
      kind: z.enum(REQUEST_KINDS),
      email: s.text,
      site: s.text.default(''),
      message: s.text.default(''),
    }),
    output: detail,
    run: ({ home }, input) => owners.addRequest(home, input),
  }),
  endpoint({
    id: 'getRequest',
    method: 'GET',
    path: '/requests/{id}',
    summary: 'A request, what approving it would do, and the reply to send',
    input: z.strictObject({ id }),
    output: detail,
    run: ({ home }, { id }) => owners.getRequest(home, id),
  }),
  endpoint({
    id: 'checkRequest',
    method: 'POST',
    path: '/requests/{id}/check',
    summary: "Look for the owner's token",
    input: z.strictObject({ id }),
    output: detail.extend({ attempt: z.enum(['proved', 'not-found', 'barred', 'unreached', 'too-soon', 'too-often']) }),
    run: ({ home }, { id }) => owners.checkRequest(home, id),
  }),
  endpoint({
    id: 'approveRequest',
    method: 'POST',
    path: '/requests/{id}/approve',
    summary: 'Carry a request out: stop the site, and for a takedown erase its data. A permit needs proof instead',
    input: z.strictObject({
      id,
      ...s.person,
      answer,
      allBusinesses: z.boolean().optional().describe('Although its address holds several businesses.'),
    }),
    output: detail,
    run: ({ home }, { id, ...decision }) => owners.approveRequest(home, id, decision),
  }),
  endpoint({
    id: 'declineRequest',
    method: 'POST',
    path: '/requests/{id}/decline',
    summary: 'Close a request, and lift its pause and any stop that a token on a page made',
    input: z.strictObject({ id, ...s.person, answer, keepStop: z.boolean().optional().describe('Leave that stop.') }),
    output: detail,
    async run({ home }, { id, ...decision }) {
      await owners.declineRequests(home, [id], decision);
      return owners.getRequest(home, id);
    },
  }),
  endpoint({
    id: 'answerRequest',
    method: 'POST',
    path: '/requests/{id}/answer',
    summary: 'Add your words to the reply, at any stage, and take a closed request off the queue',
    input: z.strictObject({ id, answer, stayInQueue: z.boolean().optional().describe('Only save the words.') }),
    output: detail,
    run: ({ home }, { id, answer, ...options }) => owners.answerRequest(home, id, answer, options),
  }),
  endpoint({
    id: 'listStops',
    method: 'GET',
    path: '/stops',
    summary: "The stops and owners' pauses in force",
    input: z.strictObject({}),
    output: z.object({
      items: z.array(z.object({ site: s.text, state: z.enum(['stopped', 'paused']), since: s.time, why: s.text })),
    }),
    run: async ({ home }) => ({ items: await listStops(home) }),
  }),
  endpoint({
    id: 'previewStop',
    method: 'GET',
    path: '/stops/preview',
    summary: 'What a stop would do. It changes nothing',
    input: z.strictObject({ site, erase }),
    output: effect,
    run: ({ home }, { site, erase }) => previewStop(home, site, { erase }),
  }),
  endpoint({
    id: 'stopSite',
    method: 'POST',
    path: '/stops',
    summary: 'Stop a site and its aliases for good',
    input: z.strictObject({ site, erase, why: s.text.max(1000).optional().describe("Shown in the site's records.") }),
    output: effect,
    run: ({ home }, { site, ...options }) => stopSite(home, site, options),
  }),
  endpoint({
    id: 'liftStop',
    method: 'POST',
    path: '/stops/lift',
    summary: 'Undo a mistaken stop',
    input: z.strictObject({ site, ...s.person }),
    output: z.object({ lifted: z.array(s.text) }),
    run: async ({ home }, { site, ...by }) => ({ lifted: await liftSite(home, site, by) }),
  }),
];
