import { isRefusal, type Refusal } from '../../model/outcome.js';
import { domainOf, targetOf } from '../../model/url.js';
import type { Page } from '../../page/page.js';
import { notFoundQuote } from '../../rules/parked.js';
import { standInOf } from '../../rules/stand-in.js';
import { type Document, isMarkup, pageOf, textOfDocument } from '../document.js';
import { leadsOnByScript, refreshTargetOf } from '../onward.js';
import { type PageTerms, termsOn } from '../page-terms.js';
import { type PageSignals, signalsOf } from '../signals.js';
import { type Article, articleOf } from './article.js';

/** The terms on a page. Those that it only cites, in its text and on another site, are not its site's. */
export interface ArticleTerms extends PageTerms {
  siteWide: string[];
}

export interface ArticlePage extends ArticleTerms {
  signals: PageSignals;
  refresh: string | null;
  /** `miss` says why the page is no article. */
  content: Article | { miss: string };
}

export async function analyseArticlePage(
  document: Document,
  { agent, now }: { agent: string; now: number },
): Promise<ArticlePage | Refusal> {
  const page = pageOf(document);
  if (isRefusal(page)) return page;
  const refresh = refreshTargetOf(document, page);
  const miss =
    refresh || leadsOnByScript(page)
      ? 'it only leads on'
      : !isMarkup(document)
        ? 'it is not a web page'
        : targetOf(new URL(document.url)) === '/'
          ? 'it leads to the home page'
          : (notFoundQuote(page) ?? standInOf(page)?.quote);
  const content = miss ? { miss } : await articleOf(textOfDocument(document), page, now);
  return { ...articleTermsOn(page), signals: signalsOf(document, page, agent), refresh, content };
}

export function articleTermsOn(page: Page): ArticleTerms {
  // An article may report or quote anybody's ban.
  const terms = termsOn(
    page,
    false,
    page.blocks.filter(({ region }) => region === 'footer'),
  );
  const domain = domainOf(new URL(page.url).hostname);
  const isSiteWide = (link: string): boolean =>
    domainOf(new URL(link).hostname) === domain ||
    page.links.some(({ url, region }) => region === 'footer' && url.startsWith(link));
  return { ...terms, siteWide: terms.termsLinks.map(({ url }) => url).filter(isSiteWide) };
}
