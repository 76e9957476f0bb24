import type { Match } from '../../language/phrases.js';
import { firstWords, hasWords, lastWords, wordsOf } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';
import { listingAct } from './listing.js';
import { reportsLogging } from './notices.js';
import {
  around,
  forbidsWhatIsOurs,
  isBoilerplate,
  isGuarded,
  isMeans,
  isOnline,
  isOurs,
  isPlain,
  isShort,
  namesContent,
  reads,
  TERSE_WORDS,
} from './signs.js';
import { wholesaleAct } from './wholesale.js';
import { bars } from './wording.js';

/** An act that, if it were barred, would cover a polite crawler that keeps only facts. */
export interface Act {
  kind: 'named' | 'automated' | 'wholesale' | 'listing';
  at: Match;
  /** `false` where readers would differ on whether it covers the crawler, so that a ban on it only holds the site. */
  certain: boolean;
  /** Terms hardly speak of it but to bar it, so it holds the site even where no word of a ban is recognised. */
  suspect: boolean;
}

/** Splits a clause where it moves on to another act, so that what excuses one act does not excuse the next. */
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

/** Every act that a part of a clause speaks of. None needs an object that the vocabulary knows. */
export function actsIn(part: string, clause: string, lexicon: Lexicon): Act[] {
  const words = lexicon.robotsTxt.mask(part);
  const byProgram = namedAct(words, clause, lexicon) ?? automatedAct(words, clause, lexicon);
  return [byProgram, wholesaleAct(words, lexicon), listingAct(words, clause, lexicon)].filter((act) => act !== null);
}

/** Where a part of a clause speaks of AI using the site's content. */
export function aiUseIn(part: string, clause: string, lexicon: Lexicon): Match | null {
  const { ai, training, content, site, aiPurpose, aiAgents, scraping, robots, otherUses, using } = lexicon;
  const at = ai.find(part);
  if (!at) return content.in(clause) ? training.find(part) : null;
  const terse = wordsOf(part).length <= TERSE_WORDS;
  if (terse || scraping.in(part) || training.in(part) || lexicon.elaborations.starts(part)) return at;
  const acts = using.in(part) || reads(part, lexicon);
  if (aiPurpose.in(part)) return acts || content.in(part) ? at : null;
  if (aiAgents.in(part)) return robots.in(part) || (acts && (content.in(part) || site.in(part))) ? at : null;
  return acts && content.in(part) && !otherUses.in(part) ? at : null;
}

/** Scraping or robots by name. A word has its everyday sense only beside a physical thing, with nothing of the web. */
function namedAct(words: string, clause: string, lexicon: Lexicon): Act | null {
  const { scraping, robots, everyday, physical, automation } = lexicon;
  const named = [...scraping.findAll(words), ...robots.findAll(words)].sort((a, b) => a.start - b.start);
  const [at] = named;
  if (!at) return null;
  const names = new Set(named.map(({ start, end }) => words.slice(start, end + 1)));
  const technical = [...names].some((name) => hasWords(everyday.mask(name)));
  const online = isOnline(words, lexicon);
  if (!technical && physical.in(clause) && !(online && (scraping.in(words) || reads(words, lexicon))))
    return lexicon.site.in(words) || (robots.in(words) && (online || reads(words, lexicon)))
      ? { kind: 'named', at, certain: false, suspect: lexicon.site.in(words) }
      : null;
  const signs = [automation, lexicon.bulk, lexicon.robotsTxt, lexicon.searchEngines];
  const settled = technical || online || names.size > 1 || reads(words, lexicon) || signs.some((one) => one.in(clause));
  const addressed = isPlain(words) && [lexicon.negations, lexicon.conditions, lexicon.our].some((one) => one.in(words));
  const terse = lexicon.using.in(words) ? isShort(words) : wordsOf(words).length <= TERSE_WORDS;
  return { kind: 'named', at, certain: settled || terse, suspect: settled || addressed };
}

/** Reading by a program that is not called a robot, or a site that is kept for people. */
function automatedAct(words: string, clause: string, lexicon: Lexicon): Act | null {
  const { humansOnly, using, site, content, facts, connectors, conditions } = lexicon;
  const reading = reads(words, lexicon);
  const human = reading || isOnline(words, lexicon) ? humansOnly.find(words) : null;
  if (human) return { kind: 'automated', at: human, certain: true, suspect: true };
  const guarded = isGuarded(words, lexicon);
  const at = toolIn(words, clause, lexicon);
  if (!at) return bareProgramAct(words, lexicon);
  // In a plain sentence, the verb may be one that the vocabulary lacks.
  const onSite = site.in(words) && (using.in(words) || isPlain(words));
  const ofContent = content.in(words) && guarded && isShort(words);
  if (!(reading || onSite || facts.in(words) || ofContent || forbidsWhatIsOurs(words, lexicon))) return null;
  // A tool "that" does something which is neither reading nor a known other use may do either.
  const certain = reading || (using.in(words) && site.in(words) && !connectors.in(words.slice(at.end)));
  // Privacy notices are full of automated collection, but not of our prices or pages, nor on conditions.
  const isWary = (isShort(words) && content.in(words)) || (guarded && lexicon.taking.in(words));
  const ofPages = isPlain(words) && (conditions.in(words) ? isOnline(words, lexicon) : site.in(words) && isWary);
  // Nor do they speak of automated visits, or of "our content".
  const ofVisits = isShort(words) && lexicon.visiting.in(around(words, at, 1));
  const ofOurs = isPlain(words) && content.findAll(words).some((one) => lexicon.our.in(around(words, one, 1)));
  const ofTexts = isShort(words) && namesContent(words, lexicon) && lexicon.taking.in(around(words, at, 1));
  const isTelling = ofVisits || (ofTexts && !lexicon.recorded.in(words));
  const suspect = isTelling || ((facts.in(clause) || ofPages || ofOurs) && reads(around(words, at), lexicon));
  return { kind: 'automated', at, certain, suspect: suspect && !reportsLogging(words, lexicon) };
}

