import type { Article } from '../analyse/sources/article.js';
import type { ArticlePage } from '../analyse/sources/article-page.js';
import { type Arrival, followAndRead } from '../consent/follow.js';
import type { Limits } from '../model/item.js';
import { evidenceOf, isRefusal, noFacts, type Refusal, refusal } from '../model/outcome.js';
import { isOk } from '../net/request.js';
import type { WatchContext } from './context.js';
import { missOf } from './fetch-document.js';
import { type Hosts, limitsAfter, under } from './hosts.js';
import { limitsOn } from './limits.js';

/** What came of asking for an article, the address that this led to, and what was refused on the way. */
export type ArticleResult = { limits: Limits[]; url: URL } & ({ article: Article } | { refusal: Refusal });

/** Reads one article, after all five stages of first contact with its host and with any that it redirects to. */
export async function readArticle(context: WatchContext, hosts: Hosts, url: URL): Promise<ArticleResult> {
  const { signal } = hosts;
  const limits: Limits[] = [];
  let at = url;
  const refused = (why: Refusal): ArticleResult => ({ refusal: why, url: at, limits: [...limits, limitsAfter(why)] });

  const start = await hosts.ask('read', url);
  if (isRefusal(start)) return refused(start);
  limits.push(limitsOn(start, under(start, url)));
  const request = { purpose: 'article', onService: false, signal, mayFollow: () => true } as const;
  const arrival = await followAndRead(context.firstContact, start, under(start, url), request, (one) =>
    withPage(context, one),
  );
  at = isRefusal(arrival) ? arrival.at : arrival.reply.url;
  // A file that is too large will be so next time too.
  if (isRefusal(arrival))
    return refused(arrival.fault === 'too-large' ? noFacts(url, arrival.evidence.quote) : arrival);

  const { permit, page } = arrival;
  limits.push(limitsOn(permit, at));
  if (isRefusal(page)) return refused(page);

  const objection =
    (await permit.objectionIn(at, page.signals, signal)) ?? (await hosts.objectionInTerms(permit, at, page));
  limits.push(limitsOn(permit, at, page.signals));
  if (objection) return refused(objection);
  return 'miss' in page.content ? refused(noFacts(at, page.content.miss)) : { article: page.content, url: at, limits };
}

async function withPage(
  { analyser, botName, clock }: WatchContext,
  arrival: Arrival<'read'>,
): Promise<{ result: Arrival<'read'> & { page: ArticlePage | Refusal }; leadsTo?: URL }> {
  const { reply } = arrival;
  const { url, status } = reply;
  if (status === 401 || status === 403)
    return { result: { ...arrival, page: refusal('stopped', 'blocked', evidenceOf(url, `HTTP ${status}`)) } };
  if (!isOk(reply)) return { result: { ...arrival, page: missOf(reply) } };
  const page = await analyser.run('article', reply, { agent: botName, now: clock() });
  if (isRefusal(page)) return { result: { ...arrival, page: noFacts(url, page.evidence.quote) } };
  return { result: { ...arrival, page }, leadsTo: page.refresh ? new URL(page.refresh) : undefined };
}
