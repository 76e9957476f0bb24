// Facts in the terms of schema.org and of OpenStreetMap.
import { type Address, DAYS, type Hours, type Service } from './listing.js';
import { DAY_NAMES } from './listing-text.js';

export function postalAddress(address: Address): object {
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
export function specifications(spans: string[], when: object): object[] {
  return (spans.length ? spans : ['00:00-00:00']).map((span) => {
    const [opens, closes] = span.replace(/24:00$/, '23:59').split('-');
    return { '@type': 'OpeningHoursSpecification', ...when, opens, closes };
  });
}

export function weekSpecifications(hours: Hours): object[] {
  return DAYS.flatMap((day) => {
    const spans = hours[day];
    return spans ? specifications(spans, { dayOfWeek: `https://schema.org/${DAY_NAMES[day]}` }) : [];
  });
}

export function offer({ name, price, durationMinutes }: Service): object {
  const amount = { [price?.from ? 'minPrice' : 'price']: price?.amount, priceCurrency: price?.currency };
  const type = price?.unit ? 'UnitPriceSpecification' : 'PriceSpecification';
  return {
    '@type': 'Offer',
    itemOffered: { '@type': 'Service', name, description: durationMinutes && `${durationMinutes} minutes` },
    ...(price?.from || price?.unit
      ? { priceSpecification: { '@type': type, ...amount, unitText: price.unit } }
      : amount),
  };
}

export const oneOrMany = (values: string[] | null): string | string[] | null | undefined =>
  values?.length === 1 ? values[0] : values;

/** OpenStreetMap's `contact:` keys, by the name in a profile's domain. */
const NETWORKS: Record<string, string> = {
  facebook: 'facebook',
  instagram: 'instagram',
  twitter: 'twitter',
  x: 'twitter',
  linkedin: 'linkedin',
  youtube: 'youtube',
  tiktok: 'tiktok',
  pinterest: 'pinterest',
  yelp: 'yelp',
  tripadvisor: 'tripadvisor',
};

export function contactTags(profiles: string[]): Record<string, string> {
  const contacts: Record<string, string> = {};
  for (const profile of profiles) {
    const label = URL.parse(profile)
      ?.hostname.split('.')
      .find((part) => Object.hasOwn(NETWORKS, part));
    if (label) contacts[`contact:${NETWORKS[label]}`] ??= profile;
  }
  return contacts;
}
