// What a visit does on an app's page to see the facts, and what it leaves alone.
import { describe, expect, test } from 'vitest';
import { app, bundle, DRAW, drawing, json, SHELL, script } from '../support/apps.js';
import { BAN, NAME, PHONE, robots, termsPage } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { makeHome, outcomeOf } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { startWeb, status } from '../support/web.js';

const HOURS = '<h2>Opening hours</h2><p>Monday to Friday 9am - 5pm</p>';
const ADDRESS = '<address>9 Kiln Lane, Leeds LS6 2AB</address>';
const SHOW = `root.insertAdjacentHTML('beforeend', '${HOURS}')`;
const OPEN = { mo: ['09:00-17:00'] };
const showTerms = (clause) =>
  `root.insertAdjacentHTML('beforeend', ${JSON.stringify(termsPage(clause).split(/<\/?body>/)[1])})`;

/** An app with a router of its own, which says so whenever it starts. */
const routed = `fetch('/started?' + Math.random());
  const views = { '/': '<h1>${NAME}</h1><a href="tel:${PHONE}">0113 496 0142</a>', '/contact': '${ADDRESS}', '/hours': '${HOURS}' };
  const draw = () => { root.innerHTML = '<nav><a href="/contact">Contact</a><a href="/hours">Hours</a></nav>' + views[location.pathname]; };
  root.onclick = (event) => { event.preventDefault(); history.pushState(null, '', event.target.href); draw(); };
  draw();`;

describe.skipIf(!hasChromium)('an app', () => {
  test('is started once for all its routes', async () => {
    const { record, paths } = await visitShop(app(routed));
    expect(record.listing).toMatchObject({ address: { postalCode: 'LS6 2AB' }, hours: OPEN });
    expect(paths.filter((path) => path === '/started')).toHaveLength(1);
  });

  test('is loaded again for a route, where its links do not move it', async () => {
    const { record, paths } = await visitShop(app(routed.replace('history.pushState', 'void ')));
    expect(record.listing).toMatchObject({ address: { postalCode: 'LS6 2AB' }, hours: OPEN });
    expect(paths.filter((path) => path === '/started')).toHaveLength(3);
  });

  test.each([
    ['robots.txt', { '/robots.txt': robots('Disallow: /hours') }],
    ['its header', { '/hours': { body: SHELL, headers: { 'x-robots-tag': 'noindex' } } }],
  ])('gives no facts from a route that %s bars', async (_, routes) => {
    const { record } = await visitShop(app(routed, routes));
    expect(record.listing).toMatchObject({ address: { postalCode: 'LS6 2AB' }, hours: null });
  });

  test("under a path of a host with no home page is read as a site, and none of its neighbours' pages", async () => {
    const marked = { '@type': 'BikeStore', name: NAME, telephone: PHONE };
    const code = `root.innerHTML = '<header>${NAME}</header><a href="/other/contact">Contact</a><footer>${ADDRESS} © ${NAME}</footer>'`;
    const head = `<title>${NAME}</title><script type="application/ld+json">${JSON.stringify(marked)}</script>`;
    const routes = {
      '/': undefined,
      '/cycles/': head + SHELL.replace('/app.js', '/cycles/app.js'),
      '/cycles/app.js': script(code),
    };
    const { record, paths } = await visitShop(app('', routes), { path: '/cycles/' });
    expect(record.listing).toMatchObject({ name: NAME, address: { postalCode: 'LS6 2AB' } });
    expect(paths).not.toContain('/other/contact');
  });

  test.each([
    ['a splash screen', `setTimeout(() => ${SHOW}, 6000)`],
    ['a picture', `Object.assign(new Image(), { src: '/hero.jpg', onload: () => ${SHOW} })`],
    ['an animation', `root.animate({ opacity: [0, 1] }, 900).onfinish = () => ${SHOW}`],
    ['a count of frames', `let n = 0; (function frame() { if (++n === 8) ${SHOW}; requestAnimationFrame(frame); })()`],
    ['coming into view', `new IntersectionObserver(([one]) => one.isIntersecting && ${SHOW}).observe(root)`],
    ['scrolling', `addEventListener('scroll', () => scrollY > 900 && ${SHOW})`],
    ['WebAssembly', `WebAssembly.instantiate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(() => ${SHOW})`],
    ['IndexedDB', `indexedDB.open('shop').onsuccess = () => ${SHOW}`],
    [
      'many writes to IndexedDB',
      `const opened = indexedDB.open('shop'); opened.onupgradeneeded = () => opened.result.createObjectStore('notes');
      let n = 0; const write = () => { const one = opened.result.transaction('notes', 'readwrite', { durability: 'strict' });
        one.objectStore('notes').put('x'.repeat(100000), n); one.oncomplete = () => (++n < 25 ? write() : setTimeout(() => ${SHOW}, 500)); };
      opened.onsuccess = write`,
    ],
    ['fonts', `new Blob(['a']).arrayBuffer().then(() => document.fonts.ready).then(() => ${SHOW})`],
    ['WebGL', `document.createElement('canvas').getContext('webgl').clear(0); ${SHOW}`],
    ['a decoded picture', `Object.assign(new Image(), { src: '/hero.jpg' }).decode().then(() => ${SHOW})`],
    [
      'a video',
      `root.appendChild(Object.assign(document.createElement('video'), { src: '/a.mp4', onended: () => ${SHOW} })).play()`,
    ],
    [
      'a style',
      `document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/a.css', onload: () => ${SHOW} }))`,
    ],
    [
      'a request that blocks',
      `const asked = new XMLHttpRequest(); asked.open('GET', '/', false); asked.send(); ${SHOW}`,
    ],
    ['a size', `if (root.offsetWidth > 1000 && root.offsetHeight > 0) ${SHOW}`],
    [
      'data from another host',
      `fetch('//api.example:' + location.port, { headers: { 'x-app': '1' } }).then(() => ${SHOW})`,
    ],
  ])('shows what waits for %s', async (_, code) => {
    const { record } = await visitShop(app(DRAW + code), { others: { 'api.example': { '/': '' } } });
    expect(record.listing.hours).toMatchObject(OPEN);
  });

  test('comes to rest though it polls, animates and sends itself messages', async () => {
    const restless = `setInterval(() => fetch('/poll'), 100);
      const { port1, port2 } = new MessageChannel(); (port1.onmessage = () => port2.postMessage(0))();`;
    const { outcome, paths } = await visitShop(app(DRAW + restless));
    expect([outcome, paths.filter((path) => path === '/poll').length]).toEqual(['listed', 1]);
  });
});

