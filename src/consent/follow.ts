import { isRefusal, type Refusal } from '../model/outcome.js';
import { type GateRefusal, locationOf, MAX_HOPS, type Reply, type Validators } from '../net/request.js';
import { commits } from '../rules/commits.js';
import { providerOf } from '../rules/providers.js';
import type { Need } from './contact.js';
import { unavailable } from './documents.js';
import { type FirstContact, MAX_MOVES } from './first-contact.js';
import type { Permit, PermitRequest } from './permit.js';

export interface FollowOptions<N extends Need> extends Pick<PermitRequest<N>, 'purpose' | 'signal' | 'servicePath'> {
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

/** Requests a URL and follows its redirects. Each is a new request, and a new origin is knocked at first. */
export async function follow<N extends Need>(
  firstContact: FirstContact,
  start: Permit<N>,
  first: URL,
  { onService, known, mayFollow, ...request }: FollowOptions<N>,
): Promise<Arrival<N> | (GateRefusal & { at: URL })> {
  let permit = start;
  let url = first;
  for (let hops = 0, moves = 0; hops <= MAX_HOPS; hops++) {
    const reply = await permit.get({
      ...request,
      url,
      validators: known?.url === url.href ? known.validators : undefined,
    });
    if (isRefusal(reply)) return { ...reply, at: url };
    const next = locationOf(reply);
    const verdict = next !== null && !commits(next) && mayFollow(next, url);
    if (!next || !verdict) return { permit, reply };
    if (verdict !== true) return { ...verdict, at: next };
    if (next.href === url.href) break;
    if (next.origin === url.origin) {
      url = next;
      continue;
    }
    if (++moves > MAX_MOVES) break;
    const knock = {
      need: permit.need,
      onService: onService || providerOf(next) !== null,
      signal: request.signal,
      from: url.origin,
    };
    const elsewhere = await firstContact.knock(next, knock);
    if (isRefusal(elsewhere)) return elsewhere;
    permit = elsewhere;
    url = permit.url;
  }
  return { ...unavailable(first, 'it redirects too often'), at: url };
}
