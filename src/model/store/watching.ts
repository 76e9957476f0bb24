import type { Item } from '../item.js';
import type { Restriction } from '../restriction.js';
import type { SourceRow, SourceState, WatchedSource } from '../source.js';

/** `Memory` is what a poll keeps for the next one. */
export interface PollReport<Memory> extends SourceState {
  url: string;
  memory: Memory | null;
  /** The links listed so far; left out if they have not changed. */
  seen?: string;
  /** New items. One that another source has is taken over only if it is unread and this claim is better. */
  items: ClaimedItem[];
}

export interface Sources {
  /** Adds a source, or brings its row up to date. An owner's stop adds nothing, and is given back. */
  register(row: SourceRow): Promise<Restriction | null>;
  /** Notes that a list now names just these sources, and gives those that it has lost. `null` is for addresses that were typed out. */
  relist(list: string | null, urls: Set<string>): Promise<string[]>;
  /** Deletes what the owners' stops on a source's sites cover. */
  eraseStopped(source: WatchedSource): Promise<void>;
  get<Memory>(url: string): Promise<(WatchedSource & { memory: Memory | null }) | null>;
  seen(url: string): Promise<string>;
  /** The sources that have a poll or an article to see to, the most overdue first. */
  due(now: number): Promise<{ url: string; dueAt: number; removedAt: number | null }[]>;
  /** Stores a poll in one piece, unless an owner's stop or pause covers one of the source's sites: then it stores only a refusal, and gives the restriction. */
  save<Memory>(report: PollReport<Memory>): Promise<Restriction | null>;
  /** Ends a turn of work on a source. `null` leaves it for a person. */
  settle(url: string, dueAt: number | null): Promise<void>;
}

/** An item, and how good its source's claim to it is. */
export type ClaimedItem = Item & { claim: number };

/** An article's main text, and when it must be gone; `null` for a licensed copy. */
export interface Body {
  text: string;
  until: number | null;
}

export interface Items {
  /** Stored items whose id starts with one of these links' ids, or that have one of these GUIDs in this source. */
  known(source: string, ids: string[], guids: string[]): Promise<ClaimedItem[]>;
  /** The id of a listed item, other than `except`, that is this article or has been found to lead to it. */
  leadingTo(article: { id: string; url: string }, except: string): Promise<string | null>;
  /** A source's items that wait to be read or summarised, the newest first. */
  pending(source: string, most: number): Promise<Item[]>;
  ofSource(source: string): AsyncIterable<Item[]>;
  bodyOf(id: string): Promise<string | null>;
  /** Stores changes to an item that still exists. Its limits decide whether its body is stored, or stays. */
  update(item: Item, body?: Body): Promise<void>;
  /** Clears the store's files of the text that `update` has removed. */
  scrub(): Promise<void>;
}
