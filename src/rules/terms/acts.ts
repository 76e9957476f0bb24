import type { Match } from '../../language/phrases.js';
import { firstWords, hasWords, lastWords, lengthOf, wordsOf } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';

/** A clause this short, such as "No bots, please", has no room for another sense. */
const TERSE_WORDS = 5;
/** In a clause this short, an object that the vocabulary lacks is taken to be the site's. */
const SHORT_WORDS = 12;
/** Owners write sentences up to this long, in words of their own. Longer ones are lawyers', and use the usual words. */
const PLAIN_WORDS = 22;
/** How far a verb may stand from the word that it goes with. */
const NEAR_WORDS = 8;
/** This many of "reproduce, distribute, modify" make a clause copyright boilerplate. */
const BOILERPLATE_VERBS = 2;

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
  const telling = (isShort(words) && content.in(words)) || (guarded && lexicon.taking.in(words));
  const ofPages = isPlain(words) && (conditions.in(words) ? isOnline(words, lexicon) : site.in(words) && telling);
  // Nor do they speak of automated visits.
  const ofVisits = isShort(words) && lexicon.visiting.in(around(words, at, 1));
  const ofOurs = isPlain(words) && content.findAll(words).some((one) => lexicon.our.in(around(words, one, 1)));
  const suspect = ofVisits || ((facts.in(clause) || ofPages || ofOurs) && reads(around(words, at), lexicon));
  return { kind: 'automated', at, certain, suspect };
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
    if (isMeans(words, program, lexicon))
      return site.in(rest) ? reads(rest, lexicon) : content.in(rest) && taking.in(rest);
    const isRun = lexicon.launching.in(around(words, program, 3));
    if (isRun && site.in(rest) && isGuarded(words, lexicon)) return true;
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

function isMeans(words: string, { start, end }: Match, { means, meansAfter }: Lexicon): boolean {
  return means.in(lastWords(words.slice(0, start + 1), 3)) || meansAfter.in(firstWords(words.slice(end), 3));
}

