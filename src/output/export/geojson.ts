import { propertiesOf } from '../../model/listing-fields.js';
import type { SureRecord } from '../../model/record.js';

/** A GeoJSON feature (RFC 7946) with All The Places' property names. What it has no name for starts with `knockfirst:`. */
export function featureOf(record: SureRecord): object {
  const { listing } = record;
  const geo = listing?.geo ?? record.point;
  const properties = {
    ref: record.id,
    '@spider': 'knockfirst',
    '@source_uri': listing?.sources.name?.url ?? record.finalUrl,
    website: record.finalUrl ?? record.url,
    ...(listing && propertiesOf(listing, 'tags')),
    opening_hours: listing?.openingHours,
    'knockfirst:url': record.finalUrl && record.finalUrl !== record.url ? record.url : null,
    'knockfirst:geometry': geo && !listing?.geo ? 'input' : null,
    'knockfirst:parent': record.parent,
    'knockfirst:status': record.status,
    'knockfirst:reason': record.reason,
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
