// Runs after every page of a visit, on the main thread, so it imports none of the page readers.
import { withRelatives } from '../language/detect.js';
import { inLanguages } from '../language/languages.js';
import type { Facts, Listing, Source } from '../model/listing.js';
import { addressOf, rankPlaces } from './address/places.js';
import { chooseBookingLinks } from './booking/choose.js';
import { Branches } from './branches.js';
import { type Found, type Hints, has, isMarkup, type PageRef } from './candidate.js';
import { chooseCategory } from './category/choose.js';
import { inferCountry } from './country.js';
import { chooseDetail, type Detail } from './details.js';
import { chooseEmails } from './emails.js';
import type { Candidates, PageFacts } from './facts.js';
import { chooseGeo } from './geo/choose.js';
import { chooseHours } from './hours/choose.js';
import { chooseName, type FoundName } from './name/choose.js';
import { hostKey, nameKey } from './name/compare.js';
import { chooseClosures } from './notices/choose.js';
import { afterMove } from './notices/moves.js';
import { choosePhones, validPhones } from './phones/choose.js';
import { type Answer, against, type Choice, type Field, isLikely } from './score.js';
import { chooseServices } from './services/choose.js';
import { chooseSocials } from './socials.js';
import { sourceOf, sourceOfList } from './sources.js';

export interface ReadPage extends PageRef {
  facts: PageFacts;
}

/**
 * `site`: the row is a site's root. `branch`: it points below the root of the business's own site, at one branch or at
 * any other page. `service`: it is the business's page on a booking or listing service.
 */
export type SiteKind = 'site' | 'branch' | 'service';

type FoundIn<List extends keyof Candidates> = Candidates[List][number] & PageRef;

/** Is shown every answer that is weighed for a field, with the value that it would give. The fitting learns from these. */
type Observer = (field: Field, answer: Answer<Found<unknown>>, value: unknown) => void;

/** A chain whose branches were found needs no facts of its own. */
type Context = Hints & { scope: SiteKind; observe?: Observer; hasBranches?: boolean };

/**
 * Chooses each field by agreement across pages and sources. `pages[0]` is the row's own page.
 * `null` unless there is a name and one of phone, address, hours, booking link or a notice of permanent closure.
 */
export function chooseListing(pages: ReadPage[], context: Context): Listing | null {
  return inLanguages(withRelatives(pages.flatMap(({ facts }) => facts.readIn)), () => listingOf(pages, context));
}

