import { isRefusal, type Refusal } from '../model/outcome.js';
import { siteHostOf, webUrl } from '../model/url.js';
import { isOk, locationOf, MAX_HOPS, type Reply } from '../net/request.js';
import { readAccessFile, type Statement, unreadableLicence } from '../rules/signals/index.js';
import type { Contact } from './contact.js';
import { closesSite, textOfReply, unavailable } from './documents.js';

/** A licence beyond this many counts as named but unread. */
const MAX_LICENCES = 2;

type Get = (url: URL) => Promise<Reply | Refusal>;

/** Brings the standing up to date on these RSL licences. Gives a refusal if that cannot be done now. */
export async function readLicences(contact: Contact, urls: string[], get: Get): Promise<Refusal | null> {
  const { state, options } = contact;
  for (const [at, url] of urls.entries()) {
    if (contact.isFresh(state.licences?.[url]?.at, 'accessFilesIntervalMs')) continue;
    const statements = at < MAX_LICENCES ? await readLicence(contact, url, get) : unreadableLicence(url);
    if (isRefusal(statements)) return statements;
    state.licences = {
      ...state.licences,
      [url]: { at: options.clock(), statements: structuredClone(statements) },
    };
  }
  return null;
}

async function readLicence(contact: Contact, named: string, get: Get): Promise<Statement[] | Refusal> {
  let url = webUrl(named);
  for (let hops = 0; url && hops <= MAX_HOPS; hops++) {
    const reply = await get(url);
    if (isRefusal(reply)) {
      const isOwn = siteHostOf(url.hostname) === siteHostOf(contact.target.hostname);
      return reply.status === 'deferred' || (isOwn && closesSite(reply)) ? reply : unreadableLicence(named);
    }
    if (reply.status >= 500) return unavailable(url, `HTTP ${reply.status}`);
    if (isOk(reply))
      return (
        readAccessFile('rsl', named, textOfReply(reply), contact.options.settings.bot.name)?.statements ??
        unreadableLicence(named)
      );
    url = locationOf(reply);
  }
  return unreadableLicence(named);
}
