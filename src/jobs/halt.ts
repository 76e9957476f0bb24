import { BLOCKED_MESSAGE } from '../model/alert.js';
import { KnockfirstError } from '../model/errors.js';
import type { State, StateValues } from '../model/store/state.js';
import { SECOND } from '../model/time.js';

const REVISITS_KEPT = 20;
/** Enough to halt the rest, with one to spare. */
const FIRST_WAVE = REVISITS_KEPT / 2 + 2;

export const halted = (): KnockfirstError => new KnockfirstError('halted', BLOCKED_MESSAGE);
export const isHalt = (error: unknown): boolean => error instanceof KnockfirstError && error.code === 'halted';

/** Revisits that have been under way together, with no moment between them when there was none. */
interface Wave {
  started: number;
  ended: number;
  /** The first ones have ended, or have had time to meet a block. */
  headStart: Promise<void>;
  endHeadStart(): void;
}

/** Stops all visits once most of the sites that used to let us in block us, until a person says to go on. */
export class Halt {
  private readonly underWay = new Set<AbortController>();
  private wave: Wave | undefined;

  constructor(
    private readonly state: State,
    private readonly paceMs: number,
  ) {}

  /** Throws `halted` if any process has halted. */
  async check(): Promise<void> {
    this.obey(await this.state.read('revisits'));
  }

  /** Counts a visit to a listed site, and throws `halted` if it was one block too many. */
  async count(wasBlocked: boolean, at: number): Promise<void> {
    const revisits = await this.state.update('revisits', (last) => {
      if (last?.haltedAt) return last;
      const blocks = [...(last?.blocks ?? []), wasBlocked].slice(-REVISITS_KEPT);
      return { blocks, haltedAt: blocks.filter(Boolean).length > REVISITS_KEPT / 2 ? at : null };
    });
    this.obey(revisits);
  }

  /** Runs work that a halt keeps from starting, and cuts short. */
  async guard<T>(outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    await this.check();
    outer.throwIfAborted();
    const controller = new AbortController();
    const passOn = (): void => controller.abort(outer.reason);
    outer.addEventListener('abort', passOn);
    this.underWay.add(controller);
    try {
      return await work(controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      this.underWay.delete(controller);
      outer.removeEventListener('abort', passOn);
    }
  }

  /** Gives the first few revisits a head start. Otherwise hundreds would be blocked before the first block was counted. */
  async inWave<T>(revisit: () => Promise<T>): Promise<T> {
    this.wave ??= this.newWave();
    const { wave } = this;
    try {
      if (++wave.started > FIRST_WAVE) await wave.headStart;
      return await revisit();
    } finally {
      if (++wave.ended === wave.started) this.wave = undefined;
      if (wave.ended >= Math.min(FIRST_WAVE, wave.started)) wave.endHeadStart();
    }
  }

  private newWave(): Wave {
    let endHeadStart = (): void => {};
    const headStart = new Promise<void>((resolve) => {
      // Time for robots.txt and the home page.
      const timer = setTimeout(resolve, 2 * this.paceMs + 3 * SECOND);
      endHeadStart = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    return { started: 0, ended: 0, headStart, endHeadStart };
  }

  private obey(revisits: StateValues['revisits'] | null): void {
    if (!revisits?.haltedAt) return;
    const error = halted();
    for (const controller of this.underWay) controller.abort(error);
    this.underWay.clear();
    throw error;
  }
}
