// Each fact of a listing, declared once: how it is typed in, compared, shown and exported.
import {
  type Address,
  type BookingLink,
  DAYS,
  type Facts,
  type Geo,
  type Hours,
  type Location,
  type OperatingStatus,
  type Service,
  type SpecialHours,
  type SureListing,
} from './listing.js';
import { contactTags, offer, oneOrMany, postalAddress, specifications, weekSpecifications } from './listing-terms.js';
import {
  addressText,
  DAY_NAMES,
  hoursText,
  locationText,
  serviceText,
  spansText,
  specialHoursText,
} from './listing-text.js';

/** `openingHours` only restates `hours` and `specialHours`. */
export type Field = Exclude<keyof Facts, 'openingHours'>;

/** The kinds of value that a person can type. `listings/parsers.ts` has a parser for each. */
export interface Parsed {
  text: string;
  url: string;
  category: string;
  phone: string;
  email: string;
  address: Address;
  geo: Geo;
  hours: Hours;
  specialHours: SpecialHours;
  service: Service;
  bookingLink: BookingLink;
  location: Location;
  operatingStatus: OperatingStatus;
  date: string;
}

/** A list becomes one cell, with ` | ` between its entries. */
export type Cell = string | number | readonly string[] | null | undefined;

/** For a list, `Entry` is one of its entries; for any other fact, the `Value` itself. */
interface Declaration<Value, Entry> {
  label: string;
  /** What else `correct` takes for its name, beside the singular of a list's. */
  otherNames?: string[];
  /** Whether its absence is a gap, which is counted and can be searched for. */
  isCovered?: true;
  parser: { [Kind in keyof Parsed]: Parsed[Kind] extends Entry ? Kind : never }[keyof Parsed];
  /** As a person would type it. */
  example: string;
  /** The part of an entry in which a difference is a change. By default, all of it. */
  compared?(entry: Entry): unknown;
  /** An entry on one line. By default it is text already. */
  text?(entry: Entry): string;
  /** Its columns in CSV and Excel. */
  columns: Record<string, (value: Value) => Cell>;
  /** Its properties in GeoJSON. */
  tags?(value: Value): Record<string, string | null | undefined>;
  /** Its properties in JSON-LD. */
  schemaOrg?(value: Value): object;
}

export type ValueOf<F extends Field> = NonNullable<Facts[F]>;
type Table = {
  [F in Field]: ValueOf<F> extends (infer Entry)[]
    ? Declaration<ValueOf<F>, Entry> & { isList: true }
    : Declaration<ValueOf<F>, ValueOf<F>> & { isList?: never };
};

const itself = <T>(value: T): T => value;
const bookable = (links: BookingLink[]): BookingLink[] => links.filter(({ status }) => status !== 'broken');

