import { DAYS, type Hours } from '../../model/listing.js';
import { FIELDS, type Field, factText, type ValueOf } from '../../model/listing-fields.js';
import { DAY_NAMES, spansText } from '../../model/listing-text.js';
import { type Content, type Html, html, link } from '../html.js';

function lines(entries: Content[]): Html {
  return html`<ul>${entries.map((entry) => html`<li>${entry}</li>`)}</ul>`;
}

function week(hours: Hours): Html {
  const days = DAYS.map((day) => {
    const spans = hours[day];
    const text = spans ? spansText(spans) : html`<span class="quiet">not stated</span>`;
    return html`<li><span>${DAY_NAMES[day]}</span> ${text}</li>`;
  });
  return html`<ul class="week">${days}</ul>`;
}

/** The facts that a page lays out in a way of their own. */
const LAYOUTS: { [F in Field]?: (value: ValueOf<F>) => Content } = {
  operatingStatus: (status) => status.replace('_', ' '),
  hours: week,
  bookingLinks: (links) =>
    lines(links.map(({ url, status }) => html`${link(url)} <span class="quiet">(${status})</span>`)),
};

export function shown<F extends Field>(field: F, value: ValueOf<F> | null | undefined): Content {
  if (!value) return null;
  const entry = (one: unknown): Content => (FIELDS[field].parser === 'url' ? link(String(one)) : factText(field, one));
  return LAYOUTS[field]?.(value) ?? (Array.isArray(value) ? lines(value.map(entry)) : entry(value));
}