function listingOf(pages: ReadPage[], context: Context): Listing | null {
  const [first] = pages;
  if (!first) return null;
  const { url } = first;
  const isService = context.scope === 'service';
  const alsoOn = pages.filter(({ facts }) => facts.skipped.includes(first.facts.frame)).map((page) => page.url);
  const everywhere = <List extends keyof Candidates>(list: List): FoundIn<List>[] => {
    const found: FoundIn<List>[] = [];
    // A page that an earlier release read may lack a list.
    for (const page of pages)
      if (page.facts[list]?.length) found.push(...foundOn(page, list, page === first ? alsoOn : null));
    return found;
  };
  // What a service says on all its pages is about the service.
  const all = <List extends keyof Candidates>(list: List): FoundIn<List>[] =>
    isService ? everywhere(list).filter(({ siteWide }) => !siteWide) : everywhere(list);

  const addresses = all('addresses');
  const written = all('phones');
  const siteCountry =
    context.country ?? inferCountry([{ url, language: first.facts.language, addresses, phones: written }]);
  const notices = all('closures');
  const ranked = rankPlaces(addresses, siteCountry);
  const places = afterMove(ranked, notices);
  const country = (places[0] && addressOf(places[0], siteCountry).country) ?? siteCountry;
  const valid = withoutHosts(
    validPhones(written, country),
    isService ? validPhones(everywhere('phones'), country) : [],
  );
  const row = { url, isRoot: context.scope === 'site', isContactPage: first.facts.kind === 'contact' };
  const branches = new Branches(places, valid, notices, { ...row, now: context.now });

  const emails = chooseEmails(
    withoutHosts(branches.candidatesFor(all('emails')), isService ? everywhere('emails') : []),
    isService ? '' : url,
  );
  const socials = chooseSocials(withoutHosts(all('socials'), isService ? everywhere('socials') : []));
  const names = chooseName(isService ? withoutServiceNames(everywhere('names'), url) : all('names'), {
    url,
    visit: first.facts,
    isOwnHost: !isService,
    addresses: places.map(({ best }) => best.value),
    accounts: [...valuesOf(emails), ...valuesOf(socials)],
  });
  const [name] = names.chosen;
  if (!name) return null;

  const otherPlaces = branches.rivalsAmong(places);
  const place = branches.own && against('address', branches.own, otherPlaces);
  const address = place && isLikely(place) ? place : null;
  const phones = choosePhones(branches.phonesFor(valid));
  const booking = chooseBookingLinks(branches.withoutOthers(all('bookingLinks')));
  const closures = chooseClosures(branches.closures, context.now);
  const [closure] = closures.operatingStatus.chosen;
  const isGone = closure?.best.value === 'permanently_closed';
  // A doubtful closure keeps its hours, for the person who may overrule it.
  const isSurelyGone = isGone && has(closure, 'probable') && !has(closure, 'mayBeToCome');
  const hours = chooseHours(
    isSurelyGone ? [] : branches.hoursFor(all('hours'), valid),
    context.now,
    isGone ? [] : closures.closedDays,
  );
  const hasFacts = phones.chosen.length || address || hours.hours || booking.chosen.length;
  if (!hasFacts && !isGone && !context.hasBranches) return null;

  const locations = isService ? [] : branches.locations(valid, country);
  // A map may still show the premises that were left.
  const isPlaced = (address || !locations.length) && places.length === ranked.length;
  const geo = chooseGeo(isPlaced ? branches.candidatesFor(all('positions')) : [], country);
  const offered = branches.withoutOthers(all('services'));
  const links = booking.chosen.map(({ best }) => best);
  const category = chooseCategory(all('categories'), { url, name: name.best, services: offered, links });
  const services = chooseServices(
    offered.filter(({ value }) => value.name !== name.best.value),
    valuesOf(category)[0] ?? null,
    address?.best.value.locality,
  );

  if (context.observe) {
    const choices = { name: names, category, phones, services, bookingLinks: booking };
    for (const [field, { weighed = [] }] of Object.entries(choices))
      for (const answer of weighed) context.observe(field as Field, answer, answer.best.value);
    for (const one of places)
      context.observe('address', place && one === branches.own ? place : one, addressOf(one, country));
    for (const week of [hours.week ?? [], hours.rivals].flat()) context.observe('hours', week, week.best.value.week);
  }

  const sources: Listing['sources'] = {};
  const sourced = <T>(field: keyof Facts, value: T | null | undefined, source: Source | null | undefined): T | null => {
    if (!value || !source) return null;
    sources[field] = source;
    return value;
  };
  const one = <T>(field: keyof Facts, { chosen: [answer], rivals }: Choice<Found<T>>): T | null =>
    sourced(field, answer?.best.value, answer && sourceOf(answer, rivals));
  const list = <T>(field: keyof Facts, choice: Choice<Found<T>>): T[] | null =>
    sourced(field, valuesOf(choice), sourceOfList(field, choice.chosen));
  const details = branches.withoutOthers(all('details'));
  const detail = (field: Detail['field']): Choice<Found<string>> =>
    chooseDetail(details, field, valuesOf(category)[0] ?? null);
  const week = hours.week && sourceOf(hours.week, hours.rivals, ({ best }) => best.value.week);
  return {
    name: one('name', names) ?? name.best.value,
    category: one('category', category),
    phones: list('phones', phones),
    address: sourced(
      'address',
      address && addressOf(address, country),
      // A chain's other branches do not contradict its main one.
      address && sourceOf(address, locations.length ? [] : otherPlaces, (rival) => addressOf(rival, country)),
    ),
    geo: one('geo', geo),
    hours: sourced('hours', hours.hours, week),
    openingHours: sourced('openingHours', hours.openingHours, hours.week && sourceOf(hours.week)),
    specialHours: sourced('specialHours', hours.specialHours, sourceOfList('specialHours', hours.special)),
    services: list('services', services),
    bookingLinks: list('bookingLinks', booking),
    emails: list('emails', emails),
    socials: list('socials', socials),
    locations: sourced(
      'locations',
      locations.map(({ location }) => location),
      sourceOfList(
        'locations',
        locations.map((branch) => branch.place),
      ),
    ),
    operatingStatus: one('operatingStatus', closures.operatingStatus),
    menuUrl: one('menuUrl', detail('menuUrl')),
    orderUrl: one('orderUrl', detail('orderUrl')),
    logoUrl: one('logoUrl', detail('logoUrl')),
    cuisines: list('cuisines', detail('cuisines')),
    priceRange: one('priceRange', detail('priceRange')),
    closesOn: one('closesOn', closures.closesOn),
    publishes: null,
    sources,
  };
}

