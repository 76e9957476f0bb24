import { randomBytes } from 'node:crypto';
import { KnockfirstError } from '../model/errors.js';
import { hashOf } from '../model/hash.js';
import type { OwnerRequest, OwnerRequests, Person, Proof, ProofPlaces, Scope, Stops } from '../model/store/owners.js';
import { type Clock, DAY, MINUTE } from '../model/time.js';
import { scopeMeant } from './coverage.js';
import { type AnswerWithin, dueAfter } from './due.js';
import { blocksOneBusiness, unprovedPause } from './pause.js';
import { proofPlacesOf } from './proof-places.js';
import { type RequestStatus, statusOf } from './request-status.js';
import { scopeOf, scopeText, urlOf } from './scope.js';
import { planStop, restrictionsFor, type StopPlan } from './stop.js';
import { checked, checkedMessage, type Submission } from './submission.js';

/** About sites that we know, and as many again about others, so that made-up names shut no owner out. */
const MAX_REQUESTS_A_DAY = 500;
const MAX_PROOF_TRIES = 30;
const THE_OWNER: Person = { who: 'the owner', why: 'proved control of the site' };
const UNDECIDED = {
  state: 'open',
  proofTries: 0,
  triedAt: null,
  provedAt: null,
  proof: null,
  decidedAt: null,
  decidedBy: null,
  decidedWhy: null,
  answer: null,
  answeredAt: null,
  permits: null,
} as const;

