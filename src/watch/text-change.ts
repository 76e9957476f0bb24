import { itemIdOf } from '../analyse/sources/item-id.js';
import type { Paragraph } from '../analyse/sources/own-text.js';
import { clipped } from '../analyse/sources/text.js';
import { type Item, type Limits, MAX_EXCERPT_CHARS } from '../model/item.js';
import type { Source } from '../model/source.js';
import type { Body, ClaimedItem } from '../model/store/watching.js';
import { siteHostOf } from '../model/url.js';
import type { WatchContext } from './context.js';
import { blankItem } from './intake.js';
import { bodyOf } from './item-work.js';
import { limited } from './limits.js';
import { quotesOfChange } from './quotes.js';

/** Paragraphs that went are remembered up to this many, so that a page that was half empty for a while is no news when it is whole. */
const MAX_MARKS = 4000;

/** The new or changed paragraphs of a page whose own text is followed. */
export interface TextChange {
  url: string;
  title: string | null;
  changed: Paragraph[];
  all: Paragraph[];
  limits: Limits;
}

/** What is new since the `known` marks, and the marks to keep. The first sight of a page is no change. */
export function compareText(all: Paragraph[], known: string[] | undefined): { changed: Paragraph[]; marks: string[] } {
  const before = new Set(known);
  const changed = known ? all.filter(({ mark }) => !before.has(mark)) : [];
  const marks = all.map(({ mark }) => mark);
  return { changed, marks: [...new Set(changed.length ? marks : [...marks, ...before])].slice(0, MAX_MARKS) };
}

/** Whether at least half of a page's paragraphs were there before. */
export function isMostlyKnown(all: Paragraph[] | { lack: string } | undefined, known: string[] | undefined): boolean {
  return Array.isArray(all) && compareText(all, known ?? []).changed.length <= all.length / 2;
}

/** The one item that a change makes, and the text that may be kept of it. */
export function itemOfChange(
  context: WatchContext,
  source: Source,
  publisher: string | null,
  { url, title, changed, all, limits }: TextChange,
): { item: ClaimedItem; body: Body | undefined } {
  const { profile, subjects, writer } = context;
  const now = context.clock();
  const quotable = changed.filter(({ isQuotable }) => isQuotable);
  const texts = (paragraphs: Paragraph[]): string[] => paragraphs.map(({ text }) => text);
  const whole: Item = {
    ...blankItem(url, limits, now),
    id: itemIdOf(new URL(`#changed-${now}`, url)),
    source: source.url,
    publisher: source.name ?? publisher ?? siteHostOf(new URL(url).hostname),
    sourceHeadline: title,
    snippet: profile === 'news' ? clipped(texts(quotable).join(' '), MAX_EXCERPT_CHARS) || null : null,
    quotes: profile === 'research' ? quotesOfChange(texts(quotable), texts(all), subjects) : [],
    terms: subjects.termsIn(title, ...texts(changed)),
    readAt: now,
    isHeard: true,
    toRead: false,
    todo: writer ? 'work' : null,
  };
  const item = limited(whole, now);
  // In `news` the text serves the summary, which is of what changed. A licensed copy is of the page.
  const kept = profile === 'news' ? (source.class === 'primary' ? changed : []) : all;
  return { item: { ...item, claim: 0 }, body: bodyOf(context, source, item, texts(kept).join('\n\n')) };
}
