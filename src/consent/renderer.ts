import type { Shell } from '../analyse/shell.js';
import type { Refusal } from '../model/outcome.js';
import type { Reply } from '../net/request.js';

export interface RenderJob extends Shell {
  /** The address to show the shell at: the reply's own, perhaps with a single-page app's `#/route`. */
  url: string;
  /** The browser's only network: one GET through the gate, with no redirect followed. */
  fetch(url: URL, signal: AbortSignal): Promise<Reply | Refusal>;
  signal: AbortSignal;
}

/** A script or data that a page asked for and did not get. Trackers, pictures and the like are not counted. */
export interface MissedRequest {
  /** Without its query, which often changes from one render to the next. */
  url: string;
  why: string;
  /** Whether it may come next time, as after a 500 or a time-out, and unlike one that robots.txt bars. */
  isPassing: boolean;
}

export type Rendering =
  /** `leadsTo` is where a script tried to send the browser. */
  | { kind: 'page'; html: string; leadsTo: string | null; missed: MissedRequest[] }
  | { kind: 'no-browser' }
  | { kind: 'too-large' }
  /** The browser crashed or was killed, or the page ran out of time or memory. */
  | { kind: 'failed'; quote: string };

/** Runs a page's scripts. First contact needs one for terms, and a visit for its pages. */
export interface Renderer {
  render(job: RenderJob): Promise<Rendering>;
}
