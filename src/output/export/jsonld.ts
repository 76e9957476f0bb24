import { type Address, DAYS, type Hours, type Service, type SureListing } from '../../model/listing.js';
import { DAY_NAMES } from '../../model/listing-text.js';
import type { SureRecord } from '../../model/record.js';

function postalAddress(address: Address): object {
  return {
    '@type': 'PostalAddress',
    streetAddress: address.street,
    addressLocality: address.locality,
    addressRegion: address.region,
    postalCode: address.postalCode,
    addressCountry: address.country,
  };
}

/** As search engines read them: 00:00 to 00:00 is closed, and a day that runs to midnight closes at 23:59. */
function specifications(spans: string[], when: object): object[] {
  return (spans.length ? spans : ['00:00-00:00']).map((span) => {
    const [opens, closes] = span.replace(/24:00$/, '23:59').split('-');
    return { '@type': 'OpeningHoursSpecification', ...when, opens, closes };
  });
}

function week(hours: Hours): object[] {
  return DAYS.flatMap((day) => {
    const spans = hours[day];
    return spans ? specifications(spans, { dayOfWeek: `https://schema.org/${DAY_NAMES[day]}` }) : [];
  });
}

function offer({ name, price, durationMinutes }: Service): object {
  const priceCurrency = price?.currency;
  return {
    '@type': 'Offer',
    itemOffered: { '@type': 'Service', name, description: durationMinutes && `${durationMinutes} minutes` },
    ...(price?.from
      ? { priceSpecification: { '@type': 'PriceSpecification', minPrice: price.amount, priceCurrency } }
      : { price: price?.amount, priceCurrency }),
  };
}

const oneOrMany = (values: string[] | null): string | string[] | null | undefined =>
  values?.length === 1 ? values[0] : values;

function business(record: SureRecord, listing: SureListing): object {
  const bookable = listing.bookingLinks?.filter(({ status }) => status !== 'broken');
  // schema.org has no terms for these, and a reader must not lose sight of a closure or a refusal.
  const marks = {
    'knockfirst:status': record.status,
    'knockfirst:reason': record.reason,
    'knockfirst:operatingStatus': listing.operatingStatus,
    'knockfirst:aiUse': record.aiUse,
    'knockfirst:readAt': record.readAt,
    'knockfirst:stoppedAt': record.stoppedAt,
  };
  const own = Object.entries(record.columns).map(([name, value]) => [`input:${name}`, value]);
  return {
    '@type': listing.category ?? 'LocalBusiness',
    identifier: record.id,
    name: listing.name,
    url: record.finalUrl ?? record.url,
    telephone: oneOrMany(listing.phones),
    email: oneOrMany(listing.emails),
    address: listing.address && postalAddress(listing.address),
    geo: listing.geo && { '@type': 'GeoCoordinates', ...listing.geo },
    openingHoursSpecification: listing.hours && week(listing.hours),
    specialOpeningHoursSpecification: listing.specialHours?.flatMap(({ from, through, spans }) =>
      specifications(spans, { validFrom: from, validThrough: through }),
    ),
    makesOffer: listing.services?.map(offer),
    potentialAction: bookable?.map(({ url }) => ({ '@type': 'ReserveAction', target: url })),
    sameAs: listing.socials,
    location: listing.locations?.map(({ name, address, phones }) => ({
      '@type': 'Place',
      name,
      address: postalAddress(address),
      telephone: oneOrMany(phones),
    })),
    additionalProperty: [...Object.entries(marks), ...own]
      .filter(([, value]) => value)
      .map(([name, value]) => ({ '@type': 'PropertyValue', name, value })),
  };
}

/** Each listing as a schema.org node. `<` is escaped, so the text is safe to paste into a `<script>` element. */
export async function* businessNodes(records: AsyncIterable<SureRecord>): AsyncGenerator<string> {
  const withoutUnknowns = (_: string, value: unknown): unknown =>
    value === null || (Array.isArray(value) && !value.length) ? undefined : value;
  for await (const record of records) {
    if (record.listing)
      yield JSON.stringify(business(record, record.listing), withoutUnknowns).replaceAll('<', '\\u003c');
  }
}
