import type { Finding } from '../analyse/finding.js';
import type { Evidence } from '../model/outcome.js';
import type { AccessFile, Statement } from '../rules/signals/index.js';
import type { TermsLink } from '../rules/terms/index.js';

/** What first contact keeps of a home page. */
export interface HomeNotes {
  at: number;
  /** The terms judge that found its links and judged the terms behind them. The first judge stored none. */
  judge?: number;
  /** Where the home page ended up on this origin. */
  url: string;
  /** Set instead of the rest when it redirected to another origin. */
  movedTo: string | null;
  statements: Statement[];
  licences: string[];
  links: TermsLink[];
  /** Terms that stand in the home page itself. */
  inline: Finding | null;
  /** What it says in passing against crawling or AI. */
  remark?: Finding;
  platform: string | null;
  /** What the host calls itself, to tell a business's own site from a service that it is listed on. `null` until a row needs it. */
  names: string[] | null;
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
  files?: AccessFile & { at: number; judge?: number };
  /** An access file that answers with a server's error, and on how many attempts in a row. */
  failingFile?: { evidence: Evidence; times: number };
  /** RSL licences by their URL. */
  licences?: Record<string, { at: number; statements: Statement[] }>;
  home?: HomeNotes;
  terms?: { at: number; tried: string[]; findings: Finding[] };
  /** Further terms that a visit came across and that did not permit; each binds the path that linked to it. */
  objections?: { at: number; judge?: number; under: string; finding: Finding }[];
  /** Set when the requests ran out: how often, when last, and where to carry on. */
  unfinished?: { at: number; times: number; evidence: Evidence; search?: TermsSearch };
}
