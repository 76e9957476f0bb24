import { LRUCache } from 'lru-cache';
import { hashOf } from '../model/hash.js';
import { evidenceOf, isRefusal, type Refusal } from '../model/outcome.js';
import { siteHostOf } from '../model/url.js';
import { type GateRefusal, isGone, isOk, locationOf, MAX_HOPS, type Reply } from '../net/request.js';
import { isPdf, pdfText } from '../page/pdf.js';
import { commits } from '../rules/commits.js';
import { notFoundQuote } from '../rules/parked.js';
import { isShell } from '../rules/shell.js';
import { judgeTermsPage, judgeTermsText, type TermsLink, type TermsVerdict, termsLinks } from '../rules/terms/index.js';
import type { Contact } from './contact.js';
import {
  closesSite,
  fingerprintOf,
  isMarkup,
  mediaTypeOf,
  orAppShell,
  pageOf,
  refreshTargetOf,
  rendered,
  textOfReply,
  unavailable,
} from './documents.js';
import type { Finding } from './origin-state.js';

export type TermsResult =
  | { kind: 'absent' }
  /** Barred by robots.txt, behind a login, or with no text. */
  | { kind: 'unread'; finding: Finding }
  /** `onward` are the terms links of a page that is a signpost rather than the terms themselves. */
  | { kind: 'read'; finding: Finding; onward: TermsLink[] };

export interface TermsRequest {
  /** `guess` is a usual path that nothing links to. */
  kind: TermsLink['kind'] | 'guess';
  get(url: URL): Promise<Reply | GateRefusal>;
  signal: AbortSignal;
}

const ABSENT: TermsResult = { kind: 'absent' };
const MAX_SIGNPOST_CHARS = 1500;

/** Whole platforms share one text, so its verdict is worked out once. */
const verdicts = new LRUCache<string, TermsVerdict>({ max: 5000 });

export function findingOf({ verdict, quote, aiRefusal }: TermsVerdict, url: string, fingerprint: string): Finding {
  if (verdict === 'no-text') return unreadFinding(url, 'the terms page has no text');
  const evidence = evidenceOf(url, quote ?? 'no clause bars us');
  return { verdict, evidence, aiRefusal: aiRefusal === null ? null : evidenceOf(url, aiRefusal), fingerprint };
}

export function unreadFinding(url: string, why: string): Finding {
  return { verdict: 'unread', evidence: evidenceOf(url, why), aiRefusal: null, fingerprint: hashOf(why) };
}

function unread(url: URL | string, why: string): TermsResult {
  return { kind: 'unread', finding: unreadFinding(String(url), why) };
}

/** Fetches and judges one terms document. A refusal's evidence names the URL that was reached. */
export async function readTerms(
  contact: Contact,
  first: string,
  request: TermsRequest,
): Promise<TermsResult | Refusal> {
  let url = new URL(first);
  const route = url.hash;
  url.hash = '';
  for (let hops = 0; hops <= MAX_HOPS; hops++) {
    const reply = await request.get(url);
    if (isRefusal(reply)) return whenRefused(contact, url, reply);
    const next = locationOf(reply) ?? (await judgeReply(contact, orAppShell(contact, reply), route, request));
    // Neither the server nor the app has anything at this path.
    if (isGone(reply) && 'finding' in next && next.finding.verdict === 'unread') return ABSENT;
    if (!(next instanceof URL)) return next;
    if (isHome(contact, next)) return ABSENT;
    if (commits(next)) return request.kind === 'guess' ? ABSENT : unread(first, 'the terms are behind a sign-in');
    url = next;
  }
  return request.kind === 'guess' ? ABSENT : unread(first, 'the terms redirect too often');
}

function isHome({ target, state }: Contact, url: URL): boolean {
  return (
    url.href === state.home?.url ||
    (url.pathname === '/' && !url.search && siteHostOf(url.hostname) === siteHostOf(target.hostname))
  );
}

function whenRefused(contact: Contact, url: URL, refused: GateRefusal): TermsResult | Refusal {
  const isOwn = siteHostOf(url.hostname) === siteHostOf(contact.target.hostname);
  if (refused.fault === 'too-large') return unread(url, refused.evidence.quote);
  if (refused.status === 'deferred' || (isOwn && closesSite(refused))) return refused;
  if (refused.reason === 'dns') return ABSENT;
  return unread(
    url,
    refused.reason === 'robots'
      ? `robots.txt bars the terms: ${refused.evidence.quote}`
      : `the terms cannot be read: ${refused.evidence.quote}`,
  );
}

async function judgeReply(
  contact: Contact,
  reply: Reply,
  route: string,
  request: TermsRequest,
): Promise<TermsResult | URL | Refusal> {
  const { url, status, body } = reply;
  if (status >= 500) return unavailable(url, `HTTP ${status}`);
  if (!isOk(reply))
    return isGone(reply) || request.kind === 'guess' ? ABSENT : unread(url, `the terms answer HTTP ${status}`);
  if (isPdf(body)) return judgeText((await pdfText(body)) ?? '', url);
  if (/^text\/(plain|markdown)$/.test(mediaTypeOf(reply))) return judgeText(textOfReply(reply), url);
  if (!isMarkup(reply))
    return request.kind === 'guess'
      ? ABSENT
      : unread(url, `the terms are a file that we cannot read (${mediaTypeOf(reply)})`);

  let page = pageOf(textOfReply(reply), url);
  if (isRefusal(page)) return unread(url, page.evidence.quote);
  const refresh = refreshTargetOf(page);
  if (refresh) return refresh;
  const homeFingerprint = contact.state.home?.fingerprint;
  // An app gives one shell for every path: a guess that gets it has found nothing, but a link to it is a route.
  if (request.kind === 'guess' && fingerprintOf(page) === homeFingerprint) return ABSENT;
  if (isShell(page)) page = await rendered(contact, reply, url.href + route, request.signal);
  if (isRefusal(page))
    return closesSite(page) || page.reason === 'needs-browser' ? page : unread(url, page.evidence.quote);

  const fingerprint = fingerprintOf(page);
  if (page.blocks.length && fingerprint === homeFingerprint) return ABSENT;
  const verdict = verdicts.get(fingerprint) ?? structuredClone(judgeTermsPage(page));
  verdicts.set(fingerprint, verdict);
  if (verdict.verdict !== 'forbids' && notFoundQuote(page)) return ABSENT;
  const mainChars = page.blocks.reduce((sum, { region, text }) => sum + (region === 'main' ? text.length : 0), 0);
  const onward =
    request.kind === 'notice' || mainChars < MAX_SIGNPOST_CHARS
      ? termsLinks(page).filter(({ kind }) => kind === 'terms')
      : [];
  return structuredClone({ kind: 'read', finding: findingOf(verdict, url.href + route, fingerprint), onward });
}

function judgeText(text: string, url: URL): TermsResult {
  return structuredClone({
    kind: 'read',
    finding: findingOf(judgeTermsText(text), url.href, hashOf(text)),
    onward: [],
  });
}
