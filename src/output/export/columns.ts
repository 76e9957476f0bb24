import { DAYS } from '../../model/listing.js';
import { DAY_NAMES, locationText, serviceText, spansText, specialHoursText } from '../../model/listing-text.js';
import { type ChangeRecord, MATCHED, type SureRecord } from '../../model/record.js';
import type { Cell, FurtherColumns, TableColumns } from './table.js';

const DAY_COLUMNS: TableColumns<SureRecord> = Object.fromEntries(
  DAYS.map((day) => [
    DAY_NAMES[day].toLowerCase(),
    ({ listing }: SureRecord): Cell => {
      const spans = listing?.hours?.[day];
      return spans && spansText(spans);
    },
  ]),
);

export const RECORD_COLUMNS: TableColumns<SureRecord> = {
  id: ({ id }) => id,
  url: ({ url }) => url,
  status: ({ status }) => status,
  reason: ({ reason }) => reason,
  name: ({ listing }) => listing?.name,
  category: ({ listing }) => listing?.category,
  phone: ({ listing }) => listing?.phones?.[0],
  other_phones: ({ listing }) => listing?.phones?.slice(1),
  street: ({ listing }) => listing?.address?.street,
  locality: ({ listing }) => listing?.address?.locality,
  region: ({ listing }) => listing?.address?.region,
  postal_code: ({ listing }) => listing?.address?.postalCode,
  country: ({ listing }) => listing?.address?.country,
  latitude: ({ listing }) => listing?.geo?.latitude,
  longitude: ({ listing }) => listing?.geo?.longitude,
  opening_hours: ({ listing }) => listing?.openingHours,
  ...DAY_COLUMNS,
  special_hours: ({ listing }) => listing?.specialHours?.map(specialHoursText),
  services: ({ listing }) => listing?.services?.map(serviceText),
  booking_links: ({ listing }) => listing?.bookingLinks?.map(({ url }) => url),
  booking_link_statuses: ({ listing }) => listing?.bookingLinks?.map(({ status }) => status),
  emails: ({ listing }) => listing?.emails,
  socials: ({ listing }) => listing?.socials,
  locations: ({ listing }) => listing?.locations?.map(locationText),
  operating_status: ({ listing }) => listing?.operatingStatus,
  ai_use: ({ aiUse }) => aiUse,
  final_url: ({ finalUrl }) => finalUrl,
  source_urls: ({ listing }) => [...new Set(Object.values(listing?.sources ?? {}).map(({ url }) => url))],
  evidence_url: ({ evidence }) => evidence?.url,
  evidence_quote: ({ evidence }) => evidence?.quote,
  read_at: ({ readAt }) => readAt,
  changed_at: ({ changedAt }) => changedAt,
  stopped_at: ({ stoppedAt }) => stoppedAt,
  next_check_at: ({ nextCheckAt }) => nextCheckAt,
  updated_at: ({ updatedAt }) => updatedAt,
  ...Object.fromEntries(MATCHED.map((field) => [`match_${field}`, ({ match }: SureRecord): Cell => match?.[field]])),
  duplicate_of: ({ duplicateOf }) => duplicateOf,
  record_key: ({ key }) => key,
  record_list: ({ list }) => list,
};

export const FURTHER_RECORD_COLUMNS: FurtherColumns<SureRecord> = {
  ours: ({ listing }) =>
    Object.fromEntries(Object.entries(listing?.custom ?? {}).map(([name, value]) => [`custom.${name}`, value])),
  divider: 'your_columns:',
  users: ({ columns }) => columns,
};

/** Text and lists of text as they are; anything with a structure as JSON. */
function factCell(value: unknown): Cell {
  if (value === null || value === undefined || typeof value === 'string') return value;
  if (!Array.isArray(value) || !value.every((entry) => typeof entry === 'string')) return JSON.stringify(value);
  // The only empty list in a listing is a closed day.
  return value.length ? value : spansText(value);
}

export const CHANGE_COLUMNS: TableColumns<ChangeRecord> = {
  id: ({ id }) => id,
  url: ({ url }) => url,
  name: ({ name }) => name,
  changed_at: ({ changedAt }) => changedAt,
  field: ({ field }) => field,
  summary: ({ summary }) => summary,
  before: ({ before }) => factCell(before),
  after: ({ after }) => factCell(after),
  reason: ({ reason }) => reason,
  key: ({ key }) => key,
  list: ({ list }) => list,
  cursor: ({ cursor }) => cursor,
};
