// The figures of a set of records, as the report and the console both show them.

import { COVERED_FIELDS, FIELDS } from '../../model/listing-fields.js';
import { REASONS, type Reason, STATUSES, type Status } from '../../model/outcome.js';
import { AGREEMENTS, MATCHED } from '../../model/record.js';
import type { Counts } from '../../model/tags.js';
import { type Content, count, counted, type Html, html } from '../html.js';
import { remedyText } from '../outcome-text.js';
import { meaningOf, STATUS_WORDS } from './outcomes.js';
import { section } from './shell.js';

export type Filter = 'outcome' | 'missing' | 'match';
/** The attributes of a link to the records that pass a filter. */
export type LinkTo = (filter: Filter, value: string) => Html;
export type Options = [value: string, label: string][];

/** The reasons that occur with a status, the commonest first. */
function reasonsOf({ outcomes }: Counts, status: Status): { reason: Reason; rows: number }[] {
  return REASONS[status]
    .map((reason) => ({ reason, rows: outcomes[`${status}/${reason}`] ?? 0 }))
    .filter(({ rows }) => rows)
    .sort((a, b) => b.rows - a.rows);
}

/** Rounding never turns a few into none, or nearly all into all. */
function percent(part: number, whole: number): string {
  const rounded = whole ? Math.round((100 * part) / whole) : 0;
  if (rounded === 0 && part > 0) return '<1%';
  return rounded === 100 && part < whole ? '>99%' : `${rounded}%`;
}

export function tiles(counts: Counts, linkTo: LinkTo): Html {
  const items = STATUSES.map((status) => {
    const { label, meaning } = STATUS_WORDS[status];
    const rows = counts.statuses[status];
    return html`<li class="${status}"><a ${linkTo('outcome', status)}><b>${label}</b> <strong>${count(rows)}</strong>
<span class="quiet">${percent(rows, counts.records)}</span> <span class="small">${meaning}</span></a></li>`;
  });
  return html`<ul class="tiles" aria-label="Rows by status">${items}</ul>`;
}

/** A held site that a person refused has not itself said no. */
function causeText({ refusedInReview }: Counts, status: Status, reason: Reason, rows: number): string {
  const refused = refusedInReview[`${status}/${reason}`];
  if (!refused) return meaningOf(status, reason);
  const byPerson = 'A person refused it in review';
  if (refused === rows) return byPerson;
  return `${meaningOf(status, reason)} (${count(rows - refused)}). ${byPerson} (${count(refused)}).`;
}

function remedy(status: Status, reason: Reason): Content {
  const text = remedyText(status, reason);
  return text && html`<span class="small">To mend: ${text}.</span>`;
}

export function outcomes(counts: Counts, linkTo: LinkTo): Html {
  const rows = STATUSES.flatMap((status) =>
    reasonsOf(counts, status).map(
      ({ reason, rows }) => html`<tr><th scope="row"><span class="badge ${status}">${status}</span></th>
<td>${causeText(counts, status, reason, rows)} <code class="quiet">${reason}</code>${remedy(status, reason)}</td>
<td class="number"><a ${linkTo('outcome', `${status}/${reason}`)} aria-label="${counted(rows, 'row')}, ${status}: ${reason}">${count(rows)}</a></td></tr>`,
    ),
  );
  if (!rows.length) return section('outcomes', 'Outcomes', 'No row was stopped, held, deferred or failed.', null);
  const table = html`<table><thead><tr><th scope="col">Status</th><th scope="col">Reason</th><th scope="col" class="number">Rows</th></tr></thead>
<tbody>${rows}</tbody></table>`;
  return section(
    'outcomes',
    'Outcomes',
    `Why ${counted(counts.records - counts.statuses.listed, 'row')} did not end as listed.`,
    table,
  );
}

export function coverage(counts: Counts, linkTo: LinkTo): Html {
  const { listings, withheld, missing: missingFacts } = counts;
  if (!listings) return section('coverage', 'Coverage', 'There are no listings yet.', null);
  const rows = COVERED_FIELDS.map((field) => {
    const { label } = FIELDS[field];
    const found = listings - missingFacts[field];
    const missing = count(listings - found);
    return html`<tr><th scope="row">${label}</th>
<td><svg class="bar" role="img" aria-label="${counted(found, 'listing')}"><rect height="100%" width="${((100 * found) / listings).toFixed(1)}%"/></svg></td>
<td class="number">${percent(found, listings)}</td>
<td class="number"><a ${linkTo('missing', field)} aria-label="${missing} without ${label.toLowerCase()}">${missing}</a></td></tr>`;
  });
  const kept = listings - counts.statuses.listed;
  const lead = [
    `The facts found in ${counted(listings, 'listing')}`,
    kept > 0 && `, with ${count(kept)} kept from an earlier visit`,
    withheld ? `. Use by AI tools is withheld for ${count(withheld)}.` : '.',
  ];
  const table = html`<table><thead><tr><th scope="col">Fact</th><th scope="col">Found</th><th scope="col" class="number">Share</th>
<th scope="col" class="number">Missing</th></tr></thead><tbody>${rows}</tbody></table>`;
  return section('coverage', 'Coverage', lead, table);
}

/** How the rows' known facts compare with the sites. A report on rows that have none leaves this out. */
export function knownFacts(counts: Counts, linkTo: LinkTo): Content {
  const { match, contradicted } = counts;
  const fields = MATCHED.filter((field) => AGREEMENTS.some((agreement) => match[field][agreement]));
  if (!fields.length) return null;
  const rows = fields.map((field) => {
    const { label } = FIELDS[field];
    const cells = AGREEMENTS.map(
      (agreement) =>
        html`<td class="number"><a ${linkTo('match', `${field}/${agreement}`)} aria-label="${label} ${agreement}: ${counted(match[field][agreement], 'row')}">${count(match[field][agreement])}</a></td>`,
    );
    return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
  });
  const heads = AGREEMENTS.map((agreement) => html`<th scope="col" class="number">${agreement}</th>`);
  const lead = html`The sites contradict ${counted(contradicted, 'row')}. A fact is new where only the site states it, and unstated where only your row does.`;
  return section(
    'known',
    'Your facts',
    lead,
    html`<table><thead><tr><th scope="col">Fact</th>${heads}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}

export function choice(name: string, label: string, options: Options, chosen = ''): Html {
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  const items = all.map(
    ([value, text]) => html`<option value="${value}"${value === chosen && ' selected'}>${text}</option>`,
  );
  return html`<div><label class="small" for="${name}">${label}</label><select id="${name}" name="${name}">${items}</select></div>`;
}

export function filterChoices(counts: Counts, chosen: Partial<Record<Filter, string>> = {}): Html[] {
  const outcomes = STATUSES.flatMap(
    (status): Options => [
      [status, STATUS_WORDS[status].label],
      ...reasonsOf(counts, status).map(({ reason }): Options[0] => [
        `${status}/${reason}`,
        `${STATUS_WORDS[status].label}: ${reason}`,
      ]),
    ],
  );
  const facts: Options = COVERED_FIELDS.map((field) => [field, FIELDS[field].label]);
  const matches: Options = MATCHED.flatMap((field) =>
    AGREEMENTS.map((agreement): Options[0] => [`${field}/${agreement}`, `${FIELDS[field].label}: ${agreement}`]),
  );
  return [
    choice('outcome', 'Outcome', [['', 'All'], ...outcomes], chosen.outcome),
    choice('missing', 'Missing fact', [['', 'No filter'], ...facts], chosen.missing),
    choice('match', 'Your facts', [['', 'No filter'], ...matches], chosen.match),
  ];
}
