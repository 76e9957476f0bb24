import { headerLines, type ReplyHeaders } from '../../model/headers.js';
import { webUrl } from '../../model/url.js';
import type { Page } from '../../page/page.js';
import { isAiCrawler } from '../robots/ai-crawlers.js';
import { robotsTagStatements } from './robots-tag.js';
import { rslStatements } from './rsl.js';
import { everywhere, type Statement } from './statement.js';
import { USAGE_FIELDS, usageStatements } from './usage.js';

const RSL_TYPE = 'application/rsl+xml';
const TAG_FIELDS = ['x-robots-tag', 'robots-tag'];
const TDM_FIELD = 'tdm-reservation';
export const FIELDS = [...TAG_FIELDS, ...USAGE_FIELDS, TDM_FIELD];

/** What one reply's headers, meta tags and inline licences say. They bind that reply only. */
export function replyStatements(url: string, headers: ReplyHeaders, page: Page | null, agent: string): Statement[] {
  const isBot = (name: string): boolean => name === 'robots' || name === agent.toLowerCase() || isAiCrawler(name);
  const inHeaders = FIELDS.flatMap((name) =>
    headerLines(headers, name).map((value) => ({ name, value, line: `${name}: ${value}` })),
  );
  const inMetas = (page?.metas ?? [])
    .filter(({ name }) => FIELDS.includes(name) || isBot(name))
    .map(({ name, content }) => ({ name, value: content, line: `<meta name="${name}" content="${content}">` }));
  const fields = [...inHeaders, ...inMetas];

  const tags = fields.flatMap(({ name, value, line }) => {
    const addressee = TAG_FIELDS.includes(name) ? '*' : name;
    return addressee === '*' || isBot(name) ? robotsTagStatements({ url, line, value, addressee }, agent) : [];
  });
  const usage = fields.filter(({ name }) => USAGE_FIELDS.includes(name)).map(({ name, value }) => `${name}: ${value}`);
  const licences = (page?.scripts ?? [])
    .filter(({ type, text }) => type.startsWith(RSL_TYPE) && text.trim())
    .flatMap(
      ({ text }) => rslStatements(url, text) ?? everywhere(url, 'unclear', 'An inline RSL licence cannot be read.'),
    );
  // TDMRep lets the meta tag override the header, in either direction.
  const isInMeta = inMetas.some(({ name, value }) => name === TDM_FIELD && /^[01]$/.test(value));
  const reservations = (isInMeta ? inMetas : fields)
    .filter(({ name, value }) => name === TDM_FIELD && /^\s*"?1\b/.test(value))
    .map(({ line }) => everywhere(url, 'reserved', line));
  return [...tags, ...usageStatements(url, usage), ...licences, ...reservations];
}

/** The RSL licences that a reply names. A `rel="license"` of another type is a notice for people. */
export function licencesNamed(url: string, headers: ReplyHeaders, page: Page | null): string[] {
  const inHeaders = headerLines(headers, 'link')
    .flatMap((line) => [...line.matchAll(/<([^<>]*)>([^<]*)/g)])
    .filter(([, , parameters = '']) => parameters.toLowerCase().includes(RSL_TYPE))
    .map(([, target = '']) => target);
  const inPage = (page?.relations ?? []).filter(({ type }) => type.includes(RSL_TYPE)).map((relation) => relation.url);
  const inScripts = (page?.scripts ?? []).flatMap(({ type, src }) => (type.startsWith(RSL_TYPE) && src) || []);
  return [...new Set([...inHeaders, ...inPage, ...inScripts].flatMap((target) => webUrl(target, url)?.href ?? []))];
}
