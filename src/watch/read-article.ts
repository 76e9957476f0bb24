import { fingerprintOf, isMarkup, pageOf, textOfReply } from '../consent/documents.js';
import { follow } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import { findingOf } from '../consent/terms-reader.js';
import type { Limits } from '../model/item.js';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { targetOf } from '../model/url.js';
import { isOk } from '../net/request.js';
import type { Page } from '../page/page.js';
import { notFoundQuote } from '../rules/parked.js';
import { inlineTerms, termsLinks } from '../rules/terms/index.js';
import type { WatchContext } from './context.js';
import { missOf } from './fetch-document.js';
import { type Article, articleOf } from './formats/article.js';
import { unusable } from './formats/document.js';
import { type Hosts, isSameSite, limitsAfter, under } from './hosts.js';
import { limitsOn } from './limits.js';
import { signalsIn } from './signals.js';

const MAX_FURTHER_TERMS = 2;

/** What came of asking for an article, and what its site was heard to refuse on the way. */
export type ArticleReading = { limits: Limits[] } & ({ article: Article; url: URL } | { refusal: Refusal });

/** Reads one article, after all five stages of first contact with its host and with any that it redirects to. */
export async function readArticle(context: WatchContext, hosts: Hosts, url: URL): Promise<ArticleReading> {
  const { signal } = hosts;
  const limits: Limits[] = [];
  const refused = (why: Refusal): ArticleReading => ({ refusal: why, limits: [...limits, limitsAfter(why)] });
  const start = await hosts.ask('read', url);
  if (isRefusal(start)) return refused(start);
  limits.push(limitsOn(start, under(start, url)));
  const request = { purpose: 'article', onService: false, signal, mayFollow: () => true } as const;
  const arrival = await follow(context.firstContact, start, under(start, url), request);
  // A file that is too large will be so next time too.
  if (isRefusal(arrival))
    return refused(arrival.fault === 'too-large' ? unusable(url, arrival.evidence.quote) : arrival);

  const { permit, reply } = arrival;
  const at = reply.url;
  if (reply.status === 401 || reply.status === 403)
    return refused(refusal('stopped', 'blocked', evidenceOf(at, `HTTP ${reply.status}`)));
  if (!isOk(reply)) return refused(missOf(reply));
  const html = isMarkup(reply) ? textOfReply(reply) : '';
  const page = pageOf(html, at);
  if (isRefusal(page)) return refused(unusable(at, page.evidence.quote));
  const signals = signalsIn(reply, page, context.botName);
  const objection = (await permit.objectionIn(at, signals, signal)) ?? (await objectionInTerms(hosts, permit, page));
  limits.push(limitsOn(permit, at, signals));
  if (objection) return refused(objection);

  const miss = !html
    ? 'it is not a web page'
    : targetOf(at) === '/'
      ? 'it leads to the home page'
      : notFoundQuote(page);
  return miss
    ? refused(unusable(at, miss))
    : { article: await articleOf(html, page, context.clock()), url: at, limits };
}

/** Terms that the article holds or links to. Those that it only cites, in its text and on another site, bind it alone. */
async function objectionInTerms(hosts: Hosts, permit: Permit<'read'>, page: Page): Promise<Refusal | null> {
  const own = targetOf(new URL(page.url));
  const inline = inlineTerms(page);
  if (inline && inline.verdict !== 'no-text') {
    const objection = await permit.objectionInTerms(
      findingOf(inline, page.url, fingerprintOf(page)),
      own,
      hosts.signal,
    );
    if (objection) return objection;
  }
  const unread = termsLinks(page).filter((link) => !permit.hasRead(link));
  for (const link of unread.slice(0, MAX_FURTHER_TERMS)) {
    const isSiteWide =
      isSameSite(link.url, page.url) ||
      page.links.some(({ url, region }) => region === 'footer' && url.startsWith(link.url));
    const objection = await permit.objectionInTerms(link, isSiteWide ? '/' : own, hosts.signal);
    if (objection) {
      hosts.forgetReading();
      return objection;
    }
  }
  return null;
}
