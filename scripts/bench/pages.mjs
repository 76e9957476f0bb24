// The sites that the benchmark serves: invented ones shaped like a page builder's output, or a folder of saved ones.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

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

/**
 * `folder/<site>/index.html` is a home page, and `/x` or `/x/` is `x.html` or `x/index.html`. A site's label may give
 * the `base` path that it lives under, and say that its home page is the `fallback` for every other route.
 */
function savedSite(root, label) {
  const pages = new Map();
  const { base = '', fallback = false, origin } = label ?? {};
  const files = readdirSync(root, { recursive: true }).filter((file) => statSync(join(root, file)).isFile());
  // Links to the place where the site was published must stay on the benchmark's host.
  const published = origin
    ? new URL(origin).hostname.replace(/^www\./, '')
    : commonestHost(readFileSync(join(root, 'index.html'), 'latin1'));
  const ownLinks = new RegExp(`(?:https?:)?//(?:www\\.)?${published?.replaceAll('.', '\\.')}(?![\\w.-])/?`, 'gi');
  for (const file of files) {
    const bytes = Buffer.from(readFileSync(join(root, file), 'latin1').replace(ownLinks, '/'), 'latin1');
    const whole = encodeURI(`${base}/${file}`);
    const bare = whole.replace(/\/index\.html?$|\.html?$/, '');
    for (const path of [whole, bare, `${bare}/`]) pages.set(path, bytes);
  }
  return { pages, base, fallback, label };
}

function commonestHost(html) {
  const counts = new Map();
  for (const [, host] of html.matchAll(/<a [^>]*href="https?:\/\/(?:www\.)?([\w.-]+)/g))
    counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= 5).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A site's `pages` map each path to its bytes. */
export function loadSites(folder, isHeavy) {
  if (!folder)
    return Array.from({ length: INVENTED_SITES }, (_, site) => ({ pages: inventedSite(site, isHeavy), base: '' }));
  const file = join(folder, 'labels.jsonl');
  const labels = existsSync(file)
    ? readFileSync(file, 'utf8')
        .match(/.+/g)
        .map((line) => JSON.parse(line))
    : [];
  const names = readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory());
  return names.map((name) =>
    savedSite(
      join(folder, name),
      labels.find(({ id }) => id === name),
    ),
  );
}

/** The invented sites as single-page apps, built with React, that draw each route from their API. */
export function inventedApps() {
  const contents = `import { useEffect, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [path, setPath] = useState(location.pathname);
      const [pages, setPages] = useState({});
      useEffect(() => void fetch('/pages.json').then((reply) => reply.json()).then(setPages), []);
      function go(event) {
        event.preventDefault();
        history.pushState(null, '', event.target.href);
        setPath(location.pathname);
      }
      return <div onClick={go} dangerouslySetInnerHTML={{ __html: pages[path] ?? '' }} />;
    }
    createRoot(document.getElementById('root')).render(<App />);`;
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
    jsx: 'automatic',
  });
  return loadSites().map((site) => {
    const bodies = [...site.pages].map(([path, page]) => [path, String(page).match(/<body>(.*)<script/s)[1]]);
    const pages = new Map([
      ['/', Buffer.from('<!doctype html><html lang="en-GB"><div id="root"></div><script src="/app.js"></script>')],
      ['/app.js', Buffer.from(outputFiles[0].contents)],
      ['/pages.json', Buffer.from(JSON.stringify(Object.fromEntries(bodies)))],
    ]);
    return { pages, base: '', fallback: true };
  });
}
