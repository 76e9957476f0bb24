import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import robotsParser from 'robots-parser';
import { describe, expect, test } from 'vitest';
import { parseRobots, robotsAllows, robotsRefusal } from '../../src/rules/robots/robots.js';
import { hasShared, SHARED } from '../support/pages.js';

const SITE = 'https://larkspur.example';
const parse = (text) => parseRobots(Buffer.from(text), 'TestBot', `${SITE}/robots.txt`);
const refusal = (text, path = '/') =>
  robotsRefusal(JSON.parse(JSON.stringify(parse(text))), new URL(SITE + path))?.quote ?? null;
const ALL = 'User-agent: *\n';

describe('rules', () => {
  test.each([
    ['the line is quoted without its comment', `${ALL}disallow:  /a # private`, '/a', 'disallow:  /a'],
    ['a group that names us replaces *', `${ALL}Disallow: /\nUser-agent: testbot/2\nDisallow:`, '/', null],
    ['a longer name is not ours', 'User-agent: TestBot2\nUser-agent: Test\nDisallow: /', '/', null],
    ['a comma list names us', 'User-agent: Other, TestBot\nDisallow: /', '/', 'Disallow: /'],
    ['Crawl-delay ends no group', `${ALL}Crawl-delay: 5\nUser-agent: Other\nDisallow: /`, '/', 'Disallow: /'],
    ['robots.txt itself is allowed', `${ALL}Disallow: /`, '/robots.txt', null],
    ['a bare question mark', `${ALL}Disallow: /*?`, '/a?', 'Disallow: /*?'],
    ['an escaped tilde', `${ALL}Disallow: /%7ea`, '/~a', 'Disallow: /%7ea'],
    ['an escaped slash is no slash', `${ALL}Disallow: /a%2Fb`, '/a/b', null],
    ['an escaped star is literal', `${ALL}Disallow: /a%2A`, '/a*', 'Disallow: /a%2A'],
    ['a space and an accent', `${ALL}Disallow: /le café`, '/le café', 'Disallow: /le café'],
    ['a misspelling without a colon', 'useragent *\nDisalow /a', '/a', 'Disalow /a'],
    ['no first slash', `${ALL}Disallow: staff/`, '/staff/a', 'Disallow: staff/'],
    ['a whole URL', `${ALL}Disallow: ${SITE}/a`, '/a', `Disallow: ${SITE}/a`],
    ["another site's URL", `${ALL}Disallow: https://other.example/`, '/', null],
    ['lost line ends', 'User-agent: * Disallow: /a Allow: /a/b', '/a', 'Disallow: /a'],
    ['markup for line ends', '<pre>User-agent: *<br>Disallow: /</pre>', '/', 'Disallow: /'],
    ['UTF-16', Buffer.from(`\ufeff${ALL}Disallow: /`, 'utf16le'), '/', 'Disallow: /'],
    ['Latin-1', Buffer.from('User-agent:\xa0*\nDisallow: /\xe9', 'latin1'), '/%E9', 'Disallow: /%e9'],
    ['a rule past 500 KiB', `${ALL}${'# padding\n'.repeat(60_000)}Disallow: /`, '/', 'Disallow: /'],
  ])('%s', (_, text, path, quote) => expect(refusal(text, path)).toBe(quote));

  test.each(['', '\ufeff'])("Cloudflare's Allow does not hide the owner's ban (mark %j)", (mark) => {
    const managed = `# BEGIN Cloudflare Managed content\n${ALL}Allow: /\n# END Cloudflare Managed Content\n`;
    const text = `${managed}${mark}${ALL}Disallow: /`;
    expect(refusal(text)).toBe('Disallow: /');
    expect(robotsAllows(Buffer.from(text), 'TestBot', SITE)).toBe(true);
  });
});

describe('other lines', () => {
  test.each([
    ['Crawl-delay: .5', 500],
    ['Crawl-delay: [5]', 5000],
    ['Crawl-delay: 2\nCrawl-delay: 10 seconds', 10_000],
    ['Request-rate: 2/1m', 30_000],
    ['Crawl-delay: soon', undefined],
    ['Crawl-delay: -4', undefined],
    ['Allow: /\nUser-agent: Other\nCrawl-delay: 9', undefined],
    [`Crawl-delay: ${'9'.repeat(400)}`, 365 * 86_400_000],
  ])('delay %#', (lines, ms) => expect(parse(ALL + lines).crawlDelay?.ms).toBe(ms));

  test('sitemaps and licences are absolute, and named once', () => {
    const robots = parse(
      `Sitemap: /map.xml\nLicense: MIT\nLicense: https://creativecommons.org/licenses/by/4.0/\nLicense: /rsl.xml\n${ALL}Sitemap: ${SITE}/map.xml`,
    );
    expect(robots).toMatchObject({ sitemaps: [`${SITE}/map.xml`], licences: [`${SITE}/rsl.xml`] });
  });

  test("a web page, and other bots' rules, leave nothing behind", () => {
    expect(parse('<!doctype html><!--\nLicense: https://themes.example/terms\n--><p>Hello')).toEqual(parse(''));
    expect(parse('User-agent: Other\nDisallow: /secret')).toEqual(parse(''));
  });
});

describe('properties', () => {
  const wordOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  const rule = fc
    .tuple(fc.constantFrom('Allow', 'Disallow'), wordOf('a', 'b', '/', '*'), fc.constantFrom('', '$'))
    .map(([key, pattern, end]) => `${key}: /${pattern}${end}`);
  const group = fc
    .tuple(fc.constantFrom('*', 'TestBot', 'Other'), fc.array(rule, { minLength: 1, maxLength: 4 }))
    .map(([agent, rules]) => `User-agent: ${agent}\n${rules.join('\n')}\n`);

  test('well-formed files get the verdict of an independent parser', () => {
    const agrees = fc.property(fc.array(group, { maxLength: 4 }), wordOf('a', 'b', '/'), (groups, path) => {
      const [text, url] = [groups.join('\n'), `${SITE}/${path}`];
      const allowed = robotsParser(`${SITE}/robots.txt`, text).isAllowed(url, 'TestBot');
      expect(robotsAllows(Buffer.from(text), 'TestBot', url)).toBe(allowed);
      expect(refusal(text, `/${path}`) === null).toBe(allowed);
    });
    fc.assert(agrees, { seed: 9309, numRuns: 400 });
  });

  test('any bytes give plain JSON', () => {
    const survives = fc.property(fc.uint8Array(), fc.uint8Array(), (before, after) => {
      const robots = parse(Buffer.concat([before, Buffer.from(`\n${ALL}Disallow: `), after]));
      expect(JSON.parse(JSON.stringify(robots))).toStrictEqual(robots);
    });
    fc.assert(survives, { seed: 9309, numRuns: 300 });
  });
});

test.skipIf(!hasShared)("Google's standard cases, but for three that predate the RFC's normalising", () => {
  const lines = readFileSync(`${SHARED}corpus/robots/conformance.jsonl`, 'utf8').trim().split('\n');
  const cases = lines.map((line) => JSON.parse(line)).filter(({ kind }) => kind === 'standard');
  const wrong = cases.filter((c) => robotsAllows(Buffer.from(c.robotsBase64, 'base64'), c.agent, c.url) !== c.allowed);
  expect(cases).toHaveLength(124);
  expect(wrong.map(({ id }) => id)).toEqual(['non-ascii-paths/2/2', 'non-ascii-paths/3/2', 'non-ascii-paths/4/1']);
});
