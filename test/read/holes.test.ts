// Pages that have text, and leave a part to their scripts.
import { describe, expect, test } from 'vitest';
import { parsePage } from '../../src/page/parse.js';
import { holesIn } from '../../src/rules/holes.js';
import { script } from '../support/apps.js';
import { BAN, contactPage, html, NAME, PHONE, shop, termsPage } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { jsonLines, makeHome, outcomeOf, scratchFolder, startCli } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { startWeb, status } from '../support/web.js';

const TEXT = `<h1>${NAME}</h1><p>${'We mend and build bicycles of every age in a workshop behind the canal. '.repeat(9)}</p>`;
const MENU = '<nav><a href="/a">A</a><a href="/b">B</a><a href="/c">C</a></nav>';
const FOOTER = `<footer>© ${NAME}</footer>`;
const runs = (src = '/main.js') => `<script src="${src}"></script>`;

test.each([
  ['an empty footer', `${MENU}<footer><div></div></footer>${runs()}`, ['frame']],
  ['a named place', `${FOOTER}<div id="navPlaceholder"></div>${runs()}`, ['frame']],
  ['a component', `${MENU}<site-footer></site-footer>${runs()}`, ['frame']],
  ['an include', `${MENU}${FOOTER}<div data-include="top.html"></div>${runs()}`, ['frame']],
  ['a script named for it', `${MENU}${runs('/js/footer.js')}`, ['frame']],
  ['a script that fetches markup', `${MENU}<script>$('#end').load('end.html')</script>`, ['frame']],
  ['a place for hours', `${MENU}${FOOTER}<ul id="openingHours"></ul>${runs()}`, ['contact']],
  ['a template', `${MENU}<p>Call {{ shop.phone }}</p>${FOOTER}${runs()}`, ['contact']],
  ['a file of settings', `${MENU}${FOOTER}${runs('/site-config.js')}`, ['contact']],
  ['a place for services', `${MENU}${FOOTER}<div id="services-grid"></div>${runs()}`, ['services']],
  ['no script', '<footer></footer>', []],
  ['only a tracker', `<footer></footer>${runs('https://www.googletagmanager.com/gtag/js')}`, []],
  ['a fact that is merely missing', `${MENU}${FOOTER}${runs()}`, []],
  ['an ornament', `${MENU}<div class="footer-divider"></div>${runs()}`, []],
  ['an icon and a form', `${MENU}${FOOTER}<span id="phone-icon"></span><p id="phoneError"></p>${runs()}`, []],
  ['a script for a menu that is there', `${MENU}${FOOTER}${runs('/nav.js')}`, []],
])('the holes in a page with %s', (_, markup, holes) => {
  expect(holesIn(parsePage(html(TEXT + markup), 'https://shop.example/'))).toEqual(holes);
});

const PLACE = `<div id="footer"></div>${runs()}`;
const withFooter = (clause) => ({
  '/': html(`${TEXT}<a href="tel:${PHONE}">Ring us</a>${PLACE}`),
  '/contact': contactPage({ body: TEXT + PLACE }),
  '/main.js': script(
    `fetch('/footer.html?' + location.pathname).then((reply) => reply.text()).then((html) => { footer.innerHTML = html; })`,
  ),
  '/footer.html': '<a href="/contact">Contact</a> <a href="/small-print">Terms of use</a>',
  '/terms': undefined,
  '/small-print': termsPage(clause),
});

describe.skipIf(!hasChromium)('a footer that a script fetches', () => {
  test('leads to the contact page, and is drawn only once', async () => {
    const { record, paths } = await visitShop(withFooter());
    expect(record.listing.address).toMatchObject({ postalCode: 'LS6 2AB' });
    expect(paths.filter((path) => path === '/footer.html')).toHaveLength(1);
  });

  test('leads to terms that stop the site', async () => {
    const { outcome, paths } = await visitShop(withFooter(BAN));
    expect([outcome, paths.includes('/contact')]).toEqual(['stopped/terms', false]);
  });

  test('does not undo a ban in the markup by taking its place', async () => {
    const { outcome } = await visitShop({
      '/contact': contactPage({ body: `${TEXT}<p id="ban">${BAN}</p>${PLACE}` }),
      '/main.js': script('ban.remove()'),
    });
    expect(outcome).toBe('stopped/terms');
  });

  test('defers the site while it is down', async () => {
    const { outcome } = await visitShop({ ...withFooter(BAN), '/footer.html': status(500) });
    expect(outcome).toBe('deferred/unavailable');
  });

  test('does not make its page stand in for one that is gone', async () => {
    const { record } = await visitShop({ ...withFooter(), '/footer.html': '<a href="/book">Book online</a>' });
    expect(record.listing.bookingLinks).toMatchObject([{ status: 'broken' }]);
  });
});

test('a place for a fact that the visit has already is not drawn', async () => {
  const services = html(`${MENU}${TEXT}<span id="phone"></span>${FOOTER}${runs()}`);
  const { paths } = await visitShop({ '/services': services });
  expect([paths.includes('/services'), paths.includes('/main.js')]).toEqual([true, false]);
});

test.skipIf(process.platform !== 'linux')('with no Chromium, a page with a hole is read as it is', async () => {
  const web = await startWeb({ 'shop.example': shop(withFooter()) });
  const { folder } = await makeHome(web);
  const env = { PATH: '', PLAYWRIGHT_BROWSERS_PATH: scratchFolder() };
  const { stdout } = await startCli(folder, ['crawl', web.url('shop.example')], { env }).done;
  expect(jsonLines(stdout).map(outcomeOf)).toEqual(['listed']);
});
