/** How a fact was read from its page. */
export type Method = 'json-ld' | 'microdata' | 'rdfa' | 'microformat' | 'embedded' | 'meta' | 'title' | 'link' | 'text';

/** One page's claim about one fact. Plain JSON: it is stored, so that a 304 loses nothing. */
export interface Candidate<T> {
  value: T;
  method: Method;
  /** From 0 to 1: how far this claim can be trusted on its own. */
  weight: number;
  /** The index in `Page.blocks` of the line that it was read from, which ties a branch's facts together. */
  block?: number;
}

/** A candidate, with the page that gave it. */
export interface Found<T> extends Candidate<T> {
  url: string;
  readAt: string;
}

/** What is known before a page is read. */
export interface Hints {
  /** ISO 3166-1 alpha-2. */
  country: string | null;
  now: number;
}
