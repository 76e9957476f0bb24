// The columns of a record in CSV and Excel. `output` writes them, and `input` knows them when such a file comes back.
import { type Cell, FIELD_NAMES, FIELDS, type Field } from './listing-fields.js';
import { MATCHED, type SureRecord } from './record.js';

type Columns = Record<string, (record: SureRecord) => Cell>;

/** The columns of the fields from one to another, or to the last. */
function columnsOf(first: Field, next?: Field): Columns {
  const fields = FIELD_NAMES.slice(FIELD_NAMES.indexOf(first), next && FIELD_NAMES.indexOf(next));
  return Object.fromEntries(
    fields.flatMap((field) =>
      Object.entries(FIELDS[field].columns).map(([name, cellOf]) => [
        name,
        ({ listing }: SureRecord) => (listing?.[field] ? cellOf(listing[field]) : null),
      ]),
    ),
  );
}

/** Fields that are added to the table get their columns last, so that no other column moves. */
export const ADDED_COLUMNS: Columns = { parent_key: ({ parent }) => parent, ...columnsOf('menuUrl') };

export const RECORD_COLUMNS: Columns = {
  id: ({ id }) => id,
  url: ({ url }) => url,
  status: ({ status }) => status,
  reason: ({ reason }) => reason,
  ...columnsOf('name', 'hours'),
  opening_hours: ({ listing }) => listing?.openingHours,
  ...columnsOf('hours', 'menuUrl'),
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
  ...ADDED_COLUMNS,
};

/** The heading of the empty column that marks where ours end. */
export const DIVIDER = 'your_columns:';