describe.skipIf(!hasChromium)('pressing', () => {
  test("shows the views behind a React app's folded menu of buttons", async () => {
    const code = bundle(`
      import { useState } from 'react';
      import { createRoot } from 'react-dom/client';
      const views = { Home: '<h1>${NAME}</h1><p>Call 0113 496 0142</p>', Contact: '${ADDRESS}', Hours: '${HOURS}' };
      function Shop() {
        const [view, setView] = useState('Home');
        const [isOpen, setOpen] = useState(false);
        return <><header><button aria-label="Open menu" onClick={() => setOpen(true)} />
          {isOpen && Object.keys(views).map((name) => <div key={name} onClick={() => setView(name)}>{name}</div>)}</header>
          <main dangerouslySetInnerHTML={{ __html: views[view] }} /></>;
      }
      createRoot(document.getElementById('root')).render(<Shop />);`);
    const { record } = await visitShop(app(code));
    expect(record.listing).toMatchObject({ phones: [PHONE], address: { postalCode: 'LS6 2AB' }, hours: OPEN });
  });

  test('shows a tab', async () => {
    const { record } = await visitShop(
      app(`${drawing('<p role="tab" id="tab">Workshop</p>')} tab.onclick = () => ${SHOW}`),
    );
    expect(record.listing.hours).toMatchObject(OPEN);
  });

  test.each([
    ['allows', 'Disallow:', expect.objectContaining(OPEN)],
    ['bars', 'Disallow: /when', null],
  ])('a button that leads to a route is a link, which robots.txt %s', async (_, rule, hours) => {
    const code = `${drawing('<nav><button id="go">Hours</button></nav>')}
      go.onclick = () => { history.pushState(null, '', '/when'); ${SHOW} };
      if (location.pathname === '/when') ${SHOW}`;
    const { record } = await visitShop(app(code, { '/robots.txt': robots(rule) }));
    expect(record.listing.hours).toEqual(hours);
  });

  test.each([
    ['forbid', 'stopped/terms', showTerms(BAN)],
    ['permit', 'listed', showTerms()],
    ['open in a window', 'stopped/terms', "open('/small-print')"],
    ['need a POST', 'held/terms-unread', "fetch('/api/terms', { method: 'POST' })"],
    ['are down', 'deferred/unavailable', "fetch('/down')"],
  ])('terms behind a button that %s: %s', async (_, expected, action) => {
    const code = `${drawing('<span id="go">Terms of use</span>')} go.addEventListener('click', () => ${action})`;
    const { outcome } = await visitShop(app(code, { '/small-print': termsPage(BAN), '/down': status(500) }));
    expect(outcome).toBe(expected);
  });

  test('never reaches what books, sends, agrees or states an age', async () => {
    const labels = ['Book now', 'Accept terms and conditions', 'AGB akzeptieren', 'Log in', 'Send enquiry', 'Hours'];
    const markup = `<nav>${labels.map((label) => `<button>${label}</button>`).join('')}</nav>
      <p role="tab">I am over 18</p><nav><form><button type="button">Contact us</button></form></nav>
      <nav><input><button>Get in touch</button></nav><nav class="cookie-bar"><button>Terms of use</button></nav>
      <main><button>Contact</button></main>`;
    const code = `${drawing(markup)} onclick = ({ target }) => fetch('/seen?' + encodeURI(target.textContent))`;
    const { web } = await visitShop(app(code));
    expect(web.seen.filter(({ path }) => path === '/seen').map(({ target }) => target)).toEqual(['/seen?Hours']);
  });
});

