// From every sighting of a search to the chain's own branches.
import { isNamedIn, isTradeWord, nameKey, nameWords } from '../extract/name/compare.js';
import { groupBy } from '../extract/score.js';
import { foldName } from '../language/fold.js';
import { type BranchFacts, PLACE_FIELDS, type PlaceField } from '../model/branch.js';
import type { Listing } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import { PlaceIndex } from './same-place.js';
import type { Sighting } from './sighting.js';
import { isPremiseWord, isTownPart, namesVenue } from './words.js';

/** This many branches with one phone, position or page have the chain's, and not their own. */
const SHARED_BY = 3;
const MOST = 0.5;
const FEW = 0.25;

/** The facts, with what they lack filled in from others. */
export function filledFrom(
  facts: BranchFacts,
  other: BranchFacts,
  fields: readonly (PlaceField | 'name')[],
): BranchFacts {
  const filled = { ...facts, sources: { ...facts.sources } };
  for (const field of fields) {
    if (facts[field] || !other[field]) continue;
    Object.assign(filled, { [field]: other[field] });
    filled.sources[field] = other.sources[field];
  }
  return filled;
}

function without(facts: BranchFacts, ...fields: Exclude<PlaceField, 'address'>[]): void {
  for (const field of fields) {
    facts[field] = null;
    delete facts.sources[field];
  }
}

const isFlagged = ({ isAbsent, facts }: Sighting): boolean => Boolean(isAbsent ?? facts.operatingStatus);

/** A branch's own page is believed before a list. Of two entries at one address, one that is open stands for it. */
function merged(all: Sighting[]): Sighting {
  const open = all.filter((one) => one.ref && !isFlagged(one));
  const same = all.filter((one) => !(one.ref && isFlagged(one) && open.some(({ ref }) => ref !== one.ref)));
  const worth = ({ isSubject, facts }: Sighting): number =>
    PLACE_FIELDS.filter((field) => facts[field]).length + (isSubject ? 10 : 0);
  const [best, ...rest] = same.toSorted((a, b) => worth(b) - worth(a)) as [Sighting, ...Sighting[]];
  const facts = rest.reduce(
    (sum, one) => filledFrom(sum, one.facts, ['name', ...PLACE_FIELDS]),
    filledFrom(best.facts, best.facts, []),
  );
  if (facts.operatingStatus === 'permanently_closed') without(facts, 'hours', 'openingHours', 'specialHours');
  const first = <K extends keyof Sighting>(key: K): Sighting[K] | undefined =>
    [best, ...rest].find((one) => one[key])?.[key];
  const whose = same.some((one) => one.whose === 'others') ? 'others' : first('whose');
  return {
    facts,
    url: first('url') ?? null,
    ref: first('ref'),
    isAbsent: first('isAbsent'),
    isSubject: best.isSubject,
    whose,
  };
}

/** The sightings of a search, sorted into places. */
export class Places {
  private readonly groups: Sighting[][] = [];
  private readonly index = new PlaceIndex<Sighting[]>();

  get size(): number {
    return this.groups.length;
  }

  /** Tells whether the sighting is of a new place, or has a fact that the place lacked. */
  add(sighting: Sighting): boolean {
    const { facts, url, isSubject } = sighting;
    // Two shops in one centre have their own pages, or their own numbers.
    const isAnother = (one: Sighting): boolean =>
      one.facts.name !== facts.name &&
      !one.isSubject === !isSubject &&
      Boolean(one.facts.phones && facts.phones && !one.facts.phones.some((phone) => facts.phones?.includes(phone))) &&
      (one.url !== url || one.ref !== sighting.ref);
    const group = this.index.find(facts.address, (same) => !same.some(isAnother)) ?? this.linking(sighting);
    if (!group) {
      const own = [sighting];
      this.groups.push(own);
      this.index.add(facts.address, own);
      if (url) this.byLink.set(url, this.byLink.has(url) ? null : own);
      return true;
    }
    const isNews = PLACE_FIELDS.some((field) => facts[field] && !group.some((one) => one.facts[field]));
    // A list that every page repeats says nothing more.
    if (isNews || isSubject || isFlagged(sighting) || group.length < SHARED_BY) group.push(sighting);
    return isNews;
  }

  private readonly byLink = new Map<string, Sighting[] | null>();

  /** The entry that links to a branch's page, where the two write its address differently. */
  private linking({ url, isSubject }: Sighting): Sighting[] | undefined {
    return (isSubject && url && this.byLink.get(url)) || undefined;
  }

  all(): Sighting[] {
    return this.groups.map(merged);
  }
}

export interface Owner {
  /** The names that the site goes by. */
  names: string[];
  /** The site's own listing, whose phones are the head office's. */
  listing: Listing | null;
  /** Whether the link to the locator calls its places the site's own. */
  callsThemOurs: boolean;
  /** Whether it is named for branches at all. */
  isNamed: boolean;
}

const wordsOf = ({ name }: BranchFacts): string[] =>
  nameWords(name ?? '').filter((word) => !isPremiseWord(word) && !/^\d+$/.test(word));

