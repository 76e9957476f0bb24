import type { Location } from '../model/listing.js';
import { addressOf, type FoundAddress } from './address/places.js';
import { type FoundClaim, type Group, isProminent } from './claim.js';
import { CONTACT_PATH } from './layout-words.js';
import { choosePhones, type FoundPhone } from './phones/choose.js';

export type Place = Group<FoundAddress>;

const MIN_SCORE = 0.45;
/** A branch is written out in full; a passing mention of a street is not one. */
const MIN_BRANCH_WEIGHT = 0.6;
const CLEAR_LEAD = 1.35;
const WHOLE_SITE_PATH =
  /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?\/?(?:(?:index|home|start|default|welcome|about|accueil|inicio)[\w.-]*\/?)?$/i;
const BRANCH_PATH =
  /\/(?:locations?|branch(?:es)?|stores?|salons|clinics|practices|restaurants|standorte?|filialen?|vestigingen|magasins|agences|tiendas|centros|sedi|negozi|lojas)\/./i;

/** Which of a site's places a row is about, and which facts go with it. */
export class Branches {
  /** The row's own place. `null` if the site gives none, or several and no main one. */
  readonly own: Place | null;
  /** The site's branches, if it has several. */
  private readonly all: Place[];
  /** Whether the row asks for one branch, and not for the business as a whole. */
  private readonly isForBranch: boolean;
  private readonly placeAt = new Map<string, Place>();

  constructor(
    places: Place[],
    phones: FoundPhone[],
    private readonly row: { url: string; isRoot: boolean },
  ) {
    const standing = places.filter(({ score }) => score >= MIN_SCORE);
    const premises = standing.filter(({ claims }) => !claims.every(({ office }) => office));
    const possible = premises.length > 0 ? premises : standing;
    for (const place of places) for (const { url, at } of place.claims) this.placeAt.set(`${at} ${url}`, place);

    // Markup that no visitor sees, beside another address that they do, is left over from a move or a template.
    const shown = possible.filter(({ claims }) =>
      claims.some(({ method, weight }) => method === 'text' && weight >= MIN_BRANCH_WEIGHT),
    );
    const isStale = (place: Place): boolean =>
      row.isRoot &&
      shown.length === 1 &&
      possible.length === 2 &&
      place !== shown[0] &&
      shown.some(({ claims }) => claims.some((claim) => isProminent(claim, row.url)));
    const branches = possible.filter(
      (place) => place.best.weight >= MIN_BRANCH_WEIGHT && place.score >= MIN_BRANCH_WEIGHT && !isStale(place),
    );
    const path = URL.parse(row.url)?.pathname ?? '/';
    const isBranchPath = BRANCH_PATH.test(path);
    const mayBeBranch =
      !row.isRoot &&
      (isBranchPath || !(WHOLE_SITE_PATH.test(path) || CONTACT_PATH.test(path.split('/').filter(Boolean)[0] ?? '')));
    const pointedAt = row.isRoot ? null : this.pointedAt(possible, mayBeBranch);

    this.isForBranch =
      pointedAt !== null &&
      (branches.length > 1 ||
        isBranchPath ||
        pointedAt.claims.some(({ url, featured = 0 }) => url === row.url && featured >= 3) ||
        phones.some(({ use }) => use === 'shared'));
    this.own =
      pointedAt ?? (branches.length > 1 ? this.mainAmong(branches, phones) : (branches[0] ?? possible[0] ?? null));
    const hasPhone = (place: Place): boolean => phones.some((phone) => this.placeOf(phone) === place);
    const listed = this.own ? branches.filter((place) => place === this.own || hasPhone(place)) : branches;
    this.all = listed.length > 1 ? listed : [];
    const told = new Set(this.isForBranch ? places : this.all);
    for (const [key, place] of this.placeAt) if (!told.has(place)) this.placeAt.delete(key);
  }

