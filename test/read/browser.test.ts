import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { app, bundle, DRAW, drawing, SHELL, script, typed } from '../support/apps.js';
import { BAN, html, NAME, PHONE, robots, shop, termsPage } from '../support/business.js';
import { hasChromium } from '../support/chromium.js';
import { jsonLines, makeHome, outcomeOf, scratchFolder, startCli } from '../support/home.js';
import { visitShop } from '../support/visit.js';
import { redirect, shortestGap, startWeb, status } from '../support/web.js';

const vueApp = (history, clause) =>
  bundle(`
    import { createApp, h } from 'vue';
    import { createRouter, ${history}, RouterLink, RouterView } from 'vue-router';
    const view = (title, ...lines) => ({ render: () => h('main', [h('h1', title), ...lines.map((line) => h('p', line))]) });
    const routes = [
      { path: '/', component: view('${NAME}', 'Call 0113 496 0142') },
      { path: '/contact', component: view('Contact', '9 Kiln Lane, Leeds LS6 2AB', 'Opening hours', 'Monday to Friday 9am - 5pm') },
      { path: '/small-print', component: view('Terms of use', 'These terms apply to everyone who uses this website, and the law of England applies to them. Prices are a guide only.', '${clause}') },
    ];
    const link = (to, label) => h(RouterLink, { to }, () => label);
    document.title = '${NAME}';
    createApp({ render: () => [h('nav', link('/contact', 'Contact')), h(RouterView), h('footer', link('/small-print', 'Terms of use'))] })
      .use(createRouter({ history: ${history}(), routes })).mount('#root');`);

/** Where Debian's is installed beside the headless shell, it is held to the same. */
const FULL_CHROMIUM = ['/usr/bin/chromium'].filter(existsSync);

