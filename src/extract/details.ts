// What a directory's page shows beside the facts of contact: a menu, a way to order, a logo, cuisines and a price range.

import { SERVES_FOOD } from '../language/business-types.js';
import { foldWords } from '../language/fold.js';
import { MENU, ORDER } from '../language/link-words.js';
import { cuisinesInForce } from '../language/service-words.js';
import { webUrl, withoutTracking } from '../model/url.js';
import { type Link, metaOf, type Page } from '../page/page.js';
import { commits } from '../rules/commits.js';
import { isProviderFrontPage, providerOf } from '../rules/providers.js';
import { type Candidate, type Found, featuresOf, has } from './candidate.js';
import type { Layout } from './layout/index.js';
import { logoOn } from './name/logos.js';
import { answersOf, type Choice, type Feature, isLikely } from './score.js';
import { type Thing, textsOf, thingsOf } from './thing.js';

export interface Detail extends Candidate<string> {
  field: 'menuUrl' | 'orderUrl' | 'logoUrl' | 'cuisines' | 'priceRange';
}

const MAX_URL_CHARS = 2048;
const MAX_LABEL_CHARS = 40;
const MAX_VALUES = 6;

function urlOf(href: string | undefined, base: string): string | undefined {
  const url =
    href && href.length <= MAX_URL_CHARS && !/^\s*[#/]?\s*$|\{/.test(href) ? webUrl(href, new URL(base)) : null;
  return url && !isProviderFrontPage(url) ? withoutTracking(url).href + new URL(href ?? '', base).hash : undefined;
}

export function detailsInMarkup(business: Thing, { url }: Page): Detail[] {
  const urlsOf = (thing: Thing, property: string): (string | undefined)[] =>
    [
      ...textsOf(thing, property).filter((text) => /^https?:|^\/|\.\w{3,4}$/.test(text)),
      ...thingsOf(thing, property).map(
        (one) => ['url', 'contenturl', 'urltemplate'].flatMap((key) => textsOf(one, key))[0],
      ),
    ].map((href) => urlOf(href, url));
  const orders = thingsOf(business, 'potentialaction').filter(({ types }) => types.includes('orderaction'));
  const short = (texts: string[]): string[] => texts.filter((text) => text.length <= MAX_LABEL_CHARS);
  const values: Record<Detail['field'], (string | undefined)[]> = {
    menuUrl: [...urlsOf(business, 'hasmenu'), ...urlsOf(business, 'menu')],
    orderUrl: orders.flatMap((action) => urlsOf(action, 'target')),
    logoUrl: urlsOf(business, 'logo'),
    cuisines: short(textsOf(business, 'servescuisine').flatMap((text) => text.split(/ ?[,;/|] ?/, MAX_VALUES))),
    priceRange: short(textsOf(business, 'pricerange')).filter((text) => /[\p{Sc}\d]/u.test(text)),
  };
  return (Object.keys(values) as Detail['field'][]).flatMap((field) =>
    values[field]
      .slice(0, MAX_VALUES)
      .flatMap((value): Detail | [] =>
        value ? { field, value, method: business.method, features: ['declared'] } : [],
      ),
  );
}

/** The row's own page gives them all, so no other is read for them. */
export function detailsOn(layout: Layout): Detail[] {
  const { page } = layout;
  const found: Detail[] = [];
  const add = (field: Detail['field'], value: string | undefined, features: Feature[], link?: Link): void => {
    const zone = link ? layout.zoneOfLink(link) : field === 'logoUrl' ? 'frame' : 'body';
    const method = field === 'cuisines' ? 'title' : 'link';
    if (value && zone !== 'others' && found.length < 4 * MAX_VALUES)
      found.push({ field, value, method, features, ...(zone === 'frame' && { siteWide: true }) });
  };
  const [origin, anchor] = [new URL(page.url).origin, `${page.url}#`];
  for (const link of page.links) {
    if (!link.url.startsWith('http') || link.url === page.url || link.url.endsWith('#')) continue;
    const label = link.text.length <= MAX_LABEL_CHARS ? foldWords(link.text) : '';
    const knownProvider = !link.url.startsWith(origin) && providerOf(new URL(link.url))?.kind === 'ordering';
    const [isMenu, invites] = [MENU.test(label), ORDER.test(label)];
    if (!(isMenu || invites || knownProvider) || commits(new URL(link.url), link.text)) continue;
    // A button that opens the site's navigation is called "Menu" too.
    const scrolls = link.url.startsWith(anchor) && !/^!?\//.test(link.url.slice(anchor.length));
    if (scrolls && !page.blocks.some(({ heading, text }) => heading && MENU.test(foldWords(text)))) continue;
    const url = urlOf(link.url, page.url);
    if (isMenu) add('menuUrl', url, ['invites'], link);
    else if (!scrolls) add('orderUrl', url, featuresOf({ invites, knownProvider }), link);
  }
  const { image, isSure } = logoOn(page);
  const base = page.elements.find(({ tag }) => tag === 'base')?.attrs.href ?? '';
  if (isSure)
    add('logoUrl', urlOf(image?.attrs['data-src'] ?? image?.attrs.src, URL.parse(base, page.url)?.href ?? page.url), [
      'logo',
    ]);
  const { names, pattern } = cuisinesInForce();
  for (const text of [page.title, metaOf(page, 'description') ?? ''])
    for (const [, ...groups] of foldWords(text).matchAll(pattern))
      add('cuisines', names[groups.findIndex(Boolean)], ['inTitle']);
  return found;
}

/** The likely values of one field, best first. Unless markup states them, only a place to eat has a menu and cuisines. */
export function chooseDetail(
  found: (Found<string> & Detail)[],
  field: Detail['field'],
  category: string | null,
): Choice<Found<string>> {
  const applies = (field !== 'menuUrl' && field !== 'cuisines') || SERVES_FOOD.test(category ?? '');
  const own = found.filter((one) => one.field === field && (applies || has(one, 'declared')));
  const answers = answersOf('details', own, ({ value }) => value.toLowerCase());
  return { chosen: answers.filter(isLikely).slice(0, MAX_VALUES) };
}
