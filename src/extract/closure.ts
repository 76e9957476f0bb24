import { foldWords } from '../language/fold.js';
import { holding } from '../language/word-list.js';
import type { OperatingStatus } from '../model/listing.js';
import type { Claim } from './claim.js';
import type { Layout } from './layout.js';

const MAY_SAY_SO = /clos(?:ed|ing)|ceased|geschlossen|eingestellt|ferm[ée]|gesloten|cerrad|chius|encerr|fechad/i;

const PERMANENT =
  holding(`permanently closed, closed permanently, closed (?:our doors |its doors |down )?(?:for good|permanently|for the (?:last|final) time), ceased trading, (?:has|have) (?:now )?closed down,
  (?:dauerhaft|endgultig|fur immer) geschlossen, betrieb (?:endgultig |dauerhaft )?eingestellt, definitivement ferme*, ferme* definitivement, fermeture definitive, (?:definitief|permanent|voorgoed) gesloten,
  cerrad[oa]s? (?:definitivamente|permanentemente), chius[oa] definitivamente, definitivamente chius[oa], (?:encerr|fech)(?:ad[oa]|ou|amos) (?:definitivamente|permanentemente)`);

const TEMPORARY =
  holding(`temporarily closed, closed temporarily, closed until further notice, (?:currently|now) closed for (?:renovation|refurbishment)s?, (?:vorubergehend|bis auf weiteres) geschlossen,
  temporairement ferme*, ferme* temporairement, tijdelijk gesloten, cerrad[oa]s? temporalmente, temporalmente cerrad[oa], temporaneamente chius[oa], chius[oa] temporaneamente, (?:temporariamente (?:encerrad|fechad)[oa])`);

/** Words that make it one part, one day, another business, a rumour or the past. */
const NOT_THE_BUSINESS =
  holding(`not, never, if, when, after, was, were, rumou?rs?, wrongly, incorrectly, reopened, former, previous, old, other, moved, relocated, branch, location, road, bridge, car park, parking, entrance,
  kitchen, terrace, patio, pool, sauna, garden, dining room, online, bookings?, list, account, (?:mon|tues|wednes|thurs|fri|satur|sun)days?, weekends?, lunch,
  nicht, filiale, standort, kuche, terrasse, *tags?, pas, (?:lun|mar|mercre|jeu|vendre|same)dis?, dimanches?, niet, vestiging, *dag, no, non, nao, sede, lunes, domingos?`);

const MAX_LINE_CHARS = 500;

/** The page's word that the whole business has closed. */
export function closureOn(layout: Layout): Claim<OperatingStatus>[] {
  if (layout.kind === 'aside' || layout.kind === 'notice') return [];
  for (const [block, { text, hidden }] of layout.page.blocks.entries()) {
    if (hidden || text.length > MAX_LINE_CHARS || !MAY_SAY_SO.test(text) || layout.zoneOf(block) === 'others') continue;
    for (const sentence of text.split(/[.!] /)) {
      const words = foldWords(sentence).replace(/\bafter (?:\w+ ){1,3}years\b/, '');
      const value = PERMANENT.test(words) ? 'permanently_closed' : TEMPORARY.test(words) ? 'temporarily_closed' : null;
      // A bare notice under a day's name is that day's.
      const isForOneDay =
        words.split(' ').length <= 3 && /^\w{2,6}(?:day|tag|dag|di):?$/i.test(layout.textAt(block - 1));
      if (value && !isForOneDay && !sentence.includes('?') && !NOT_THE_BUSINESS.test(words))
        return [{ value, method: 'text', weight: 0.7, block }];
    }
  }
  return [];
}
