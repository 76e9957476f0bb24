import { MAX_SOURCE_TEXT_CHARS } from '../model/listing.js';
import type { Feature } from './score.js';

/** How a fact was read from its page. */
export type Method = 'json-ld' | 'microdata' | 'rdfa' | 'microformat' | 'embedded' | 'meta' | 'title' | 'link' | 'text';

/** One mention of a fact on a page. Plain JSON: it is stored, so that a 304 loses nothing. */
export interface Candidate<T> {
  value: T;
  method: Method;
  /** What its reader noticed. What each is worth is for `weights.ts` to say. */
  features: Feature[];
  /** As the site wrote it, where that is not the value itself. */
  text?: string;
  /** The index in `Page.blocks` of the line that it was read from. */
  block?: number;
  /** In the header, the footer or site-wide markup: about the site, which may be a chain or a service, and not the page. */
  siteWide?: true;
  /** The index, among the page's addresses, of the one that it stands with. */
  at?: number;
}

export interface PageRef {
  url: string;
  /** ISO 8601. */
  readAt: string;
}

/** A candidate, with the page that gave it, and any others that repeat the header or footer that it stands in. */
export type Found<T> = Candidate<T> & PageRef & { alsoOn?: string[] };

/** What is known before a page is read. */
export interface Hints {
  /** ISO 3166-1 alpha-2. */
  country: string | null;
  now: number;
  /** The page is read after the row's own, which has given the site's navigation and its general notices. */
  isInner?: boolean;
  /** What earlier pages have made sure of, and this one need not be read for. */
  settled?: Settled[];
}

/** `contact` is the address, the phones and the other ways to reach the business. */
export type Settled = 'name' | 'category' | 'contact' | 'hours' | 'booking' | FrameKey;

/** Names the text of a page's header, navigation and footer. */
export type FrameKey = `frame ${string}`;

export function isMarkup({ method }: Candidate<unknown>): boolean {
  return method !== 'text' && method !== 'link' && method !== 'title';
}

export function has({ features }: { features: Feature[] }, feature: Feature): boolean {
  return features.includes(feature);
}

/** The features that hold: `featuresOf({ labelled: true, hidden: false })` gives `['labelled']`. */
export function featuresOf(noticed: Partial<Record<Feature, boolean | undefined>>): Feature[] {
  const features: Feature[] = [];
  for (const feature in noticed) if (noticed[feature as Feature]) features.push(feature as Feature);
  return features;
}

/** A site's wording as a source keeps it: short, and without e-mail addresses, which may be a person's. */
export function excerptOf(text: string): string {
  const start = text.slice(0, 2 * MAX_SOURCE_TEXT_CHARS);
  const kept = start.includes('@') ? start.replace(/(?<!\S)\S*@\S*/g, '…') : start;
  return kept.slice(0, MAX_SOURCE_TEXT_CHARS).toWellFormed().trim();
}
