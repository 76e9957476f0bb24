import type { BookingLink } from '../../model/listing.js';
import { siteHostOf, webUrl, withoutTracking } from '../../model/url.js';
import type { Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { folded, routeOf, stepsOf } from '../../rules/folded.js';
import { isProviderFrontPage, providerOf } from '../../rules/providers.js';
import type { Candidate, Found, Method } from '../candidate.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import { BOOKING_ACTIONS, BOOKS, BOOKS_NOT, CONTACT_PAGE, PROVIDERS_OWN_PAGE, TELLING_PAGE } from './words.js';

/** Each link that is kept costs a request. */
const MAX_LINKS = 3;
const MAX_CANDIDATES = 12;
const MAX_LABEL_CHARS = 70;
/** A link this much weaker than the best adds nothing. */
const MAX_SHORTFALL = 0.35;
const FILE = /\.(?:pdf|docx?|jpe?g|png|gif|webp|svg|js|css|ics)$/i;

/** Something on a page that may lead to a booking. */
interface Lead {
  href: string;
  label: string;
  method: Method;
  /** Markup says that it books. */
  declared?: true;
}

/** The links, frames and marked-up actions of a page that start a booking. */
export function bookingLinksOn(page: Page, things: Thing[]): Candidate<BookingLink>[] {
  const here = new URL(page.url);
  const leads: Lead[] = [
    ...things.flatMap(declaredLeads),
    ...page.links.map(({ url, text }): Lead => ({ href: url, label: text, method: 'link' })),
    ...framesOf(page).map((href): Lead => ({ href, label: '', method: 'link' })),
  ];
  const best = new Map<string, Candidate<BookingLink>>();
  for (const lead of leads) {
    const candidate = candidateOf(lead, here);
    if (candidate && candidate.weight > (best.get(candidate.value.url)?.weight ?? 0))
      best.set(candidate.value.url, candidate);
  }
  return [...best.values()].sort((a, b) => b.weight - a.weight).slice(0, MAX_CANDIDATES);
}

/** The few best ways in to a booking, one for each page. */
export function chooseBookingLinks(
  found: Found<BookingLink>[],
): { links: BookingLink[]; from: Found<BookingLink> } | null {
  // The shortest address is the general way in; longer ones choose a service or a person.
  const ranked = found.toSorted((a, b) => b.weight - a.weight || a.value.url.length - b.value.url.length);
  const [from] = ranked;
  if (!from) return null;
  const links = new Map<string, BookingLink>();
  for (const { value, weight } of ranked) {
    if (links.size === MAX_LINKS || weight < from.weight - MAX_SHORTFALL) break;
    const { hostname, pathname } = new URL(value.url);
    const key = siteHostOf(hostname) + pathname.replace(/\/index\.\w+$|\.html?$|\/$/, '');
    if (!links.has(key)) links.set(key, value);
  }
  return { links: [...links.values()], from };
}

function declaredLeads(thing: Thing): Lead[] {
  const targets = thing.types.some((type) => BOOKING_ACTIONS.has(type))
    ? [
        ...textsOf(thing, 'target'),
        ...textsOf(thing, 'url'),
        ...thingsOf(thing, 'target').flatMap((entry) => [...textsOf(entry, 'urltemplate'), ...textsOf(entry, 'url')]),
      ]
    : textsOf(thing, 'acceptsreservations');
  return targets
    .filter((href) => /^(?:https?:|\/)[^{]*$/.test(href))
    .map((href) => ({ href, label: '', method: thing.method, declared: true }));
}

/** A form's action is left out: requesting it would submit the form. */
function framesOf(page: Page): string[] {
  if (!page.embeds.length) return [];
  return page.elements.flatMap(({ tag, attrs }) => (tag === 'iframe' && (attrs['data-src'] ?? attrs.src)) || []);
}

function candidateOf(lead: Lead, here: URL): Candidate<BookingLink> | null {
  const written = URL.parse(lead.href, here.href);
  const bare = written && webUrl(written.href);
  if (!written || !bare || FILE.test(bare.pathname)) return null;
  const url = withoutTracking(bare);
  const label = lead.label.length <= MAX_LABEL_CHARS ? folded(lead.label) : '';
  const isOwn = siteHostOf(url.hostname) === siteHostOf(here.hostname);
  // A service's fragment often names the venue; the business's own only scrolls.
  url.hash = isOwn || written.hash.startsWith('#:~:') ? routeOf(written) : written.hash;
  const steps = stepsOf(url);
  const invites = lead.declared ?? BOOKS.test(label);
  const provider = providerOf(url);
  const weight = isOwn ? ownWeight(url, steps, invites, written.hash) : outsideWeight(url, steps, invites);
  if (!weight || BOOKS_NOT.test(label) || BOOKS_NOT.test(steps.at(-1) ?? '') || commits(url, lead.label)) return null;
  const name = provider?.kind === 'booking' || provider?.kind === 'ordering' ? provider.name : null;
  return { value: { url: url.href, provider: name, status: 'unchecked' }, method: lead.method, weight };
}

function ownWeight(url: URL, steps: string[], invites: boolean, fragment: string): number {
  const name = steps.at(-1) ?? '';
  if (CONTACT_PAGE.test(name)) return 0;
  if (BOOKS.test(name)) return invites ? 0.75 : 0.6;
  const scrolls = fragment !== '' && !routeOf(url);
  return invites && !scrolls && (name || url.search) && !TELLING_PAGE.test(name) ? 0.55 : 0;
}

function outsideWeight(url: URL, steps: string[], invites: boolean): number {
  const kind = providerOf(url)?.kind;
  if (kind && isProviderFrontPage(url)) return 0;
  if (kind === 'booking') return PROVIDERS_OWN_PAGE.test(steps[0] ?? '') ? 0 : invites ? 0.95 : 0.7;
  if (kind === 'social' || kind === 'listing' || kind === 'parking' || CONTACT_PAGE.test(steps.at(-1) ?? '')) return 0;
  if (invites) return 0.85;
  return steps.some((step) => BOOKS.test(step) && step !== 'book') ? 0.5 : 0;
}
