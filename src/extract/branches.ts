import { BRANCH_PATH, WHOLE_SITE_PATH } from '../language/link-words.js';
import type { Location, OperatingStatus } from '../model/listing.js';
import { addressOf, type Place } from './address/places.js';
import { type Found, has } from './candidate.js';
import { chooseClosures } from './notices/choose.js';
import type { Notice } from './notices/notice.js';
import { type FoundClosure, placeOfClosure } from './notices/subject.js';
import { choosePhones, type FoundPhone } from './phones/choose.js';
import { groupBy, isLikely } from './score.js';

/** A place whose score leads by this much is the main one. */
const CLEAR_LEAD = 1;
/** How much a page's path, heading and title must name a place for the page to be about it. */
const FEATURED = 3;
/** How far below a call centre's number its hours may begin. */
const CALL_CENTRE_LINES = 2;
const IN_PASSING = ['notPremises', 'inParagraph', 'inAside', 'hidden'] as const;

/** Which of a site's places a row is about, and which facts go with it. */
export class Branches {
  /** The row's own place. `null` if the site gives none, or several and no main one. */
  readonly own: Place | null;
  /** The site's branches, if it has several. */
  private readonly all: Place[];
  /** Whether the row asks for one branch, and not for the business as a whole. */
  private readonly isForBranch: boolean;
  /** The closures that are the row's. */
  readonly closures: FoundClosure[];
  /** The branches that are shut today. */
  private readonly shut = new Map<Place, OperatingStatus>();
  private readonly placeAt = new Map<string, Place>();

  constructor(
    places: Place[],
    phones: FoundPhone[],
    notices: Found<Notice>[],
    private readonly row: { url: string; isRoot: boolean; isContactPage: boolean; now: number },
  ) {
    const standing = places.filter(isLikely);
    const premises = standing.filter(({ candidates }) => !candidates.every((one) => has(one, 'office')));
    const possible = premises.length > 0 ? premises : standing;
    for (const place of places) for (const { url, at } of place.candidates) this.placeAt.set(`${at} ${url}`, place);

    const closures = groupBy(
      notices.filter((one): one is FoundClosure => one.value.kind !== 'moved'),
      (one) => placeOfClosure(one, places, row.isRoot),
    );
    for (const place of possible) {
      const [status] = chooseClosures(closures.get(place) ?? [], row.now).operatingStatus.chosen;
      if (status) this.shut.set(place, status.best.value);
    }

    // Markup that no visitor sees, beside another address that they do, is left over from a move or a template.
    const shown = possible.filter(({ candidates }) =>
      candidates.some((one) => one.method === 'text' && isWrittenOut(one)),
    );
    const isStale = (place: Place): boolean =>
      row.isRoot &&
      shown.length === 1 &&
      possible.length === 2 &&
      place !== shown[0] &&
      shown.some(({ candidates }) => candidates.some((candidate) => has(candidate, 'prominent')));
    const branches = possible.filter(
      (place) => place.candidates.some(isWrittenOut) && !has(place, 'abroad') && !isStale(place),
    );
    const path = URL.parse(row.url)?.pathname ?? '/';
    const isBranchPath = BRANCH_PATH.test(path);
    const mayBeBranch =
      !row.isRoot &&
      (isBranchPath || !(WHOLE_SITE_PATH.test(path) || (row.isContactPage && !/\/./.test(path.slice(1)))));
    const pointedAt = row.isRoot ? null : this.pointedAt(possible, mayBeBranch);

    this.isForBranch =
      pointedAt !== null &&
      (branches.length > 1 ||
        isBranchPath ||
        pointedAt.candidates.some(({ url, featured = 0 }) => url === row.url && featured >= FEATURED) ||
        phones.some((phone) => has(phone, 'callCentre')));
    const left = branches.filter((place) => this.shut.get(place) !== 'permanently_closed');
    const open = left.length ? left : branches;
    this.own = pointedAt ?? (open.length > 1 ? this.mainAmong(open, phones) : (open[0] ?? possible[0] ?? null));
    const hasPhone = (place: Place): boolean => phones.some((phone) => this.placeOf(phone) === place);
    const listed = this.own
      ? branches.filter((place) => place === this.own || hasPhone(place) || this.shut.has(place))
      : branches;
    this.all = listed.length > 1 ? listed : [];
    // Another page's word for the whole business is too often its history, unless it gives days.
    const general = (closures.get('all') ?? []).filter(
      ({ url, value }) => url === row.url || (!this.isForBranch && value.kind === 'away' && !value.isOpenEnded),
    );
    this.closures = [...general, ...((this.own && closures.get(this.own)) ?? [])];
    const told = new Set(this.isForBranch ? places : this.all);
    for (const [key, place] of this.placeAt) if (!told.has(place)) this.placeAt.delete(key);
  }

