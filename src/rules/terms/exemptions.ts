import type { Match } from '../../language/phrases.js';
import { firstWords, lastWords, wordsOf } from '../../language/prose.js';
import type { Act } from './acts.js';
import type { Passage } from './document.js';
import type { Lexicon } from './lexicon.js';
import { bars } from './wording.js';

/** How many words may part "in a manner that" from its harm, or "except" from robots.txt. */
const REACH = 14;
/** So many kinds of robot in one list are about reading, whatever else the list names. */
const MANY_ROBOTS = 3;

type Exemption = (words: string, act: Match, lexicon: Lexicon) => boolean;

/** The only reasons for which a ban on an act leaves a polite crawler alone. Each must be tied to that very act. */
const EXEMPTIONS: Exemption[] = [onlyIfHarmful, onlyOtherSites, onlyPersonalData, onlyOtherUses, onlyForAi];

export function isExempt(passage: Passage, part: string, { kind, at }: Act): boolean {
  const { lexicon } = passage.clause;
  const words = lexicon.robotsTxt.mask(part);
  // A listing is made of contact details, and harms no server.
  if (kind === 'listing') return !lexicon.business.in(words) && namesOnlyPeople(words, at, lexicon);
  if (dependsOnRobotsTxt(part, at, lexicon) || exceptsPoliteCrawlers(passage, part)) return true;
  if (lexicon.anyPurpose.in(words)) return onlyPersonalData(words, at, lexicon);
  return EXEMPTIONS.some((applies) => applies(words, at, lexicon));
}

function namesOnlyPeople(words: string, at: Match, lexicon: Lexicon): boolean {
  // In "databases of third parties", the third parties own the directory.
  return onlyPersonalData(words, at, lexicon) && !lexicon.listing.in(lexicon.directories.mask(words));
}

/** "Except as robots.txt allows", but not "use no robots, and obey robots.txt", nor an exception for search engines. */
function dependsOnRobotsTxt(words: string, act: Match, lexicon: Lexicon): boolean {
  const { robotsTxt, searchEngines, exceptions, disobeying, obeying } = lexicon;
  const file = robotsTxt.find(words);
  if (!file || searchEngines.in(words)) return false;
  const before = lastWords(words.slice(0, file.start + 1), REACH);
  const around = before + firstWords(words.slice(file.end), REACH / 2).slice(1);
  if (exceptions.in(around) && (obeying.in(around) || lexicon.permissions.in(around))) return true;
  if (file.start < act.start)
    return disobeying.in(around) && !hasAlternative(words.slice(file.end, act.start + 1), lexicon);
  const how = disobeying.find(words, act.end);
  return how !== null && disobeying.in(around) && isTied(words, act, how.start, lexicon);
}

/** The rest of the clause, or the next one, says in so many words that crawlers may come if they obey robots.txt. */
function exceptsPoliteCrawlers({ clause, after }: Passage, part: string): boolean {
  const { robotsTxt, obeying, exceptions, permissions, searchEngines, scraping, robots, automation } = clause.lexicon;
  const rest = clause.words.slice(clause.words.indexOf(part) + part.length - 1);
  const [next] = after();
  return [rest, next?.words ?? ''].some((words) => {
    if (!robotsTxt.in(words) || !obeying.in(words) || searchEngines.in(words)) return false;
    if (bars(exceptions.mask(words), clause.lexicon)) return false;
    // "Scraping is barred. Crawling under robots.txt is allowed" lifts no ban on scraping.
    if (part.includes(' scrap') && scraping.in(words) && !words.includes(' scrap')) return false;
    const namesCrawlers = [robots, scraping, automation].some((names) => names.in(robotsTxt.mask(words)));
    return namesCrawlers && (exceptions.in(words) || permissions.in(words));
  });
}

