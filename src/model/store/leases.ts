/** Keeps a piece of work (a site, an origin's first contact, a link check) to one worker in all processes. */
export interface Leases {
  /**
   * Waits until nobody holds `key`, then runs `work`. The signal that `work` gets is aborted when `signal` is, or
   * when the lease is lost because this process stalled past its end; `LeaseLost` is thrown in that case.
   */
  with<T>(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

export class LeaseLost extends Error {
  override readonly name = 'HoldLost';
}
