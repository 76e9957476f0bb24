import { DATE_CUES, DATE_NAMES, TODAY_BEFORE } from '../../../language/date-cues.js';
import { foldWords } from '../../../language/fold.js';
import { endingWith, holding } from '../../../language/word-list.js';
import type { Element, Page } from '../../../page/page.js';
import { dayOf } from '../dates.js';
import {
  type DateCandidate,
  EARLIEST,
  type Feature,
  isToday,
  kindOfKey,
  type Stamp,
  stampOf,
  stampOn,
} from './candidate.js';
import { Outline, type Span } from './outline.js';
import { ownPathsOf, pathOf } from './stated.js';
import { datesIn, orderOf } from './written-dates.js';

/** Those nearest the headline are judged. */
const MAX_SIGHTINGS = 200;
/** How far before a date its label may start, and how many elements out its name may be. */
const CUE_CHARS = 60;
const NAME_LEVELS = 3;
const CARD_LEVELS = 4;
const MAX_CARD_CHARS = 600;
/** A link with this much text is to another article, not to an author or a section. */
const MIN_TITLE_CHARS = 40;
const MAX_NAMED_CHARS = 300;
const ALONE_CHARS = 25;
const MAX_BYLINE_CHARS = 130;
const MAX_DATELINE_CHARS = 35;
/** "This entry was posted on" opens a long line that is still a byline. */
const MAX_OPENING_CHARS = 20;

const OUT_OF_VIEW: Feature[] = ['inComment', 'inAside', 'inCard', 'inMasthead', 'inProse'];

