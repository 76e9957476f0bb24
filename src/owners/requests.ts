import { randomBytes } from 'node:crypto';
import { mainHostOf } from '../model/business.js';
import { KnockfirstError } from '../model/errors.js';
import { hashOf } from '../model/hash.js';
import { readable } from '../model/readable-url.js';
import { scopeText } from '../model/restriction.js';
import type { OwnerRequest, OwnerRequests, Person, Proof, ProofPlaces, Stops } from '../model/store/owners.js';
import { type Clock, DAY, MINUTE } from '../model/time.js';
import { ON_SERVICE } from './answer.js';
import { type Business, businessMeant } from './business.js';
import { type AnswerWithin, dueAfter } from './due.js';
import { sparesOthers, unprovedPause } from './pause.js';
import { type RequestStatus, statusOf } from './request-status.js';
import { stopQuote } from './scope.js';
import { holdingsIn, planStop, restrictionsFor, type StopPlan } from './stop.js';
import { checked, checkedMessage, type Submission } from './submission.js';
import { upgradeStops } from './upgrade.js';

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
  erased: 0,
} as const;

export type Prover = (places: ProofPlaces, token: string) => Promise<Proof>;
export type ProofAttempt = Proof | 'too-soon' | 'too-often';
/** `answer` is the operator's own words to the owner. `why` is never shown to them. */
export type Decision = Person & {
  answer?: string;
  /** Approves a request although its address holds several businesses. */
  allBusinesses?: boolean;
  /** Declines a request, and leaves the stop that its token on a page made. */
  keepStop?: boolean;
};

