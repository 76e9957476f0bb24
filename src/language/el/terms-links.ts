import type { TermsLinkWords } from '../terms-link-words.js';

export const el: TermsLinkWords = {
  use: 'όροι (και προϋποθέσεις )?χρήσης; oroi (xrisis|chrisis|hrisis|xrhshs)',
  general: 'όροι (και|&) προϋποθέσεις; γενικοί όροι',
  sale: 'όροι (αγορών|πώλησης|κράτησης|κρατήσεων|συναλλαγών)',
  notice: 'νομικ* (σημείωση|πληροφορίες)',
  bareTerms: 'όροι',
  privacy: 'απορρήτου; προσωπικ* δεδομέν*',
  bareNotice: `πνευματικά δικαιώματα`,
};
