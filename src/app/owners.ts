import { RequestQueue } from '../owners/requests.js';
import { ownerRequestsIn } from '../store/owners/requests.js';
import { stopsIn } from '../store/owners/stops.js';
import type { OpenHome } from './home.js';

export function requestQueueOf({ store: { database, leases }, settings, clock }: OpenHome): RequestQueue {
  const alone = <T>(work: () => Promise<T>): Promise<T> => leases.with('requests', new AbortController().signal, work);
  return new RequestQueue(alone, ownerRequestsIn(database), stopsIn(database), settings.policy.answerWithin, clock);
}
