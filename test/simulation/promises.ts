// The promises, judged only from what the servers said and saw. This knows nothing of the crawler's code or store.
import { DAY, HOUR } from '../../src/model/time.js';
import { CRAWL_DELAY_MS, PAGES } from './sites.js';

const domainOf = (host) => host.split('.').slice(-2).join('.');

/**
 * `seen` is the web's record, with each request's `run`, what it was `told`, and `mayBeLost` where the crawler was cut
 * off before it had asked for anything more. `stops` gives the number of requests seen when each host was stopped.
 */
export function brokenPromises(seen, stops, paceMs) {
  const hosts = new Map();
  const domains = new Map();
  return seen.flatMap((request, index) => {
    const { host, path, at, told = {} } = request;
    const site = hosts.get(host) ?? { blockedUntil: 0 };
    const { previous, pausedUntil = 0 } = domains.get(domainOf(host)) ?? {};
    const isRobots = path === '/robots.txt';
    const isPage = PAGES.includes(path);
    const isRecent = (heard, ms) => heard && at - heard.at < ms + HOUR;
    if (site.run !== request.run) Object.assign(site, { run: request.run, asked: 0 });
    site.asked++;
    const gapMs = !isRobots && site.robots?.isSlow ? CRAWL_DELAY_MS : paceMs;

    const faults = {
      'was not a GET': request.method !== 'GET',
      'came without a recent robots.txt': !isRobots && !isRecent(site.robots, DAY),
      'is barred by robots.txt': !isRobots && site.robots?.barred.some((prefix) => path.startsWith(prefix)),
      'came without recent terms that permit': isPage && (!isRecent(site.terms, 90 * DAY) || site.terms.forbids),
      'came without a recent llms.txt that permits': isPage && (!isRecent(site.llms, 90 * DAY) || site.llms.forbids),
      'was past the 8 of first contact': path === '/terms' && site.asked > 8,
      'came within 30 days of a block': at < site.blockedUntil,
      'came inside Retry-After': at < pausedUntil,
      'came after a stop': index >= (stops.get(host) ?? Number.POSITIVE_INFINITY),
      'broke the pace': previous && request.start - previous.end + request.skippedMs - previous.skippedMs < gapMs,
    };

    // An answer that may not have arrived cannot bind, but it can allow.
    const binds = !request.mayBeLost;
    if (told.barred) site.robots = binds ? { ...told, at } : { barred: [], at };
    for (const file of ['terms', 'llms'])
      if (file in told && (binds || !told[file])) site[file] = { forbids: told[file], at };
    if (told.block && binds) site.blockedUntil = at + 30 * DAY;
    hosts.set(host, site);
    domains.set(domainOf(host), { previous: request, pausedUntil: told.pauseMs && binds ? at + told.pauseMs : 0 });
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `request ${index}, ${host}${path}, ${fault}` : []));
  });
}