const TABLE = {
  name: {
    label: 'Name',
    parser: 'text',
    example: 'Alder & Finch Hair',
    columns: { name: itself },
    tags: (name) => ({ name }),
    schemaOrg: (name) => ({ name }),
  },
  category: {
    label: 'Category',
    isCovered: true,
    parser: 'category',
    example: 'HairSalon',
    columns: { category: itself },
    tags: (category) => ({ 'knockfirst:category': category }),
    schemaOrg: (category) => ({ '@type': category }),
  },
  phones: {
    label: 'Phone',
    otherNames: ['telephone'],
    isList: true,
    isCovered: true,
    parser: 'phone',
    example: '+44 141 496 0123',
    columns: { phone: ([main]) => main, other_phones: (phones) => phones.slice(1) },
    tags: (phones) => ({ phone: phones.join(';') }),
    schemaOrg: (phones) => ({ telephone: oneOrMany(phones) }),
  },
  address: {
    label: 'Address',
    isCovered: true,
    parser: 'address',
    example: '12 Alder Row, Glasgow G3 8AA',
    text: addressText,
    columns: {
      street: ({ street }) => street,
      locality: ({ locality }) => locality,
      region: ({ region }) => region,
      postal_code: ({ postalCode }) => postalCode,
      country: ({ country }) => country,
    },
    tags: (address) => ({
      'addr:full': addressText(address),
      'addr:street_address': address.street,
      'addr:city': address.locality,
      'addr:state': address.region,
      'addr:postcode': address.postalCode,
      'addr:country': address.country,
    }),
    schemaOrg: (address) => ({ address: postalAddress(address) }),
  },
  geo: {
    label: 'Map position',
    isCovered: true,
    parser: 'geo',
    example: '55.86, -4.28',
    text: ({ latitude, longitude }) => `${latitude}, ${longitude}`,
    columns: { latitude: ({ latitude }) => latitude, longitude: ({ longitude }) => longitude },
    schemaOrg: (geo) => ({ geo: { '@type': 'GeoCoordinates', ...geo } }),
  },
  hours: {
    label: 'Hours',
    otherNames: ['openingHours'],
    isCovered: true,
    parser: 'hours',
    example: 'Mon-Fri 9am-5pm; Sat 10:00-14:00; Sun closed',
    text: hoursText,
    columns: Object.fromEntries(
      DAYS.map((day) => [DAY_NAMES[day].toLowerCase(), (hours: Hours) => hours[day] && spansText(hours[day])]),
    ),
    schemaOrg: (hours) => ({ openingHoursSpecification: weekSpecifications(hours) }),
  },
  specialHours: {
    label: 'Special hours',
    isList: true,
    isCovered: true,
    parser: 'specialHours',
    example: 'Closed 25 December 2027',
    text: specialHoursText,
    columns: { special_hours: (entries) => entries.map(specialHoursText) },
    schemaOrg: (entries) => ({
      specialOpeningHoursSpecification: entries.flatMap(({ from, through, spans }) =>
        specifications(spans, { validFrom: from, validThrough: through }),
      ),
    }),
  },
  services: {
    label: 'Services',
    isList: true,
    isCovered: true,
    parser: 'service',
    example: 'Cut and finish £38; Fringe trim £10',
    text: serviceText,
    columns: { services: (services) => services.map(serviceText) },
    schemaOrg: (services) => ({ makesOffer: services.map(offer) }),
  },
  bookingLinks: {
    label: 'Booking links',
    isList: true,
    isCovered: true,
    parser: 'bookingLink',
    example: 'https://www.example.com/book',
    compared: ({ url }) => url,
    text: ({ url }) => url,
    columns: {
      booking_links: (links) => links.map(({ url }) => url),
      booking_link_statuses: (links) => links.map(({ status }) => status),
    },
    tags: (links) => ({ 'website:booking': bookable(links)[0]?.url }),
    schemaOrg: (links) => ({
      potentialAction: bookable(links).map(({ url }) => ({ '@type': 'ReserveAction', target: url })),
    }),
  },
  emails: {
    label: 'Email',
    isList: true,
    isCovered: true,
    parser: 'email',
    example: "info@example.com (a role address, never a person's)",
    columns: { emails: itself },
    tags: (emails) => ({ email: emails.join(';') }),
    schemaOrg: (emails) => ({ email: oneOrMany(emails) }),
  },
  socials: {
    label: 'Social profiles',
    isList: true,
    isCovered: true,
    parser: 'url',
    example: 'https://www.instagram.com/example',
    columns: { socials: itself },
    tags: contactTags,
    schemaOrg: (sameAs) => ({ sameAs }),
  },
  locations: {
    label: 'Branches',
    isList: true,
    isCovered: true,
    parser: 'location',
    example: '4 Fennel Street, Leeds LS1 4AB; 9 Forge Road, Sheffield S3 8RA',
    text: locationText,
    columns: { locations: (branches) => branches.map(locationText) },
    schemaOrg: (branches) => ({
      location: branches.map(({ name, address, phones, operatingStatus }) => ({
        '@type': 'Place',
        name,
        address: postalAddress(address),
        telephone: oneOrMany(phones),
        'knockfirst:operatingStatus': operatingStatus,
      })),
    }),
  },
  operatingStatus: {
    label: 'Closure',
    parser: 'operatingStatus',
    example: 'permanently closed, or temporarily closed',
    columns: { operating_status: itself },
    tags: (status) => ({
      end_date: status === 'permanently_closed' ? 'yes' : null,
      'knockfirst:operating_status': status,
    }),
  },
  menuUrl: {
    label: 'Menu',
    otherNames: ['menu'],
    parser: 'url',
    example: 'https://www.example.com/menu',
    columns: { menu_url: itself },
    tags: (url) => ({ 'website:menu': url }),
    schemaOrg: (hasMenu) => ({ hasMenu }),
  },
  orderUrl: {
    label: 'Ordering link',
    parser: 'url',
    example: 'https://www.example.com/order',
    columns: { order_url: itself },
    tags: (url) => ({ 'website:orders': url }),
    schemaOrg: (target) => ({ potentialAction: [{ '@type': 'OrderAction', target }] }),
  },
  logoUrl: {
    label: 'Logo',
    otherNames: ['logo'],
    parser: 'url',
    example: 'https://www.example.com/logo.png',
    // A picture's query mostly holds its size, or a number that each release of the site changes.
    compared: (url) => url.replace(/(\.(?:png|jpe?g|gif|svg|webp|avif))\?.*/i, '$1'),
    columns: { logo_url: itself },
    tags: (url) => ({ 'knockfirst:logo': url }),
    schemaOrg: (logo) => ({ logo }),
  },
  cuisines: {
    label: 'Cuisines',
    isList: true,
    parser: 'text',
    example: 'Italian; Seafood',
    columns: { cuisines: itself },
    tags: (cuisines) => ({ cuisine: cuisines.join(';').toLowerCase().replaceAll(' ', '_') }),
    schemaOrg: (cuisines) => ({ servesCuisine: oneOrMany(cuisines) }),
  },
  priceRange: {
    label: 'Price range',
    parser: 'text',
    example: '££',
    columns: { price_range: itself },
    tags: (range) => ({ 'knockfirst:price_range': range }),
    schemaOrg: (priceRange) => ({ priceRange }),
  },
  closesOn: {
    label: 'Last open day',
    parser: 'date',
    example: '2027-09-30',
    columns: { closes_on: itself },
    tags: (date) => ({ 'knockfirst:closes_on': date }),
    schemaOrg: (date) => ({ 'knockfirst:closesOn': date }),
  },
} satisfies Table;

