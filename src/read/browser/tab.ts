import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '../../model/time.js';
import type { Chromium } from './chromium.js';
import type { Channel } from './devtools.js';
import { watchErrands } from './in-page/errands.js';
import { type Hands, makeHands } from './in-page/hands.js';
import { setStage } from './in-page/stage.js';
import { Traffic } from './traffic.js';

const HANDS = '__knockfirst';
const PRELUDE = `if (top === window) { Object.defineProperty(window, '${HANDS}', { value: Object.freeze((${makeHands})((${watchErrands})())) }); (${setStage})(); }`;
const CLOSE_MS = 10 * SECOND;
/** The page's clock moves on after this many tasks in a row, so that a loop of messages cannot hold it. */
const MAX_TASKS_AT_ONE_TIME = 300;
/** How often a page's errands are looked in on, and how many times at most: an app may run them without end. */
const ERRAND_MS = 20;
const MAX_ERRAND_LOOKS = 500;
const MAX_ERRAND_ROUNDS = 2;

/** A page's scripts can change what ours return. */
const RESULTS = {
  look: z.object({ url: z.string(), chars: z.number(), digest: z.number(), refused: z.array(z.string()) }),
  errands: z.object({ begun: z.number(), pending: z.number() }),
  snapshot: z.string().nullable(),
  scroll: z.boolean(),
  follow: z.boolean(),
  controls: z.array(z.object({ id: z.int(), label: z.string(), kind: z.enum(['opener', 'tab', 'entry', 'other']) })),
  press: z.void(),
  revealed: z.object({ html: z.string(), opened: z.string().nullable() }),
} satisfies { [Name in keyof Hands]: z.ZodType<ReturnType<Hands[Name]>> };

/** One site's page, in a context of its own. Its clock is virtual: it stands still unless `advance` moves it. */
export class Tab {
  readonly traffic: Traffic;
  /** The hash of the shell that it shows. */
  shell: string | undefined;
  private readonly closing = new AbortController();
  readonly closed = this.closing.signal;
  private readonly page: Channel;
  private onRest: (() => void) | undefined;
  private url = '';
  private errandsBegun = 0;
  private errandLooks = 0;

  /** `onGone` is called once the page's memory is free. */
  static async open(chromium: Chromium, onGone: () => void): Promise<Tab> {
    const { browser } = chromium.devTools;
    let tab: Tab | undefined;
    let dispose = onGone;
    try {
      const { browserContextId } = await browser.send('Target.createBrowserContext');
      const unwatch = chromium.memory.keep();
      dispose = async () => {
        const timer = setTimeout(() => chromium.kill(), CLOSE_MS);
        await browser.send('Target.disposeBrowserContext', { browserContextId }).catch(() => {});
        clearTimeout(timer);
        unwatch();
        onGone();
      };
      const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank', browserContextId });
      const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: true });
      tab = new Tab(chromium, targetId, sessionId, dispose);
      return tab;
    } finally {
      if (!tab) dispose();
    }
  }

  private constructor(
    private readonly chromium: Chromium,
    targetId: string,
    sessionId: string,
    dispose: () => void,
  ) {
    const { devTools, ended } = chromium;
    ended.throwIfAborted();
    this.page = devTools.channel(sessionId);
    this.traffic = new Traffic(this.page, targetId);
    this.page.on('Emulation.virtualTimeBudgetExpired', () => this.onRest?.());
    this.page.on('Inspector.targetCrashed', () => this.close(new Error('it crashed, or took too much memory')));
    const onEnded = (): void => this.close(ended.reason);
    ended.addEventListener('abort', onEnded);
    this.closed.addEventListener('abort', () => {
      ended.removeEventListener('abort', onEnded);
      devTools.hangUp(sessionId, this.closed.reason);
      this.onRest?.();
      dispose();
    });
  }

  /** Starts to show a document. Its scripts run as the clock is advanced. */
  async load(url: string, html: string): Promise<void> {
    const { page } = this;
    if (!this.url)
      await Promise.all([
        page.send('Fetch.enable'),
        page.send('Inspector.enable'),
        page.send('Page.enable'),
        page.send('Page.addScriptToEvaluateOnNewDocument', { source: PRELUDE }),
        page.send('Emulation.setVirtualTimePolicy', { policy: 'pause' }),
      ]);
    // Going to a fragment might only scroll the document that is there.
    else if (url.includes('#')) await page.send('Page.navigate', { url: 'about:blank' });
    this.url = url;
    this.errandsBegun = 0;
    this.traffic.expect(html);
    const { errorText } = await page.send('Page.navigate', { url });
    if (errorText) throw new Error(errorText);
    await this.chromium.memory.listProcesses();
  }

  /** Lets this much of the page's time pass, as fast as its scripts can run. None passes while it awaits a reply or an errand. */
  async advance(ms: number): Promise<void> {
    await this.run(ms);
    for (let round = 0; round < MAX_ERRAND_ROUNDS && (await this.awaitErrands()); round++) await this.run(ms);
  }

  /** Whether the page has run errands, which may have ended too late for it to draw what they brought. */
  private async awaitErrands(): Promise<boolean> {
    const before = this.errandsBegun;
    for (;;) {
      const { begun, pending } = await this.use('errands');
      this.errandsBegun = begun;
      if (!pending || this.errandLooks++ >= MAX_ERRAND_LOOKS) return begun !== before;
      await sleep(ERRAND_MS);
      // Their answers reach the page only while its clock runs.
      await this.run(1);
    }
  }

  private async run(ms: number): Promise<void> {
    const rested = new Promise<void>((resolve) => {
      this.onRest = resolve;
    });
    await this.page.send('Emulation.setVirtualTimePolicy', {
      policy: 'pauseIfNetworkFetchesPending',
      budget: ms,
      maxVirtualTimeTaskStarvationCount: MAX_TASKS_AT_ONE_TIME,
    });
    await rested;
    this.closed.throwIfAborted();
  }

  async use<Name extends keyof Hands>(name: Name, ...args: Parameters<Hands[Name]>): Promise<ReturnType<Hands[Name]>> {
    const { result, exceptionDetails } = await this.page.send('Runtime.evaluate', {
      expression: `${HANDS}.${name}(...${JSON.stringify(args)})`,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error('its scripts keep it from being read');
    // The table ties the result to the name.
    return RESULTS[name].parse(result.value) as ReturnType<Hands[Name]>;
  }

  close(why = new Error('it was closed')): void {
    this.closing.abort(why);
  }
}
