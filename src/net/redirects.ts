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
  /** The result where the redirects do not end. `how` finishes a sentence: "redirects in a loop". */
  endless(how: string, last: URL): Result;
}

/** The one follower of redirects. */
export async function followRedirects<Result, Refused extends Refusal = Refusal>(
  first: URL,
  policy: RedirectPolicy<Result, Refused>,
): Promise<Result> {
  const ledOn = new Set<string>();
  let setsCookie = false;
  let url = first;
  for (let hops = 0; ; hops++) {
    const answer = await policy.get(url);
    const reply = 'body' in answer ? answer : null;
    const location = reply && locationOf(reply);
    const next = location && (policy.follows?.(location, url) ?? true) ? location : await policy.read(answer, url);
    if (!(next instanceof URL)) return next;
    setsCookie ||= reply?.headers['set-cookie'] !== undefined;
    // A URL may come round once, since some servers send a visitor away and back. It is a loop if it then leads on again.
    if (next.href === url.href || ledOn.has(url.href))
      return policy.endless(`redirects in a loop${setsCookie ? ', waiting for a cookie that we never send' : ''}`, url);
    if (hops === MAX_HOPS) return policy.endless('redirects too often', url);
    ledOn.add(url.href);
    url = next;
  }
}
