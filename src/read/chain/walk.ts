// Follows a locator's links, and learns from the first pages of each pattern whether the rest are worth a request.
import { pin } from '../../chains/from-data.js';
import { Places } from '../../chains/gather.js';
import { isNamedForBranches, patternOf } from '../../chains/links.js';
import type { LocatorPage } from '../../chains/locator-page.js';
import type { Sighting } from '../../chains/sighting.js';
import { groupBy } from '../../extract/score.js';
import { isUnder, targetOf } from '../../model/url.js';
import type { ChainPages, OpenedPage } from './pages.js';
import type { Sought } from './sought.js';

/** A pattern is given up after this many pages that gave nothing, and this many more for each that gave something. */
const TRIES = 3;
const TRIES_FOR_A_HIT = 2;
/** Pages in a row that may give nothing, whatever their patterns. */
const MAX_DRY_PAGES = 25;
const MAX_DRY_GUESSES = 5;
/** A locator, a country, a region, a town and a branch, and one to spare. */
const MAX_DEPTH = 5;
/** Links that are named for nothing are tried only where a page has this many alike. */
const MIN_ALIKE = 3;

type Link = LocatorPage['links'][number];

const isComplete = ({ facts }: Sighting): boolean => Boolean(facts.hours && facts.phones && facts.geo);

export class Walk {
  readonly places = new Places();
  private readonly seen = new Set<string>();
  private readonly patterns = new Map<string, { hits: number; misses: number }>();
  /** The patterns of the pages that lists give as their entries' own. */
  private readonly entries = new Set<string>();
  private dryPages = 0;

  /** `sought` is `null` where every branch is wanted. */
  constructor(
    private readonly pages: ChainPages,
    private readonly sought: Sought | null,
    private readonly maxPages: number,
  ) {}

  get isOver(): boolean {
    return this.sought?.size === 0 || this.isOutOfPages;
  }

  get isOutOfPages(): boolean {
    return this.pages.opened >= this.maxPages;
  }

  /** Whether pages like this one have shown branches. */
  isFruitful(url: string): boolean {
    const pattern = patternOf(url);
    return this.entries.has(pattern) || (this.patterns.get(pattern)?.hits ?? 0) > 0;
  }

  /** Reads a locator from its first page, with that page's scripts unless the rest shows enough. */
  async from(url: string, isGuess: boolean): Promise<OpenedPage | null> {
    this.dryPages = isGuess ? MAX_DRY_PAGES - MAX_DRY_GUESSES : 0;
    const mayHide = ({ hasMap }: LocatorPage): boolean => hasMap || !isGuess;
    const before = this.places.size;
    const showsAll = ({ sightings }: LocatorPage): boolean =>
      sightings.length > 1 && sightings.some(({ facts }) => facts.geo);
    const leadsOn = (page: LocatorPage): boolean =>
      !page.sightings.length && this.onward({ ...page, url }).filter(({ url: to }) => isBelow(to, url)).length > 1;
    const page = await this.list(
      url,
      (plain, isShell) => isShell || (mayHide(plain) && !showsAll(plain) && !leadsOn(plain)),
    );
    const isEmpty = this.places.size < before + 2 && !this.isOver;
    return page?.isDrawn === false && isEmpty && mayHide(page) && !showsAll(page) ? this.list(url, () => true) : page;
  }

  private async list(
    url: string,
    wantsScripts: (plain: LocatorPage, isShell: boolean) => boolean,
  ): Promise<OpenedPage | null> {
    this.seen.add(url);
    const page = await this.pages.open({ url, isList: true, wantsScripts });
    if (page) await this.take(page, 0);
    return page;
  }

  /** Opens links in the order given, but for those whose pattern has proved barren. Tells whether any led to news. */
  async through(links: Link[], depth = 1, isFresh = false): Promise<boolean> {
    if (isFresh) this.dryPages = 0;
    let isNews = false;
    for (const link of links) {
      if (this.isOver || this.dryPages >= MAX_DRY_PAGES) break;
      isNews = (await this.follow({ ...link, url: this.pages.addressOf(link.url) }, depth)) || isNews;
    }
    return isNews;
  }

