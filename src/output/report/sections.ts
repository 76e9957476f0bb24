import { type Reason, STATUSES, type Status } from '../../model/outcome.js';
import { AGREEMENTS, type ChangeRecord, type CrawlRecord, MATCHED } from '../../model/record.js';
import { COVERED_FIELDS } from '../../model/tags.js';
import { type Content, count, day, type Html, html, link } from '../html.js';
import { remedyText } from '../outcome-text.js';
import { quotation } from './detail.js';
import { FIELDS } from './fields.js';
import { meaningOf, STATUS_WORDS } from './outcomes.js';
import { section } from './shell.js';
import type { Tally } from './tally.js';

/** Rounding never turns a few into none, or nearly all into all. */
function percent(part: number, whole: number): string {
  const rounded = whole ? Math.round((100 * part) / whole) : 0;
  if (rounded === 0 && part > 0) return '<1%';
  return rounded === 100 && part < whole ? '>99%' : `${rounded}%`;
}

export function counted(number: number, noun: string): string {
  return `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export function tiles(tally: Tally): Html {
  const items = STATUSES.map((status) => {
    const { label, meaning } = STATUS_WORDS[status];
    const rows = tally.of(`status:${status}`);
    return html`<li class="${status}"><a href="#sites" data-outcome="${status}"><b>${label}</b> <strong>${count(rows)}</strong>
<span class="quiet">${percent(rows, tally.rows)}</span> <span class="small">${meaning}</span></a></li>`;
  });
  return html`<ul class="tiles" aria-label="Rows by status">${items}</ul>`;
}

function remedy(status: Status, reason: Reason): Content {
  const text = remedyText(status, reason);
  return text && html`<span class="small">To mend: ${text}.</span>`;
}

export function outcomes(tally: Tally): Html {
  const rows = STATUSES.flatMap((status) =>
    tally.reasonsOf(status).map(
      ({ reason, rows }) => html`<tr><th scope="row"><span class="badge ${status}">${status}</span></th>
<td>${meaningOf(status, reason)} <code class="quiet">${reason}</code>${remedy(status, reason)}</td>
<td class="number"><a href="#sites" data-outcome="${status}/${reason}" aria-label="${counted(rows, 'row')}, ${status}: ${reason}">${count(rows)}</a></td></tr>`,
    ),
  );
  if (!rows.length) return section('outcomes', 'Outcomes', 'No row was stopped, held, deferred or failed.', null);
  const table = html`<table><thead><tr><th scope="col">Status</th><th scope="col">Reason</th><th scope="col" class="number">Rows</th></tr></thead>
<tbody>${rows}</tbody></table>`;
  return section(
    'outcomes',
    'Outcomes',
    `Why ${counted(tally.rows - tally.of('status:listed'), 'row')} did not end as listed.`,
    table,
  );
}

export function coverage(tally: Tally): Html {
  const { listings, withheld, missing: missingFacts } = tally.counts();
  if (!listings) return section('coverage', 'Coverage', 'There are no listings yet.', null);
  const rows = COVERED_FIELDS.map((field) => {
    const { label } = FIELDS[field];
    const found = listings - missingFacts[field];
    const missing = count(listings - found);
    return html`<tr><th scope="row">${label}</th>
<td><svg class="bar" role="img" aria-label="${counted(found, 'listing')}"><rect height="100%" width="${((100 * found) / listings).toFixed(1)}%"/></svg></td>
<td class="number">${percent(found, listings)}</td>
<td class="number"><a href="#sites" data-missing="${field}" aria-label="${missing} without ${label.toLowerCase()}">${missing}</a></td></tr>`;
  });
  const kept = listings - tally.of('status:listed');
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
export function knownFacts(tally: Tally): Content {
  const { match, contradicted } = tally.counts();
  const fields = MATCHED.filter((field) => AGREEMENTS.some((agreement) => match[field][agreement]));
  if (!fields.length) return null;
  const rows = fields.map((field) => {
    const { label } = FIELDS[field];
    const cells = AGREEMENTS.map(
      (agreement) =>
        html`<td class="number"><a href="#sites" data-match="${field}/${agreement}" aria-label="${label} ${agreement}: ${counted(match[field][agreement], 'row')}">${count(match[field][agreement])}</a></td>`,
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

/** A key is only letters and digits, so the command is safe to paste. */
function decidingCommand({ key }: CrawlRecord): Html {
  return html`<span class="small"><code>knockfirst review ${key} --allow --who NAME --why REASON</code>, or <code>--refuse</code></span>`;
}

export function heldSites(tally: Tally): Html {
  const total = tally.of('status:held');
  if (!total) return section('held', 'Held sites', 'No site is waiting for a decision.', null);
  const items = tally.held.map(
    (record) => html`<li><div>${link(record.url)}<span class="small">${record.id}</span></div>
<div><b>${meaningOf('held', record.reason)}</b>${quotation(record.evidence)}${decidingCommand(record)}</div></li>`,
  );
  const more =
    total > items.length &&
    html` These are the first ${items.length}: <a href="#sites" data-outcome="held">see all ${count(total)}</a>.`;
  const lead = html`Nothing is read from a held site until you decide, with <code>knockfirst review</code>.${more}`;
  return section('held', 'Held sites', lead, html`<ul class="entries">${items}</ul>`);
}

/** `latest` is newest first. The changes that one visit found stand together. */
export function recentChanges(latest: ChangeRecord[], total: number, days: number): Html {
  if (!total) return section('changes', 'Recent changes', `No listing has changed in the last ${days} days.`, null);
  const visits = new Map<string, { first: ChangeRecord; summaries: Html[] }>();
  for (const change of latest) {
    const key = JSON.stringify([change.id, change.url, change.changedAt]);
    const visit = visits.get(key) ?? { first: change, summaries: [] };
    visit.summaries.push(html`<li>${change.summary}</li>`);
    visits.set(key, visit);
  }
  const items = [...visits.values()].map(
    ({ first, summaries }) => html`<li><div>${link(first.url, first.name ?? undefined)}
<span class="small">${day(first.changedAt)} · ${first.id}</span></div><ul>${summaries}</ul></li>`,
  );
  const more =
    total > latest.length &&
    html` These are the latest ${latest.length}; <code>knockfirst export --changes</code> gives them all.`;
  const lead = [`${counted(total, 'change')} in the last ${days} days.`, more];
  return section('changes', 'Recent changes', lead, html`<ul class="entries">${items}</ul>`);
}

function choice(id: string, label: string, options: [value: string, label: string][]): Content {
  const items = options.map(([value, text]) => html`<option value="${value}">${text}</option>`);
  return html`<div><label class="small" for="${id}">${label}</label><select id="${id}">${items}</select></div>`;
}

/** The table's frame. The page's script fills it, a page of rows at a time. */
export function sites(tally: Tally): Html {
  const outcomeOptions = STATUSES.flatMap((status): [string, string][] => [
    [status, STATUS_WORDS[status].label],
    ...tally
      .reasonsOf(status)
      .map(({ reason }): [string, string] => [`${status}/${reason}`, `${STATUS_WORDS[status].label}: ${reason}`]),
  ]);
  const content = html`<div id="filters" role="search">
<label><span class="small">Search</span><input id="search" type="search" placeholder="Name, site, phone, place or id" autocomplete="off"></label>
${choice('outcome', 'Outcome', [['', 'All'], ...outcomeOptions])}
${choice('missing', 'Missing fact', [['', 'No filter'], ...COVERED_FIELDS.map((field): [string, string] => [field, FIELDS[field].label])])}
${choice('match', 'Your facts', [['', 'No filter'], ...MATCHED.flatMap((field) => AGREEMENTS.map((agreement): [string, string] => [`${field}/${agreement}`, `${FIELDS[field].label}: ${agreement}`]))])}
${choice('order', 'Order', [
  ['', 'As given'],
  ['name', 'By name'],
  ['changed', 'Last changed'],
])}
</div>
<p id="found" class="quiet" role="status"></p>
<noscript><p>The table needs JavaScript. <code>knockfirst export</code> gives the same records as a file.</p></noscript>
<table id="list" aria-labelledby="sites-title" hidden><thead><tr><th scope="col">Business</th><th scope="col">Outcome</th><th scope="col" class="wide">Phone</th>
<th scope="col" class="wide">Address</th><th scope="col" class="wide">Read</th></tr></thead><tbody id="rows"></tbody></table>
<div id="pager" hidden><button id="previous" class="button" type="button">Previous</button>
<input id="page" type="number" min="1" aria-label="Page"><span id="pages" class="quiet"></span>
<button id="next" class="button" type="button">Next</button></div>`;
  return section('sites', 'Sites', 'Open a row to see each fact and the page that it came from.', content);
}
