import { isRefusal, type Refusal, unavailable } from '../model/outcome.js';
import { followRedirects } from '../net/redirects.js';
import { type GateRefusal, locationOf, type Reply, type Validators } from '../net/request.js';
import { commits } from '../rules/commits.js';
import { providerOf } from '../rules/providers.js';
import type { Need } from './contact.js';
import { type FirstContact, MAX_MOVES } from './first-contact.js';
import type { Permit, PermitRequest } from './permit.js';

export interface FollowOptions<N extends Need>
  extends Pick<PermitRequest<N>, 'purpose' | 'signal' | 'servicePath' | 'isPeek'> {
  onService: boolean;
  /** Validators that we hold, and the URL that gave them. */
  known?: { url: string; validators: Validators };
  /** Whether a redirect may be followed, or the refusal that it amounts to. If not, the redirect is the reply. */
  mayFollow(to: URL, from: URL): boolean | Refusal;
}

/** A reply, and the permit of the origin that gave it. */
export interface Arrival<N extends Need> {
  permit: Permit<N>;
  reply: Reply;
}

export type Failure = GateRefusal & { at: URL };

/** Requests a URL under a permit and follows its redirects. A new origin is knocked at first. */
export function follow<N extends Need>(
  firstContact: FirstContact,
  start: Permit<N>,
  first: URL,
  options: FollowOptions<N>,
): Promise<Arrival<N> | Failure> {
  return followAndRead(firstContact, start, first, options, async (arrival) => ({ result: arrival }));
}

/** The same, where the reply may itself lead on, as a page that refreshes does. `result` stands if it is not followed. */
export function followAndRead<N extends Need, Result>(
  firstContact: FirstContact,
  start: Permit<N>,
  first: URL,
  { onService, known, mayFollow, ...request }: FollowOptions<N>,
  read: (arrival: Arrival<N>) => Promise<{ result: Result; leadsTo?: URL }>,
): Promise<Result | Failure> {
  let permit = start;
  let moves = 0;

  async function get(wanted: URL): Promise<Reply | Failure> {
    let url = wanted;
    const from = permit.url.origin;
    if (url.origin !== from) {
      if (++moves > MAX_MOVES) return { ...unavailable(first, 'it redirects too often'), at: url };
      const knock = {
        need: permit.need,
        onService: onService || providerOf(url) !== null,
        signal: request.signal,
        from,
        browser: permit.browser,
      };
      const elsewhere = await firstContact.knock(url, knock);
      if (isRefusal(elsewhere)) return elsewhere;
      permit = elsewhere;
      url = permit.url;
    }
    const reply = await permit.get({
      ...request,
      url,
      validators: known?.url === url.href ? known.validators : undefined,
    });
    return isRefusal(reply) ? { ...reply, at: url } : reply;
  }

  function onward(to: URL | null | undefined, from: URL): URL | Failure | null {
    const verdict = to && !commits(to) && mayFollow(to, from);
    if (!to || !verdict) return null;
    return verdict === true ? to : { ...verdict, at: to };
  }

  return followRedirects<Result | Failure, Failure>(first, {
    get,
    // Redirects and refreshes are held to the same rules, below.
    follows: () => false,
    async read(reply) {
      if (isRefusal(reply)) return reply;
      const redirected = onward(locationOf(reply), reply.url);
      if (redirected) return redirected;
      const { result, leadsTo } = await read({ permit, reply });
      return onward(leadsTo, reply.url) ?? result;
    },
    endless: (how, at) => ({ ...unavailable(first, `it ${how}`), at }),
  });
}
