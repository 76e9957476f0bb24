import { foldName } from './fold.js';
import { REGION_CODES } from './place-names.js';
import { entriesOf } from './word-list.js';

const BY_SPELLING = new Map(
  Object.entries(REGION_CODES).flatMap(([country, regions]) =>
    entriesOf(regions).flatMap((region) => {
      const spellings = region.split('=');
      return spellings.map((spelling) => [country + foldName(spelling), spellings[0]]);
    }),
  ),
);

/** The code of a state, province or territory. */
export function regionCode(text: string, country: string): string | undefined {
  return BY_SPELLING.get(country + foldName(text));
}