  private async follow({ url, kind, point }: Link, depth: number): Promise<boolean> {
    const pattern = kind ?? patternOf(url);
    const tally = this.patterns.get(pattern) ?? { hits: 0, misses: 0 };
    this.patterns.set(pattern, tally);
    if (this.seen.has(url) || tally.misses >= TRIES + TRIES_FOR_A_HIT * tally.hits) return false;
    this.seen.add(url);
    const isList = kind !== undefined;
    const isBare = ({ sightings, links }: LocatorPage): boolean =>
      !sightings.length && !links.some((link) => isBelow(link.url, url));
    const mayHide = isList || this.entries.has(pattern) || isNamedForBranches(url);
    const page = await this.pages.open({
      url,
      isList,
      wantsScripts: (plain, isShell) => isShell || ((mayHide || plain.hasMap) && isBare(plain)),
    });
    this.dryPages++;
    const subject = page?.sightings.find(({ isSubject }) => isSubject);
    if (subject) pin(subject, point);
    const isNews = page !== null && (await this.take(page, isList ? depth - 1 : depth));
    tally[isNews ? 'hits' : 'misses']++;
    return isNews;
  }

  private async take(page: OpenedPage, depth: number): Promise<boolean> {
    this.seen.add(page.url);
    let isNews = false;
    const entries: Link[] = [];
    const passed = new Set<string>();
    for (const found of page.sightings) {
      const sighting = { ...found, url: found.url && this.pages.addressOf(found.url) };
      isNews = this.places.add(sighting) || isNews;
      const isWanted = this.sought ? this.sought.takes(sighting) : sighting.whose !== 'others' && !sighting.isAbsent;
      if (!sighting.url || sighting.isSubject) continue;
      if (sighting.whose !== 'others') this.entries.add(patternOf(sighting.url));
      if (isWanted && !isComplete(sighting)) entries.push({ url: sighting.url, label: '' });
      else passed.add(sighting.url);
    }
    if (isNews) this.dryPages = 0;
    if (depth >= MAX_DEPTH) return isNews;
    // A row's own branch is opened though no row is sought any more.
    for (const entry of entries) if (!this.isOutOfPages) isNews = (await this.follow(entry, depth + 1)) || isNews;
    for (const url of passed) this.seen.add(url);
    return (await this.through(this.onward(page), depth + 1)) || isNews;
  }

  /** A page's links that may lead to branches, the likeliest first. */
  private onward(page: LocatorPage & { url: string }): Link[] {
    const { sightings, url } = page;
    const subject = sightings.find(({ isSubject }) => isSubject);
    const alike = groupBy(page.links, (link) => patternOf(link.url));
    const isKnown = (link: Link): boolean => this.isFruitful(link.url) || link.point !== undefined;
    const isLikely = (link: Link): boolean => isBelow(link.url, url) || isNamedForBranches(link.url);
    const links = page.links.filter((link) => {
      if (link.kind) return link.kind === 'next' ? !subject : sightings.length < 2 && !subject;
      if (subject) return isKnown(link) && !isBelow(url, link.url);
      return (
        isKnown(link) ||
        isLikely(link) ||
        (sightings.length < 2 && (alike.get(patternOf(link.url))?.length ?? 0) >= MIN_ALIKE)
      );
    });
    const fits = this.sought?.fitsOf(links) ?? [];
    const rankOf = (link: Link, at: number): number =>
      link.kind === 'next' ? (this.sought ? 3 : 1.5) : 4 * (fits[at] ?? 0) + (isKnown(link) || isLikely(link) ? 2 : 0);
    return links
      .map((link, at) => ({ link, rank: rankOf(link, at) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ link }) => link);
  }
}

function isBelow(href: string, above: string): boolean {
  const [url, root] = [new URL(href), new URL(above)];
  return url.host === root.host && isUnder(targetOf(url), root.pathname.replace(/(?:\/index)?\.\w+$/, ''));
}
