import { isCorrectable } from '../../../app/corrections.js';
import { get, type RecordDetails } from '../../../app/record-details.js';
import { type ConsentTrail, trailOfRecord } from '../../../app/trail.js';
import type { Correctable } from '../../../model/edits.js';
import type { Listing, Source } from '../../../model/listing.js';
import { FIELD_NAMES, FIELDS, factText } from '../../../model/listing-fields.js';
import { readable } from '../../../model/readable-url.js';
import type { Agreement, Matched } from '../../../model/record.js';
import { isoOf } from '../../../model/time.js';
import { type Content, day, type Html, html, link } from '../../../output/html.js';
import { remedyText } from '../../../output/outcome-text.js';
import { QUESTION_WORDS } from '../../../output/question-words.js';
import { about, notes, quotation } from '../../../output/report/detail.js';
import { shown } from '../../../output/report/fields.js';
import { meaningOf } from '../../../output/report/outcomes.js';
import { choice } from '../../../output/report/overview.js';
import { section } from '../../../output/report/shell.js';
import { remarkOn } from '../../../output/request-words.js';
import type { Action } from '../browser.js';
import type { Screen } from '../layout.js';
import { address, badge, button, field, lines, minute, nameOf, personFields, sentence, table } from '../parts.js';
import { chainSection } from './chain.js';
import { refreshControl, refreshResult } from './site-refresh.js';

const AGREEMENT_TONES: Record<Agreement, string> = {
  confirmed: 'listed',
  contradicted: 'failed',
  new: 'deferred',
  unstated: '',
};

const pathOf = (page: string): string => page.replace(/^https?:\/\/[^/]+/, '').replace(/^\/?$/, 'home page');

/** How sure a fact is, its wording, its pages, and what else the site says. */
export function provenance(fact: Correctable, source: Source | undefined): Content {
  if (!source) return null;
  const { url, method, confidence, text, entries = [], rivals = [] } = source;
  const pages = [...new Set([url, ...entries.map((entry) => entry.url)])];
  return html`${text && html`<span class="small" dir="auto">“${text}”</span>`}
<span class="small">${confidence !== undefined && html`<b>${Math.round(confidence * 100)}% sure</b> · `}${method}${pages.map((page) => html` · ${link(page, pathOf(page))}`)}</span>
${rivals.map((rival) => html`<span class="small">The site also gives ${factText(fact, rival.value)} on ${link(rival.url)}</span>`)}`;
}

function factRow(fact: Correctable, listing: Listing | null, { record, known, corrections }: RecordDetails): Content {
  const value = listing && shown(fact, listing[fact]);
  const own = known[fact as Matched];
  const correction = corrections.find(({ field }) => field === fact);
  // `match` compares the row with the correction, and would pass for the site's agreement.
  const agreement = own && !correction && record.match?.[fact as Matched];
  if (!value && !own && !correction) return null;
  const undo: Action = {
    method: 'DELETE',
    path: `/records/${record.key}/corrections/${fact}`,
    done: correction?.site ? "The site's value is back." : 'The correction is undone.',
  };
  const origin = correction
    ? html`${record.readAt && html`<span class="small">The site says</span><div dir="auto">${shown(fact, correction.site as never) ?? html`<span class="quiet">nothing</span>`}</div>`}
<span class="small">Corrected by ${correction.who} on ${day(correction.at)}: ${correction.why}</span><form>${button('Undo the correction', undo, { style: 'slim' })}</form>`
    : provenance(fact, listing?.sources[fact]);
  return html`<div><dt>${FIELDS[fact].label}</dt><dd dir="auto">${value || html`<span class="quiet">none</span>`}${correction && html` ${badge('corrected', 'deferred')}`}</dd>
<dd>${own && html`<span class="small">Yours ${agreement && badge(agreement, AGREEMENT_TONES[agreement])}</span><bdi>${own}</bdi>`}</dd><dd>${origin}</dd></div>`;
}

function facts(details: RecordDetails): Content {
  const { listing, key, readAt } = details.record;
  const rows = [
    ...FIELD_NAMES.map((fact) => factRow(fact, listing, details)),
    ...Object.entries(listing?.custom ?? {}).map(
      ([name, text]) => text && html`<div><dt>${name}</dt><dd dir="auto">${text}</dd></div>`,
    ),
  ];
  const canCorrect = isCorrectable(details.record);
  if (!rows.some(Boolean) && !canCorrect) return null;
  const correct: Action = {
    method: 'POST',
    path: `/records/${key}/corrections`,
    done: `Corrected ${nameOf(details.record, details.known)}.`,
  };
  const form = html`<details><summary>Correct a fact</summary><form class="stack"><div class="row">
${choice(
  'field',
  'Fact',
  FIELD_NAMES.map((fact) => [fact, FIELDS[fact].label]),
  listing || details.known.name ? 'phones' : 'name',
)}${field('The right value, as you would write it', 'value', html`data-empty=""`)}</div>
<div class="row">${personFields('corrected in the console')}${button('Correct', correct, { style: 'primary' })}
${listing && button('Blank it', { ...correct, values: { value: null }, done: 'Blanked.' }, { style: 'blank' })}</div></form></details>`;
  const unread = canCorrect
    ? 'No site has given any. The facts that you correct here make its listing.'
    : 'There is no listing to compare yours with.';
  const lead = readAt ? ['As read on ', day(readAt), ', beside your own, with where each came from.'] : unread;
  return section('facts', 'Facts', lead, [html`<dl class="facts own">${rows}</dl>`, canCorrect && form]);
}