/** A visit chooses again after each page, so each page's candidates are tied to it once. */
const foundByPage = new WeakMap<ReadPage, Partial<Record<keyof Candidates, Found<unknown>[]>>>();

/** `alsoOn` is given for the row's own page: the pages that repeat its frame. */
function foundOn<List extends keyof Candidates>(page: ReadPage, list: List, alsoOn: string[] | null): FoundIn<List>[] {
  const { url, readAt, facts } = page;
  const lists = foundByPage.get(page) ?? {};
  foundByPage.set(page, lists);
  lists[list] ??= facts[list].map((candidate) => ({ url, readAt, ...candidate }));
  const found = lists[list] as FoundIn<List>[] & Found<unknown>[];
  if (list === 'names' || list === 'categories') return found;
  // Where a business gives its own details: on the row's page, a contact page or every page.
  const isProminent = alsoOn !== null || facts.kind === 'contact';
  return found.map((one: FoundIn<List>) => {
    const prominent = (list === 'phones' || list === 'addresses') && (isProminent || one.siteWide);
    const isRepeated = alsoOn?.length && one.siteWide && !isMarkup(one);
    if (!prominent && !isRepeated) return one;
    return {
      ...one,
      features: prominent ? [...one.features, 'prominent'] : one.features,
      ...(isRepeated && { alsoOn }),
    };
  });
}

function valuesOf<T>({ chosen }: Choice<Found<T>>): T[] {
  return chosen.map(({ best }) => best.value);
}

/** A service repeats its own phone, mailbox and profiles in the body of a business's page. */
function withoutHosts<C extends Found<string>>(found: C[], everywhere: C[]): C[] {
  if (everywhere.length === 0) return found;
  const marked = new Set(
    found.filter(({ block, method }) => block === undefined && method !== 'link').map(({ value }) => value),
  );
  const hosts = new Set(everywhere.filter(({ siteWide }) => siteWide).map(({ value }) => value));
  return found.filter(({ value }) => marked.has(value) || !hosts.has(value));
}

function withoutServiceNames(names: FoundName[], url: string): FoundName[] {
  const isSubject = ({ place, siteWide }: FoundName): boolean =>
    !siteWide && ['businessMarkup', 'otherMarkup', 'mainHeading', 'heading'].includes(place ?? '');
  const subjects = new Set(names.filter(isSubject).map(({ value }) => nameKey(value)));
  const hosts = new Set(names.filter(({ siteWide }) => siteWide).map(({ value }) => nameKey(value)));
  const domain = hostKey(url);
  return names.filter(
    ({ value }) => nameKey(value) !== domain && (subjects.has(nameKey(value)) || !hosts.has(nameKey(value))),
  );
}
