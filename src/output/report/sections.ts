import type { ChangeRecord, CrawlRecord } from '../../model/record.js';
import { count, counted, day, type Html, html, link } from '../html.js';
import { quotation } from './detail.js';
import { meaningOf } from './outcomes.js';
import { choice, filterChoices } from './overview.js';
import { section } from './shell.js';
import type { Tally } from './tally.js';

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

/** The table's frame. The page's script fills it, a page of rows at a time. */
export function sites(tally: Tally): Html {
  const content = html`<div id="filters" role="search">
<label><span class="small">Search</span><input id="search" type="search" placeholder="Name, site, phone, place or id" autocomplete="off"></label>
${filterChoices(tally.counts())}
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
