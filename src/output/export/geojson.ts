import { addressText } from '../../model/listing-text.js';
import type { SureRecord } from '../../model/record.js';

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

function contactsOf(profiles: string[]): Record<string, string> {
  const contacts: Record<string, string> = {};
  for (const profile of profiles) {
    const label = URL.parse(profile)
      ?.hostname.split('.')
      .find((part) => Object.hasOwn(NETWORKS, part));
    if (label) contacts[`contact:${NETWORKS[label]}`] ??= profile;
  }
  return contacts;
}

/** A GeoJSON feature (RFC 7946) with All The Places' property names. What it has no name for starts with `knockfirst:`. */
export function featureOf(record: SureRecord): object {
  const { listing } = record;
  const address = listing?.address;
  const geo = listing?.geo ?? record.point;
  const properties = {
    ref: record.id,
    '@spider': 'knockfirst',
    '@source_uri': listing?.sources.name?.url ?? record.finalUrl,
    name: listing?.name,
    website: record.finalUrl ?? record.url,
    phone: listing?.phones?.join(';'),
    email: listing?.emails?.join(';'),
    'addr:full': address && addressText(address),
    'addr:street_address': address?.street,
    'addr:city': address?.locality,
    'addr:state': address?.region,
    'addr:postcode': address?.postalCode,
    'addr:country': address?.country,
    opening_hours: listing?.openingHours,
    'website:booking': listing?.bookingLinks?.find(({ status }) => status !== 'broken')?.url,
    ...contactsOf(listing?.socials ?? []),
    end_date: listing?.operatingStatus === 'permanently_closed' ? 'yes' : null,
    'knockfirst:url': record.finalUrl && record.finalUrl !== record.url ? record.url : null,
    'knockfirst:geometry': geo && !listing?.geo ? 'input' : null,
    'knockfirst:status': record.status,
    'knockfirst:reason': record.reason,
    'knockfirst:category': listing?.category,
    'knockfirst:operating_status': listing?.operatingStatus,
    'knockfirst:ai_use': record.aiUse,
    'knockfirst:read_at': record.readAt,
    'knockfirst:stopped_at': record.stoppedAt,
    ...Object.fromEntries(Object.entries(record.columns).map(([name, value]) => [`input:${name}`, value])),
  };
  return {
    type: 'Feature',
    id: record.id,
    geometry: geo ? { type: 'Point', coordinates: [geo.longitude, geo.latitude] } : null,
    properties: Object.fromEntries(Object.entries(properties).filter(([, value]) => value)),
  };
}
