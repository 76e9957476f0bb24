// A business that has moved has one address: the new one.
import { foldWords } from '../../language/fold.js';
import type { AddressCandidate } from '../address/candidates.js';
import type { Place } from '../address/places.js';
import { type Found, has } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import { answerOf, byScore, isLikely } from '../score.js';
import { isCue } from './mentions.js';
import type { Moved, Notice } from './notice.js';
import { timesNamed } from './subject.js';
import { type Setting, wordsOf } from './words.js';

/** How many lines below a notice the new address may begin. */
const ADDRESS_REACH = 2;
const LEAD_CHARS = 30;

/** Tells the new address from the old in and below a notice's line. */
export function moveOf(layout: Layout, first: number, addresses: AddressCandidate[], setting: Setting): Moved {
  const near = addresses.filter(
    ({ block = -1, method }) =>
      method === 'text' &&
      block >= first &&
      block <= first + ADDRESS_REACH &&
      layout.zoneOf(block) === layout.zoneOf(first),
  );
  const isLeft = ({ block = 0, value }: AddressCandidate): boolean => {
    const text = layout.textAt(block);
    const start = Math.max(0, text.indexOf((value.street ?? '').slice(0, 8)));
    const [words] = wordsOf([text.slice(Math.max(0, start - LEAD_CHARS), start)], setting);
    const lead = words.findLast(({ kind }) => kind !== 'filler' && kind !== 'stop' && kind !== 'colon');
    return lead?.kind === 'from' || isCue(lead, 'from') || words.some((word) => isCue(word, 'formerly'));
  };
  const others = near.filter((address) => !isLeft(address));
  // In one line, the new address comes last. Lines further down may be other branches'.
  const to = others.findLast(({ block }) => block === others[0]?.block);
  const left = near.filter((address) => address !== to && (address.block === to?.block || !others.includes(address)));
  return { kind: 'moved', to: to?.at, left: left.flatMap(({ at }) => at ?? []) };
}

/** The site's places without those that it has left, best first. The same list if it has not moved. */
export function afterMove(places: Place[], notices: Found<Notice>[]): Place[] {
  const notice =
    notices.find(({ value }) => value.kind === 'moved' && (value.to !== undefined || value.left.length)) ??
    notices.find(({ value }) => value.kind === 'moved');
  if (notice?.value.kind !== 'moved') return places;
  const { url, value, text = '' } = notice;
  // A line that is little but an address is easily taken for a move.
  if (!has(notice, 'probable') && !value.left.length && /\d/.test(text)) return places;
  const placeAt = (index: number | undefined): Place | undefined =>
    places.find(({ candidates }) => candidates.some((one) => one.url === url && one.at === index));
  const left = value.left.map(placeAt);
  // "We have moved to Quarry Lane" names one of the site's addresses without giving it.
  const named = places.filter(
    (place) =>
      !left.includes(place) &&
      timesNamed(foldWords(text), {
        ...place,
        candidates: place.candidates.map((one) => ({
          ...one,
          name: undefined,
          value: { ...one.value, locality: null },
        })),
      }),
  );
  const to = placeAt(value.to) ?? (named.length === 1 && /\S/.test(text) ? named[0] : undefined);
  const others = places.filter((place) => place !== to && !left.includes(place));
  if (!to) return left.length ? others : places;
  // A footer or some markup that was not brought up to date never gives the new address too.
  const [other, ...more] = others.filter(isLikely);
  const isListedWith = to.candidates.some(
    (one) =>
      one.at !== value.to &&
      other?.candidates.some(
        (its) => its.url === one.url && its.siteWide === one.siteWide && its.method === one.method,
      ),
  );
  const isStale = !left.length && !more.length && !isListedWith;
  const { score } = answerOf('operatingStatus', [notice]);
  const candidates = to.candidates.map((one) => ({
    ...one,
    features: one.features.filter((feature) => feature !== 'inParagraph' && feature !== 'notPremises'),
  }));
  return [{ ...to, candidates, score: Math.max(to.score, score) }, ...(isStale ? [] : others)].sort(byScore);
}