/** "Robots that send more requests than a person could", "excessive crawling". */
function onlyIfHarmful(words: string, act: Match, lexicon: Lexicon): boolean {
  const { harm, connectors, conjunctions, mustNot, causes } = lexicon;
  // In "No scraping, because it slows the site" the harm is the reason for the ban, and not its limit.
  if (causes.in(words) || !harm.in(words)) return false;
  // "Overload the site with automated requests" names the harm first.
  const first = harm.findAll(words.slice(0, act.start + 1)).at(-1);
  if (first?.end === act.start) return true;
  const isJoined = (between: string): boolean => !between.includes(',') && !conjunctions.in(between);
  if (first && isJoined(words.slice(first.end, act.start + 1)) && !takesContent(words, lexicon)) return true;
  const limitedBy = (ties: Match[], reach: number): boolean =>
    ties.some(({ start, end }) => {
      const harmful = start >= act.end && harm.find(firstWords(words.slice(end), reach));
      // A second "must not" starts another ban.
      if (!harmful || mustNot.in(words.slice(act.end, start + 1) + words.slice(end + 1, end + harmful.end + 1)))
        return false;
      return isTied(words, act, start, lexicon) && !alsoReads(words.slice(end + harmful.end), lexicon);
    });
  // The second is "Crawlers must not overload the site".
  if (limitedBy(connectors.findAll(words), REACH) || limitedBy(mustNot.findAll(words).slice(0, 1), 3)) return true;
  // Where the verb comes last: "the site with bots to overload".
  const last = harm.find(words, act.end);
  const between = last && words.slice(act.end, last.start + 1);
  const reads = lexicon.taking.in(words) || lexicon.visiting.in(words) || lexicon.scraping.in(words);
  return between !== null && !reads && isJoined(between) && !bars(between, lexicon);
}

/** "Scrape third-party sites", but not "scrape our prices to show them on third-party sites". */
function onlyOtherSites(words: string, _act: Match, lexicon: Lexicon): boolean {
  const { otherSites, scraping, visiting, using } = lexicon;
  const other = otherSites.find(words);
  if (!other) return false;
  const before = lastWords(words.slice(0, other.start + 1), 2);
  const verb = scraping.find(before) ?? visiting.find(before);
  return verb !== null && !using.in(before) && !hasAlternative(firstWords(words.slice(other.end), 1), lexicon);
}

/** "Harvest e-mail addresses", with no other object, known or not. */
function onlyPersonalData(words: string, _act: Match, lexicon: Lexicon): boolean {
  const { personalData, source, scraping, robots, automation, content, facts, site, visiting, conjunctions } = lexicon;
  const personal = personalData.find(words);
  if (!personal || facts.in(words) || lexicon.examples.in(lastWords(words.slice(0, personal.start + 1), 3)))
    return false;
  const rest = source.mask(personalData.mask(words));
  if (content.in(automation.mask(robots.mask(scraping.mask(rest))))) return false;
  // "Crawl the site or collect addresses" has two objects; "crawl the site for addresses" has one.
  const place = site.find(rest);
  if (place && conjunctions.starts(rest.slice(place.end))) return false;
  // So has "collect addresses, or otherwise access or scrape the site".
  const verb = visiting.find(rest, personal.end) ?? scraping.find(rest, personal.end);
  if (verb && site.in(words.slice(verb.end)) && conjunctions.in(rest.slice(personal.end, verb.start + 1))) return false;
  // And "index the site or collect addresses".
  const before = words.slice(0, personal.start + 1);
  const reading = visiting.find(before) ?? scraping.find(before);
  const read = reading && site.find(before, reading.end);
  return !(read && hasAlternative(before.slice(read.end), lexicon)) && !hasUnknownObject(words, lexicon);
}

/** "Scrape wine lists or e-mail addresses": a word that no list knows is joined to the personal data. */
function hasUnknownObject(words: string, lexicon: Lexicon): boolean {
  const { personalData, scraping, taking, visiting, using, harm, otherUses, examples, republishing } = lexicon;
  const known = [personalData, scraping, taking, visiting, using, harm, otherUses, examples, republishing];
  const isUnknown = (side: string, joint: string): boolean =>
    hasAlternative(joint, lexicon) && !known.some((phrases) => phrases.in(side));
  const matches = personalData.findAll(words);
  const before = words.slice(0, (matches[0]?.start ?? 0) + 1);
  const after = words.slice(matches.at(-1)?.end);
  return isUnknown(lastWords(before, 2), lastWords(before, 1)) || isUnknown(firstWords(after, 4), firstWords(after, 1));
}

