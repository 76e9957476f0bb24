import type { PageSignals } from '../consent/permit.js';
import type { Reply } from '../net/request.js';
import type { Page } from '../page/page.js';
import { licencesNamed, replyStatements } from '../rules/signals/index.js';

/** What a reply says about its own use, on top of what an `earlier` copy of it said. */
export function signalsIn(
  { url, headers }: Reply,
  page: Page | null,
  agent: string,
  earlier?: PageSignals,
): PageSignals {
  const distinct = <T>(old: T[] | undefined, fresh: T[]): T[] =>
    [...new Set([...(old ?? []), ...fresh].map((value) => JSON.stringify(value)))].map((json) => JSON.parse(json));
  return {
    statements: distinct(earlier?.statements, replyStatements(url.href, headers, page, agent)),
    licences: distinct(earlier?.licences, licencesNamed(url.href, headers, page)),
  };
}
