import { counts, requireList, type Selection, searchRows } from '../../../app/records.js';
import { addressText } from '../../../model/listing-text.js';
import type { CrawlRecord } from '../../../model/record.js';
import type { StoredRow } from '../../../model/store/records.js';
import { count, counted, day, type Html, html } from '../../../output/html.js';
import { meaningOf } from '../../../output/report/outcomes.js';
import { choice, filterChoices, type Options } from '../../../output/report/overview.js';
import type { Screen } from '../layout.js';
import { address, badge, downloads, field, nameOf, pager, shortUrl } from '../parts.js';

function line({ record, row }: { record: CrawlRecord; row: StoredRow }): Html {
  const { key, id, url, status, reason, evidence, listing, readAt, match } = record;
  const isContradicted = Object.values(match ?? {}).includes('contradicted');
  const [name, site] = [nameOf(record, row.known), shortUrl(url)];
  return html`<tr><th scope="row"><a href="/sites/${key}" dir="auto">${name}</a>
<span class="small">${[site, id].filter((part) => part && part !== name).join(' · ')}</span></th>
<td>${badge(status)} <span class="quiet why">${reason ?? (isContradicted && 'contradicted')}</span>${reason && html`<span class="small wide">${meaningOf(status, reason, evidence)}</span>`}</td>
<td class="wide">${listing?.phones?.[0]}</td><td class="wide">${listing?.address && addressText(listing.address)}</td>
<td class="wide">${readAt && day(readAt)}</td></tr>`;
}

export const sitesScreen: Screen = async ({ home, query }) => {
  const { text = '', outcome, missing, match, list, after } = query;
  await requireList(home, list);
  const [status, reason] = outcome?.split('/') ?? [];
  const filters = { statuses: status, reasons: reason, match: match?.replace('/', ':') };
  const lists = Object.entries(filters).map(([name, value]) => [name, value && [value]]);
  // A search refuses a word that it does not know.
  const selection: Selection = { ...Object.fromEntries(lists), missing, list };
  const { items, next, remaining } = await searchRows(home, { ...selection, text, after });
  const all = await counts(home, { list });
  const names: Options = all.lists.map(({ name }) => [name, name]);
  const isFiltered = Boolean(text || outcome || missing || match);
  const matches =
    remaining === null
      ? 'Over 1,000 records match'
      : `${counted(remaining, 'record')} match${remaining === 1 ? 'es' : ''}`;
  const found = isFiltered
    ? html`${remaining === 0 ? 'No record matches' : matches}${after && ', from this page on'}. <a href="${address('/sites', { list })}">Show all</a>`
    : !all.records && html`There are no records yet. <a href="/batches">Start a batch.</a>`;
  const table = html`<table id="list" aria-label="Sites"><thead><tr><th scope="col">Business</th><th scope="col">Outcome</th>
<th scope="col" class="wide">Phone</th><th scope="col" class="wide">Address</th><th scope="col" class="wide">Read</th></tr></thead>
<tbody>${items.map(line)}</tbody></table>`;
  return {
    title: 'Sites',
    lead: `${count(all.records)} in ${list ?? 'all'}`,
    // An export has no search by text, so it would not be what the page shows.
    actions: !text && items.length > 0 && downloads('/v1/export', { ...filters, missing, list }),
    body: html`<section><form id="filters" role="search">
${field('Search', 'text', html`type="search" value="${text}" placeholder="Name, site, phone, place or id" aria-keyshortcuts="/"`)}
${filterChoices(all, query)}${choice('list', 'List', [['', 'All'], ...names], list)}<button class="button primary">Search</button></form>
${found && html`<p class="quiet lead">${found}</p>`}${items.length > 0 && table}${pager('/sites', query, next)}</section>`,
  };
};
