import { html as honoHtml, raw } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import { readable } from '../model/readable-url.js';
import { webUrl } from '../model/url.js';

/** Markup that is safe to put in a page. Only `html` should make it from anything that a site or a user wrote. */
export type Html = HtmlEscapedString;
export type Content = Html | string | number | null | undefined | false | readonly Content[];

/** A template whose values are escaped, unless they are `Html` already. Attribute values must stand in quotes. */
// hono's gives a promise only where a value is one, and `Content` allows none.
export const html = honoHtml as (parts: TemplateStringsArray, ...values: Content[]) => Html;

/** A link if the address is http or https, and otherwise only its label. */
export function link(address: string, label: Content = readable(address).replace(/^https?:\/\/|\/$/g, '')): Html {
  return webUrl(address) ? html`<a href="${address}">${label}</a>` : html`${label}`;
}

/** An ISO 8601 time, shown as its day in UTC. */
export function day(time: string): Html {
  return html`<time datetime="${time}">${time.slice(0, 10)}</time>`;
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

export function counted(number: number, noun: string): string {
  return `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** JSON for a `<script type="application/json">` element, on one line: no text in it can end the element. */
export function scriptJson(value: unknown): Html {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return raw(JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped));
}
