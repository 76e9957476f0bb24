// Which business an address is of, as far as the address alone can tell.
import { unescape as percentDecoded } from 'node:querystring';
import { LRUCache } from 'lru-cache';
import { LOCALES, PHONE_HOST, SWITCH_VALUE, VIEW_STEPS, VISITOR_KEYS } from './address-words.js';
import type { Kind } from './input-row.js';
import { domainOf, MAX_URL_CHARS, siteHostOf, withoutTracking } from './url.js';

/** Whether a site's host is its business's own, or shared with other businesses. */
export type Hosting = 'own' | 'shared';

export function hostingOf(kind: Kind | null): Hosting | null {
  return kind === 'service' ? 'shared' : kind;
}

/** An address without what differs from one visitor to the next: language, device, letter case, tracking and view. */
export interface Address {
  host: string;
  steps: string[];
  /** `key=value`, sorted. */
  params: string[];
}

const PAGE_ENDING = /(?:(?:\.[a-z]{2}(?:-[a-z]{2})?)?\.(?:s?html?|php|aspx?|jsp))+$/;
/** One letter, as in `/a/alder-finch`, is a folder of businesses and not one of them. */
const MIN_NAME_CHARS = 2;

function isLocale(word: string): boolean {
  return LOCALES.has(/^([a-z]{2})(?:[-_](?:[a-z]{2}|han[st]|\d{3}))?$/.exec(word)?.[1] ?? '');
}

/** The host without the label of a phone's or a language's version: `m.shop.example` is `shop.example`. */
export function mainHostOf(hostname: string): string {
  const host = siteHostOf(hostname);
  const [label = ''] = host.split('.', 1);
  const isVersion = (PHONE_HOST.test(label) || isLocale(label)) && host !== domainOf(host);
  return isVersion ? mainHostOf(host.slice(label.length + 1)) : host;
}

/** One spelling of a step, a key or a value, which reads back as itself. */
function spelt(written: string): string {
  const text = percentDecoded(written).toLowerCase().normalize().toWellFormed();
  return encodeURIComponent(text).replace(/%(?:40|2C|3A)/g, decodeURIComponent);
}

/** An address in one spelling, with its language steps and its visitor's keys. */
export function fullAddressOf(url: URL): Address {
  const steps = url.pathname
    .split('/')
    .map((step) => spelt(step.replace(/;.*/, '')).replace(PAGE_ENDING, ''))
    .filter((step) => step && step !== 'index' && step !== 'default');
  const params = withoutTracking(url)
    .search.slice(1)
    .split('&')
    .flatMap((pair) => {
      const [key = '', ...rest] = pair.replaceAll('+', ' ').split('=');
      const [name, value] = [spelt(key), spelt(rest.join('='))];
      if (!name || SWITCH_VALUE.test(value)) return [];
      return rest.length ? (value ? `${name}=${value}` : []) : name;
    });
  return { host: mainHostOf(url.hostname), steps, params: [...new Set(params)].sort() };
}

export const keyOf = (param: string): string => param.replace(/=.*/, '');

export function addressOf(url: URL): Address {
  const { host, steps, params } = fullAddressOf(url);
  return {
    host,
    // A last step may be a business whose name looks like a language.
    steps: steps.every(isLocale) ? [] : steps.filter((step, at) => !isLocale(step) || at === steps.length - 1),
    params: params.filter((param) => !VISITOR_KEYS.has(keyOf(param))),
  };
}

export const partsOf = ({ steps, params }: Address): string[] => [...steps, ...params];

export function isView(step: string): boolean {
  return VIEW_STEPS.has(step) || isLocale(step);
}

/** The business's own page, of which this address is a view: `/alder-finch/reviews` is `/alder-finch`. */
export function pageOf(url: URL): Address {
  const address = addressOf(url);
  const named = address.steps.findLastIndex((step) => !isView(step));
  const isName = (address.steps[named]?.length ?? 0) >= MIN_NAME_CHARS;
  return { ...address, steps: address.steps.slice(0, named + (isName ? 1 : 2)) };
}

export function isWholeHost({ steps, params }: Address): boolean {
  return !steps.length && !params.length;
}

/** Whether an address is another, lies below it, or adds to its query. */
export function isWithin(inner: Address, outer: Address): boolean {
  return (
    inner.host === outer.host &&
    outer.steps.every((step, at) => inner.steps[at] === step) &&
    outer.params.every((param) => inner.params.includes(param))
  );
}

export function pathOf({ steps, params }: Address): string {
  return `/${steps.join('/')}${params.length ? `?${params.join('&')}` : ''}`;
}

/** An address as it is stored: `shop.example`, or `slots.example/a/alder-finch`. */
export function identityOf(address: Address): string {
  return address.host + (isWholeHost(address) ? '' : pathOf(address));
}

/** Every request to a service is held against each of its stops. */
const READ = new LRUCache<string, { address: Address; parts: string[] }>({
  max: 10_000,
  memoMethod: (text) => {
    const url = new URL(`https://${text}`);
    return { address: addressOf(url), parts: partsOf(fullAddressOf(url)) };
  },
});

export function addressOfIdentity(text: string): Address {
  return READ.memo(text).address;
}

/** Whether an address has every step and key of another, even one such as `/us/` or `ref=` that seldom tells businesses apart. */
export function hasPartsOf(text: string, other: string): boolean {
  const { parts } = READ.memo(text);
  return READ.memo(other).parts.every((part) => parts.includes(part));
}

/** The identity of the business at a URL: its host if that is its own, and otherwise its page there. */
export function businessAt(url: URL, hosting: Hosting | null = null): string {
  // PostgreSQL indexes no longer text, and spelling can make an address three times as long.
  return hosting === 'own' ? mainHostOf(url.hostname) : identityOf(pageOf(url)).slice(0, MAX_URL_CHARS);
}
