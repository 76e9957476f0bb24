import type { Refusal } from '../model/outcome.js';
import { locationOf, type Reply } from './request.js';

const MAX_HOPS = 5;

/** How one kind of caller follows redirects. Each hop is a new request, which passes the whole gate. */
export interface RedirectPolicy<Result, Refused extends Refusal> {
  /** Sends one request, through the gate. */
  get(url: URL): Promise<Reply | Refused>;
  /** Whether to follow a redirect. If not, the redirect is the reply that `read` is given. By default, yes. */
  follows?(to: URL, from: URL): boolean;
  /** What the last reply or a refusal comes to. A URL leads on like a redirect, as a page that refreshes does. */
  read(reply: Reply | Refused, url: URL): Result | URL | Promise<Result | URL>;
  /** The result where the hops run out or a URL redirects to itself. `last` is the last reply, if there was one. */
  endless(url: URL, last: Reply | null): Result;
}

/** The one follower of redirects. */
export async function followRedirects<Result, Refused extends Refusal = Refusal>(
  first: URL,
  policy: RedirectPolicy<Result, Refused>,
): Promise<Result> {
  let url = first;
  for (let hops = 0; ; hops++) {
    const answer = await policy.get(url);
    const reply = 'body' in answer ? answer : null;
    const location = reply && locationOf(reply);
    const next = location && (policy.follows?.(location, url) ?? true) ? location : await policy.read(answer, url);
    if (!(next instanceof URL)) return next;
    if (hops === MAX_HOPS || next.href === url.href) return policy.endless(url, reply);
    url = next;
  }
}
