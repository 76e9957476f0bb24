// On a shared host, the part of an address that tells a business from its neighbours.
import { MANY_BUSINESSES } from '../language/directory-paths.js';
import { foldName, foldWords } from '../language/fold.js';
import { BUSINESS_KEY, ID_KEY } from '../model/address-words.js';
import { type Address, identityOf, isView, isWithin } from '../model/business.js';
import type { Nameplate, Stops } from '../model/store/owners.js';

/** A stored site's page on the host. */
export interface Page {
  url: string;
  address: Address;
}

type NamedPage = Page & Partial<Nameplate>;

/** More pages than this under one address are not one business's. */
const MAX_PAGES = 50;

const keyOf = (param: string): string => param.replace(/=.*/, '');
const namesBusiness = (param: string): boolean => BUSINESS_KEY.test(keyOf(param));
const isId = (param: string): boolean => ID_KEY.test(keyOf(param));
const isSame = (a: Address, b: Address): boolean => isWithin(a, b) && isWithin(b, a);
const isFolder = (step = ''): boolean => step.length === 1 || MANY_BUSINESSES.has(step);
const somePair = <T>(items: T[], test: (a: T, b: T) => boolean): boolean =>
  items.some((a, at) => items.slice(at + 1).some((b) => test(a, b)));

/** Whether an address stops short of any business, as `/salons` does. */
export function endsInFolder({ steps, params }: Address): boolean {
  return !params.length && MANY_BUSINESSES.has(steps.at(-1) ?? '');
}

/** The words of a name that many others do not have. */
export function ownWordsOf(name: string): string[] {
  return foldWords(name)
    .split(' ')
    .filter((word) => word.length > 0 && word !== 'the' && word !== 'and' && !MANY_BUSINESSES.has(word));
}

function spells(part: string, name = ''): boolean {
  const [text, words] = [decodeURIComponent(part), ownWordsOf(name)];
  const written = foldWords(text).split(' ');
  return words.length > 0 && (foldName(text) === words.join('') || words.every((word) => written.includes(word)));
}

/** Whether two addresses give a key two values. */
function fork(a: Address, b: Address, isTelling: (param: string) => boolean = () => true): boolean {
  const clash = (param: string): boolean =>
    !b.params.includes(param) && b.params.some((other) => keyOf(other) === keyOf(param));
  return a.params.filter(isTelling).some(clash);
}

/** Whether two paths go separate ways. */
const branch = (a: Address, b: Address): boolean => a.steps.some((step, at) => step !== (b.steps[at] ?? step));

function haveOtherNames(a: NamedPage, b: NamedPage): boolean {
  const [one, other] = [ownWordsOf(a.name ?? ''), ownWordsOf(b.name ?? '')];
  return !one.every((word) => other.includes(word)) && !other.every((word) => one.includes(word));
}

/** `null` where one of them has no phone. */
function shareAPhone({ phones: one }: NamedPage, { phones: other }: NamedPage): boolean | null {
  return one?.length && other?.length ? one.some((phone) => other.includes(phone)) : null;
}

/** The businesses of one shared host, as its stored pages and their listings show them. */
export class Neighbours {
  constructor(
    private readonly stops: Pick<Stops, 'nameplates'>,
    private readonly pages: Page[],
  ) {}

  /** The widest addresses that hold this one's business and no other, its own first. None if it holds several. */
  async businessAt(typed: Address): Promise<Address[]> {
    const found: Address[] = [];
    // Each page that is reached may show more of the business, so that any of its addresses leads to all.
    const queue = new Map([[identityOf(typed), typed]]);
    for (const from of queue.values())
      for (const wider of this.widerThan(from)) {
        if (found.some((one) => isWithin(wider, one))) continue;
        const under = this.pages.filter(({ address }) => isWithin(address, wider));
        if (under.length > MAX_PAGES || !isOneBusiness(wider, from, await this.named(under))) continue;
        found.push(wider);
        for (const { address } of under) queue.set(identityOf(address), address);
      }
    // An address with no path says little to a person, so it does not replace the one with a path.
    const widest = found.filter(
      (one) =>
        !found.some((other) => other !== one && (other.steps.length > 0 || !one.steps.length) && isWithin(one, other)),
    );
    return widest.sort(
      (a, b) => Number(!isWithin(typed, a)) - Number(!isWithin(typed, b)) || b.steps.length - a.steps.length,
    );
  }

