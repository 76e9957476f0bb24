import { foldWords } from '../../language/fold.js';
import { routeOf, stepsOf } from '../../language/url-steps.js';
import type { BookingLink } from '../../model/listing.js';
import { siteHostOf, webUrl, withoutTracking } from '../../model/url.js';
import type { Block, Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { isProviderFrontPage, type Provider, providerOf } from '../../rules/providers.js';
import type { Candidate, Found, Method } from '../candidate.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import {
  BOOKING_ACTIONS,
  BOOKS,
  BOOKS_NOT,
  CONTACT_PAGE,
  MAY_BOOK,
  PROVIDERS_OWN_PAGE,
  TELLING_PAGE,
} from './words.js';

/** Each link that is kept costs a request. */
const MAX_LINKS = 3;
const MAX_CANDIDATES = 12;
const MAX_LABEL_CHARS = 70;
const MAX_HREF_CHARS = 2048;
/** A link this much weaker than the best adds nothing. */
const MAX_SHORTFALL = 0.35;
const QUOTED_URL = /['"](https?:\/\/[^'"\s]+)['"]/;
const TAKES_BOOKINGS = new Set<Provider['kind']>(['booking', 'ordering', 'builder']);
const FILE = /\.(?:pdf|docx?|jpe?g|png|gif|webp|svg|js|css|ics)$/i;

/** Something on a page that may lead to a booking. */
interface Lead {
  href: string;
  label: string;
  method: Method;
  block?: number;
  /** Markup says that it books. */
  declared?: true;
}

/** The links, frames and marked-up actions of a page that start a booking. */
export function bookingLinksOn(page: Page, things: Thing[]): Candidate<BookingLink>[] {
  const here = new URL(page.url);
  const root = `${here.origin}/`;
  const mayBook = (href: string, label: string): boolean => {
    if (!href.startsWith('http')) return false;
    const isOwn = href.startsWith(root);
    if (MAY_BOOK.test(label) || MAY_BOOK.test(isOwn ? href.slice(root.length) : href)) return true;
    return !isOwn && providerOf(new URL(href))?.kind === 'booking';
  };
  const leads: Lead[] = [
    ...things.flatMap(declaredLeads),
    ...page.links
      .filter(({ url, text }) => mayBook(url, text))
      .map(
        ({ url, text, block }): Lead => ({
          href: url,
          label: text,
          method: 'link',
          ...(isOnLine(text, page.blocks[block]) && { block }),
        }),
      ),
    ...widgetsOf(page).map((href): Lead => ({ href, label: '', method: 'link' })),
  ];
  const best = new Map<string, Candidate<BookingLink>>();
  for (const lead of leads) {
    const candidate = candidateOf(lead, here);
    if (candidate && candidate.weight > (best.get(candidate.value.url)?.weight ?? 0))
      best.set(candidate.value.url, candidate);
  }
  return [...best.values(), ...formOnPage(page)].sort((a, b) => b.weight - a.weight).slice(0, MAX_CANDIDATES);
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

/** A link that is only a picture has no line of its own. */
function isOnLine(label: string, line: Block | undefined): boolean {
  return label !== '' && line !== undefined && line.text.length <= MAX_HREF_CHARS && line.text.includes(label);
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

/** What frames and scripted buttons open. A form's action is left out: requesting it would submit the form. */
function widgetsOf(page: Page): string[] {
  const hrefs: string[] = [];
  for (const { tag, attrs } of page.elements) {
    const href =
      tag === 'iframe'
        ? (attrs['data-src'] ?? attrs.src)
        : (attrs['data-url'] ?? attrs.onclick?.match(QUOTED_URL)?.[1]);
    if (href && (tag === 'iframe' || href.startsWith('http'))) hrefs.push(href);
  }
  return hrefs;
}

/** A one-page site takes bookings in a form further down. Its date field tells it from a contact form. */
function formOnPage(page: Page): Candidate<BookingLink>[] {
  const link = page.links.find(
    ({ url, text }) =>
      url.length <= MAX_HREF_CHARS &&
      url.startsWith(`${page.url}#`) &&
      BOOKS.test(foldWords(text)) &&
      isBookingAnchor(url.slice(page.url.length)),
  );
  if (!link || !page.elements.some(({ tag, attrs }) => tag === 'input' && attrs.type?.startsWith('date'))) return [];
  return [{ value: { url: link.url, provider: null, status: 'unchecked' }, method: 'link', weight: 0.38 }];
}

function isBookingAnchor(fragment: string): boolean {
  return fragment.length > 1 && !CONTACT_PAGE.test(foldWords(fragment));
}

function candidateOf(lead: Lead, here: URL): Candidate<BookingLink> | null {
  const bare = lead.href.length <= MAX_HREF_CHARS ? webUrl(lead.href, here) : null;
  if (!bare || FILE.test(bare.pathname)) return null;
  const provider = providerOf(bare);
  if (provider && !TAKES_BOOKINGS.has(provider.kind)) return null;
  const url = withoutTracking(bare);
  const label = lead.label.length <= MAX_LABEL_CHARS ? foldWords(lead.label) : '';
  const isOwn = siteHostOf(url.hostname) === siteHostOf(here.hostname);
  // A service's fragment often names the venue; the business's own only scrolls.
  const written = lead.href.includes('#') ? new URL(lead.href, here) : null;
  if (written) url.hash = isOwn || written.hash.startsWith('#:~:') ? routeOf(written) : written.hash;
  const steps = stepsOf(url);
  const invites = lead.declared ?? BOOKS.test(label);
  const weight = isOwn
    ? ownWeight(url, steps, invites, written?.hash ?? '')
    : outsideWeight(url, steps, invites, provider);
  if (!weight || BOOKS_NOT.test(label) || BOOKS_NOT.test(steps.at(-1) ?? '') || commits(url, lead.label)) return null;
  return {
    value: { url: url.href, provider: provider?.name ?? null, status: 'unchecked' },
    method: lead.method,
    weight,
    block: lead.block,
  };
}

function ownWeight(url: URL, steps: string[], invites: boolean, fragment: string): number {
  const name = steps.at(-1) ?? '';
  if (CONTACT_PAGE.test(name)) return 0;
  if (BOOKS.test(name)) return invites ? 0.75 : 0.6;
  const scrolls = fragment !== '' && !routeOf(url);
  return invites && !scrolls && (name || url.search) && !TELLING_PAGE.test(name) ? 0.38 : 0;
}

function outsideWeight(url: URL, steps: string[], invites: boolean, provider: Provider | null): number {
  const kind = provider?.kind;
  if (kind && isProviderFrontPage(url)) return 0;
  if (kind === 'booking') return PROVIDERS_OWN_PAGE.test(steps[0] ?? '') ? 0 : invites ? 0.95 : 0.7;
  if (CONTACT_PAGE.test(steps.at(-1) ?? '')) return 0;
  if (invites) return 0.85;
  return steps.some((step) => BOOKS.test(step) && step !== 'book') ? 0.5 : 0;
}
