import type { AnalysedPage, BusinessPage, BusinessPageOptions, PageRole } from '../analyse/business-page.js';
import { isMarkup } from '../analyse/document.js';
import { isLabelledPdf } from '../analyse/pdf-page.js';
import { hashOfBytes, joinedSignals, signalsOf } from '../analyse/signals.js';
import { type Arrival, type FollowOptions, followAndRead } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import { closesSite } from '../consent/refusals.js';
import type { Settled } from '../extract/candidate.js';
import { chooseListing } from '../extract/choose.js';
import { evidenceOf, isRefusal, noFacts, type Refusal, refusal, unavailable } from '../model/outcome.js';
import { isoOf } from '../model/time.js';
import { targetOf } from '../model/url.js';
import { isGone, isOk, type Reply, validatorsOf } from '../net/request.js';
import { refusalOfStandIn } from '../rules/stand-in.js';
import type { ReadContext } from './context.js';
import { isWorthDrawing, keptOf, type SoFar, termsInDrawing, unchangedDrawing } from './drawn-page.js';
import type { PageMemo } from './page-memo.js';

export interface PageRequest extends Omit<FollowOptions<'read'>, 'purpose' | 'known'> {
  /** May end in a single-page app's `#/route`. */
  url: string;
  role: PageRole;
  country: string | null;
  /** What the pages so far have made sure of. */
  settled?: Settled[];
  /** Asked only of a page with a hole, since it costs a choice among the facts. */
  soFar?(): SoFar;
  /** What the last visit kept of this page. */
  earlier: PageMemo | undefined;
}

export interface OpenedPage {
  memo: PageMemo;
  permit: Permit<'read'>;
}

/** Why a page gave nothing. `isGone` is set where the server says that it does not exist. */
type PageRefusal = Refusal & { isGone?: boolean };
export type PageFailure = PageRefusal & { at: URL };

/** A page that only sends a browser on. */
interface Refresh {
  refresh: string;
}

