// Branches that stand on a page as cards, rows or runs of lines, each with an address.
import { type Area, areasOf } from '../extract/address/areas.js';
import { type AddressCandidate, addressesOn } from '../extract/address/candidates.js';
import { has } from '../extract/candidate.js';
import { mapsOn } from '../extract/geo/candidates.js';
import { hoursInText } from '../extract/hours/index.js';
import { commonAncestor, depthOf } from '../extract/layout/elements.js';
import { Layout } from '../extract/layout/index.js';
import { phonesOn } from '../extract/phones/candidates.js';
import { ADDRESS_LABEL } from '../language/layout-words.js';
import { domainOf, isUnder, targetOf } from '../model/url.js';
import type { Block, Element, Link, Page } from '../page/page.js';
import { providerOf } from '../rules/providers.js';
import { byPlace, isVague } from './same-place.js';
import { type PlaceCandidates, type Setting, type Sighting, type State, sightingOf } from './sighting.js';
import { isOfPublicBody, namesOthers, namesPremises, stateInBadge, stateInName } from './words.js';

/** The address reader stops at 300 addresses, so a long page is read this many lines at a time. */
const WINDOW_LINES = 290;
const MAX_CARD_LINES = 80;
const MAX_NAME_CHARS = 80;
const NAME_LINES = 4;
const OTHER_SERVICE = /google\.|goo\.gl|apple\.com|waze\.com|bing\.com|openstreetmap|facebook\.|instagram\./;

export interface Card extends PlaceCandidates {
  name: string | null;
  state: State | null;
  links: string[];
}

/** Some of a page's lines, as a page of their own. `links` are those that start in them. */
function partOf(page: Page, from: number, to: number, links: Link[]): Page {
  const inPart = links.map((link) => ({ ...link, block: Math.max(0, Math.min(link.block, to) - from) }));
  return { ...page, blocks: page.blocks.slice(from, to + 1), links: inPart, metas: [], embeds: [], scripts: [] };
}

/** The heading above an address, or else the first of the few short lines there. */
function nameAbove(blocks: Block[], line: number, now: number): string | null {
  const above = blocks
    .slice(Math.max(0, line - NAME_LINES), line)
    .filter(
      ({ text }) =>
        text.length <= MAX_NAME_CHARS &&
        /\p{L}/u.test(text) &&
        !/@|\d{4}|[.?:]$/.test(text) &&
        !ADDRESS_LABEL.test(text),
    );
  const named = above.filter(({ text }) => text.includes('(') || !stateInBadge(text, now));
  return (named.findLast(({ heading }) => heading) ?? named[0] ?? above.find(({ heading }) => heading))?.text ?? null;
}

/** A page that is all about one place. Its address is sought only if asked for. */
export function readCard(page: Page, setting: Setting, wantsAddress: boolean, addressLine = 0): Card {
  const layout = new Layout(page, 'contact');
  const maps = mapsOn(layout);
  const addresses = wantsAddress ? addressesOn(layout, setting.country) : [];
  const name = nameAbove(page.blocks, addresses[0]?.block ?? addressLine, setting.now);
  const badge = page.blocks.map(({ text }) => stateInBadge(text, setting.now)).find(Boolean);
  // A card may be folded away until it is pressed.
  const shown = <C extends { features: string[] }>(candidates: C[]): C[] =>
    candidates.map((one) => ({ ...one, features: one.features.filter((feature) => feature !== 'hidden') }));
  return {
    addresses: shown(addresses),
    phones: shown(phonesOn(layout).filter((phone) => !has(phone, 'callCentre'))),
    hours: shown(hoursInText(layout, setting)),
    positions: maps.positions,
    name,
    state: (name && stateInName(name, setting.now)) || badge || null,
    links: page.links.map(({ url }) => url),
  };
}

/** Whether a street has taken the heading of the next card for its town. */
function runsIntoNext({ value, block = 0, lastBlock = block }: AddressCandidate, { blocks }: Page): boolean {
  return !value.postalCode && !blocks[block]?.heading && Boolean(blocks[lastBlock]?.heading);
}

/** Each address in a page's body, with the lines that go with it. */
function areasOn(page: Page, layout: Layout, country: string | null): Area[] {
  const found: Area[] = [];
  for (let start = 0; start < page.blocks.length; ) {
    const end = Math.min(page.blocks.length, start + WINDOW_LINES);
    const part = new Layout(partOf(page, start, end - 1, []), 'contact');
    const inBody = addressesOn(part, country).filter(
      (one) =>
        !has(one, 'bareForm') &&
        !has(one, 'notPremises') &&
        !runsIntoNext(one, part.page) &&
        layout.zoneOf(start + (one.block ?? 0)) === 'body',
    );
    const full = inBody.filter(({ value }) => !isVague(value));
    const addresses =
      2 * full.length >= inBody.length
        ? full
        : inBody.filter((one) => full.includes(one) || !part.page.blocks[one.block ?? 0]?.heading);
    const areas = areasOf(part, addresses, byPlace(addresses)).map(({ address, from, to }) => ({
      address: { ...address, block: start + (address.block ?? 0) },
      from: start + from,
      to: start + to,
    }));
    // The last may run on past the window. The next window starts with the one before it, which gives it its edge.
    const again = end < page.blocks.length && areas.length > 2 ? areas.at(-2) : undefined;
    const last = found.at(-1)?.address.block ?? -1;
    found.push(...areas.slice(0, again ? -1 : undefined).filter(({ address }) => address.block > last));
    start = again ? Math.max(again.from, start + 1) : end;
  }
  return found;
}

