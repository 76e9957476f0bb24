import { setMaxListeners } from 'node:events';
import type { Browser as Chromium } from 'playwright-core';
import type { Settings } from '../../config/settings.js';
import type { Renderer, Rendering, RenderJob } from '../../consent/renderer.js';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { MINUTE, SECOND } from '../../model/time.js';
import { Limiter } from '../../net/limiter.js';
import { launch } from './launch.js';
import { MemoryWatch } from './memory.js';
import { type RenderTask, render, within } from './render.js';
import { createScriptCache, Resources } from './resources.js';

/** However slow the pace, a page that is open in the browser keeps its place no longer than this. */
const MAX_OPEN_MS = 5 * MINUTE;
const CLOSE_MS = 10 * SECOND;

/** One Chromium, started on first need, whose only network is the gate. */
export class Browser implements Renderer {
  private chromium: Promise<Chromium | null> | undefined;
  private readonly places: Limiter;
  private readonly memory = new MemoryWatch();
  private readonly scripts = createScriptCache();

  constructor(private readonly settings: Settings) {
    this.places = new Limiter(settings.browser.renders);
  }

  async render(job: RenderJob): Promise<Rendering> {
    if (!(await this.start())) return { kind: 'no-browser' };
    const ended = new AbortController();
    const end = (): void => ended.abort();
    const { signal } = ended;
    setMaxListeners(0, signal);
    job.signal.addEventListener('abort', end, { once: true });
    let timer: NodeJS.Timeout | undefined;
    try {
      job.signal.throwIfAborted();
      const resources = new Resources(job, this.scripts, signal);
      // Most of a render is waiting for these at the pace, which needs no place in the browser.
      await Promise.all(job.scripts.map((url) => resources.get(url, true)));
      const rendering = await this.places.run(
        '',
        () => {
          timer = setTimeout(end, MAX_OPEN_MS);
          return this.renderContained({
            url: job.url,
            html: job.html,
            resources,
            timeoutMs: this.settings.policy.timeoutMs,
            signal,
          });
        },
        job.signal,
      );
      job.signal.throwIfAborted();
      if (resources.fault) throw resources.fault;
      return rendering;
    } finally {
      clearTimeout(timer);
      job.signal.removeEventListener('abort', end);
      end();
    }
  }

  async close(): Promise<void> {
    await (await this.chromium?.catch(() => null))?.close();
  }

  private start(): Promise<Chromium | null> {
    this.chromium ??= launch(this.settings.browser.path).then(
      (chromium) =>
        // One that has died is started again for the next page.
        chromium?.once('disconnected', () => {
          this.chromium = undefined;
        }) ?? null,
    );
    return this.chromium;
  }

  /** A crash, or anything else that the page does to the browser, costs that page. */
  private async renderContained(show: RenderTask): Promise<Rendering> {
    try {
      const chromium = await this.start();
      if (!chromium) return { kind: 'no-browser' };
      const context = await chromium.newContext({
        userAgent: this.settings.bot.userAgent,
        serviceWorkers: 'block',
        acceptDownloads: false,
      });
      try {
        return await this.memory.during(chromium, () => render(context, show));
      } finally {
        const isClosed = await within(
          CLOSE_MS,
          context.close().then(() => true),
        );
        if (!isClosed) await chromium.close();
      }
    } catch (error) {
      if (error instanceof KnockfirstError) throw error;
      return { kind: 'failed', quote: `the browser failed on this page: ${messageOf(error).split('\n', 1)[0]}` };
    }
  }
}
