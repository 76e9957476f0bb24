// Which paragraphs of a page were added, changed or removed, told from hashes of the old ones.

import { MARK_CHARS, type Paragraph } from '../analyse/sources/own-text.js';
import { UNSPACED_SCRIPTS } from '../language/fold.js';

/** A hash of three words in three characters finds them again, and fits too many other words to give them back. */
const RUN_WORDS = 3;
const RUN_CHARS = 3;
/** A new paragraph that holds this share of an old one's runs is that one, changed. */
const SAME_SHARE = 1 / 3;
/** An old paragraph with no more runs than this can change past recognition, so its place must tell. */
const FEW_RUNS = 2;
/** A run that more paragraphs than this share tells little about any of them. */
const MAX_SHARERS = 20;
/** Changed words with fewer than this between them are one passage. */
const GAP_WORDS = 12;
const WORD = new RegExp(`[${UNSPACED_SCRIPTS}]|[^\\s${UNSPACED_SCRIPTS}]+`, 'gu');

/** New words, by their positions in a paragraph's text. */
export interface Passage {
  paragraph: Paragraph;
  from: number;
  to: number;
}

export interface ParagraphChanges {
  added: number;
  changed: number;
  removed: number;
  /** In the page's order. */
  passages: Passage[];
  /** All that is kept of the page: for each paragraph its mark, and then the hash of each run of its words. */
  fingerprints: string[];
}

/** A paragraph that only one version has. `after` is the mark of the last one before it that both have. */
interface Unmatched {
  after: string;
  runs: string[];
}
type Fresh = Unmatched & { paragraph: Paragraph; words: RegExpExecArray[] };

const markIn = (fingerprint: string): string => fingerprint.slice(0, MARK_CHARS);

/** Whether at least half of a page's paragraphs were there before. */
export function isMostlyKnown(all: Paragraph[] | { lack: string } | undefined, before: string[] = []): boolean {
  const marks = new Set(before.map(markIn));
  return Array.isArray(all) && all.filter(({ mark }) => marks.has(mark)).length >= all.length / 2;
}

export function compareParagraphs(page: Paragraph[], before: string[]): ParagraphChanges {
  const old = new Map(before.map((fingerprint) => [markIn(fingerprint), fingerprint]));
  const now = new Map(page.map((paragraph) => [paragraph.mark, paragraph]));
  const gone = onlyIn(old, now).map(({ value, after }) => ({
    after,
    runs: value.slice(MARK_CHARS).match(new RegExp(`.{${RUN_CHARS}}`, 'g')) ?? [],
  }));
  const fresh = onlyIn(now, old).map(({ value: paragraph, after }) => ({ paragraph, after, ...runsOf(paragraph) }));
  const pairs = pairsOf(fresh, gone);
  return {
    added: fresh.length - pairs.size,
    changed: pairs.size,
    removed: gone.length - pairs.size,
    passages: fresh.flatMap((one) => passagesIn(one, pairs.get(one)?.runs ?? [])),
    fingerprints: Array.from(now.values(), (paragraph) => {
      const known = old.get(paragraph.mark) ?? '';
      return known.length > MARK_CHARS ? known : fingerprintOf(paragraph);
    }),
  };
}

export function fingerprintOf(paragraph: Paragraph): string {
  const { runs } = runsOf(paragraph);
  return paragraph.mark + runs.filter((_, at) => at % RUN_WORDS === 0 || at === runs.length - 1).join('');
}

function onlyIn<T>(version: Map<string, T>, other: Map<string, unknown>): { value: T; after: string }[] {
  let after = '';
  return [...version].flatMap(([mark, value]) => {
    if (!other.has(mark)) return [{ value, after }];
    after = mark;
    return [];
  });
}

/** The words, and the hash (FNV-1a) of the run that starts at each. */
function runsOf({ text }: Paragraph): Pick<Fresh, 'words' | 'runs'> {
  const words = [...text.matchAll(WORD)];
  const runs = words.slice(RUN_WORDS - 1).map((last, at) => {
    let hash = 0x811c9dc5;
    for (let char = words[at]?.index ?? 0; char < last.index + last[0].length; char++)
      hash = Math.imul(hash ^ text.charCodeAt(char), 0x01000193);
    return ((hash >>> 0) % 36 ** RUN_CHARS).toString(36).padStart(RUN_CHARS, '0');
  });
  return { words, runs };
}

/** For each new paragraph, the old one that it is a change of: the likest first, then short ones by their place. */
function pairsOf(fresh: Fresh[], gone: Unmatched[]): Map<Fresh, Unmatched> {
  const byRun = new Map<string, Unmatched[]>();
  for (const old of gone) for (const run of new Set(old.runs)) if (!byRun.get(run)?.push(old)) byRun.set(run, [old]);
  const sizes = new Map(gone.map((old) => [old, new Set(old.runs).size]));
  const alike = fresh.flatMap((one) => {
    const shared = new Map<Unmatched, number>();
    for (const run of new Set(one.runs))
      for (const old of byRun.get(run)?.slice(0, MAX_SHARERS) ?? []) shared.set(old, (shared.get(old) ?? 0) + 1);
    return Array.from(shared, ([old, count]) => ({ one, old, share: count / (sizes.get(old) ?? 1) })).filter(
      ({ share }) => share >= SAME_SHARE,
    );
  });
  const isInPlace = ({ one, old }: { one: Fresh; old: Unmatched }): number => Number(one.after === old.after);
  const pairs = new Map<Fresh, Unmatched>();
  const free = new Set(gone);
  for (const { one, old } of alike.sort((a, b) => b.share - a.share || isInPlace(b) - isInPlace(a)))
    if (!pairs.has(one) && free.delete(old)) pairs.set(one, old);
  for (const old of free) {
    const one = old.runs.length <= FEW_RUNS && fresh.find((one) => !pairs.has(one) && one.after === old.after);
    if (one) pairs.set(one, old);
  }
  return pairs;
}

/** The words that none of the old runs covers; or, where words were only taken out, the place at which they stood. */
function passagesIn({ paragraph, words, runs }: Fresh, oldRuns: string[]): Passage[] {
  const old = new Set(oldRuns);
  const isOld = words.map(() => false);
  for (const [at, run] of runs.entries()) if (old.has(run)) isOld.fill(true, at, at + RUN_WORDS);
  if (!isOld.includes(false)) {
    const firstMoved = oldRuns.findIndex((run, at) => runs[at * RUN_WORDS] !== run);
    isOld[Math.min(words.length - 1, firstMoved < 0 ? words.length : firstMoved * RUN_WORDS)] = false;
  }
  const passages: Passage[] = [];
  let lastAt = Number.NEGATIVE_INFINITY;
  for (const [at, { index, 0: word }] of words.entries()) {
    if (isOld[at]) continue;
    const from = at - lastAt > GAP_WORDS ? index : (passages.pop()?.from ?? index);
    passages.push({ paragraph, from, to: index + word.length });
    lastAt = at;
  }
  return passages;
}
