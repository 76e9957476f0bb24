import { availableParallelism, totalmem } from 'node:os';
import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { SECOND } from '../model/time.js';

/**
 * What an idle machine starts in each pace: at the usual one, 50 sites a second for each core, and at most the 160 that
 * one main thread can serve. The load shows only as their pages arrive, too late to undo a faster start.
 */
const STARTS_A_PACE = Math.min(480, 150 * availableParallelism());
/** At this load nothing more is started but a trickle. Past it, replies wait to be read and idle connections lapse. */
const FULL_LOAD = 0.95;
const TRICKLE = 0.02;
const TICK_MS = 100;
/** The load is a mean over about this long. */
const SMOOTHING_MS = SECOND;
/** A container's limit, else the machine's. Free memory is no guide: some systems count their file cache as used. */
const MEMORY_LIMIT = Math.min(process.constrainedMemory() || Number.POSITIVE_INFINITY, totalmem());
const MIN_FREE_BYTES = 150 * 2 ** 20;
const MAX_HEAP_SHARE = 0.7;
/** A batch of this size starts at once. */
const BURST = 50;

/**
 * Starts sites as fast as the machine keeps up with them. A site's cost comes over the 40 s of its visit, so the rate
 * falls smoothly as the load rises: a limit that opened and shut would start them in waves.
 */
export class Admission {
  /** How many sites have asked to start. */
  asked = 0;
  private readonly waiting = new Set<() => void>();
  private starts = BURST;
  private load = 0;
  private timer: NodeJS.Timeout | undefined;
  private loop = performance.eventLoopUtilization();

  /** `otherLoad` is that of the other threads, from 0 to 1. */
  constructor(
    private readonly paceMs: number,
    private readonly otherLoad: () => number,
  ) {}

  /** Waits until one more site may start, first come first served. */
  async admit(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.asked++;
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
    if (this.starts >= 1 && !this.waiting.size) {
      this.starts--;
      return;
    }
    await new Promise<void>((resolve) => {
      const leave = (): void => {
        this.waiting.delete(leave);
        signal.removeEventListener('abort', leave);
        resolve();
      };
      this.waiting.add(leave);
      signal.addEventListener('abort', leave);
    });
    signal.throwIfAborted();
  }

  close(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    const loop = performance.eventLoopUtilization();
    const { active, idle, utilization } = performance.eventLoopUtilization(loop, this.loop);
    this.loop = loop;
    const passedMs = Math.min(SMOOTHING_MS, active + idle);
    this.load += (Math.max(utilization, this.otherLoad()) - this.load) * (passedMs / SMOOTHING_MS);
    const share = isShortOfMemory() ? TRICKLE : startShareAt(this.load);
    this.starts += (share * STARTS_A_PACE * passedMs) / Math.max(1, this.paceMs);
    for (const leave of this.waiting) {
      if (this.starts < 1) break;
      this.starts--;
      leave();
    }
    if (this.starts < BURST) return;
    this.starts = BURST;
    this.close();
  }
}

/** The share of the full rate at which sites start under this load. */
function startShareAt(load: number): number {
  return Math.max(TRICKLE, 1 - (load / FULL_LOAD) ** 8);
}

function isShortOfMemory(): boolean {
  const heap = getHeapStatistics();
  return (
    heap.used_heap_size > MAX_HEAP_SHARE * heap.heap_size_limit ||
    process.memoryUsage.rss() > MEMORY_LIMIT - MIN_FREE_BYTES
  );
}
