import type { Match } from '../../language/phrases.js';
import type { Act } from './acts.js';
import type { Lexicon } from './lexicon.js';
import { around, isBoilerplate, isGuarded, isMeans, isOnline, isOurs, isPlain, isShort } from './signs.js';
import { bars } from './wording.js';

/** Putting the business or its facts into a directory. */
export function listingAct(words: string, clause: string, lexicon: Lexicon): Act | null {
  const directory = lexicon.directories.findAll(words).find((one) => !isLinkedTo(words, one, lexicon));
  if (directory) return directoryAct(words, clause, directory, lexicon);
  if (!isPlain(words)) return null;
  const register = lexicon.registers
    .findAll(words)
    .find((one) => !isOurs(words, one, lexicon) && !isLinkedTo(words, one, lexicon));
  return register ? registerAct(words, register, lexicon) : null;
}

function directoryAct(words: string, clause: string, at: Match, lexicon: Lexicon): Act | null {
  const { directories, registers, listing, taking, our, content, prohibitions, otherUses } = lexicon;
  const rest = registers.mask(directories.mask(words));
  const plain = isPlain(words);
  const guarded = isGuarded(words, lexicon);
  const lists = listing.in(rest) || taking.in(rest);
  // In "our menu is ours and must not go to aggregators" the subject stands in an earlier part.
  if (isOfUs(isPlain(clause) ? clause : words, lexicon))
    return { kind: 'listing', at, certain: lists, suspect: plain && (lists || guarded) };
  // "We do not want to be found through directories", but not "bookings made through booking sites cannot be changed".
  if (!lists && isMeans(words, at, lexicon)) {
    const refuses = plain && prohibitions.in(words) && !otherUses.in(rest);
    return refuses ? { kind: 'listing', at, certain: false, suspect: false } : null;
  }
  const ofSomething = lists && (content.in(words) || isShort(words) || (plain && listing.in(rest)));
  // "Aggregators must not use anything on this site".
  const usesSite = plain && lexicon.using.in(rest) && isOnline(rest, lexicon) && !otherUses.in(rest);
  if (!(ofSomething || usesSite || (plain && our.in(words)))) return null;
  const suspect = plain && guarded && (our.in(words) ? lists || content.in(words) : lists && isShort(words));
  return { kind: 'listing', at, certain: false, suspect };
}

/** A bare "list" or "portal", which counts only where something of the owner's is put into it. */
function registerAct(words: string, at: Match, lexicon: Lexicon): Act | null {
  const { registers, listing, taking, facts, our, content, database, otherSites } = lexicon;
  const rest = registers.mask(words);
  const act: Act = { kind: 'listing', at, certain: false, suspect: false };
  // Between our facts and a register, the verb may be one that the vocabulary lacks.
  if (!listing.in(rest) && !taking.in(rest)) return facts.in(rest) && our.in(words) ? act : null;
  // Content on another site is only republished, but in a database it is compiled.
  const isOursListed = our.in(words) && !content.in(words) && !otherSites.in(words);
  if (isOfUs(words, lexicon) || isOursListed) return { ...act, suspect: listing.in(rest) && isGuarded(words, lexicon) };
  const isCompiled = database.in(words.slice(at.start)) && content.in(rest) && listing.in(rest);
  const isOtherMatter = lexicon.personalData.in(rest) || lexicon.otherUses.in(rest) || isBoilerplate(words, lexicon);
  return isCompiled && !isOtherMatter ? act : null;
}

/** "Our site includes links to other sites". */
function isLinkedTo(words: string, at: Match, lexicon: Lexicon): boolean {
  const near = around(words, at, 3);
  const isSite = lexicon.site.in(words.slice(at.start, at.end + 1));
  return isSite && lexicon.hyperlinks.in(near) && !lexicon.facts.in(words) && !bars(words, lexicon);
}

function isOfUs(words: string, { business, facts }: Lexicon): boolean {
  return business.in(words) || facts.in(words);
}
