// The branch that a page is about.
import type { AddressCandidate } from '../extract/address/candidates.js';
import { type Place, rankPlaces } from '../extract/address/places.js';
import { Branches } from '../extract/branches.js';
import { type Candidate, has, isMarkup, type PageRef } from '../extract/candidate.js';
import { factsOf } from '../extract/facts.js';
import { Layout } from '../extract/layout/index.js';
import { areaServedBy, businessesAmong } from '../extract/markup/businesses.js';
import { thingsOn } from '../extract/markup/things.js';
import { chooseClosures } from '../extract/notices/choose.js';
import { validPhones } from '../extract/phones/choose.js';
import { textsOf } from '../extract/thing.js';
import type { Page } from '../page/page.js';
import { isVague, keyOfAddress } from './same-place.js';
import { foundOn, type Setting, type Sighting, sightingOf } from './sighting.js';
import { isOfPublicBody, stateInBadge, stateInName } from './words.js';

/** A badge such as "Opening soon" stands within this many lines of the top of the body. */
const BADGE_LINES = 6;
const MAX_NAME_CHARS = 100;

/** Whether a page about a town only mentions this address: as a public body's, or beside markup that gives the business no street. */
function isOnlyMentioned({ candidates }: Place, page: Page): boolean {
  if (candidates.some(isMarkup)) return false;
  if (candidates.some(({ block = -1, value }) => isOfPublicBody(page.blocks[block]?.text ?? '', value.street)))
    return true;
  return (
    !candidates.some((one) => has(one, 'labelled')) &&
    businessesAmong(thingsOn(page), page).some(({ thing, isSubject }) => {
      const town = isSubject && areaServedBy(thing);
      return town && [...textsOf(thing, 'name'), page.title].some((name) => name.includes(town));
    })
  );
}

/** `offices` are the keys of the home page's addresses, which markup may repeat on every page. */
export function subjectOf(page: Page, setting: Setting, offices: string[]): Sighting | null {
  const facts = factsOf(page, { ...setting, settled: ['name', 'category', 'booking'] });
  const isOffice = ({ value }: AddressCandidate): boolean => offices.includes(keyOfAddress(value));
  // A branch's pages may have a footer of their own.
  const isOwnFrame = facts.addresses.every((one) => one.siteWide && one.featured && !isOffice(one));
  const stated = facts.addresses.filter(({ siteWide }) => !siteWide || isOwnFrame);
  const inBody = stated.some(({ value }) => !isVague(value)) ? stated.filter(({ value }) => !isVague(value)) : stated;
  const shown = inBody.filter((one) => !isOffice(one) || one.featured);
  const dropped = new Set(inBody.flatMap((one) => (shown.includes(one) ? [] : one.at)));
  const own = <C extends Candidate<unknown>>(candidates: C[]): (C & PageRef)[] =>
    foundOn(
      setting,
      candidates.filter((one) => (!one.siteWide || isOwnFrame) && !dropped.has(one.at)),
    );

  const places = rankPlaces(foundOn(setting, shown), setting.country);
  const phones = own(facts.phones);
  const valid = validPhones(phones, places[0]?.best.value.country ?? setting.country);
  // A word or two is a day's hours or a badge, and a street's name may sound like anything.
  const notices = own(facts.closures).filter(({ block = -1 }) => {
    const { text = '' } = page.blocks[block] ?? {};
    return /\S \S+ \S|[\u3040-\u9fff]{6}/.test(text) && !facts.addresses.some((address) => address.block === block);
  });
  const row = { url: page.url, isRoot: false, isContactPage: false, now: setting.now };
  const branches = new Branches(places, valid, notices, row);
  const place = branches.own;
  if (!place || place.candidates.every((one) => isVague(one.value) && page.blocks[one.block ?? -1]?.heading))
    return null;
  if (places.length > 1 && !place.candidates.some(({ featured }) => featured)) return null;

  const layout = new Layout(page);
  const body = page.blocks.filter((_, line) => layout.zoneOf(line) === 'body');
  const top = Math.max(
    0,
    body.findIndex(({ heading }) => heading === 1),
  );
  const heading = body[top]?.heading === 1 && body[top].text.length <= MAX_NAME_CHARS ? body[top].text : null;
  const marked = place.candidates.find((one) => one.name && isMarkup(one))?.name;
  const name = (marked && !heading?.includes(marked) ? marked : heading) ?? place.best.name ?? null;
  const { operatingStatus, closedDays } = chooseClosures(branches.closures, setting.now);
  const badges = body.slice(top, top + BADGE_LINES).map(({ text }) => stateInBadge(text, setting.now));
  const states = [name, heading].map((text) => (text ? stateInName(text, setting.now) : null));
  const state = [...states, ...badges, operatingStatus.chosen[0]?.best.value].find(Boolean);
  const numbers = new Set(branches.phonesFor(valid).map(({ text }) => text));
  const candidates = {
    addresses: place.candidates,
    phones: phones.filter(({ value }) => numbers.has(value)),
    hours: branches.hoursFor(own(facts.hours), valid),
    positions: branches.candidatesFor(own(facts.positions)),
  };
  const sighting = sightingOf(candidates, { name, state, closedDays }, setting);
  const whose = isOnlyMentioned(place, page) ? 'others' : undefined;
  return sighting && { ...sighting, url: page.url, isSubject: true, whose };
}
