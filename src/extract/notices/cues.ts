// Ties each cue to the mention that it bears on: the nearest that no comma or "and" parts it from.
import { type Item, is, isCue, isSmall, type Mention } from './mentions.js';

type Way = 1 | -1;

const MAX_CUE_WORDS = 9;
const MAX_DENIAL_WORDS = 4;

const parts = (item: Item): boolean => is(item, 'stop', 'comma', 'and', 'to', 'bracket') || isCue(item, 'but');

export const isLastOpen = ({ cues }: Mention): boolean => cues.has('last') || (cues.has('open') && cues.has('until'));

export function attachCues(items: Item[], postpositions: boolean): void {
  for (const [at, item] of items.entries()) {
    if (item.kind !== 'cue') continue;
    const { cue } = item;
    if (isCue(item, 'from', 'until', 'after'))
      ((postpositions && reached(items, at, -1, 1)) || reached(items, at, 1, 1))?.cues.add(cue);
    if (!isCue(item, 'back', 'open', 'last')) continue;
    const [ahead, behind] = [phraseFrom(items, at, 1), phraseFrom(items, at, -1)];
    // "Closed again on 2 August"
    if (cue === 'open' && (ahead.slice(0, 2).some((one) => is(one, 'closed', 'vacation')) || is(behind[0], 'closed')))
      continue;
    const ways: Way[] = postpositions && cue === 'open' ? [-1, 1] : [1, -1];
    const mentions = ways.map((way) => reached(items, at, way, MAX_CUE_WORDS));
    const mention = mentions.find((one) => one && !one.vague) ?? (cue === 'last' ? undefined : mentions.find(Boolean));
    mention?.cues.add(cue !== 'last' && [...ahead, ...behind].some((one) => isCue(one, 'not')) ? 'not' : cue);
  }
}

/** The next few items of a phrase, the nearest first. */
function phraseFrom(items: Item[], from: number, way: Way): Item[] {
  const near = Array.from({ length: MAX_DENIAL_WORDS }, (_, step) => items[from + way * (step + 1)]);
  const end = near.findIndex((item) => !item || parts(item));
  return (end < 0 ? near : near.slice(0, end)) as Item[];
}

/** The mention that a cue reaches, going one way over at most `reach` words. */
function reached(items: Item[], from: number, way: Way, reach: number): Mention | undefined {
  for (let at = from + way, words = 0; items[at] && words <= reach; at += way) {
    const item = items[at] as Item;
    // In "back after our summer break on 24 August" the summer is only a name.
    if (item.kind === 'mention') return (item.vague === 'season' && reached(items, at, way, reach - words)) || item;
    // The comma of "On 24 August, we reopen" parts nothing, and nor does the "a" of "volvemos a abrir".
    const isLoose = way < 0 ? is(item, 'comma') && opensSentence(items, at - 1) : is(item, 'to') && at - from < 3;
    if ((parts(item) && !isLoose) || (is(item, 'closed') && reach > 1)) return undefined;
    if (!isSmall(item)) words++;
  }
  return undefined;
}

function opensSentence(items: Item[], at: number): boolean {
  let start = at;
  while (isSmall(items[start - 1]) || isCue(items[start - 1], 'from', 'after')) start--;
  return is(items[at], 'mention') && (start === 0 || is(items[start - 1], 'stop'));
}
