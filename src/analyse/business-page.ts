import { type ChainSigns, chainSignsOf } from '../chains/signs.js';
import { type Hints, isMarkup } from '../extract/candidate.js';
import { factsOf, namesOf, type PageFacts } from '../extract/index.js';
import { hashOf } from '../model/hash.js';
import type { CustomField } from '../model/listing.js';
import { isRefusal, type Refusal } from '../model/outcome.js';
import { isFrontPage, siteHostOf } from '../model/url.js';
import type { Page } from '../page/page.js';
import { notFoundQuote, parkedQuote } from '../rules/parked.js';
import { type StandIn, standInOf } from '../rules/stand-in.js';
import { contentHashOf } from './content-hash.js';
import { type Document, pageOf } from './document.js';
import { entryLink } from './links/entry-link.js';
import { type PageLink, pageLinks } from './links/page-links.js';
import { websiteLink } from './links/website-link.js';
import { contentFramesOf, refreshTargetOf } from './onward.js';
import { type PageTerms, termsOn } from './page-terms.js';
import { withPdfAsPage } from './pdf-page.js';
import { type Shell, unfinishedOf } from './shell.js';
import { type PageSignals, signalsOf } from './signals.js';

/** A page with less text than this is only the wrapping round its frames. */
const MAX_WRAPPER_CHARS = 200;

/** `start` is the row's own page; any other is read for the topic of its link. */
export type PageRole = 'start' | PageLink['topic'];

/** What is read out of a page. The page itself is never kept. */
export interface PageContent extends PageTerms {
  facts: PageFacts;
  links: PageLink[];
  /** The same site's pages that this one only wraps. */
  frames: string[];
  /** The real first page, where the row's own only wraps another host's, offers languages or says "Enter". */
  leadsTo: string | null;
  /** Set on a link-in-bio page, whose `leadsTo` is the business's website. */
  isLinkPage?: true;
  /** The name that the row's own page goes by, where that page lies below a host's root. */
  name: string | null;
  /** The folder that the row's own page is the index of, where that holds all its scripts and styles, as a site's would. */
  ownFolder?: string;
  /** Set on a wall, a missing page or a holding page. One that `hasOwnFacts` can make a listing, but replaces none. */
  standIn?: StandIn & { hasOwnFacts: boolean };
  /** Set where the row's own page, or a contact page, links to what may be a store locator. */
  chain?: ChainSigns;
  /** Its matches for the user's own fields, if there are such fields. */
  custom?: Record<string, string>;
}

/** A page with the same bytes is not parsed, and one with the same content is not extracted. Both cover its signals. */
export interface PageHashes {
  bytes: string;
  content: string;
}

export interface BusinessPageOptions {
  agent: string;
  role: PageRole;
  hints: Hints;
  fields: Record<string, CustomField>;
  bytesHash: string;
  /** That of an earlier copy, whose facts stand if the page's content has not changed. */
  knownContent?: string;
}

export interface AnalysedPage {
  kind: 'page';
  hashes: PageHashes;
  signals: PageSignals;
  content: PageContent;
  shell: Shell | null;
  /** Where the page sends a browser on to, if that is all that it does. */
  refresh: string | null;
}

export type BusinessPage = AnalysedPage | { kind: 'unchanged' } | { kind: 'parked' | 'not-found'; quote: string };

export async function analyseBusinessPage(
  reply: Document,
  options: BusinessPageOptions,
): Promise<BusinessPage | Refusal> {
  const { agent, knownContent, hints } = options;
  const document = await withPdfAsPage(reply, options.role);
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  const signals = signalsOf(document, page, agent);
  const refresh = refreshTargetOf(document, page);
  const shell = unfinishedOf(document, page);
  const custom = await customOf(document, page, options.fields);
  const hashes = { bytes: options.bytesHash, content: hashOfContent(page, [signals, custom], hints) };
  if (hashes.content === knownContent && !refresh && !shell) return { kind: 'unchanged' };
  const parked = options.role === 'start' ? parkedQuote(page) : null;
  if (parked) return { kind: 'parked', quote: parked };
  const notFound = notFoundQuote(page);
  if (notFound) return { kind: 'not-found', quote: notFound };
  const content = contentOf(page, termsOn(page, options.role === 'notice'), options);
  return { kind: 'page', hashes, signals, content: { ...content, custom }, shell, refresh };
}