/** Reads one page under a permit: conditionally, through its redirects, and with its scripts if it needs them. */
export function readPage(
  context: ReadContext,
  permit: Permit<'read'>,
  request: PageRequest,
): Promise<OpenedPage | PageFailure> {
  const { earlier, onService, servicePath, signal, mayFollow } = request;
  const url = new URL(request.url);
  const route = url.hash;
  url.hash = '';
  const known = earlier?.validators && { url: earlier.url.replace(/#.*/, ''), validators: earlier.validators };
  const options = { purpose: 'page', onService, servicePath, signal, mayFollow, known } as const;
  return followAndRead<'read', OpenedPage | PageFailure>(
    context.firstContact,
    permit,
    url,
    options,
    async (arrival) => {
      const at = arrival.reply.url;
      const memo = await currentMemoOf(context, arrival, request, route);
      if (isRefusal(memo)) return { result: { ...memo, at } };
      if (!('refresh' in memo))
        return { result: standInFailure(memo, request, at) ?? { memo, permit: arrival.permit } };
      const result = { ...noFacts(request.url, `the page only leads on to ${memo.refresh}`), at };
      return { result, leadsTo: new URL(memo.refresh) };
    },
  );
}

function standInFailure({ standIn, url }: PageMemo, { role, earlier }: PageRequest, at: URL): PageFailure | null {
  if (!standIn || (standIn.hasOwnFacts && (role === 'start' || !earlier || earlier.standIn))) return null;
  // An inner page that has always been under construction is no outage.
  const isEmpty = standIn.kind === 'holding' && role !== 'start' && !earlier;
  return { ...(isEmpty ? noFacts(url, standIn.quote) : refusalOfStandIn(standIn, url)), at };
}

/** The last visit's drawing of the page where that still stands, else what the reply holds. */
async function currentMemoOf(
  context: ReadContext,
  { permit, reply: given }: Arrival<'read'>,
  request: PageRequest,
  route: string,
): Promise<PageMemo | Refresh | PageRefusal> {
  const { earlier, signal, servicePath } = request;
  let reply = await permit.orAppShell(given, signal);
  if (!isRefusal(reply) && earlier?.drawn && earlier.url === given.url.href + route) {
    const same = await unchangedDrawing(context, { permit, reply }, earlier, signal);
    if (same) return isRefusal(same) ? same : { ...same, readAt: isoOf(context.clock()) };
    // The shell's text was not kept, and is needed after all.
    if (reply.status === 304) reply = await permit.get({ url: given.url, purpose: 'page', signal, servicePath });
  }
  return isRefusal(reply) ? reply : memoOf(context, { permit, reply }, request, route);
}

async function memoOf(
  context: ReadContext,
  { permit, reply }: Arrival<'read'>,
  request: PageRequest,
  route: string,
): Promise<PageMemo | Refresh | PageRefusal> {
  const { role, country, settled, signal } = request;
  const options = {
    agent: context.botName,
    fields: context.fields,
    role,
    hints: { country, settled, now: context.clock() },
  };
  const base = { asked: request.url, url: reply.url.href + route, readAt: isoOf(options.hints.now) };
  const earlier = request.earlier?.url === reply.url.href ? request.earlier : undefined;
  const page = await analyseReply(context, { permit, reply }, earlier, options);
  if (isRefusal(page)) return page;
  const objection = await permit.objectionIn(reply.url, page.signals, signal);
  if (objection) return objection;
  if (page.refresh) {
    const terms = { ...page.content, url: reply.url.href };
    const ban =
      role === 'start' ? await permit.furtherTerms(signal).objectionOn(terms, () => targetOf(reply.url)) : null;
    return ban ?? { refresh: page.refresh };
  }

  const plain = { ...page.content, ...base, signals: page.signals };
  const { shell } = page;
  const embedded = shell && chooseListing([plain], { ...options.hints, scope: 'site' });
  if (!shell || !isWorthDrawing(shell, embedded, request.soFar?.()))
    return {
      ...plain,
      hashes: page.hashes,
      validators: reply.status === 304 ? earlier?.validators : validatorsOf(reply),
    };

  const drawn = await permit.render(reply, shell, base.url, signal);
  // With no browser the markup's own facts will do. A browser that failed this time would lose the rest.
  const hasOwnText = embedded || shell.lacks !== 'everything';
  if (isRefusal(drawn)) return hasOwnText && drawn.status === 'failed' && !closesSite(drawn) ? plain : drawn;
  const shown = pageIn(await context.analyser.run('page', drawn.document, { ...options, bytesHash: '' }), base.url);
  const down = drawn.missed.filter(({ isPassing }) => isPassing);
  if (isRefusal(shown)) return down[0] ? unavailable(down[0].url, down[0].why) : shown;
  const signals = joinedSignals(page.signals, shown.signals);
  const terms = (await permit.objectionIn(reply.url, signals, signal)) ?? termsInDrawing(plain, shown.content, drawn);
  if (isRefusal(terms)) return terms;
  if (shown.refresh) return { refresh: shown.refresh };
  return { ...shown.content, ...terms, ...base, signals, ...keptOf(context, reply, shell, drawn) };
}

/** What a reply holds. Where it is the same as the last visit's copy, or as first contact's, that is not worked out again. */
async function analyseReply(
  { analyser, botName }: ReadContext,
  { permit, reply }: Arrival<'read'>,
  earlier: PageMemo | undefined,
  options: Omit<BusinessPageOptions, 'bytesHash'>,
): Promise<AnalysedPage | PageRefusal> {
  const preview = options.role === 'start' && permit.preview?.url === reply.url.href ? permit.preview : null;
  const known =
    earlier?.hashes === undefined ? preview : { hashes: earlier.hashes, signals: earlier.signals, content: earlier };
  const unchanged = known && ({ ...known, kind: 'page', shell: null, refresh: null } as const);
  if (unchanged && reply.status === 304)
    return { ...unchanged, signals: joinedSignals(unchanged.signals, signalsOf(reply, null, botName)) };
  const refused = refusalOf(reply, options.role);
  if (refused) return refused;
  const bytesHash = hashOfBytes(reply, botName);
  if (unchanged?.hashes.bytes === bytesHash) return unchanged;
  const page = await analyser.run('page', reply, { ...options, bytesHash, knownContent: known?.hashes.content });
  return unchanged && !isRefusal(page) && page.kind === 'unchanged' ? unchanged : pageIn(page, reply.url);
}

function refusalOf(reply: Reply, role: PageRole): PageRefusal | null {
  const { url, status } = reply;
  if (isGone(reply)) return { ...noFacts(url, `HTTP ${status}`), isGone: true };
  if (!isOk(reply)) return (status >= 500 || status === 408 ? unavailable : noFacts)(url, `HTTP ${status}`);
  return isMarkup(reply) || isLabelledPdf(reply, role) ? null : noFacts(url, 'it is not a web page');
}

function pageIn(page: BusinessPage | Refusal, url: URL | string): AnalysedPage | PageRefusal {
  if (isRefusal(page) || page.kind === 'page') return page;
  if (page.kind === 'unchanged') throw new Error(`${url} is unchanged from a copy that nobody has`);
  if (page.kind === 'parked') return refusal('failed', 'parked', evidenceOf(url, page.quote));
  return { ...noFacts(url, page.quote), isGone: true };
}
