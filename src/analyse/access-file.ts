import { type AccessFile, type AccessFileKind, readAccessFile } from '../rules/signals/index.js';
import { type Document, textOfDocument } from './document.js';

/** `file` is `null` where the reply is not such a file, as when a server answers every path with a page. */
export function analyseAccessFile(
  document: Document,
  { kind, agent }: { kind: AccessFileKind; agent: string },
): { file: AccessFile | null } {
  return { file: readAccessFile(kind, document.url, textOfDocument(document), agent) };
}
