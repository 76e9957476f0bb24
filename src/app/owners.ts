// Working owners' requests, as the library, the command line and the console share it.
import type { CrawlRecord } from '../model/record.js';
import { scopeText } from '../model/restriction.js';
import type { OwnerRequest } from '../model/store/owners.js';
import { isoOf } from '../model/time.js';
import { draftReply, type Reply } from '../owners/answer.js';
import type { RequestStatus, SiteAccess } from '../owners/request-status.js';
import type { Decision, ProofAttempt } from '../owners/requests.js';
import type { Submission } from '../owners/submission.js';
import { ownerRequestsIn } from '../store/owners/requests.js';
import { attributed } from './attributed.js';
import type { OpenHome } from './home.js';
import { requestQueueOf } from './request-queue.js';
import { effectOf, type StopEffect } from './stops.js';

const RECORDS_SHOWN = 50;

/** A request as the operator sees it. Times are ISO 8601. */
export interface RequestSummary
  extends Pick<OwnerRequest, 'id' | 'kind' | 'site' | 'email' | 'message' | 'state' | 'isKnown' | 'proof' | 'answer'> {
  /** A host, or a host and a path; `null` for a problem. */
  covers: string | null;
  /** What the stop list says of that now. */
  reading: SiteAccess | null;
  /** How many records, sources and items it reaches, or has deleted. */
  reaches: number;
  /** Whether it is open, and its address holds several businesses. */
  isMany: boolean;
  /** When the permission that it gave ends, while that is in force. */
  permitsUntil: string | null;
  receivedAt: string;
  dueAt: string;
  overdue: boolean;
  decision: { who: string | null; why: string | null; at: string } | null;
  /** Until this is set, the request is in the queue. */
  answeredAt: string | null;
}

export interface RequestDetail extends RequestSummary {
  /** What approving it would do; `null` if it is closed, or asks for no stop. */
  approval: StopEffect | null;
  /** The first 50 of the records that it reaches. */
  records: (Pick<CrawlRecord, 'key' | 'id' | 'url' | 'status'> & { name: string | null })[];
  /** Whether there is a place where its token can be looked for. */
  awaitsProof: boolean;
  /** The answer to send, true at this moment. */
  reply: Reply;
}

function summaryOf({ clock }: OpenHome, status: RequestStatus): RequestSummary {
  const { request, reading, records, watched, isMany, permitsUntil } = status;
  const { id, kind, site, email, message, state, isKnown, proof, answer, scope, dueAt, decidedAt, answeredAt } =
    request;
  return {
    ...{ id, kind, site, email, message, state, isKnown, proof, answer },
    covers: scope && scopeText(scope),
    reading: scope && reading,
    reaches: records + watched || request.erased,
    isMany,
    permitsUntil: permitsUntil === null ? null : isoOf(permitsUntil),
    receivedAt: isoOf(request.receivedAt),
    dueAt: isoOf(dueAt),
    overdue: answeredAt === null && dueAt < clock(),
    decision: decidedAt === null ? null : { who: request.decidedBy, why: request.decidedWhy, at: isoOf(decidedAt) },
    answeredAt: answeredAt === null ? null : isoOf(answeredAt),
  };
}

/** The requests that wait for the operator, or all of them, the soonest due first. */
export async function listRequests(home: OpenHome, { all = false } = {}): Promise<RequestSummary[]> {
  const queue = requestQueueOf(home);
  const summaries: RequestSummary[] = [];
  for (const request of await ownerRequestsIn(home.store.database).list(all ? 'all' : 'unanswered'))
    summaries.push(summaryOf(home, await queue.status(request)));
  return summaries;
}

export async function getRequest(home: OpenHome, id: string): Promise<RequestDetail> {
  const queue = requestQueueOf(home);
  const request = await queue.get(id);
  const plan = request.state === 'open' ? await queue.plan(id) : null;
  const status = await queue.status(request);
  const records: RequestDetail['records'] = [];
  const urls = (plan ?? status).sites.slice(0, RECORDS_SHOWN).map(({ url }) => url);
  for await (const { key, id, url, status, listing } of home.store.records.ofSites(urls)) {
    const name = listing?.name ?? (await home.store.records.of([key]))[0]?.row.known?.name ?? null;
    if (records.push({ key, id, url, status, name }) === RECORDS_SHOWN) break;
  }
  return {
    ...summaryOf(home, status),
    records,
    awaitsProof: status.proofPlaces !== null,
    approval: plan && effectOf(plan, request.kind === 'takedown'),
    reply: draftReply(status, home.settings.bot),
  };
}

/** Adds a request that came by e-mail. A stop or takedown pauses the site as the form does. */
export async function addRequest(
  home: OpenHome,
  { kind, email, site = '', message = '' }: Pick<Submission, 'kind' | 'email'> & Partial<Submission>,
  receivedAt?: number,
): Promise<RequestDetail> {
  const { request } = await requestQueueOf(home).receive({ kind, email, site, message }, receivedAt);
  return getRequest(home, request.id);
}

/** Looks for the owner's token. */
export async function checkRequest(home: OpenHome, id: string): Promise<RequestDetail & { attempt: ProofAttempt }> {
  const [{ createGate }, { findProof }] = await Promise.all([import('./gate.js'), import('../net/proof.js')]);
  const gate = createGate(home);
  const attempt = await requestQueueOf(home)
    .prove(id, (places, token) => findProof(gate, places, token))
    .finally(() => gate.close());
  return { ...(await getRequest(home, id)), attempt };
}

export async function approveRequest(home: OpenHome, id: string, decision: Decision): Promise<RequestDetail> {
  await requestQueueOf(home).approve(id, { ...decision, ...attributed(home, decision) });
  return getRequest(home, id);
}

/** Declines them all or, if one of them is not open, none. */
export async function declineRequests(home: OpenHome, ids: string[], decision: Decision): Promise<RequestSummary[]> {
  const queue = requestQueueOf(home);
  await queue.decline(ids, { ...decision, ...attributed(home, decision) });
  const summaries: RequestSummary[] = [];
  for (const id of new Set(ids)) summaries.push(summaryOf(home, await queue.status(await queue.get(id))));
  return summaries;
}

/** The open requests, with no proof, for sites that we held nothing from: what a flood is made of. */
export async function unknownRequestIds({ store }: OpenHome): Promise<string[]> {
  return (await ownerRequestsIn(store.database).list('unanswered'))
    .filter(({ state, scope, isKnown, proof }) => state === 'open' && scope && !isKnown && !proof)
    .map(({ id }) => id);
}

/** Adds the operator's own words to the reply and the status page, at any stage. A closed request leaves the queue, unless it is to stay. */
export async function answerRequest(
  home: OpenHome,
  id: string,
  words?: string,
  { stayInQueue = false } = {},
): Promise<RequestDetail> {
  await requestQueueOf(home).answer(id, words, stayInQueue);
  return getRequest(home, id);
}
