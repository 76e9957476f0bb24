import { raw } from 'hono/html';
import type { HomeStatus } from '../../app/status.js';
import { type Content, count, type Html, html } from '../../output/html.js';
import { hashOf } from '../../output/report/shell.js';
import type { Services } from '../api/endpoint.js';
import type { ApiErrorCode } from '../api/errors.js';
import { SCRIPT } from './browser.js';
import { sentence } from './parts.js';
import { STYLE } from './style.js';

/** A page may run only its own script, load nothing, call only this server, and stand in no frame. */
export const CONTENT_POLICY = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`;

export interface View {
  title: string;
  /** The line under the title, and the controls beside it. */
  lead?: Content;
  actions?: Content;
  body: Content;
}

export interface ScreenRequest extends Services {
  status: HomeStatus;
  /** Without its empty values. */
  query: Partial<Record<string, string>>;
  id: string;
}

export type Screen = (request: ScreenRequest) => Promise<View>;

/** Held records or sources, and records with a question. Those that show another business are among the held. */
function toDecide({ held, questions }: HomeStatus): number {
  return held + questions.correction + questions.contradiction + questions.doubt;
}

function page({ title, lead, actions, body }: View, bot: Content, nav: Content): Html {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · knockfirst</title>
<link rel="icon" href="data:,">
<style>${raw(STYLE)}</style>
</head>
<body>
<header><a class="skip" href="#main">Skip to the content</a><p class="brand">knockfirst <span>${bot}</span></p>${nav}</header>
<main id="main">
<div id="notice" hidden><span id="notice-text" role="status"></span><button id="undo" class="button slim" type="button" aria-keyshortcuts="u"><bdi id="undo-text"></bdi> <kbd aria-hidden="true">U</kbd></button><button id="close" class="button slim" type="button" aria-label="Close the notice">×</button></div>
<div class="title"><div><h1 dir="auto">${title}</h1>${lead && html`<p class="quiet">${lead}</p>`}</div>${actions}</div>
<noscript><p>Without JavaScript, the console can show but not change anything.</p></noscript>
${body}
</main>
<script>${raw(SCRIPT)}</script>
</body>
</html>
`;
}

export function layout(view: View, status: HomeStatus, path: string): Html {
  const own = status.sources
    ? { '/items': 'Items', '/sources': 'Sources' }
    : { '/batches': 'Batches', '/sites': 'Sites' };
  const waiting: Record<string, number> = { '/decide': toDecide(status), '/requests': status.requests.open };
  const here = `/${path.split('/')[1]}`.replace('/uploads', '/batches');
  const links = Object.entries({ '/': 'Overview', ...own, '/decide': 'To decide', '/requests': 'Owners' }).map(
    ([href, label]) => {
      const number = waiting[href] ?? 0;
      return html`<a href="${href}"${href === here && html` aria-current="page"`}>${label}${number > 0 && html` <span class="badge held">${count(number)}</span>`}</a>`;
    },
  );
  return page(view, status.bot, html`<nav aria-label="Console">${links}</nav>`);
}

const ERROR_TITLES: Partial<Record<ApiErrorCode, string>> = {
  unauthorized: 'Sign in',
  forbidden: 'Not allowed',
  'not-found': 'Not found',
};

/** It says nothing about the home, since anyone may be shown it. */
export function errorPage({ code, message }: { code: ApiErrorCode; message: string }): Html {
  const body = html`<section class="stack"><p>${sentence(message)}</p><p><a href="/">Go to the overview</a></p></section>`;
  return page({ title: ERROR_TITLES[code] ?? 'That did not work', body }, null, null);
}
