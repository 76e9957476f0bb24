import { foldWords } from '../../language/fold.js';
import {
  BOOKS,
  BOOKS_NOT,
  CONTACT_PAGE,
  MAY_BOOK,
  PROVIDERS_OWN_PAGE,
  TELLING_PAGE,
} from '../../language/link-words.js';
import { BOOKING_ACTIONS } from '../../language/markup-terms.js';
import { routeOf, stepsOf } from '../../language/url-steps.js';
import type { BookingLink } from '../../model/listing.js';
import { siteHostOf, webUrl, withoutTracking } from '../../model/url.js';
import type { Block, Page } from '../../page/page.js';
import { commits } from '../../rules/commits.js';
import { isProviderFrontPage, type Provider, providerOf } from '../../rules/providers.js';
import { type Candidate, excerptOf, featuresOf, type Method } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import { type Feature, groupBy, likeliestFirst } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';

const MAX_CANDIDATES = 12;
const MAX_LABEL_CHARS = 70;
const MAX_HREF_CHARS = 2048;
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
export function bookingLinksOn(layout: Layout, things: Thing[]): Candidate<BookingLink>[] {
  const { page } = layout;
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
  const isOwn = ({ block, text = '' }: Candidate<BookingLink>): boolean =>
    block === undefined || !layout.isOtherParty(block, layout.textAt(block).split(text, 1)[0] ?? '');
  const found = [...leads.flatMap((lead) => candidateOf(lead, here) ?? []).filter(isOwn), ...formOnPage(page)];
  const byUrl = groupBy(likeliestFirst('bookingLinks', found), ({ value }) => value.url);
  return [...byUrl.values()].flatMap(([best]) => best ?? []).slice(0, MAX_CANDIDATES);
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
  return [{ value: { url: link.url, provider: null, status: 'unchecked' }, method: 'link', features: ['bookingForm'] }];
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
  const features = isOwn
    ? ownFeatures(url, steps, invites, written?.hash ?? '')
    : outsideFeatures(url, steps, invites, provider);
  if (!features.length || BOOKS_NOT.test(label) || BOOKS_NOT.test(steps.at(-1) ?? '') || commits(url, lead.label))
    return null;
  return {
    value: { url: url.href, provider: provider?.name ?? null, status: 'unchecked' },
    method: lead.method,
    features,
    text: excerptOf(lead.label) || undefined,
    block: lead.block,
  };
}

/** None, if nothing suggests that the link books. */
function ownFeatures(url: URL, steps: string[], invites: boolean, fragment: string): Feature[] {
  const name = steps.at(-1) ?? '';
  // `contact-and-booking` is both.
  if (CONTACT_PAGE.test(name)) return invites && BOOKS.test(name) ? ['invites'] : [];
  if (BOOKS.test(name)) return featuresOf({ bookingPath: true, invites });
  const scrolls = fragment !== '' && !routeOf(url);
  return invites && !scrolls && (name || url.search) && !TELLING_PAGE.test(name) ? ['invites'] : [];
}

function outsideFeatures(url: URL, steps: string[], invites: boolean, provider: Provider | null): Feature[] {
  const kind = provider?.kind;
  if (kind && isProviderFrontPage(url)) return [];
  if (kind === 'booking')
    return PROVIDERS_OWN_PAGE.test(steps[0] ?? '') ? [] : featuresOf({ knownProvider: true, invites });
  if (CONTACT_PAGE.test(steps.at(-1) ?? '')) return [];
  if (invites) return ['invites', 'invitesOutside'];
  return steps.some((step) => BOOKS.test(step) && step !== 'book') ? ['bookingPath'] : [];
}
