import type { BatchRun } from '../../../app/batch-runs.js';
import type { ColumnRole } from '../../../input/rows.js';
import { STATUSES } from '../../../model/outcome.js';
import { type Content, count, counted, type Html, html } from '../../../output/html.js';
import { STATUS_WORDS } from '../../../output/report/outcomes.js';
import { section } from '../../../output/report/shell.js';
import { MAX_UPLOAD_MB } from '../../api/endpoint.js';
import type { Screen } from '../layout.js';
import {
  address,
  badge,
  button,
  checkbox,
  downloads,
  field,
  lines,
  linkButton,
  minute,
  sentence,
  table,
} from '../parts.js';

const TONES: Record<BatchRun['state'], string> = {
  running: 'deferred',
  stopping: 'stopped',
  stopped: 'stopped',
  done: 'listed',
  failed: 'failed',
};

const ROLE_WORDS: Partial<Record<ColumnRole, string>> = {
  url: 'Website',
  id: 'Id',
  name: 'Name, to compare',
  phones: 'Phone, to compare',
  hours: 'Hours, to compare',
  address: 'Address, to compare',
  street: 'Street, to compare',
  number: 'House number, to compare',
  locality: 'Town, to compare',
  street2: 'Second line of the address, to compare',
  postalCode: 'Postcode, to compare',
  osmType: 'Kind of map object',
};

export const batchesScreen: Screen = async ({ batches }) => {
  const form = html`<form id="upload" class="stack">
<label class="drop"><b>Drop a file here, or choose one</b><span class="small">CSV, Excel, JSON, a map's export or a plain list, of up to ${MAX_UPLOAD_MB} MB</span><input type="file" required></label>
<details><summary>If the columns or letters are misread</summary><div class="row">
${field('Website column', 'urlColumn')}${field('Id column', 'idColumn')}${field('Encoding', 'encoding', html`placeholder="windows-1252"`)}
<button class="button">Read it again</button></div></details></form>`;
  const rows = batches
    .list()
    .map(({ id, title, state, finished, total, startedAt }) => [
      html`<a class="name" href="/batches/${id}">${title}</a>`,
      badge(state, TONES[state]),
      `${count(finished)} of ${count(total)}`,
      minute(startedAt),
    ]);
  return {
    title: 'Batches',
    body: [
      section('new', 'New batch', 'You will see what was understood of the file before anything is visited.', form),
      section(
        'batches',
        'Started here',
        rows.length ? 'Since the console started. Their records stay in the store.' : 'None since the console started.',
        table(['Batch', 'State', 'Finished', '~Started'], rows),
      ),
    ],
  };
};

export const uploadScreen: Screen = async ({ uploads, id }) => {
  const { name, rows, unusable, problems, columns, sample } = uploads.get(id);
  const understood = lines(
    columns.map(({ name, role }) => [
      html`<bdi>${name}</bdi>`,
      role ? badge(ROLE_WORDS[role] ?? sentence(role), 'listed') : html`<span class="quiet">Comes back as it is</span>`,
    ]),
  );
  const start = html`<form class="stack">${field('Keep as a named list (optional)', 'list')}
${checkbox('Visit sites that were visited in the last 24 hours', 'again')}
${checkbox("Remove the list's rows that this file no longer has", 'prune')}
${checkbox('Remove them even if they are over half of the list', 'yes')}
<div class="row">${button('Start the batch', { method: 'POST', path: '/batches', values: { upload: id }, next: '/batches/{id}' }, { style: 'primary' })}
${linkButton('Another file', '/batches')}</div></form>`;
  const first = sample.map(({ id, url, country, known }) => [id, url, country, Object.values(known ?? {}).join(' · ')]);
  return {
    title: name,
    lead: `${counted(rows, 'row')}${unusable ? `, of which ${count(unusable)} cannot be used` : ''}. Nothing has been visited yet.`,
    body: [
      html`<div class="pair">${section('columns', 'Columns', understood ? 'How each was understood.' : 'A plain list of websites.', understood)}
${section('start', 'Start', 'Each site is asked first, and read only if it agrees.', start)}</div>`,
      unusable > 0 &&
        section(
          'problems',
          'Rows that cannot be used',
          'Each still gets a record, which says why. The first of them:',
          lines(problems.map((text) => [text])),
        ),
      rows > 0 &&
        section(
          'sample',
          'The first rows',
          'As they will be stored.',
          table(['Id', 'Website', '~Country', '~Your facts'], first),
        ),
    ],
  };
};

function progress({ statuses, total }: BatchRun): Html {
  let before = 0;
  const parts = STATUSES.map((status) => {
    const [x, width] = [before, statuses[status]].map((rows) => ((100 * rows) / (total || 1)).toFixed(2));
    before += statuses[status];
    return html`<rect class="${status}" x="${x}%" width="${width}%" height="100%"/>`;
  });
  return html`<svg class="bar progress" aria-hidden="true">${parts}</svg>`;
}

function remarks({ message, linksLeft, endedAt, notes }: BatchRun): Content {
  return [
    message && sentence(message),
    !endedAt && linksLeft > 0 && `Booking links left to check: ${count(linksLeft)}.`,
    notes?.reused && `Rows that kept a result from the last 24 hours: ${count(notes.reused)}.`,
    notes?.repeats && `Rows that repeat an earlier one: ${count(notes.repeats)}.`,
    notes?.sharedIds &&
      `Rows whose id also stands with another URL, such as ${notes.sharedId}: ${count(notes.sharedIds)}. In a named list, the new URL would replace the old.`,
    notes?.pruned && `Rows removed from the list: ${count(notes.pruned)}.`,
  ].map((text) => (text ? html`<p>${text}</p>` : null));
}

export const batchScreen: Screen = async ({ batches, id }) => {
  const run = batches.get(id);
  const { title, state, list, startedAt, endedAt, finished, total, statuses } = run;
  const tiles = STATUSES.map(
    (status) =>
      html`<li class="${status}"><div><b>${STATUS_WORDS[status].label}</b> <strong>${count(statuses[status])}</strong></div></li>`,
  );
  const result = endedAt && [
    state !== 'done' && html`<p>What was finished is stored. Start the same file again to carry on.</p>`,
    downloads(`/v1/batches/${id}/records`),
  ];
  return {
    title,
    lead: ['Started ', minute(startedAt), list && ` · list ${list}`],
    actions: endedAt
      ? linkButton('See the sites', address('/sites', { list }))
      : html`<form>${button('Stop', { method: 'POST', path: `/batches/${id}/stop` }, { style: 'danger' })}</form>`,
    body: html`<div class="stack"${!endedAt && html` id="live"`}>
${section('progress', sentence(state), `${count(finished)} of ${count(total)} finished.`, html`<div class="stack">${progress(run)}${remarks(run)}${result}</div>`)}
<ul class="tiles" aria-label="Rows by status">${tiles}</ul></div>`,
  };
};
