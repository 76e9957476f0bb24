import type { Document } from '../analyse/document.js';
import type { Shell } from '../analyse/shell.js';
import { signalsOf } from '../analyse/signals.js';
import { evidenceOf, isRefusal, type Refusal, refusal, unavailable } from '../model/outcome.js';
import { isGone, isOk, type Reply } from '../net/request.js';
import { commits } from '../rules/commits.js';
import type { Contact } from './contact.js';
import { objectionInSignals, stanceOf } from './objections.js';
import type { BrowserSession, LoadedFile, Loading, PageNetwork, RenderJob } from './renderer.js';

/** What a shell's scripts drew, and what they asked for. */
export interface Drawn extends Loading {
  document: Document;
}

/** What is kept of a render, to tell whether another would draw the same. */
export interface DrawnFrom {
  /** Whether the page was an app's shell, and not one with a hole. */
  isApp: boolean;
  files: LoadedFile[];
}

/** Runs a shell's scripts, with every request of theirs held against the gate's rules and the site's signals. */
export async function render(
  contact: Contact,
  reply: Reply,
  shell: Shell,
  page: Pick<RenderJob, 'url' | 'isTerms'>,
): Promise<Drawn | Refusal> {
  const { url } = page;
  const rendering = await inSession(contact, reply, (session) =>
    session.render({ ...shell, ...page, ...networkOf(contact), mayUse: (data) => mayUse(contact, data) }),
  );
  if (isRefusal(rendering)) return rendering;
  switch (rendering.kind) {
    case 'no-browser':
      return refusal(
        'failed',
        'needs-browser',
        evidenceOf(url, 'the page needs its scripts, and no Chromium was found'),
      );
    case 'too-large':
      return refusal('failed', 'no-facts', evidenceOf(url, 'the page that its scripts draw is too large'));
    case 'failed':
      return unavailable(url, rendering.quote);
  }
  if (shell.lacks === 'everything') noteAppShell(contact, reply);
  const { html, leadsTo, files, missed, missedTerms } = rendering;
  // A script that only redirects is treated like the header that does the same.
  const headers = {
    ...reply.headers,
    'content-type': 'text/html; charset=utf-8',
    refresh: leadsTo ? `0; ${leadsTo}` : undefined,
  };
  return { document: { url, headers, body: Buffer.from(html) }, files, missed, missedTerms };
}

/** Whether the scripts and data of an unchanged shell are unchanged too, so that it need not be rendered again. */
export async function drawsTheSame(
  contact: Contact,
  reply: Reply,
  { isApp, files }: DrawnFrom,
): Promise<{ isSame: boolean } | Refusal> {
  const result = await inSession(contact, reply, async (session) => ({
    isSame: await session.isUnchanged(files, networkOf(contact)),
  }));
  if (isApp && !isRefusal(result) && result.isSame) noteAppShell(contact, reply);
  return result;
}

/** A static host answers 404 for an app's own routes, which a visitor reaches without asking it. The app's shell stands in. */
export async function orAppShell(contact: Contact, reply: Reply): Promise<Reply | Refusal> {
  const { cache, services, signal, gapMs } = contact;
  const { origin, pathname } = reply.url;
  let shell = isGone(reply) && !/\.\w+$/.test(pathname) ? cache.shells.get(origin) : undefined;
  if (shell?.status === 304) {
    const whole = await services.gate.get({ url: shell.url, purpose: 'page', gapMs, signal });
    if (isRefusal(whole)) return whole;
    if (!isOk(whole)) return unavailable(whole.url, `HTTP ${whole.status}`);
    shell = whole;
    cache.shells.set(origin, whole);
  }
  return shell ? { ...shell, url: reply.url } : reply;
}

function noteAppShell({ cache: { shells } }: Contact, reply: Reply): void {
  if (!shells.has(reply.url.origin)) shells.set(reply.url.origin, reply);
}

/** In the visit's session, or else in one of its own. */
async function inSession<T>(
  { browser, services }: Contact,
  { url }: Reply,
  work: (session: BrowserSession) => Promise<T>,
): Promise<T | Refusal> {
  const session = browser ?? services.renderer.session();
  const result = await work(session).finally(() => browser ?? session.close());
  // A script's request may have met a block, which the page cannot tell us about.
  return (await services.gate.restrictionOn(url)) ?? result;
}

function networkOf(contact: Contact): PageNetwork {
  return {
    signal: contact.signal,
    async fetch(url, signal, validators) {
      if (commits(url)) return refusal('stopped', 'robots', evidenceOf(url, 'the link commits to something'));
      const isOwn = url.origin === contact.target.origin;
      const objection = isOwn ? await objectionInSignals(contact, url) : null;
      const gapMs = isOwn ? contact.gapMs : 0;
      return objection ?? contact.services.gate.get({ url, purpose: 'browser', gapMs, signal, validators });
    },
  };
}

/** Data whose own headers say no, to us or to AI, or name a licence, gives no facts beyond what the page shows. */
function mayUse(contact: Contact, reply: Reply): boolean {
  const signals = signalsOf(reply, null, contact.services.settings.bot.name);
  const { stop, reserved, unclear, aiRefusal } = stanceOf(contact, reply.url, signals);
  const isOnlyOneAgainstAi = aiRefusal && !stanceOf(contact, contact.target).aiRefusal;
  return !(stop ?? reserved ?? unclear) && !isOnlyOneAgainstAi && !signals.licences.length;
}
