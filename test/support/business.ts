// An invented business, and the parts that tests vary it with.
import { text } from './web.js';

export const NAME = 'Larkspur Cycles';
export const PHONE = '+441134960142';
export const BAN =
  'Crawling, scraping or otherwise collecting content from this site by automated means is prohibited.';

export const html = (body, head = '') =>
  `<!doctype html><html lang="en"><head><title>${NAME}</title>${head}</head><body>${body}</body></html>`;
export const robots = (...rules) => text(['User-agent: *', ...rules].join('\n'));

export const termsPage = (clause = '') =>
  html(`<h1>Website terms</h1><p>These terms apply to everyone who uses this website. Prices that we show are a guide, and the price for your repair is agreed in the shop.</p>
<p>${clause}</p><p>We are not liable for other sites that we link to. The law of England applies to these terms.</p>`);

export const homePage = ({ head = '', body = '', footer = '<a href="/terms">Website terms</a>' } = {}) =>
  html(
    `<nav><a href="/contact">Contact</a> <a href="/services">Services and prices</a></nav><h1>${NAME}</h1>
<p>We mend and build bicycles of every age in a workshop behind the canal. Most repairs are ready on the day that you bring them in.</p>
<p>Ring <a href="tel:${PHONE}">0113 496 0142</a> to talk to a mechanic about what your bicycle needs.</p>${body}<footer>${footer}</footer>`,
    head,
  );

export const contactPage = ({ closes = '5pm', body = '' } = {}) =>
  html(
    `<h1>Contact</h1><address>9 Kiln Lane, Leeds LS6 2AB</address><h2>Opening hours</h2><p>Monday to Saturday 9am - ${closes}</p><p>Sunday closed</p>${body}`,
  );

/** A site that permits us. A route set to `undefined` is absent. */
export const shop = (routes = {}) => ({
  '/robots.txt': robots('Disallow:'),
  '/': homePage(),
  '/terms': termsPage(),
  '/contact': contactPage(),
  '/services': html(
    '<h1>Services</h1><ul><li>Puncture repair £12</li><li>Full service £70</li><li>Wheel truing £18</li></ul>',
  ),
  ...routes,
});
