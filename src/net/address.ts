import ipaddr from 'ipaddr.js';

/** `inside` is covered by `network.allow`; `refused` is neither that nor public unicast. */
export type Reach = 'public' | 'inside' | 'refused';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Judges IP addresses against the ranges of `network.allow`. */
export function addressJudge(allow: string[]): (address: string) => Reach {
  const ranges = allow.map((range) => ipaddr.parseCIDR(range));
  return (address) => {
    // `process` unwraps an IPv4 address that is written as IPv6.
    const ip = ipaddr.process(address);
    if (ranges.some((range) => range[0].kind() === ip.kind() && ip.match(range))) return 'inside';
    const isPublic = ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
    return isPublic ? 'public' : 'refused';
  };
}
