export { type AccessFileKind, readAccessFile, unreadableLicence } from './access-file.js';
export type { AccessFile } from './policy-file.js';
export { licencesNamed, replyStatements } from './reply.js';
export { type Stance, stanceOn } from './stance.js';
export type { Statement } from './statement.js';
