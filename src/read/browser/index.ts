import { availableParallelism, totalmem } from 'node:os';
import type { Settings } from '../../config/settings.js';
import type { BrowserSession, Renderer } from '../../consent/renderer.js';
import { SECOND } from '../../model/time.js';
import { Limiter } from '../../net/limiter.js';
import type { Chromium } from './chromium.js';
import { launch } from './launch.js';
import { createScriptCache } from './resources.js';
import { RunTime } from './run-time.js';
import { GaveWay, Session } from './session.js';
import { Tab } from './tab.js';

/** A page spends nearly all its life waiting for the pace, so it takes about this many to keep a core busy. */
const PAGES_A_CORE = 24;
/** What a usual app's page takes. Pages may have half of the memory. */
const PAGE_BYTES = 32 * 2 ** 20;
/** A page that has waited for as long as a usual visit does gives its place to one that has none. */
const USUAL_WAITS = 8;
const MIN_STAY_MS = 5 * SECOND;
/** With this many times as many pages in line as there are places, the browser is far enough behind to slow the batch. */
const FULL_LINE = 3;

/** One Chromium, started on first need, whose only network is the gate. */
export class Browser implements Renderer {
  readonly scripts = createScriptCache();
  private chromium: Promise<Chromium | null> | undefined;
  private readonly pages: number;
  private readonly places: Limiter;
  private readonly processors: Limiter;
  private inLine = 0;

  constructor(private readonly settings: Settings) {
    const cores = availableParallelism();
    const memory = Math.min(process.constrainedMemory() || Number.POSITIVE_INFINITY, totalmem());
    const { pages = Math.min(PAGES_A_CORE * cores, Math.ceil(memory / 2 / PAGE_BYTES)), renders = 2 * cores } =
      settings.browser;
    this.pages = pages;
    this.places = new Limiter(pages);
    this.processors = new Limiter(renders);
  }

  /** How far it has fallen behind, from 0 to 1. */
  get load(): number {
    return Math.min(1, this.inLine / (FULL_LINE * this.pages));
  }

  session(): BrowserSession {
    return new Session(this);
  }

  async close(): Promise<void> {
    await (await this.chromium?.catch(() => null))?.close();
  }

  start(): Promise<Chromium | null> {
    this.chromium ??= launch(this.settings).then((chromium) => {
      // One that has died is started again for the next page.
      chromium?.ended.addEventListener('abort', () => {
        this.chromium = undefined;
      });
      return chromium;
    });
    return this.chromium;
  }

  newRunTime(): RunTime {
    return new RunTime(this.processors, this.settings.policy.timeoutMs);
  }

  /** Waits for a place. The page keeps it until it is closed, or until it has long been idle and another needs it. */
  async openTab(isIdle: () => boolean, signal: AbortSignal): Promise<Tab> {
    this.inLine++;
    const leave = await this.places.enter('', signal).finally(() => this.inLine--);
    let chromium: Chromium | null = null;
    try {
      chromium = await this.start();
    } finally {
      if (!chromium) leave();
    }
    if (!chromium) throw new Error('Chromium is no longer there');
    const tab = await Tab.open(chromium, leave);
    let stayMs = Math.max(MIN_STAY_MS, USUAL_WAITS * this.settings.policy.paceMs);
    const timer = setInterval(() => {
      if (!isIdle()) return;
      stayMs -= SECOND;
      if (stayMs <= 0 && this.inLine) tab.close(new GaveWay());
    }, SECOND);
    tab.closed.addEventListener('abort', () => clearInterval(timer));
    return tab;
  }
}
