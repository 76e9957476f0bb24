import { foldWords } from '../../language/fold.js';
import type { Service } from '../../model/listing.js';
import type { Page } from '../../page/page.js';
import type { Candidate, Found, Hints } from '../candidate.js';
import type { Thing } from '../thing.js';
import { areGoods, type List, listsIn, tradeShare } from './lists.js';
import { markedServices } from './marked.js';
import { menuNamesOn } from './menus.js';
import { nameIn } from './name.js';
import { lowestOf } from './price.js';
import { pricedIn } from './priced.js';
import { HOSPITALITY } from './section-words.js';
import { kindOf, type Section, type Subject, sectionsOf } from './sections.js';
import { SERVES_GOODS, TRADE_WORD } from './trade-words.js';

const MAX_CANDIDATES = 200;
const MAX_SERVICES = 100;
const MAX_TITLE_CHARS = 200;
const MENU_WEIGHT = 0.65;
/** Names below this weight are kept only while the sure ones are few. */
const SURE_WEIGHT = 0.45;
const FEW_SERVICES = 5;
const IN_TOWN = /^(.+?)( (?:in|en|em|à) [A-ZÀ-Þ].+)$/;
const MIN_TOWN_NAMES = 3;
const SUBJECT_OF_PAGE = {
  list: 'likely',
  loose: 'likely',
  detail: 'unknown',
  unknown: 'unknown',
  other: 'other',
} satisfies Record<string, Subject>;

/** The services that a page names in its markup, price lists, cards, lists and menus. */
export function servicesOn(page: Page, things: Thing[], hints: Hints): Candidate<Service>[] {
  const kind = kindOf(page);
  const title = foldWords(page.title.slice(0, MAX_TITLE_CHARS));
  if (HOSPITALITY.test(title) && !TRADE_WORD.test(title)) return [];
  const lists = sectionsOf(page, SUBJECT_OF_PAGE[kind]).flatMap((section) =>
    servicesIn(section, kind === 'list', hints.country),
  );
  const indexes = new Map(lists.length ? page.blocks.map((block, index) => [block, index]) : []);
  const inText = lists.flatMap(({ entries, weight }) =>
    entries.map(({ name, price, durationMinutes, block }): Candidate<Service> => {
      // On one service's page, lists are mostly its steps and merits.
      const trust = kind === 'detail' && !price ? Math.min(weight, 0.4) : weight;
      return {
        value: { name: name.text, price, durationMinutes },
        method: 'text',
        weight: trust,
        block: indexes.get(block),
      };
    }),
  );
  const inMenus = menuNamesOn(page).map(
    ({ name, block }): Candidate<Service> => ({
      value: { name: name.text, price: null, durationMinutes: null },
      method: 'link',
      weight: MENU_WEIGHT,
      block,
    }),
  );
  return [...inText, ...markedServices(things), ...inMenus]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CANDIDATES);
}

/** One list from all the pages' candidates, best first. A place to eat, drink or stay has none. */
export function chooseServices(
  found: Found<Service>[],
  category: string | null,
): { services: Service[]; from: Found<Service> } | null {
  if (category && SERVES_GOODS.test(category)) return null;
  const ranked = withoutTowns(found).toSorted((a, b) => b.weight - a.weight);
  const [from] = ranked;
  if (!from) return null;
  const services = new Map<string, Service>();
  let sure = 0;
  for (const { value, weight } of ranked) {
    if (weight >= SURE_WEIGHT) sure = services.size + 1;
    else if (sure >= FEW_SERVICES) break;
    const key = foldWords(value.name).replace(/\b(?:and|und|et|en|y|e)\b| /g, '');
    const known = services.get(key);
    if (known || services.size < MAX_SERVICES) services.set(key, known ? merged(known, value) : value);
  }
  return { services: [...services.values()], from };
}

function servicesIn(section: Section, onServicesPage: boolean, country: string | null): List[] {
  if (section.subject === 'other') return [];
  const entries = pricedIn(section, country);
  if (entries.length > 1 && areGoods(entries)) return [];
  const share = tradeShare(entries);
  const isPriceList =
    section.subject === 'unknown'
      ? entries.length > 1 && share >= 0.4
      : share > 0 || (section.subject === 'offer' && entries.length > 1);
  const lists = listsIn(section, isPriceList ? entries : [], onServicesPage);
  return isPriceList ? [{ entries, weight: share >= 0.25 ? 0.9 : 0.5 }, ...lists] : lists;
}

/** A name that has two prices, as for short and long hair, costs the lower one or more. */
function merged(a: Service, b: Service): Service {
  if (!a.price || !b.price)
    return { name: a.name, price: a.price ?? b.price, durationMinutes: a.durationMinutes ?? b.durationMinutes };
  return { ...(b.price.amount < a.price.amount ? b : a), name: a.name, price: lowestOf(a.price, b.price) };
}

/** Names written for search engines repeat a town ("Implants in Leeds", "Veneers in Leeds") or a trade ("Dentist in Otley"). */
function withoutTowns(found: Found<Service>[]): Found<Service>[] {
  const counts = new Map<string, number>();
  for (const name of new Set(found.map(({ value }) => value.name)))
    for (const part of IN_TOWN.exec(name)?.slice(1) ?? []) counts.set(part, (counts.get(part) ?? 0) + 1);
  const repeats = (part: string): boolean => (counts.get(part) ?? 0) >= MIN_TOWN_NAMES;
  if (!counts.size) return found;
  return found.flatMap((one) => {
    const [, work = '', town = ''] = IN_TOWN.exec(one.value.name) ?? [];
    if (repeats(work)) return [];
    if (repeats(town) && !nameIn(work)) return [];
    return repeats(town) ? { ...one, value: { ...one.value, name: work } } : one;
  });
}
