// What a locator's labels say. Each test takes text as the site wrote it.
import * as LISTS from '../language/chain-words.js';
import { MONTH_NUMBERS } from '../language/date-words.js';
import { foldWords } from '../language/fold.js';
import { anyOf, being, holding, startingWith } from '../language/word-list.js';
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
export const namesVenue = matcher(LISTS.VENUES);
export const isTownPart = matcher(LISTS.TOWN_PARTS, being);
const namesPublicBody = matcher(LISTS.PUBLIC_BODIES);
const saysNear = matcher(LISTS.NEAR);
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

/** Whether a line gives a street as a town hall's or the like: "Kyle City Hall, 311 Main St". */
export function isOfPublicBody(line: string, street: string | null): boolean {
  const lead = line.slice(0, Math.max(0, line.indexOf(street ?? '')));
  return namesPublicBody(lead) && !saysNear(lead);
}

let datedOpening: RegExp | undefined;

/** Where the words of an opening to come begin, as in "Opening Spring 2027", among a text's folded words; -1 if it has none. */
function datedOpeningAt(text: string, now: number): number {
  if (!datedOpening) {
    const time = `(?:${anyOf([LISTS.SEASONS, ...MONTH_NUMBERS.keys()].join(', '))}|20\\d\\d)`;
    datedOpening = new RegExp(`\\b${anyOf(LISTS.OPENING)}(?: ${anyOf(LISTS.BEFORE_TIME)}){0,4} ${time}\\b`);
  }
  const year = Number(/\b20\d\d\b/.exec(text)?.[0]);
  return year < new Date(now).getUTCFullYear() ? -1 : foldWords(text).search(datedOpening);
}

const closureIn = (text: string): State | null =>
  saysPaused(text) ? 'temporarily_closed' : saysGone(text) ? 'permanently_closed' : null;

export function stateInName(name: string, now: number): State | null {
  if (namesNoBranch(name) || saysUnopened(name) || datedOpeningAt(name, now) >= 0) return 'absent';
  // Only a word that is set apart counts: `ferme` is also a farm.
  const isShut = name.split(/[()[\]*:|–—【】（）]| - |-(?=\p{Lu}{5})| (?=\p{Lu}{5,}$|closed$)/u).some(isShutWord);
  return closureIn(name) ?? (isShut ? 'permanently_closed' : null);
}

export function stateInStatus(status: string, now: number): State | null {
  const words = status.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const isUnopened = saysUnopened(words) || datedOpeningAt(words, now) >= 0;
  return closureIn(words) ?? (isUnopened || saysWithdrawn(words) || namesNoBranch(words) ? 'absent' : null);
}

const MAX_BADGE_CHARS = 80;
const MAX_UNOPENED_WORDS = 4;
const MAX_DATED_WORDS = 6;

/** A short line on a branch's card. "Coming soon" must open it, since a menu or a café may be what is coming. */
export function stateInBadge(line: string, now: number): State | null {
  if (line.length > MAX_BADGE_CHARS || /\d:\d\d/.test(line)) return null;
  if (/\bnow closed/i.test(line)) return null;
  const words = line.split(' ').length;
  // With no year, "Opens 2 January" may end a holiday, and "Ouverture été" head the summer's hours.
  const isDated = words <= MAX_DATED_WORDS && /\b20\d\d\b|^coming/i.test(line) && datedOpeningAt(line, now) === 0;
  return closureIn(line) ?? (isDated || (opensUnopened(line) && words <= MAX_UNOPENED_WORDS) ? 'absent' : null);
}
