import { hashOf } from '../model/hash.js';
import type { ReplyHeaders } from '../model/headers.js';
import type { Page } from '../page/page.js';
import { licencesNamed, replyStatements, type Statement } from '../rules/signals/index.js';

/** What a reply says about its own use. Plain JSON, to keep beside its validators. */
export interface PageSignals {
  statements: Statement[];
  licences: string[];
}

/** With no page, only what the headers say. */
export function signalsOf(
  { url, headers }: { url: URL | string; headers: ReplyHeaders },
  page: Page | null,
  agent: string,
): PageSignals {
  return {
    statements: replyStatements(String(url), headers, page, agent),
    licences: licencesNamed(String(url), headers, page),
  };
}

/** All that either says, each thing once. */
export function joinedSignals(a: PageSignals, b: PageSignals): PageSignals {
  const statements = new Map([...a.statements, ...b.statements].map((one) => [JSON.stringify(one), one]));
  return { statements: [...statements.values()], licences: [...new Set([...a.licences, ...b.licences])] };
}

/** Covers the signals in the headers too, since a page whose bytes are unchanged may have gained or dropped one. */
export function hashOfBytes(
  reply: { url: URL | string; headers: ReplyHeaders; body: Uint8Array },
  agent: string,
): string {
  return `${hashOf(reply.body)} ${hashOf(JSON.stringify(signalsOf(reply, null, agent)))}`;
}