export async function customOf(
  document: Document,
  page: Page,
  fields: Record<string, CustomField>,
): Promise<PageContent['custom']> {
  return Object.keys(fields).length
    ? (await import('./custom-fields.js')).customFieldsOn(document, page, fields)
    : undefined;
}

/** `more` is what else was taken from the reply. */
export function hashOfContent(page: Page, more: unknown[], { now }: Hints): string {
  return hashOf(contentHashOf(page, now) + JSON.stringify(more));
}

export function contentOf(
  page: Page,
  terms: PageTerms,
  { role, hints }: Pick<BusinessPageOptions, 'role' | 'hints'>,
): PageContent {
  const url = new URL(page.url);
  const { hostname, pathname, search } = url;
  const wrapped = page.textLength < MAX_WRAPPER_CHARS ? contentFramesOf(page) : [];
  const frames = wrapped.filter((frame) => siteHostOf(new URL(frame).hostname) === siteHostOf(hostname));
  const isStart = role === 'start';
  const facts = factsOf(page, { ...hints, isInner: !isStart });
  // The row's own page has given the links of a menu and footer that this one repeats.
  const links = facts.skipped.includes(facts.frame)
    ? page.links.filter(({ region }) => region !== 'nav' && region !== 'footer')
    : page.links;
  const website = isStart && !wrapped.length ? websiteLink(page, facts) : null;
  const leadsTo =
    isStart && !frames.length ? (wrapped[0] ?? website ?? (isFrontPage(url) ? entryLink(page) : null)) : null;
  return {
    ...terms,
    facts,
    standIn: role === 'notice' ? undefined : standInAs(page, facts, isStart && !leadsTo && !frames.length),
    links: pageLinks(page, links),
    frames,
    leadsTo,
    ...(website && { isLinkPage: true }),
    name: isStart && pathname + search !== '/' ? (namesOf(page)[0] ?? null) : null,
    chain: isStart || role === 'contact' ? chainSignsOf(page, facts.addresses) : undefined,
    ownFolder: isStart ? ownFolderOf(page, url) : undefined,
  };
}

/** An inner page, or one that only leads on, may have nothing to say beside a cookie banner. */
function standInAs(page: Page, { addresses, hours }: PageFacts, isAllThereIs: boolean): PageContent['standIn'] {
  const standIn = standInOf(page);
  if (!standIn || (standIn.kind === 'consent' && !isAllThereIs && !standIn.isHeadline)) return undefined;
  // An address on a wall may be its supplier's, and on a missing page the head office's.
  const isOwn = standIn.kind === 'holding' && standIn.isNamed && !standIn.isHeadline;
  const hasOwnFacts =
    standIn.kind !== 'missing' && (isOwn ? addresses.length + hours.length > 0 : addresses.some(isMarkup));
  return { ...standIn, hasOwnFacts };
}

function ownFolderOf({ scripts, relations }: Page, { origin, pathname, search }: URL): string | undefined {
  const folder = pathname.replace(/\/(?:index\.\w+)?$/, '');
  if (!folder || search) return undefined;
  const files = [
    ...scripts.map(({ src }) => src),
    ...relations.map(({ rel, url }) => (rel === 'stylesheet' ? url : null)),
  ];
  const own = files.filter((url) => url?.startsWith(`${origin}/`));
  return own.length && own.every((url) => url?.startsWith(`${origin}${folder}/`)) ? `${folder}/` : undefined;
}
