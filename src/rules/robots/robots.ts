import { type Evidence, evidenceOf } from '../../model/outcome.js';
import { targetOf, webUrl } from '../../model/url.js';
import { remarkInText } from '../terms/remarks.js';
import type { Ruling } from '../terms/verdict.js';
import { AI_CRAWLERS } from './ai-crawlers.js';
import { commentsFor } from './comments.js';
import { type CrawlDelay, crawlDelayOf } from './delay.js';
import { type Directive, directivesFor, directivesIn, type GroupedFile, groupsNaming, groupsOf } from './groups.js';
import { subjectOf } from './pattern.js';
import { type Rule, refusingLine, rulesOf } from './rules.js';
import { mendRule, mendText, robotsText, withoutManagedBlock } from './text.js';

/** What a robots.txt says to one crawler, as plain JSON. */
export interface Robots {
  url: string;
  crawlDelay: CrawlDelay | null;
  sitemaps: string[];
  /** The RSL licences that it names. */
  licences: string[];
  /** Our rules; twice where Cloudflare's `Allow: /` could hide the owner's. A refusal in either reading counts. */
  readings: Rule[][];
  /** The Content-Signal and Content-Usage lines that bind us. */
  usage: string[];
  /** Those addressed to AI crawlers, or to everyone else. They show the owner's wish about AI use, and no more. */
  aiUsage: string[];
  /** The rules for AI crawlers that are barred from something; one crawler stands for all that share its rules. */
  aiBars: { agent: string; rules: Rule[] }[];
  /** What its comments say against crawling or AI. */
  remark: Ruling | null;
}

const ALWAYS_ALLOWED = '/robots.txt';
/** A notice for people, which is no RSL document and restricts no reading. */
const OPEN_LICENCE = /^https?:\/\/(?:www\.)?creativecommons\.org\//;

function urlsOf(directives: Directive[], key: string, base: string): string[] {
  const named = directives
    .filter((directive) => directive.key === key)
    .map(({ value }) => value.split(/\s/, 1)[0] ?? '');
  // `License: MIT` names no document.
  const addresses = named.filter((value) => /^(?:https?:\/)?\/|\.(?:xml|gz)$/i.test(value));
  return [...new Set(addresses.flatMap((value) => webUrl(value, base)?.href ?? []))];
}

function usageIn(directives: Directive[]): string[] {
  return [...new Set(directives.filter(({ key }) => /^content-(?:signals?|usage)$/.test(key)).map(({ line }) => line))];
}

function aiCrawlersIn(file: GroupedFile): { agent: string; directives: Directive[] }[] {
  const seen = new Set<string>();
  return AI_CRAWLERS.flatMap((agent) => {
    const directives = directivesIn(groupsNaming(file, agent));
    const lines = directives.map(({ line }) => line).join('\n');
    if (!lines || seen.has(lines)) return [];
    seen.add(lines);
    return { agent, directives };
  });
}

/** Reads the robots.txt at `url` for the crawler whose product token is `agent`. */
export function parseRobots(body: Uint8Array, agent: string, url: string): Robots {
  const written = robotsText(body);
  // A web page served in the file's place may well hold a line such as a theme's `License:`.
  const text = /^\s*</.test(written) && !/user-agent:/i.test(written) ? '' : mendText(written);
  const file = groupsOf(text);
  const ownersText = withoutManagedBlock(text);
  const mendedRules = (directives: Directive[]): Rule[] => rulesOf(directives.map((each) => mendRule(each, url)));

  const ours = directivesFor(file, agent);
  const binding = [...file.preamble, ...ours];
  const all = [...file.preamble, ...directivesIn(file.groups)];
  const ownLicences = urlsOf(directivesIn(groupsNaming(file, agent)), 'license', url);
  const aiCrawlers = aiCrawlersIn(file);
  const usage = usageIn(binding);
  const bound = new Set(usage);
  const forOthers = [directivesIn(groupsNaming(file, '*')), ...aiCrawlers.map(({ directives }) => directives)];

  // The copy lets go of the file's text, which slices of it would keep alive.
  return structuredClone({
    url,
    crawlDelay: crawlDelayOf(binding),
    sitemaps: urlsOf(all, 'sitemap', url),
    licences: (ownLicences.length ? ownLicences : urlsOf(all, 'license', url)).filter(
      (each) => !OPEN_LICENCE.test(each),
    ),
    readings: (ownersText === null ? [ours] : [ours, directivesFor(groupsOf(ownersText), agent)]).map(mendedRules),
    usage,
    aiUsage: usageIn(forOthers.flat()).filter((line) => !bound.has(line)),
    aiBars: aiCrawlers
      .filter((crawler) => crawler.directives.some((directive, i) => directive !== ours[i]))
      .map((crawler) => ({ agent: crawler.agent, rules: mendedRules(crawler.directives) }))
      .filter(({ rules }) => rules.length),
    remark: remarkInText(commentsFor(ownersText ?? text, agent)),
  });
}

/** The line that bars us from `url`, or `null` where nothing does. */
export function robotsRefusal(robots: Robots, url: URL): Evidence | null {
  const subject = subjectOf(targetOf(url));
  if (subject === ALWAYS_ALLOWED) return null;
  for (const rules of robots.readings) {
    const line = refusingLine(rules, subject);
    if (line) return evidenceOf(robots.url, line);
  }
  return null;
}

/**
 * Whether a robots.txt lets the crawler whose product token is `agent` fetch `url`, by RFC 9309 alone.
 * An address that cannot be parsed is not allowed.
 *
 * @example robotsAllows(Buffer.from('User-agent: *\nDisallow: /cart'), 'ExampleBot', 'https://shop.example/cart') // false
 */
export function robotsAllows(robots: Uint8Array, agent: string, url: string): boolean {
  const parsed = URL.parse(url, 'https://robots.invalid');
  if (!parsed) return false;
  const subject = subjectOf(targetOf(parsed));
  const rules = rulesOf(directivesFor(groupsOf(robotsText(robots)), agent.split('/', 1)[0] ?? agent));
  return subject === ALWAYS_ALLOWED || refusingLine(rules, subject) === null;
}
