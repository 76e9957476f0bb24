import { foldWords } from '../../language/fold.js';
import { LIST_PROPERTIES, SERVICE_TYPE } from '../../language/markup-terms.js';
import { GOODS, TRADE_WORD } from '../../language/service-words.js';
import type { Price, Service } from '../../model/listing.js';
import type { Candidate } from '../candidate.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import { nameIn } from './name.js';
import { amountOf, priceOf } from './price.js';
import { unitAfter } from './unit.js';

/** The services in a page's schema.org markup. */
export function markedServices(things: Thing[]): Candidate<Service>[] {
  const found: Candidate<Service>[] = [];
  const seen = new Set<Thing>();
  const add = (text: string | undefined, { method }: Thing, price: Price | null, feature: Feature): void => {
    const name = nameIn(text ?? '');
    if (name && (!GOODS.test(name.words) || TRADE_WORD.test(name.words)))
      found.push({ value: { name: name.text, price, durationMinutes: null }, method, features: [feature] });
  };
  // Items join the queue as their lists are read, so a deep catalogue needs no recursion.
  const owners = things.filter(({ properties }) => LIST_PROPERTIES.some((property) => properties.has(property)));
  const queue = owners.flatMap((owner) => LIST_PROPERTIES.flatMap((property) => itemsOf(owner, property, null)));
  for (const { item, owner, price } of queue) {
    if (typeof item === 'string') add(item, owner, price, 'catalogue');
    if (typeof item === 'string' || seen.has(item)) continue;
    seen.add(item);
    const own = priceOn(item) ?? price;
    const parts = ['itemlistelement', 'itemoffered', 'item'].flatMap((property) => itemsOf(item, property, own));
    for (const part of parts) queue.push(part);
    if (!parts.length && isListedService(item)) add(textsOf(item, 'name')[0], item, own, 'catalogue');
  }
  const lone = things.filter(
    (thing) => !seen.has(thing) && isService(thing) && !thing.properties.has('hasoffercatalog'),
  );
  // A service that stands alone often has its page's title for a name, as in "Plumber in Leeds".
  for (const thing of lone)
    add(
      textsOf(thing, 'name')[0] ?? textsOf(thing, 'servicetype')[0],
      thing,
      priceOn(thing),
      lone.length > 2 ? 'catalogue' : 'loneMarkup',
    );
  return found;
}

function itemsOf(
  owner: Thing,
  property: string,
  price: Price | null,
): { item: string | Thing; owner: Thing; price: Price | null }[] {
  return owner.properties.get(property)?.map((item) => ({ item, owner, price })) ?? [];
}

function isService({ types }: Thing): boolean {
  return types.some((type) => SERVICE_TYPE.test(type));
}

function isListedService(thing: Thing): boolean {
  if (thing.types.includes('offercatalog')) return TRADE_WORD.test(foldWords(textsOf(thing, 'name')[0] ?? ''));
  return isService(thing) || thing.types.every((type) => type === 'offer' || type === 'listitem');
}

function priceOn(thing: Thing): Price | null {
  const offers = [thing, ...thingsOf(thing, 'offers')];
  for (const holder of offers.flatMap((offer) => [offer, ...thingsOf(offer, 'pricespecification')])) {
    const [exact] = textsOf(holder, 'price');
    const written = exact ?? textsOf(holder, 'minprice')[0] ?? textsOf(holder, 'lowprice')[0];
    const [digits] = written?.match(/\d+(?:[.,]\d+)*/) ?? [];
    const amount = amountOf(digits ?? '');
    const currency = textsOf(holder, 'pricecurrency')[0]?.toUpperCase() ?? '';
    const [unitText] = [holder, ...thingsOf(holder, 'referencequantity')].flatMap((one) => textsOf(one, 'unittext'));
    const { unit } = unitAfter(unitText ? `/${unitText.replace(/^per /i, '')}` : '');
    const isLowest = !exact || /\d\s?[-–+]/.test(exact);
    if (amount > 0) return priceOf(amount, /^[A-Z]{3}$/.test(currency) ? currency : null, isLowest, unit);
  }
  return null;
}
