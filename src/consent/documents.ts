import { hashOf } from '../model/hash.js';
import { header } from '../model/headers.js';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { siteHostOf, webUrl } from '../model/url.js';
import { isGone, type Reply } from '../net/request.js';
import { decodeText } from '../page/decode.js';
import { metaOf, type Page } from '../page/page.js';
import { MAX_NESTING, parsePage } from '../page/parse.js';
import { commits } from '../rules/commits.js';
import type { Contact } from './contact.js';

/** A page with more text than this is content that reloads itself, not a redirect. */
const MAX_REDIRECT_PAGE_CHARS = 400;

export function textOfReply({ body, headers }: Reply): string {
  return decodeText(body, header(headers, 'content-type'));
}

export function mediaTypeOf({ headers }: Reply): string {
  return (header(headers, 'content-type') ?? '').split(';', 1)[0]?.trim().toLowerCase() ?? '';
}

/** Whether a reply may be parsed as a page: it says that it is HTML or text, or says nothing. */
export function isMarkup(reply: Reply): boolean {
  return /^$|html|^text\/plain$/.test(mediaTypeOf(reply));
}

export function pageOf(html: string, url: URL | string): Page | Refusal {
  return parsePage(html, String(url)) ?? unavailable(url, `the page nests elements over ${MAX_NESTING} deep`);
}

export function unavailable(url: URL | string, why: string): Refusal {
  return refusal('deferred', 'unavailable', evidenceOf(url, why));
}

/** The same for two pages with the same text, whatever tokens and nonces their markup holds. */
export function fingerprintOf(page: Page): string {
  return hashOf(page.blocks.map(({ text }) => text).join('\n'));
}

/** Where a page that is only a `<meta>` redirect leads. */
export function refreshTargetOf(page: Page): URL | null {
  const href = metaOf(page, 'refresh')?.match(/^\s*\d{1,2}\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i)?.[1];
  const url = href && page.textLength < MAX_REDIRECT_PAGE_CHARS ? webUrl(href, page.url) : null;
  return url?.href === page.url ? null : url;
}

/** Runs a shell's scripts, with every request of theirs held against the gate's rules and the site's signals. */
export async function rendered(
  contact: Contact,
  reply: Reply,
  url: string,
  signal: AbortSignal,
): Promise<Page | Refusal> {
  const { gate, renderer } = contact.options;
  const rendering = await renderer.render({
    reply,
    url,
    signal,
    async fetch(wanted, until) {
      if (commits(wanted)) return refusal('stopped', 'robots', evidenceOf(wanted, 'the link commits to something'));
      const own = wanted.origin === contact.target.origin;
      const objection = own ? await contact.objectionIn(contact.stanceOn(wanted)) : null;
      return objection ?? gate.get({ url: wanted, purpose: 'browser', gapMs: own ? contact.gapMs : 0, signal: until });
    },
  });
  // A script's request may have met a block, which the page cannot tell us about.
  const barred = await gate.restrictionOn(reply.url);
  if (barred) return barred;
  if (rendering.kind === 'page') {
    const page = pageOf(rendering.html, url);
    // A script that only redirects is treated like the <meta> that does the same.
    if (rendering.leadsTo && !isRefusal(page))
      page.metas.unshift({ name: 'refresh', content: `0; ${rendering.leadsTo}` });
    contact.shell ??= reply;
    return page;
  }
  if (rendering.kind === 'no-browser')
    return refusal('failed', 'needs-browser', evidenceOf(url, 'the page needs its scripts, and no Chromium was found'));
  return refusal('failed', 'no-facts', evidenceOf(url, rendering.quote));
}

/** A static host answers 404 for an app's own routes, which a visitor reaches without asking it. The app's shell stands in. */
export function orAppShell({ shell }: Contact, reply: Reply): Reply {
  const isRoute = isGone(reply) && shell?.url.origin === reply.url.origin && !/\.\w+$/.test(reply.url.pathname);
  return isRoute ? { ...shell, url: reply.url } : reply;
}

/** Whether a refusal closes a whole site, or the business's whole page on a service, and not just one request. */
export function closesSite({ reason }: Refusal): boolean {
  return reason === 'blocked' || reason === 'payment' || reason === 'opt-out' || reason === 'paused';
}

/** Another host's refusal is not the site's own: it only means that the site's answer cannot be had for now. */
export function asThirdParty(refused: Refusal, asked: URL, site: URL): Refusal {
  if (siteHostOf(asked.hostname) === siteHostOf(site.hostname) || refused.status === 'deferred') return refused;
  return { ...unavailable(asked, refused.evidence.quote), until: refused.until };
}
