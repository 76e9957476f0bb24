import type { BookingLink, Geo, OperatingStatus, Service } from '../model/listing.js';
import { metaOf, type Page } from '../page/page.js';
import { type AddressClaim, addressesInMarkup, addressesOn } from './address/claims.js';
import { streetNames } from './address/places.js';
import { bookingLinksOn } from './booking/index.js';
import type { Hints } from './candidate.js';
import { categoriesInMarkup, tradeIn } from './category.js';
import type { Claim } from './claim.js';
import { closureOn } from './closure.js';
import { inferCountry } from './country.js';
import { emailsInMarkup, emailsOn } from './emails.js';
import { geoInMarkup, mapsOn } from './geo.js';
import { type HoursFact, hoursInMarkup, hoursInText } from './hours/index.js';
import { Layout } from './layout.js';
import { ADDRESS_LABEL } from './layout-words.js';
import { plainWords } from './letters.js';
import { type Business, businessesAmong, withoutNeighbours } from './markup/businesses.js';
import { type Outline, outlineOf, thingsOn } from './markup/things.js';
import { type NameClaim, namesOn } from './name/claims.js';
import { type PhoneClaim, phonesInMarkup, phonesOn } from './phones/claims.js';
import { type Section, sectionsOf } from './sections.js';
import { servicesOn } from './services/index.js';
import { socialsInMarkup, socialsOn } from './socials.js';
import { type Thing, textsOf } from './thing.js';

/** What a page claims, by field. */
export interface Claims {
  names: NameClaim[];
  categories: Claim<string>[];
  phones: PhoneClaim[];
  addresses: AddressClaim[];
  positions: Claim<Geo>[];
  hours: Claim<HoursFact>[];
  services: Claim<Service>[];
  bookingLinks: Claim<BookingLink>[];
  emails: Claim<string>[];
  socials: Claim<string>[];
  closures: Claim<OperatingStatus>[];
}

/** One page's candidate facts, as plain JSON. It holds none of the page's prose and no person's e-mail address. */
export interface PageFacts extends Claims {
  /** A language tag, such as `en-gb`; empty if the page gives none. */
  language: string;
  outline: Outline;
}

const MAX_ADDRESSES = 600;
const MAX_BRANCH_NAME_CHARS = 60;

/** Reads every source on a page. `hints.country` may be `null`: the facts serve whichever country a later page reveals. */
export function factsOf(page: Page, hints: Hints): PageFacts {
  const layout = new Layout(page);
  const things = thingsOn(page);
  const businesses = businessesAmong(things, page);
  const written = addressesOn(layout, hints.country);
  const sections = sectionsOf(layout, written);
  const maps = mapsOn(layout);
  const placed = placer(layout, sections);
  for (const section of sections) nameBranch(section, layout);

  const addresses = placed(written).map((claim, at) => ({ ...claim, at }));
  const marked = businesses.map((business) => ({ business, marks: addMarkedAddresses(business, addresses) }));
  const inMarkup = <C extends Claim<unknown>>(read: (thing: Thing) => C[]): C[] =>
    marked.flatMap(({ business, marks }) => read(business.thing).map((claim) => ({ ...claim, ...marks })));
  for (const claim of placed(maps.addresses)) addresses.push({ ...claim, at: addresses.length });
  markFeatured(addresses, page);

  const language = (page.lang || (metaOf(page, 'og:locale') ?? metaOf(page, 'content-language') ?? ''))
    .toLowerCase()
    .slice(0, 12);
  const phones = [...inMarkup(phonesInMarkup), ...placed(phonesOn(layout))];
  const local = { ...hints, country: hints.country ?? inferCountry([{ url: page.url, language, addresses, phones }]) };
  const ownThings = withoutNeighbours(things, businesses);
  const trade = tradeIn(page.title);

  const facts: PageFacts = {
    language,
    outline: outlineOf(things),
    names: namesOn(layout, businesses, things, written),
    categories: [
      ...inMarkup(categoriesInMarkup),
      ...(trade ? [{ value: trade, method: 'title' as const, weight: 0.4 }] : []),
    ],
    phones,
    addresses,
    positions: [...inMarkup(geoInMarkup), ...placed(maps.positions)],
    hours: [...inMarkup((thing) => hoursInMarkup(thing, local)), ...placed(hoursInText(page, local))],
    services: placed(servicesOn(page, ownThings, local)),
    bookingLinks: placed(bookingLinksOn(page, ownThings)),
    emails: [...inMarkup(emailsInMarkup), ...placed(emailsOn(layout))],
    socials: [...inMarkup(socialsInMarkup), ...socialsOn(layout)],
    closures: placed(closureOn(layout)),
  };
  // The copy lets go of the page's source, which every slice of it keeps alive.
  return JSON.parse(JSON.stringify(facts));
}

/** Gives claims from the text their place on the page, and drops those that are about other businesses. */
function placer(layout: Layout, sections: Section[]): <C extends Claim<unknown>>(claims: C[]) => C[] {
  const sectionAt = new Map<number, number>();
  for (const [at, { from, to }] of sections.entries())
    for (let line = from; line <= to; line++) sectionAt.set(line, at);
  return <C extends Claim<unknown>>(claims: C[]): C[] => {
    const placed: C[] = [];
    for (const claim of claims) {
      const copy = { ...claim };
      copy.weight = Math.round(claim.weight * 100) / 100;
      if (claim.block !== undefined) {
        const zone = layout.zoneOf(claim.block);
        if (zone === 'others') continue;
        copy.at = sectionAt.get(claim.block);
        if (zone === 'frame') copy.siteWide = true;
      }
      placed.push(copy);
    }
    return placed;
  };
}

/** Adds a business's addresses to the page's, and gives the marks that tie its other facts to them. */
function addMarkedAddresses(
  { thing, isSubject }: Business,
  addresses: AddressClaim[],
): Pick<Claim<unknown>, 'at' | 'siteWide'> {
  const siteWide = isSubject ? undefined : true;
  const own = addresses.length < MAX_ADDRESSES ? addressesInMarkup(thing) : [];
  const name = own.length === 1 ? textsOf(thing, 'name')[0] : undefined;
  const at = own.length === 1 ? addresses.length : undefined;
  for (const claim of own)
    addresses.push({ ...claim, at: addresses.length, siteWide, name: isBranchName(name) ? name : undefined });
  return { at, siteWide };
}

function nameBranch({ address, from }: Section, { page }: Layout): void {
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

function markFeatured(addresses: AddressClaim[], { url, title, blocks }: Page): void {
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
