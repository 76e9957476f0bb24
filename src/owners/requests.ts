import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { KnockfirstError } from '../model/errors.js';
import { hashOf } from '../model/hash.js';
import {
  type OwnerRequest,
  type OwnerRequests,
  type Person,
  REQUEST_KINDS,
  type Scope,
  type Stops,
} from '../model/store/owners.js';
import { type Clock, DAY, MINUTE } from '../model/time.js';
import { type AnswerWithin, dueAfter } from './due.js';
import { unprovedPause } from './pause.js';
import { parseOwnedSite, scopeOf } from './scope.js';
import { planStop, restrictionsFor, type StopPlan } from './stop.js';

export const MAX_MESSAGE_CHARS = 4000;
const MAX_REQUESTS_A_DAY = 500;
const MAX_PROOF_TRIES = 30;

/** What somebody has typed, not yet checked. */
export type Submission = Record<'kind' | 'site' | 'email' | 'message', string>;

/** `barred`: robots.txt keeps us from the file. */
export type Proof = 'proved' | 'not-found' | 'barred';
export type Prover = (site: URL, token: string) => Promise<Proof>;

/** The queue of owners' requests: what each does on arrival, on proof, and on the operator's word. */
export class RequestQueue {
  constructor(
    /** The limits on pauses and on proofs count what is stored, so each is checked and written by one caller at a time. */
    private readonly alone: <T>(work: () => Promise<T>) => Promise<T>,
    private readonly requests: OwnerRequests,
    private readonly stops: Stops,
    private readonly answerWithin: AnswerWithin,
    private readonly clock: Clock,
  ) {}

  async isFull(): Promise<boolean> {
    return (await this.requests.countSince(this.clock() - DAY)) >= MAX_REQUESTS_A_DAY;
  }

  /** Takes a request and pauses its site at once. The secret opens its status page, and is not stored. */
  receive(submission: Submission, receivedAt = this.clock()): Promise<{ request: OwnerRequest; secret: string }> {
    return this.alone(async () => {
      const { kind, site, email, message } = checked(submission);
      const secret = randomBytes(18).toString('base64url');
      const id = randomBytes(4).toString('hex');
      const request: OwnerRequest = {
        ...{ id, kind, email, message, receivedAt, site: site?.href ?? null, secretHash: hashOf(secret) },
        token: `knockfirst-${randomBytes(16).toString('hex')}`,
        dueAt: dueAfter(receivedAt, this.answerWithin),
        state: 'open',
        ...{
          pauses: [],
          proofTries: 0,
          triedAt: null,
          provedAt: null,
          decidedAt: null,
          decidedBy: null,
          decidedWhy: null,
        },
      };
      // The request is stored first: a pause with no request would have nobody to lift it.
      await this.requests.add(request);
      const [first, ...aliases] =
        site && kind !== 'problem' ? await unprovedPause(this.stops, this.requests, scopeOf(site), this.clock()) : [];
      if (first) {
        request.pauses = await this.stops.add(
          restrictionsFor('request', [first, ...aliases], `paused for an owner's request (${id})`, this.clock()),
          false,
        );
        await this.requests.update(id, { pauses: request.pauses });
      }
      return { request, secret };
    });
  }

  bySecret(secret: string): Promise<OwnerRequest | null> {
    return this.requests.bySecretHash(hashOf(secret));
  }

  /** Looks for the request's token, at most once a minute. Proof carries the request out for the site that was proved. */
  async prove(id: string, prover: Prover): Promise<Proof | 'too-soon' | 'too-often'> {
    const request = await this.alone(async () => {
      const found = await this.open(id);
      if (found.proofTries >= MAX_PROOF_TRIES) return 'too-often';
      if (found.triedAt !== null && found.triedAt + MINUTE > this.clock()) return 'too-soon';
      await this.requests.update(id, { proofTries: found.proofTries + 1, triedAt: this.clock() });
      return found;
    });
    if (typeof request === 'string') return request;
    const scope = scopeToStop(request);
    const proof = scope && request.site ? await prover(new URL(request.site), request.token) : 'not-found';
    if (!scope || proof !== 'proved') return proof;

    const plan = await planStop(this.stops, scope, false);
    await this.carryOut(request, plan);
    await this.requests.update(id, { provedAt: this.clock() });
    // A site that this one leads to stays paused until the operator has seen that it is the same owner's.
    if (!plan.leftOut.length)
      await this.close(request, 'done', { who: 'the owner', why: 'proved control of the site' });
    return proof;
  }

  /** What approving a request would stop; `null` for a problem report. */
  async plan(id: string): Promise<StopPlan | null> {
    const scope = scopeToStop(await this.open(id));
    return scope && planStop(this.stops, scope, true);
  }

  async approve(id: string, by: Person): Promise<void> {
    const [request, plan] = [await this.open(id), await this.plan(id)];
    if (plan) await this.carryOut(request, plan);
    await this.close(request, 'done', by);
  }

  /** Lifts the request's pauses. What its owner has proved stays stopped. */
  async decline(id: string, by: Person): Promise<void> {
    const request = await this.open(id);
    await this.close(request, request.provedAt === null ? 'declined' : 'done', by);
  }

  async get(id: string): Promise<OwnerRequest> {
    const request = await this.requests.byId(id);
    if (!request) throw new KnockfirstError('usage', `there is no request ${id}. "knockfirst requests" lists them.`);
    return request;
  }

  private async open(id: string): Promise<OwnerRequest> {
    const request = await this.get(id);
    if (request.state !== 'open') throw new KnockfirstError('usage', `request ${id} is already ${request.state}.`);
    return request;
  }

  private async carryOut({ id, kind }: OwnerRequest, { scopes }: StopPlan): Promise<void> {
    await this.stops.add(
      restrictionsFor('opt-out', scopes, `the owner asked us to stop (request ${id})`, this.clock()),
      kind === 'takedown',
    );
  }

  private async close({ id, pauses }: OwnerRequest, state: 'done' | 'declined', by: Person): Promise<void> {
    const decidedAt = this.clock();
    await this.stops.lift(pauses, by, decidedAt);
    await this.requests.update(id, { state, decidedAt, decidedBy: by.who, decidedWhy: by.why });
  }
}

function scopeToStop({ kind, site }: OwnerRequest): Scope | null {
  return site && kind !== 'problem' ? scopeOf(new URL(site)) : null;
}

function checked(submission: Submission): Pick<OwnerRequest, 'kind' | 'email' | 'message'> & { site: URL | null } {
  const refuse = (message: string): KnockfirstError => new KnockfirstError('usage', message);
  const [site, email] = [submission.site.trim(), submission.email.trim()];
  const message = submission.message.replaceAll('\r\n', '\n').trim();
  const kind = REQUEST_KINDS.find((known) => known === submission.kind);
  if (!kind) throw refuse('Choose what is wanted: stop, takedown or problem.');
  if (!site && kind !== 'problem') throw refuse('Give the address of the site.');
  if (!z.email({ pattern: z.regexes.html5Email }).max(254).safeParse(email).success)
    throw refuse('Give an e-mail address for the answer, like you@example.com.');
  if (!message && kind === 'problem') throw refuse('Say what the problem is.');
  if (message.length > MAX_MESSAGE_CHARS) throw refuse(`The message can be ${MAX_MESSAGE_CHARS} characters at most.`);
  return { kind, email, message, site: site ? parseOwnedSite(site) : null };
}
