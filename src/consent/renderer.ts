import type { Refusal } from '../model/outcome.js';
import type { Reply } from '../net/request.js';

export interface RenderJob {
  /** The shell, as plain HTTP gave it. */
  reply: Reply;
  /** The address to show it at: the reply's own, perhaps with a single-page app's `#/route`. */
  url: string;
  /** The browser's only network: one GET through the gate, with no redirect followed. */
  fetch(url: URL, signal: AbortSignal): Promise<Reply | Refusal>;
  signal: AbortSignal;
}

export type Rendering =
  /** `leadsTo` is where a script tried to send the browser. */
  { kind: 'page'; html: string; leadsTo: string | null } | { kind: 'no-browser' } | { kind: 'failed'; quote: string };

/** Runs a page's scripts. First contact needs one for terms, and a visit for its pages. */
export interface Renderer {
  render(job: RenderJob): Promise<Rendering>;
}
