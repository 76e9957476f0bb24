import type { PageSignals } from '../analyse/signals.js';
import { clipped } from '../analyse/sources/text.js';
import type { Permit } from '../consent/permit.js';
import type { Item, Limits } from '../model/item.js';

export const NO_LIMITS: Limits = { noAi: false, maxSnippet: null, noCopy: false, unlistedAt: null };
/** Only the link, the headline and the date. */
export const BARE: Limits = { noAi: true, maxSnippet: 0, noCopy: true, unlistedAt: null };
export const UNLISTED: Limits = { ...BARE, unlistedAt: 0 };

/** What an origin's signals and terms, and a reply's own, refuse for one URL. */
export function limitsOn(permit: Permit<'poll' | 'read'>, url: URL, signals?: PageSignals): Limits {
  const { stop, reserved, aiRefusal, maxSnippet, noarchive } = permit.stanceOn(url, signals);
  if (stop) return UNLISTED;
  if (reserved) return BARE;
  // `unavailable_after`: a stop that has yet to begin.
  const ends = signals?.statements.flatMap(({ effect, fromMs }) => (effect === 'stop' && fromMs) || []) ?? [];
  return { noAi: Boolean(aiRefusal ?? permit.aiRefusal), maxSnippet, noCopy: noarchive, unlistedAt: least(...ends) };
}

/** What a licence in a feed, or named by it, refuses for one entry. Nobody is asked about one that is unclear, so that leaves only the link. */
export function limitsOfLicence(permit: Permit<'poll' | 'read'>, url: URL, signals: PageSignals): Limits {
  return tightest([limitsOn(permit, url, signals), permit.stanceOn(url, signals).unclear ? BARE : {}]);
}

export function tightest(all: Partial<Limits>[]): Limits {
  return {
    noAi: all.some(({ noAi }) => noAi),
    maxSnippet: least(...all.map(({ maxSnippet }) => maxSnippet ?? null)),
    noCopy: all.some(({ noCopy }) => noCopy),
    unlistedAt: least(...all.map(({ unlistedAt }) => unlistedAt ?? null)),
  };
}

function least(...values: (number | null)[]): number | null {
  const set = values.filter((value) => value !== null);
  return set.length ? Math.min(...set) : null;
}

export function isBare({ noAi, maxSnippet, noCopy }: Limits): boolean {
  return noAi && noCopy && maxSnippet === 0;
}

/** The item under its own limits and these, without whatever they refuse. Every item passes here before it is stored. */
export function limited(item: Item, now: number, ...more: Partial<Limits>[]): Item {
  const asked = tightest([item.limits, ...more]);
  const limits = asked.unlistedAt !== null && asked.unlistedAt <= now ? tightest([asked, BARE]) : asked;
  // A quote is whole or absent, and the cap is on all of them together.
  let room = limits.maxSnippet ?? Number.POSITIVE_INFINITY;
  const snippet = clipped(item.snippet, room);
  const quotes = item.quotes.filter(({ length }) => {
    if (length > room) return false;
    room -= length;
    return true;
  });
  return {
    ...item,
    limits,
    snippet,
    quotes,
    byModel: limits.noAi ? null : item.byModel,
    ...(isBare(limits) && { author: null, terms: [], toRead: false, todo: null }),
  };
}
