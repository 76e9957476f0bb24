import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { webUrl } from '../model/url.js';
import { followRedirects } from '../net/redirects.js';
import { isOk } from '../net/request.js';
import { type Statement, unreadableLicence } from '../rules/signals/index.js';
import { type Contact, isFresh, request, type StepResult } from './contact.js';
import { closesSite, isSameHost } from './refusals.js';

/** A licence beyond this many counts as named but unread. */
const MAX_LICENCES = 2;

export function isLicenceKnown(contact: Contact, url: string): boolean {
  return isFresh(contact, contact.state.licences?.[url]?.at, 'accessFilesIntervalMs');
}

/** Reads those of these RSL licences that are not known. The outcome is a refusal if that cannot be done now. */
export async function readLicences(contact: Contact, urls: string[]): Promise<StepResult> {
  let { licences } = contact.state;
  for (const [at, url] of urls.entries()) {
    if (isLicenceKnown(contact, url)) continue;
    const statements = at < MAX_LICENCES ? await readLicence(contact, url) : unreadableLicence(url);
    if (isRefusal(statements)) return { learnt: { state: { licences } }, outcome: statements };
    licences = { ...licences, [url]: { at: contact.services.clock(), statements } };
  }
  return licences === contact.state.licences ? {} : { learnt: { state: { licences } } };
}

async function readLicence(contact: Contact, named: string): Promise<Statement[] | Refusal> {
  const { analyser, settings } = contact.services;
  const unreadable = unreadableLicence(named);
  const first = webUrl(named);
  if (!first) return unreadable;
  return followRedirects<Statement[] | Refusal>(first, {
    get: (url) => request(contact, url, 'access-file'),
    async read(reply, url) {
      if (isRefusal(reply))
        return reply.status === 'deferred' || (isSameHost(url, contact.target) && closesSite(reply))
          ? reply
          : unreadable;
      if (reply.status >= 500) return unavailable(url, `HTTP ${reply.status}`);
      if (!isOk(reply)) return unreadable;
      const read = await analyser.run(
        'accessFile',
        { ...reply, url: named },
        { kind: 'rsl', agent: settings.bot.name },
      );
      return isRefusal(read) ? unreadable : (read.file?.statements ?? unreadable);
    },
    endless: () => unreadable,
  });
}
