import { wordsOf } from './fold.js';
import type { Lexicon } from './lexicon.js';
import type { Match, Phrases } from './phrases.js';

/** How many words may part "in a manner that" from the harm that it leads to. */
const CONNECTOR_REACH = 12;
/** A clause this short, such as "No bots, please", has no room for another sense. */
const TERSE_WORDS = 5;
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
  const parts: string[] = [];
  let start = 0;
  for (const next of lexicon.anotherAct.findAll(words)) {
    // In "robots that damage or overload", both verbs are the robots'.
    const before = lastWords(words.slice(start, next.start + 1), 3);
    if (lexicon.connectors.in(before) && !lexicon.visiting.in(before)) continue;
    if (lexicon.harm.in(lastWords(before, 2)) && lexicon.harm.in(`${words.slice(next.start, next.end)} `)) continue;
    parts.push(words.slice(start, next.start + 1));
    start = next.start;
  }
  return [...parts, words.slice(start)];
}

/** The automated or wholesale reading that a part of a clause speaks of, unless it is narrowed to something else. */
export function actIn(part: string, lexicon: Lexicon): Act | null {
  const words = lexicon.robotsTxt.mask(part);
  const act = automatedAct(words, lexicon) ?? wholesaleAct(words, lexicon);
  if (!act) {
    const at = lexicon.commercialVisits.find(words);
    return at && { at, certain: false, outright: false };
  }
  if (words !== part && !lexicon.searchEngines.in(part)) return null;
  if (onlyIfHarmful(words, act.at, lexicon) || onlyOtherSites(words, lexicon)) return null;
  if (onlyPersonalData(words, lexicon) || onlyOtherUses(words, lexicon)) return null;
  return onlyForAi(words, act.at, lexicon) ? null : act;
}

/** Where a part of a clause speaks of AI using the site's content. */
export function aiUseIn(part: string, clause: string, lexicon: Lexicon): Match | null {
  const { ai, training, content, site, aiPurpose, aiAgents, scraping, robots, otherUses } = lexicon;
  const at = ai.find(part);
  if (!at) return content.in(clause) ? training.find(part) : null;
  if ([aiPurpose, aiAgents, training, scraping, robots].some((phrases) => phrases.in(part))) return at;
  const terse = wordsOf(part).length <= TERSE_WORDS && lexicon.negations.in(part);
  const uses = [lexicon.using, lexicon.taking, lexicon.visiting].some((verbs) => verbs.in(part));
  return (terse || (uses && (content.in(part) || site.in(part)))) && !otherUses.in(part) ? at : null;
}

function automatedAct(words: string, lexicon: Lexicon): Act | null {
  const { scraping, robots, automation, everyday, visiting, taking, using, site, content } = lexicon;
  const named = [...scraping.findAll(words), ...robots.findAll(words)].sort((a, b) => a.start - b.start);
  const automated = automation.find(words);
  const reads = visiting.in(words) || taking.in(words);
  const [at] = named;
  if (at) {
    const technical = named.some(({ start, end }) => /\w/.test(everyday.mask(`${words.slice(start, end)} `)));
    const several = new Set(named.map(({ start, end }) => words.slice(start, end))).size > 1 || automated !== null;
    const terse = wordsOf(words).length <= TERSE_WORDS * (using.in(words) ? 3 : 1);
    if (technical || several || terse || site.in(words) || content.in(words) || (reads && using.in(words)))
      return { at, certain: true, outright: true };
  }
  if (!automated) return null;
  if (reads || (using.in(words) && site.in(words))) return { at: automated, certain: true, outright: false };
  return null;
}

function wholesaleAct(words: string, lexicon: Lexicon): Act | null {
  const { bulk, extraction, taking, visiting, using, site, content, database, republishing } = lexicon;
  if (!content.in(words) && !site.in(words)) return null;
  const much = bulk.find(words);
  const ofContent = content.in(bulk.mask(words)) || site.in(words);
  if (much && ofContent && (taking.in(words) || (visiting.in(words) && content.in(words))))
    return { at: much, certain: true, outright: false };
  if (much && ofContent && using.in(words) && database.in(words)) return { at: much, certain: true, outright: false };
  const at = extraction.find(words);
  if (!at) return null;
  const boilerplate = republishing.findAll(words).length >= BOILERPLATE_VERBS;
  return { at, certain: database.in(words) || (content.in(words) && !boilerplate), outright: false };
}

