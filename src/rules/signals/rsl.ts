import { siteHostOf, webUrl } from '../../model/url.js';
import { collapse } from '../../page/page.js';
import { patternOf } from '../robots/pattern.js';
import { type Rule, ranked } from '../robots/rules.js';
import { type Content, contentsOf, type Offer, type Term } from './rsl-document.js';
import { byPath, type Effect, EVERY_PATH, pathIn, refusing, type Statement } from './statement.js';

/** A use: the tokens that cover it (with those of RSL's drafts), and the payments that it does not incur. */
interface Use {
  name: string;
  tokens: string[];
  freeUnder: string[];
}

const FREE = ['free', 'attribution'];
const SEARCH: Use = { name: 'search', tokens: ['all', 'search'], freeUnder: [...FREE, 'training', 'inference'] };
const AI_USES: Use[] = [
  { name: 'ai-train', tokens: ['all', 'ai-all', 'ai', 'ai-train', 'train-ai', 'train-genai'], freeUnder: FREE },
  { name: 'ai-input', tokens: ['all', 'ai-all', 'ai', 'ai-input', 'ai-use', 'ai-summarize'], freeUnder: FREE },
];
/** Indexing for AI is never what we do, so only its outright prohibition tells us anything. */
const AI_INDEX = ['ai-index'];

const KNOWN_USES = [...[SEARCH, ...AI_USES].flatMap(({ tokens }) => tokens), ...AI_INDEX];

const tokensOf = ({ text }: Term): string[] =>
  text
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/\p{Pd}/gu, '-')
    .match(/[^\s,;|"'“”]+/g) ?? [];
const covers = (term: Term, tokens: string[]): boolean => tokensOf(term).some((token) => tokens.includes(token));
const quoteOf = ({ verb, type, text }: Term): string => `<${verb} type="${type}">${collapse(text)}</${verb}>`;

function usageTerms(offers: Offer[], verb: string): Term[] {
  return offers.flatMap(({ terms }) => terms.filter((term) => term.verb === verb && term.type === 'usage'));
}

function prohibitionOf(content: Content, tokens: string[]): string | null {
  const term = usageTerms(content.offers, 'prohibits').find((each) => covers(each, tokens));
  return term ? quoteOf(term) : null;
}

/** A list of permitted uses is closed; an offer without one covers every use. */
function offersOf(content: Content, use: Use): Offer[] {
  return content.offers.filter((offer) => {
    const permits = usageTerms([offer], 'permits');
    return !permits.length || permits.some((term) => covers(term, use.tokens));
  });
}

function refusalOf(content: Content, use: Use): string | null {
  const prohibition = prohibitionOf(content, use.tokens);
  if (prohibition) return prohibition;
  if (content.server) return `<content server="${content.server}"> asks for a licence token`;
  const offers = offersOf(content, use);
  if (!content.offers.length || offers.some(({ payment }) => use.freeUnder.includes(payment))) return null;
  if (offers[0]) return `${offers[0].paymentQuote} for ${use.name}`;
  return `${usageTerms(content.offers, 'permits').map(quoteOf).join('')} leaves out ${use.name}`;
}

/** Only the operator knows whether the crawl is commercial, and in which country. */
function conditionOf(content: Content): string | null {
  const limits = ({ terms }: Offer): Term | undefined =>
    terms.find((term) => {
      if (term.type !== 'user') return term.type === 'geo';
      return term.verb === 'prohibits' || !covers(term, ['all', 'commercial']);
    });
  const conditions = offersOf(content, SEARCH)
    .filter(({ payment }) => SEARCH.freeUnder.includes(payment))
    .map(limits);
  return conditions[0] && conditions.every(Boolean) ? quoteOf(conditions[0]) : null;
}

/** A licence that cannot be understood is never a yes. A use that is permitted and unknown costs nothing, since the list is closed. */
function doubtOf({ offers, unknown }: Content): string | null {
  const term = offers
    .flatMap(({ terms }) => terms)
    .find((each) => {
      if (each.type !== 'usage') return each.type !== 'user' && each.type !== 'geo';
      const tokens = tokensOf(each);
      return each.verb === 'prohibits' && (!tokens.length || tokens.some((token) => !KNOWN_USES.includes(token)));
    });
  const markup = term ? quoteOf(term) : unknown;
  if (markup) return `${markup} is not understood`;
  return offers.length ? null : '<content> has no <license>';
}

const JUDGES: [Effect, (content: Content) => string | null][] = [
  ['stop', (content) => refusalOf(content, SEARCH)],
  ['unclear', (content) => conditionOf(content) ?? doubtOf(content)],
  [
    'no-ai',
    (content) => AI_USES.map((use) => refusalOf(content, use)).find(Boolean) ?? prohibitionOf(content, AI_INDEX),
  ],
];

function statementsOf(url: string, contents: Content[]): Statement[] {
  return JUDGES.flatMap(([effect, judge]) => {
    const rules = contents.map((content): Rule => {
      const pattern = content.url ? patternOf(pathIn(content.url)) : EVERY_PATH;
      const line = judge(content);
      return line ? refusing(pattern, line) : [pattern];
    });
    return byPath(url, effect, ranked(rules, 'refusal'));
  });
}

/** What an RSL 1.0 document says, or `null` if the text is not one. */
export function rslStatements(url: string, xml: string): Statement[] | null {
  const contents = contentsOf(xml);
  if (!contents) return null;
  const byHost = new Map<string, Content[]>();
  for (const content of contents) {
    const host = siteHostOf(webUrl(content.url)?.hostname ?? '');
    if (!byHost.get(host)?.push(content)) byHost.set(host, [content]);
  }
  // A licence that names a single host governs whichever site points to it: that site may be an alias.
  if (byHost.size - Number(byHost.has('')) < 2) return statementsOf(url, contents);
  return [...byHost].flatMap(([host, own]) => statementsOf(url, own).map((each) => (host ? { ...each, host } : each)));
}