  /** The place that the row's own page is about. */
  private pointedAt(places: Place[], mayBeBranch: boolean): Place | null {
    const scored = places
      .map((place) => {
        const here = place.candidates.filter(({ url }) => url === this.row.url);
        const featured = Math.max(0, ...here.map((candidate) => candidate.featured ?? 0));
        const inBody = mayBeBranch && here.some(({ siteWide }) => !siteWide);
        const isOnlyHere = inBody && here.length === place.candidates.length;
        return {
          place,
          score: (mayBeBranch || featured >= FEATURED ? featured : 0) + (inBody ? 2 : 0) + (isOnlyHere ? 0.5 : 0),
        };
      })
      .sort((a, b) => b.score - a.score);
    const [first, second] = scored;
    return first && first.score > (second?.score ?? 0) ? first.place : null;
  }

  /** The place that the site puts first by far, or the only one that can be phoned. */
  private mainAmong(branches: Place[], phones: FoundPhone[]): Place | null {
    const [first, second] = branches as [Place, Place];
    const isAtHome = ({ candidates }: Place): boolean => candidates.some(({ url }) => url === this.row.url);
    if (
      first.score >= second.score + CLEAR_LEAD &&
      !(isAtHome(second) && second.candidates.some(({ siteWide }) => siteWide))
    )
      return first;
    if (isAtHome(first) && branches.filter(isAtHome).length === 1) return first;
    const phoned = new Set(phones.map((phone) => this.placeOf(phone)));
    return branches.length === 2 && phoned.has(first) && !phoned.has(second) && first.score > second.score
      ? first
      : null;
  }

  private placeOf({ url, at }: Found<unknown>): Place | undefined {
    return this.placeAt.get(`${at} ${url}`);
  }

  /** The candidates that hold for the row: its own place's, and those that no place has to itself. */
  candidatesFor<C extends Found<unknown>>(candidates: C[]): C[] {
    if (!this.isForBranch && this.all.length === 0) return candidates;
    const untied = candidates.filter((candidate) => !this.placeOf(candidate));
    const own = candidates.filter((candidate) => this.placeOf(candidate) === this.own);
    if (!this.isForBranch) return [...own, ...untied];
    const onItsPage = [...own, ...untied.filter(({ url, siteWide }) => url === this.row.url && !siteWide)];
    return onItsPage.length > 0 ? onItsPage : untied.filter(({ url }) => url === this.row.url || this.all.length === 0);
  }

  /** The hours that hold for the row. Those beside a call centre's number are not a branch's. */
  hoursFor<C extends Found<unknown>>(hours: C[], phones: FoundPhone[]): C[] {
    const isShared = (phone: FoundPhone): boolean =>
      has(phone, 'callCentre') ||
      (this.isForBranch && this.all.length > 0 && phone.siteWide === true && !this.placeOf(phone));
    const shared = this.isForBranch || this.all.length > 0 ? phones.filter(isShared) : [];
    const isBeside = ({ url, block = Number.NaN, siteWide }: C): boolean =>
      shared.some((phone) => {
        const gap = block - (phone.block ?? Number.NaN);
        return phone.url === url && phone.siteWide === siteWide && gap >= -1 && gap <= CALL_CENTRE_LINES;
      });
    return this.candidatesFor(hours.filter((one) => !isBeside(one) || (has(one, 'titled') && this.placeOf(one))));
  }

  /** Leaves out only what is another branch's: a chain's services and profiles are every branch's too. */
  withoutOthers<C extends Found<unknown>>(candidates: C[]): C[] {
    return this.own
      ? candidates.filter((candidate) => candidate.siteWide || (this.placeOf(candidate) ?? this.own) === this.own)
      : candidates;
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
    const shared = new Set(phones.filter((phone) => has(phone, 'callCentre')).map(({ value }) => value));
    const mine = this.candidatesFor(phones.filter(({ value }) => !shared.has(value) && !others.has(value)));
    // A number in the header of a chain's every page is the chain's.
    return mine.filter((phone) => !phone.siteWide || this.placeOf(phone) === this.own || this.all.length === 0);
  }

  /** The other likely places, unless the row asks for one branch. */
  rivalsAmong(places: Place[]): Place[] {
    return places.filter((place) => place !== this.own && isLikely(place) && !this.isForBranch);
  }

  /** Every branch, for a row that is about the whole chain. */
  locations(phones: FoundPhone[], country: string | null): { location: Location; place: Place }[] {
    if (this.isForBranch || this.all.length === 0) return [];
    const byPlace = groupBy(
      phones.filter((phone) => !has(phone, 'callCentre')),
      (phone) => this.placeOf(phone),
    );
    return this.all.map((place) => {
      const numbers = choosePhones(byPlace.get(place) ?? []).chosen.map(({ best }) => best.value);
      const name = place.candidates.find((one) => one.name)?.name ?? null;
      const location: Location = { name, address: addressOf(place, country), phones: numbers.length ? numbers : null };
      if (this.shut.has(place)) location.operatingStatus = this.shut.get(place);
      return { place, location };
    });
  }
}

/** A branch is written out in full; a passing mention of a street is not one. */
function isWrittenOut(address: Found<unknown>): boolean {
  return (has(address, 'fullForm') || has(address, 'partialForm')) && !IN_PASSING.some((one) => has(address, one));
}