function outcome({ record, questions, decisions }: RecordDetails): Content {
  const { key, status, reason, evidence, url } = record;
  const remedy = remedyText(status, reason);
  const asked = questions.map(({ kind, field }): [Content] => [
    html`<a href="${address('/decide', { kind, row: key, field })}">Decide ${QUESTION_WORDS[kind].title}${field && `: ${FIELDS[field].label.toLowerCase()}`}</a>`,
  ]);
  const answered = decisions.map(({ kind, field, verdict, who, why, at }): [Content, Content] => [
    html`${sentence(QUESTION_WORDS[kind].title)}${field && ` (${field})`}: ${who} ${QUESTION_WORDS[kind][verdict]}<span class="small">${day(at)} · ${why}</span>`,
    html`<form>${button('Undo the decision', { method: 'DELETE', path: `/records/${key}/decision?field=${field ?? 'identity'}`, done: 'Undone.' }, { style: 'slim' })}</form>`,
  ]);
  const isHeld = status === 'held' && reason !== 'identity';
  const list = lines([
    isHeld && [html`<a href="${address('/decide', { kind: 'held', site: url })}">Decide this site</a>`],
    ...asked,
    ...answered,
  ]);
  if (status === 'listed')
    return [
      evidence && section('permission', 'Permission', 'Its own terms do not stop or hold it.', quotation(evidence)),
      list && section('outcome', 'Questions', 'What a person has been asked about this record.', list),
    ];
  const why = html`<div class="stack"><div>${quotation(evidence)}</div>${remedy && html`<p>To mend: ${remedy}.</p>`}${list}</div>`;
  return section('outcome', sentence(status), `${meaningOf(status, reason, evidence)}.`, why);
}

function trail({ rules, requests }: ConsentTrail): Html {
  const rows = requests.map((request) => [
    minute(isoOf(request.at)),
    html`${request.url}<span class="small">${remarkOn(request)}</span>`,
    html`<span class="tight">${request.status ?? 'none'}</span>`,
  ]);
  const sent =
    rows.length > 0 &&
    html`<details><summary>The latest requests (${rows.length})</summary>${table(['~Sent', 'Request', 'Reply'], rows)}</details>`;
  const lead =
    rules.length || sent ? 'What the site said, and what it was sent.' : 'The site has not been asked anything.';
  return section('trail', 'Consent trail', lead, [lines(rules.map((rule) => [rule])), sent]);
}

export const siteScreen: Screen = async (request) => {
  const { home, id } = request;
  const details = await get(home, id);
  const { record, known, history } = details;
  const consent = await trailOfRecord(home, record);
  const { key, status, url, finalUrl, duplicateOf } = record;
  const name = nameOf(record, known);
  const changes = history.filter(({ minor }) => !minor).reverse();
  const remove: Action = {
    method: 'DELETE',
    path: `/records/${key}`,
    confirm: `Remove the row for ${name}, with its corrections? This cannot be undone.`,
    done: 'The row was removed.',
    next: '/sites',
  };
  return {
    title: name,
    lead: html`${badge(status)} ${link(finalUrl ?? url, readable(finalUrl ?? url))}${duplicateOf && html` · <a href="/sites/${duplicateOf}">the same business as an earlier row</a>`}`,
    actions: html`<form class="row">${refreshControl(record, home.clock())}${button('Remove', remove, { style: 'danger' })}</form>`,
    body: [
      await refreshResult(request, record, consent),
      status === 'listed' ? [facts(details), outcome(details)] : [outcome(details), facts(details)],
      await chainSection(home, record),
      section(
        'row',
        'The row',
        'Its dates, and your own columns.',
        html`<div class="stack">${about(record)}${notes(Object.entries(record.columns))}</div>`,
      ),
      html`<div class="pair">${section('history', 'History', 'The latest change first.', lines(changes.map(({ summary, changedAt }) => [summary, day(changedAt)])))}
${url && trail(consent)}</div>`,
    ],
  };
};
