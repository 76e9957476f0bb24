// All that one page of a locator says: its branches, and where it leads.
import { dataOnPage } from '../data/documents.js';
import type { Point } from '../data/fields.js';
import { placesIn } from '../data/places.js';
import type { AddressCandidate } from '../extract/address/candidates.js';
import { groupBy } from '../extract/score.js';
import { languagesOf } from '../language/detect.js';
import { foldName } from '../language/fold.js';
import { inLanguages } from '../language/languages.js';
import type { Element, Page } from '../page/page.js';
import { cardsOn } from './cards.js';
import { HoursReader, pin, positionsAt, sightingsInData } from './from-data.js';
import { type OnwardLink, onwardLinks, pageUrlOf } from './links.js';
import { keyOfAddress, PlaceIndex } from './same-place.js';
import { countryOf, type Setting, type Sighting, sightingOf } from './sighting.js';
import { type ChainSigns, withFrame } from './signs.js';
import { subjectOf } from './subject.js';

export interface LocatorPage {
  sightings: Sighting[];
  links: (OnwardLink & { point?: Point | null })[];
  /** It has a box to type a place in. */
  hasSearch: boolean;
  /** It keeps a place for a map or a list that its scripts would draw. */
  hasMap: boolean;
}

/** A page with more cards than this is a list, and about no one of them. */
const MAX_NEIGHBOURS = 12;
/** About 100 m. */
const SAME_SPOT_DEGREES = 0.001;

/** `isList` is set for a page that is known to be a locator's first, and so is about no one branch. */
export function readLocatorPage(
  whole: Page,
  html: string,
  setting: Setting,
  { signs, isList }: { signs: Omit<ChainSigns, 'locators'>; isList: boolean },
): LocatorPage {
  return inLanguages(languagesOf(whole, setting.country), () => {
    const page = withFrame(whole, signs);
    const data = dataOnPage(page, html).map(placesIn);
    const inData = data.map(({ places }) => sightingsInData(places, setting));
    const isOffice = ({ facts }: Sighting): boolean => signs.offices.includes(keyOfAddress(facts.address));
    const listed = inData.flatMap((one) =>
      one.listed.length > 2 ? one.listed : one.listed.filter((place) => !isOffice(place)),
    );
    const alone = inData.flatMap((one) => one.alone);
    const cards = cardsOn(page, setting);
    cards.sightings = withoutMisread(cards.sightings, listed);

    const found = isList || cards.sightings.length > MAX_NEIGHBOURS ? null : subjectOf(page, setting, signs.offices);
    const [first, second] = alone.filter((one) => !isOffice(one));
    const only = !isList && !second && !cards.sightings.length && !listed.length ? first : undefined;
    const subject: Sighting | undefined = found ?? (only && { ...only, url: page.url, isSubject: true });
    const index = new PlaceIndex<true>();
    if (subject) index.add(subject.facts.address, true);
    const isOfSubject = ({ facts }: Sighting): boolean => index.find(facts.address) === true;
    const neighbours = cards.sightings.filter(
      (one) => !isOfSubject(one) && !(isOffice(one) && (subject || (!isList && cards.sightings.length < 3))),
    );
    const loose = subject && looseFactsOf(subject, data, setting, listed.length + neighbours.length === 0);
    // Beside a list, a card's link is its own page. On its own page it is any link at all, unless it leads further down.
    const deeper = cards.sightings.filter(
      (one) => isOfSubject(one) && (neighbours.length > 0 || !subject?.facts.hours),
    );
    const own = subject
      ? [subject, ...alone.filter(isOfSubject).map((one) => ({ ...one, url: null })), ...(loose ? [loose] : [])]
      : [];
    const sightings = [...own, ...listed, ...neighbours, ...deeper.filter(({ url }) => url)];
    if (cards.speaksOfOthers)
      for (const one of sightings) if (one.whose !== 'others' && !one.isSubject) one.whose = 'doubtful';
    for (const one of sightings) one.url = one.isSubject ? one.url : (pageUrlOf(one.url ?? '')?.href ?? null);

    const leads = inData.flatMap((one) => one.leads);
    const pins = groupBy(leads, ({ label }) => foldName(label));
    for (const one of sightings) {
      const [lead, another] = (one.facts.name && pins.get(foldName(one.facts.name))) || [];
      if (!another) pin(one, lead?.point);
    }
    const linked = leads.flatMap(({ url, ...lead }) =>
      url && url !== page.url && pageUrlOf(url) ? { ...lead, url } : [],
    );
    return {
      sightings,
      links: [...linked, ...onwardLinks(page)],
      hasSearch: hasSearch(page),
      hasMap: page.elements.some((one) => isForMap(one) || isForList(one)),
    };
  });
}

