// Finds a page's notices. The classifier says what each sentence means, and its dates say when.
import { mainLanguageOf } from '../../language/detect.js';
import type { AddressCandidate } from '../address/candidates.js';
import { type Candidate, excerptOf, featuresOf, type Hints } from '../candidate.js';
import { dateText } from '../hours/calendar.js';
import type { Layout } from '../layout/index.js';
import { absencesOf } from './absences.js';
import { lastDayOf } from './last-day.js';
import { moveOf } from './moves.js';
import type { Notice } from './notice.js';
import { NEVER } from './periods.js';
import { readingOf } from './reading.js';
import { BANNER_LINES, type Sentence, sentencesOn } from './sentences.js';
import { subjectOf } from './subject.js';
import { languageOfNotice, type Setting } from './words.js';

const [POSSIBLE, LIKELY, PROBABLE, CERTAIN] = [0.25, 0.5, 0.8, 0.95];
const DAY_NUMBER = /(?<![\d:])\d\d?(?![\d:])/;
/** How far a notice about a branch or a move may stand from the address. */
const ADDRESS_REACH = [-2, -1, 0, 1, 2, 3];
/** Below the top of a page, a long paragraph with no date is about something else. */
const [TOP_LINES, MAX_BANNER_CHARS] = [80, 200];
const MAX_RUN = 12;
const MAX_DATE_CHARS = 50;

const chanceOfClosure = ({ gone, away }: Sentence): number => Math.min(1, gone + away);
/** A line with no stop and no number is most often a name, a heading or a dish, and the classifier knows little of those. */
const isLabel = ({ text }: Sentence): boolean => !/[\d.!。！]/.test(text);
const isClosure = (one: Sentence): boolean =>
  chanceOfClosure(one) >= (isLabel(one) ? PROBABLE : LIKELY) && chanceOfClosure(one) > one.moved;
const isMove = (one: Sentence): boolean => one.moved >= LIKELY && !isClosure(one);

/** The notices on a page. On those after the row's own, they are sought beside addresses and in a contact page's dates. */
export function noticesOn(layout: Layout, addresses: AddressCandidate[], hints: Hints): Candidate<Notice>[] {
  const { kind } = layout;
  if (hints.isInner ? kind !== 'contact' && kind !== 'plain' : kind === 'aside' || kind === 'notice') return [];
  const inBody = addresses.filter(({ siteWide }) => !siteWide);
  const nearAddress = new Set(
    inBody.flatMap(({ block }) => (block === undefined ? [] : ADDRESS_REACH.map((step) => block + step))),
  );
  const isDated = (block: number): boolean => DAY_NUMBER.test(layout.textAt(block));
  const isWanted = (block: number): boolean =>
    nearAddress.has(block) ||
    (hints.isInner
      ? kind === 'contact' && isDated(block)
      : block < TOP_LINES || isDated(block) || layout.textAt(block).length <= MAX_BANNER_CHARS);
  const sentences = sentencesOn(layout, isWanted);
  const settingOf = (run: Sentence[]): Setting => {
    const texts = run.map(({ text }) => text);
    return { ...hints, language: languageOfNotice(texts, mainLanguageOf(layout.page), hints.country) };
  };
  // An address's numbers are no dates, and its names can sound a little like anything.
  const ofAddresses = new Set(addresses.map(({ block }) => block));
  const others = sentences.filter(
    (one) => !ofAddresses.has(one.block) || (isClosure(one) && chanceOfClosure(one) >= PROBABLE),
  );
  const moves = sentences
    .filter(isMove)
    .map((one) => candidateOf(moveOf(layout, one.block, addresses, settingOf([one])), [one], one.moved));
  return [...runsOf(others).flatMap((run) => closuresIn(run, layout, settingOf(run))), ...moves];
}

