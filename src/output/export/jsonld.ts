import { setOf } from '../../language/word-list.js';
import type { SureListing } from '../../model/listing.js';
import { propertiesOf } from '../../model/listing-fields.js';
import type { SureRecord } from '../../model/record.js';

/** Categories that schema.org makes only an organisation or only a place, so that hours or offers do not belong on them. */
const NO_LOCAL_BUSINESS =
  setOf(`MedicalOrganization, VeterinaryCare, DiagnosticLab, EducationalOrganization, School, Preschool,
  Museum, Aquarium, Zoo, PerformingArtsTheater`);

function business(record: SureRecord, listing: SureListing): object {
  // schema.org has no terms for these, and a reader must not lose sight of a closure or a refusal.
  const marks = {
    'knockfirst:parent': record.parent,
    'knockfirst:status': record.status,
    'knockfirst:reason': record.reason,
    'knockfirst:operatingStatus': listing.operatingStatus,
    'knockfirst:aiUse': record.aiUse,
    'knockfirst:readAt': record.readAt,
    'knockfirst:stoppedAt': record.stoppedAt,
  };
  const own = Object.entries(record.columns).map(([name, value]) => [`input:${name}`, value]);
  return {
    '@type': 'LocalBusiness',
    identifier: record.id,
    url: record.finalUrl ?? record.url,
    ...propertiesOf(listing, 'schemaOrg'),
    ...(NO_LOCAL_BUSINESS.has(listing.category ?? '') && { '@type': [listing.category, 'LocalBusiness'] }),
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
