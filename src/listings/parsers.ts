// A parser for each kind of typed value. They use the readers of sites' text, so a value is written as any fact is.
import { parseAddress } from '../extract/address/index.js';
import { countryCodeOf, countryNamed } from '../extract/country.js';
import { isRoleMailbox } from '../extract/emails.js';
import type { HoursFact } from '../extract/hours/fact.js';
import { readHours } from '../extract/hours/grammar.js';
import { numbersIn, withKeypadDigits } from '../extract/phones/numbers.js';
import { durationIn, priceIn } from '../extract/services/price.js';
import { schemaTypeOf } from '../language/business-types.js';
import { foldName } from '../language/fold.js';
import { tradeIn } from '../language/trade-mentions.js';
import type { Address, Hours, Location, Service } from '../model/listing.js';
import type { Parsed } from '../model/listing-fields.js';
import { parseSiteUrl } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import { weekOf } from './match.js';

/** The row's country, and the time from which a date with no year is counted. */
export interface Context {
  country: string | null;
  now: number;
}

const MAX_NAME_CHARS = 200;
const OSM_RULE = /^(?:(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH)[-,]?)+ (?:off|closed|(?:\d\d:\d\d-\d\d:\d\d(?:, ?)?)+)$/;

/** What parts the entries of a list, where more than `;`, `|` and a new line does. */
const SEPARATORS: { [Kind in keyof Parsed]?: RegExp } = {
  text: /[;,|\n]/,
  phone: /[;,|\n]/,
  email: /[;,|\s]/,
  url: /[;|\s]|,(?=\s)/,
  bookingLink: /[;|\s]|,(?=\s)/,
};

export function splitTyped(text: string, kind: keyof Parsed): string[] {
  const entries = text.split(SEPARATORS[kind] ?? /[;|\n]/).map((entry) => entry.trim());
  return [...new Set(entries.filter(Boolean))];
}

type Parser<Value> = (text: string, context: Context) => Value | Value[] | null | undefined;

/** Each gives nothing for text that it cannot read, and a list for text that holds several entries. */
export const PARSERS = {
  text: (text) =>
    text.length <= MAX_NAME_CHARS && /[\p{L}\p{N}\p{Sc}]/u.test(text) ? text.replace(/\s+/g, ' ') : null,
  url: (text) => urlOf(text)?.href,
  category: (text) => schemaTypeOf(foldName(text)) ?? tradeIn(text),
  phone: phonesOf,
  email(text) {
    const [, role = '', host = ''] = /^(?:mailto:)?([^@]+)@([^@/:?#]+)$/.exec(text.toLowerCase()) ?? [];
    return isRoleMailbox(role) && parseSiteUrl(host) ? `${role}@${host}` : null;
  },
  address: addressOf,
  geo(text) {
    const [, latitude = Number.NaN, longitude = Number.NaN] =
      /^(-?\d+(?:\.\d+)?)[,;\s]+(-?\d+(?:\.\d+)?)$/.exec(text)?.map(Number) ?? [];
    return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
  },
  hours: hoursOf,
  specialHours: (text, context) => factsIn([text], context).flatMap(({ special }) => special ?? []),
  service: serviceOf,
  bookingLink(text) {
    const url = urlOf(text);
    return url && { url: url.href, provider: providerOf(url)?.name ?? null, status: 'unchecked' as const };
  },
  location: locationOf,
  operatingStatus(text) {
    const how = /^(?:(permanently|temporarily)closed|closed(permanently|temporarily))$/.exec(foldName(text));
    return how && ((how[1] ?? how[2]) === 'permanently' ? 'permanently_closed' : 'temporarily_closed');
  },
  date: (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : null),
} satisfies { [Kind in keyof Parsed]: Parser<Parsed[Kind]> };

/** A link keeps its fragment, which may be all that leads to the menu or the venue. */
function urlOf(text: string): URL | null {
  const url = parseSiteUrl(text);
  if (url) url.hash = /#\S*/.exec(text)?.[0] ?? '';
  return url;
}

function phonesOf(text: string, { country }: Context): string[] {
  const run = withKeypadDigits(text.replace(/^tel:|\p{Cf}/giu, '').replace(/\p{Pd}/gu, '-'));
  return numbersIn(run, country).map(({ e164 }) => e164);
}

/** A person's address stands even in a form that the reader does not know: its last part is then the town. */
function addressOf(text: string, context: Context): Address | null {
  const parts = text.split(/[,;|\n]/).flatMap((part) => part.trim() || []);
  const last = parts.at(-1) ?? '';
  const named = countryNamed(last);
  const country = named ?? context.country;
  const line = parts.join(', ');
  const read = parseAddress(line, country) ?? (/^[A-Z]{2}$/.test(last) && parseAddress(line, countryCodeOf(last)));
  if (read) return { ...read, postalCode: read.postalCode?.toUpperCase() ?? null };
  // Singapore is a town as well as a country.
  if (named && parts.length > 2) parts.pop();
  const postalCode = parts.length > 2 && /^[\d -]{3,10}$/.test(parts.at(-1) ?? '') ? (parts.pop() ?? null) : null;
  const locality = parts.pop() ?? '';
  const street = parts.join(', ');
  return [street, locality].every((part) => /\p{L}/u.test(part))
    ? { street, locality, region: null, postalCode, country }
    : null;
}

/** An address, and after it any phones. */
function locationOf(text: string, context: Context): Location | null {
  const parts = text.split(',');
  const first = parts.findIndex((part, at) => at > 1 && phonesOf(part, context).length > 0);
  const address = addressOf(first < 0 ? text : parts.slice(0, first).join(), context);
  const phones = first < 0 ? null : parts.slice(first).flatMap((part) => phonesOf(part, context));
  return address && { name: null, address, phones };
}

function factsIn(lines: string[], context: Context): HoursFact[] {
  return readHours(lines, { lang: '', title: '' }, context).map(({ fact }) => fact);
}

function hoursOf(text: string, context: Context): Hours | null {
  const lines = splitTyped(text, 'hours');
  const weekIn = (some: string[]): Hours => factsIn(some, context)[0]?.week ?? {};
  const week = weekIn(lines);
  // A line without which the week is the same was not understood.
  const isRead = (line: string): boolean =>
    JSON.stringify(weekIn(lines.filter((other) => other !== line))) !== JSON.stringify(week);
  if (lines.length && lines.every(isRead)) return week;
  // OpenStreetMap's rules may name holidays, or override one another.
  return lines.every((line) => OSM_RULE.test(line)) ? weekOf(lines.join('; ')) : null;
}

function serviceOf(text: string, { country }: Context): Service | null {
  const price = priceIn(text, country);
  const rest = price ? `${price.before} ${price.after}` : text;
  const duration = durationIn(rest);
  const name = (duration?.rest ?? rest).replace(/^[\s,:()-]+|[\s,:()-]+$/g, '');
  return name ? { name, price: price?.price ?? null, durationMinutes: duration?.minutes ?? null } : null;
}
