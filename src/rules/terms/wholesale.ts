import type { Match } from '../../language/phrases.js';
import type { Act } from './acts.js';
import type { Lexicon } from './lexicon.js';
import {
  around,
  forbidsWhatIsOurs,
  isBoilerplate,
  isGuarded,
  isOnline,
  isPlain,
  isShort,
  reads,
  TERSE_WORDS,
} from './signs.js';

/** Taking much, or extracting. */
export function wholesaleAct(words: string, lexicon: Lexicon): Act | null {
  const { bulk, compiling, extraction, borderline, taking, using, database, content } = lexicon;
  const act = (at: Match | null | undefined, certain: boolean, suspect = false): Act | null =>
    at ? { kind: 'wholesale', at, certain, suspect } : null;
  const online = isOnline(compiling.mask(words), lexicon);
  const takes = taking.in(words) || (lexicon.visiting.in(words) && content.in(words));
  const much = bulk.findAll(words).find((one) => (online ? takes : taking.in(around(words, one))));
  const ofOurs = lexicon.physical.in(words) ? content.in(words) || lexicon.facts.in(words) : online || isShort(words);
  const wary = (online || lexicon.our.in(words)) && isPlain(words) && isGuarded(words, lexicon);
  const withTool = online && isPlain(words) && lexicon.programs.in(words);
  const extracts = ofOurs ? extraction.find(words) : null;
  return (
    act(much, true, (wary || (online && isPlain(words))) && taking.in(words)) ??
    act(online && (takes || using.in(words) || isPlain(words)) ? compiling.find(words) : null, true, wary) ??
    act(extracts, online && (database.in(words) || !isBoilerplate(words, lexicon)), wary || withTool) ??
    act(vagueBulkIn(words, lexicon), false, !online && (isShort(words) || wary)) ??
    act(wholeSiteIn(words, lexicon), false, wary) ??
    act(borderline.find(words) ?? gatheringIn(words, lexicon) ?? indexingIn(words, lexicon), false)
  );
}

/** Much of something, with an unknown verb and something of ours, or with a verb of reading and no object: "mass queries". */
function vagueBulkIn(words: string, lexicon: Lexicon): Match | undefined {
  const onlyWithConsent = isPlain(words) && lexicon.our.in(words) && lexicon.conditions.findAll(words).length > 1;
  const ofOurs = onlyWithConsent || forbidsWhatIsOurs(words, lexicon);
  return lexicon.bulk.findAll(words).find((one) => ofOurs || (isPlain(words) && reads(around(words, one, 1), lexicon)));
}

/** "Download the whole site", but not "the whole site is ours, and may not be reproduced". */
function wholeSiteIn(words: string, lexicon: Lexicon): Match | null {
  const at = isPlain(words) && !isBoilerplate(words, lexicon) ? lexicon.wholeSite.find(words) : null;
  return at && lexicon.taking.in(lexicon.republishing.mask(around(words, at, TERSE_WORDS))) ? at : null;
}

/** "Do not index this site", but not "prices are indexed each year". */
function indexingIn(words: string, lexicon: Lexicon): Match | null {
  const isOfSite = isPlain(words) && lexicon.site.in(words) && !isBoilerplate(words, lexicon);
  return isOfSite ? lexicon.indexing.find(words) : null;
}

/** "Collecting data from this site is forbidden", but not a privacy notice's "no data is collected on this site". */
function gatheringIn(words: string, lexicon: Lexicon): Match | null {
  const { gathering, facts, our, site, content, prohibitions, mustNot } = lexicon;
  if (!isPlain(words) || isBoilerplate(words, lexicon)) return null;
  // "Nothing is collected without consent" is a promise.
  if (lexicon.negations.in(prohibitions.mask(words)) && !mustNot.in(words)) return null;
  const isBan = facts.in(words)
    ? prohibitions.in(words) || (mustNot.in(words) && our.in(words))
    : prohibitions.in(words) && site.in(words) && content.in(words);
  return isBan ? gathering.find(words) : null;
}
