import { type Thing, textsOf, thingsOf } from '../../../extract/thing.js';
import { metaOf, type Page } from '../../../page/page.js';
import { dayOf, midnightOf } from '../dates.js';
import { type DateCandidate, type Feature, isToday, type KeyKind, kindOfKey, stampOf, stampOn } from './candidate.js';

const META_FEATURES: Partial<Record<KeyKind, Feature>> = {
  published: 'metaPublished',
  created: 'metaCreated',
  date: 'metaDate',
  updated: 'updateData',
};
const ARTICLE_TYPE = /article|posting|report|^(?:recipe|review|claimreview|howto|podcastepisode|blog|question)$/;
const PAGE_TYPE = /page$|^creativework$/;
/** These have dates of their own, which are not the page's. */
const FOREIGN_TYPE = /^(?:comment|usercomments|answer|imageobject|website|movie|book|music\w+|product|\w*event|tv\w+)$/;
const LISTING_PROPERTIES = [
  'comment',
  'itemlistelement',
  'item',
  'itemreviewed',
  'citation',
  'isbasedon',
  'liveblogupdate',
  'relatedlink',
];
const DATA_PROPERTIES = ['datepublished', 'dateposted', 'datecreated', 'uploaddate'];
const MAX_SCRIPT_CHARS = 500_000;
/** Starts with the word, so that the search skips ahead to it. */
const SCRIPT_DATE =
  /((?:[pP]ub(?:lish|lication|_?[dD]ate)|(?:[aA]rticle|[pP]ost)_?[dD]ate)\w{0,16})\\?["']? ?[:=] ?\\?["']?(\d[\w :.+/-]{7,34})/g;
const ADDRESS_DAY =
  /(?<![\da-z])((?:19|20)\d\d)([-/_])(\d\d?|[a-z]{3})\2(\d\d?)(?=\/|$|\.[a-z]|(?<=[-_]\d\d)[-_](?!\d\d?[-_]))/;
const ADDRESS_FIGURES = /(?<=[/_-])(20[0-3]\d)(\/?)(\d\d)\/?(\d\d)(?=[/_.-]|$)/;
const ADDRESS_DAY_FIRST = /(?<=[/_-])(\d\d)-(\d\d)-(20\d\d)(?=[/_.-]|$)/;
const ADDRESS_MONTH = /\/((?:19|20)\d\d)\/(0[1-9]|1[0-2])\//;

/** The paths by which a page knows itself. */
export function ownPathsOf(page: Page): string[] {
  const named = [page.relations.find(({ rel }) => rel === 'canonical')?.url, metaOf(page, 'og:url')];
  return [page.url, ...named].flatMap((url) => (url ? (pathOf(url, page) ?? []) : [])).filter(Boolean);
}

export function pathOf(href: string, page: Page): string | undefined {
  const url = URL.parse(href, page.url);
  return url ? url.pathname.replace(/\/$/, '') + url.search : undefined;
}

/** The month in a path such as `/2027/03/otters`, as `2027-03`. */
export function monthIn(path: string | undefined): string | undefined {
  return path?.match(ADDRESS_MONTH)?.slice(1).join('-');
}

/** The nodes of a page's JSON-LD that may describe the page itself: not its comments, nor the articles that it lists. */
export function ownThingsOf(things: Thing[], page: Page): Thing[] {
  const listed = new Set(things.flatMap((thing) => LISTING_PROPERTIES.flatMap((name) => thingsOf(thing, name))));
  const own = things.filter((thing) => !listed.has(thing) && !thing.types.some((type) => FOREIGN_TYPE.test(type)));
  const articles = own.filter(isArticle);
  if (articles.length < 2) return own;
  const paths = ownPathsOf(page);
  const isThisOne = (thing: Thing): boolean =>
    [...textsOf(thing, 'url'), ...textsOf(thing, 'mainentityofpage')].some((url) =>
      paths.includes(pathOf(url, page) ?? ''),
    ) || textsOf(thing, 'headline').some((headline) => page.title.includes(headline));
  return articles.some(isThisOne) ? own.filter((thing) => !isArticle(thing) || isThisOne(thing)) : own;
}

export function isArticle({ types }: Thing): boolean {
  return types.some((type) => ARTICLE_TYPE.test(type));
}

/** The dates that a page states for machines: in meta tags, JSON-LD, its scripts' data and its address. */
export function statedDatesOf(page: Page, things: Thing[], now: number): DateCandidate[] {
  const found: DateCandidate[] = [];
  const add = (from: DateCandidate['from'], feature: Feature | undefined, value: string | undefined): void => {
    const stamp = feature && stampOf(value, now);
    if (!stamp) return;
    const features: Feature[] = feature === 'metaDate' && isToday(stamp, now) ? [feature, 'likeClock'] : [feature];
    found.push({ ...stamp, from, isUpdate: feature === 'updateData', features });
  };

  for (const { tag, attrs, parent } of page.elements) {
    if (tag !== 'meta' || !/\d\d/.test(attrs.content ?? '')) continue;
    // In the body, an `itemprop` is that of its surroundings, and is judged with them.
    const isInHead = parent?.tag === 'head' || parent?.tag === 'html' || !parent?.parent;
    for (const name of [attrs.name, attrs.property, isInHead ? attrs.itemprop : undefined]) {
      const kind = name && kindOfKey(name);
      if (kind) add('meta', META_FEATURES[kind], attrs.content);
    }
  }

  // Where several articles are described alike, none of them is known to be this one.
  const isList = new Set(things.filter(isArticle).map((thing) => textsOf(thing, 'headline')[0])).size > 2;
  for (const thing of things) {
    const isPage = !thing.types.length || thing.types.some((type) => PAGE_TYPE.test(type));
    const feature = isArticle(thing) && !isList ? 'articleData' : isPage ? 'pageData' : 'otherData';
    const values = DATA_PROPERTIES.flatMap((name) => textsOf(thing, name));
    add(
      'data',
      feature,
      values.find((value) => stampOf(value, now)),
    );
    add('data', 'updateData', textsOf(thing, 'datemodified')[0]);
  }

  const scripted = scriptDatesOf(page, now);
  if (new Set(scripted.map(({ publishedAt }) => dayOf(publishedAt))).size === 1) found.push(...scripted.slice(0, 1));
  return [...found, ...ownPathsOf(page).flatMap(addressDateOf)];
}

/** Analytics and apps' state name the date too. */
function scriptDatesOf({ scripts, metas }: Page, now: number): DateCandidate[] {
  const code = [
    ...metas.filter(({ content }) => content.startsWith('{')).map(({ content }) => content),
    ...scripts.filter(({ type }) => !type.includes('ld+json')).map(({ raw }) => raw.slice(0, MAX_SCRIPT_CHARS)),
  ];
  return code.flatMap((text) =>
    [...text.matchAll(SCRIPT_DATE)].slice(0, 20).flatMap(([, key = '', value]): DateCandidate[] => {
      const stamp = kindOfKey(key) === 'published' && stampOf(value, now);
      return stamp ? [{ ...stamp, from: 'script', isUpdate: false, features: ['scriptData'] }] : [];
    }),
  );
}

function addressDateOf(path: string): DateCandidate[] {
  const parted = ADDRESS_DAY.exec(path);
  const [, first, second, last] = ADDRESS_DAY_FIRST.exec(path) ?? [];
  const [, year, , month = '', day] = parted ?? ADDRESS_FIGURES.exec(path) ?? ['', last, '', second, first];
  const midnight = year ? midnightOf(year, Number(month) || month, Number(day)) : null;
  if (midnight === null) return [];
  // A date that ends a headline's words may be that of what it announces.
  const features: Feature[] = [parted && path[parted.index - 1] === '/' ? 'address' : 'addressFigures'];
  return [{ ...stampOn(dayOf(midnight)), from: 'address', isUpdate: false, features }];
}
