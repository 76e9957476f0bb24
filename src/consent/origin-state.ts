import type { Evidence } from '../model/outcome.js';
import type { AccessFile, Statement } from '../rules/signals/index.js';
import type { TermsLink } from '../rules/terms/index.js';

/** What one terms document says to us. `unread` is one that is linked but that we could not or may not read. */
export interface Finding {
  verdict: 'permits' | 'forbids' | 'unclear' | 'unread';
  evidence: Evidence;
  aiRefusal: Evidence | null;
  /** Of the text, so that a person's decision lapses when it changes. */
  fingerprint: string;
}

/** What first contact keeps of a home page. */
export interface HomeNotes {
  at: number;
  /** Where the home page ended up on this origin. */
  url: string;
  /** Set instead of the rest when it redirected to another origin. */
  movedTo: string | null;
  statements: Statement[];
  licences: string[];
  links: TermsLink[];
  /** Terms that stand in the home page itself. */
  inline: Finding | null;
  platform: string | null;
  /** What the host calls itself, to tell a business's own site from a service that it is listed on. */
  names: string[];
  /** Of its text, to know a copy of it when a terms path gives one. */
  fingerprint: string;
}

/** Where the search for the terms has got to. */
export interface TermsSearch {
  links: TermsLink[];
  guesses: string[];
  /** Every URL tried so far. */
  tried: string[];
  findings: Finding[];
  /** Whether a terms document was found, or a usual path found absent. */
  answered: boolean;
}

/** All that an origin has said so far, as the store keeps it. Each part is read again when its interval ends. */
export interface OriginState {
  files?: AccessFile & { at: number };
  /** RSL licences by their URL. */
  licences?: Record<string, { at: number; statements: Statement[] }>;
  home?: HomeNotes;
  terms?: { at: number; tried: string[]; findings: Finding[] };
  /** Further terms that a visit came across and that did not permit; each binds the path that linked to it. */
  objections?: { at: number; under: string; finding: Finding }[];
  /** Set when the requests ran out: how often, when last, and where to carry on. */
  unfinished?: { at: number; times: number; evidence: Evidence; search?: TermsSearch };
}
