// The part of reading a page that needs its scripts: drawing it, and telling that an earlier drawing still stands.
import { type Finding, unreadFinding } from '../analyse/finding.js';
import type { PageTerms } from '../analyse/page-terms.js';
import { hashOfShell, type Shell } from '../analyse/shell.js';
import { joinedSignals, signalsOf } from '../analyse/signals.js';
import type { Arrival } from '../consent/follow.js';
import type { Drawn } from '../consent/rendering.js';
import { GRAVEST_FIRST } from '../consent/terms-reader.js';
import { hashOf } from '../model/hash.js';
import type { Facts, Listing } from '../model/listing.js';
import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { DAY } from '../model/time.js';
import { isOk, type Reply, validatorsOf } from '../net/request.js';
import type { ReadContext } from './context.js';
import type { PageMemo } from './page-memo.js';

/** The same scripts may draw other hours in another season. */
const MAX_DRAWING_AGE_MS = 180 * DAY;

const FILLED_WITH = { contact: ['phones', 'address', 'hours'], services: ['services'] } as const;

/** What the pages before this one have given. */
export interface SoFar {
  listing: Listing | null;
  /** Whether one was rendered, and so has shown the site's menu and footer. */
  hasFrame: boolean;
}

/** Whether what a page lacks is still worth a render. `own` is the listing in its markup. */
export function isWorthDrawing({ lacks }: Shell, own: Listing | null, soFar: SoFar | undefined): boolean {
  if (lacks === 'everything') return true;
  const isMissing = (fact: keyof Facts): boolean => !own?.[fact] && !soFar?.listing?.[fact];
  return lacks.some((hole) => (hole === 'frame' ? !soFar?.hasFrame : FILLED_WITH[hole].some(isMissing)));
}

/** What lets the next visit do without the browser. A page that did not load whole keeps nothing. */
export function keptOf(
  { botName, clock }: ReadContext,
  reply: Reply,
  { lacks }: Shell,
  { files, missed, missedTerms }: Drawn,
): Pick<PageMemo, 'down' | 'drawn' | 'validators'> {
  const down = missed.filter(({ isPassing }) => isPassing).map(({ url }) => url);
  if (down.length || missedTerms) return { down };
  const drawn = { at: clock(), shell: keyOfShell(reply, botName), isApp: lacks === 'everything', files };
  return { down, drawn, validators: validatorsOf(reply) };
}

/**
 * The terms in a drawn page. Those of its markup stand though a script took them away.
 * Unless they forbid, terms that a button did not open whole are unread.
 */
export function termsInDrawing(plain: PageTerms, shown: PageTerms, drawn: Drawn): PageTerms | Refusal {
  const { missedTerms: missed, document } = drawn;
  const links = new Map([...shown.termsLinks, ...plain.termsLinks].map((link) => [link.url, link]));
  const terms = graverOf(shown.terms, plain.terms) ?? null;
  const whole = { terms, remark: graverOf(shown.remark, plain.remark), termsLinks: [...links.values()] };
  if (!missed || terms?.verdict === 'forbids') return whole;
  const why = `the terms did not load whole: ${missed.url}: ${missed.why}`;
  return missed.isPassing ? unavailable(document.url, why) : { ...whole, terms: unreadFinding(document.url, why) };
}

function graverOf(...findings: (Finding | null | undefined)[]): Finding | undefined {
  return GRAVEST_FIRST.flatMap((verdict) => findings.flatMap((one) => (one?.verdict === verdict ? one : [])))[0];
}

/** The earlier drawing, if the shell, its scripts and their data are all as they were. */
export async function unchangedDrawing(
  { botName, clock }: ReadContext,
  { permit, reply }: Arrival<'read'>,
  earlier: PageMemo,
  signal: AbortSignal,
): Promise<PageMemo | Refusal | null> {
  const { drawn } = earlier;
  if (!drawn || drawn.at + MAX_DRAWING_AGE_MS < clock()) return null;
  if (reply.status !== 304 && !(isOk(reply) && keyOfShell(reply, botName) === drawn.shell)) return null;
  const signals = joinedSignals(earlier.signals, signalsOf(reply, null, botName));
  const result =
    (await permit.objectionIn(reply.url, signals, signal)) ?? (await permit.drawsTheSame(reply, drawn, signal));
  if (isRefusal(result)) return result;
  return result.isSame
    ? { ...earlier, signals, validators: reply.status === 304 ? earlier.validators : validatorsOf(reply) }
    : null;
}

function keyOfShell(reply: Reply, agent: string): string {
  return hashOf(hashOfShell(reply) + JSON.stringify(signalsOf(reply, null, agent)));
}
