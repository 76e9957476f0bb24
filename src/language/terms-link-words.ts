/** What a language calls the links to terms. Every list is in the notation of `Phrases`. */
export type TermsLinkWords = Partial<Record<LinkConcept, string>>;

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
