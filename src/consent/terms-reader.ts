import { type Finding, unreadFinding } from '../analyse/finding.js';
import type { TermsDocument, TermsOptions } from '../analyse/terms-document.js';
import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { followRedirects } from '../net/redirects.js';
import { type GateRefusal, isGone, isOk, locationOf, type Reply } from '../net/request.js';
import { commits } from '../rules/commits.js';
import type { TermsLink } from '../rules/terms/index.js';
import { type Contact, request } from './contact.js';
import { closesSite, isSameHost } from './refusals.js';
import { orAppShell, render } from './rendering.js';

export type TermsResult =
  | { kind: 'absent' }
  /** Barred by robots.txt, behind a login, with no text, or not loaded whole. `isFrame`: the page was found, but not what it shows. */
  | { kind: 'unread'; finding: Finding; isFrame?: boolean }
  /** `onward` are the terms links of a page that is a signpost rather than the terms themselves. */
  | { kind: 'read'; finding: Finding; onward: TermsLink[]; frames?: string[] };

type LinkKind = TermsOptions['kind'];

const ABSENT: TermsResult = { kind: 'absent' };

function unread(url: URL | string, why: string): TermsResult {
  return { kind: 'unread', finding: unreadFinding(String(url), why) };
}

/** A wrapper may hold a frameset. */
const MAX_FRAME_DEPTH = 2;
export const GRAVEST_FIRST: Finding['verdict'][] = ['forbids', 'unread', 'unclear', 'permits'];

/** Fetches and judges one terms document, with its frames. A refusal's evidence names the URL to start from next time. */
export async function readTerms(
  contact: Contact,
  link: string,
  kind: LinkKind,
  depth = 0,
): Promise<TermsResult | Refusal> {
  const outer = await readDocument(contact, link, kind);
  if (isRefusal(outer) || outer.kind !== 'read' || !outer.frames?.length || outer.finding.verdict === 'forbids')
    return outer;
  if (depth === MAX_FRAME_DEPTH) return unread(link, 'the terms lie in too many frames');
  const findings: Finding[] = [];
  const textless: Finding[] = [];
  const onward: TermsLink[] = [];
  for (const frame of outer.frames) {
    const part = await readTerms(contact, frame, 'terms', depth + 1);
    if (isRefusal(part))
      return part.reason === 'terms-unread' ? { ...part, evidence: { ...part.evidence, url: link } } : part;
    if (part.kind === 'absent') continue;
    if (part.finding.verdict === 'forbids') return part;
    (part.kind === 'read' && part.finding.verdict === 'unread' ? textless : findings).push(part.finding);
    if (part.kind === 'read') onward.push(...part.onward);
  }
  // A menu or a wrapper needs no text of its own, so long as one frame has some.
  if (!findings.length) findings.push(...textless);
  if (!findings.length || outer.finding.verdict !== 'unread') findings.push(outer.finding);
  const [gravest = outer.finding] = GRAVEST_FIRST.flatMap((verdict) =>
    findings.filter((one) => one.verdict === verdict),
  );
  const finding = { ...gravest, aiRefusal: findings.find(({ aiRefusal }) => aiRefusal)?.aiRefusal ?? null };
  if (finding.verdict === 'unread' && !textless.includes(gravest) && gravest !== outer.finding)
    return { kind: 'unread', finding, isFrame: true };
  return { kind: 'read', finding, onward: [...onward, ...outer.onward] };
}

function readDocument(contact: Contact, link: string, kind: LinkKind): Promise<TermsResult | Refusal> {
  const first = new URL(link);
  const route = first.hash;
  first.hash = '';
  const unreadIfLinked = (why: string): TermsResult => (kind === 'guess' ? ABSENT : unread(link, why));
  return followRedirects<TermsResult | Refusal, GateRefusal>(first, {
    get: (url) => request(contact, url, kind === 'guess' ? 'guessed-terms' : 'terms'),
    // Redirects and refreshes are held to the same rules, below.
    follows: () => false,
    async read(reply, url) {
      if (isRefusal(reply)) return whenRefused(contact, url, reply);
      const shown = await orAppShell(contact, reply);
      if (isRefusal(shown)) return shown;
      const next = locationOf(reply) ?? (await judgeReply(contact, shown, route, kind));
      // Neither the server nor the app has anything at this path.
      if (isGone(reply) && 'kind' in next && next.kind === 'read' && next.finding.verdict === 'unread') return ABSENT;
      if (!(next instanceof URL)) return next;
      if (isHome(contact, next)) return ABSENT;
      return commits(next) ? unreadIfLinked('the terms are behind a sign-in') : next;
    },
    endless: (how) => unreadIfLinked(`the link to the terms ${how}`),
  });
}

function isHome({ target, state }: Contact, url: URL): boolean {
  return url.href === state.home?.url || (url.pathname === '/' && !url.search && isSameHost(url, target));
}

function whenRefused(contact: Contact, url: URL, refused: GateRefusal): TermsResult | Refusal {
  const { status, reason, fault, evidence } = refused;
  if (fault === 'too-large') return unread(url, evidence.quote);
  if (status === 'deferred' || (isSameHost(url, contact.target) && closesSite(refused))) return refused;
  if (reason === 'dns') return ABSENT;
  return unread(
    url,
    `${reason === 'robots' ? 'robots.txt bars the terms' : 'the terms cannot be read'}: ${evidence.quote}`,
  );
}

async function judgeReply(
  contact: Contact,
  reply: Reply,
  route: string,
  kind: LinkKind,
): Promise<TermsResult | URL | Refusal> {
  const { status } = reply;
  const url = reply.url.href + route;
  if (status >= 500) return unavailable(reply.url, `HTTP ${status}`);
  if (!isOk(reply)) return isGone(reply) || kind === 'guess' ? ABSENT : unread(url, `the terms answer HTTP ${status}`);
  const { analyser } = contact.services;
  const options = { kind, homeFingerprint: contact.state.home?.fingerprint };
  const plain = await analyser.run('terms', { ...reply, url }, { ...options, isRendered: false });
  if (isRefusal(plain) || plain.kind !== 'shell') return resultOf(plain, url, kind);

  const drawn = await render(contact, reply, plain.shell, { url, isTerms: true });
  if (isRefusal(drawn)) return drawn.reason === 'no-facts' ? unread(url, drawn.evidence.quote) : drawn;
  const judged = await analyser.run('terms', drawn.document, { ...options, isRendered: true });
  const result = resultOf(judged, url, kind);
  // A ban stands whatever else failed to load. Anything less may only be the part that did.
  if ('finding' in result && result.finding.verdict === 'forbids') return result;
  const down = drawn.missed.find(({ isPassing }) => isPassing);
  if (down) return unavailable(url, `the terms did not load whole: ${down.url}: ${down.why}`);
  const [dropped] = drawn.missed;
  return dropped && !(result instanceof URL)
    ? unread(url, `the terms did not load whole: ${dropped.url}: ${dropped.why}`)
    : result;
}

function resultOf(document: TermsDocument | Refusal, url: string, kind: LinkKind): TermsResult | URL {
  if (isRefusal(document)) return unread(url, document.evidence.quote);
  switch (document.kind) {
    case 'refresh':
      return new URL(document.url);
    case 'unknown-format':
      return kind === 'guess'
        ? ABSENT
        : unread(url, `the terms are a file that we cannot read (${document.mediaType})`);
    case 'shell':
      return unread(url, 'the terms page has no text');
    default:
      return document;
  }
}