export type Prover = (places: ProofPlaces, token: string) => Promise<Proof>;
export type ProofAttempt = Proof | 'too-soon' | 'too-often';
/** `answer` is the operator's own words to the owner. `why` is never shown to them. */
export type Decision = Person & { answer?: string };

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

  /** Checks a submission without storing it: what it would cover, and whether the form has room for it today. */
  async preview(submission: Submission): Promise<{ scope: Scope | null; hasRoom: boolean }> {
    const { kind, site } = checked(submission);
    const { scope, isKnown } = await this.subjectOf(kind, site);
    return { scope, hasRoom: (await this.requests.countSince(this.clock() - DAY, isKnown)) < MAX_REQUESTS_A_DAY };
  }

  /** Takes a request and pauses its site at once. The secret opens its status page, and is not stored. */
  receive(submission: Submission, receivedAt = this.clock()): Promise<{ request: OwnerRequest; secret: string }> {
    return this.alone(async () => {
      const { site, ...typed } = checked(submission);
      const secret = randomBytes(18).toString('base64url');
      const request: OwnerRequest = {
        ...typed,
        ...(await this.subjectOf(typed.kind, site)),
        ...UNDECIDED,
        id: randomBytes(4).toString('hex'),
        site: site?.href ?? null,
        secretHash: hashOf(secret),
        token: `knockfirst-${randomBytes(16).toString('hex')}`,
        receivedAt,
        dueAt: dueAfter(receivedAt, this.answerWithin),
        pauses: [],
      };
      // The request is stored first: a pause with no request would have nobody to lift it.
      await this.requests.add(request);
      return { request: { ...request, pauses: await this.pause(request) }, secret };
    });
  }

  bySecret(secret: string): Promise<OwnerRequest | null> {
    return this.requests.bySecretHash(hashOf(secret));
  }

  async get(id: string): Promise<OwnerRequest> {
    const request = await this.requests.byId(id);
    if (!request)
      throw new KnockfirstError('not-found', `there is no request ${id}. "knockfirst requests" lists them.`);
    return request;
  }

  status(request: OwnerRequest): Promise<RequestStatus> {
    return statusOf(this.stops, request, this.clock());
  }

  /** Looks for the request's token, at most once a minute. Proof carries the request out for what was proved. */
  async prove(id: string, prover: Prover): Promise<ProofAttempt> {
    const request = await this.alone(async () => {
      const found = await this.open(id);
      if (found.proofTries >= MAX_PROOF_TRIES) return 'too-often';
      if (found.triedAt !== null && found.triedAt + MINUTE > this.clock()) return 'too-soon';
      await this.requests.update(id, { proofTries: found.proofTries + 1, triedAt: this.clock() });
      return found;
    });
    if (typeof request === 'string') return request;
    const { site, scope, kind, token } = request;
    if (!site || !scope) throw new KnockfirstError('usage', `request ${id} reports a problem, and needs no proof.`);
    const places = proofPlacesOf(new URL(site), scope);
    const proof = await prover(places, token);
    if (proof !== 'proved') return proof;

    const plan = await planStop(this.stops, scope, false);
    // A customer's review can put a token on a page, so that deletes nothing and stops no more than one business.
    const isTrusted = places.of === 'host';
    const mayStop = isTrusted || (!plan.watched && (await blocksOneBusiness(this.stops, scope)));
    if (mayStop) await this.stop(id, plan, isTrusted && kind === 'takedown');
    await this.requests.update(id, { provedAt: this.clock(), proof: places.of });
    // A site that this one leads to stays paused until the operator has seen that it is the same owner's.
    const isComplete = mayStop && (isTrusted || kind === 'stop') && !plan.leftOut.length;
    if (isComplete && (await this.get(id)).state !== 'done') await this.close([request], () => 'done', THE_OWNER);
    return proof;
  }

  /** What approving a request would stop; `null` for a problem report. More may be known of its host than when it came. */
  async plan(id: string): Promise<StopPlan | null> {
    const { site, scope } = await this.open(id);
    if (!site || !scope) return null;
    return planStop(
      this.stops,
      scope.path === '/' ? scope : await scopeMeant(this.stops, new URL(site), 'owner'),
      true,
    );
  }

  async approve(id: string, { answer, ...by }: Decision): Promise<void> {
    const [request, plan] = [await this.open(id), await this.plan(id)];
    if (answer !== undefined) await this.answer(id, answer);
    if (plan) await this.stop(id, plan, request.kind === 'takedown');
    await this.close([request], () => 'done', by);
  }

  /** Lifts the requests' pauses. What an owner has proved stays stopped. If one of them is not open, none is declined. */
  async decline(ids: string[], { answer, ...by }: Decision): Promise<void> {
    const open: OwnerRequest[] = [];
    for (const id of new Set(ids)) open.push(await this.open(id));
    if (answer !== undefined) for (const { id } of open) await this.answer(id, answer);
    await this.close(open, ({ proof }) => (proof === 'host' ? 'done' : 'declined'), by);
  }

  /** Keeps the operator's own words for the reply and the status page, and takes a closed request off the queue. */
  async answer(id: string, words?: string): Promise<void> {
    const { state, answer, answeredAt } = await this.get(id);
    await this.requests.update(id, {
      answer: words === undefined ? answer : checkedMessage(words) || null,
      answeredAt: state === 'open' ? null : (answeredAt ?? this.clock()),
    });
  }

  /** 0.1.0 took an address for that path alone, and showed no pause on the records. This gives its requests their full effect. */
  mendUnscoped(): Promise<void> {
    return this.alone(async () => {
      const mended: OwnerRequest[] = [];
      for (const old of await this.requests.list('unscoped')) {
        const subject = await this.subjectOf(old.kind, new URL(old.site ?? ''));
        await this.requests.update(old.id, { isKnown: subject.isKnown });
        mended.push({ ...old, ...subject });
      }
      for (const request of mended) await this.mend(request);
    });
  }

  private async mend(request: OwnerRequest): Promise<void> {
    const { id, kind, site, scope, state, provedAt, pauses } = request;
    if (!site || !scope) return;
    const narrow = scopeOf(new URL(site));
    const by = { who: 'knockfirst', why: `replaced by one on ${scopeText(scope)}` };
    const stop = state === 'done' || provedAt !== null ? await this.stops.on(urlOf(narrow), this.clock()) : null;
    if (stop?.kind === 'opt-out' && scopeText(scope) !== scopeText(narrow)) {
      await this.stop(id, await planStop(this.stops, scope, provedAt === null), kind === 'takedown');
      if (scopeText(stop) === scopeText(narrow)) await this.stops.lift([stop.id], by, this.clock());
    }
    if (state === 'open') {
      await this.stops.lift(pauses, by, this.clock());
      await this.requests.update(id, { pauses: [] });
      await this.pause(request);
    }
    await this.requests.update(id, { scope, proof: provedAt === null ? null : 'host' });
  }

  private async subjectOf(
    kind: OwnerRequest['kind'],
    site: URL | null,
  ): Promise<Pick<OwnerRequest, 'scope' | 'isKnown'>> {
    if (!site) return { scope: null, isKnown: false };
    const scope = await scopeMeant(this.stops, site, 'owner');
    const cover = { kind: 'opt-out', ...scope } as const;
    const isKnown =
      (await this.stops.sitesUnder(cover)).length > 0 ||
      Object.values(await this.stops.othersUnder(cover)).some(Boolean);
    return { scope: kind === 'problem' ? null : scope, isKnown };
  }

  private async open(id: string): Promise<OwnerRequest> {
    const request = await this.get(id);
    if (request.state !== 'open')
      throw new KnockfirstError(
        'usage',
        `request ${id} is already ${request.state}. "knockfirst requests answer ${id}" drafts its reply.`,
      );
    return request;
  }

  private async pause({ id, scope, isKnown }: OwnerRequest): Promise<string[]> {
    const now = this.clock();
    const [first, ...aliases] = scope ? await unprovedPause(this.stops, this.requests, { scope, isKnown }, now) : [];
    if (!first) return [];
    const quote = `paused for an owner's request (${id})`;
    const pauses = await this.stops.add(restrictionsFor('request', [first, ...aliases], quote, now), false);
    await this.requests.update(id, { pauses });
    return pauses;
  }

  private async stop(id: string, { scopes }: StopPlan, erasing: boolean): Promise<void> {
    const quote = `the owner asked us to stop (request ${id})`;
    await this.stops.add(restrictionsFor('opt-out', scopes, quote, this.clock()), erasing);
    await this.requests.update(id, { scope: scopes[0] });
  }

  /** A request that its owner closed stays in the queue, since nobody has written back to them. */
  private async close(
    requests: OwnerRequest[],
    stateOf: (request: OwnerRequest) => 'done' | 'declined',
    by: Person,
  ): Promise<void> {
    const decidedAt = this.clock();
    const decision = {
      decidedAt,
      decidedBy: by.who,
      decidedWhy: by.why,
      answeredAt: by === THE_OWNER ? null : decidedAt,
    };
    await this.stops.lift(
      requests.flatMap(({ pauses }) => pauses),
      by,
      decidedAt,
    );
    for (const request of requests) await this.requests.update(request.id, { state: stateOf(request), ...decision });
  }
}
