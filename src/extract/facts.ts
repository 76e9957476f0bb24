import { languageOfTag, languagesOf, mainLanguageOf } from '../language/detect.js';
import { inLanguages, type Language, languagesInForce } from '../language/languages.js';
import { ADDRESS_LABEL } from '../language/layout-words.js';
import type { BookingLink, Geo, Service } from '../model/listing.js';
import { metaOf, type Page } from '../page/page.js';
import { type Area, areasOf } from './address/areas.js';
import { type AddressCandidate, addressesInMarkup, addressesOn } from './address/candidates.js';
import { streetNames } from './address/places.js';
import { bookingLinksOn } from './booking/index.js';
import type { Candidate, FrameKey, Hints, Settled } from './candidate.js';
import { type CategoryCandidate, categoriesInMarkup, categoriesOn } from './category/candidates.js';
import { inferCountry } from './country.js';
import { type Detail, detailsInMarkup, detailsOn } from './details.js';
import { emailsInMarkup, emailsOn } from './emails.js';
import { geoInMarkup, mapsOn } from './geo/candidates.js';
import { type HoursFact, hoursInMarkup, hoursInText } from './hours/index.js';
import { Layout } from './layout/index.js';
import type { PageKind } from './layout/kind.js';
import { plainWords } from './letters.js';
import { areaServedBy, type Business, businessesAmong, withoutNeighbours } from './markup/businesses.js';
import { type Outline, outlineOf, thingsOn } from './markup/things.js';
import { type NameCandidate, namesOn } from './name/candidates.js';
import { noticesOn } from './notices/index.js';
import type { Notice } from './notices/notice.js';
import { phonesInMarkup, phonesOn } from './phones/candidates.js';
import { servicesOn } from './services/index.js';
import { socialsInMarkup, socialsOn } from './socials.js';
import { type Thing, textsOf } from './thing.js';

/** A page's candidates, by field. */
export interface Candidates {
  names: NameCandidate[];
  categories: CategoryCandidate[];
  phones: Candidate<string>[];
  addresses: AddressCandidate[];
  positions: Candidate<Geo>[];
  hours: Candidate<HoursFact>[];
  services: Candidate<Service>[];
  bookingLinks: Candidate<BookingLink>[];
  emails: Candidate<string>[];
  socials: Candidate<string>[];
  details: Detail[];
  closures: Candidate<Notice>[];
}

/**
 * One page's candidate facts, as plain data. Its strings keep the page's source alive until it is copied.
 * Of the page's text it holds only those facts' wording, and no person's e-mail address.
 */
export interface PageFacts extends Candidates {
  /** The page's language tag, such as `en-gb`; empty if nothing tells it. */
  language: string;
  /** The languages whose words it was read with. */
  readIn: readonly Language[];
  kind: PageKind;
  frame: FrameKey;
  /** What it was not read for. These facts stand for the page only while other pages still settle that. */
  skipped: Settled[];
  outline: Outline;
}

const MAX_ADDRESSES = 600;
const MAX_BRANCH_NAME_CHARS = 60;

/** Reads every source on a page. `hints.country` may be `null`: the facts serve whichever country a later page reveals. */
export function factsOf(page: Page, hints: Hints): PageFacts {
  return inLanguages(languagesOf(page, hints.country), () => readFacts(page, hints));
}

function readFacts(page: Page, hints: Hints): PageFacts {
  const whole = new Layout(page);
  const frame = whole.frameKey();
  const skipped = skippedOf(hints, frame);
  const layout = skipped.includes(frame) ? whole.withoutFrame() : whole;
  const things = thingsOn(page);
  const businesses = businessesAmong(things, page);
  const unless = <C>(settled: Settled, read: () => C[]): C[] => (skipped.includes(settled) ? [] : read());
  const written = unless('contact', () => addressesOn(layout, hints.country));
  const areas = areasOf(layout, written);
  const maps = skipped.includes('contact') ? { positions: [], addresses: [] } : mapsOn(layout);
  const placed = placer(layout, areas);
  for (const area of areas) nameBranch(area, layout);

  const addresses = placed(written).map((address, at) => ({ ...address, at }));
  const marked = businesses.map((business) => ({
    business,
    marks: addMarkedAddresses(business, addresses, skipped.includes('contact')),
  }));
  const inMarkup = <C extends Candidate<unknown>>(read: (thing: Thing) => C[]): C[] =>
    marked.flatMap(({ business, marks }) => read(business.thing).map((candidate) => ({ ...candidate, ...marks })));
  for (const address of placed(maps.addresses)) addresses.push({ ...address, at: addresses.length });
  markFeatured(addresses, page);

  const language = languageTagOf(page);
  const phones = unless('contact', () => [...inMarkup(phonesInMarkup), ...placed(phonesOn(layout))]);
  const local = { ...hints, country: hints.country ?? inferCountry([{ url: page.url, language, addresses, phones }]) };
  const ownThings = withoutNeighbours(things, businesses);

  return {
    language,
    readIn: languagesInForce(),
    kind: layout.kind,
    frame,
    skipped,
    outline: outlineOf(things),
    names: unless('name', () => namesOn(layout, businesses, things, written)),
    categories: unless('category', () => [...inMarkup(categoriesInMarkup), ...categoriesOn(layout)]),
    phones,
    addresses,
    // A page about an area gives the middle of that town.
    positions: [
      ...inMarkup((thing) => (hints.isInner && areaServedBy(thing) ? [] : geoInMarkup(thing))),
      ...placed(maps.positions),
    ],
    hours: unless('hours', () => [
      ...inMarkup((thing) => hoursInMarkup(thing, local)),
      ...placed(hoursInText(layout, local)),
    ]),
    services: hints.isInner && layout.kind === 'contact' ? [] : placed(servicesOn(layout, ownThings, local)),
    bookingLinks: unless('booking', () => placed(bookingLinksOn(layout, ownThings))),
    emails: [...inMarkup(emailsInMarkup), ...placed(emailsOn(layout))],
    socials: [...inMarkup(socialsInMarkup), ...socialsOn(layout)],
    details: [...inMarkup((thing) => detailsInMarkup(thing, page)), ...(hints.isInner ? [] : detailsOn(layout))],
    closures: placed(noticesOn(layout, addresses, local)),
  };
}

