import { createHash } from 'node:crypto';
import { raw } from 'hono/html';
import { type Content, type Html, html } from '../html.js';
import { BASE_STYLE } from './style.js';

export interface PageOptions {
  title: string;
  /** The line under the title. */
  subtitle: Content;
  /** Links to the page's sections: their ids and labels. */
  sections: Record<string, string>;
  /** CSS beyond the shared style. */
  style: string;
  /** Runs once the whole page has been read. */
  script?: string;
}

/** How a content security policy names an inline style or script. */
export function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/**
 * One self-contained page around `body`, in pieces. Its content security policy lets it load nothing and run only its own
 * script, and following a link tells the site nothing about the page.
 */
export async function* pageOf(
  options: PageOptions,
  body: AsyncIterable<Html> | Iterable<Html>,
): AsyncGenerator<string> {
  const { title, subtitle, sections, script } = options;
  const style = BASE_STYLE + options.style;
  const scripts = script ? hashOf(script) : "'none'";
  const policy = `default-src 'none'; style-src ${hashOf(style)}; script-src ${scripts}; img-src data:; base-uri 'none'; form-action 'none'`;
  yield html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${raw(style)}</style>
</head>
<body>
<header>
<div><p class="brand">knockfirst</p><h1>${title}</h1><p class="quiet">${subtitle}</p></div>
<nav aria-label="Sections">${Object.entries(sections).map(([id, label]) => html`<a href="#${id}">${label}</a>`)}</nav>
</header>
<main>
`.toString();
  for await (const piece of body) yield `${piece}\n`;
  yield `</main>\n${script ? `<script>${script}</script>\n` : ''}</body>\n</html>\n`;
}

/** A titled card. */
export function section(id: string, title: string, lead: Content, content: Content): Html {
  return html`<section id="${id}" aria-labelledby="${id}-title">
<h2 id="${id}-title">${title}</h2><p class="quiet lead">${lead}</p>
${content}
</section>`;
}