/** "Robots that send more requests than a person could", "excessive crawling". */
function onlyIfHarmful(words: string, act: Match, lexicon: Lexicon): boolean {
  const { harm, connectors, conjunctions, examples, anyPurpose } = lexicon;
  if (harm.starts(lastWords(words.slice(0, act.start + 1), 1))) return true;
  if (anyPurpose.in(words)) return false;
  // "Overload the site with automated requests" names the harm first.
  const harmFirst = harm.findAll(words.slice(0, act.start + 1)).at(-1);
  if (harmFirst && !conjunctions.in(`${words.slice(harmFirst.end, act.start)} `) && !takesContent(words, lexicon))
    return true;
  return harm.findAll(words).some(({ start, end }) => {
    if (start < act.end) return false;
    const lead = lastWords(words.slice(act.end, start + 1), CONNECTOR_REACH) + words.slice(start + 1, end + 1);
    const connector = connectors.findAll(lead).at(-1);
    if (!connector) return false;
    const before = lastWords(lead.slice(0, connector.start + 1), 1);
    const alternative = before !== ' , ' && conjunctions.in(before);
    return !alternative && !examples.in(before) && !takesContent(words.slice(end), lexicon);
  });
}

function onlyOtherSites(words: string, { otherSites, site, source }: Lexicon): boolean {
  const at = otherSites.find(words);
  // "Scrape our content to show it on other sites" is about this site.
  return at !== null && !site.in(source.mask(otherSites.mask(words))) && !source.in(words.slice(at.start - 5));
}

/** "Harvest e-mail addresses", with no other object. */
function onlyPersonalData(words: string, lexicon: Lexicon): boolean {
  const { personalData, source, scraping, robots, automation, content, site, visiting, conjunctions } = lexicon;
  if (!personalData.in(words)) return false;
  const rest = source.mask(personalData.mask(words));
  if (content.in(maskAll(rest, [scraping, robots, automation]))) return false;
  // "Crawl the site or collect addresses" has two objects; "crawl the site for addresses" has one.
  const place = site.find(rest);
  const beside = place !== null && conjunctions.starts(rest.slice(place.end));
  const verb = visiting.find(rest);
  const alsoVisits =
    verb !== null && place === null && !rest.slice(verb.end).includes('#') && rest.indexOf('#') < verb.start;
  const visitsLast = place !== null && verb !== null && verb.start > rest.indexOf('#') && verb.start < place.start;
  return !(beside || alsoVisits || visitsLast);
}

/** "Accounts registered by bots", with no reading beside it. */
function onlyOtherUses(words: string, lexicon: Lexicon): boolean {
  const { otherUses, scraping, visiting, taking, site, robots, anyPurpose } = lexicon;
  if (!otherUses.in(words) || scraping.in(words) || anyPurpose.in(words) || takesContent(words, lexicon)) return false;
  const reads = visiting.find(words) ?? taking.find(words);
  return !(
    reads &&
    (site.in(words.slice(reads.end)) ||
      site.in(lastWords(words.slice(0, reads.start + 1), 3)) ||
      robots.findAll(words).length > 1)
  );
}

/** "Scrape to train a model", but not "scrape for any purpose, including training". */
function onlyForAi(words: string, act: Match, lexicon: Lexicon): boolean {
  const { aiPurpose, aiAgents, ai, robots, automation, anyPurpose, examples, conjunctions } = lexicon;
  if (aiAgents.in(words)) {
    const rest = aiAgents.mask(words);
    const subject = (aiAgents.find(words)?.start ?? 0) <= act.start;
    if (subject && !robots.in(rest) && !automation.in(rest)) return true;
  }
  const purpose = aiPurpose.find(words, act.end) ?? aiPurpose.find(words);
  if (!purpose || !ai.in(words) || anyPurpose.in(words)) return false;
  const before = words.slice(0, purpose.start + 1);
  const inside = `${words.slice(purpose.start, purpose.end)} `;
  const last = lastWords(before, 1);
  const alternative = last !== ' , ' && conjunctions.in(last);
  return !alternative && !examples.in(lastWords(before, 4)) && !takesContent(inside, lexicon);
}

function takesContent(words: string, { taking, visiting, content }: Lexicon): boolean {
  return (taking.in(words) || visiting.in(words)) && content.in(words);
}

function maskAll(words: string, lists: Phrases[]): string {
  return lists.reduce((rest, phrases) => phrases.mask(rest), words);
}

function lastWords(words: string, count: number): string {
  return ` ${wordsOf(words).slice(-count).join(' ')} `;
}
