import { foldWords } from '../../language/fold.js';
import { HOSPITALITY, TRADE_WORD } from '../../language/service-words.js';
import type { Service } from '../../model/listing.js';
import type { Candidate, Hints } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import type { Section } from '../layout/sections.js';
import { type Feature, likeliestFirst, scoreOf } from '../score.js';
import type { Thing } from '../thing.js';
import { areGoods, featuresOfList, type List, listsIn, tradeShare } from './lists.js';
import { markedServices } from './marked.js';
import { menuNamesOn, workInNavigation } from './menus.js';
import { pricedIn } from './priced.js';

const MAX_CANDIDATES = 200;
const MAX_TITLE_CHARS = 200;
/** Nothing that other pages show can lift a list from below this score, so it is not kept. */
const HOPELESS = -2;
const BY_TIME = /hour|week|month|session/;

/** The services that a page names in its markup, price lists, cards, lists and menus. */
export function servicesOn(layout: Layout, things: Thing[], hints: Hints): Candidate<Service>[] {
  const { page, kind } = layout;
  const title = foldWords(page.title.slice(0, MAX_TITLE_CHARS));
  if (HOSPITALITY.test(title) && !TRADE_WORD.test(title)) return [];
  const listsOf = (section: Section): List[] => servicesIn(section, kind === 'services', hints.country);
  const sections = layout.sections().map((section) => ({ ...section, lists: listsOf(section) }));
  const isListed = ({ entries, features }: List): boolean => entries.length > 0 && scoreOf('services', features) > 0;
  // Titles such as "Private lessons" that head no list are the services themselves.
  const titles = sections.flatMap(
    ({ topic, title, lists }) => (topic === 'offer' && !lists.some(isListed) && title) || [],
  );
  const lists = [
    ...sections.flatMap(({ lists }) => lists),
    ...listsOf({ topic: 'likely', title: null, blocks: titles }),
  ].filter(({ features }) => scoreOf('services', features) > HOPELESS);
  const indexes = new Map(lists.length ? page.blocks.map((block, index) => [block, index]) : []);
  const inText = lists.flatMap(({ entries, features }) =>
    entries.map(({ name, price, durationMinutes, block }): Candidate<Service> => {
      const own: Feature[] = kind === 'service' && !price ? [...features, 'onDetailPage'] : features;
      return {
        value: { name: name.text, price, durationMinutes },
        method: 'text',
        features: own,
        block: indexes.get(block),
      };
    }),
  );
  const inMenus = [...menuNamesOn(page), ...(hints.isInner ? [] : workInNavigation(page))].map(
    ({ name, block, feature }): Candidate<Service> => ({
      value: { name: name.text, price: null, durationMinutes: null },
      method: 'link',
      features: [feature],
      block,
    }),
  );
  return likeliestFirst('services', [...inText, ...markedServices(things), ...inMenus]).slice(0, MAX_CANDIDATES);
}

function servicesIn(section: Section, onServicesPage: boolean, country: string | null): List[] {
  const { topic } = section;
  if (topic === 'other') return [];
  const entries = pricedIn(section, country);
  if (entries.length > 1 && areGoods(entries)) return [];
  // Goods are seldom sold by the hour or the month.
  const share = Math.max(tradeShare(entries), entries.some(({ price }) => BY_TIME.test(price?.unit ?? '')) ? 0.4 : 0);
  const isPriceList =
    topic === 'unknown' ? entries.length > 1 && share >= 0.4 : share > 0 || (topic !== 'likely' && entries.length > 1);
  const lists = listsIn(
    topic === 'fees' ? { ...section, topic: 'unknown' } : section,
    isPriceList ? entries : [],
    onServicesPage,
  );
  return isPriceList ? [{ entries, features: [...featuresOfList(topic, share), 'priced'] }, ...lists] : lists;
}
