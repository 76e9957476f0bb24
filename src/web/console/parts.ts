// The small pieces of markup that screens share.
import type { KnownFacts } from '../../model/input-row.js';
import { readable } from '../../model/readable-url.js';
import type { CrawlRecord } from '../../model/record.js';
import { FORMATS } from '../../output/export/index.js';
import { type Content, count, type Html, html } from '../../output/html.js';
import type { Action } from './browser.js';

type Query = Partial<Record<string, string | number | null>>;

export const sentence = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export function address(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** An ISO 8601 time, to the minute. */
export function minute(time: string): Html {
  return html`<time datetime="${time}">${time.slice(0, 16).replace('T', ' ')} UTC</time>`;
}

export function badge(text: string, tone: string = text): Html {
  return html`<span class="badge ${tone}">${text}</span>`;
}

export const shortUrl = (url: string): string => readable(url).replace(/^https?:\/\/|\/$/g, '');

/** A row with no listing goes by the user's own name for it. */
export function nameOf({ listing, url, id }: CrawlRecord, known: KnownFacts | null): string {
  return listing?.name ?? (known?.name || shortUrl(url) || id);
}

/** A label with the key that presses its control. */
function keyed(label: string, key: string | undefined): Html {
  return key
    ? html` aria-keyshortcuts="${key}">${label} <kbd aria-hidden="true">${key.toUpperCase()}</kbd>`
    : html`>${label}`;
}

/** A button that sends its form's fields to the API. */
export function button(
  label: string,
  action: Action,
  { style = '', key }: { style?: string; key?: string } = {},
): Html {
  return html`<button class="button ${style}" data-action="${JSON.stringify(action)}"${keyed(label, key)}</button>`;
}

export function linkButton(label: string, href: string, key?: string): Html {
  return html`<a class="button" href="${href}"${keyed(label, key)}</a>`;
}

export function field(label: string, name: string, attributes: Content = null): Html {
  return html`<label><span class="small">${label}</span><input name="${name}" autocomplete="off" ${attributes}></label>`;
}

export function checkbox(label: string, name: string): Html {
  return html`<label class="check"><input type="checkbox" name="${name}"> ${label}</label>`;
}

/** Who decides and why. The browser remembers the name, and `why` stands for a reason that is left empty. */
export function personFields(why: string): Html {
  return html`${field('Your name', 'who', html`required`)}${field('Why', 'why', html`data-empty="${why}" placeholder="${why}"`)}`;
}

export function tabs(
  label: string,
  entries: { text: string; href: string; isCurrent: boolean; size?: number }[],
): Html {
  const links = entries.map(
    ({ text, href, isCurrent, size }) =>
      html`<a href="${href}"${isCurrent && html` aria-current="true"`}>${text}${size !== undefined && html` <span class="quiet">${count(size)}</span>`}</a>`,
  );
  return html`<nav class="tabs" aria-label="${label}">${links}</nav>`;
}

/** Lines with something on the left and something on the right. */
export function lines(entries: (false | null | [left: Content, right?: Content])[]): Content {
  const items = entries.map(
    (entry) => entry && html`<li><span>${entry[0]}</span>${entry[1] ? html`<span>${entry[1]}</span>` : null}</li>`,
  );
  return items.some(Boolean) && html`<ul class="lines">${items}</ul>`;
}

/** A heading that starts with `~` is for a column that a narrow screen leaves out. */
export function table(headings: string[], rows: Content[][]): Content {
  const style = (at: number): Content => headings[at]?.startsWith('~') && html` class="wide"`;
  const head = headings.map((heading, at) => html`<th scope="col"${style(at)}>${heading.replace('~', '')}</th>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell, at) => html`<td${style(at)}>${cell}</td>`)}</tr>`);
  return rows.length > 0 && html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

export function pager(path: string, query: Query, next: string | null): Content {
  if (!next && !query.after) return null;
  const first = query.after ? linkButton('First page', address(path, { ...query, after: null })) : html`<span></span>`;
  return html`<div class="row pages">${first}${next && linkButton('Next page', address(path, { ...query, after: next }), 'n')}</div>`;
}

const FORMAT_NAMES: Partial<Record<string, string>> = {
  jsonl: 'JSON Lines',
  geojson: 'GeoJSON',
  jsonld: 'JSON-LD',
  parquet: 'GeoParquet',
};

export function downloads(path: string, query: Query = {}): Html {
  const links = FORMATS.map(
    (format) =>
      html` <a href="${address(path, { ...query, format })}">${FORMAT_NAMES[format] ?? format.toUpperCase()}</a>`,
  );
  return html`<p class="row"><span class="quiet">Download</span>${links}</p>`;
}
