import { schemaTypeOf } from '../../language/business-types.js';
import { NOT_BUSINESSES, OFFERS, ORGANIZATIONS, OTHER_ROLES, OWN_ROLES } from '../../language/markup-terms.js';
import { domainOf, webUrl } from '../../model/url.js';
import { metaOf, type Page } from '../../page/page.js';
import { isNamedIn } from '../name/compare.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';

export interface Business {
  thing: Thing;
  /** A place that customers go to, and no mere organisation. */
  isLocal: boolean;
  /** What this very page is about, as against the site's owner or one of a list. */
  isSubject: boolean;
}

const MAX_BUSINESSES = 300;

/** The things that may be the site's business or its branches: no reviewer, venue, supplier or web agency. */
export function businessesAmong(things: Thing[], page: Page): Business[] {
  const possible = things.filter(mayBeBusiness).slice(0, MAX_BUSINESSES);
  if (possible.length === 0) return [];
  const roles = rolesOf(things);
  const here = new URL(page.url);
  const heading = page.blocks.find((block) => block.heading === 1)?.text.slice(0, 200) ?? '';
  const title = page.title.slice(0, 300);
  const siteName = metaOf(page, 'og:site_name')?.slice(0, 200) ?? '';
  const isIn = (thing: Thing, text: string): boolean => isNamedIn(textsOf(thing, 'name')[0] ?? '', text);
  const urlOf = (thing: Thing): URL | null => webUrl(textsOf(thing, 'url')[0] ?? 'none:', here);
  const isKnown = (thing: Thing): boolean => isIn(thing, `${title} ${heading} ${siteName} ${here.hostname}`);
  const hasKnown = possible.some(isKnown);

  const own = possible.filter((thing) => {
    const played = [...(roles.get(thing) ?? [])];
    if (played.includes('department')) return false;
    if (isKnown(thing) || played.some((role) => OWN_ROLES.has(role))) return true;
    if (played.some((role) => OTHER_ROLES.has(role) || role === 'venue')) return false;
    const isElsewhere = domainOf(urlOf(thing)?.hostname ?? here.hostname) !== domainOf(here.hostname);
    return !isElsewhere || (!hasKnown && isLocal(thing));
  });

  const closeness = (thing: Thing): number => {
    const played = roles.get(thing);
    const isListed = played?.has('item') || played?.has('itemlistelement');
    const path = urlOf(thing)?.pathname.replace(/\/$/, '');
    const isHere = path && path === here.pathname.replace(/\/$/, '');
    const isSite = siteName !== '' && isIn(thing, siteName) && !isIn(thing, heading);
    return (
      (isHere ? 4 : 0) +
      (isIn(thing, heading) ? 3 : 0) +
      (isIn(thing, title) ? 1 : 0) +
      (isLocal(thing) ? 2 : -1) -
      (isListed ? 2 : 0) -
      (isSite ? 1 : 0)
    );
  };
  const scores = own.map(closeness);
  const best = Math.max(1, ...scores);
  // Tags and a builder's data have no name to tell them by, and describe the same page.
  const isNameless = (thing: Thing): boolean => !thing.properties.has('name') && isLocal(thing) && !roles.has(thing);
  return own.map((thing, index) => ({
    thing,
    isLocal: isLocal(thing),
    isSubject: scores[index] === best || isNameless(thing),
  }));
}

/** The town of a business whose address has no street, as on a page about an area that it serves. */
export function areaServedBy(thing: Thing): string | undefined {
  const addresses = thingsOf(thing, 'address');
  const hasStreet = addresses.some((address) => textsOf(address, 'streetaddress').length);
  return hasStreet ? undefined : addresses.flatMap((address) => textsOf(address, 'addresslocality'))[0];
}

function mayBeBusiness(thing: Thing): boolean {
  const { types, properties } = thing;
  if (types.includes('card'))
    return properties.has('address') || properties.has('telephone') || properties.has('streetaddress');
  if (types.some((type) => ORGANIZATIONS.has(type) || schemaTypeOf(type))) return true;
  const hasContact = properties.has('address') || properties.has('telephone');
  return hasContact && !types.some((type) => NOT_BUSINESSES.test(type));
}

function isLocal({ types }: Thing): boolean {
  return types.some((type) => !ORGANIZATIONS.has(type) && type !== 'person');
}

/** The properties through which each thing is reached. */
function rolesOf(things: Thing[]): Map<Thing, Set<string>> {
  const roles = new Map<Thing, Set<string>>();
  for (const holder of things) {
    const isEvent = holder.types.some((type) => /event$|festival|course/.test(type));
    // Where the parent has no premises, its departments are its branches.
    const isParent = holder.properties.has('address');
    for (const [property, values] of holder.properties) {
      const role =
        isEvent && property === 'location'
          ? 'venue'
          : property === 'department' && !isParent
            ? 'suborganization'
            : property;
      for (const value of values)
        if (typeof value !== 'string') roles.set(value, (roles.get(value) ?? new Set()).add(role));
    }
  }
  return roles;
}

/** The page's things, without the other businesses that it lists beside its subject, or what those offer. */
export function withoutNeighbours(things: Thing[], businesses: Business[]): Thing[] {
  if (!businesses.some(({ thing, isSubject }) => isSubject && thing.properties.has('name'))) return things;
  const dropped = new Set(
    businesses.filter(({ isLocal, isSubject }) => isLocal && !isSubject).map(({ thing }) => thing),
  );
  for (const thing of dropped)
    for (const property of OFFERS) for (const offer of thingsOf(thing, property)) dropped.add(offer);
  return things.filter((thing) => !dropped.has(thing));
}