/** A TCP and a UDP port of our own, at which nothing may arrive. */
async function startTripwire() {
  const tripwire = { hits: 0 };
  const tcp = createServer((socket) => {
    tripwire.hits++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  const udp = createSocket('udp4', () => tripwire.hits++).bind(0, '127.0.0.1');
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  onTestFinished(() => void [tcp.close(), udp.close()]);
  return Object.assign(tripwire, { tcp: `127.0.0.1:${tcp.address().port}`, udp: `127.0.0.1:${udp.address().port}` });
}

/** The living processes that descend from a command, known by the folder that it ran in. Linux only. */
function processesIn(folder) {
  return readdirSync('/proc').filter((id) => {
    try {
      return /^\d+$/.test(id) && readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(`--user-data-dir=${folder}`);
    } catch {
      return false;
    }
  });
}

describe.skipIf(!hasChromium)('the browser', () => {
  test('reads a React app, whose every request is signed, paced and made once', async () => {
    const code = bundle(`
      import { useEffect, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      function Shop() {
        const [shop, setShop] = useState();
        useEffect(() => void fetch('/api/shop').then((reply) => reply.json()).then(setShop), []);
        return shop ? <main><title>{shop.name}</title><h1>{shop.name}</h1><img src="/hero.jpg" /><a href={'tel:' + shop.phone}>Ring us</a></main> : <p>Loading</p>;
      }
      createRoot(document.getElementById('root')).render(<Shop />);`);
    const api = {
      '/api/shop': redirect('/api/v2/shop'),
      '/api/v2/shop': typed('application/json', JSON.stringify({ name: NAME, phone: PHONE })),
    };
    const { web, record, paths } = await visitShop(app(code, api), { settings: { policy: { paceMs: 100 } } });
    expect(record.listing).toMatchObject({ name: NAME, phones: [PHONE] });
    expect(paths.slice(6, 11)).toEqual(['/', '/app.js', '/api/shop', '/api/v2/shop', '/sitemap.xml']);
    expect(web.seen.every(({ headers }) => headers.signature && headers['user-agent'].startsWith('TestBot/'))).toBe(
      true,
    );
    expect(shortestGap(web.seen)).toBeGreaterThanOrEqual(100);
  });

  describe.each([
    ['paths that the server answers with the shell', 'createWebHistory', { '/contact': SHELL, '/small-print': SHELL }],
    ['paths that the server does not know', 'createWebHistory', {}],
    ['#/ routes', 'createWebHashHistory', {}],
  ])('in a Vue app with %s', (_, history, routes) => {
    test('follows a route, and fetches the script once', async () => {
      const { record, paths } = await visitShop(app(vueApp(history, ''), routes));
      expect(record.listing).toMatchObject({
        name: NAME,
        address: { postalCode: 'LS6 2AB' },
        hours: { mo: ['09:00-17:00'] },
      });
      expect(paths.filter((path) => path === '/app.js')).toHaveLength(1);
    });

    test('stops at terms that only scripts reveal', async () => {
      const { home, outcome } = await visitShop(app(vueApp(history, BAN), routes));
      expect([outcome, home.stores(PHONE)]).toEqual(['stopped/terms', false]);
    });
  });

  test.each([undefined, ...FULL_CHROMIUM])(
    'lets nothing out but GETs through the gate (browser.path %s)',
    async (path) => {
      const tripwire = await startTripwire();
      const outside = `http://${tripwire.tcp}`;
      const attempts = [
        `document.cookie = 'seen=1'; fetch('/with-cookie', { credentials: 'include', headers: { authorization: 'x' } })`,
        `fetch('/post', { method: 'POST' })`,
        `navigator.sendBeacon('/beacon')`,
        `fetch('/private/list')`,
        `fetch('/cart/add?item=1')`,
        `new EventSource('/events')`,
        `new WebTransport('https://${tripwire.udp}/')`,
        `fetch('http://${tripwire.tcp}/keepalive', { keepalive: true, method: 'POST' })`,
        `document.body.appendChild(Object.assign(document.createElement('a'), { href: '${outside}/file', download: 'x', ping: '/ping' })).click()`,
        `document.body.appendChild(document.createElement('iframe')).contentWindow.open('${outside}/from-frame')`,
        `new SharedWorker('/shared.js')`,
        `new Image().src = '${outside}/image'`,
        `new WebSocket('ws://${tripwire.tcp}/')`,
        `new Worker(URL.createObjectURL(new Blob(['fetch("${outside}/worker")'])))`,
        `navigator.serviceWorker.register('/worker.js')`,
        `window.open('${outside}/popup')`,
        `document.body.append(Object.assign(document.createElement('iframe'), { src: '${outside}/frame' }))`,
        `document.body.appendChild(Object.assign(document.createElement('form'), { action: '/form' })).submit()`,
        `const peer = window.peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:${tripwire.udp}' }, { urls: 'turn:${tripwire.tcp}?transport=tcp', username: 'a', credential: 'b' }] }); peer.createDataChannel('x'); await peer.setLocalDescription()`,
        `setTimeout(() => { location.href = '${outside}/away' }, 200)`,
      ];
      const head = `<link rel="preconnect" href="${outside}"><link rel="prefetch" href="${outside}/p"><link rel="stylesheet" href="/style.css">
<script type="speculationrules">{"prefetch":[{"source":"list","urls":["${outside}/s", "/speculated"]}]}</script>`;
      const code = `${DRAW} document.body.append('We mend bicycles. '.repeat(30)); ${attempts.map((attempt) => `(async () => { ${attempt} })().catch(() => {});`).join('\n')}`;
      const { web, outcome, paths } = await visitShop(
        app(code, { '/': SHELL.replace('<div', `${head}<div`), '/robots.txt': robots('Disallow: /private') }),
        { settings: { browser: { path } } },
      );
      expect([outcome, tripwire.hits]).toEqual(['listed', 0]);
      expect(paths.slice(7, paths.indexOf('/sitemap.xml'))).toEqual(['/app.js', '/with-cookie']);
      expect(
        web.seen.filter(({ headers, method }) => headers.cookie || headers.authorization || method !== 'GET'),
      ).toEqual([]);
    },
  );

  test("needs another host's robots.txt for its scripts, and a refusal there costs only that script", async () => {
    const shell = SHELL.replace(
      '/app.js',
      'http://closed.example:{port}/a.js"></script><script src="http://blocks.example:{port}/b.js"></script><script src="http://cdn.example:{port}/c.js',
    );
    const others = {
      'closed.example': { '/robots.txt': robots('Disallow: /') },
      'blocks.example': { '/b.js': status(451) },
      'cdn.example': { '/c.js': script(DRAW) },
    };
    const { web, outcome } = await visitShop(app('', { '/': shell }), { others });
    expect([outcome, web.paths('closed.example'), web.paths('cdn.example')]).toEqual([
      'listed',
      ['/robots.txt'],
      ['/robots.txt', '/c.js'],
    ]);
  });

  test("a challenge to a script's request stops the site", async () => {
    const { outcome, paths } = await visitShop(
      app(`${DRAW} fetch('/api')`, { '/api': status(403, { 'cf-mitigated': 'challenge' }) }),
    );
    expect([outcome, paths.at(-1)]).toEqual(['stopped/blocked', '/api']);
  });

  test('a render gets 40 requests, and then yields what it has', async () => {
    const { outcome, paths } = await visitShop(app(`${DRAW} for (let n = 0; n < 90; n++) fetch('/api?' + n);`));
    expect([outcome, paths.filter((path) => path === '/api').length]).toEqual(['listed', 39]);
  });

  test('reads open shadow trees, and follows a script that only redirects', async () => {
    const drawn = DRAW.replace('.innerHTML', ".attachShadow({ mode: 'open' }).innerHTML");
    const { web, record } = await visitShop(
      app(`if (location.pathname === '/') location.replace('/en/'); else { ${drawn} }`, { '/en/': SHELL }),
    );
    expect(record).toMatchObject({ finalUrl: web.url('shop.example', '/en/'), listing: { phones: [PHONE] } });
  });

  test('an endless script and those that eat memory each cost their own page', async () => {
    const sites = {
      'endless.example': app('for (;;);'),
      'greedy.example': app('for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));'),
      'buffers.example': app(
        `${DRAW} window.all = []; for (let n = 0; n < 15; n++) all.push(new Uint8Array(1e8).fill(1));`,
      ),
      'sound.example': app(DRAW),
    };
    const web = await startWeb(sites);
    const home = await makeHome(web, { policy: { timeoutMs: 8000 }, browser: { renders: 1 } });
    expect((await home.crawl(Object.keys(sites).map((host) => web.url(host)))).map(outcomeOf)).toEqual([
      'deferred/unavailable',
      'deferred/unavailable',
      'deferred/unavailable',
      'listed',
    ]);
  });

  test('a huge upload is never sent, and the batch outlives it', async () => {
    const { outcome, paths } = await visitShop(app("fetch('/up', { method: 'POST', body: 'x'.repeat(4e7) })"), {
      settings: { policy: { timeoutMs: 5000 } },
    });
    expect([outcome, paths.includes('/up')]).toEqual(['deferred/unavailable', false]);
  });

  test.skipIf(process.platform !== 'linux')('a killed Chromium defers the site, and its listing stays', async () => {
    const web = await startWeb({ 'shop.example': app(`${DRAW} fetch('/api')`, { '/api': '' }) });
    const home = await makeHome(web);
    await home.crawl([web.url('shop.example')]);
    const profiles = scratchFolder();
    web.hosts['shop.example']['/app.js'].body += '// A new build.';
    web.hosts['shop.example']['/api'] = () => {
      for (const id of processesIn(profiles)) process.kill(Number(id), 'SIGKILL');
      return '';
    };
    const args = ['crawl', web.url('shop.example'), '--again'];
    const [record] = jsonLines((await startCli(home.folder, args, { env: { TMPDIR: profiles } }).done).stdout);
    expect([outcomeOf(record), record.listing.phones]).toEqual(['deferred/unavailable', [PHONE]]);
  });

  test.skipIf(process.platform !== 'linux').each(['SIGINT', 'SIGKILL'])(
    'no Chromium outlives a command that gets %s',
    async (signal) => {
      const web = await startWeb({ 'shop.example': app("fetch('/started'); setTimeout(() => { for (;;); }, 50)") });
      const { folder } = await makeHome(web);
      const profiles = scratchFolder();
      const { child, done } = startCli(folder, ['crawl', web.url('shop.example')], { env: { TMPDIR: profiles } });
      await vi.waitFor(() => expect(web.paths('shop.example')).toContain('/started'), 60_000);
      expect(processesIn(profiles)).not.toEqual([]);
      child.kill(signal);
      await done;
      await vi.waitFor(() => expect(processesIn(profiles)).toEqual([]), 30_000);
    },
  );
});

test.skipIf(!hasChromium)('a shell whose markup has the facts is rendered too, for its link to the terms', async () => {
  const marked = {
    '@type': 'BikeStore',
    name: NAME,
    telephone: PHONE,
    address: { streetAddress: '9 Kiln Lane', addressLocality: 'Leeds', postalCode: 'LS6 2AB' },
  };
  const head = `<script type="application/ld+json">${JSON.stringify(marked)}</script>`;
  const { outcome } = await visitShop(
    app(drawing('<footer><a href="/small-print">Terms of use</a></footer>'), {
      '/': html('<div id="root"></div><script src="/app.js"></script>', head),
      '/small-print': termsPage(BAN),
    }),
  );
  expect(outcome).toBe('stopped/terms');
});

test.skipIf(process.platform !== 'linux' || !hasChromium)(
  'with no Chromium a site needs a browser, and the next run tries it again',
  async () => {
    const web = await startWeb({ 'app.example': app(DRAW), 'shop.example': shop() });
    const home = await makeHome(web);
    const urls = [web.url('app.example'), web.url('shop.example')];
    const { stdout, stderr } = await startCli(home.folder, ['crawl', ...urls], {
      env: { PATH: '', PLAYWRIGHT_BROWSERS_PATH: scratchFolder() },
    }).done;
    expect(jsonLines(stdout).map(outcomeOf)).toEqual(['failed/needs-browser', 'listed']);
    expect(stderr).toContain('install chromium');
    expect((await home.crawl(urls)).map(outcomeOf)).toEqual(['listed', 'listed']);
  },
);
