/** What some text says against crawling, and against AI. */
export interface Ruling {
  verdict: 'forbids' | 'unclear' | 'permits';
  /** The deciding clause with its list's lead-in, verbatim; for a text that cannot be read, a sentence saying so. */
  quote: string | null;
  /** The sentences round the deciding clause. */
  context?: { before: string; after: string };
  /** A clause that refuses the use of the site's content by AI. */
  aiRefusal: string | null;
}

export interface TermsVerdict extends Omit<Ruling, 'verdict'> {
  /** `no-text`: nothing but menus, a title or a few words. `placeholder`: only a note such as "Coming soon". */
  verdict: Ruling['verdict'] | 'no-text' | 'placeholder';
  unreadLanguage: boolean;
}

/** Whether there were terms to judge. */
export function hasTerms({ verdict }: TermsVerdict): boolean {
  return verdict !== 'no-text' && verdict !== 'placeholder';
}

/**
 * Raised whenever the judge may give a text another verdict, as with new weights, so that stored verdicts are given again.
 * The notes on a home page carry it too, so raising it also has every home page fetched, and its signals read, again.
 */
export const JUDGE_VERSION = 3;