/** What a request is about. */
type Subject = Pick<OwnerRequest, 'scope' | 'aliases' | 'isKnown'> & Pick<Business, 'isMany' | 'isOnService'>;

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
  async preview(submission: Submission): Promise<Subject & { hasRoom: boolean }> {
    const { kind, site } = checked(submission);
    const subject = await this.subjectOf(kind, site);
    const today = await this.requests.countSince(this.clock() - DAY, subject.isKnown);
    return { ...subject, hasRoom: today < MAX_REQUESTS_A_DAY };
  }

  /** Takes a request, and pauses the site of a stop or takedown at once. The secret opens its status page, and is not stored. */
  receive(submission: Submission, receivedAt = this.clock()): Promise<{ request: OwnerRequest; secret: string }> {
    return this.alone(async () => {
      const { site, ...typed } = checked(submission);
      const secret = randomBytes(18).toString('base64url');
      const { isMany, isOnService: _, ...subject } = await this.subjectOf(typed.kind, site);
      const request: OwnerRequest = {
        ...typed,
        ...subject,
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
      return { request: { ...request, pauses: await this.pause(request, isMany) }, secret };
    });
  }

  bySecret(secret: string): Promise<OwnerRequest | null> {
    return this.requests.bySecretHash(hashOf(secret));
  }

  async get(id: string): Promise<OwnerRequest> {
    const request = await this.requests.byId(id);
    if (!request) throw new KnockfirstError('not-found', `there is no request ${id}.`, { advice: 'see-requests' });
    return request;
  }

  status(request: OwnerRequest): Promise<RequestStatus> {
    return statusOf(this.stops, request, this.clock());
  }

  /**
   * Looks for the request's token, at most once a minute. Proof carries the request out for what was proved. A look that
   * nobody asked for is not counted, so that it uses up none of the owner's.
   */
  async prove(id: string, prover: Prover, { isCounted = true } = {}): Promise<ProofAttempt> {
    const request = await this.alone(async () => {
      const found = await this.open(id);
      if (isCounted && found.proofTries >= MAX_PROOF_TRIES) return 'too-often';
      if (found.triedAt !== null && found.triedAt + MINUTE > this.clock()) return 'too-soon';
      await this.requests.update(id, { proofTries: found.proofTries + Number(isCounted), triedAt: this.clock() });
      return found;
    });
    if (typeof request === 'string') return request;
    const { scope, aliases, kind, token } = request;
    if (!scope) throw new KnockfirstError('usage', `request ${id} reports a problem, and needs no proof.`);
    const { proofPlaces: places, isMany, isOnService } = await this.status({ ...request, provedAt: null });
    if (!places)
      throw new KnockfirstError('usage', isOnService ? ON_SERVICE : this.askForPage(request), {
        advice: isOnService ? undefined : 'draft-reply',
        id: request.id,
      });
    const proof = await prover(places, token);
    if (proof !== 'proved') return proof;

    // A customer's review can put a token on a page, so that deletes nothing, stops no more than one business, and
    // does not outweigh the operator.
    const isTrusted = places.of === 'host';
    const { state } = await this.get(id);
    if (!isTrusted && state !== 'open') return proof;
    if (kind === 'permit') {
      await this.stops.permit({ host: scope.host, request: id, at: this.clock() });
      await this.close([request], () => 'done', THE_OWNER);
      return proof;
    }
    const plan = await planStop(this.stops, [scope, ...aliases], false);
    const mayStop = isTrusted || (!isMany && !plan.watched && (await sparesOthers(this.stops, scope)));
    if (mayStop) await this.stop(id, plan, isTrusted && kind === 'takedown');
    await this.requests.update(id, { provedAt: this.clock(), proof: places.of });
    // A site that this one leads to stays paused until the operator has seen that it is the same owner's.
    const isComplete = mayStop && (isTrusted || kind === 'stop') && !plan.leftOut.length;
    if (isComplete && state !== 'done') await this.close([request], () => 'done', THE_OWNER);
    return proof;
  }

  /** What approving a request would stop; `null` if it asks for no stop. More may be known of its host than when it came. */
  async plan(id: string): Promise<StopPlan | null> {
    const { kind, site, scope } = await this.open(id);
    if (!site || !scope || kind === 'permit') return null;
    const { scopes } = await businessMeant(this.stops, new URL(site), 'owner');
    return planStop(this.stops, scopes, true);
  }

  async approve(id: string, { answer, allBusinesses, who, why }: Decision): Promise<void> {
    // The owner's proof may have carried it out while the operator was writing.
    if ((await this.get(id)).decidedBy === THE_OWNER.who) return this.answer(id, answer);
    const [request, plan] = [await this.open(id), await this.plan(id)];
    if (request.kind === 'permit')
      throw new KnockfirstError('usage', 'permission counts only when its owner proves it, never on your word.', {
        advice: 'check-proof',
        id,
      });
    if (!allBusinesses && request.proof !== 'host' && (await this.status(request)).isMany)
      throw new KnockfirstError('confirm', this.askForPage(request), { advice: 'approve-for-all', id });
    if (answer !== undefined) await this.answer(id, answer);
    if (plan) await this.stop(id, plan, request.kind === 'takedown');
    await this.close([request], () => 'done', { who, why });
  }

  /**
   * Lifts the requests' pauses, and the stops that their tokens on a page made. What an owner has proved by their host
   * stays stopped. If one of them is not open, none is declined.
   */
  async decline(ids: string[], { answer, keepStop, who, why }: Decision): Promise<void> {
    const open: OwnerRequest[] = [];
    for (const id of new Set(ids)) open.push(await this.open(id));
    if (answer !== undefined) for (const { id } of open) await this.answer(id, answer);
    const doubted = open.filter(({ proof }) => proof === 'page' && !keepStop).map(({ id }) => stopQuote(id));
    const stops = doubted.length
      ? (await this.stops.inForce()).filter(({ evidence }) => doubted.includes(evidence.quote))
      : [];
    await this.close(
      open,
      ({ proof }) => (proof === 'host' ? 'done' : 'declined'),
      { who, why },
      stops.map(({ id }) => id),
    );
  }

  /** Keeps the operator's own words for the reply and the status page, and takes a closed request off the queue. */
  async answer(id: string, words?: string, stayInQueue = false): Promise<void> {
    const { state, answeredAt } = await this.get(id);
    await this.requests.update(id, {
      ...(words !== undefined && { answer: checkedMessage(words) || null }),
      ...(state !== 'open' && !stayInQueue && { answeredAt: answeredAt ?? this.clock() }),
    });
  }

  /** Gives each site, stop and request that an earlier release stored its whole business. */
  upgradeToBusinesses(): Promise<void> {
    const receiveAgain = async (old: OwnerRequest): Promise<void> => {
      const { isMany, isOnService: _, ...subject } = await this.subjectOf(old.kind, new URL(old.site ?? ''));
      if (old.state === 'open') {
        await this.pause({ ...old, ...subject }, isMany);
        await this.stops.lift(old.pauses, { who: 'knockfirst', why: 'replaced by one on its business' }, this.clock());
      }
      await this.requests.update(old.id, subject);
    };
    return this.alone(() => upgradeStops(this.stops, this.requests, receiveAgain, this.clock()));
  }

  private async subjectOf(kind: OwnerRequest['kind'], site: URL | null): Promise<Subject> {
    if (!site) return { scope: null, aliases: [], isKnown: false, isMany: false, isOnService: false };
    const { scopes, ...business } = await businessMeant(this.stops, site, 'owner');
    // Permission is proved for a host, and so is about all of it.
    const isForHost = kind === 'permit' && !business.isOnService;
    const [scope, ...aliases] = isForHost ? [{ host: mainHostOf(site.hostname), path: '/' }] : scopes;
    const { sites, watched } = await holdingsIn(this.stops, [scope, ...aliases]);
    const isKnown = sites.length + watched > 0 || (await this.stops.linksUnder({ kind: 'opt-out', ...scope })) > 0;
    return { ...business, scope: kind === 'problem' ? null : scope, aliases, isKnown };
  }

  private askForPage({ scope }: OwnerRequest): string {
    return `${scope && readable(scopeText(scope))} holds several businesses. Ask for the owner's own page.`;
  }

  private async open(id: string): Promise<OwnerRequest> {
    const request = await this.get(id);
    if (request.state !== 'open')
      throw new KnockfirstError('usage', `request ${id} is already ${request.state}.`, { advice: 'draft-reply', id });
    return request;
  }

  private async pause({ id, kind, scope, aliases, isKnown, pauses }: OwnerRequest, isMany: boolean): Promise<string[]> {
    if (!scope || kind === 'permit') return [];
    const now = this.clock();
    const [first, ...rest] = await unprovedPause(
      this.stops,
      this.requests,
      { scopes: [scope, ...aliases], isMany, isKnown },
      now,
    );
    const quote = `paused for an owner's request (${id})`;
    const added = first ? await this.stops.add(restrictionsFor('request', [first, ...rest], quote, now), false) : [];
    if (added.length || pauses.length) await this.requests.update(id, { pauses: added });
    return added;
  }

  private async stop(id: string, { scopes, listings, watched }: StopPlan, erasing: boolean): Promise<void> {
    await this.stops.add(restrictionsFor('opt-out', scopes, stopQuote(id), this.clock()), erasing);
    const [scope, ...aliases] = scopes;
    const erased = (await this.get(id)).erased + watched + (erasing ? listings : 0);
    await this.requests.update(id, { scope, aliases, erased });
  }

  /** A request that its owner closed stays in the queue, since nobody has written back to them. */
  private async close(
    requests: OwnerRequest[],
    stateOf: (request: OwnerRequest) => 'done' | 'declined',
    by: Person,
    stops: string[] = [],
  ): Promise<void> {
    const decidedAt = this.clock();
    const decision = {
      decidedAt,
      decidedBy: by.who,
      decidedWhy: by.why,
      answeredAt: by === THE_OWNER ? null : decidedAt,
    };
    await this.stops.lift([...stops, ...requests.flatMap(({ pauses }) => pauses)], by, decidedAt);
    for (const request of requests) await this.requests.update(request.id, { state: stateOf(request), ...decision });
  }
}
