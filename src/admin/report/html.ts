import { webUrl } from '../../model/url.js';

/** Markup that is safe to put in a page. Only `html` should make it from anything that a site or a user wrote. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | null | undefined | false | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === null || content === undefined || content === false) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);
}

/** A template whose values are escaped, unless they are `Html` already. Attribute values must stand in quotes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));
}

/** A link if the address is http or https, and otherwise only its label. */
export function link(address: string, label: Content = address.replace(/^https?:\/\/|\/$/g, '')): Html {
  return webUrl(address) ? html`<a href="${address}">${label}</a>` : html`${label}`;
}

/** An ISO 8601 time, shown as its day in UTC. */
export function day(time: string): Html {
  return html`<time datetime="${time}">${time.slice(0, 10)}</time>`;
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

/** JSON for a `<script type="application/json">` element, on one line: no text in it can end the element. */
export function scriptJson(value: unknown): Html {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return new Html(JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped));
}
