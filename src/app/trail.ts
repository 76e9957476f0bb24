import type { Finding } from '../analyse/finding.js';
import type { OriginState } from '../consent/origin-state.js';
import { businessAt, mainHostOf } from '../model/business.js';
import { type Evidence, evidenceOf } from '../model/outcome.js';
import { permissionEvidence } from '../model/permission.js';
import { readable } from '../model/readable-url.js';
import type { CrawlRecord } from '../model/record.js';
import type { LoggedRequest } from '../model/store/log.js';
import { isoOf } from '../model/time.js';
import { domainOf } from '../model/url.js';
import type { OriginRules } from '../net/robots-source.js';
import type { VisitMemory } from '../read/page-memo.js';
import { robotsRefusal } from '../rules/robots/robots.js';
import { type Stance, stanceOn } from '../rules/signals/index.js';
import { trailIn } from '../store/consent/trail.js';
import type { OpenHome } from './home.js';

export const MAX_REQUESTS = 60;

const VERDICTS: Record<Finding['verdict'], string> = {
  permits: 'the terms do not bar us',
  forbids: 'the terms forbid us',
  unclear: 'the terms are unclear',
  unread: 'the terms could not be read',
};

export const when = (time: number | string): string =>
  `${(typeof time === 'number' ? isoOf(time) : time).slice(0, 19).replace('T', ' ')} UTC`;
export const cite = (what: string, { url, quote }: Evidence): string => `${what}: “${quote}” (${readable(url)})`;

/** How a site came to its outcome. The sentences quote the site, so they are text and never markup. */
export interface ConsentTrail {
  /** Each rule that applied, in plain words. */
  rules: string[];
  /** The latest requests, oldest first. */
  requests: LoggedRequest[];
}

export async function trailOfRecord(home: OpenHome, { url, finalUrl }: CrawlRecord): Promise<ConsentTrail> {
  const site = await home.store.sites.get<VisitMemory>(url);
  return site ? trailOf(home, url, finalUrl, site.memory) : { rules: [], requests: [] };
}

/** The rules that applied to a site or a source, and the requests that it was sent. */
export async function trailOf(
  home: OpenHome,
  given: string,
  finalUrl: string | null,
  memory: VisitMemory | null,
): Promise<ConsentTrail> {
  const { store } = home;
  const trail = trailIn(store.database);
  const url = new URL(finalUrl ?? given);
  const rules = await store.notes.read<OriginRules>('robots', url.origin);
  const state = (await store.notes.read<OriginState>('consent', url.origin)) ?? {};
  const findings = [...(state.terms?.findings ?? []), ...(state.objections ?? []).map(({ finding }) => finding)];
  const host = mainHostOf(url.hostname);
  const decisions = await trail.decisionsOn(url.origin, [host, businessAt(url), businessAt(new URL(given))]);
  const permission = await store.decisions.permissionFor(host, home.clock());

  const hosts = [given, url.href, ...findings.map(({ evidence }) => evidence.url)].map((href) => new URL(href));
  const origins = hosts.flatMap(({ host }) => [`http://${host}`, `https://${host}`]);
  const requests = await trail.requestsTo(
    hosts.map(({ hostname }) => domainOf(hostname)),
    origins,
    MAX_REQUESTS,
  );
  return {
    rules: [
      ...(rules ? ruleLines(url, rules, state, memory, home.clock()) : []),
      ...termsLines(state, findings),
      ...(permission ? [`This host's own terms are set aside: ${permissionEvidence(permission).quote}.`] : []),
      ...decisions.map(
        ({ verdict, who, why, at, undoneAt, undoneBy }) =>
          `${who} decided to ${verdict} on ${when(at)}: ${why}${undoneAt ? ` (undone by ${undoneBy} on ${when(undoneAt)})` : ''}`,
      ),
    ],
    requests,
  };
}

function ruleLines(
  url: URL,
  { at, robots }: OriginRules,
  state: OriginState,
  memory: VisitMemory | null,
  now: number,
): string[] {
  const { files, licences = {}, home } = state;
  const general = [...(files?.statements ?? []), ...Object.values(licences).flatMap(({ statements }) => statements)];
  const pages = memory?.pages.map(({ url, signals }) => ({ url, statements: signals.statements })) ?? [
    { url: url.href, statements: home?.statements ?? [] },
  ];
  const unopened = [url.href, ...(memory?.pages.flatMap(({ links }) => links.map((link) => link.url)) ?? [])];
  const barred = unopened.flatMap((href) => {
    const stance = stanceOn(new URL(href), robots, general, now);
    const evidence = robotsRefusal(robots, new URL(href)) ?? stance.stop ?? stance.reserved;
    return evidence ? cite(`${href} is not to be read`, evidence) : [];
  });
  const delay = robots.crawlDelay && cite('It asks for a wait', evidenceOf(robots.url, robots.crawlDelay.line));
  return [
    ...new Set([
      `robots.txt was read on ${when(at)}.`,
      ...(delay ? [delay] : []),
      ...(files ? [`llms.txt, ai.txt and tdmrep.json were asked for on ${when(files.at)}.`] : []),
      ...barred,
      ...pages.flatMap((page) =>
        stanceLines(page.url, stanceOn(new URL(page.url), robots, [...general, ...page.statements], now)),
      ),
    ]),
  ];
}

function stanceLines(url: string, { unclear, aiRefusal, nofollow, maxSnippet, noarchive }: Stance): string[] {
  return [
    unclear && cite('A signal is unclear', unclear),
    aiRefusal && cite('It refuses AI use', aiRefusal),
    nofollow && `${url} says nofollow, so its links were not opened.`,
    maxSnippet !== null && `${url} allows excerpts of at most ${maxSnippet} characters.`,
    noarchive && `${url} says noarchive, so no copy is kept.`,
  ].flatMap((line) => line || []);
}

function termsLines({ terms }: OriginState, findings: Finding[]): string[] {
  if (!terms) return [];
  if (!findings.length) return [`No terms were found on ${when(terms.at)}, so there is no objection.`];
  return findings.flatMap(({ verdict, evidence, aiRefusal }) => [
    verdict === 'permits'
      ? `On ${when(terms.at)} ${VERDICTS.permits} (${evidence.url})`
      : cite(`On ${when(terms.at)} ${VERDICTS[verdict]}`, evidence),
    ...(aiRefusal ? [cite('They refuse AI use', aiRefusal)] : []),
  ]);
}
