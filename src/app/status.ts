import { Keyring } from '../identity/keyring.js';
import { OLD_KEY_DAYS } from '../identity/schedule.js';
import type { Alert } from '../model/alert.js';
import { KnockfirstError } from '../model/errors.js';
import { type SourceStatus, statusOfSource } from '../model/source.js';
import { SILENT_WORKER_MS } from '../model/store/queue.js';
import type { Counts } from '../model/tags.js';
import { DAY, isoOf, isoOrNull } from '../model/time.js';
import { figuresIn, overdueRequestsIn, publishedProofsIn, queueFiguresIn } from '../store/upkeep/figures.js';
import { itemEditorIn } from '../store/watching/editor.js';
import { heldSourcesIn } from '../store/watching/held-sources.js';
import { alertsOf } from './alerts.js';
import type { OpenHome } from './home.js';
import { counts } from './records.js';

/** Above this, the count of due sites is read from an index, and includes those whose rows all wait for a person. */
const MAX_EXACT_DUE = 5000;
const OVERDUE_NAMED = 5;
const PROOF_WARNING_MS = 7 * DAY;

/** How a home is doing. Times are ISO 8601. */
export interface HomeStatus {
  bot: string;
  profile: 'listings' | 'news' | 'research';
  at: string;
  /** What needs a person, the most pressing first. */
  alerts: Alert[];
  /** When `run` or `refresh` last looked for due work. */
  lastRunAt: string | null;
  records: Counts['statuses'];
  /** Records by status and reason, such as `stopped/robots`. */
  outcomes: Counts['outcomes'];
  /** Records with an open question of each kind. */
  questions: Counts['questions'];
  /** `null` in a listings home, as is `items`. */
  sources: Record<SourceStatus, number> | null;
  items: Record<'undecided' | 'kept' | 'dismissed', number> | null;
  /** Sites or sources that some process is visiting, that wait for a visit, and that are held for a person. */
  running: number;
  due: number;
  held: number;
  nextDueAt: string | null;
  /** Booking links that wait for a check. */
  linksToCheck: number;
  /** `null` on the embedded store. */
  queue: { depth: number; workers: number } | null;
  /** Owners' requests that wait for an answer. */
  requests: {
    open: number;
    overdue: number;
    firstDueAt: string | null;
    longestOverdue: { id: string; site: string | null; dueAt: string }[];
  };
  keys: {
    signing: string | null;
    rotateBy: string | null;
    /** When the proofs that `keys publish` last wrote expire. `serve` renews its own. */
    proofsExpireAt: string | null;
    /** What to do about them now. */
    warnings: string[];
  };
}

/** What is stored, due, running and held, across all processes. It sends no request. */
export async function status(home: OpenHome): Promise<HomeStatus> {
  const { store, settings } = home;
  const now = home.clock();
  const { statuses, outcomes, questions } = await counts(home);
  const figures = await figuresIn(store.database, now);
  const { items, kept, dismissed, sitesPastCheck } = figures;
  const sources = settings.profile === 'listings' ? null : await sourceCounts(home);
  const late = figures.overdue ? await overdueRequestsIn(store.database, now, OVERDUE_NAMED) : [];
  const sitesDue = sitesPastCheck > MAX_EXACT_DUE ? sitesPastCheck : await store.sites.countDue(now);
  const found = {
    bot: settings.bot.name,
    profile: settings.profile,
    at: isoOf(now),
    lastRunAt: isoOrNull((await store.state.read('lastRun'))?.at),
    records: statuses,
    outcomes,
    questions,
    sources,
    items: sources && { undecided: items - kept - dismissed, kept, dismissed },
    running: figures.running,
    due: sitesDue + figures.sourcesDue,
    held: sources ? await heldSources(home) : statuses.held,
    nextDueAt: isoOrNull(figures.nextSiteAt ?? figures.nextSourceAt),
    linksToCheck: await store.linkChecks.countPending(),
    queue: settings.database ? await queueFiguresIn(store.database, now - SILENT_WORKER_MS) : null,
    requests: {
      open: figures.requests,
      overdue: figures.overdue,
      firstDueAt: isoOrNull(figures.nextRequestAt),
      longestOverdue: late.map((request) => ({ ...request, dueAt: isoOf(request.dueAt) })),
    },
    keys: await keyStatus(home, now),
  };
  return { ...found, alerts: await alertsOf(home, found) };
}

/** A source that answers can still have articles that are held. */
async function heldSources({ store }: OpenHome): Promise<number> {
  let count = 0;
  for await (const _ of heldSourcesIn(store.database).all()) count++;
  return count;
}

async function sourceCounts({ store, clock }: OpenHome): Promise<Record<SourceStatus, number>> {
  const sources = { ok: 0, waiting: 0, held: 0, stopped: 0, broken: 0, overdue: 0, limited: 0, paused: 0, removed: 0 };
  for (const source of await itemEditorIn(store.database, clock()).sources()) sources[statusOfSource(source)]++;
  return sources;
}

async function keyStatus({ store, keysFolder }: OpenHome, now: number): Promise<HomeStatus['keys']> {
  const keyring = new Keyring(keysFolder, () => now);
  const revoked = await store.keys.revoked();
  const proofs = await publishedProofsIn(store.database);
  const proofsExpireAt = isoOrNull(proofs?.expiresAt);
  let signing: string;
  try {
    signing = keyring.signingKey(revoked).keyid;
  } catch (error) {
    if (!(error instanceof KnockfirstError)) throw error;
    return { signing: null, rotateBy: null, proofsExpireAt, warnings: [`No request can be signed: ${error.message}`] };
  }
  const keys = keyring.list(revoked);
  const rotateBy = Math.max(...keys.map(({ createdAt }) => createdAt)) + OLD_KEY_DAYS * DAY;
  const isOutdated = keys.some(({ keyid, state }) =>
    proofs?.keyids.includes(keyid) ? state === 'revoked' : state === 'pending' || state === 'signing',
  );
  const republish = 'Run "knockfirst keys publish", and upload it.';
  const warnings = [
    rotateBy < now && 'The newest key is over a year old. Run "knockfirst keys rotate".',
    proofs && isOutdated && `The keys have changed since they were published. ${republish}`,
    proofs &&
      proofs.expiresAt < now + PROOF_WARNING_MS &&
      `The published proofs ${proofs.expiresAt < now ? 'expired' : 'expire'} on ${proofsExpireAt?.slice(0, 10)}. ${republish}`,
  ];
  return { signing, rotateBy: isoOf(rotateBy), proofsExpireAt, warnings: warnings.flatMap((one) => one || []) };
}
