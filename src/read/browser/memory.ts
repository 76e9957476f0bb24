import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Channel } from './devtools.js';

export const MAX_PROCESS_MB = 512;
/** Linux tells a process's memory in a file. Other systems need a program started, so they are asked less often. */
const CHECK_MS = process.platform === 'linux' ? 200 : 1000;

/**
 * Ends any process of our Chromium whose real memory passes the limit. V8's own limit covers only its heap, not typed
 * arrays, canvases or the page's nodes. Each page has a process of its own, so only the greedy one crashes.
 */
export class MemoryWatch {
  private ids: number[] = [];
  private pages = 0;
  private timer: NodeJS.Timeout | undefined;

  /** A browser that cannot be watched must not run on: `onBlind` is to end it. */
  constructor(
    private readonly browser: Channel,
    private readonly onBlind: () => void,
  ) {}

  /** Keeps watch until the function that it gives is called. */
  keep(): () => void {
    this.pages++;
    this.schedule();
    return () => this.pages--;
  }

  /** To be called when a page may have been given a new process. */
  async listProcesses(): Promise<void> {
    const { processInfo } = await this.browser.send('SystemInfo.getProcessInfo');
    this.ids = processInfo.map(({ id }) => id).filter((id) => id > 0);
  }

  stop(): void {
    this.ids = [];
    clearTimeout(this.timer);
  }

  private schedule(): void {
    if (this.pages) this.timer ??= setTimeout(() => this.check().catch(this.onBlind), CHECK_MS).unref();
  }

  private async check(): Promise<void> {
    const sizes = await residentKb(this.ids);
    const isGreedy = (id: number): boolean => (sizes.get(id) ?? 0) > MAX_PROCESS_MB * 1024;
    if (this.ids.some(isGreedy)) {
      // The number of a process that has ended may be a stranger's by now.
      await this.listProcesses();
      for (const id of this.ids.filter(isGreedy)) unlessEnded(() => process.kill(id, 'SIGKILL'));
    }
    this.timer = undefined;
    this.schedule();
  }
}

async function residentKb(ids: number[]): Promise<Map<number, number>> {
  if (process.platform === 'linux') {
    const statusOf = (id: number): string => unlessEnded(() => readFileSync(`/proc/${id}/status`, 'utf8')) ?? '';
    return new Map(ids.map((id) => [id, Number(/^VmRSS:\s+(\d+)/m.exec(statusOf(id))?.[1] ?? 0)]));
  }
  const [program, args, row]: [string, string[], RegExp] =
    process.platform === 'win32'
      ? ['tasklist', ['/fo', 'csv', '/nh'], /^".*?","(\d+)",.*"([^"]+)"\s*$/gm]
      : ['ps', ['-A', '-o', 'pid=,rss='], /^ *(\d+) +(\d+)/gm];
  const { stdout } = await promisify(execFile)(program, args, { windowsHide: true });
  return new Map([...stdout.matchAll(row)].map(([, id, kb = '']) => [Number(id), Number(kb.replace(/\D/g, ''))]));
}

/** A process may have ended since it was listed. */
function unlessEnded<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
