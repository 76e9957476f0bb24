// A fact as a person types it. The extractor reads it, so it is checked and written as any fact is.
import { escapeText } from 'entities';
import { tradeIn } from '../extract/category/mentions.js';
import { schemaTypeOf } from '../extract/category/types.js';
import { countryCodeOf } from '../extract/country.js';
import { extractListing } from '../extract/index.js';
import { numbersIn } from '../extract/phones/numbers.js';
import { durationIn, priceIn } from '../extract/services/price.js';
import { foldName } from '../language/fold.js';
import { CORRECTABLE, type Correctable } from '../model/edits.js';
import { KnockfirstError } from '../model/errors.js';
import type { Facts, Listing } from '../model/listing.js';
import type { CrawlRecord } from '../model/record.js';
import type { StoredRow } from '../model/store/records.js';
import { parseSiteUrl } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import { weekOf } from './match.js';

const MAX_CHARS = 2000;
const MAX_NAME_CHARS = 200;
const OSM_RULE = /^(?:(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH)[-,]?)+ (?:off|closed|(?:\d\d:\d\d-\d\d:\d\d(?:, ?)?)+)$/;

const OTHER_NAMES: Record<string, Correctable> = {
  phone: 'phones',
  telephone: 'phones',
  openinghours: 'hours',
  email: 'emails',
  bookinglink: 'bookingLinks',
  social: 'socials',
  service: 'services',
};

export function fieldNamed(name: string): Correctable {
  const folded = foldName(name);
  const field =
    CORRECTABLE.find((one) => one.toLowerCase() === folded) ??
    (Object.hasOwn(OTHER_NAMES, folded) && OTHER_NAMES[folded]);
  if (!field)
    throw new KnockfirstError('usage', `"${name}" is not a fact of a listing. Choose from ${CORRECTABLE.join(', ')}.`);
  return field;
}

const entriesOf = (text: string, separator = /[;|\n]/): string[] => [
  ...new Set(
    text
      .split(separator)
      .map((entry) => entry.trim())
      .filter(Boolean),
  ),
];

/** Each entry, or `null` if any cannot be read: half a correction would be a wrong one. */
function everyOf<T>(entries: string[], read: (entry: string) => T[] | T | null | undefined): T[] | null {
  const values = entries.map((entry) => [read(entry) ?? []].flat() as T[]);
  return values.length && values.every(({ length }) => length) ? values.flat() : null;
}

/** What the extractor makes of these lines under a heading, on an otherwise bare page. */
function onPage(heading: string, tag: string, lines: string[], country: string | null): Listing | null {
  const body = lines.map((line) => `<${tag}>${escapeText(line)}</${tag}>`).join('');
  const html = `<title>Typed</title><h1>Typed</h1><a href="https://www.fresha.com/a/typed">Book now</a><h2>${heading}</h2>${body}`;
  return extractListing([{ url: 'https://typed.example/', html }], {
    country: (country && countryCodeOf(country)) ?? undefined,
  });
}

interface Reader<F extends Correctable> {
  example: string;
  read(text: string, country: string | null): Facts[F] | null | undefined;
}