/** Each closure's sentences, with the one before and those that follow closely. A branch's is not run into another. */
function runsOf(sentences: Sentence[]): Sentence[][] {
  const runs: Sentence[][] = [];
  for (let start = 0; start < sentences.length; start++) {
    const [before, first] = [sentences[start - 1], sentences[start] as Sentence];
    if (!isClosure(first)) continue;
    const run = before && !isClosure(before) && before.block >= first.block - 1 ? [before, first] : [first];
    for (let last = first, next = sentences[start + 1]; next && run.length < MAX_RUN; next = sentences[++start + 1]) {
      if (next.block > last.block + 1 || (isClosure(next) && Math.max(first.branch, next.branch) >= LIKELY)) break;
      if (isClosure(next) || (next.text.length <= MAX_DATE_CHARS && DAY_NUMBER.test(next.text))) last = next;
      run.push(next);
    }
    runs.push(run);
  }
  return runs;
}

function closuresIn(run: Sentence[], layout: Layout, setting: Setting): Candidate<Notice>[] {
  const clauses = run.map((one) => ({ text: one.text, tells: isClosure(one) }));
  const reading = readingOf(clauses, setting);
  const telling = run.filter(isClosure);
  const surest = telling.reduce((best, one) => (chanceOfClosure(one) > chanceOfClosure(best) ? one : best));
  const quoted = run.filter((one, line) => isClosure(one) || reading.mentions.some((mention) => mention.line === line));
  // "… has closed. Leeds is open as usual" is about one branch, whatever the first sentence seemed alone.
  // The heading "Opening hours" below a notice says no such thing.
  const saysOpen =
    reading.saysOpen && run.some((one) => one !== surest && (one.block === surest.block || /[.!。！]$/.test(one.text)));
  const branch = saysOpen && surest.gone > surest.away ? 1 : surest.branch;
  const named = branch >= POSSIBLE ? subjectOf(surest.text, setting.language, layout.page) : null;
  const subject = named && branch < LIKELY ? { ...named, mayBeOfAll: true as const } : named;
  const isUndated = !reading.mentions.length;
  const noticed = {
    terse: isUndated && telling.every(({ text }) => /^[^ \u3040-\u9fff]+$/.test(text)),
    saysOpen,
  };
  const candidate = (value: Notice, more: Noticed = {}): Candidate<Notice> => ({
    ...candidateOf({ ...value, ...subject }, quoted, chanceOfClosure(surest), { ...noticed, ...more }),
    block: surest.block,
  });
  // A last day before a holiday reads much like a last day of all, but for its day of return.
  const returns = reading.mentions.some(({ cues }) => cues.has('back'));
  // Below the banners, a long paragraph is a story or a review, unless it has a date or leaves no doubt.
  const isStory = surest.block >= BANNER_LINES && layout.textAt(surest.block).length > MAX_BANNER_CHARS;
  if (isStory && isUndated && chanceOfClosure(surest) < CERTAIN) return [];
  if (surest.gone > surest.away && !returns) {
    const day = lastDayOf(reading);
    if (Number.isFinite(day)) return [candidate({ kind: 'gone', lastDay: dateText(day) })];
    // A business that has closed for good says so at the top of its page, or with a date, or plainly.
    if (chanceOfClosure(surest) < PROBABLE && surest.block >= BANNER_LINES) return [];
    return day === NEVER ? [] : [candidate({ kind: 'gone' }, { mayBeToCome: reading.tense === 'future' })];
  }
  // With no date to bear it out, a weak sign of an absence is more often an address, a name or a part that is shut.
  if (isUndated && chanceOfClosure(surest) < PROBABLE) return [];
  return absencesOf(reading).map(({ first, last, isOpenEnded, isRelative }) => {
    const through = last === NEVER ? undefined : dateText(last);
    return candidate(
      { kind: 'away', from: dateText(first), through, ...(isOpenEnded && { isOpenEnded }) },
      { relative: isRelative },
    );
  });
}

type Noticed = Parameters<typeof featuresOf>[0];

function candidateOf(value: Notice, quoted: Sentence[], chance: number, noticed?: Noticed): Candidate<Notice> {
  const features = featuresOf({ probable: chance >= PROBABLE, certain: chance >= CERTAIN, ...noticed });
  const text = excerptOf(quoted.map((one) => one.text).join(' '));
  return { value, method: 'text', features, text, block: quoted[0]?.block };
}
