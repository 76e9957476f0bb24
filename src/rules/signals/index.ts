import { headerLines, type ReplyHeaders } from '../../model/headers.js';
import { type Evidence, evidenceOf } from '../../model/outcome.js';
import type { Page } from '../../page/page.js';
import type { Robots } from '../robots/robots.js';

export type Statement = Evidence;
export type AccessFileKind = 'llms' | 'ai' | 'tdmrep' | 'rsl';

export interface AccessFile {
  statements: Statement[];
  crawlDelay: { ms: number; line: string } | null;
}

export interface Stance {
  stop: Evidence | null;
  reserved: Evidence | null;
  unclear: Evidence | null;
  aiRefusal: Evidence | null;
  nofollow: boolean;
  maxSnippet: number | null;
  noarchive: boolean;
}

export function readAccessFile(kind: AccessFileKind, url: string, text: string, _agent: string): AccessFile | null {
  const reservation = kind === 'tdmrep' ? text.match(/"tdm-reservation"\s*:\s*1/)?.[0] : undefined;
  return reservation ? { statements: [evidenceOf(url, reservation)], crawlDelay: null } : null;
}

export function unreadableLicence(url: string): Statement[] {
  return [evidenceOf(url, 'a licence is named but cannot be read')];
}

export function replyStatements(url: string, headers: ReplyHeaders, page: Page | null, _agent: string): Statement[] {
  const metas = page?.metas.filter(({ name }) => name === 'robots').map(({ content }) => content) ?? [];
  return [...headerLines(headers, 'x-robots-tag'), ...metas].map((line) => evidenceOf(url, line));
}

export function licencesNamed(_url: string, _headers: ReplyHeaders, page: Page | null): string[] {
  return page?.relations.filter(({ type }) => type === 'application/rsl+xml').map(({ url }) => url) ?? [];
}

export function stanceOn(_url: URL, robots: Robots, statements: Statement[], _now: number): Stance {
  const all = [...robots.usage.map((line) => evidenceOf(robots.url, line)), ...statements];
  const find = (pattern: RegExp): Evidence | null => all.find(({ quote }) => pattern.test(quote)) ?? null;
  return {
    stop: find(/noindex|search=no/i),
    reserved: find(/tdm-reservation/),
    unclear: find(/cannot be read/),
    aiRefusal: find(/noai|ai-(train|input)=no/i),
    nofollow: find(/nofollow/i) !== null,
    maxSnippet: find(/nosnippet/i) ? 0 : null,
    noarchive: find(/noarchive/i) !== null,
  };
}
