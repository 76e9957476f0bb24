import type { Document } from '../analyse/document.js';
import type { Shell } from '../analyse/shell.js';
import { evidenceOf, type Refusal, refusal, unavailable } from '../model/outcome.js';
import { isGone, type Reply } from '../net/request.js';
import { commits } from '../rules/commits.js';
import type { Contact } from './contact.js';
import { objectionInSignals } from './objections.js';
import type { MissedRequest } from './renderer.js';

/** What a shell's scripts drew, and what they could not get. */
export interface Drawn {
  document: Document;
  missed: MissedRequest[];
}

/** Runs a shell's scripts, with every request of theirs held against the gate's rules and the site's signals. */
export async function render(contact: Contact, reply: Reply, shell: Shell, url: string): Promise<Drawn | Refusal> {
  const { gate, renderer } = contact.services;
  const rendering = await renderer.render({
    ...shell,
    url,
    signal: contact.signal,
    async fetch(wanted, signal) {
      if (commits(wanted)) return refusal('stopped', 'robots', evidenceOf(wanted, 'the link commits to something'));
      const isOwn = wanted.origin === contact.target.origin;
      const objection = isOwn ? await objectionInSignals(contact, wanted) : null;
      return objection ?? gate.get({ url: wanted, purpose: 'browser', gapMs: isOwn ? contact.gapMs : 0, signal });
    },
  });
  // A script's request may have met a block, which the page cannot tell us about.
  const restricted = await gate.restrictionOn(reply.url);
  if (restricted) return restricted;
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
  const { shells } = contact.cache;
  if (!shells.has(reply.url.origin)) shells.set(reply.url.origin, reply);
  const { html, leadsTo, missed } = rendering;
  // A script that only redirects is treated like the header that does the same.
  const headers = {
    ...reply.headers,
    'content-type': 'text/html; charset=utf-8',
    refresh: leadsTo ? `0; ${leadsTo}` : undefined,
  };
  return { document: { url, headers, body: Buffer.from(html) }, missed };
}

/** A static host answers 404 for an app's own routes, which a visitor reaches without asking it. The app's shell stands in. */
export function orAppShell({ cache }: Contact, reply: Reply): Reply {
  const shell = isGone(reply) && !/\.\w+$/.test(reply.url.pathname) ? cache.shells.get(reply.url.origin) : undefined;
  return shell ? { ...shell, url: reply.url } : reply;
}
