/** Keeps a piece of work (a site, an origin's first contact, a link check) to one worker in all processes. */
export interface Holds {
  /**
   * Waits until nobody holds `key`, then runs `work`. The signal that `work` gets is aborted when `signal` is, or
   * when the hold is lost because this process stalled past its lease; `HoldLost` is thrown in that case.
   */
  with<T>(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

export class HoldLost extends Error {
  override readonly name = 'HoldLost';
}
