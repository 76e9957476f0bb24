import { evidenceOf, isRefusal, type Refusal, refusal } from '../../model/outcome.js';
import { isGone, isOk, locationOf, MAX_HOPS, type Reply } from '../../net/request.js';
import { commits } from '../../rules/commits.js';
import { parkedQuote } from '../../rules/parked.js';
import { platformOf } from '../../rules/platforms.js';
import { licencesNamed, replyStatements } from '../../rules/signals/index.js';
import { inlineTerms, termsLinks } from '../../rules/terms/index.js';
import type { Contact, Step } from '../contact.js';
import { fingerprintOf, isMarkup, pageOf, refreshTargetOf, textOfReply, unavailable } from '../documents.js';
import { readLicences } from '../licences.js';
import type { HomeNotes } from '../origin-state.js';
import { findingOf } from '../terms-reader.js';

/** Stage 4: the home page, only for its signals and its link to the terms. */
export async function homePage(contact: Contact): Promise<Step> {
  const { state } = contact;
  let { home } = state;
  // A move is looked at again as often as robots.txt, since nothing else would notice the site coming back.
  if (!home || !contact.isFresh(home.at, home.movedTo ? 'robotsIntervalMs' : 'termsIntervalMs')) {
    const read = await readHome(contact);
    if (isRefusal(read)) return read;
    home = state.home = structuredClone(read);
    state.terms = undefined;
  }
  if (home.movedTo) return { moveTo: new URL(home.movedTo), byHomePage: true };
  return (
    (await contact.objectionIn(contact.stanceOn(new URL(home.url), home.statements))) ??
    (await readLicences(contact, home.licences, (url) => contact.get(url, 'access-file'))) ??
    (await contact.objectionIn(contact.stanceOn(new URL(home.url), home.statements, home.licences))) ??
    'go'
  );
}

async function readHome(contact: Contact): Promise<HomeNotes | Refusal> {
  let url = contact.home;
  for (let hops = 0; hops <= MAX_HOPS; hops++) {
    const reply = await contact.get(url, 'home');
    if (isRefusal(reply)) return reply;
    const next = locationOf(reply) ?? notesOf(contact, reply);
    if (!(next instanceof URL)) return next;
    if (commits(next)) return withoutHome(contact, url, 'the home page leads to a sign-in');
    if (next.origin !== url.origin) return { ...blankNotes(contact, url), movedTo: next.href };
    const objection = await contact.objectionIn(contact.stanceOn(next));
    if (objection) return objection;
    url = next;
  }
  return unavailable(contact.home, 'the home page redirects too often');
}

/** What to keep of the home page, or the URL that it sends a browser on to. */
function notesOf(contact: Contact, reply: Reply): HomeNotes | URL | Refusal {
  const { url, headers, status } = reply;
  const { settings, namesOf } = contact.options;
  if (!isOk(reply) && !isGone(reply)) return unavailable(url, `HTTP ${status}`);
  const page = pageOf(isMarkup(reply) ? textOfReply(reply) : '', url);
  if (isRefusal(page)) return page;
  const parked = contact.wantsHome ? parkedQuote(page) : null;
  if (parked) return refusal('failed', 'parked', evidenceOf(url, parked));
  if (isGone(reply)) return withoutHome(contact, url, `the home page answers HTTP ${status}`);
  const inline = inlineTerms(page);
  const fingerprint = fingerprintOf(page);
  return (
    refreshTargetOf(page) ?? {
      ...blankNotes(contact, url),
      statements: replyStatements(url.href, headers, page, settings.bot.name),
      licences: licencesNamed(url.href, headers, page),
      links: termsLinks(page),
      inline: inline && inline.verdict !== 'no-text' ? findingOf(inline, url.href, fingerprint) : null,
      platform: platformOf(page, headers),
      names: namesOf(page),
      fingerprint,
    }
  );
}

/** A host that only serves its customers' pages may have no home page. Its terms are then sought at the usual paths. */
function withoutHome(contact: Contact, url: URL, why: string): HomeNotes | Refusal {
  return contact.wantsHome ? refusal('failed', 'no-facts', evidenceOf(url, why)) : blankNotes(contact, url);
}

function blankNotes({ options }: Contact, url: URL): HomeNotes {
  return {
    at: options.clock(),
    url: url.href,
    movedTo: null,
    statements: [],
    licences: [],
    links: [],
    inline: null,
    platform: null,
    names: [],
    fingerprint: '',
  };
}
