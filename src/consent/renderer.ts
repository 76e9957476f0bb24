import type { Shell } from '../analyse/shell.js';
import type { Refusal } from '../model/outcome.js';
import type { Reply, Validators } from '../net/request.js';

/** The browser's only network. */
export interface PageNetwork {
  /** One GET through the gate, with no redirect followed. */
  fetch(url: URL, signal: AbortSignal, validators?: Validators): Promise<Reply | Refusal>;
  signal: AbortSignal;
}

export interface RenderJob extends Shell, PageNetwork {
  /** The address to show the shell at: the reply's own, perhaps with a single-page app's `#/route`. */
  url: string;
  isTerms: boolean;
  /** Whether the signals on data that a script loaded let it be read for facts. */
  mayUse(reply: Reply): boolean;
}

/** A script or data that a page asked for and did not get. Trackers, pictures and the like are not counted. */
export interface MissedRequest {
  /** Without its query, which often changes from one render to the next. */
  url: string;
  why: string;
  /** Whether it may come next time, as after a 500 or a time-out, and unlike one that robots.txt bars. */
  isPassing: boolean;
}

/** What is kept of a script or data that a page asked for. */
export interface LoadedFile {
  url: string;
  /** Of its body, or else what came instead of one. */
  hash: string;
  validators?: Validators;
}

/** What a page's scripts asked for. */
export interface Loading {
  files: LoadedFile[];
  missed: MissedRequest[];
  /** What did not load of terms that a button opens. */
  missedTerms?: MissedRequest;
}

export type Rendering =
  /** `leadsTo` is where a script tried to send the browser. */
  | ({ kind: 'page'; html: string; leadsTo: string | null } & Loading)
  | { kind: 'no-browser' }
  | { kind: 'too-large' }
  /** The browser crashed or was killed, or the page ran out of time or memory. */
  | { kind: 'failed'; quote: string };

/** One site's use of the browser, one page at a time. It costs nothing until a page is rendered. */
export interface BrowserSession {
  render(job: RenderJob): Promise<Rendering>;
  /** Asks for the files that an earlier render loaded, with no browser. */
  isUnchanged(files: LoadedFile[], network: PageNetwork): Promise<boolean>;
  /** Frees its page in the browser. A later render opens another. */
  close(): void;
}

/** Runs a page's scripts. First contact needs one for terms, and a visit for its pages. */
export interface Renderer {
  session(): BrowserSession;
}
