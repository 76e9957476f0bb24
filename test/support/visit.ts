import { shop } from './business.js';
import { makeHome, outcomeOf } from './home.js';
import { startWeb } from './web.js';

export const ACCESS_FILES = ['/llms.txt', '/ai.txt', '/.well-known/tdmrep.json'];

/** Crawls the invented shop at shop.example, with `routes` laid over it and `others` beside it. */
export async function visitShop(routes = {}, { others = {}, row = {}, path = '/', settings = {} } = {}) {
  const web = await startWeb({ 'shop.example': shop(routes), ...others });
  const home = await makeHome(web, settings);
  async function crawl(options) {
    const since = web.seen.length;
    const [record] = await home.crawl([{ url: web.url('shop.example', path), country: 'GB', ...row }], options);
    return { record, outcome: outcomeOf(record), paths: web.paths('shop.example', since) };
  }
  return { web, home, crawl, site: web.hosts['shop.example'], ...(await crawl()) };
}
