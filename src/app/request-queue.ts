import type { Home } from '../config/home.js';
import type { Clock } from '../model/time.js';
import { RequestQueue } from '../owners/requests.js';
import type { OpenStore } from '../store/open.js';
import { ownerRequestsIn } from '../store/owners/requests.js';
import { stopsIn } from '../store/owners/stops.js';

export function requestQueueOf({
  store: { database, leases },
  settings,
  clock,
}: Home & { store: OpenStore; clock: Clock }): RequestQueue {
  const alone = <T>(work: () => Promise<T>): Promise<T> => leases.with('requests', new AbortController().signal, work);
  return new RequestQueue(alone, ownerRequestsIn(database), stopsIn(database), settings.policy.answerWithin, clock);
}