const PUBLISHED = new RegExp(holding(DATE_CUES.published), 'g');
const UPDATED = new RegExp(holding(DATE_CUES.updated), 'g');
const ENDS_PUBLISHED = endingWith(DATE_CUES.published);
const BYLINE = holding(DATE_CUES.byline);
const OTHER = endingWith(DATE_CUES.other);
const COMMENT = holding(DATE_CUES.comment);
const TIME_AFTER = /^\D{1,8}\d\d?[:.h]\d\d/;
const SENTENCE_BEFORE = /\p{L} (?:am|on|le|el|il|op|zum|den|vom|for|du) (?:\p{L}+,? )?$/u;
const SENTENCE_AFTER = /^,?(?: \p{Ll}{3,}){2}/u;
const RANGE_BEFORE = /(?:^|[^\d:])\d\d?(?:\.|\.\d\d?\.)? ?(?:[-–]|bis|to|au|und|and|&) ?$|\d\. ?\/ ?$/;
const RANGE_AFTER = /^ ?(?:[-–]|bis(?: zum)?|to|au) ?(?:\d\d?[./] ?\d\d?[./] ?\d\d|\d\d?\.? \p{L}+ \d{4})/u;
/** "Leeds, 3 March 2027 – The…", "SALEM, Ore., March 3, 2027 /…" and "(Leeds, 3 March 2027) The…". */
const DATELINE_BEFORE =
  /^\(?(?:(?:\p{Lu}[\p{L}. -]*, (?=\p{Lu}))?\p{Lu}[\p{L}./ -]*(?:, (?:den |le |am )?|\(|[–-] ))?$/u;
const DATELINE_AFTER = /^(?: ?[.:)|/–—-]| \(| \p{Lu})/u;

/** A date where a visitor sees it, or in an attribute of what they see. */
interface Sighting extends Span {
  element: Element;
  stamps: Stamp[];
  features: Feature[];
  isUpdate?: boolean;
}

/** The dates in a page's body, each with what its words, its elements and its place say of it. */
export function shownDatesOf(page: Page, paragraphs: string[], now: number): DateCandidate[] {
  const outline = new Outline(page, paragraphs);
  const distanceOf = ({ start }: Span): number => Math.abs(start - outline.headline.end);
  const sightings = sightingsOn(page, outline, now)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, MAX_SIGHTINGS);
  const paths = ownPathsOf(page);
  const isOwnLink = (href: string): boolean => !href.startsWith('#') && paths.includes(pathOf(href, page) ?? '');
  const cards = cardsOn(page, outline, isOwnLink);
  const judged = sightings.map((sighting) => {
    const words = wordsAround(sighting, outline);
    const names = namesAround(sighting, outline, isOwnLink);
    const features = [...sighting.features, ...words.features, ...names.features, placeOf(sighting, outline) ?? []];
    if (
      !features.includes('byHeadline') &&
      outwardFrom(sighting.element, CARD_LEVELS).some((outer) => cards.has(outer))
    )
      features.push('inCard');
    const isUpdate = words.isUpdate ?? sighting.isUpdate ?? names.isUpdate;
    if (sighting.end < outline.headline.start && sighting.stamps.some((stamp) => isToday(stamp, now)))
      features.push('likeClock');
    return { ...sighting, features: features.flat(), isUpdate };
  });

  const dayOfFirst = ({ stamps }: Sighting): string => dayOf(stamps[0]?.publishedAt ?? 0);
  const inView = judged.filter(
    ({ features, stamps }) =>
      !features.some((one) => OUT_OF_VIEW.includes(one)) && stamps.some(({ publishedAt }) => publishedAt >= EARLIEST),
  );
  const own = inView.every(({ isUpdate }) => isUpdate) ? inView : inView.filter(({ isUpdate }) => !isUpdate);
  const isOnlyDate = new Set(own.map(dayOfFirst)).size === 1;
  // Teasers and comments come from one template, each with its date. The article's own may be the first of them.
  const lists = new Map<string, Sighting[]>();
  for (const one of own) lists.set(templateOf(one), [...(lists.get(templateOf(one)) ?? []), one]);
  for (const list of lists.values()) {
    const isMixed = new Set(list.map(dayOfFirst)).size > 1;
    for (const [place, { features }] of list.entries()) {
      const isLeading = place === 0 && (features.includes('byHeadline') || features.includes('permalink'));
      if (isOnlyDate) features.push('onlyDate');
      else if (!isLeading && isMixed) features.push('inList');
    }
  }
  return judged.flatMap(({ stamps, features, isUpdate }) =>
    stamps.map((stamp): DateCandidate => ({ ...stamp, from: 'text', isUpdate, features })),
  );
}

function sightingsOn(page: Page, outline: Outline, now: number): Sighting[] {
  const marked = new Map<Element, Sighting>();
  for (const [element, span] of outline.spans) {
    const sighting = markOn(element, span, now);
    if (sighting) marked.set(element, sighting);
  }
  const written = datesIn(outline.text, orderOf(page)).flatMap(({ start, end, days, hasShortYear }): Sighting[] => {
    const element = outline.elementAt(start);
    if (!element) return [];
    const around = outwardFrom(element, NAME_LEVELS);
    // A calendar leaf has a line for each part, but so has a list of months beside their counts.
    const isLeaf = (outer: Element): boolean =>
      DATE_NAMES.date.test(nameOf(outer)) && (outline.spans.get(outer)?.end ?? 0) >= end;
    if (outline.lineAt(start).end < end && !around.some(isLeaf)) return [];
    const mark = around.map((outer) => marked.get(outer)).find(Boolean);
    const stamps = days.map(stampOn);
    if (mark?.stamps.length) {
      // The text has the publisher's own day. Where the two differ by more, a theme has put the update in the attribute.
      if (stamps.length === 1) mark.stamps.unshift(...stamps);
      return [];
    }
    const features: Feature[] = [...(mark?.features ?? [])];
    if (hasShortYear) features.push('shortYear');
    if (days.length > 1) features.push('eitherOrder');
    return [{ start, end, element, stamps, features, isUpdate: mark?.isUpdate }];
  });
  return [...[...marked.values()].filter(({ stamps }) => stamps.length), ...written];
}

/** What an element's attributes say: `<time>`, microdata, RDFa, and the `title` of hAtom and of "3 days ago". */
function markOn(element: Element, span: Span, now: number): Sighting | null {
  const { tag, attrs, parent } = element;
  const property = attrs.itemprop ?? (tag === 'meta' ? undefined : attrs.property);
  const kinds = property?.split(' ').map(kindOfKey) ?? [];
  const isPublished =
    kinds.includes('published') || kinds.includes('created') || /dc:date$|dc:date /.test(property ?? '');
  const isTime = tag === 'time' || attrs.datetime !== undefined || kinds.includes('updated');
  const isTitled = attrs.title !== undefined && (tag === 'abbr' || DATE_NAMES.date.test(nameOf(element)));
  if (!(isPublished || isTime || isTitled) || parent?.tag === 'head' || tag === 'ins' || tag === 'del') return null;
  const stamp = stampOf(attrs.datetime, now) ?? stampOf(attrs.content, now) ?? stampOf(attrs.title, now);
  if (!stamp && !isPublished && !isTime) return null;
  const features: Feature[] = [isPublished ? 'markedPublished' : 'markedTime'];
  if (kinds.includes('other')) features.push('otherCue');
  const isUpdate = isPublished ? false : kinds.includes('updated') || undefined;
  return { ...span, element, stamps: stamp ? [stamp] : [], features, isUpdate };
}

function wordsAround(sighting: Sighting, outline: Outline): { features: Feature[]; isUpdate?: boolean } {
  const { start, end } = sighting;
  if (start === end) return { features: [] };
  const { text } = outline;
  const line = outline.lineAt(start);
  const before = text.slice(Math.max(line.start, start - MAX_BYLINE_CHARS), start);
  const after = text.slice(end, Math.min(Math.max(end, outline.lineAt(end).end), end + MAX_BYLINE_CHARS));
  const otherChars = before.length + after.length;
  // A label may have a line or a cell to itself, or stand inside the `<time>`.
  const above = outline.lineAt(line.start - 1);
  const label = !before && above.end - above.start <= ALONE_CHARS ? text.slice(above.start, above.end) : before;
  const inside = /^\D*/.exec(text.slice(start, Math.min(end, start + CUE_CHARS)))?.[0];
  const cue = foldWords(label.slice(-CUE_CHARS).replace(/^.*(?:19|20)\d\d(?!\d)/, ''));
  const lastOf = (cues: RegExp): number => [...`${cue} ${foldWords(inside ?? '')}`.matchAll(cues)].at(-1)?.index ?? -1;
  const [published, updated] = [lastOf(PUBLISHED), lastOf(UPDATED)];
  const isLabelled = Math.max(published, updated) >= 0 && before.length < MAX_BYLINE_CHARS;
  const isDateline =
    otherChars > ALONE_CHARS &&
    (TODAY_BEFORE.test(before) ||
      (before.length <= MAX_DATELINE_CHARS && DATELINE_BEFORE.test(before) && DATELINE_AFTER.test(after)));
  const words = foldWords(`${before} ${after}`);
  // A byline's words are names, and a sentence has many in lower case.
  const isProse = otherChars >= MAX_BYLINE_CHARS || (`${before} ${after}`.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > 5;
  const isByline = !isProse && BYLINE.test(`${cue} ${words}`);
  const opensLine = published > updated && published <= MAX_OPENING_CHARS && before.length < CUE_CHARS;
  const noticed: Partial<Record<Feature, boolean>> = {
    publishedCue: isLabelled && published > updated,
    updatedCue: isLabelled && updated > published,
    bylineCue: isByline,
    otherCue: (label === before || label.endsWith(':')) && OTHER.test(cue) && !ENDS_PUBLISHED.test(cue),
    commentCue: !isProse && otherChars < CUE_CHARS && COMMENT.test(words),
    alone: otherChars <= ALONE_CHARS,
    withTime: TIME_AFTER.test(after),
    dateline: isDateline && Math.abs(line.start - outline.body.start) < MAX_NAMED_CHARS * 2,
    inProse: isProse && !isDateline && !opensLine,
    inSentence:
      !isProse &&
      !isLabelled &&
      !isByline &&
      !TODAY_BEFORE.test(before) &&
      (SENTENCE_BEFORE.test(before) || SENTENCE_AFTER.test(after)),
    inRange: RANGE_BEFORE.test(before) || RANGE_AFTER.test(after),
  };
  return { features: featuresOf(noticed), isUpdate: isLabelled ? updated > published : undefined };
}

function namesAround(
  { element, start, end }: Sighting,
  outline: Outline,
  isOwnLink: (href: string) => boolean,
): { features: Feature[]; isUpdate: boolean } {
  const all = outwardFrom(element, Infinity);
  const names = all
    .slice(0, NAME_LEVELS + 1)
    .filter((outer) => outline.charsOf(outer) <= MAX_NAMED_CHARS)
    .map(nameOf);
  const frames = all.filter((outer) => !outline.wrappers.has(outer));
  const isNamed = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  // A byline's own classes, such as `post-meta has-comments`, are no frame around it.
  const isFramed = (pattern: RegExp): boolean =>
    frames.some((outer) => pattern.test(nameOf(outer).replace(/\S*(?:has|with|no|tag|category)[-_]\S+/g, '')));
  const link = all.find(({ tag, attrs }) => tag === 'a' && attrs.href);
  const href = link?.attrs.href ?? '';
  // Themes mark a post's only date as `updated`, since hAtom demands one.
  const telling = names.find((name) => DATE_NAMES.updated.test(name) || DATE_NAMES.published.test(name)) ?? '';
  const noticed: Partial<Record<Feature, boolean>> = {
    publishedName: isNamed(DATE_NAMES.published),
    dateName: !isNamed(DATE_NAMES.published) && (isNamed(DATE_NAMES.date) || isNamed(DATE_NAMES.updated)),
    bylineName: isNamed(DATE_NAMES.byline),
    otherName: isFramed(DATE_NAMES.other) || frames.some(({ tag }) => tag === 'figcaption' || tag === 'blockquote'),
    permalink: link !== undefined && !href.includes('#') && isOwnLink(href),
    linksAway: link !== undefined && outline.charsOf(link) > end - start + ALONE_CHARS && !isOwnLink(href),
    inHeadline: start >= outline.headline.start && end <= outline.headline.end,
    inComment: isFramed(DATE_NAMES.comment) || /#comment-?\d|showComment=/.test(href),
    inMasthead:
      end < outline.headline.start &&
      !all.some(({ tag }) => tag === 'article' || tag === 'main') &&
      (isFramed(DATE_NAMES.masthead) || frames.some(({ tag }) => tag === 'header')),
    inAside: isFramed(DATE_NAMES.aside) || frames.some(({ tag }) => /^(?:aside|nav|article)$/.test(tag)),
  };
  const isUpdate = DATE_NAMES.updated.test(telling) && !/publish|(?:entry|post)-date(?![\w-])/.test(telling);
  return { features: featuresOf(noticed), isUpdate };
}

/** The small boxes that hold another article's headline. */
function cardsOn({ links }: Page, outline: Outline, isOwnLink: (href: string) => boolean): Set<Element> {
  const isSmall = (box: Element): boolean => !outline.wrappers.has(box) && outline.charsOf(box) <= MAX_CARD_CHARS;
  const titles = links.filter(
    ({ element, text, url }) =>
      (text.length >= MIN_TITLE_CHARS || (/^h[1-4]$/.test(element.parent?.tag ?? '') && text.split(' ').length > 2)) &&
      !url.includes('#') &&
      !isOwnLink(url),
  );
  return new Set(titles.flatMap(({ element }) => outwardFrom(element, CARD_LEVELS).filter(isSmall)));
}

function placeOf({ start, end }: Span, { headline, body }: Outline): Feature | null {
  const [above, below] = [headline.start - end, start - headline.end];
  if (above <= 80 && (below <= 250 || (start <= body.start + MAX_DATELINE_CHARS && below <= 1000))) return 'byHeadline';
  if (start >= body.end - 80 && start <= body.end + 500) return 'afterText';
  if (above <= 250 && below <= 1000) return 'nearHeadline';
  return above > 0 || start > body.end + 2000 ? 'farAway' : null;
}

function featuresOf(noticed: Partial<Record<Feature, boolean>>): Feature[] {
  return (Object.keys(noticed) as Feature[]).filter((feature) => noticed[feature]);
}

function outwardFrom(element: Element, levels: number): Element[] {
  const all = [element];
  for (let outer = element.parent; outer && all.length <= levels; outer = outer.parent) all.push(outer);
  return all;
}

function nameOf({ attrs }: Element): string {
  return `${attrs.id ?? ''} ${attrs.itemtype ?? ''} ${attrs.class ?? ''}`.slice(0, MAX_NAMED_CHARS).toLowerCase();
}

function templateOf({ element }: Sighting): string {
  return outwardFrom(element, 2)
    .map(({ tag, attrs }) => `${tag}.${attrs.class?.split(' ', 1)[0]?.replace(/\d/g, '') ?? ''}`)
    .join(' ');
}
