import { closesSite, isMarkup, pageOf, refreshTargetOf, textOfReply, unavailable } from '../consent/documents.js';
import { type Arrival, type FollowOptions, follow } from '../consent/follow.js';
import type { PageSignals, Permit } from '../consent/permit.js';
import type { Hints } from '../extract/candidate.js';
import { chooseListing } from '../extract/index.js';
import { hashOf } from '../model/hash.js';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { isoOf } from '../model/time.js';
import { isGone, isOk, type Reply, validatorsOf } from '../net/request.js';
import type { Page } from '../page/page.js';
import { commits } from '../rules/commits.js';
import { notFoundQuote, parkedQuote } from '../rules/parked.js';
import { isShell } from '../rules/shell.js';
import { licencesNamed, replyStatements } from '../rules/signals/index.js';
import type { ReadContext } from './context.js';
import { contentOf, type PageContent, type PageMemo, type PageRole } from './page-memo.js';

export interface PageRequest extends Omit<FollowOptions<'read'>, 'purpose' | 'known'> {
  /** May end in a single-page app's `#/route`. */
  url: string;
  role: PageRole;
  country: string | null;
  /** What the last visit kept of this page. */
  earlier: PageMemo | undefined;
}

export interface Read {
  memo: PageMemo;
  permit: Permit<'read'>;
}

/** Why a page gave nothing. `isGone` is set where the server says that it does not exist. */
type Miss = Refusal & { isGone?: boolean };
export type Missed = Miss & { at: URL };

/** What one reply gave, with its page already dropped. */
interface Digest {
  signals: PageSignals;
  content: PageContent;
  isShell: boolean;
  /** Where the page sends a browser on to, if that is all that it does. */
  refresh: URL | null;
}

/** Reads one page under a permit: conditionally, through its redirects, and with its scripts if it is only a shell. */
export async function readPage(
  context: ReadContext,
  permit: Permit<'read'>,
  options: PageRequest,
): Promise<Read | Missed> {
  const first = await readOnce(context, permit, options, new URL(options.url));
  if (!('refresh' in first)) return first;
  const { refresh, from } = first;
  const verdict = refresh.origin === from.url.origin && !commits(refresh) && options.mayFollow(refresh, from.url);
  const second = verdict === true ? await readOnce(context, from, options, refresh) : first;
  return 'refresh' in second
    ? { ...noFacts(options.url, `the page only leads on to ${refresh}`), at: from.url }
    : second;
}

async function readOnce(
  context: ReadContext,
  start: Permit<'read'>,
  options: PageRequest,
  url: URL,
): Promise<Read | Missed | { refresh: URL; from: Permit<'read'> }> {
  const { url: asked, role, country, earlier, ...request } = options;
  const route = url.hash;
  url.hash = '';
  const known = earlier?.validators && { url: earlier.url, validators: earlier.validators };
  const arrival = await follow(context.firstContact, start, url, { ...request, purpose: 'page', known });
  if (isRefusal(arrival)) return arrival;

  const { permit } = arrival;
  const reply = permit.orAppShell(arrival.reply);
  const at = reply.url;
  const hints = { country, now: context.clock() };
  const hash = hashOf(reply.body);
  const isUnchanged =
    earlier?.url === at.href &&
    (reply.status === 304 || (isOk(reply) && earlier.hash === hash && sameSignals(context, reply, earlier)));
  let digest = isUnchanged ? digestOfMemo(context, reply, earlier) : digestOfReply(context, reply, role, hints);
  if (isRefusal(digest)) return { ...digest, at };
  let objection = await permit.objectionIn(at, digest.signals, options.signal);
  if (objection) return { ...objection, at };
  if (digest.refresh) return { refresh: digest.refresh, from: permit };

  const base = { asked, url: at.href + route, readAt: isoOf(hints.now) };
  const { content, signals } = digest;
  const plain = { ...base, ...content, signals };
  if (!digest.isShell) {
    const kept =
      reply.status === 304
        ? { validators: earlier?.validators, hash: earlier?.hash }
        : { validators: validatorsOf(reply), hash };
    return { permit, memo: { ...plain, ...kept } };
  }

  const embedded = chooseListing([plain], { ...hints, scope: 'site' });
  if (role === 'start' && embedded?.phones && embedded.address) return { permit, memo: plain };
  digest = await digestOfRendering(context, { permit, reply }, base.url, options, hints);
  if (isRefusal(digest)) return embedded && !closesSite(digest) ? { permit, memo: plain } : { ...digest, at };
  objection = await permit.objectionIn(at, digest.signals, options.signal);
  if (objection) return { ...objection, at };
  if (digest.refresh) return { refresh: digest.refresh, from: permit };
  return { permit, memo: { ...base, ...digest.content, signals: joined(signals, digest.signals) } };
}

/** A page whose bytes are unchanged may still have dropped a signal from its headers, which only a new reading shows. */
function sameSignals(context: ReadContext, reply: Reply, earlier: PageMemo): boolean {
  return JSON.stringify(signalsOf(context, reply, null)) === JSON.stringify(earlier.signals);
}

function digestOfMemo(
  context: ReadContext,
  reply: Reply,
  { facts, links, termsLinks, terms, name, signals }: PageMemo,
): Digest {
  return {
    signals: joined(signals, signalsOf(context, reply, null)),
    content: { facts, links, termsLinks, terms, name },
    isShell: false,
    refresh: null,
  };
}

function digestOfReply(context: ReadContext, reply: Reply, role: PageRole, hints: Hints): Digest | Miss {
  const { url, status } = reply;
  if (isGone(reply)) return { ...noFacts(url, `HTTP ${status}`), isGone: true };
  if (!isOk(reply)) return status >= 500 ? unavailable(url, `HTTP ${status}`) : noFacts(url, `HTTP ${status}`);
  if (!isMarkup(reply)) return noFacts(url, 'it is not a web page');
  const page = pageOf(textOfReply(reply), url);
  return isRefusal(page) ? page : digestOfPage(context, reply, page, role, hints);
}

async function digestOfRendering(
  context: ReadContext,
  { permit, reply }: Arrival<'read'>,
  url: string,
  options: PageRequest,
  hints: Hints,
): Promise<Digest | Refusal> {
  const page = await permit.render(reply, url, options.signal);
  return isRefusal(page) ? page : digestOfPage(context, reply, page, options.role, hints);
}

function digestOfPage(context: ReadContext, reply: Reply, page: Page, role: PageRole, hints: Hints): Digest | Miss {
  const parked = role === 'start' ? parkedQuote(page) : null;
  if (parked) return refusal('failed', 'parked', structuredClone(evidenceOf(page.url, parked)));
  const notFound = notFoundQuote(page);
  if (notFound) return { ...noFacts(page.url, structuredClone(notFound)), isGone: true };
  return {
    signals: signalsOf(context, reply, page),
    content: contentOf(page, role, hints),
    isShell: isShell(page),
    refresh: refreshTargetOf(page),
  };
}

function signalsOf({ botName }: ReadContext, { url, headers }: Reply, page: Page | null): PageSignals {
  return structuredClone({
    statements: replyStatements(url.href, headers, page, botName),
    licences: licencesNamed(url.href, headers, page),
  });
}

function joined(a: PageSignals, b: PageSignals): PageSignals {
  const statements = new Map(
    [...a.statements, ...b.statements].map((statement) => [JSON.stringify(statement), statement]),
  );
  return { statements: [...statements.values()], licences: [...new Set([...a.licences, ...b.licences])] };
}

export function noFacts(url: URL | string, why: string): Refusal {
  return refusal('failed', 'no-facts', evidenceOf(url, why));
}
