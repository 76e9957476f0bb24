import type { AiUse, Refusal } from './outcome.js';

/** The most characters in a snippet or a quote. */
export const MAX_EXCERPT_CHARS = 300;

/** An item's id is a hash of its link of this length. Further items under the same link have more after it. */
export const LINK_ID_CHARS = 14;

/** What a publisher has refused for one item. Limits only ever tighten: what they remove is gone. */
export interface Limits {
  noAi: boolean;
  /** The most characters of its text that may be shown, all excerpts together. */
  maxSnippet: number | null;
  noCopy: boolean;
  /** From when it is not to be listed at all. */
  unlistedAt: number | null;
}

export interface OwnWords {
  headline: string | null;
  summary: string | null;
}

/** How many paragraphs of a followed page were added, changed and removed. */
export interface PageChange<Time = number> {
  /** When the page was last seen as it had been. */
  since: Time;
  added: number;
  changed: number;
  removed: number;
}

/** An item as polling and reading know it. */
export interface Item {
  id: string;
  url: string;
  /** Where the link ends, once it has been followed. An article that was read at its link has none. */
  finalUrl: string | null;
  /** Set where the link's last address was asked for, though no article was read, and it led no further. */
  isEndSeen?: true;
  source: string;
  /** A hash of the feed's own id for it. */
  guid: string | null;
  publisher: string;
  author: string | null;
  sourceHeadline: string | null;
  snippet: string | null;
  quotes: string[];
  /** For a page's change, when it was found. */
  publishedAt: number | null;
  /** The day in the publisher's own time zone, where that is known. */
  publishedOn: string | null;
  change: PageChange | null;
  seenAt: number;
  readAt: number | null;
  /** The subjects' terms that its text held, which outlast the text. */
  terms: string[];
  byModel: OwnWords | null;
  limits: Limits;
  /** Whether all who have a say about AI use have been heard: its source's sites, the one where its link ends, and its page if that is to be read. */
  isHeard: boolean;
  /** Whether its article still waits to be read. */
  toRead: boolean;
  /** Why its article or its host's answer could not be had. */
  refusal: Refusal | null;
  todo: 'work' | 'review' | null;
  retryAt: number;
  tries: number;
}

export type ItemVerdict = 'kept' | 'dismissed';

/** An item with what a person has added to it. */
export interface EditedItem extends Item {
  byPerson: OwnWords | null;
  verdict: ItemVerdict | null;
  note: string | null;
}

/** An item as exported. Times are ISO 8601. */
export interface ItemRecord extends OwnWords {
  id: string;
  url: string;
  source: string;
  publisher: string;
  author: string | null;
  sourceHeadline: string | null;
  snippet: string | null;
  publishedAt: string | null;
  publishedOn: string | null;
  /** Set where the item is a change in a followed page. */
  change: PageChange<string> | null;
  seenAt: string;
  readAt: string | null;
  subjects: string[];
  headlineBy: 'person' | 'model' | null;
  summaryBy: 'person' | 'model' | null;
  quotes: string[];
  aiUse: AiUse;
  verdict: ItemVerdict | null;
  note: string | null;
}

/** "Could not tell" is withheld too. */
export function aiUseOf({ limits, isHeard }: Pick<Item, 'limits' | 'isHeard'>): AiUse {
  return isHeard && !limits.noAi ? 'allowed' : 'withheld';
}
