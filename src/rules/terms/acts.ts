import type { Match } from '../../language/phrases.js';
import { firstWords, lastWords, wordsOf } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';
import { isNarrowed } from './narrowing.js';

/** A clause this short, such as "No bots, please", has no room for another sense. */
const TERSE_WORDS = 5;
/** The same for one with a verb such as "use": "You may not use bots without our consent". */
const TERSE_USE_WORDS = 15;
/** How far a verb may stand from the word that it goes with. */
const NEAR_WORDS = 8;
/** This many of "reproduce, distribute, modify" make a clause copyright boilerplate. */
const BOILERPLATE_VERBS = 2;

/** An act that, if it were barred, would cover a polite crawler that keeps only facts. */
export interface Act {
  at: Match;
  /** `false` where readers would differ on whether it covers the crawler. */
  certain: boolean;
  /** It names crawling or scraping outright. */
  outright: boolean;
}

/** Splits a clause where it moves on to another act, so that what narrows one act does not narrow the next. */
export function partsOf(words: string, lexicon: Lexicon): string[] {
  const { anotherAct, connectors, visiting, scraping, harm } = lexicon;
  const parts: string[] = [];
  let start = 0;
  for (const next of anotherAct.findAll(words)) {
    // In "robots that damage or overload", both verbs are the robots'.
    const before = lastWords(words.slice(start, next.start + 1), 3);
    if (connectors.in(before) && !visiting.in(before)) continue;
    // In "damage or overload" and "scrape or overload the site", two verbs share an object.
    const bareVerb = harm.in(lastWords(before, 2)) || scraping.in(lastWords(before, 1));
    if (bareVerb && harm.in(words.slice(next.start, next.end + 1))) continue;
    parts.push(words.slice(start, next.start + 1));
    start = next.start;
  }
  return [...parts, words.slice(start)];
}

/**
 * The automated or wholesale reading that a part of a clause speaks of, unless it is narrowed to something else.
 * `earlier` is the clause before, which may be what says that the talk is of a website.
 */
export function actIn(part: string, earlier: string, lexicon: Lexicon): Act | null {
  const words = lexicon.robotsTxt.mask(part);
  const act = namedAct(words, earlier, lexicon) ?? automatedAct(words, lexicon) ?? wholesaleAct(words, lexicon);
  if (act) return isNarrowed(part, act.at, lexicon) ? null : act;
  const at = lexicon.borderline.find(words);
  return at && !isNarrowed(part, at, lexicon) ? { at, certain: false, outright: false } : null;
}

/** Where a part of a clause speaks of AI using the site's content. */
export function aiUseIn(part: string, clause: string, lexicon: Lexicon): Match | null {
  const { ai, training, content, site, aiPurpose, aiAgents, scraping, robots, otherUses, using } = lexicon;
  const at = ai.find(part);
  if (!at) return content.in(clause) ? training.find(part) : null;
  if (
    scraping.in(part) ||
    training.in(part) ||
    lexicon.elaborations.starts(part) ||
    wordsOf(part).length <= TERSE_WORDS
  )
    return at;
  const acts = using.in(part) || reads(part, lexicon);
  if (aiPurpose.in(part)) return acts || content.in(part) ? at : null;
  if (aiAgents.in(part)) return robots.in(part) || (acts && (content.in(part) || site.in(part))) ? at : null;
  return acts && content.in(part) && !otherUses.in(part) ? at : null;
}

