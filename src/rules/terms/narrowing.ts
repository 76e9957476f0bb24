import type { Match } from '../../language/phrases.js';
import { firstWords, lastWords } from '../../language/prose.js';
import type { Lexicon } from './lexicon.js';

/** How many words may part "in a manner that" from its harm, or "except" from robots.txt. */
const REACH = 14;
/** So many kinds of robot in one list are about reading, whatever else the list names. */
const MANY_ROBOTS = 3;

/** Whether a ban on the act at `act` is limited to something that a polite crawler does not do. */
export function isNarrowed(part: string, act: Match, lexicon: Lexicon): boolean {
  if (dependsOnRobotsTxt(part, act, lexicon)) return true;
  const words = lexicon.robotsTxt.mask(part);
  if (lexicon.anyPurpose.in(words)) return onlyPersonalData(words, lexicon);
  return (
    onlyIfHarmful(words, act, lexicon) ||
    onlyOtherSites(words, lexicon) ||
    onlyPersonalData(words, lexicon) ||
    onlyOtherUses(words, lexicon) ||
    onlyForAi(words, act, lexicon)
  );
}

/** "Except as robots.txt allows", but not "use no robots, and obey robots.txt", nor an exception for search engines. */
function dependsOnRobotsTxt(words: string, act: Match, lexicon: Lexicon): boolean {
  const { robotsTxt, searchEngines, exceptions, disobeying } = lexicon;
  const file = robotsTxt.find(words);
  if (!file || searchEngines.in(words)) return false;
  const before = lastWords(words.slice(0, file.start + 1), REACH);
  if (exceptions.in(before)) return true;
  const around = before + firstWords(words.slice(file.end), 3);
  if (file.start < act.start)
    return disobeying.in(around) && !hasAlternative(words.slice(file.end, act.start + 1), lexicon);
  const how = disobeying.find(words, act.end);
  return how !== null && disobeying.in(around) && isTied(words, act, how.start, lexicon);
}

/** "Robots that send more requests than a person could", "excessive crawling". */
function onlyIfHarmful(words: string, act: Match, lexicon: Lexicon): boolean {
  const { harm, connectors, conjunctions, mustNot } = lexicon;
  // "Overload the site with automated requests" names the harm first.
  const first = harm.findAll(words.slice(0, act.start + 1)).at(-1);
  if (first?.end === act.start) return true;
  if (first && !conjunctions.in(words.slice(first.end, act.start + 1)) && !takesContent(words, lexicon)) return true;
  const limitedBy = (ties: Match[], reach: number): boolean =>
    ties.some(({ start, end }) => {
      const harmful = start >= act.end && harm.find(firstWords(words.slice(end), reach));
      return harmful && isTied(words, act, start, lexicon) && !alsoReads(words.slice(end + harmful.end), lexicon);
    });
  // The second is "Crawlers must not overload the site".
  return limitedBy(connectors.findAll(words), REACH) || limitedBy(mustNot.findAll(words), 3);
}

/** "Scrape third-party sites", but not "scrape our prices to show them on third-party sites". */
function onlyOtherSites(words: string, lexicon: Lexicon): boolean {
  const { otherSites, scraping, visiting, site, content } = lexicon;
  const other = otherSites.find(words);
  if (!other) return false;
  const before = lastWords(words.slice(0, other.start + 1), 3);
  const verb = scraping.find(before) ?? visiting.find(before);
  return verb !== null && !site.in(before.slice(verb.end)) && !content.in(before.slice(verb.end));
}

/** "Harvest e-mail addresses", with no other object. */
function onlyPersonalData(words: string, lexicon: Lexicon): boolean {
  const { personalData, source, scraping, robots, automation, content, site, visiting, conjunctions } = lexicon;
  const personal = personalData.find(words);
  if (!personal || lexicon.examples.in(lastWords(words.slice(0, personal.start + 1), 3))) return false;
  const rest = source.mask(personalData.mask(words));
  if (content.in(automation.mask(robots.mask(scraping.mask(rest))))) return false;
  // "Crawl the site or collect addresses" has two objects; "crawl the site for addresses" has one.
  const place = site.find(rest);
  if (place && conjunctions.starts(rest.slice(place.end))) return false;
  // So has "collect addresses, or otherwise access or scrape the site".
  const verb = visiting.find(rest, personal.end) ?? scraping.find(rest, personal.end);
  return !(verb && hasAlternative(lastWords(rest.slice(personal.end, verb.start + 1), 3), lexicon));
}

/** "Accounts registered by bots", with no reading beside it. */
function onlyOtherUses(words: string, lexicon: Lexicon): boolean {
  const { otherUses, scraping, visiting, taking, site, robots } = lexicon;
  if (!otherUses.in(words) || scraping.in(words) || takesContent(words, lexicon)) return false;
  if (lexicon.extraction.in(words) && lexicon.bulk.in(words)) return false;
  const kinds = robots.findAll(words).length;
  const verb = visiting.find(words) ?? taking.find(words);
  if (!verb) return kinds < MANY_ROBOTS;
  const readsSite = site.in(words.slice(verb.end)) || site.in(lastWords(words.slice(0, verb.start + 1), 3));
  return !readsSite && kinds < 2;
}

/** "Scrape to train a model", but not "scrape for any purpose, including training". */
function onlyForAi(words: string, act: Match, lexicon: Lexicon): boolean {
  const { aiPurpose, aiAgents, ai, robots, automation } = lexicon;
  const agent = aiAgents.find(words);
  const rest = aiAgents.mask(words);
  if (agent && agent.start <= act.start && !robots.in(rest) && !automation.in(rest)) return true;
  const purpose = aiPurpose.find(words, act.end) ?? aiPurpose.find(words);
  if (!purpose || !ai.in(words)) return false;
  const twoPurposes = takesContent(words.slice(purpose.start, purpose.end + 1), lexicon);
  return !twoPurposes && isTied(words, act, purpose.start, lexicon);
}

/** Whether the phrase at `offset` limits the act, rather than giving an example of it or another thing beside it. */
function isTied(words: string, act: Match, offset: number, lexicon: Lexicon): boolean {
  const { examples, site, content } = lexicon;
  const before = words.slice(0, offset + 1);
  if (hasAlternative(lastWords(before, 1), lexicon) || examples.in(lastWords(before, 3))) return false;
  // In "robots to copy the site, or any device that harms it", the device is what harms.
  const objectEnd = Math.max(site.findAll(before).at(-1)?.end ?? 0, content.findAll(before).at(-1)?.end ?? 0);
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

function takesContent(words: string, { taking, visiting, content }: Lexicon): boolean {
  return (taking.in(words) || visiting.in(words)) && content.in(words);
}
