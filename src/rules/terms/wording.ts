import type { Match } from '../../language/phrases.js';
import { firstWords, lastWords, wordsOf } from '../../language/prose.js';
import type { Clause } from './clauses.js';
import type { Lexicon } from './lexicon.js';

/** How many words may part a bare "no" from what it negates. */
const NEGATION_REACH = 4;

export function bars(words: string, lexicon: Lexicon): boolean {
  return lexicon.prohibitions.in(words) || lexicon.mustNot.in(words);
}

/** A ban on the subject, which the "cannot" of "data is collected by robots and cannot be changed" is not. */
export function barsSubject(part: string, subject: Match, lexicon: Lexicon): boolean {
  const words = lexicon.ownConduct.mask(part);
  if (lexicon.prohibitions.in(words) || lexicon.humansOnly.in(words)) return true;
  return lexicon.mustNot.findAll(words).some(({ start }) => {
    if (start < subject.end) return true;
    const before = words.slice(0, start + 1);
    const secondVerb = lexicon.statements.in(before) && lexicon.conjunctions.in(lastWords(before, 4));
    return !secondVerb && !lexicon.connectors.in(lastWords(before.slice(subject.end), 2));
  });
}

/** A permission in the main clause, not one in "tools that are allowed elsewhere". */
export function allows(words: string, lexicon: Lexicon): boolean {
  const permission = lexicon.permissions.find(words);
  // "Only search engines may crawl" and "You may crawl with our consent" allow us nothing.
  if (!permission || lexicon.conditions.in(lexicon.permissions.mask(words))) return false;
  const before = words.slice(0, permission.start + 1);
  // Nor does "Robots are not gladly seen".
  const negated = lastWords(before, NEGATION_REACH).split(',').at(-1) ?? '';
  if (lexicon.negations.in(lexicon.ownConduct.mask(negated + words.slice(permission.start + 1, permission.end + 1))))
    return false;
  return !lexicon.exceptions.in(before) && (lexicon.robotsTxt.in(words) || !lexicon.connectors.in(before));
}

export function isNegated(upToSubject: string, lexicon: Lexicon): boolean {
  const negation = lexicon.negations.findAll(upToSubject).at(-1);
  if (!negation) return false;
  const opensClause = wordsOf(upToSubject.slice(0, negation.start + 1)).length <= 1;
  return opensClause || wordsOf(upToSubject.slice(negation.end)).length <= NEGATION_REACH;
}

export function isOwnConduct(upToSubject: string, part: string, lexicon: Lexicon): boolean {
  const own = lexicon.ownConduct.findAll(upToSubject).at(-1);
  if (!own || lexicon.prohibitions.in(lexicon.ownConduct.mask(part))) return false;
  // "You may not use the services we provide to scrape" binds the visitor all the same.
  const others = lexicon.ownConduct.mask(upToSubject);
  const visitor = lexicon.visitor.find(others);
  if (visitor && visitor.start < own.start && lexicon.negations.in(lastWords(others, 2))) return false;
  return !(visitor && bars(others.slice(visitor.start), lexicon)) && !bars(others.slice(0, own.start + 1), lexicon);
}

/** Whether the party bound is a business under contract with the site, rather than any visitor. */
export function bindsMerchant({ words, lexicon }: Clause): boolean {
  const subject = firstWords(words, 4);
  const ban = lexicon.mustNot.find(words) ?? lexicon.prohibitions.find(words);
  return lexicon.merchant.in(subject) && !lexicon.visitor.in(words.slice(0, (ban?.end ?? 0) + 20));
}
