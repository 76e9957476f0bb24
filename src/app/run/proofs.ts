import { runPool } from '../../jobs/pool.js';
import { KnockfirstError } from '../../model/errors.js';
import type { OwnerRequest } from '../../model/store/owners.js';
import { DAY, HOUR, MINUTE } from '../../model/time.js';
import { findProof } from '../../net/proof.js';
import { ownerRequestsIn } from '../../store/owners/requests.js';
import { createGate } from '../gate.js';
import type { OpenHome } from '../home.js';
import { requestQueueOf } from '../request-queue.js';

const LOOKS_AT_ONCE = 8;
const LONGEST_WAIT_MS = 12 * HOUR;
/** Anybody can make a request about any site, so the looking must end. */
const LOOKING_MS = 30 * DAY;

/** Each wait is as long as the request was old at the last look. */
function wantsLook({ state, scope, provedAt, triedAt, receivedAt }: OwnerRequest, now: number): boolean {
  if (state !== 'open' || !scope || provedAt !== null) return false;
  if (triedAt === null) return true;
  const ageMs = triedAt - receivedAt;
  return ageMs < LOOKING_MS && now >= triedAt + Math.min(LONGEST_WAIT_MS, Math.max(MINUTE, ageMs));
}

/** Looks for the tokens of the open requests whose turn it is, and carries out those that are proved. */
export async function lookForProofs(
  home: OpenHome,
  onProved: (request: OwnerRequest) => void,
  signal: AbortSignal,
): Promise<void> {
  const requests = await ownerRequestsIn(home.store.database).list('unanswered');
  const due = requests.filter((request) => wantsLook(request, home.clock()));
  if (!due.length) return;
  const [gate, queue] = [createGate(home), requestQueueOf(home)];
  const pool = { limit: LOOKS_AT_ONCE, keyOf: ({ scope }: OwnerRequest) => scope?.host ?? '', signal };
  await runPool(due, pool, async ({ id }) => {
    try {
      const attempt = await queue.prove(id, (places, token) => findProof(gate, places, token, signal), {
        isCounted: false,
      });
      if (attempt === 'proved') onProved(await queue.get(id));
    } catch (error) {
      // It has been decided meanwhile, or there is no place where its token would prove anything.
      if (!(error instanceof KnockfirstError) || error.code !== 'usage') throw error;
    }
  }).finally(() => gate.close());
}
