import { ATTEMPTS, effectText, stateText } from '../../../app/owner-text.js';
import { getRequest, listRequests, type RequestDetail, type RequestSummary } from '../../../app/owners.js';
import { REQUEST_KINDS, type RequestKind } from '../../../model/store/owners.js';
import { type Content, counted, day, type Html, html } from '../../../output/html.js';
import { notes } from '../../../output/report/detail.js';
import { choice } from '../../../output/report/overview.js';
import { section } from '../../../output/report/shell.js';
import type { Action } from '../browser.js';
import type { Screen } from '../layout.js';
import { badge, button, field, pager, personFields, sentence, table, tabs } from '../parts.js';

const PAGE = 50;
const KIND_WORDS: Record<RequestKind, string> = { stop: 'Stop', takedown: 'Takedown', problem: 'Problem' };

const titleOf = ({ kind, covers, site }: RequestSummary): string =>
  `${KIND_WORDS[kind]}${covers || site ? `: ${covers ?? site}` : ''}`;
const due = ({ dueAt, overdue }: RequestSummary): Html => html`${day(dueAt)} ${overdue && badge('overdue', 'failed')}`;

function words(label: string, name: string, text: string | null): Html {
  return html`<label><span class="small">${label}</span><textarea name="${name}" rows="3">${text}</textarea></label>`;
}

export const requestsScreen: Screen = async ({ home, query, status }) => {
  const all = query.show === 'all';
  const requests = await listRequests(home, { all });
  const from = Number(query.after) || 0;
  const rows = requests
    .slice(from, from + PAGE)
    .map((request) => [
      html`<a class="name" href="/requests/${request.id}">${titleOf(request)}</a><span class="small">${sentence(stateText(request))}</span>`,
      request.email,
      due(request),
    ]);
  const add = html`<form class="stack"><div class="row">${choice(
    'kind',
    'What is asked for',
    REQUEST_KINDS.map((kind) => [kind, KIND_WORDS[kind]]),
    'stop',
  )}
${field('Site', 'site')}${field('Their e-mail address', 'email', html`type="email" required`)}</div>${words('What they wrote', 'message', null)}
<div class="row">${button('Add the request', { method: 'POST', path: '/requests', next: '/requests/{id}' })}</div></form>`;
  const { open, overdue } = status.requests;
  return {
    title: "Owners' requests",
    lead: `${counted(open, 'request')} to answer${overdue ? `, ${overdue} overdue` : ''}.`,
    body: [
      tabs('Requests', [
        { text: 'To answer', href: '/requests', isCurrent: !all },
        { text: 'All', href: '/requests?show=all', isCurrent: all },
      ]),
      section('queue', all ? 'All requests' : 'To answer', rows.length ? 'The soonest due first.' : 'There are none.', [
        table(['Request', '~From', 'Due'], rows),
        pager('/requests', query, requests.length > from + PAGE ? String(from + PAGE) : null),
      ]),
      section('add', 'One that came by e-mail', 'It pauses the site as the form does.', add),
    ],
  };
};

function decision({ id, approval, answer, kind }: RequestDetail): Html {
  const path = `/requests/${id}`;
  const effect = approval
    ? `Approving ${approval.erases ? 'stops and erases' : 'stops'} ${effectText(approval)}.${approval.erases ? ' That cannot be undone.' : ''}`
    : 'Approving closes it as dealt with. It stops no site.';
  const approve: Action = {
    method: 'POST',
    path: `${path}/approve`,
    done: 'Approved. Now send the reply.',
    confirm: approval?.erases ? effect : undefined,
  };
  const decline: Action = { method: 'POST', path: `${path}/decline`, done: 'Declined. Now send the reply.' };
  const check: Action = { method: 'POST', path: `${path}/check`, attempts: ATTEMPTS };
  // The first button is the one that Enter presses in a field, so a disabled one keeps Enter from deciding.
  return section(
    'answer',
    'Decide',
    'Declining closes it, and lifts any pause.',
    html`<div class="stack"><form class="stack"><button disabled hidden></button><p class="panel"><b>${effect}</b></p><div class="row">${personFields('decided in the console')}</div>
${words('Your own words to the owner (optional)', 'answer', answer)}
<div class="row">${button('Approve', approve, { style: approval?.erases ? 'danger' : 'primary' })}${button('Decline', decline)}</div></form>
${kind !== 'problem' && html`<form>${button("Look for the owner's token", check, { style: 'slim' })}</form>`}</div>`,
  );
}

function reply({ id, state, answeredAt, reply: { to, subject, body } }: RequestDetail): Html {
  const mail = `mailto:${encodeURIComponent(to).replace('%40', '@')}?subject=${encodeURIComponent(subject.toWellFormed())}&body=${encodeURIComponent(body.toWellFormed().replaceAll('\n', '\r\n'))}`;
  const close: Content =
    state !== 'open' &&
    answeredAt === null &&
    button('Mark as answered', {
      method: 'POST',
      path: `/requests/${id}/answer`,
      done: 'It is off the queue.',
      next: '/requests',
    });
  return section(
    'reply',
    'The reply',
    'True at this moment. Read it over, and send it yourself.',
    html`<div class="stack">${notes([
      ['To', to],
      ['Subject', subject],
    ])}<pre id="reply-text">${body}</pre>
<form class="row"><a class="button" href="${mail}">Open in your mail</a><button class="button" type="button" data-copy="reply-text">Copy</button>${close}</form></div>`,
  );
}

export const requestScreen: Screen = async ({ home, id }) => {
  const request = await getRequest(home, id);
  const { email, site, message, receivedAt, state, decision: decided } = request;
  const facts = notes([
    ['From', email],
    ['Site', site],
    ['Received', day(receivedAt)],
    ['Due', due(request)],
    ['Decided', decided && html`${day(decided.at)} by ${decided.who}: ${decided.why}`],
  ]);
  const asked = section(
    'asked',
    'What was asked',
    'In their own words.',
    html`<div class="stack">${facts}${message && html`<blockquote dir="auto">${message}</blockquote>`}</div>`,
  );
  return {
    title: titleOf(request),
    lead: `${sentence(stateText(request))}.`,
    body: html`<div class="pair"><div class="stack">${asked}${state === 'open' && decision(request)}</div>${reply(request)}</div>`,
  };
};
