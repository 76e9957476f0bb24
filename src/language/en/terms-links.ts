import type { TermsLinkWords } from '../terms-link-words.js';

export const en: TermsLinkWords = {
  use: `terms (& |and )?(conditions )?(of|for) (web ?site |site )?(use|usage|access); conditions of (web ?site |site )?use; terms of services?
      (web ?site|site|web|online|usage|user|visitor) (use |usage )?(terms|conditions|agreement|t ?(& )?cs?); terms ?of ?(use|service)
      use of (this |our |the )?(web ?site|site)`,
  general: `terms? ?(&|and|n|amp|,)? ?conditions?; ts? ?(&|and|n) ?cs?; (general|legal|standard|service) (terms|conditions); gtcs?
      (acceptable|fair) use( policy)?; conditions (& |and )?terms`,
  sale: `(terms|conditions) (of|for) (sales?|business|trade|trading|booking|hire|purchase|supply|carriage|engagement|stay)
      (booking|sales?|trading|hire|rental|business|purchase|membership|reservation|customer|client|payment|delivery) (terms|conditions)`,
  notice:
    'legal (notices?|information|info|disclaimers?|statements?|stuff|disclosures?|notes?); site notice; (web ?site|site) disclaimer',
  bareTerms: 'terms; tos; tou; tcs; t cs?; (small|fine) print',
  bareNotice:
    'legals?; imprint; disclaimers?; copyright( (notice|policy|statement|information))?; intellectual property; (site|website) polic(y|ies)',
  filler: `our; the; and; &; ,; read; view; see; full; here; click; download; pdf; web ?site; site; page; polic(y|ies); notices?; of; use
      statement; legal; disclaimers?; copyright; en; html?; php; aspx?`,
  privacy: 'cookies? terms(?! (of|and|&)); terms of privacy; privacy; cookies?; data protection; gdpr',
  articles: `blogs?; news; posts?; articles?; products?; glossary; dictionary; tags?; categor(y|ies); collections; wiki; forums?; how; why; what
      templates?; generator; explained; guide; drafting; tips; in terms of; to terms with`,
};
