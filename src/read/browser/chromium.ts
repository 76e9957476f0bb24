import { type ChildProcess, spawn } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { SECOND } from '../../model/time.js';
import { DevTools } from './devtools.js';
import { MemoryWatch } from './memory.js';

const MAX_ERROR_CHARS = 4000;
const STOP_MS = 5 * SECOND;

/** A running Chromium, with a profile that lasts as long as it does. It ends with this process, whose pipe it listens on. */
export class Chromium {
  readonly devTools: DevTools;
  readonly memory: MemoryWatch;
  /** The end of what it has written to stderr. */
  errors = '';
  private readonly ending = new AbortController();
  readonly ended = this.ending.signal;
  private readonly profile = mkdtempSync(join(tmpdir(), 'knockfirst-browser-'));
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;

  constructor(program: string, flags: string[]) {
    setMaxListeners(0, this.ended);
    // In a group of its own, Ctrl-C does not reach it before the command line has wound down.
    this.child = spawn(program, [...flags, '--remote-debugging-pipe', `--user-data-dir=${this.profile}`], {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const note = (text: unknown): void => {
      this.errors = `${this.errors}${text}`.slice(-MAX_ERROR_CHARS);
    };
    this.child.on('error', note).stderr?.on('data', note);
    this.devTools = new DevTools(this.child.stdio[3] as Writable, this.child.stdio[4] as Readable);
    this.memory = new MemoryWatch(this.devTools.browser, () => this.kill());
    const cleanUp = (): void => {
      process.off('exit', cleanUp);
      this.kill();
      try {
        rmSync(this.profile, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // A process that is still ending holds a file. The profile has nothing of any site: their contexts are in memory.
      }
    };
    process.on('exit', cleanUp);
    this.child.once('exit', () => this.kill());
    this.closed = new Promise((resolve) => this.child.once('close', () => resolve(cleanUp())));
  }

  /** Asks it to end, so that it collects its own processes, and kills it if it does not. */
  async close(): Promise<void> {
    this.devTools.browser.send('Browser.close').catch(() => {});
    const timer = setTimeout(() => this.kill(), STOP_MS);
    await this.closed;
    clearTimeout(timer);
  }

  kill(): void {
    if (this.ended.aborted) return;
    const why = new Error('Chromium has ended');
    this.ending.abort(why);
    this.memory.stop();
    this.devTools.hangUpAll(why);
    const { pid } = this.child;
    try {
      // The program may be a script that started the real one, so its whole group goes.
      if (pid) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // Nothing was left of it.
    }
  }
}