/** "Our software" and "our database" are not a visitor's. */
function isOurs(words: string, { start, end }: Match, { our, business, facts }: Lexicon): boolean {
  // Where "our" is an ending, as in Finnish, the word before may be another thing of ours.
  const before = facts.mask(business.mask(lastWords(words.slice(0, start + 1), 1)));
  return our.in(before + words.slice(start + 1, end + 1));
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

/** Taking much, or extracting. */
function wholesaleAct(words: string, lexicon: Lexicon): Act | null {
  const { bulk, compiling, extraction, borderline, taking, using, database, content } = lexicon;
  const act = (at: Match | null | undefined, certain: boolean, suspect = false): Act | null =>
    at ? { kind: 'wholesale', at, certain, suspect } : null;
  const online = isOnline(compiling.mask(words), lexicon);
  const takes = taking.in(words) || (lexicon.visiting.in(words) && content.in(words));
  const much = bulk.findAll(words).find((one) => (online ? takes : taking.in(around(words, one))));
  const ofOurs = lexicon.physical.in(words) ? content.in(words) || lexicon.facts.in(words) : online || isShort(words);
  const wary = online && isPlain(words) && isGuarded(words, lexicon);
  const withTool = online && isPlain(words) && lexicon.programs.in(words);
  const extracts = ofOurs ? extraction.find(words) : null;
  return (
    act(much, true, online && isPlain(words) && taking.in(words)) ??
    act(online && (takes || using.in(words) || isPlain(words)) ? compiling.find(words) : null, true, wary) ??
    act(extracts, online && (database.in(words) || !isBoilerplate(words, lexicon)), wary || withTool) ??
    act(vagueBulkIn(words, lexicon), false, isShort(words) && !online) ??
    act(wholeSiteIn(words, lexicon), false, wary) ??
    act(borderline.find(words) ?? gatheringIn(words, lexicon), false)
  );
}

/** Much of something, with an unknown verb and our content, or with a verb of reading and no object: "mass queries". */
function vagueBulkIn(words: string, lexicon: Lexicon): Match | undefined {
  const ofOurs = isOnline(words, lexicon) && forbidsWhatIsOurs(words, lexicon);
  return lexicon.bulk.findAll(words).find((one) => ofOurs || (isPlain(words) && reads(around(words, one, 1), lexicon)));
}

/** "Download the whole site", but not "the whole site is ours, and may not be reproduced". */
function wholeSiteIn(words: string, lexicon: Lexicon): Match | null {
  const at = isPlain(words) && !isBoilerplate(words, lexicon) ? lexicon.wholeSite.find(words) : null;
  return at && lexicon.taking.in(lexicon.republishing.mask(around(words, at, TERSE_WORDS))) ? at : null;
}

/** "Collecting data from this site is forbidden", but not a privacy notice's "no data is collected on this site". */
function gatheringIn(words: string, lexicon: Lexicon): Match | null {
  const { gathering, facts, our, site, content, prohibitions, mustNot } = lexicon;
  if (!isPlain(words) || isBoilerplate(words, lexicon)) return null;
  const isBan = facts.in(words)
    ? prohibitions.in(words) || (mustNot.in(words) && our.in(words))
    : prohibitions.in(words) && site.in(words) && content.in(words);
  return isBan ? gathering.find(words) : null;
}

/** Putting the business or its facts into a directory. */
function listingAct(words: string, clause: string, lexicon: Lexicon): Act | null {
  const { directories, registers, listing, taking, facts, business, our, content } = lexicon;
  const named = directories.find(words);
  const at = named ?? (isPlain(words) ? registers.findAll(words).find((one) => !isOurs(words, one, lexicon)) : null);
  if (!at) return null;
  // In "our menu is ours and must not go to aggregators" the subject stands in an earlier part.
  const scope = named && isPlain(clause) ? clause : words;
  const ofUs = business.in(scope) || facts.in(scope);
  const rest = registers.mask(directories.mask(words));
  if (!named) {
    // Between our facts and a register, the verb may be one that the vocabulary lacks.
    const isListed =
      listing.in(rest) || taking.in(rest)
        ? ofUs || (our.in(words) && !content.in(words))
        : facts.in(rest) && our.in(words);
    const suspect = listing.in(rest) && isGuarded(words, lexicon);
    return isListed ? { kind: 'listing', at, certain: false, suspect } : null;
  }
  const guarded = isGuarded(words, lexicon);
  const lists = listing.in(rest) || taking.in(rest);
  // "Bookings made through booking sites cannot be changed by us".
  if (!ofUs && !lists && isMeans(words, at, lexicon)) return null;
  if (
    !ofUs &&
    !(lists && (content.in(words) || isShort(words) || (isPlain(words) && listing.in(rest)))) &&
    !(isPlain(words) && our.in(words))
  )
    return null;
  return {
    kind: 'listing',
    at,
    certain: ofUs && lists,
    suspect: isPlain(words) && (ofUs ? lists || guarded : lists && guarded && (our.in(words) || isShort(words))),
  };
}

function isOnline(words: string, { site, content, facts }: Lexicon): boolean {
  return site.in(words) || content.in(words) || facts.in(words);
}

/** Whether it has a "not", an "only" or a word of consent, as nearly every ban has, however it is worded. */
function isGuarded(words: string, { negations, conditions }: Lexicon): boolean {
  return negations.in(words) || conditions.in(words);
}

/** An outright ban that touches something of the owner's, whatever its verb. */
function forbidsWhatIsOurs(words: string, { prohibitions, our, content, physical }: Lexicon): boolean {
  return isPlain(words) && prohibitions.in(words) && (our.in(words) || content.in(words)) && !physical.in(words);
}

function isPlain(words: string): boolean {
  return lengthOf(words) <= PLAIN_WORDS;
}

function isShort(words: string): boolean {
  return lengthOf(words) <= SHORT_WORDS;
}

function isBoilerplate(words: string, { republishing }: Lexicon): boolean {
  return republishing.findAll(words).length >= BOILERPLATE_VERBS;
}

/** A phrase with so many words on either side of it. */
function around(words: string, { start, end }: Match, near = NEAR_WORDS): string {
  const reach = Math.round((near * wordsOf(words).length) / lengthOf(words));
  const [before, after] = [lastWords(words.slice(0, start + 1), reach), firstWords(words.slice(end), reach)];
  return before.trimEnd() + words.slice(start, end) + after;
}

function reads(words: string, { visiting, taking }: Lexicon): boolean {
  return visiting.in(words) || taking.in(words);
}