/** Scraping or robots by name. A word with an everyday sense too needs something beside it that settles the sense. */
function namedAct(words: string, earlier: string, lexicon: Lexicon): Act | null {
  const { scraping, robots, automation, everyday, using, negations, site, content } = lexicon;
  const { searchEngines, prohibitions, visiting } = lexicon;
  const online = site.in(words) || content.in(words);
  const agents = robots.findAll(online || visiting.in(words) ? words : lexicon.appliances.mask(words));
  const named = [...scraping.findAll(words), ...agents].sort((a, b) => a.start - b.start);
  const [at] = named;
  if (!at) return null;
  const names = new Set(named.map(({ start, end }) => words.slice(start, end + 1)));
  const technical = [...names].some((name) => /\w/.test(everyday.mask(name)));
  const terse = wordsOf(words).length <= (using.in(words) ? TERSE_USE_WORDS : TERSE_WORDS);
  const before = words.slice(0, at.start + 1);
  const wielded = using.in(lastWords(before, TERSE_WORDS)) || negations.in(lastWords(before, 2));
  const active = wielded || scraping.in(words) || reads(words, lexicon) || wordsOf(before).length <= TERSE_WORDS;
  const byContext = online ? active : reads(words, lexicon) && using.in(words);
  const nearbyOnline = searchEngines.in(earlier) || site.in(earlier) || visiting.in(words);
  const settled =
    technical ||
    names.size > 1 ||
    automation.in(words) ||
    terse ||
    byContext ||
    (nearbyOnline && prohibitions.in(words));
  return settled ? { at, certain: true, outright: true } : null;
}

function automatedAct(words: string, lexicon: Lexicon): Act | null {
  const { automation, humansOnly, using, site, content, connectors } = lexicon;
  const online = site.in(words) || content.in(words);
  const human = online || lexicon.visiting.in(words) ? humansOnly.find(words) : null;
  if (human) return { at: human, certain: true, outright: false };
  const reading = reads(words, lexicon);
  if (!reading && !(using.in(words) && site.in(words))) return null;
  const takesWith = ({ start, end }: Match): boolean =>
    lexicon.taking.in(lastWords(words.slice(0, start + 1), NEAR_WORDS) + firstWords(words.slice(end), NEAR_WORDS));
  const at =
    automation.findAll(words).find((tool) => isTool(words, tool, lexicon)) ??
    (online ? lexicon.software.findAll(words).find(takesWith) : undefined);
  // A tool "that" does something which is neither reading nor a known other use may do either.
  return at ? { at, certain: reading || !connectors.in(words.slice(at.end)), outright: false } : null;
}

/** "Scripts" are as often among the things that copyright boilerplate protects. */
function isTool(words: string, { start, end }: Match, lexicon: Lexicon): boolean {
  const { everyday, using } = lexicon;
  if (/\w/.test(everyday.mask(words.slice(start, end + 1)))) return true;
  const after = firstWords(words.slice(end).replace(/^ ,/, ''), 2 * TERSE_WORDS).split(',')[0] ?? '';
  return (
    using.in(lastWords(words.slice(0, start + 1), TERSE_WORDS + 1)) ||
    (reads(firstWords(after, 3), lexicon) && !isBoilerplate(words, lexicon)) ||
    (using.in(after) && reads(after, lexicon))
  );
}

function wholesaleAct(words: string, lexicon: Lexicon): Act | null {
  const { bulk, compiling, extraction, taking, visiting, using, site, content, database } = lexicon;
  const ofContent = content.in(compiling.mask(words));
  if (!ofContent && !site.in(words)) return bulkTaking(words, lexicon);
  const takes = taking.in(words) || (visiting.in(words) && ofContent);
  const much = (takes && bulk.find(words)) || ((takes || using.in(words)) && compiling.find(words));
  if (much) return { at: much, certain: true, outright: false };
  const at = extraction.find(words);
  return at && { at, certain: database.in(words) || !isBoilerplate(words, lexicon), outright: false };
}

/** "Systematic downloading", which needs no object. */
function bulkTaking(words: string, { bulk, taking, extraction }: Lexicon): Act | null {
  const at = bulk.find(words);
  if (!at) return null;
  const next = firstWords(words.slice(at.start), 2);
  const named = taking.in(next) || extraction.in(lastWords(words.slice(0, at.start + 1), NEAR_WORDS));
  return named ? { at, certain: true, outright: false } : null;
}

function isBoilerplate(words: string, { republishing }: Lexicon): boolean {
  return republishing.findAll(words).length >= BOILERPLATE_VERBS;
}

function reads(words: string, { visiting, taking }: Lexicon): boolean {
  return visiting.in(words) || taking.in(words);
}
