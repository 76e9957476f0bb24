import type { PageContent, PageHashes } from '../analyse/business-page.js';
import type { PageLink } from '../analyse/links/page-links.js';
import type { PageSignals } from '../analyse/signals.js';
import type { DrawnFrom } from '../consent/rendering.js';
import type { Settled } from '../extract/candidate.js';
import type { ReadPage } from '../extract/index.js';
import type { Validators } from '../net/request.js';

/** What a visit keeps of a page, so that a 304, an unchanged hash or an outage loses nothing. */
export interface PageMemo extends ReadPage, PageContent {
  /** The URL that was asked for; `url` is where it led. */
  asked: string;
  signals: PageSignals;
  validators?: Validators;
  /** Absent for a rendered page, whose content can change while its shell does not. */
  hashes?: PageHashes;
  /** For a page that was rendered whole: when, and from what. `shell` is a hash. */
  drawn?: DrawnFrom & { at: number; shell: string };
  /** The scripts and data that were down when it was rendered. Absent if it was not. */
  down?: string[];
}

export interface RouteStep {
  link: PageLink;
  /** What was sure by then. */
  settled: Settled[];
}

/** The last search for a chain's branches. */
export interface ChainMemory {
  at: number;
  /** Whether it sought every branch, or else digests of the known facts whose branches it sought. */
  isAll: boolean;
  sought: string[];
}

/** What a visit keeps for the next one. */
export interface VisitMemory {
  version: string;
  country: string | null;
  /** The settings' own fields, as JSON, if there were any. */
  fields?: string;
  onService: boolean;
  /** Whether the row stands for the whole site, and not for one page of it. */
  isSite?: boolean;
  chain?: ChainMemory;
  pages: PageMemo[];
  /** The links that it chose, in order. While no page has changed, the next visit would choose the same. */
  route?: RouteStep[];
}
