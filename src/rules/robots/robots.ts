import { type Evidence, evidenceOf } from '../../model/outcome.js';
import { targetOf } from '../../model/url.js';

export interface Robots {
  url: string;
  crawlDelay: { ms: number; line: string } | null;
  sitemaps: string[];
  licences: string[];
  records: { key: string; value: string; line: string }[];
}

export function parseRobots(body: Uint8Array, agent: string, url: string): Robots {
  const robots: Robots = { url, crawlDelay: null, sitemaps: [], licences: [], records: [] };
  const groups = new Map<string, Robots['records']>();
  let agents: string[] = [];
  let hasRules = false;
  for (const raw of new TextDecoder().decode(body.subarray(0, 512_000)).split(/[\r\n]+/)) {
    const line = (raw.split('#', 1)[0] ?? '').trim();
    const [, name = '', value = ''] = line.match(/^([\w-]+)\s*:\s*(.*)$/) ?? [];
    const key = name.toLowerCase();
    if (key === 'user-agent') {
      if (hasRules) agents = [];
      hasRules = false;
      const token = value.toLowerCase().match(/^(\*|[a-z_-]*)/)?.[0] ?? '';
      if ((token === '*' || token === agent.toLowerCase()) && !agents.includes(token)) agents.push(token);
      if (!groups.has(token)) groups.set(token, []);
    } else if (key === 'sitemap') robots.sitemaps.push(value);
    else if (key === 'license') robots.licences.push(value);
    else if (/^(allow|disallow|crawl-delay|content-signal)$/.test(key)) {
      hasRules ||= key.endsWith('allow');
      for (const token of agents) groups.get(token)?.push({ key, value, line });
    }
  }
  robots.records = groups.get(agent.toLowerCase()) ?? groups.get('*') ?? [];
  for (const { key, value, line } of robots.records)
    if (key === 'crawl-delay' && Number(value) * 1000 > (robots.crawlDelay?.ms ?? 0))
      robots.crawlDelay = { ms: Number(value) * 1000, line };
  return robots;
}

function matches(pattern: string, target: string): boolean {
  const pinned = pattern.endsWith('$');
  const [first = '', ...pieces] = (pinned ? pattern.slice(0, -1) : pattern).split('*');
  if (!target.startsWith(first)) return false;
  let at = first.length;
  for (const [index, piece] of pieces.entries()) {
    if (pinned && index === pieces.length - 1) return target.length - piece.length >= at && target.endsWith(piece);
    const found = target.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return !pinned || at === target.length;
}

export function robotsRefusal({ url: source, records }: Robots, url: URL): Evidence | null {
  const target = targetOf(url);
  const [rule] = records
    .filter(({ key, value }) => key.endsWith('allow') && value && target !== '/robots.txt' && matches(value, target))
    .sort((a, b) => b.value.length - a.value.length || a.key.localeCompare(b.key));
  return rule?.key === 'disallow' ? evidenceOf(source, rule.line) : null;
}

export function robotsAllows(robots: Uint8Array, agent: string, url: string): boolean {
  return robotsRefusal(parseRobots(robots, agent, url), new URL(url)) === null;
}
