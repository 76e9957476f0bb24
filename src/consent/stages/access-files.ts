import { isRefusal, type Refusal } from '../../model/outcome.js';
import { isOk, locationOf, MAX_HOPS, type Reply } from '../../net/request.js';
import { type AccessFile, type AccessFileKind, readAccessFile } from '../../rules/signals/index.js';
import type { Contact, Step } from '../contact.js';
import { asThirdParty, textOfReply, unavailable } from '../documents.js';
import { readLicences } from '../licences.js';
import { objectionInSignals } from './robots.js';

const FILES: [AccessFileKind, string][] = [
  ['llms', '/llms.txt'],
  ['ai', '/ai.txt'],
  ['tdmrep', '/.well-known/tdmrep.json'],
];

/** Stage 3: llms.txt, ai.txt, tdmrep.json, and any RSL licence that robots.txt names. */
export async function accessFiles(contact: Contact): Promise<Step> {
  const { state } = contact;
  if (!contact.isFresh(state.files?.at, 'accessFilesIntervalMs')) {
    const files: NonNullable<typeof state.files> = { at: contact.options.clock(), statements: [], crawlDelay: null };
    for (const [kind, path] of FILES) {
      const file = await readFile(contact, kind, new URL(path, contact.target));
      if (file && isRefusal(file)) return file;
      files.statements.push(...(file?.statements ?? []));
      if (file?.crawlDelay && file.crawlDelay.ms > (files.crawlDelay?.ms ?? 0)) files.crawlDelay = file.crawlDelay;
      const held = await contact.keepDelay(file?.crawlDelay ?? null, new URL(path, contact.target).href);
      if (held) return held;
    }
    state.files = structuredClone(files);
  }
  return (
    (await objectionInSignals(contact)) ??
    (await contact.keepDelay(state.files?.crawlDelay ?? null, contact.target.origin)) ??
    (await readLicences(contact, contact.robots.licences, (url) => contact.get(url, 'access-file'))) ??
    (await objectionInSignals(contact)) ??
    'go'
  );
}

/** `null` is absent. A redirect is followed only to the same path elsewhere, as from the bare domain to `www`. */
async function readFile(contact: Contact, kind: AccessFileKind, first: URL): Promise<AccessFile | Refusal | null> {
  const { accessReplies } = contact.knock;
  let url = first;
  for (let hops = 0; hops <= MAX_HOPS; hops++) {
    const reply: Reply | Refusal = accessReplies.get(url.href) ?? (await contact.get(url, 'access-file'));
    if (isRefusal(reply)) return reply.reason === 'robots' ? null : asThirdParty(reply, url, contact.target);
    if (hops) accessReplies.set(url.href, reply);
    if (reply.status >= 500) return unavailable(url, `HTTP ${reply.status}`);
    if (isOk(reply)) return readAccessFile(kind, first.href, textOfReply(reply), contact.options.settings.bot.name);
    const next = locationOf(reply);
    if (next?.pathname !== first.pathname || next.href === url.href) return null;
    url = next;
  }
  return null;
}
