import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Browser } from 'playwright-core';

export const MAX_PROCESS_MB = 512;
/** Linux tells a process's memory in a file. Other systems need a program started, so they are asked less often. */
export const CHECK_MS = process.platform === 'linux' ? 200 : 1000;

/** Those of these processes whose real memory is past the limit. V8's own limit leaves out typed arrays, canvases and nodes. */
export async function overLimit(ids: number[]): Promise<number[]> {
  const sizes = await residentKb(ids);
  return ids.filter((id) => (sizes.get(id) ?? 0) > MAX_PROCESS_MB * 1024);
}

async function residentKb(ids: number[]): Promise<Map<number, number>> {
  if (process.platform === 'linux') return new Map(ids.map((id) => [id, residentKbOnLinux(id)]));
  const [program, args, row]: [string, string[], RegExp] =
    process.platform === 'win32'
      ? ['tasklist', ['/fo', 'csv', '/nh'], /^".*?","(\d+)",.*"([^"]+)"\s*$/gm]
      : ['ps', ['-A', '-o', 'pid=,rss='], /^ *(\d+) +(\d+)/gm];
  const { stdout } = await promisify(execFile)(program, args, { windowsHide: true });
  return new Map([...stdout.matchAll(row)].map(([, id, kb = '']) => [Number(id), Number(kb.replace(/\D/g, ''))]));
}

function residentKbOnLinux(id: number): number {
  try {
    return Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'latin1'))?.[1] ?? 0);
  } catch {
    // It has ended since it was listed.
    return 0;
  }
}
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
      const session = await chromium.newBrowserCDPSession();
      while (this.renders.get(chromium)) {
        const { processInfo } = await session.send('SystemInfo.getProcessInfo');
        for (const id of await overLimit(processInfo.map(({ id }) => id))) process.kill(id, 'SIGKILL');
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
