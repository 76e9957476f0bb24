import type { Facts, Listing, Source } from '../model/listing.js';
import { factText } from '../model/listing-fields.js';

const MAX_VALUE_CHARS = 160;

const short = (text: string): string => (text.length > MAX_VALUE_CHARS ? `${text.slice(0, MAX_VALUE_CHARS)}…` : text);
const percent = (confidence: number): string => `${Math.round(confidence * 100)}%`;

/** Each fact of a listing: how sure it is, where and how it was written, and what else the site says. */
export function factLines(listing: Listing | null): string[] {
  const sources = Object.entries(listing?.sources ?? {}) as [keyof Facts, Source][];
  return sources
    .filter(([field]) => field !== 'openingHours')
    .flatMap(([field, { url, method, confidence, text, rivals = [], entries = [] }]) => {
      const value = factText(field, listing?.[field]);
      const pages = [...new Set([url, ...entries.map((entry) => entry.url)])].join(', ');
      const sure = confidence === undefined ? 'Read' : `${percent(confidence)} sure, read`;
      return [
        `${field}: ${short(value)}`,
        `  ${sure} from ${method} on ${pages}${text && !value.startsWith(text) ? `: “${text}”` : ''}`,
        ...rivals.map((rival) => `  The site also gives ${short(factText(field, rival.value))} on ${rival.url}`),
      ];
    });
}
