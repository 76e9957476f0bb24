import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { DAY } from '../../model/time.js';

const REQUESTS_A_DAY = 10;

/**
 * Who sent a request. Each of the operator's proxies appends one address to X-Forwarded-For; any before those are the
 * sender's own word. One IPv6 customer may have a whole /48 to choose from, so that is one sender.
 */
export function senderOf(socketAddress: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(',') ?? []), socketAddress].map((hop) => hop.trim());
  const address = hops[Math.max(0, hops.length - 1 - proxies)] ?? '';
  if (!ipaddr.isValid(address)) return socketAddress;
  const ip = ipaddr.process(address);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 3).join(':') : ip.toString();
}

/** Counts each sender's requests over a day, in memory: senders' addresses are never stored. */
export class SenderLimit {
  private readonly counts = new LRUCache<string, number>({ max: 50_000, ttl: DAY, noUpdateTTL: true });

  /** Takes one of the sender's requests; false if none is left. */
  take(sender: string): boolean {
    const used = this.counts.get(sender) ?? 0;
    if (used >= REQUESTS_A_DAY) return false;
    this.counts.set(sender, used + 1);
    return true;
  }

  /** A form that made no request does not count. */
  giveBack(sender: string): void {
    this.counts.set(sender, (this.counts.get(sender) ?? 1) - 1);
  }
}
