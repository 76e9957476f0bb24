import type { Listing } from '../../model/listing.js';
import { FIELD_NAMES, FIELDS, type Field } from '../../model/listing-fields.js';
import type { Evidence } from '../../model/outcome.js';
import type { CrawlRecord } from '../../model/record.js';
import { type Content, day, type Html, html, link } from '../html.js';
import { shown } from './fields.js';
import { meaningOf } from './outcomes.js';

export function quotation(evidence: Evidence | null): Content {
  if (!evidence) return null;
  const { quote, url } = evidence;
  return html`${quote && html`<blockquote dir="auto">${quote}</blockquote>`}<span class="small">${link(url)}</span>`;
}

/** A closure comes before the facts that it puts in doubt. */
const ORDER = [...new Set<Field>(['name', 'operatingStatus', ...FIELD_NAMES])];

function fact(field: Field, listing: Listing, match: CrawlRecord['match']): Content {
  const value = shown(field, listing[field]);
  if (!value) return null;
  const source = listing.sources[field];
  const agreement = (match as Partial<Record<Field, string | null>> | null)?.[field];
  const origin =
    source && html`<dd class="small">From ${link(source.url)} · ${source.method} · ${day(source.readAt)}</dd>`;
  return html`<div><dt>${FIELDS[field].label}${agreement && html` <span class="quiet">${agreement}</span>`}</dt><dd>${value}</dd>${origin}</div>`;
}

export function notes(entries: [label: string, value: Content][]): Content {
  const stated = entries.filter(([, value]) => value);
  const items = stated.map(([label, value]) => html`<div><dt class="small">${label}</dt><dd>${value}</dd></div>`);
  return items.length > 0 && html`<dl class="notes">${items}</dl>`;
}

/** A record's names and dates. */
export function about(record: CrawlRecord): Content {
  const { listing, readAt, changedAt, stoppedAt, nextCheckAt } = record;
  return notes([
    ['Id', record.id],
    ['List', record.list],
    ['Key', record.key],
    ['Duplicate of', record.duplicateOf],
    ['Website', record.url && link(record.finalUrl ?? record.url)],
    ['Read', readAt && day(readAt)],
    ['Changed', changedAt && day(changedAt)],
    ['Stopped', stoppedAt && day(stoppedAt)],
    ['Next check', nextCheckAt && day(nextCheckAt)],
    ['Use by AI tools', listing && record.aiUse],
  ]);
}

/** All that a record holds: why it ended as it did, each fact with its source, its dates and the user's columns. */
export function detailOf(record: CrawlRecord): Html {
  const { status, listing, readAt } = record;
  const kept = listing && readAt && html` The listing below is as it was read on ${day(readAt)}.`;
  const why = html`<div><p><b>${meaningOf(status, record.reason, record.evidence)}.</b>${kept}</p>${quotation(record.evidence)}</div>`;
  const facts = listing && html`<dl class="facts">${ORDER.map((field) => fact(field, listing, record.match))}</dl>`;
  return html`<div>${(status !== 'listed' || record.evidence) && why}${about(record)}${facts}${notes(Object.entries(listing?.custom ?? {}))}${notes(Object.entries(record.columns))}</div>`;
}
