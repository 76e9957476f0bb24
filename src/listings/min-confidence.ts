import { listConfidence } from '../extract/sources.js';
import { KnockfirstError } from '../model/errors.js';
import type { Facts, Listing, SureListing } from '../model/listing.js';

export function checkConfidence(least: number): void {
  if (!(least >= 0 && least <= 1))
    throw new KnockfirstError('usage', 'a confidence is a number from 0 to 1, such as 0.9.');
}

export function lacksConfidence({ sources }: Pick<Listing, 'sources'>): boolean {
  return Object.values(sources).some((source) => source && source.confidence === undefined);
}

/**
 * The listing with `null` for each fact below a confidence, its name too. A list keeps the entries that reach it.
 * A fact with no confidence, as 0.1.0 stored them, is not known to be below any, and stays.
 */
export function withMinConfidence(listing: Listing, least: number): SureListing {
  const kept = { ...listing, sources: { ...listing.sources } };
  for (const [field, source] of Object.entries(listing.sources) as [keyof Facts, Listing['sources']['name']][]) {
    const all = source?.entries?.map((entry, index) => ({ entry, value: (listing[field] as unknown[])[index] }));
    const sure = all?.filter(({ entry }) => entry.confidence >= least) ?? [];
    const confidence = (): number =>
      listConfidence(
        field,
        sure.map(({ entry }) => entry.confidence),
      );
    // Phones are right only together, so several sure ones can still make a doubtful list.
    while (sure.length > 1 && confidence() < least) sure.pop();
    if (all ? sure.length === all.length : (source?.confidence ?? least) >= least) continue;
    const [first] = sure;
    Object.assign(kept, { [field]: first ? sure.map(({ value }) => value) : null });
    if (first && source) {
      const entries = sure.map(({ entry }) => entry);
      kept.sources[field] = { ...first.entry, readAt: source.readAt, confidence: confidence(), entries };
    } else delete kept.sources[field];
  }
  return kept;
}
