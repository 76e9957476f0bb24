// The sites that the benchmark serves: invented ones shaped like a page builder's output, or a folder of saved ones.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const WORDS =
  'our team has looked after this neighbourhood for many years and we take pride in careful friendly work at a fair price'.split(
    ' ',
  );
const INVENTED_SITES = 40;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('\n');
const prose = (seed, words) => times(words, (n) => WORDS[(seed * 7 + n * n) % WORDS.length]).replaceAll('\n', ' ');
const widget = (n, inner) =>
  `<div class="section section-${n} is-boxed has-default-height" data-id="a${n}f3c" data-settings="{&quot;background&quot;:&quot;classic&quot;}"><div class="container gap-default"><div class="column col-50"><div class="widget-wrap">${inner}</div></div></div></div>`;

/** What a page builder adds to every page: about 90 kB of style, script and drawings. */
const BUILDER_LOAD = `<style>${times(700, (n) => `.block-${n} > .inner:not(.is-empty){display:flex;gap:${n}px}`)}</style>
<script>${times(400, (n) => `window.parts[${n}]={"kind":"block","inView":${n}<9,"label":"“part ${n}”"};`)}</script>
${times(30, (n) => `<svg viewBox="0 0 24 24"><path d="${times(50, (step) => `M${n} ${step}l1.5 2.25z`)}"/></svg>`)}`;

function inventedSite(site, isHeavy) {
  const name = `Number ${site + 1} Hair Studio`;
  const menu = times(
    24,
    (n) => `<li class="menu-item menu-item-${n}"><a class="menu-link" href="/news/${n}">${prose(n, 2)}</a></li>`,
  );
  const page = (title, main) =>
    Buffer.from(`<!doctype html><html lang="en-GB"><head><meta charset="utf-8"><title>${title} | ${name}</title>
${times(20, (n) => `<link rel="stylesheet" href="/assets/part-${n}.css?ver=6.${n}" media="all">`)}<style>${times(120, (n) => `.section-${n}{margin:0 auto;padding:${n}px}`)}</style></head>
<body><header><nav><ul><li><a href="/contact">Contact</a></li><li><a href="/services">Services</a></li><li><a href="/about">About us</a></li>${menu}</ul></nav></header>
<main><h1>${title}</h1>${main}${times(40, (n) => widget(n, `<h3>${prose(site + n, 3)}</h3><p>${prose(site + n, 35)}.</p><img src="/media/${n}.jpg" width="800" height="600" alt="" loading="lazy">`))}</main>
<footer><p>© ${name}</p><p><a href="tel:+441134960${100 + site}">0113 496 0${100 + site}</a></p><a href="/terms">Terms of use</a></footer>${isHeavy ? BUILDER_LOAD : ''}<script src="/assets/app.js"></script></body></html>`);
  return new Map([
    ['/', page(name, '')],
    ['/about', page('About us', '')],
    [
      '/terms',
      page(
        'Terms of use',
        '<p>By using this website you agree to these terms. We are not liable for the content of other sites.</p>',
      ),
    ],
    [
      '/contact',
      page(
        'Contact',
        `<address>${site + 1} Kiln Lane, Leeds LS6 2AB</address><h2>Opening hours</h2><p>Monday to Friday 9am - 6pm</p><p>Saturday 9am - 1pm</p>`,
      ),
    ],
    [
      '/services',
      page('Services', `<ul>${times(12, (n) => `<li>Cut and finish, level ${n + 1} £${20 + n}</li>`)}</ul>`),
    ],
  ]);
}

/** `folder/<site>/index.html` is a home page, and `/x` or `/x/` is `x.html` or `x/index.html`. */
function savedSite(root) {
  const pages = new Map();
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.html?$/.test(file));
  // Links to the place where the site was published must stay on the benchmark's host.
  const home = readFileSync(join(root, 'index.html'), 'latin1');
  const host = commonestHost(home)?.replaceAll('.', '\\.');
  const ownLinks = new RegExp(`(?:https?:)?//(?:www\\.)?${host}(?![\\w.-])/?`, 'gi');
  for (const file of files) {
    const bytes = Buffer.from(readFileSync(join(root, file), 'latin1').replace(ownLinks, '/'), 'latin1');
    const bare = encodeURI(`/${file}`).replace(/\/index\.html?$|\.html?$/, '');
    for (const path of [encodeURI(`/${file}`), bare, `${bare}/`]) pages.set(path, bytes);
  }
  return pages;
}

function commonestHost(html) {
  const counts = new Map();
  for (const [, host] of html.matchAll(/<a [^>]*href="https?:\/\/(?:www\.)?([\w.-]+)/g))
    counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= 5).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Each site as a map from path to page. */
export function loadSites(folder, isHeavy) {
  if (!folder) return Array.from({ length: INVENTED_SITES }, (_, site) => inventedSite(site, isHeavy));
  const roots = readdirSync(folder).map((name) => join(folder, name));
  return roots.filter((root) => statSync(root).isDirectory()).map(savedSite);
}

/** A single-page app that draws one of the invented home pages from its API. */
export function scriptedSite() {
  const code =
    "fetch('/api/home').then((reply) => reply.text()).then((html) => { document.documentElement.innerHTML = html; });";
  const shell = Buffer.from('<!doctype html><div id="root"></div><script src="/app.js"></script>');
  const pages = inventedSite(0);
  return new Map([...pages, ['/', shell], ['/app.js', Buffer.from(code)], ['/api/home', pages.get('/')]]);
}
