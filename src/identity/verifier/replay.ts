import { type Clock, SECOND } from '../../model/time.js';

/** Where used nonces are kept. Servers behind one name need one that they share, such as Redis's `SET id 1 NX PXAT`. */
export interface ReplayStore {
  /**
   * Records `id` until `untilMs` and says whether it was new, in one atomic step.
   * Throws if it cannot tell; the verdict then has `replayChecked: false`.
   */
  add(id: string, untilMs: number): boolean | Promise<boolean>;
}

/** A store for one process. When it is full it refuses new nonces, since forgetting a live one would allow a replay. */
export function memoryReplayStore(clock: Clock, capacity = 100_000): ReplayStore {
  const used = new Map<string, number>();
  let sweptAt = 0;
  return {
    add(id, untilMs) {
      const now = clock();
      if ((used.get(id) ?? 0) >= now) return false;
      if (used.size >= capacity && now - sweptAt >= SECOND) {
        sweptAt = now;
        for (const [old, until] of used) if (until < now) used.delete(old);
      }
      if (used.size >= capacity) throw new Error('the replay store is full');
      used.set(id, untilMs);
      return true;
    },
  };
}
