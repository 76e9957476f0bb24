// Site N is siteN.example, on one of 64 loopback addresses.
export const ADDRESSES = Array.from({ length: 64 }, (_, n) => `127.0.3.${n + 1}`);
export const ALLOW = '127.0.3.0/24';

export const hostOf = (site) => `site${site}.example`;

export function siteOf(host) {
  const [, site] = host.match(/^site(\d+)\.example(:\d+)?$/) ?? [];
  return site === undefined ? undefined : Number(site);
}

export const addressOf = (host) => ADDRESSES[siteOf(host) % ADDRESSES.length];

/** A `dns.lookup` that knows these names and no other, for the crawlers that take no DNS server. */
export function lookup(host, options, done = options) {
  const address = addressOf(host);
  if (!address) process.nextTick(done, Object.assign(new Error(`no such host: ${host}`), { code: 'ENOTFOUND' }));
  else if (options?.all) process.nextTick(done, null, [{ address, family: 4 }]);
  else process.nextTick(done, null, address, 4);
}
