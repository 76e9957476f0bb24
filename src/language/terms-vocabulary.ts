/** What a language's file holds. Every list is in the notation of `Phrases`. */
export interface TermsVocabulary {
  /** The ISO 639-1 code. */
  code: string;
  /** A language so close that short texts are mistaken for it. Its lists are matched too. */
  sibling?: string;
  /** It is not written in Latin letters. */
  ownScript?: true;
  /** About 50 of its commonest words, parted by spaces, by which the language is recognised. */
  commonWords: string;
  /** Abbreviations, parted by spaces, whose full stop ends no sentence. */
  abbreviations: string;
  clauses: Record<CoreConcept, string> & Partial<Record<Refinement, string>>;
  links: Partial<Record<LinkConcept, string>>;
}

export type Concept = CoreConcept | Refinement;

/** What every language needs. */
type CoreConcept =
  // What a clause is about.
  /** Phrases that only look like any of the rest, and are blanked first: "pub crawl", "not limited to". */
  | 'lookalikes'
  /** Acts that are automated reading in themselves: "scraping". */
  | 'scraping'
  /** Programs that read sites: "crawler". */
  | 'robots'
  /** Those of `scraping` and `robots` that also have an everyday sense. */
  | 'everyday'
  /** Things beside which a word has its everyday sense: "lawn", "pan", "tooth". */
  | 'physical'
  /** Automation of any kind: "automated means". */
  | 'automation'
  /** A program as the means of an act, with no word of automation: "by software". */
  | 'software'
  /** Taking much: "systematically". */
  | 'bulk'
  /** All or much of a site or of its stock, but not "all content", which every copyright notice says. */
  | 'wholeSite'
  /** Those verbs of taking that mean many pieces rather than one copy: "collect". */
  | 'gathering'
  | 'extraction'
  /** Where businesses are listed: "directory", "comparison site". */
  | 'directories'
  /** Bare words for a collection, which count only where something of the owner's is put into one: "lists". */
  | 'registers'
  /** A ban on programs that names none: "for human visitors only". */
  | 'humansOnly'
  | 'ai'
  // Verbs and objects.
  | 'visiting'
  | 'taking'
  | 'using'
  /** Setting a program to work: "run", "let loose". */
  | 'launching'
  /** Putting into a directory: "add", "appear". */
  | 'listing'
  | 'site'
  | 'content'
  /** What a listing is made of: "opening hours", "our address". */
  | 'facts'
  /** The owner as an object: "our business". */
  | 'business'
  /** "Our" and a sole trader's "my", in every form. */
  | 'our'
  /** The acts that copyright boilerplate lists: "reproduce", "distribute". */
  | 'republishing'
  // Whether it is barred.
  /** Words that bar whatever the subject is: "prohibited", "requires our consent". */
  | 'prohibitions'
  /** Negated verbs, which bar only if the visitor is their subject: "may not". */
  | 'mustNot'
  | 'negations'
  | 'permissions'
  /** What takes a permission back: "only", "consent". */
  | 'conditions'
  /** The owner speaking of its own acts, or disclaiming others': "we use", "not liable". */
  | 'ownConduct'
  /** Verbs that report that data is kept: "is stored", but not "to store" or "storing". */
  | 'recorded'
  /** What marks a notice of a server's logs: "when you visit", "certain information". */
  | 'logging'
  /** Those words for `content` that privacy notices also use: "information". */
  | 'data'
  /** Telling who a visitor is: "identify", "traced to you". */
  | 'identifying'
  // What limits a ban so that it leaves a polite crawler alone.
  | 'personalData'
  /** Automation for something other than reading: "create accounts". */
  | 'otherUses'
  | 'harm'
  /** What ties a harm to the act before it: "in a manner that". */
  | 'connectors'
  /** What makes a harm the reason for a ban, and not its limit: "because", "to prevent". */
  | 'causes'
  | 'aiPurpose'
  /** Following robots.txt, and not following it. */
  | 'obeying'
  | 'disobeying'
  | 'exceptions'
  | 'searchEngines'
  /** What makes the next words a mere example: "including". */
  | 'examples'
  | 'anyPurpose'
  // Grammar.
  | 'conjunctions'
  /** Verbs and subjects that make a whole sentence, unlike an item of a list. */
  | 'statements'
  /** Words that point back at the sentence before: "doing so". */
  | 'references'
  /** What announces a list: "the following". */
  | 'following'
  /** What a page says that has no terms yet: "coming soon". */
  | 'placeholders';

/** What a language may leave out: these sharpen the judge, mostly on long, professionally drafted terms. */
type Refinement =
  /** Bare words for a program, which count only beside `facts`, or as what reads the site. */
  | 'programs'
  /** What makes the next words the means of an act: "by", "with the help of". */
  | 'means'
  /** The same where it follows them, as in Finnish. */
  | 'meansAfter'
  /** What marks a verb as the purpose of an act: "to", "for". */
  | 'purposes'
  /** "The" and "this". */
  | 'definite'
  | 'hyperlinks'
  /** What a crawler does, even where no program is named. */
  | 'indexing'
  /** Building a collection: "compile a database". */
  | 'compiling'
  | 'database'
  /** Acts on which readers differ, such as using the site itself, rather than its content, for business. */
  | 'borderline'
  /** Money, which is also "collected automatically". */
  | 'payments'
  | 'cookies'
  /** Subjects that stand for that of the sentence before: "they". */
  | 'pronouns'
  /** Training, which need not be a model's. */
  | 'training'
  | 'visitor'
  | 'merchant'
  /** Words that are no second object beside personal data: "from the site", "such information". */
  | 'source'
  | 'aiAgents'
  | 'otherSites'
  | 'robotsTxt'
  /** Where a clause moves on to another act: "or take any action", "but". */
  | 'anotherAct'
  /** Openings that carry on the ban of the sentence before: "this includes". */
  | 'elaborations';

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