/** Without the cards that give a street from the page's data in another town, which is then a neighbouring card's name. */
function withoutMisread(cards: Sighting[], listed: Sighting[]): Sighting[] {
  const streetOf = ({ facts }: Sighting): string => foldName(facts.address.street ?? '');
  const byStreet = groupBy(listed, streetOf);
  return cards.filter((card) => {
    const { postalCode, locality } = card.facts.address;
    const isInTown = ({ facts }: Sighting): boolean =>
      foldName(facts.address.locality ?? '') === foldName(locality ?? '');
    return postalCode || (byStreet.get(streetOf(card))?.some(isInTown) ?? true);
  });
}

const isInMain = ({ tag, parent }: Element): boolean => tag === 'main' || (parent !== null && isInMain(parent));

/** An empty element that a script can find by its id: a list anywhere, or a box in the page's main part. */
function isForList(element: Element): boolean {
  const { tag, attrs, children } = element;
  if (!attrs.id || children.some((child) => typeof child !== 'string' || child.trim())) return false;
  return /^(?:ul|ol|table|tbody)$/.test(tag) || (/^(?:div|section)$/.test(tag) && isInMain(element));
}

const isForMap = ({ tag, attrs, children }: Element): boolean =>
  tag === 'canvas' ||
  (children.length < 2 && /(?<!site)map|locat|finder|store|result|karte|carte/i.test(`${attrs.id} ${attrs.class}`));

/** Whether the page's body has one box to type in, and no form to write a message. */
function hasSearch({ elements }: Page): boolean {
  const isInFrame = ({ tag, attrs, parent }: Element): boolean =>
    /^(?:header|nav|footer|banner|navigation|contentinfo)$/.test(attrs.role ?? tag) ||
    (parent !== null && isInFrame(parent));
  const isBox = ({ tag, attrs: { type = 'text', name = '' } }: Element): boolean =>
    tag === 'input' && /^(?:text|search)$/.test(type) && !/mail|^s$/i.test(name);
  return elements.some((one) => isBox(one) && !isInFrame(one)) && !elements.some(({ tag }) => tag === 'textarea');
}

/** A position or hours that stand in a branch's page with no address, where the page has only one of them. */
function looseFactsOf(
  { facts }: Sighting,
  data: ReturnType<typeof placesIn>[],
  setting: Setting,
  isAlone: boolean,
): Sighting | null {
  const country = countryOf(facts.address, setting);
  const positions = data.flatMap(({ points }) => points).flatMap((point) => positionsAt(point, country));
  const [{ value: spot } = { value: null }] = positions;
  const isOneSpot = positions.every(
    ({ value }) =>
      spot && Math.hypot(value.latitude - spot.latitude, value.longitude - spot.longitude) < SAME_SPOT_DEGREES,
  );
  const reader = new HoursReader(setting);
  const hours = isAlone ? data.flatMap((one) => one.hours).flatMap((written) => reader.candidatesOf(written)) : [];
  const address = { value: facts.address, method: 'embedded', features: [], countries: [] } satisfies AddressCandidate;
  const candidates = { addresses: [address], phones: [], hours, positions: isOneSpot ? positions : [] };
  return hours.length || candidates.positions.length ? sightingOf(candidates, { name: null }, setting) : null;
}
