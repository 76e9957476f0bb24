import type { Thing } from '../../../extract/thing.js';
import { DAY } from '../../../model/time.js';
import { metaOf, type Page } from '../../../page/page.js';
import { dayOf, fallsOn, firstPublished, type Published, UNDATED } from '../dates.js';
import { type DateCandidate, EARLIEST, type Feature, WEIGHTS } from './candidate.js';
import { shownDatesOf } from './shown.js';
import { monthIn, ownPathsOf, statedDatesOf } from './stated.js';

/** The least score that is taken for a date. */
const ENOUGH = 3.5;
/** The least that is preferred to a sure day of an update. */
const ENOUGH_BESIDE_UPDATE = 4.5;
/** Of two days this close in score, neither is taken. */
const MARGIN = 0.5;
/** Of two days that are both sure, and this close in score, the later is an update or a republication. */
const SURE = 7;
const SURE_MARGIN = 3;
/** What a second place that gives the same day adds, as a share of its own score. */
const SUPPORT = 0.4;
/** A byline earns no more than this, so that it overrules one meta tag but not a meta tag and JSON-LD. */
const MOST = 8.5;
const MAX_CANDIDATES = 100;

interface Scored extends DateCandidate {
  score: number;
}

/**
 * When an article was published, by all that its page holds; or none, if that is in doubt. The day of an update is
 * taken only from a page that gives no other. `things` are its own JSON-LD nodes, and `paragraphs` its main text.
 */
export function articleDateOf(page: Page, things: Thing[], paragraphs: string[], now: number): Published {
  const isPossible = ({ publishedAt }: DateCandidate): boolean => publishedAt >= EARLIEST && publishedAt <= now + DAY;
  const stated = statedDatesOf(page, things, now).filter(isPossible);
  const all = scored([...stated, ...shownDatesOf(page, paragraphs, now).filter(isPossible)], page);
  const ranked = (some: Scored[]): Scored[] =>
    some.map((one) => ({ ...one, score: one.score + supportOf(one, all) })).sort((a, b) => b.score - a.score);
  const firsts = ranked(all.filter(({ isUpdate }) => !isUpdate));
  const needed = all.some(({ isUpdate, score }) => isUpdate && score >= SURE) ? ENOUGH_BESIDE_UPDATE : ENOUGH;
  const [best, ...rest] = (firsts[0]?.score ?? 0) >= needed ? firsts : ranked(all);
  if (!best || best.score < ENOUGH) return UNDATED;
  const rivals = rest.filter((one) => !agree(one, best));
  if (best.score < SURE && rivals.some(({ score }) => score > best.score - MARGIN)) return UNDATED;
  const isOriginal = ({ score, publishedAt, from, features }: Scored): boolean =>
    score >= Math.max(SURE, best.score - SURE_MARGIN) &&
    publishedAt < best.publishedAt &&
    (from !== 'text' || features.includes('byHeadline'));
  const chosen = rivals.find(isOriginal) ?? best;

  const same = [
    chosen,
    ...all.filter((one) => one.score >= ENOUGH && one.isUpdate === chosen.isUpdate && agree(one, chosen)),
  ];
  const timed = same.find(({ publishedAt }) => publishedAt % DAY !== 0) ?? chosen;
  // A time with no zone may be in UTC, so a day that a visitor reads is the better witness.
  const shown = same.find(({ from, publishedOn }) => from === 'text' && publishedOn);
  const day = shown ?? same.find(({ publishedOn }) => publishedOn) ?? UNDATED;
  return firstPublished({ publishedAt: timed.publishedAt, publishedOn: null }, day);
}

function scored(candidates: DateCandidate[], page: Page): Scored[] {
  const month = ownPathsOf(page).map(monthIn).find(Boolean);
  const pictureMonth = monthIn(metaOf(page, 'og:image'));
  const updates = candidates.filter(({ features }) => features.includes('updateData'));
  const lastUpdate = updates.reduce((last, { publishedAt }) => Math.max(last, publishedAt), 0) || Infinity;
  return candidates
    .map((candidate) => {
      const { publishedAt, from } = candidate;
      const isIn = (some: string): boolean => [-DAY, DAY].some((step) => dayOf(publishedAt + step).startsWith(some));
      const features = new Set<Feature>(candidate.features);
      if (month && from !== 'address') features.add(isIn(month) ? 'inAddressMonth' : 'outOfAddressMonth');
      if (pictureMonth && isIn(pictureMonth)) features.add('inPictureMonth');
      if (from === 'text' && publishedAt > lastUpdate + 2 * DAY) features.add('afterUpdate');
      const score = [...features].reduce((sum, feature) => sum + WEIGHTS[feature], 0);
      // Past the most, a byline's score still ranks it among bylines.
      return { ...candidate, score: from === 'text' && score > MOST ? MOST + (score - MOST) / 5 : score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES);
}

function supportOf(candidate: Scored, all: Scored[]): number {
  const others = new Map<string, number>();
  for (const one of all)
    if (one.from !== candidate.from && !others.has(one.from) && agree(one, candidate))
      others.set(one.from, one.isUpdate ? Math.min(one.score, WEIGHTS.updateData) : one.score);
  // Meta tags and JSON-LD repeat one field of one system, so two updates are no surer than one.
  const isEcho = candidate.isUpdate && candidate.from !== 'text';
  return isEcho ? 0 : SUPPORT * [...others.values()].reduce((sum, score) => sum + score, 0);
}

function agree(a: DateCandidate, b: DateCandidate): boolean {
  const isOn = (one: DateCandidate, day: string | null): boolean =>
    day !== null &&
    (one.publishedOn === day || ((!one.publishedOn || one.publishedAt % DAY !== 0) && fallsOn(one.publishedAt, day)));
  return isOn(a, b.publishedOn) || isOn(b, a.publishedOn) || Math.abs(a.publishedAt - b.publishedAt) < DAY / 2;
}
