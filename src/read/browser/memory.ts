import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';

export const MAX_PROCESS_MB = 512;
const CHECK_MS = 50;

/**
 * Ends any process of our Chromium whose real memory passes the limit. V8's own limit covers only its heap, not typed
 * arrays, canvases or the page's nodes. Each page has a process of its own, so only the greedy one crashes.
 */
export class MemoryWatch {
  private readonly renders = new Map<Browser, number>();

  async during<T>(chromium: Browser, render: () => Promise<T>): Promise<T> {
    const others = this.renders.get(chromium);
    this.renders.set(chromium, (others ?? 0) + 1);
    if (others === undefined) void this.watch(chromium);
    try {
      return await render();
    } finally {
      const count = this.renders.get(chromium);
      if (count) this.renders.set(chromium, count - 1);
    }
  }

  private async watch(chromium: Browser): Promise<void> {
    try {
      const { default: pidusage } = await import('pidusage');
      const session = await chromium.newBrowserCDPSession();
      while (this.renders.get(chromium)) {
        const { processInfo } = await session.send('SystemInfo.getProcessInfo');
        for (const { id } of processInfo) {
          // It may have ended since it was listed.
          const usage = await pidusage(id, { maxage: CHECK_MS }).catch(() => null);
          if (usage && usage.memory > MAX_PROCESS_MB * 2 ** 20) process.kill(id, 'SIGKILL');
        }
        await sleep(CHECK_MS);
      }
      session.detach().catch(() => {});
    } catch {
      // A browser that cannot be watched must not run on. Its renders fail, and the next starts another.
      await chromium.close().catch(() => {});
    } finally {
      this.renders.delete(chromium);
    }
  }
}
