import type { Facts, Listing, Source } from '../model/listing.js';
import { addressOf, rankPlaces } from './address/places.js';
import { chooseBookingLinks } from './booking/index.js';
import { Branches } from './branches.js';
import type { Found, Hints } from './candidate.js';
import { tradeIn } from './category.js';
import { type FoundClaim, rank } from './claim.js';
import { inferCountry } from './country.js';
import { chooseEmails } from './emails.js';
import type { Claims, PageFacts } from './facts.js';
import { chooseGeo } from './geo.js';
import { chooseHours } from './hours/index.js';
import { type FoundName, rankNames } from './name/choose.js';
import { hostKey, nameKey } from './name/compare.js';
import { choosePhones, validPhones } from './phones/choose.js';
import { chooseServices } from './services/index.js';
import { chooseSocials } from './socials.js';

export interface ReadPage {
  url: string;
  /** ISO 8601. */
  readAt: string;
  facts: PageFacts;
}

/**
 * `site`: the row is a site's root. `branch`: it points below the root of the business's own site, at one branch or at
 * any other page. `service`: it is the business's page on a booking or listing service.
 */
export type SiteKind = 'site' | 'branch' | 'service';

type FoundIn<Field extends keyof Claims> = Claims[Field][number] & Pick<ReadPage, 'url' | 'readAt'>;

/**
 * Chooses each field by agreement across pages and sources. `pages[0]` is the row's own page.
 * `null` unless there is a name and one of phone, address, hours or booking link.
 */
export function chooseListing(pages: ReadPage[], context: Hints & { scope: SiteKind }): Listing | null {
  const url = pages[0]?.url;
  if (url === undefined) return null;
  const isService = context.scope === 'service';
  const everywhere = <Field extends keyof Claims>(field: Field): FoundIn<Field>[] =>
    pages.flatMap(({ url, readAt, facts }) => facts[field].map((claim) => ({ ...claim, url, readAt })));
  // What a service says on all its pages is about the service.
  const all = <Field extends keyof Claims>(field: Field): FoundIn<Field>[] =>
    everywhere(field).filter(({ siteWide }) => !(isService && siteWide));

  const addresses = all('addresses');
  const written = all('phones');
  const siteCountry =
    context.country ?? inferCountry([{ url, language: pages[0]?.facts.language ?? '', addresses, phones: written }]);
  const places = rankPlaces(addresses, siteCountry);
  const country = (places[0] && addressOf(places[0], siteCountry).address.country) ?? siteCountry;
  const valid = withoutHosts(
    validPhones(written, country),
    isService ? validPhones(everywhere('phones'), country) : [],
  );
  const branches = new Branches(places, valid, { url, isRoot: context.scope === 'site' });

  const names = isService ? withoutServiceNames(everywhere('names'), url) : all('names');
  const [name] = rankNames(names, { url, isOwnHost: !isService, addresses: places.map(({ best }) => best.value) });
  if (!name) return null;
  const category = chooseCategory(all('categories'), name, url);
  const address = branches.own && addressOf(branches.own, country);
  const phones = choosePhones(branches.phonesFor(valid), url);
  const hours = chooseHours(branches.claimsFor(all('hours')), context.now);
  const booking = chooseBookingLinks(branches.withoutOthers(all('bookingLinks')));
  if (!phones && !address && !hours?.hours && !booking) return null;

  const locations = isService ? null : branches.locations(valid, country);
  const geo = address || !locations ? chooseGeo(branches.claimsFor(all('positions')), country) : null;
  const services = chooseServices(branches.withoutOthers(all('services')), category?.value ?? null);
  const emails = chooseEmails(
    withoutHosts(branches.claimsFor(all('emails')), isService ? everywhere('emails') : []),
    isService ? '' : url,
  );
  const socials = chooseSocials(withoutHosts(all('socials'), isService ? everywhere('socials') : []));
  const closure = branches.claimsFor(all('closures')).find((claim) => claim.url === url);

  const sources: Listing['sources'] = {};
  const sourced = <T>(field: keyof Facts, value: T | null | undefined, from: Source | null | undefined): T | null => {
    if (!value || !from) return null;
    sources[field] = { url: from.url, method: from.method, readAt: from.readAt };
    return value;
  };
  return {
    name: sourced('name', name.value, name) ?? name.value,
    category: sourced('category', category?.value, category),
    phones: sourced('phones', phones?.phones, phones?.from),
    address: sourced('address', address?.address, address?.from),
    geo: sourced('geo', geo?.value, geo),
    hours: sourced('hours', hours?.hours, hours?.from),
    openingHours: sourced('openingHours', hours?.openingHours, hours?.from),
    specialHours: sourced('specialHours', hours?.specialHours, hours?.from),
    services: sourced('services', services?.services, services?.from),
    bookingLinks: sourced('bookingLinks', booking?.links, booking?.from),
    emails: sourced('emails', emails?.emails, emails?.from),
    socials: sourced('socials', socials?.socials, socials?.from),
    locations: sourced('locations', locations?.locations, locations?.from),
    operatingStatus: sourced('operatingStatus', closure?.value, closure),
    publishes: null,
    sources,
  };
}

/** A service repeats its own phone, mailbox and profiles in the body of a business's page. */
function withoutHosts<C extends FoundClaim<string>>(claims: C[], everywhere: C[]): C[] {
  const marked = new Set(
    claims.filter(({ block, method }) => block === undefined && method !== 'link').map(({ value }) => value),
  );
  const hosts = new Set(everywhere.filter(({ siteWide }) => siteWide).map(({ value }) => value));
  return claims.filter(({ value }) => marked.has(value) || !hosts.has(value));
}

function withoutServiceNames(names: FoundName[], url: string): FoundName[] {
  const isSubject = ({ kind, siteWide }: FoundName): boolean =>
    !siteWide && (kind === 'business' || kind === 'heading');
  const subjects = new Set(names.filter(isSubject).map(({ value }) => nameKey(value)));
  const hosts = new Set(names.filter(({ siteWide }) => siteWide).map(({ value }) => nameKey(value)));
  const domain = hostKey(url);
  return names.filter(
    ({ value }) => nameKey(value) !== domain && (subjects.has(nameKey(value)) || !hosts.has(nameKey(value))),
  );
}

/** A precise type in the markup, else the trade in the name, else the one in the title, else a broad type. */
function chooseCategory(found: Found<string>[], name: FoundName, url: string): Found<string> | undefined {
  const trade = tradeIn(name.value);
  const claims = found.filter((claim) => claim.method !== 'title' || claim.url === url);
  if (trade) claims.push({ ...name, value: trade, weight: 0.6 });
  return rank(claims)[0]?.best;
}
