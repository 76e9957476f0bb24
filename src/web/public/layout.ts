import { hash } from 'node:crypto';
import { raw } from 'hono/html';
import type { Bot } from '../../config/settings.js';
import { type Content, html } from '../../output/html.js';
import { STYLE } from './style.js';

/** The pages need no script, picture or font, so nothing that somebody types could load or run one. */
export const PAGE_HEADERS = {
  'content-security-policy': `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'`,
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Tells a page that we wrote from one of the operator's own. */
export const GENERATOR = '<meta name="generator" content="knockfirst">';

/** The path of `bot.url`, and the paths below it. */
export function pathsOf(bot: Bot): { page: string; requests: string; card: string } {
  const page = new URL(bot.url).pathname;
  const stem = page.replace(/\/$/, '');
  return { page, requests: `${stem}/requests`, card: `${stem}/card.json` };
}

export function layout(bot: Bot, title: string, header: Content, main: Content): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${raw(GENERATOR)}<title>${title}</title><style>${raw(STYLE)}</style></head>
<body><header>${header}</header><main>${main}</main>
<footer><a href="${pathsOf(bot).page}">${bot.name}</a>${bot.operator && ` is run by ${bot.operator}`}. Write to <a href="mailto:${bot.email}">${bot.email}</a>.</footer></body></html>
`.toString();
}

export function noticePage(bot: Bot, title: string, text: string): string {
  return layout(
    bot,
    `${title} – ${bot.name}`,
    html`<p class="kicker">${bot.name}</p><h1>${title}</h1>`,
    html`<p class="lead">${text}</p>`,
  );
}