  /** The place that the row's own page is about. */
  private pointedAt(places: Place[], mayBeBranch: boolean): Place | null {
    const scored = places
      .map((place) => {
        const here = place.claims.filter(({ url }) => url === this.row.url);
        const featured = Math.max(0, ...here.map((claim) => claim.featured ?? 0));
        const inBody = mayBeBranch && here.some(({ siteWide }) => !siteWide);
        const isOnlyHere = inBody && here.length === place.claims.length;
        return {
          place,
          score: (mayBeBranch || featured >= 3 ? featured : 0) + (inBody ? 2 : 0) + (isOnlyHere ? 0.5 : 0),
        };
      })
      .sort((a, b) => b.score - a.score);
    const [first, second] = scored;
    return first && first.score > (second?.score ?? 0) ? first.place : null;
  }

  /** The place that the site puts first by far, or the only one that can be phoned. */
  private mainAmong(branches: Place[], phones: FoundPhone[]): Place | null {
    const [first, second] = branches as [Place, Place];
    const isAtHome = ({ claims }: Place): boolean => claims.some(({ url }) => url === this.row.url);
    if (
      first.score >= second.score * CLEAR_LEAD &&
      !(isAtHome(second) && second.claims.some(({ siteWide }) => siteWide))
    )
      return first;
    if (isAtHome(first) && branches.filter(isAtHome).length === 1) return first;
    const phoned = new Set(phones.map((phone) => this.placeOf(phone)));
    return branches.length === 2 && phoned.has(first) && !phoned.has(second) && first.score > second.score
      ? first
      : null;
  }

  private placeOf({ url, at }: FoundClaim<unknown>): Place | undefined {
    return this.placeAt.get(`${at} ${url}`);
  }

  /** The claims that hold for the row: its own place's, and those that no place has to itself. */
  claimsFor<C extends FoundClaim<unknown>>(claims: C[]): C[] {
    if (!this.isForBranch && this.all.length === 0) return claims;
    const untied = claims.filter((claim) => !this.placeOf(claim));
    const own = claims.filter((claim) => this.placeOf(claim) === this.own);
    if (!this.isForBranch) return [...own, ...untied];
    const onItsPage = [...own, ...untied.filter(({ url, siteWide }) => url === this.row.url && !siteWide)];
    return onItsPage.length > 0 ? onItsPage : untied.filter(({ url }) => url === this.row.url || this.all.length === 0);
  }

  /** Leaves out only what is another branch's: a chain's services and profiles are every branch's too. */
  withoutOthers<C extends FoundClaim<unknown>>(claims: C[]): C[] {
    return this.own
      ? claims.filter((claim) => claim.siteWide || (this.placeOf(claim) ?? this.own) === this.own)
      : claims;
  }

  phonesFor(phones: FoundPhone[]): FoundPhone[] {
    if (!this.isForBranch && this.all.length === 0) return phones;
    const others = new Set(
      phones.filter((phone) => (this.placeOf(phone) ?? this.own) !== this.own).map(({ value }) => value),
    );
    const own = new Set(phones.filter((phone) => this.placeOf(phone) === this.own).map(({ value }) => value));
    if (!this.isForBranch) {
      const general = phones.filter(({ value }) => own.has(value) || !others.has(value));
      return general.length > 0 || this.own ? general : phones;
    }
    const shared = new Set(phones.filter(({ use }) => use === 'shared').map(({ value }) => value));
    const mine = this.claimsFor(phones.filter(({ value }) => !shared.has(value) && !others.has(value)));
    // A number in the header of a chain's every page is the chain's.
    return mine.filter((phone) => !phone.siteWide || this.placeOf(phone) === this.own || this.all.length === 0);
  }

  /** Every branch, for a row that is about the whole chain. */
  locations(phones: FoundPhone[], country: string | null): { locations: Location[]; from: FoundAddress } | null {
    const [first] = this.all;
    if (!first || this.isForBranch) return null;
    const byPlace = new Map<Place | undefined, FoundPhone[]>();
    for (const phone of phones)
      if (phone.use !== 'shared' && !byPlace.get(this.placeOf(phone))?.push(phone))
        byPlace.set(this.placeOf(phone), [phone]);
    const locations = this.all.map((place) => ({
      name: place.claims.find(({ name }) => name)?.name ?? null,
      address: addressOf(place, country).address,
      phones: choosePhones(byPlace.get(place) ?? [], this.row.url)?.phones ?? null,
    }));
    return { locations, from: first.best };
  }
}
