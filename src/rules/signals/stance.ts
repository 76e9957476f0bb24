import { type Evidence, evidenceOf } from '../../model/outcome.js';
import { siteHostOf, targetOf } from '../../model/url.js';
import { subjectOf } from '../robots/pattern.js';
import type { Robots } from '../robots/robots.js';
import { refusingLine } from '../robots/rules.js';
import { type Effect, everywhere, type Statement } from './statement.js';
import { usageStatements } from './usage.js';

/** All that a site's signals say about one URL. */
export interface Stance {
  stop: Evidence | null;
  /** A reservation of mining rights. It stops a listing, but a source may still be polled. */
  reserved: Evidence | null;
  /** Something that a person must decide. */
  unclear: Evidence | null;
  aiRefusal: Evidence | null;
  nofollow: boolean;
  /** The most characters that may be quoted; 0 is `nosnippet`. */
  maxSnippet: number | null;
  noarchive: boolean;
}

function robotsStatements({ url, usage, aiUsage, remark }: Robots): Statement[] {
  return [
    ...usageStatements(url, usage),
    ...usageStatements(url, aiUsage).filter(({ effect }) => effect === 'no-ai'),
    ...(remark?.aiRefusal ? [everywhere(url, 'no-ai', remark.aiRefusal)] : []),
  ];
}

function aiBarOn({ url, aiBars }: Robots, subject: string): Evidence | null {
  for (const { agent, rules } of aiBars) {
    const line = refusingLine(rules, subject);
    if (line) return evidenceOf(url, `User-agent: ${agent} … ${line}`);
  }
  return null;
}

/**
 * Combines the signals in robots.txt with `statements`, for one URL. No standard ranks one mechanism against another,
 * so a refusal from any of them wins. Whether robots.txt lets us fetch the URL is `robotsRefusal`'s question.
 */
export function stanceOn(url: URL, robots: Robots, statements: Statement[], now: number): Stance {
  const subject = subjectOf(targetOf(url));
  const found: Partial<Record<Effect, Evidence>> = {};
  let maxSnippet: number | null = null;
  for (const statement of [...robotsStatements(robots), ...statements]) {
    const { effect, rules, host, fromMs = now, maxChars = 0 } = statement;
    if (fromMs > now || (host && host !== siteHostOf(url.hostname))) continue;
    const line = refusingLine(rules, subject);
    if (!line) continue;
    found[effect] ??= evidenceOf(statement.url, line);
    if (effect === 'snippet') maxSnippet = Math.min(maxSnippet ?? maxChars, maxChars);
  }
  const reserved = found.reserved ?? null;
  return {
    stop: found.stop ?? null,
    reserved,
    unclear: found.unclear ?? null,
    aiRefusal: found['no-ai'] ?? reserved ?? aiBarOn(robots, subject),
    nofollow: 'nofollow' in found,
    maxSnippet,
    noarchive: 'noarchive' in found,
  };
}
