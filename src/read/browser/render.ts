import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page, Route } from 'playwright-core';
import type { Rendering } from '../../consent/renderer.js';
import { SECOND } from '../../model/time.js';
import { MAX_BODY_BYTES } from '../../net/sender.js';
import { shownChars, snapshot } from './in-page.js';
import type { Resources } from './resources.js';

export interface RenderTask {
  url: string;
  html: string;
  resources: Resources;
  timeoutMs: number;
  signal: AbortSignal;
}

/** Takes from the page what routing cannot: pop-ups, forms, dialogs, downloads, workers, frames and WebSockets. */
const POLICY = [
  'sandbox allow-scripts allow-same-origin',
  "worker-src 'none'",
  "frame-src 'none'",
  "object-src 'none'",
  "form-action 'none'",
  'connect-src http: https: data: blob:',
].join('; ');
const ANSWERED = new Set(['script', 'fetch', 'xhr']);

const BLOCKED_BY_POLICY = /^[^']{0,60}'((?:http|ws)s?:[^']+)'.*Content Security Policy/;
const POLL_MS = 150;
/** A page is done once its text and its requests have rested this long. */
const QUIET_MS = 0.6 * SECOND;
/** How long after its last request a page may stay blank, or keep changing, before we take it as it is. */
const PATIENCE_MS = 3 * SECOND;
const SNAPSHOT_MS = 3 * SECOND;

/** Runs a page's scripts until it rests or its time is up, and gives what it then shows. */
export async function render(context: BrowserContext, show: RenderTask): Promise<Rendering> {
  const page = await context.newPage();
  let hasLoaded = false;
  let leadsTo: string | null = null;

  async function answer(route: Route): Promise<void> {
    const request = route.request();
    const type = request.resourceType();
    if (request.method() !== 'GET') {
      if (ANSWERED.has(type)) show.resources.drop(request.url(), `we never send a ${request.method()}`);
      return route.abort();
    }
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) {
      // A 204 keeps the browser on this page. Whether another is read is for the visit to say.
      if (hasLoaded) leadsTo ??= request.url();
      if (hasLoaded) return route.fulfill({ status: 204 });
      hasLoaded = true;
      return route.fulfill({
        contentType: 'text/html; charset=utf-8',
        headers: { 'content-security-policy': POLICY },
        body: show.html,
      });
    }
    // Not worth a request, but an app that loads its styles itself gives up if they fail.
    if (type === 'stylesheet') return route.fulfill({ contentType: 'text/css', body: '' });
    if (type === 'eventsource') show.resources.drop(request.url(), 'we open no event stream');
    const resource = ANSWERED.has(type) ? await show.resources.get(request.url(), type === 'script') : null;
    return resource ? route.fulfill(resource) : route.abort();
  }
  // What the policy takes from the page never reaches the routing, and the browser says so only here.
  page.on('console', (message) => {
    const blocked = BLOCKED_BY_POLICY.exec(message.text())?.[1];
    if (blocked) show.resources.drop(blocked.replace(/^ws/, 'http'), 'we open no frame, worker or WebSocket');
  });
  // An answer fails only when its page has been closed.
  await context.route('**/*', (route) => answer(route).catch(() => {}));
  await page.goto(show.url, { waitUntil: 'commit', timeout: show.timeoutMs });

  const hasRested = await settle(page, show);
  const html: unknown = await within(SNAPSHOT_MS, page.evaluate(snapshot, MAX_BODY_BYTES));
  if (html === null) return { kind: 'too-large' };
  if (typeof html !== 'string') return { kind: 'failed', quote: "the page's scripts did not end in time" };
  const unfinished = hasRested
    ? []
    : [{ url: show.url, why: 'it was still loading when its time was up', isPassing: true }];
  return { kind: 'page', html, leadsTo, missed: [...show.resources.missed, ...unfinished] };
}

/** Whether the page came to rest in time. */
async function settle(page: Page, { resources, timeoutMs, signal }: RenderTask): Promise<boolean> {
  let leftMs = timeoutMs;
  let shown = -1;
  let changedAt = performance.now();
  let loadedAt: number | undefined;
  while (leftMs > 0 && !signal.aborted) {
    const before = performance.now();
    await sleep(POLL_MS);
    // Time spent waiting for the gate is the pace's, not the page's.
    if (resources.pending) continue;
    const chars = (await within(leftMs, page.evaluate(shownChars), signal)) ?? -1;
    const now = performance.now();
    leftMs -= now - before;
    if (chars !== shown) [shown, changedAt] = [chars, now];
    if (chars < 0 || resources.pending) continue;
    loadedAt ??= now;
    const idleMs = now - Math.max(loadedAt, resources.lastActiveAt);
    if (idleMs > PATIENCE_MS || (chars > 0 && Math.min(idleMs, now - changedAt) > QUIET_MS)) return true;
  }
  return false;
}

/** `undefined` if the time runs out or `signal` is aborted first. An endless script never answers; closing its page ends it. */
export async function within<T>(ms: number, work: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  const done = new AbortController();
  const timer = sleep(ms, undefined, { signal: signal ? AbortSignal.any([signal, done.signal]) : done.signal });
  try {
    return await Promise.race([work, timer.catch(() => undefined)]);
  } finally {
    done.abort();
  }
}
