import { type AccessFile, readPolicyFile } from './policy-file.js';
import { rslStatements } from './rsl.js';
import { everywhere, type Statement } from './statement.js';
import { tdmrepStatements } from './tdmrep.js';

export type AccessFileKind = 'llms' | 'ai' | 'tdmrep' | 'rsl';

const HTML = /<(?:!doctype html|html|head|body|script|meta|title)[\s>]/i;

function isHtml(text: string): boolean {
  return text.startsWith('<') && HTML.test(text.slice(0, 2000));
}

/** What a file says to `agent`, whatever its Content-Type; `null` if it is not such a file (a web page, an error). */
export function readAccessFile(kind: AccessFileKind, url: string, text: string, agent: string): AccessFile | null {
  const body = text.trimStart();
  if (kind !== 'rsl' && isHtml(body)) return null;
  if (kind === 'llms' || kind === 'ai') return readPolicyFile(url, body, agent, kind);
  const statements = kind === 'rsl' ? rslStatements(url, body) : tdmrepStatements(url, body);
  return statements && { statements, crawlDelay: null };
}

/** RSL leaves content unlicensed while its licence cannot be read, so a person must look. */
export function unreadableLicence(url: string): Statement[] {
  return [everywhere(url, 'unclear', 'The site names this RSL licence, but it cannot be read.')];
}
