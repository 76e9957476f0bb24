// What a locator's labels say. Each test takes text as the site wrote it.
import * as LISTS from '../language/chain-words.js';
import { foldWords } from '../language/fold.js';
import { being, holding, startingWith } from '../language/word-list.js';
import type { State } from './sighting.js';

/** One label is held against several lists in a row. */
let last = { text: '', folded: '' };

/** Most sites are no chains, so a list is compiled when it is first needed. */
function matcher(list: string, compile = holding): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => {
    pattern ??= compile(list);
    if (text !== last.text) last = { text, folded: foldWords(text) };
    return pattern.test(last.folded);
  };
}

export const namesPremises = matcher(LISTS.PREMISES);
export const namesOnePremise = matcher(LISTS.PREMISE);
export const isPremiseWord = matcher(`${LISTS.PREMISES}, ${LISTS.PREMISE}, ${LISTS.FINDERS}`, being);
export const saysOur = matcher(LISTS.OUR);
export const saysWhere = matcher(LISTS.WHEREABOUTS);
export const namesOthers = matcher(LISTS.NOT_OURS);
export const isElsewhere = matcher(LISTS.ELSEWHERE);
export const isPagingKey = matcher(LISTS.PAGING, being);
export const saysNext = matcher(LISTS.NEXT, being);
export const saysShut = matcher(LISTS.SHUT);
const isShutWord = matcher(LISTS.SHUT, being);
const opensFinding = matcher(LISTS.FINDING_ONE, startingWith);
const opensOur = matcher(LISTS.OUR_OPENING, startingWith);
const namesNoPlace = matcher(LISTS.NO_PLACES);
const saysFinding = matcher(LISTS.FINDING);
const isFinderWord = matcher(LISTS.FINDERS);
const saysGone = matcher(LISTS.GONE);
const saysPaused = matcher(LISTS.PAUSED);
const saysUnopened = matcher(LISTS.UNOPENED);
const opensUnopened = matcher(LISTS.UNOPENED, startingWith);
const saysWithdrawn = matcher(LISTS.WITHDRAWN);
const namesNoBranch = matcher(LISTS.NO_BRANCH);

export function namesFinder(text: string): boolean {
  return isFinderWord(text) || ((namesOnePremise(text) || namesPremises(text)) && saysFinding(text));
}

/** "Find a …" or "Our …", of something that no list knows. */
export function mayNamePremises(text: string): boolean {
  return (opensFinding(text) || (opensOur(text) && text.includes(' '))) && !namesNoPlace(text) && !isElsewhere(text);
}

const closureIn = (text: string): State | null =>
  saysPaused(text) ? 'temporarily_closed' : saysGone(text) ? 'permanently_closed' : null;

export function stateInName(name: string): State | null {
  if (namesNoBranch(name) || saysUnopened(name)) return 'absent';
  // Only a word that is set apart counts: `ferme` is also a farm.
  const isShut = name.split(/[()[\]*:|–—【】（）]| - |-(?=\p{Lu}{5})| (?=\p{Lu}{5,}$|closed$)/u).some(isShutWord);
  return closureIn(name) ?? (isShut ? 'permanently_closed' : null);
}

export function stateInStatus(status: string): State | null {
  const words = status.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return closureIn(words) ?? (saysUnopened(words) || saysWithdrawn(words) || namesNoBranch(words) ? 'absent' : null);
}

const MAX_BADGE_CHARS = 80;
const MAX_UNOPENED_WORDS = 4;

/** A short line on a branch's card. "Coming soon" must open it, since a menu or a café may be what is coming. */
export function stateInBadge(line: string): State | null {
  if (line.length > MAX_BADGE_CHARS || /\d:\d\d/.test(line)) return null;
  return /\bnow closed/i.test(line)
    ? null
    : (closureIn(line) ?? (opensUnopened(line) && line.split(' ').length <= MAX_UNOPENED_WORDS ? 'absent' : null));
}
