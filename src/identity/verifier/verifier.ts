import { KnockfirstError } from '../../model/errors.js';
import { type Clock, systemClock } from '../../model/time.js';
import type { DirectoryFetcher } from '../fetcher.js';
import { directoryUrlOf, identityOf } from './agent.js';
import { DirectoryCache } from './directory-cache.js';
import { judge, type Rules, type SignedRequest } from './judge.js';
import { memoryReplayStore, type ReplayStore } from './replay.js';
import { unverified, type Verdict } from './verdict.js';

export const MAX_LIFETIME_SECONDS = 86_400;

export interface VerifierPolicy {
  /**
   * The hosts that this site serves, each with its port unless that is the default; `*.example.com` stands for every
   * subdomain. Without them, a request signed for another site could be replayed here with its Host header.
   */
  hosts: string[];
  /** Only these agents' directories are fetched, and any other agent is unverified. By default: any agent. */
  agents?: string[];
  /** By default nonces are kept in this process. `null` turns the replay check off. */
  replayStore?: ReplayStore | null;
  /** The longest time from `created` to `expires`. By default 24 hours. */
  maxLifetimeSeconds?: number;
  /** Whether a request over plain http can verify. By default it is unverified. */
  allowHttp?: boolean;
  /** Whether the drafts' published test keys can verify. Never in production. */
  allowTestKeys?: boolean;
  /** By default `Date.now`. */
  clock?: Clock;
}

/** Judges one request. Whatever the request holds, it resolves with a verdict. */
export type Verifier = (request: SignedRequest) => Promise<Verdict>;

export function verifierWith(fetcher: DirectoryFetcher, policy: VerifierPolicy): Verifier {
  const clock = policy.clock ?? systemClock;
  const cache = new DirectoryCache(fetcher, clock);
  const agents = policy.agents?.map(agentOf);
  const rules: Rules = {
    servesHost: hostMatcher(policy.hosts),
    findKey: async (directory, keyid) =>
      agents && !agents.includes(directory.href)
        ? unverified('agent', `${identityOf(directory)} is not among the agents that this site verifies`)
        : cache.find(directory, keyid),
    replayStore: policy.replayStore === undefined ? memoryReplayStore(clock) : policy.replayStore,
    maxLifetimeSeconds: policy.maxLifetimeSeconds ?? MAX_LIFETIME_SECONDS,
    allowHttp: policy.allowHttp ?? false,
    allowTestKeys: policy.allowTestKeys ?? false,
    clock,
  };
  return (request) => judge(request, rules);
}

function agentOf(agent: string): string {
  const url = directoryUrlOf(agent);
  if (!url) throw new KnockfirstError('usage', `agents: ${JSON.stringify(agent)} is not an https URL`);
  return url.href;
}

function hostMatcher(hosts: string[]): (host: string) => boolean {
  if (!Array.isArray(hosts) || hosts.length === 0)
    throw new KnockfirstError('usage', 'hosts: list the hosts that this site serves, such as ["example.com"]');
  const patterns = hosts.map((host) => {
    const pattern = /^(\*\.)?[^/*@]+$/.test(host) && URL.parse(`https://${host}`)?.host;
    if (!pattern)
      throw new KnockfirstError('usage', `hosts: ${JSON.stringify(host)} is not a host such as example.com`);
    return pattern;
  });
  return (host) => patterns.some((one) => (one.startsWith('*.') ? host.endsWith(one.slice(1)) : host === one));
}
