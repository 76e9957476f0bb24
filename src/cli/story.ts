import type { Finding } from '../analyse/finding.js';
import type { OpenHome } from '../app/home.js';
import type { OriginState } from '../consent/origin-state.js';
import { type Evidence, evidenceOf } from '../model/outcome.js';
import type { CrawlRecord } from '../model/record.js';
import type { LoggedRequest } from '../model/store/log.js';
import { isoOf } from '../model/time.js';
import { domainOf } from '../model/url.js';
import type { OriginRules } from '../net/robots-source.js';
import { reasonText } from '../output/outcome-text.js';
import type { VisitMemory } from '../read/page-memo.js';
import { robotsRefusal } from '../rules/robots/robots.js';
import { type Stance, stanceOn } from '../rules/signals/index.js';
import { trailIn } from '../store/consent/trail.js';
import { remarkOn } from './request-words.js';
import { paint, plain, STATUS_STYLE, table } from './terminal.js';

const MAX_REQUESTS = 60;

const VERDICTS: Record<Finding['verdict'], string> = {
  permits: 'the terms do not bar us',
  forbids: 'the terms forbid us',
  unclear: 'the terms are unclear',
  unread: 'the terms could not be read',
};

export const when = (time: number | string): string =>
  `${(typeof time === 'number' ? isoOf(time) : time).slice(0, 19).replace('T', ' ')} UTC`;
export const cite = (what: string, { url, quote }: Evidence): string => plain(`${what}: “${quote}” (${url})`);
export const section = (title: string, lines: string[]): string[] =>
  lines.length ? ['', paint('bold', title), ...lines.map((line) => `  ${line}`)] : [];

/** One site's trail in plain words: its outcome, the rules that applied, and each request. */
export async function storyOf(home: OpenHome, record: CrawlRecord): Promise<string[]> {
  const memory = (await home.store.sites.get<VisitMemory>(record.url))?.memory ?? null;
  return [...outcomeLines(record), ...(await trailOf(home, record.url, record.finalUrl, memory))];
}

/** The rules that applied to a site or a source, and the requests that it was sent. */
export async function trailOf(
  home: OpenHome,
  given: string,
  finalUrl: string | null,
  memory: VisitMemory | null,
): Promise<string[]> {
  const { store } = home;
  const trail = trailIn(store.database);
  const url = new URL(finalUrl ?? given);
  const rules = await store.notes.read<OriginRules>('robots', url.origin);
  const state = (await store.notes.read<OriginState>('consent', url.origin)) ?? {};
  const findings = [...(state.terms?.findings ?? []), ...(state.objections ?? []).map(({ finding }) => finding)];
  const decisions = await trail.decisionsOn(url.origin);

  const hosts = [given, url.href, ...findings.map(({ evidence }) => evidence.url)].map((href) => new URL(href));
  const origins = hosts.flatMap(({ host }) => [`http://${host}`, `https://${host}`]);
  const requests = await trail.requestsTo(
    hosts.map(({ hostname }) => domainOf(hostname)),
    origins,
    MAX_REQUESTS,
  );
  return [
    ...section('Rules that applied', [
      ...(rules ? ruleLines(url, rules, state, memory, home.clock()) : []),
      ...termsLines(state, findings),
      ...decisions.map(({ verdict, who, why, at }) => plain(`${who} decided to ${verdict} on ${when(at)}: ${why}`)),
    ]),
    ...section(
      requests.length === MAX_REQUESTS ? `The last ${MAX_REQUESTS} requests` : 'Requests',
      table(requests.map(requestCells)),
    ),
  ];
}

function outcomeLines({
  url,
  finalUrl,
  status,
  reason,
  evidence,
  listing,
  readAt,
  nextCheckAt,
  aiUse,
}: CrawlRecord): string[] {
  return [
    `${plain(url)} is ${paint(STATUS_STYLE[status], status)}: ${reasonText(status, reason)}.`,
    ...[
      evidence && cite('What decided', evidence),
      finalUrl && finalUrl !== url && plain(`It led to ${finalUrl}`),
      listing && readAt && plain(`Its listing, ${listing.name}, was read on ${when(readAt)}.`),
      aiUse === 'withheld' && 'Its content is to be kept from AI tools.',
      nextCheckAt
        ? `It falls due again on ${when(nextCheckAt)}.`
        : status === 'held' && 'Decide it with "knockfirst review".',
    ].flatMap((line) => (line ? `  ${line}` : [])),
  ];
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
    nofollow && plain(`${url} says nofollow, so its links were not opened.`),
    maxSnippet !== null && plain(`${url} allows excerpts of at most ${maxSnippet} characters.`),
    noarchive && plain(`${url} says noarchive, so no copy is kept.`),
  ].flatMap((line) => line || []);
}

function termsLines({ terms }: OriginState, findings: Finding[]): string[] {
  if (!terms) return [];
  if (!findings.length) return [`No terms were found on ${when(terms.at)}, so there is no objection.`];
  return findings.flatMap(({ verdict, evidence, aiRefusal }) => [
    verdict === 'permits'
      ? plain(`On ${when(terms.at)} ${VERDICTS.permits} (${evidence.url})`)
      : cite(`On ${when(terms.at)} ${VERDICTS[verdict]}`, evidence),
    ...(aiRefusal ? [cite('They refuse AI use', aiRefusal)] : []),
  ]);
}

function requestCells(request: LoggedRequest): string[] {
  return [when(request.at), String(request.status ?? '---'), plain(request.url), remarkOn(request)];
}
