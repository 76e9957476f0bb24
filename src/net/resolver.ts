import { Resolver as DnsResolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../config/settings.js';
import { codeOf } from '../model/errors.js';
import { MINUTE, SECOND } from '../model/time.js';
import { addressJudge, type Reach } from './address.js';
import { Limiter } from './limiter.js';

/** An address that has been checked. A socket is opened to this, never to the name again. */
export interface Destination {
  address: string;
  inside: boolean;
}

export type Resolution =
  | { kind: 'found'; destinations: [Destination, ...Destination[]] }
  | { kind: 'no-host' | 'dns-failure' | 'refused-address'; quote: string };

/** More questions at once than this overflow a resolver's UDP buffer, and the lost ones cost a time-out each. */
const QUESTIONS_AT_ONCE = 100;
const NO_SUCH_NAME = new Set(['ENOTFOUND', 'ENODATA', 'EBADNAME']);

/** Resolves names, and keeps only the addresses that we may connect to. */
export class Resolver {
  private readonly dns = new DnsResolver({ timeout: 3 * SECOND, tries: 2 });
  private readonly questions = new Limiter(QUESTIONS_AT_ONCE);
  /** Kept for about as long as a visit lasts. */
  private readonly answers = new LRUCache<string, Promise<Resolution>>({ max: 20_000, ttl: 2 * MINUTE });
  private readonly judge: (address: string) => Reach;

  constructor({ dnsServers, allow }: Settings['network']) {
    if (dnsServers.length) this.dns.setServers(dnsServers);
    this.judge = addressJudge(allow);
  }

  /** `hostname` is as in a URL, so an IPv6 address has its brackets. */
  resolve(hostname: string): Promise<Resolution> {
    const known = this.answers.get(hostname);
    if (known) return known;
    const answer = this.lookUp(hostname).then((resolution) => {
      if (resolution.kind !== 'found') this.answers.delete(hostname);
      return resolution;
    });
    this.answers.set(hostname, answer);
    return answer;
  }

  /** Adds a name's IPv6 addresses to its answer. They are asked for only once the IPv4 ones have proved to be down. */
  async addIpv6(hostname: string, destinations: Destination[]): Promise<void> {
    const hasIpv6 = (): boolean => destinations.some(({ address }) => isIP(address) === 6);
    if (isIP(hostname) || hasIpv6()) return;
    const addresses = await this.questions.run('', () => this.dns.resolve6(hostname)).catch(() => []);
    if (!hasIpv6()) destinations.push(...this.permitted(addresses));
  }

  /** A name's TXT records; none if they cannot be had. */
  async textsOf(name: string): Promise<string[]> {
    return (await this.dns.resolveTxt(name).catch(() => [])).map((parts) => parts.join(''));
  }

  /** The servers that are asked. */
  servers(): string[] {
    return this.dns.getServers();
  }

  /** Ends the questions that are under way; they count as failures of the server. */
  close(): void {
    this.dns.cancel();
  }

  private async lookUp(hostname: string): Promise<Resolution> {
    const literal = hostname.replace(/^\[|\]$/g, '');
    let addresses: string[];
    try {
      addresses = isIP(literal) ? [literal] : await this.questions.run('', () => this.ask(hostname));
    } catch (error) {
      const code = codeOf(error) ?? 'an unknown error';
      return NO_SUCH_NAME.has(code)
        ? { kind: 'no-host', quote: `DNS has no address for ${hostname}` }
        : { kind: 'dns-failure', quote: `the DNS server failed with ${code} for ${hostname}` };
    }
    const [first, ...others] = this.permitted(addresses);
    if (first) return { kind: 'found', destinations: [first, ...others] };
    return {
      kind: 'refused-address',
      quote: `${addresses[0]} is not a public address, and network.allow does not cover it`,
    };
  }

  private permitted(addresses: string[]): Destination[] {
    return addresses.flatMap((address) => {
      const reach = this.judge(address);
      return reach === 'refused' ? [] : [{ address, inside: reach === 'inside' }];
    });
  }

  private async ask(hostname: string): Promise<string[]> {
    const addresses = await this.dns.resolve4(hostname).catch((error: unknown) => {
      if (codeOf(error) === 'ENODATA') return [];
      throw error;
    });
    return addresses.length ? addresses : this.dns.resolve6(hostname);
  }
}
