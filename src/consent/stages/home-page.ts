// Stage 4: the home page, for its signals and its link to the terms.
import type { Preview } from '../../analyse/home-page.js';
import { evidenceOf, isRefusal, type Refusal, refusal, unavailable } from '../../model/outcome.js';
import { followRedirects } from '../../net/redirects.js';
import { isGone, isOk, locationOf, type Reply } from '../../net/request.js';
import { commits } from '../../rules/commits.js';
import { JUDGE_VERSION } from '../../rules/terms/verdict.js';
import { type Contact, homeOf, isFresh, request, type StepResult, wantsHome } from '../contact.js';
import { readLicences } from '../licences.js';
import { objectionInSignals } from '../objections.js';
import type { HomeNotes } from '../origin-state.js';

type HomeResult = { home: HomeNotes; preview?: Preview | null } | Refusal;

export async function readHomePage(contact: Contact): Promise<StepResult> {
  const { home: stored, terms, unfinished } = contact.state;
  const isCurrent = stored !== undefined && isUpToDate(contact, stored);
  if (isCurrent && (stored.names !== null || !needsNames(contact))) return {};
  const result = await fetchHomePage(contact);
  if (isRefusal(result)) return { outcome: result };
  const { home, preview = null } = result;
  // The terms hang on the home page's links, and are found again with them unless only its names were wanted.
  const keepsTerms =
    isCurrent &&
    JSON.stringify([home.links, home.inline, home.remark]) ===
      JSON.stringify([stored.links, stored.inline, stored.remark]);
  const isNewJudge = stored !== undefined && stored.judge !== JUDGE_VERSION;
  const state = { home, terms: keepsTerms ? terms : undefined, unfinished: isNewJudge ? undefined : unfinished };
  return { learnt: { state, preview } };
}

export async function checkHomePage(contact: Contact): Promise<StepResult> {
  const home = contact.state.home as HomeNotes;
  if (home.movedTo) return { outcome: { moveTo: new URL(home.movedTo), byHomePage: true } };
  return { outcome: await objectionInSignals(contact, new URL(home.url), home) };
}

export function readHomeLicences(contact: Contact): Promise<StepResult> {
  return readLicences(contact, contact.state.home?.licences ?? []);
}

/** A move is looked at again as often as robots.txt, since nothing else would notice the site coming back. */
function isUpToDate(contact: Contact, { at, movedTo, judge }: HomeNotes): boolean {
  return judge === JUDGE_VERSION && isFresh(contact, at, movedTo ? 'robotsIntervalMs' : 'termsIntervalMs');
}

/** A row below the root may be a business's page on somebody else's host, which the host's own names will show. */
function needsNames(contact: Contact): boolean {
  return contact.visit !== undefined && !wantsHome(contact);
}

function fetchHomePage(contact: Contact): Promise<HomeResult> {
  const first = homeOf(contact);
  return followRedirects<HomeResult>(first, {
    get: async (url) =>
      (url === first ? null : await objectionInSignals(contact, url)) ?? request(contact, url, 'home'),
    // Redirects and refreshes are held to the same rules, below.
    follows: () => false,
    async read(reply, url) {
      if (isRefusal(reply)) return reply;
      const next = locationOf(reply) ?? (await notesOf(contact, reply));
      if (!(next instanceof URL)) return next;
      if (commits(next)) return withoutHome(contact, url, 'the home page leads to a sign-in');
      return next.origin === url.origin ? next : { home: { ...blankNotes(contact, url), movedTo: next.href } };
    },
    endless: (how) => unavailable(first, `the home page ${how}`),
  });
}

/** What to keep of the home page, or the URL that it sends a browser on to. */
async function notesOf(contact: Contact, reply: Reply): Promise<HomeResult | URL> {
  const { url, status } = reply;
  const { settings, analyser, clock } = contact.services;
  if (!isOk(reply) && !isGone(reply)) return unavailable(url, `HTTP ${status}`);
  const { visit } = contact;
  const page = await analyser.run('home', reply, {
    agent: settings.bot.name,
    fields: settings.fields,
    withNames: needsNames(contact),
    previewHints:
      visit?.wantsPreview && wantsHome(contact) && isOk(reply) ? { country: visit.country, now: clock() } : undefined,
  });
  if (isRefusal(page)) return page;
  if (page.parked && wantsHome(contact)) return refusal('failed', 'parked', evidenceOf(url, page.parked));
  if (isGone(reply)) return withoutHome(contact, url, `the home page answers HTTP ${status}`);
  const { signals, termsLinks: links, terms: inline, remark, platform, names, fingerprint, preview } = page;
  // A page that objects is not left for the one that it leads on to.
  if (page.refresh && (remark?.verdict ?? 'permits') === 'permits') return new URL(page.refresh);
  const notes = { ...signals, links, inline, remark, platform, names, fingerprint };
  return { home: { ...blankNotes(contact, url), ...notes }, preview };
}

/** A host that only serves its customers' pages may have no home page. Its terms are then sought at the usual paths. */
function withoutHome(contact: Contact, url: URL, why: string): HomeResult {
  return wantsHome(contact) ? refusal('failed', 'no-facts', evidenceOf(url, why)) : { home: blankNotes(contact, url) };
}

function blankNotes({ services }: Contact, url: URL): HomeNotes {
  return {
    at: services.clock(),
    judge: JUDGE_VERSION,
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
