import type { BatchRun } from '../../../app/batch-log.js';
import { lists } from '../../../app/lists.js';
import { STATUSES } from '../../../model/outcome.js';
import { type Content, count, counted, type Html, html } from '../../../output/html.js';
import { STATUS_WORDS } from '../../../output/report/outcomes.js';
import { section } from '../../../output/report/shell.js';
import { MAX_UPLOAD_MB } from '../../api/endpoint.js';
import type { Screen } from '../layout.js';
import { address, badge, button, downloads, lines, linkButton, minute, sentence, table } from '../parts.js';

const TONES: Record<BatchRun['state'], string> = {
  running: 'deferred',
  stopping: 'stopped',
  stopped: 'stopped',
  done: 'listed',
  failed: 'failed',
};

function continueButton({ id }: BatchRun, style: string): Html {
  return button('Continue', { method: 'POST', path: `/batches/${id}/continue`, next: '/batches/{id}' }, { style });
}

/** The overview's line for a batch that is running or can be continued. It must stand in a form. */
export function unfinishedLine(run: BatchRun, at: number, latestFirst: BatchRun[]): [Content, Content][] {
  const { id, title, finished, total, endedAt, canContinue } = run;
  const wasRunAgain = latestFirst.slice(0, at).some((later) => later.title === title && later.list === run.list);
  if (endedAt && (!canContinue || wasRunAgain)) return [];
  const progress = html`${count(finished)} of ${count(total)} ${canContinue && continueButton(run, 'slim')}`;
  return [[html`<a href="/batches/${id}"><bdi>${title}</bdi></a>`, progress]];
}

export const batchesScreen: Screen = async ({ home, batches }) => {
  const form = html`<form id="upload" class="stack"><input type="hidden" name="keep" value="true">
<label class="drop"><b>Drop a file here, or choose one</b><span class="small">CSV, Excel, JSON, a map's export or a plain list, of up to ${MAX_UPLOAD_MB} MB</span><input type="file" required></label></form>`;
  const rows = (await batches.list()).map((run) => [
    html`<a class="name" href="/batches/${run.id}"><bdi>${run.title}</bdi></a>`,
    run.list,
    html`<form class="row state">${badge(run.state, TONES[run.state])}${run.canContinue && continueButton(run, 'slim')}</form>`,
    `${count(run.finished)} of ${count(run.total)}`,
    minute(run.startedAt),
  ]);
  const named = lines(
    (await lists(home)).map(({ name, records }) => [
      html`<a class="name" href="${address('/sites', { list: name })}"><bdi>${name}</bdi></a>`,
      counted(records, 'row'),
    ]),
  );
  return {
    title: 'Batches',
    body: [
      section('new', 'New batch', 'You will see what the file would change before anything is stored.', form),
      rows.length > 0 &&
        section(
          'batches',
          'Latest batches',
          'From here, the command line and your programs.',
          table(['Batch', '~List', 'State', 'Finished', '~Started'], rows),
        ),
      named && section('lists', 'Lists', 'To update one, drop in its file again.', named),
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
    notes?.incomplete && `No row was removed, since the file may be incomplete: ${notes.incomplete}`,
    notes?.kept && `Unusable lines whose stored rows stay as they were: ${count(notes.kept)}.`,
    !endedAt && linksLeft > 0 && `Booking links left to check: ${count(linksLeft)}.`,
    notes?.reused && `Rows that kept a result from the last 24 hours: ${count(notes.reused)}.`,
    notes?.repeats && `Rows that repeat an earlier one: ${count(notes.repeats)}.`,
    notes?.sharedIds &&
      `Rows whose id also stands with another URL, such as ${notes.sharedId}: ${count(notes.sharedIds)}. In a named list, the new URL would replace the old.`,
    notes?.pruned && `Rows removed from the list: ${count(notes.pruned)}.`,
  ].map((text) => (text ? html`<p>${text}</p>` : null));
}

export const batchScreen: Screen = async ({ batches, id }) => {
  const run = await batches.get(id);
  const { title, state, list, startedAt, endedAt, finished, total, statuses, canContinue } = run;
  const tiles = STATUSES.map(
    (status) =>
      html`<li class="${status}"><div><b>${STATUS_WORDS[status].label}</b> <strong>${count(statuses[status])}</strong></div></li>`,
  );
  const result = endedAt && [
    canContinue &&
      html`<p>What was finished is stored, and the rest is waiting.</p><form>${continueButton(run, 'primary')}</form>`,
    downloads(`/v1/batches/${id}/records`),
  ];
  return {
    title,
    lead: ['Started ', minute(startedAt), list && ` · list ${list}`],
    actions: endedAt
      ? linkButton('See the sites', address('/sites', { list }))
      : html`<form data-while-live>${button('Stop', { method: 'POST', path: `/batches/${id}/stop` }, { style: 'danger' })}</form>`,
    body: html`<div class="stack"${!endedAt && html` id="live"`}>
${section('progress', sentence(state), `${count(finished)} of ${count(total)} finished.`, html`<div class="stack">${progress(run)}${remarks(run)}${result}</div>`)}
<ul class="tiles" aria-label="Rows by status">${tiles}</ul></div>`,
  };
};
