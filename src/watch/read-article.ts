import { isMarkup, pageOf, textOfDocument } from '../analyse/document.js';
import { termsOn } from '../analyse/page-terms.js';
import { follow } from '../consent/follow.js';
import type { Permit } from '../consent/permit.js';
import type { Limits } from '../model/item.js';
import { evidenceOf, isRefusal, type Refusal, refusal } from '../model/outcome.js';
import { targetOf } from '../model/url.js';
import { isOk } from '../net/request.js';
import type { Page } from '../page/page.js';
import { notFoundQuote } from '../rules/parked.js';
import type { WatchContext } from './context.js';
import { missOf } from './fetch-document.js';
import { type Article, articleOf } from './formats/article.js';
import { unusable } from './formats/document.js';
import { type Hosts, isSameSite, limitsAfter, under } from './hosts.js';
import { limitsOn } from './limits.js';
import { signalsIn } from './signals.js';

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
  const html = isMarkup(reply) ? textOfDocument(reply) : '';
  const page = pageOf({ ...reply, url: at.href });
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
  const isSiteWide = (link: string): boolean =>
    isSameSite(link, page.url) || page.links.some(({ url, region }) => region === 'footer' && url.startsWith(link));
  const terms = permit.furtherTerms(hosts.signal);
  const objection =
    (await terms.objectionOn({ ...termsOn(page), url: page.url }, (link) =>
      link && isSiteWide(link.url) ? '/' : own,
    )) ?? (await terms.objectionInNotices());
  if (objection) hosts.forgetReading();
  return objection;
}