/** For code that treats all fields alike. `TABLE` has tied each field's functions to its own type. */
export const FIELDS = TABLE as unknown as Record<
  Field,
  Omit<Declaration<unknown, unknown>, 'parser'> & { parser: keyof Parsed; isList?: true }
>;
export const FIELD_NAMES = Object.keys(TABLE) as Field[];

export type CoveredField = { [F in Field]: (typeof TABLE)[F] extends { isCovered: true } ? F : never }[Field];
export const COVERED_FIELDS = FIELD_NAMES.filter((field): field is CoveredField => FIELDS[field].isCovered === true);

/** Any fact on one line. Text stays as it is. */
export function factText(field: keyof Facts, value: unknown): string {
  if (value === null || value === undefined) return 'none';
  const { text = String } = field === 'openingHours' ? {} : FIELDS[field];
  return [value]
    .flat()
    .map((entry) => (typeof entry === 'string' ? entry : text(entry)))
    .join('; ');
}

/** A fact without the parts in which a difference is no change. */
export function comparedOf(field: Field, value: unknown): unknown {
  const { compared } = FIELDS[field];
  if (!compared || value === null || value === undefined) return value;
  return Array.isArray(value) ? value.map(compared) : compared(value);
}

/** A listing's properties in GeoJSON or JSON-LD. Lists that two fields give under one name are joined. */
export function propertiesOf(listing: SureListing, format: 'tags' | 'schemaOrg'): Record<string, unknown> {
  const properties: Record<string, unknown> = {};
  for (const field of FIELD_NAMES)
    for (const [name, value] of Object.entries((listing[field] && FIELDS[field][format]?.(listing[field])) || {}))
      properties[name] = name in properties ? [properties[name], value].flat() : value;
  return properties;
}