describe.skipIf(!hasChromium)('the JSON that scripts load', () => {
  const place = { name: NAME, address: { street: '9 Kiln Lane', city: 'Leeds', postcode: 'LS6 2AB' } };
  test.each([
    ['gives facts that the page does not show', json({ note: '</script><!--', shop: place }), 'LS6 2AB'],
    ['gives none of other people', json({ customers: [place] }), undefined],
    ['gives none against its own header', json(place, { 'x-robots-tag': 'noindex' }), undefined],
    ['may be broken', { body: '{"address": ' }, undefined],
  ])('%s', async (_, data, postalCode) => {
    const { record } = await visitShop(app(`${DRAW} fetch('/shop.json')`, { '/shop.json': data }));
    expect([record.status, record.listing.address?.postalCode]).toEqual(['listed', postalCode]);
  });
});

describe.skipIf(!hasChromium)('sites in one browser', () => {
  test('share no storage, even on one host', async () => {
    const code = `${DRAW} if (localStorage.seen || document.cookie) fetch('/leaked'); localStorage.seen = document.cookie = 'a=1';`;
    const web = await startWeb({ 'shop.example': app(code, { '/one': SHELL, '/two': SHELL }) });
    const home = await makeHome(web, { browser: { pages: 1 } });
    const records = await home.crawl(['/one', '/two'].map((path) => web.url('shop.example', path)));
    expect([records.map(outcomeOf), web.paths('shop.example').includes('/leaked')]).toEqual([
      ['listed', 'listed'],
      false,
    ]);
  });

  test.each([{ renders: 1 }, { pages: 1 }])(
    'do not wait for one that waits for its server, with %o',
    async (browser) => {
      const [asked, drawn] = [0, 1].map(() => {
        const event = {};
        event.happened = new Promise((resolve) => Object.assign(event, { resolve }));
        return event;
      });
      const web = await startWeb({
        'slow.example': app(`fetch('/api').then(() => { ${DRAW} })`, {
          '/api': () => asked.resolve() ?? drawn.happened.then(() => ''),
        }),
        'quick.example': app('', {
          '/app.js': () => asked.happened.then(() => script(`${DRAW} fetch('/drawn')`)),
          '/drawn': () => drawn.resolve() ?? '',
        }),
      });
      const home = await makeHome(web, { browser });
      const records = await home.crawl([web.url('slow.example'), web.url('quick.example')]);
      expect(records.map(outcomeOf)).toEqual(['listed', 'listed']);
      expect(web.paths('slow.example').filter((path) => path === '/api')).toHaveLength(1);
    },
  );
});

describe.skipIf(!hasChromium)('a refresh', () => {
  const tagged = (answer, etag) => ({ ...answer, headers: { ...answer.headers, etag } });
  const code = `fetch('/hours.json').then((reply) => reply.json()).then(({ closes }) => {
    ${routed.replace(/^.*\n/, '').replace('5pm', "' + closes + '")} })`;

  /** The second visit has a browser that cannot start, so it fails if it needs one. */
  async function withoutBrowser({ home, crawl }) {
    const before = home.read('knockfirst.config.json');
    home.write('knockfirst.config.json', JSON.stringify({ ...JSON.parse(before), browser: { path: '/no/such' } }));
    return crawl({ again: true }).finally(() => home.write('knockfirst.config.json', before));
  }

  test.each([
    ['validators', tagged],
    ['hashes', (answer) => answer],
  ])('needs no browser while %s show no change, and draws again when they do', async (_, served) => {
    const visit = await visitShop(
      app('', {
        '/': served({ body: SHELL }, '"a"'),
        '/app.js': served(script(code), '"b"'),
        '/hours.json': served(json({ closes: '5pm' }), '"c"'),
      }),
    );
    const same = await withoutBrowser(visit);
    expect(same.record).toMatchObject({ status: 'listed', listing: { address: { locality: 'Leeds' }, hours: OPEN } });
    expect(same.paths.filter((path) => /\.js/.test(path))).toEqual(['/app.js', '/hours.json']);
    expect(visit.home.stores('pushState')).toBe(false);
    visit.site['/hours.json'] = served(json({ closes: '6pm' }), '"d"');
    expect((await visit.crawl({ again: true })).record.listing.hours.mo).toEqual(['09:00-18:00']);
  });

  test('hears a new signal on a shell that has not changed', async () => {
    const visit = await visitShop(app(DRAW, { '/': tagged({ body: SHELL }, '"a"') }));
    visit.site['/'].headers['x-robots-tag'] = 'noindex';
    expect((await withoutBrowser(visit)).outcome).toBe('stopped/signal');
  });
});
