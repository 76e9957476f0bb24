// On a shared host, the part of an address that tells a business from its neighbours.
import { MANY_BUSINESSES } from '../language/directory-paths.js';
import { BUSINESS_KEY, ID_KEY } from '../model/address-words.js';
import { type Address, identityOf, isView, isWithin, keyOf } from '../model/business.js';
import type { Stops } from '../model/store/owners.js';
import {
  areAlike,
  areApart,
  haveOtherNames,
  MAX_PAGES,
  type NamedPage,
  named,
  type Page,
  shareAPhone,
  spells,
} from './pages.js';

/** A step with a name and a serial number, as `alder-finch-88231` has, is the same in each of a service's languages. */
const MIN_SERIAL_DIGITS = 4;

const numberIn = (step: string): string | undefined => step.match(/(?<=^|[-_])\d+(?=$|[-_])/g)?.at(-1);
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

/** Whether two addresses give a key two values. */
function fork(a: Address, b: Address, isTelling: (param: string) => boolean = () => true): boolean {
  const clash = (param: string): boolean =>
    !b.params.includes(param) && b.params.some((other) => keyOf(other) === keyOf(param));
  return a.params.filter(isTelling).some(clash);
}

/** Whether two paths go separate ways. */
const branch = (a: Address, b: Address): boolean => a.steps.some((step, at) => step !== (b.steps[at] ?? step));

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
        if (under.length > MAX_PAGES) continue;
        const own = await named(this.stops, under);
        if (!isOneBusiness(wider, from, own)) continue;
        found.push(wider);
        for (const { address } of [...own, ...(await this.twinsOf(wider, own))])
          queue.set(identityOf(address), address);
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

  /** The business's pages on other paths, such as translated or renamed ones, which end in the same step or number. */
  private async twinsOf({ steps, params }: Address, own: NamedPage[]): Promise<Page[]> {
    const last = steps.at(-1);
    if (!last || params.length) return [];
    const number = numberIn(last);
    const endsAlike = (step = ''): boolean => step === last || (number !== undefined && numberIn(step) === number);
    const candidates = this.pages.filter(({ address }) => endsAlike(address.steps.at(-1)));
    if (candidates.length > MAX_PAGES) return [];
    const hasSerial = ({ address, name }: NamedPage): boolean =>
      number !== undefined &&
      number.length >= MIN_SERIAL_DIGITS &&
      address.steps.at(-1) === last &&
      spells(last, name) &&
      !name?.includes(number);
    return (await named(this.stops, candidates)).filter((page) =>
      own.length ? own.some((one) => areAlike(one, page)) : hasSerial(page),
    );
  }

  /** The address itself, with less of its query or its path, and the stored pages above it. */
  private widerThan(address: Address): Address[] {
    const { host, steps, params } = address;
    const naming = params.filter(namesBusiness);
    const isHostWide = naming.length > 0 && (steps.every(isView) || naming.some((one) => keyOf(one).endsWith('id')));
    return [
      address,
      ...(naming.length ? [naming] : params.map((param) => [param])).map((kept) => ({ host, steps, params: kept })),
      ...this.pages.map((page) => page.address).filter((stored) => isWithin(address, stored)),
      ...steps.map((_, cut) => ({ host, steps: steps.slice(0, steps.length - cut), params: [] })),
      ...(isHostWide ? [{ host, steps: [], params: naming }] : []),
    ];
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
  if (isSame(a.address, b.address)) return areApart(a, b);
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