/** The first of a card's links that no other card has, and that leads neither up the site nor off it. */
function ownLink(links: Link[], shared: Set<string>, page: URL): string | null {
  const own = links.find(({ url }) => {
    const target = URL.parse(url);
    if (!target?.protocol.startsWith('http') || domainOf(target.hostname) !== domainOf(page.hostname)) return false;
    return !shared.has(url) && !(target.host === page.host && isUnder(targetOf(page), targetOf(target)));
  });
  return own?.url.replace(/#(?!!?\/).*/, '') ?? null;
}

/** A page's frames, as links with no text: a card may have its own map. */
function framesAsLinks({ frames, elements, blocks }: Page): Link[] {
  const order = new Map(frames.length ? elements.map((element, at) => [element, at]) : []);
  let block = 0;
  return frames.map(({ url, element }) => {
    while (block < blocks.length && (order.get(blocks[block]?.element as Element) ?? 0) < (order.get(element) ?? 0))
      block++;
    return { url, element, block, text: '', region: 'main', hidden: false };
  });
}

/** A link with no text stands before the next line, which may be the next card's. Its element tells whose it is. */
function linksByArea(page: Page, areas: Area[]): Link[][] {
  const { blocks } = page;
  const areaAt = new Map<number, number>();
  for (const [at, { from, to }] of areas.entries()) for (let line = from; line <= to; line++) areaAt.set(line, at);
  const byArea = areas.map((): Link[] => []);
  for (const link of [...page.links, ...framesAsLinks(page)]) {
    const [before, after] = [blocks[link.block - 1], blocks[link.block]];
    const isBare = before && !after?.text.includes(link.text.slice(0, 10) || '\n');
    const depthWith = (block: Block | undefined): number =>
      block ? depthOf(commonAncestor(link.element, block.element)) : -1;
    const line = isBare && depthWith(before) > depthWith(after) ? link.block - 1 : link.block;
    byArea[areaAt.get(line) ?? -1]?.push(link);
  }
  return byArea;
}

export interface Cards {
  sightings: Sighting[];
  /** Whether the page's own words, outside its cards, speak of stockists or the like. */
  speaksOfOthers: boolean;
}

export function cardsOn(page: Page, setting: Setting): Cards {
  const layout = new Layout(page, 'contact');
  const areas = areasOn(page, layout, setting.country);
  const links = linksByArea(page, areas);
  const [seen, shared] = [new Set<string>(), new Set<string>()];
  for (const urls of links)
    for (const url of new Set(urls.map((link) => link.url))) (seen.has(url) ? shared : seen).add(url);
  const here = new URL(page.url);
  const isOutside = ({ url }: Link): boolean =>
    url.startsWith('http') &&
    !shared.has(url) &&
    !OTHER_SERVICE.test(url) &&
    !providerOf(new URL(url)) &&
    domainOf(new URL(url).hostname) !== domainOf(here.hostname);

  const ownWords = (from: number, to: number): Block[] =>
    page.blocks.slice(from, to).filter((_, at) => layout.zoneOf(from + at) === 'body');
  let speaksOfOthers = ownWords(0, areas[0]?.address.block ?? page.blocks.length).some(({ text }) => namesOthers(text));
  let isUnderOthers = false;
  const sightings = areas.flatMap(({ address, from, to }, at) => {
    const line = address.block ?? from;
    const first = Math.max(from, line - MAX_CARD_LINES);
    const card = readCard(
      partOf(page, first, Math.min(to, line + MAX_CARD_LINES), links[at] ?? []),
      setting,
      false,
      line - first,
    );
    for (const { heading, text } of ownWords((areas[at - 1]?.address.block ?? -1) + 1, line)) {
      if (!heading || text === card.name || !(namesOthers(text) || namesPremises(text))) continue;
      speaksOfOthers ||= namesOthers(text);
      isUnderOthers = !namesPremises(text);
    }
    const state = has(address, 'office') ? 'absent' : card.state;
    const sighting = sightingOf({ ...card, addresses: [address] }, { name: card.name, state }, setting);
    const isOthers = isUnderOthers || isOfPublicBody(layout.textAt(line), address.value.street);
    const whose = isOthers ? 'others' : links[at]?.some(isOutside) ? 'elsewhere' : undefined;
    return sighting ? [{ ...sighting, url: ownLink(links[at] ?? [], shared, here), whose } satisfies Sighting] : [];
  });
  return { sightings, speaksOfOthers };
}