/** With no country given, the page's own addresses and phones must tell it, for its prices and dates. */
function skippedOf({ settled = [], country }: Hints, frame: FrameKey): Settled[] {
  return settled.filter((one) => {
    if (one.startsWith('frame')) return one === frame && country;
    return one !== 'contact' || country;
  });
}

/** Gives candidates from the text their place on the page, and drops those that are about other businesses. */
function placer(layout: Layout, areas: Area[]): <C extends Candidate<unknown>>(candidates: C[]) => C[] {
  const areaAt = new Map<number, number>();
  for (const [at, { from, to }] of areas.entries()) for (let line = from; line <= to; line++) areaAt.set(line, at);
  return (candidates) =>
    candidates.filter((candidate) => {
      if (candidate.block === undefined) return true;
      const zone = layout.zoneOf(candidate.block);
      candidate.at = areaAt.get(candidate.block);
      if (zone === 'frame') candidate.siteWide = true;
      return zone !== 'others';
    });
}

/** Adds a business's addresses to the page's, and gives the marks that tie its other facts to them. */
function addMarkedAddresses(
  { thing, isSubject }: Business,
  addresses: AddressCandidate[],
  isSettled: boolean,
): Pick<Candidate<unknown>, 'at' | 'siteWide'> {
  const siteWide = isSubject ? undefined : true;
  const own = !isSettled && addresses.length < MAX_ADDRESSES ? addressesInMarkup(thing) : [];
  const name = own.length === 1 ? textsOf(thing, 'name')[0] : undefined;
  const at = own.length === 1 ? addresses.length : undefined;
  for (const address of own)
    addresses.push({ ...address, at: addresses.length, siteWide, name: isBranchName(name) ? name : undefined });
  return { at, siteWide };
}

function nameBranch({ address, from }: Area, { page }: Layout): void {
  const { block = 0, value } = address;
  const titles = page.blocks
    .slice(Math.max(from, block - 4), block)
    .filter(({ text }) => isBranchName(text) && !ADDRESS_LABEL.test(text));
  address.name = (
    titles.findLast(({ text }) => text.includes(value.locality ?? '\n')) ?? titles.findLast(({ heading }) => heading)
  )?.text;
}

function isBranchName(text: string | undefined): boolean {
  return text !== undefined && text.length <= MAX_BRANCH_NAME_CHARS && !/@|\d{3}|[.!?:]$/.test(text);
}

function markFeatured(addresses: AddressCandidate[], { url, title, blocks }: Page): void {
  if (addresses.length === 0) return;
  const { pathname, search } = new URL(url);
  const heading = blocks.find((block) => block.heading === 1)?.text ?? '';
  const texts = [pathname + search, heading, title].map((text) => ` ${plainWords(text.slice(0, 300)).join(' ')} `);
  for (const address of addresses) {
    const { value, name } = address;
    const labels = [value.locality, streetNames(value).join(' '), name].map(
      (label) => ` ${plainWords(label ?? '').join(' ')} `,
    );
    const mentions = texts.map(
      (text, index) =>
        labels.filter((label) => label.length > 4 && text.includes(label)).length * (texts.length - index),
    );
    address.featured = mentions.reduce((sum, count) => sum + count) || undefined;
  }
}

/** The tag that the page declares, unless its text is plainly in another language. */
function languageTagOf(page: Page): string {
  const declared = page.lang || (metaOf(page, 'og:locale') ?? metaOf(page, 'content-language') ?? '');
  const written = mainLanguageOf(page);
  const isDefault = !declared || languageOfTag(declared) === 'en';
  return isDefault && written && written !== 'en' ? written : declared.toLowerCase().slice(0, 12);
}
