import type { Limiter } from '../../net/limiter.js';

/** A render's time on the processors. While it waits for the gate it leaves them to other pages, and its time stands still. */
export class RunTime {
  private readonly timeUp = new AbortController();
  /** Aborted when the time is used up. */
  readonly signal = this.timeUp.signal;
  private waits = 0;
  private isOver = false;
  private running: { since: number; timer: NodeJS.Timeout; leave(): void } | undefined;

  constructor(
    private readonly processors: Limiter,
    private leftMs: number,
  ) {}

  get isWaiting(): boolean {
    return this.waits > 0;
  }

  async start(): Promise<void> {
    const leave = await this.processors.enter('');
    if (this.waits || this.isOver || this.running) return leave();
    const timer = setTimeout(() => this.timeUp.abort(new Error('its time is up')), this.leftMs);
    this.running = { since: performance.now(), timer, leave };
  }

  async waitFor<T>(answer: Promise<T>): Promise<T> {
    this.waits++;
    this.pause();
    try {
      return await answer;
    } finally {
      if (--this.waits === 0) await this.start();
    }
  }

  end(): void {
    this.isOver = true;
    this.pause();
  }

  private pause(): void {
    if (!this.running) return;
    const { since, timer, leave } = this.running;
    this.running = undefined;
    this.leftMs -= performance.now() - since;
    clearTimeout(timer);
    leave();
  }
}