/** "Bots that buy tickets", where nothing is read. */
function onlyOtherUses(words: string, act: Match, lexicon: Lexicon): boolean {
  const { otherUses, scraping, robots, visiting, taking, site, facts } = lexicon;
  // In "our booking calendar" nobody books.
  const use = otherUses.find(facts.mask(words));
  if (!use || scraping.in(words) || takesContent(words, lexicon)) return false;
  if (isObjectOf(use, words, act, lexicon)) return false;
  if (use.start >= act.end && site.in(words.slice(act.end, use.start + 1)) && !isTied(words, act, use.start, lexicon))
    return false;
  if (lexicon.extraction.in(words) && lexicon.bulk.in(words)) return false;
  const kinds = robots.findAll(words).length;
  const verb = visiting.find(words) ?? taking.find(words);
  if (!verb) return kinds < MANY_ROBOTS;
  const readsSite = site.in(words.slice(verb.end)) || site.in(lastWords(words.slice(0, verb.start + 1), 3));
  return !readsSite && kinds < 2 && !facts.in(words);
}

/** In "do not send bots to our site" the robot is what is sent, and sends nothing. */
function isObjectOf(use: Match, words: string, act: Match, lexicon: Lexicon): boolean {
  const { otherUses, launching, site, facts } = lexicon;
  if (!launching.in(words.slice(use.start, use.end + 1)) || !(site.in(words) || facts.in(words))) return false;
  if (otherUses.findAll(facts.mask(words)).length > 1) return false;
  // Turkish puts the verb last.
  if (use.start >= act.end) return use.start === act.end && use.end === words.length - 1;
  return wordsOf(words.slice(use.end, act.start + 1)).length <= 1;
}

/** "Scrape to train a model", but not "scrape for any purpose, including training". */
function onlyForAi(words: string, act: Match, lexicon: Lexicon): boolean {
  const { aiPurpose, aiAgents, ai, robots, automation } = lexicon;
  if (!ai.in(words)) return false;
  const agent = aiAgents.find(words);
  const rest = aiAgents.mask(words);
  if (agent && agent.start <= act.start && !robots.in(rest) && !automation.in(rest)) return true;
  const purpose = aiPurpose.find(words, act.end) ?? aiPurpose.find(words);
  if (!purpose || takesContent(words.slice(purpose.start, purpose.end + 1), lexicon)) return false;
  return isTied(words, act, purpose.start, lexicon) && !alsoReads(words.slice(purpose.end), lexicon);
}

/** Whether the phrase at `offset` limits the act, rather than giving an example of it or another thing beside it. */
function isTied(words: string, act: Match, offset: number, lexicon: Lexicon): boolean {
  const { examples, site, content, facts } = lexicon;
  const before = words.slice(0, offset + 1);
  if (hasAlternative(lastWords(before, 1), lexicon) || examples.in(lastWords(before, 3))) return false;
  // In "robots to copy the site, or any device that harms it", the device is what harms.
  const objectEnd = Math.max(...[site, content, facts].map((objects) => objects.findAll(before).at(-1)?.end ?? 0));
  return objectEnd <= act.end || !hasAlternative(before.slice(objectEnd), lexicon);
}

/** "… or to copy its pages". */
function alsoReads(words: string, lexicon: Lexicon): boolean {
  const verbs = [lexicon.taking, lexicon.visiting, lexicon.scraping].flatMap((phrases) => phrases.findAll(words));
  return verbs.some(({ start }) => hasAlternative(lastWords(words.slice(0, start + 1), 3), lexicon));
}

/** An "or" or an "and", which a comma alone is not. */
function hasAlternative(words: string, { conjunctions }: Lexicon): boolean {
  return conjunctions.in(words.replaceAll(',', '#'));
}

function takesContent(words: string, { taking, visiting, content, facts }: Lexicon): boolean {
  return (taking.in(words) || visiting.in(words)) && (content.in(words) || facts.in(words));
}
