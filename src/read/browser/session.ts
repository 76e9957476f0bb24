import { setMaxListeners } from 'node:events';
import { asLoadedData } from '../../analyse/loaded-data.js';
import type { BrowserSession, LoadedFile, PageNetwork, Rendering, RenderJob } from '../../consent/renderer.js';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { MINUTE, SECOND } from '../../model/time.js';
import { MAX_BODY_BYTES } from '../../net/sender.js';
import { Drawing } from './drawing.js';
import type { Browser } from './index.js';
import { type AnswerCache, createVisitCache, Resources, wantedUrl } from './resources.js';
import type { RunTime } from './run-time.js';
import type { Tab } from './tab.js';

/** However slow the pace, a render lasts no longer than this once its page is open. */
const MAX_RENDER_MS = 5 * MINUTE;
const SNAPSHOT_MS = 3 * SECOND;

/** The reason for closing a page that only waits, when others need its place. */
export class GaveWay extends Error {}

/** One visit's use of the browser: a page that stays open from one route to the next, and all that it has loaded. */
export class Session implements BrowserSession {
  private open: { tab: Tab; origin: string } | undefined;
  private time: RunTime | undefined;
  private answers: AnswerCache | undefined;
  private pressed: ReadonlySet<string> = new Set();
  /** The files of the last visit, as this one found them. */
  private readonly checked = new Map<string, LoadedFile>();

  constructor(private readonly browser: Browser) {}

  async render(job: RenderJob): Promise<Rendering> {
    if (!(await this.browser.start())) return { kind: 'no-browser' };
    job.signal.throwIfAborted();
    const ended = new AbortController();
    const end = (): void => ended.abort(new Error('its time is up'));
    const { signal } = ended;
    setMaxListeners(0, signal);
    job.signal.addEventListener('abort', end);
    const resources = this.resourcesFor(job, signal);
    let timer: NodeJS.Timeout | undefined;
    try {
      // Most of a render is waiting for these at the pace, which needs no place in the browser.
      await Promise.all(job.scripts.flatMap((href) => wantedUrl(href) ?? []).map((url) => resources.get(url, true)));
      for (;;) {
        const rendering = await this.tabFor(job, signal)
          .then((tab) => {
            timer ??= setTimeout(end, MAX_RENDER_MS);
            return this.draw(tab, job, resources, signal);
          })
          .catch((error: unknown) => this.afterFailure(error));
        job.signal.throwIfAborted();
        if (resources.fault) throw resources.fault;
        if (rendering) return rendering;
        // It gave way. With these answers at hand, it soon gets back to where it was.
        await resources.drain();
      }
    } finally {
      clearTimeout(timer);
      job.signal.removeEventListener('abort', end);
      end();
    }
  }

  async isUnchanged(files: LoadedFile[], network: PageNetwork): Promise<boolean> {
    const resources = this.resourcesFor(network, network.signal);
    for (const file of files) {
      const now = this.checked.get(file.url) ?? (await resources.revalidate(file));
      this.checked.set(file.url, now);
      if (now.hash !== file.hash) return false;
    }
    return true;
  }

  close(): void {
    this.open?.tab.close();
    this.open = undefined;
  }

  private resourcesFor(network: PageNetwork, signal: AbortSignal): Resources {
    this.answers ??= createVisitCache();
    return new Resources({ fetch: network.fetch, signal }, { visit: this.answers, scripts: this.browser.scripts });
  }

  private async tabFor({ url }: RenderJob, signal: AbortSignal): Promise<Tab> {
    const { origin } = new URL(url);
    if (this.open?.origin !== origin || this.open.tab.closed.aborted) {
      this.close();
      this.open = { origin, tab: await this.browser.openTab(() => this.time?.isWaiting ?? true, signal) };
    }
    return this.open.tab;
  }

  /** A crash, or anything else that the page does to the browser, costs that page. `null` is a page to try again. */
  private afterFailure(error: unknown): Rendering | null {
    if (error instanceof KnockfirstError) throw error;
    const hasGivenWay = this.open?.tab.closed.reason instanceof GaveWay;
    this.close();
    return hasGivenWay
      ? null
      : { kind: 'failed', quote: `the browser failed on this page: ${messageOf(error).split('\n', 1)[0]}` };
  }

  private async draw(tab: Tab, job: RenderJob, resources: Resources, signal: AbortSignal): Promise<Rendering> {
    const time = this.browser.newRunTime();
    const { traffic } = tab;
    const drawing = new Drawing(tab, job, this.pressed);
    traffic.ask = async (url, isScript) => resources.known(url, isScript) ?? time.waitFor(resources.get(url, isScript));
    this.time = time;
    try {
      await time.start();
      const isWhole = await endsBefore(drawing.run(), [signal, time.signal]);
      job.signal.throwIfAborted();
      const missed = [...traffic.missed];
      if (!isWhole) {
        missed.push({ url: job.url, why: 'it was still loading when its time was up', isPassing: true });
        if (drawing.html === undefined) await endsBefore(drawing.keep(), [AbortSignal.timeout(SNAPSHOT_MS)]);
        this.close();
      }
      const { html, revealed, leadsTo, missedTerms } = drawing;
      if (html === undefined) return { kind: 'failed', quote: "the page's scripts did not end in time" };
      if (html === null || html.length + revealed.length > MAX_BODY_BYTES) return { kind: 'too-large' };
      this.pressed = drawing.pressed;
      const data = asLoadedData(
        [...traffic.data].filter(job.mayUse),
        job.wantsFiles && [...traffic.scripts].filter(job.mayUse),
      );
      const whole = html.replace(/(?:<\/body>\s*<\/html>)?$/, (end) => revealed + data + end);
      return { kind: 'page', html: whole, leadsTo, missed, missedTerms, files: [...traffic.files.values()] };
    } finally {
      traffic.ask = undefined;
      this.time = undefined;
      time.end();
    }
  }
}

/** Whether `work` ends before any of the signals is aborted. An endless script never answers; closing its page ends it. */
function endsBefore(work: Promise<void>, signals: AbortSignal[]): Promise<boolean> {
  return new Promise((resolve, reject) => {
    work.then(() => resolve(true), reject);
    for (const signal of signals) {
      if (signal.aborted) resolve(false);
      signal.addEventListener('abort', () => resolve(false));
    }
  });
}