  /** The address itself, with less of its query or its path, and the stored pages above it. */
  private widerThan(address: Address): Address[] {
    const { host, steps, params } = address;
    const named = params.filter(namesBusiness);
    const isHostWide = named.length > 0 && (steps.every(isView) || named.some((one) => keyOf(one).endsWith('id')));
    return [
      address,
      ...(named.length ? [named] : params.map((param) => [param])).map((kept) => ({ host, steps, params: kept })),
      ...this.pages.map((page) => page.address).filter((stored) => isWithin(address, stored)),
      ...steps.map((_, cut) => ({ host, steps: steps.slice(0, steps.length - cut), params: [] })),
      ...(isHostWide ? [{ host, steps: [], params: named }] : []),
    ];
  }

  private async named(pages: Page[]): Promise<NamedPage[]> {
    const plates = await this.stops.nameplates(pages.map(({ url }) => url));
    return pages.map((page) => ({ ...page, ...plates.get(page.url) }));
  }
}

/** Whether `wider`, which holds the address `from` and the stored pages `under`, is the address of one business. */
function isOneBusiness(wider: Address, from: Address, under: NamedPage[]): boolean {
  const addresses = [from, ...under.map(({ address }) => address)];
  if (endsInFolder(wider) || somePair(addresses, (a, b) => fork(a, b, namesBusiness))) return false;
  if (somePair(under, (a, b) => areStrangers(a, b, wider))) return false;
  const dropsName = !wider.params.length && addresses.some(({ params }) => params.some(namesBusiness));
  const isSplit = somePair(addresses, (a, b) => branch(a, b) || fork(a, b, isId));
  const isStored = under.some(({ address, name }) => isSame(address, wider) && (name || !(dropsName || isSplit)));
  return isStored || isNamedBy(wider, from, under) || looksLikeOne(wider, from, under, dropsName);
}

/** A page below the business's own may have another heading or another phone, but not both. */
function areStrangers(a: NamedPage, b: NamedPage, top: Address): boolean {
  if (isSame(a.address, b.address)) return false;
  return isSame(a.address, top) || isSame(b.address, top)
    ? haveOtherNames(a, b) && !shareAPhone(a, b)
    : haveOtherNames(a, b) || shareAPhone(a, b) === false;
}

/** Whether an address ends in a listing's name, or in a key that says which business it is. */
function isNamedBy({ steps, params }: Address, from: Address, under: NamedPage[]): boolean {
  const last = params.length ? params.map((param) => param.replace(/.*=/, '')) : steps.slice(-1);
  if (params.some(namesBusiness) || under.some(({ name }) => last.some((part) => spells(part, name)))) return true;
  // Of two ids, either may be the one that tells neighbours apart.
  const ids = from.params.filter(isId);
  return ids.length > 0 && ids.every((id) => params.includes(id));
}

/** With nothing to say that a business begins at an address, it must have the shape of one, and all below must agree. */
function looksLikeOne(wider: Address, from: Address, under: NamedPage[], dropsName: boolean): boolean {
  const { steps, params } = wider;
  const endsInView = (address: Address): boolean => isView(address.steps[steps.length] ?? '');
  const isInFolder =
    !params.length && isFolder(steps.at(-2)) && (from.steps.length === steps.length || endsInView(from));
  const isPage = params.length > 0 || isInFolder || !(steps.every(isView) || isFolder(steps.at(-1)));
  const isOwnPage = isSame(wider, from) && isPage;
  if (dropsName ? !(isOwnPage && isInFolder) : !(isOwnPage || isInFolder)) return false;
  const ways = [from, ...under.map(({ address }) => address)].filter((one) => !(isInFolder && endsInView(one)));
  const areAllListed = under.every(({ name }) => name) && under.some(({ address }) => isWithin(address, from));
  return !somePair(ways, (a, b) => (areAllListed ? fork(a, b, isId) : fork(a, b) || branch(a, b)));
}