const READERS: { [F in Correctable]: Reader<F> } = {
  name: {
    example: 'Alder & Finch Hair',
    read: (text) => (text.length <= MAX_NAME_CHARS && /[\p{L}\p{N}]/u.test(text) ? text.replace(/\s+/g, ' ') : null),
  },
  category: { example: 'HairSalon', read: (text) => schemaTypeOf(foldName(text)) ?? tradeIn(text) },
  phones: {
    example: '+44 141 496 0123',
    read(text, country) {
      const numbers = everyOf(entriesOf(text, /[;,|\n]/), (entry) =>
        numbersIn(entry.replace(/^tel:|\p{Cf}/giu, '').replace(/\p{Pd}/gu, '-'), country),
      );
      return numbers && [...new Set(numbers.map(({ e164 }) => e164))];
    },
  },
  address: {
    example: '12 Alder Row, Glasgow G3 8AA',
    read(text, country) {
      const lines = [entriesOf(text).join(', ')];
      const named = countryCodeOf(lines[0]?.split(',').at(-1)?.trim() ?? '');
      return (
        onPage('Address', 'address', lines, country)?.address ??
        (named ? onPage('Address', 'address', lines, named)?.address : null)
      );
    },
  },
  geo: {
    example: '55.86, -4.28',
    read(text) {
      const [, latitude = Number.NaN, longitude = Number.NaN] =
        /^(-?\d+(?:\.\d+)?)[,;\s]+(-?\d+(?:\.\d+)?)$/.exec(text)?.map(Number) ?? [];
      return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
    },
  },
  hours: {
    example: 'Mon-Fri 9am-5pm; Sat 10:00-14:00; Sun closed',
    read(text, country) {
      const lines = entriesOf(text);
      const hoursOf = (some: string[]): Facts['hours'] | undefined =>
        onPage('Opening hours', 'p', some, country)?.hours;
      const hours = hoursOf(lines);
      // A line without which the week is the same was not understood.
      const isRead = (line: string): boolean =>
        JSON.stringify(hoursOf(lines.filter((other) => other !== line))) !== JSON.stringify(hours);
      if (lines.every(isRead)) return hours;
      // OpenStreetMap's rules may name holidays, or override one another.
      return lines.every((line) => OSM_RULE.test(line)) ? weekOf(lines.join('; ')) : null;
    },
  },
  specialHours: {
    example: 'Closed 25 December 2027',
    read: (text, country) =>
      everyOf(
        entriesOf(text),
        (entry) => onPage('Opening hours', 'p', ['Monday to Friday 9am-5pm', entry], country)?.specialHours,
      ),
  },
  services: {
    example: 'Cut and finish £38; Fringe trim £10',
    read: (text, country) =>
      everyOf(entriesOf(text), (entry) => {
        const price = priceIn(entry, country);
        const rest = price ? `${price.before} ${price.after}` : entry;
        const duration = durationIn(rest);
        const name = (duration?.rest ?? rest).replace(/^[\s,:()-]+|[\s,:()-]+$/g, '');
        return name ? { name, price: price?.price ?? null, durationMinutes: duration?.minutes ?? null } : null;
      }),
  },
  bookingLinks: {
    example: 'https://www.example.com/book',
    read: (text) =>
      everyOf(entriesOf(text, /[;|\s]|,(?=\s)/), (entry) => {
        const url = parseSiteUrl(entry);
        return url && { url: url.href, provider: providerOf(url)?.name ?? null, status: 'unchecked' as const };
      }),
  },
  emails: {
    example: "info@example.com (a role address, never a person's)",
    read: (text, country) =>
      everyOf(entriesOf(text, /[;,|\s]/), (entry) => {
        const [role, host] = entry
          .toLowerCase()
          .replace(/^mailto:/, '')
          .split('@');
        const isRole =
          host &&
          parseSiteUrl(host)?.hostname &&
          onPage('Contact', 'p', [`Email ${role}@typed.example`], country)?.emails;
        return isRole ? `${role}@${host}` : null;
      }),
  },
  socials: {
    example: 'https://www.instagram.com/example',
    read: (text) => everyOf(entriesOf(text, /[;|\s]|,(?=\s)/), (entry) => parseSiteUrl(entry)?.href),
  },
  locations: {
    example: '4 Fennel Street, Leeds LS1 4AB; 9 Forge Road, Sheffield S3 8RA',
    read: (text, country) =>
      everyOf(entriesOf(text), (entry) => {
        const { address = null, phones = null } = onPage('Address', 'address', [entry], country) ?? {};
        return address && { name: null, address, phones };
      }),
  },
  operatingStatus: {
    example: 'permanently closed, or temporarily closed',
    read: (text) =>
      (['permanently', 'temporarily'] as const)
        .map((how) =>
          foldName(text) === `${how}closed` || foldName(text) === `closed${how}` ? (`${how}_closed` as const) : null,
        )
        .find(Boolean),
  },
};

/** The value of a typed fact; `null` blanks it. Throws `input`, with an example, for text that cannot be read. */
export function readFact(field: Correctable, typed: string | null, row: StoredRow, { listing }: CrawlRecord): unknown {
  if (typed === null) {
    if (field === 'name')
      throw new KnockfirstError('input', 'a listing needs a name. Correct it to another one, or remove the row.');
    return null;
  }
  const text = String(typed)
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
  if (text.length > MAX_CHARS) throw new KnockfirstError('input', `a fact is at most ${MAX_CHARS} characters.`);
  const country =
    row.country ?? listing?.address?.country ?? numbersIn(listing?.phones?.[0] ?? '', null)[0]?.country ?? null;
  const { read, example } = READERS[field];
  const value = read(text, country);
  if (!value)
    throw new KnockfirstError(
      'input',
      `"${text}" cannot be read as ${field}${country ? ` in ${country}` : ''}. Write it like this: ${example}`,
    );
  return value;
}
