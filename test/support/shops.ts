import { shop } from './business.js';
import { makeHome } from './home.js';
import { shortestGap, startWeb } from './web.js';

/** Many sites that permit us, and a home that lists them in sites.txt. */
export async function shops(count, settings) {
  const names = Array.from({ length: count }, (_, n) => `shop${n}.example`);
  const web = await startWeb(Object.fromEntries(names.map((name) => [name, shop()])));
  const home = await makeHome(web, settings);
  const urls = names.map((name) => web.url(name));
  home.write('sites.txt', urls.join('\n'));
  const leastGap = () => Math.min(...names.map((name) => shortestGap(web.seen.filter(({ host }) => host === name))));
  return { web, home, names, urls, leastGap };
}