/** A bare "program" or "tool", which may as well be what is sold, downloaded or attended. */
function bareProgramAct(words: string, lexicon: Lexicon): Act | null {
  const { programs, facts, site, content, visiting, taking } = lexicon;
  if (!isPlain(words)) return null;
  const rest = programs.mask(words);
  const at = programs.findAll(facts.mask(words)).find((program) => {
    const after = words.slice(program.end);
    // "The programme and the opening hours may change".
    const isJoined =
      lexicon.conjunctions.starts(after) && facts.in(firstWords(after, TERSE_WORDS)) && !reads(words, lexicon);
    if (facts.in(words)) return !isJoined;
    if (isBoilerplate(words, lexicon) || isOurs(words, program, lexicon)) return false;
    if (isUsedToTake(words, program, lexicon)) return true;
    if (isMeans(words, program, lexicon))
      return site.in(rest) ? reads(rest, lexicon) : content.in(rest) && taking.in(rest);
    const isRun = lexicon.launching.in(around(words, program, 3));
    if (isRun && site.in(rest) && isGuarded(words, lexicon)) return true;
    // "The use of tools that browse this site is forbidden", in any word order.
    if (site.in(rest) && visiting.in(rest) && lexicon.using.in(rest) && lexicon.prohibitions.in(rest)) return true;
    // In "we do not let programs read our pages" the program acts. In "do not copy software from our site" it is the object.
    const verb = visiting.find(after) ?? taking.find(after);
    const isSubject = verb && !lexicon.visitor.in(after.slice(0, verb.start + 1));
    return isSubject && isGuarded(words, lexicon) && site.in(after.slice(verb.end));
  });
  const suspect =
    reads(words, lexicon) &&
    (isGuarded(words, lexicon) ? facts.in(words) || site.in(rest) : facts.in(words) && lexicon.our.in(words));
  return at ? { kind: 'automated', at, certain: false, suspect } : null;
}

/** "The use of software to obtain the adverts is forbidden", whatever is obtained. */
function isUsedToTake(words: string, program: Match, lexicon: Lexicon): boolean {
  const { purposes, taking, using, negations, mustNot, our, physical } = lexicon;
  const near = around(words, program, 3);
  const isRefused = (negations.in(near) || mustNot.in(near)) && our.in(words);
  if (!(isRefused || (using.in(near) && bars(words, lexicon))) || physical.in(words)) return false;
  // "Do not use the software to copy films" speaks of a product.
  if (lexicon.definite.in(lastWords(words.slice(0, program.start + 1), 1))) return false;
  return purposes.findAll(words).some((purpose) => taking.in(around(words, purpose, 2)));
}

function toolIn(words: string, clause: string, lexicon: Lexicon): Match | undefined {
  const { automation, software, taking } = lexicon;
  const tool = automation.findAll(words).find((one) => isTool(words, one, lexicon));
  if (tool || isBoilerplate(words, lexicon)) return tool;
  const plain = isPlain(words) && (reads(words, lexicon) || lexicon.facts.in(words) || lexicon.site.in(words));
  return software.findAll(words).find((one) => plain || (isOnline(clause, lexicon) && taking.in(around(words, one))));
}

/** "Scripts" are as often among the things that copyright boilerplate protects. */
function isTool(words: string, { start, end }: Match, lexicon: Lexicon): boolean {
  const { everyday, using } = lexicon;
  if (hasWords(everyday.mask(words.slice(start, end + 1))) || lexicon.facts.in(words)) return true;
  if (isPlain(words) && !isBoilerplate(words, lexicon) && lexicon.content.findAll(words).length < 2) return true;
  const after = firstWords(words.slice(end).replace(/^ ,/, ''), 2 * TERSE_WORDS).split(',')[0] ?? '';
  return (
    using.in(lastWords(words.slice(0, start + 1), TERSE_WORDS + 1)) ||
    (reads(firstWords(after, 3), lexicon) && !isBoilerplate(words, lexicon)) ||
    (using.in(after) && reads(after, lexicon))
  );
}
