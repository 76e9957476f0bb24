import type { Alert } from '../alert.js';

/** The parts of a home's work that can fail while nobody is watching. */
export type Fallible = 'visits' | 'backup' | 'summariser' | 'webhook';

/** The small values that all processes of a home share. */
export interface StateValues {
  /** The latest visits to listed sites, oldest first: `true` for each that was blocked. */
  revisits: { blocks: boolean[]; haltedAt: number | null };
  /** The interval that the stored listings were given their `nextCheckAt` under. */
  refreshMs: number;
  /** When a command last looked for due work. */
  lastRun: { at: number; command: 'run' | 'refresh' };
  /** Why each part failed, until it works again. */
  faults: Partial<Record<Fallible, string>>;
  /** The alerts that `run` has seen and that still stand, and those that the webhook has yet to take. */
  alerts: { standing: string[]; unsent: (Alert & { at: string })[] };
  /** How far the receiver at one address has been told. */
  webhook: { urlHash: string; since: number; cursor: string | null };
}

export interface State {
  read<K extends keyof StateValues>(key: K): Promise<StateValues[K] | null>;
  /** Replaces a value in the transaction that read it, and gives the new one. */
  update<K extends keyof StateValues>(
    key: K,
    change: (value: StateValues[K] | null) => StateValues[K],
  ): Promise<StateValues[K]>;
}
