import { itemIdOf } from '../analyse/sources/item-id.js';
import type { Paragraph } from '../analyse/sources/own-text.js';
import { type Item, type Limits, MAX_EXCERPT_CHARS, type PageChange } from '../model/item.js';
import type { WatchedSource } from '../model/source.js';
import type { Body, ClaimedItem } from '../model/store/watching.js';
import { siteHostOf } from '../model/url.js';
import type { WatchContext } from './context.js';
import { blankItem } from './intake.js';
import { bodyOf } from './item-work.js';
import { limited } from './limits.js';
import type { Passage } from './paragraph-changes.js';
import { MAX_QUOTES, quotesOfChange } from './quotes.js';

/** What has changed on a page whose own text is followed. */
export interface TextChange {
  url: string;
  title: string | null;
  change: PageChange;
  passages: Passage[];
  all: Paragraph[];
  limits: Limits;
}

/** The one item that a change makes, and the text that may be kept of it. */
export function itemOfChange(
  context: WatchContext,
  source: WatchedSource,
  { url, title, change, passages, all, limits }: TextChange,
): { item: ClaimedItem; body: Body | undefined } {
  const { profile, subjects, writer } = context;
  const now = context.clock();
  const texts = (paragraphs: Paragraph[]): string[] => paragraphs.map(({ text }) => text);
  const changed = [...new Set(passages.map(({ paragraph }) => paragraph))];
  // The quotes of a short page are no copy of it.
  const room = Math.min(limits.maxSnippet ?? Infinity, Math.max(MAX_EXCERPT_CHARS, texts(all).join('').length / 3));
  const quotable = passages.filter(({ paragraph }) => paragraph.isQuotable);
  const quotes = quotesOfChange(quotable, profile === 'news' ? 1 : MAX_QUOTES, room, subjects);
  const whole: Item = {
    ...blankItem(url, limits, now),
    id: itemIdOf(new URL(`#changed-${now}`, url)),
    source: source.url,
    publisher: source.name ?? source.title ?? siteHostOf(new URL(url).hostname),
    sourceHeadline: title,
    change,
    snippet: profile === 'news' ? (quotes[0] ?? null) : null,
    quotes: profile === 'research' ? quotes : [],
    terms: subjects.termsIn(title, ...texts(changed)),
    publishedAt: now,
    readAt: now,
    isHeard: true,
    toRead: false,
    todo: writer && changed.length ? 'work' : null,
  };
  const item = limited(whole, now);
  // In `news` the text serves the summary, which is of what changed. A licensed copy is of the page.
  const kept = profile === 'news' ? (source.class === 'primary' ? changed : []) : all;
  return { item: { ...item, claim: 0 }, body: bodyOf(context, source, item, texts(kept).join('\n\n')) };
}
