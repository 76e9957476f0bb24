// Invented sites that change their minds and fail at random. Each answer says, in `told`, what it meant.
import { BAN, contactPage, homePage, html, robots, termsPage } from '../support/business.js';
import { status, text } from '../support/web.js';

export const PAGES = ['/contact', '/services'];
export const CRAWL_DELAY_MS = 30;

/** A small seeded generator (xorshift), so that a seed always makes the same choices. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function next() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  return { chance: (odds) => next() < odds, pick: (choices) => choices[Math.floor(next() * choices.length)] };
}

export const WILLING = { robots: 'open', llms: false, terms: false, block: null, faults: 0 };

export function anyMood({ chance, pick }) {
  return {
    robots: pick(['open', 'open', 'open', 'absent', 'slow', 'no-contact', 'closed', 'closed-to-us', 'broken']),
    llms: chance(0.1),
    terms: chance(0.2),
    block: chance(0.15)
      ? { path: pick(['/robots.txt', '/', '/contact']), how: pick([403, 451, 402, 'challenge']) }
      : null,
    faults: pick([0, 0, 0.05, 0.2]),
  };
}

const ROBOTS = {
  open: { ...robots('Disallow:'), told: { barred: [] } },
  absent: { ...status(404), told: { barred: [] } },
  slow: { ...robots(`Crawl-delay: ${CRAWL_DELAY_MS / 1000}`), told: { barred: [], isSlow: true } },
  'no-contact': { ...robots('Disallow: /contact'), told: { barred: ['/contact'] } },
  closed: { ...robots('Disallow: /'), told: { barred: ['/'] } },
  'closed-to-us': { ...text('User-agent: *\nAllow: /\n\nUser-agent: testbot\nDisallow: /'), told: { barred: ['/'] } },
  broken: status(500),
};

/** The answer to a path, or `null` to drop the connection. */
export function answerOf(mood, path, { chance, pick }) {
  if (mood.block?.path === path) {
    const { how } = mood.block;
    return {
      ...(how === 'challenge' ? status(503, { 'cf-mitigated': 'challenge' }) : status(how)),
      told: { block: true },
    };
  }
  if (chance(mood.faults)) {
    const pauseS = pick([120, 7200, 86_400]);
    const pause = { ...status(pick([429, 503]), { 'retry-after': String(pauseS) }), told: { pauseMs: pauseS * 1000 } };
    return pick([null, status(500), status(502), pause]);
  }
  const refusal = '# Larkspur Cycles\n\nAutomated access to this website is prohibited. Do not crawl this site.';
  return (
    {
      '/robots.txt': ROBOTS[mood.robots],
      '/llms.txt': { ...(mood.llms ? text(refusal) : status(404)), told: { llms: mood.llms } },
      '/terms': { body: termsPage(mood.terms ? BAN : ''), told: { terms: mood.terms } },
      '/': { body: homePage(), headers: { etag: '"home"' } },
      '/contact': { body: contactPage() },
      '/services': { body: html('<h1>Services</h1><ul><li>Puncture repair £12</li><li>Full service £70</li></ul>') },
    }[path] ?? status(404)
  );
}
