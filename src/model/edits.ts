import type { Listing } from './listing.js';
import type { Field } from './listing-fields.js';
import type { AiUse } from './outcome.js';
import type { Person } from './store/owners.js';

/** Every field can be corrected. */
export type Correctable = Field;

/** Who did something, why and when. */
export interface Attributed extends Person {
  at: number;
}

export interface Correction extends Attributed {
  /** `null` blanks the fact. */
  value: unknown;
  /** As it was typed. */
  text: string | null;
  /** A hash of the site's own value at the time. When that changes, the correction is put up for review. */
  siteValue: string;
}

/** What a person can be asked about one record. The most serious comes first. */
export const QUESTION_KINDS = ['identity', 'correction', 'contradiction', 'doubt'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** `allow` takes the site's word, and `refuse` does not. */
export type Verdict = 'allow' | 'refuse';

/** A person's answer to a question about one fact. */
export interface Answer extends Attributed {
  kind: Exclude<QuestionKind, 'identity'>;
  field: Correctable;
  verdict: Verdict;
  /** A hash of the values in question. The answer lapses when they change. */
  fingerprint: string;
  /** The correction that the fact had before, which undoing brings back. */
  replaced: Correction | null;
}

/** A row's listing before its corrections, with what belongs to that reading. */
export interface Reading {
  listing: Listing;
  aiUse: AiUse;
  readAt: string | null;
}

/** Another business has been found at a row's URL. */
export interface IdentityHold {
  found: Listing;
  /** The row's last listing, which stays until the new business is accepted. */
  kept: Reading | null;
  /** The last listing was erased. That does not make the new business the row's, so the hold stays. */
  isKeptErased?: true;
  answer: (Attributed & { verdict: Verdict }) | null;
  /** What was said of the last business, once the new one is accepted. Undoing brings it back. */
  setAside?: Pick<Edits, 'corrections' | 'answers'>;
}

/** Hashes that tell a business again, since a row keeps no facts of a site that it has left. */
export type Marks = Record<'names' | 'phones' | 'places', string[]>;

/** What was said of a business that the row no longer leads to. */
export interface FormerEdits extends Pick<Edits, 'corrections' | 'answers'> {
  marks: Marks;
}

/** What people have said, or are being asked, about one row. An erasure deletes it. */
export interface Edits {
  corrections?: Partial<Record<Correctable, Correction>>;
  /** The latest for each kind and field, oldest first. */
  answers?: Answer[];
  identity?: IdentityHold;
  former?: FormerEdits[];
}
