/** What a language's file holds. Every list is in the notation of `Phrases`. */
export interface Vocabulary {
  /** The ISO 639-1 code. */
  code: string;
  /** About 50 of its commonest words, parted by spaces, by which the language is recognised. */
  commonWords: string;
  /** Abbreviations, parted by spaces, whose full stop ends no sentence. */
  abbreviations: string;
  clauses: Record<Concept, string>;
  links: Record<LinkConcept, string>;
}

export type Concept =
  // What a clause is about.
  /** Phrases that only look like any of the rest, and are blanked first: "pub crawl", "not limited to". */
  | 'lookalikes'
  /** Acts that are automated reading in themselves: "scraping". */
  | 'scraping'
  /** Programs that read sites: "crawler". */
  | 'robots'
  /** Those of `scraping` and `robots` that also have an everyday sense. */
  | 'everyday'
  /** A robot that may be the product on sale, unless its clause speaks of a site, of content or of visiting: "the robot". */
  | 'appliances'
  /** Automation of any kind: "automated means". */
  | 'automation'
  /** A program as the means of an act, with no word of automation: "by software". */
  | 'software'
  /** Taking much: "systematically". */
  | 'bulk'
  /** Building a collection: "compile a directory". */
  | 'compiling'
  | 'extraction'
  /** A ban on programs that names none: "for human visitors only". */
  | 'humansOnly'
  /** Acts on which readers differ, such as using the site itself, rather than its content, for business. */
  | 'borderline'
  | 'ai'
  /** Training, which need not be a model's. */
  | 'training'
  // Verbs and objects.
  | 'visiting'
  | 'taking'
  | 'using'
  | 'site'
  | 'content'
  | 'database'
  /** The acts that copyright boilerplate lists: "reproduce", "distribute". */
  | 'republishing'
  // Whether it is barred, and to whom.
  /** Words that bar whatever the subject is: "prohibited", "requires our consent". */
  | 'prohibitions'
  /** Negated verbs, which bar only if the visitor is their subject: "may not". */
  | 'mustNot'
  | 'negations'
  | 'permissions'
  /** The owner speaking of its own acts, or disclaiming others': "we use", "not liable". */
  | 'ownConduct'
  | 'visitor'
  | 'merchant'
  // What narrows a ban so that it leaves a polite crawler alone.
  | 'personalData'
  /** Words that are no second object beside personal data: "from the site", "such information". */
  | 'source'
  /** Automation for something other than reading: "create accounts". */
  | 'otherUses'
  | 'harm'
  /** What ties a harm to the act before it: "in a manner that". */
  | 'connectors'
  | 'aiPurpose'
  | 'aiAgents'
  | 'otherSites'
  | 'robotsTxt'
  /** What makes a ban depend on robots.txt: "in violation of". */
  | 'disobeying'
  | 'exceptions'
  | 'searchEngines'
  /** What makes the next words a mere example: "including". */
  | 'examples'
  | 'anyPurpose'
  // Grammar.
  | 'conjunctions'
  /** Where a clause moves on to another act: "or take any action", "but". */
  | 'anotherAct'
  /** Verbs and subjects that make a whole sentence, unlike an item of a list. */
  | 'statements'
  /** Words that point back at the sentence before: "doing so". */
  | 'references'
  /** Openings that carry on the ban of the sentence before: "this includes". */
  | 'elaborations'
  /** What announces a list: "the following". */
  | 'following';

export type LinkConcept =
  /** Names of a website's terms of use. */
  | 'use'
  | 'general'
  /** Conditions of sale, booking and the like. */
  | 'sale'
  | 'notice'
  /** Words that name terms, or a notice, only when they are the whole label. */
  | 'bareTerms'
  | 'bareNotice'
  /** Words that may stand beside a name: "read our", "privacy". */
  | 'filler'
  | 'privacy'
  /** Words that show an article, a glossary or a product. */
  | 'articles';