/** A chain names its branches for itself or for where they are. Stockists and venues have names of their own. */
function ownAmong(places: Sighting[], { names, callsThemOurs, isNamed }: Owner): Sighting[] {
  const isBranded = ({ facts: { name } }: Sighting): boolean =>
    name !== null && names.some((brand) => isNamedIn(brand, name) || nameKey(name).includes(nameKey(brand)));
  const placeWords = ({ facts }: Sighting): boolean[] => {
    const address = foldName(addressText(facts.address));
    const words = wordsOf(facts);
    return words.map(
      (word) => address.includes(word.replace(/店$/, '')) && (word.length > 2 || words.length === 1 || /\W/.test(word)),
    );
  };
  const isRelated = (one: Sighting): boolean =>
    isBranded(one) || placeWords(one).includes(true) || (!placeWords(one).length && !one.whose);
  const share = (test: (one: Sighting) => unknown, among = places): number => among.filter(test).length / among.length;
  const related = places.filter(isRelated);
  if (places.filter(isBranded).length > 1 && share(isBranded, related) > MOST) return related;

  const haveHours = share(({ facts }) => facts.hours) >= MOST;
  const isVouchedFor = haveHours && (callsThemOurs || share(({ isSubject }) => isSubject) >= MOST);
  const isPlain = (one: Sighting): boolean => isBranded(one) || !placeWords(one).includes(false);
  const plain = places.filter((one) => one.facts.name && isPlain(one));
  const others = places.filter((one) => !isPlain(one));
  // "Norda Leeds", "Norda York", "Valumart Hull" and "Valumart Bath" are the shops of two other chains, unless the site calls them its own.
  const signs = groupBy(
    others.filter((one) => placeWords(one).lastIndexOf(true) > 0 && !placeWords(one)[0]),
    ({ facts }) => wordsOf(facts)[0] ?? '',
  );
  const chains = [...signs].flatMap(([word, same]) => (same.length > 1 && !isTownPart(word) ? [same] : []));
  const areOthers = [
    chains.length > 1 && !callsThemOurs ? chains.flat() : [],
    others.filter(({ whose }) => whose === 'doubtful'),
    isVouchedFor ? [] : others.filter(({ facts }) => namesVenue(facts.name ?? '')),
  ].some((some) => some.length >= MOST * places.length);
  if (areOthers) return plain;
  if (related.length >= MOST * places.length) return places.filter((one) => isRelated(one) || !one.whose);

  const isLikeBusiness = ({ facts: { name } }: Sighting): boolean =>
    /^the |&/i.test(name ?? '') || nameWords(name ?? '').length > 2 || nameWords(name ?? '').some(isTradeWord);
  const areDistricts =
    isNamed &&
    share(isLikeBusiness) < FEW &&
    (haveHours || callsThemOurs || share((one) => placeWords(one).length < 2) >= MOST);
  const areOwn = share(({ whose }) => whose) < FEW && (isVouchedFor || areDistricts);
  return areOwn ? places : plain;
}

/** The chain's own branches, without what belongs to the chain as a whole. */
export function branchesAmong(all: Sighting[], owner: Owner): Sighting[] {
  const branches = ownAmong(
    all.filter(({ whose, isAbsent }) => whose !== 'others' && !isAbsent),
    owner,
  );
  const sharedBy = (keysOf: (one: Sighting) => string[]): Set<string> =>
    new Set(
      [...groupBy(branches.flatMap(keysOf), (key) => key)].flatMap(([key, same]) =>
        same.length >= SHARED_BY ? key : [],
      ),
    );
  const spotOf = ({ facts: { geo } }: Sighting): string[] => (geo ? [`${geo.latitude} ${geo.longitude}`] : []);
  const [phones, spots] = [sharedBy(({ facts }) => facts.phones ?? []), sharedBy(spotOf)];
  const pages = groupBy(branches, ({ url }) => url);
  const office = new PlaceIndex<true>();
  if (owner.listing?.address) office.add(owner.listing.address, true);
  const central = owner.listing?.locations ? [] : (owner.listing?.phones ?? []);
  for (const branch of branches) {
    const { facts } = branch;
    const isCentral = (phone: string): boolean =>
      phones.has(phone) || (central.includes(phone) && !office.find(facts.address));
    const kept = (facts.phones ?? []).flatMap((phone, at) =>
      isCentral(phone) ? [] : { phone, entry: facts.sources.phones?.entries?.[at] },
    );
    if (!kept.length) without(facts, 'phones');
    else if (facts.sources.phones) {
      facts.phones = kept.map(({ phone }) => phone);
      facts.sources.phones = { ...facts.sources.phones, entries: kept.flatMap(({ entry }) => entry ?? []) };
    }
    if (spotOf(branch).some((spot) => spots.has(spot))) without(facts, 'geo');
    if ((pages.get(branch.url)?.length ?? 0) > 1) branch.url = null;
  }
  // Houses for sale, jobs and past projects have addresses too, but no phone or hours of their own.
  const isBare = branches.filter(({ facts }) => facts.phones ?? facts.hours).length < FEW * branches.length;
  return isBare && (!owner.isNamed || branches.every(({ isSubject }) => isSubject)) ? [] : branches;
}
