import { ATTEMPTS, approvalText, deletes, stateText } from '../../../app/owner-text.js';
import { getRequest, listRequests, type RequestDetail, type RequestSummary } from '../../../app/owners.js';
import { readable } from '../../../model/readable-url.js';
import { REQUEST_KINDS, type RequestKind } from '../../../model/store/owners.js';
import { type Content, counted, day, type Html, html } from '../../../output/html.js';
import { notes } from '../../../output/report/detail.js';
import { choice } from '../../../output/report/overview.js';
import { section } from '../../../output/report/shell.js';
import type { Action } from '../browser.js';
import type { Screen } from '../layout.js';
import { badge, button, field, lines, pager, personFields, sentence, table, tabs } from '../parts.js';

const PAGE = 50;
/** The id of the form that holds the operator's words. */
const WORDS = 'words-form';
const KIND_WORDS: Record<RequestKind, string> = {
  stop: 'Stop',
  takedown: 'Takedown',
  permit: 'Permission',
  problem: 'Problem',
};

const titleOf = ({ kind, covers, site }: RequestSummary): string =>
  `${KIND_WORDS[kind]}${covers || site ? `: ${readable(covers ?? site ?? '')}` : ''}`;
const due = ({ dueAt, overdue }: RequestSummary): Html => html`${day(dueAt)} ${overdue && badge('overdue', 'failed')}`;

function words(label: string, name: string, text: string | null): Html {
  return html`<label><span class="small">${label}</span><textarea name="${name}" rows="3" data-empty="">${text}</textarea></label>`;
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
      section('add', 'One that came by e-mail', 'A stop or takedown pauses the site as the form does.', add),
    ],
  };
};

function effectOf({ kind, approval, isMany }: RequestDetail): string {
  if (kind === 'permit')
    return 'You cannot approve permission. It counts when the owner’s token is in DNS or in the file.';
  if (!approval) return 'Approving closes it as dealt with. It stops no site.';
  const many = isMany ? ' This address holds several businesses: unless they run it all, ask for their own page.' : '';
  return `Approving ${approvalText(approval)}.${deletes(approval) ? ' That cannot be undone.' : ''}${many}`;
}

// The first button is the one that Enter presses in a field, so a disabled one keeps Enter from deciding.
const NO_ENTER = html`<button disabled hidden></button>`;

function decision(request: RequestDetail): Html {
  const { id, kind, approval, isMany, proof, reading, awaitsProof } = request;
  const path = `/requests/${id}`;
  const effect = effectOf(request);
  const isGrave = isMany || (approval !== null && deletes(approval));
  const deciding = { method: 'POST', alsoForm: WORDS } as const;
  const approve: Action = {
    ...deciding,
    path: `${path}/approve`,
    values: { allBusinesses: isMany },
    done: 'Approved. Now send the reply.',
    confirm: isGrave ? effect : undefined,
  };
  const decline: Action = { ...deciding, path: `${path}/decline`, done: 'Declined. Now send the reply.' };
  const check: Action = { method: 'POST', path: `${path}/check`, attempts: ATTEMPTS };
  const madeStop = proof === 'page' && reading === 'stopped';
  const buttons = [
    kind !== 'permit' &&
      button(isMany ? 'Approve for all' : 'Approve', approve, { style: isGrave ? 'danger' : 'primary' }),
    button(madeStop ? 'Decline, and lift the stop' : 'Decline', decline),
    madeStop && button('Decline, but keep the stop', { ...decline, values: { keepStop: true } }),
  ];
  return section(
    'answer',
    'Decide',
    'Declining closes it, and lifts any pause.',
    html`<div class="stack"><form class="stack" data-drafts>${NO_ENTER}<p class="panel"><b>${effect}</b></p><div class="row">${personFields('decided in the console')}</div>
<div class="row">${buttons}</div></form>
${awaitsProof && html`<form>${button("Look for the owner's token", check, { style: 'slim' })}</form>`}</div>`,
  );
}

function lifting({ covers }: RequestDetail): Html {
  const lift: Action = {
    method: 'POST',
    path: '/stops/lift',
    values: { site: covers },
    confirm: `Lift the stop on ${readable(covers ?? '')}? The next run knocks there again.`,
    done: 'The stop is lifted.',
  };
  return section(
    'lift',
    'The stop',
    'It lasts until a person lifts it.',
    html`<form class="stack">${NO_ENTER}<div class="row">${personFields('lifted in the console')}${button('Lift the stop', lift)}</div></form>`,
  );
}

function writing({ id, answer }: RequestDetail): Html {
  const save: Action = {
    method: 'POST',
    path: `/requests/${id}/answer`,
    values: { stayInQueue: true },
    done: 'Your words are in the reply, and on the owner’s status page.',
  };
  return section(
    'words',
    'Write to the owner',
    'Saving or deciding puts your words in the reply, and on their status page.',
    html`<form class="stack" id="${WORDS}" data-drafts>${words('Your own words', 'answer', answer)}<div class="row">${button('Save the words', save)}</div></form>`,
  );
}

function reached({ records, covers, reaches }: RequestDetail): Content {
  if (!covers || (reaches && !records.length)) return null;
  const entries = records.map(({ key, name, url, status }): [Content, Content] => [
    html`<a class="name" href="/sites/${key}">${name ?? readable(url)}</a>${name && html`<span class="small">${readable(url)}</span>`}`,
    badge(status),
  ]);
  const lead = !records.length
    ? 'It reaches none, but binds later visits. The reply asks for another address.'
    : `${reaches > records.length ? `The first ${records.length} of the ${reaches}` : 'All'} that it reaches.`;
  return section('records', 'Its records', lead, lines(entries));
}

function reply({ id, state, answeredAt, reply: { to, subject, body } }: RequestDetail): Html {
  const mail = `mailto:${encodeURIComponent(to).replace('%40', '@')}?subject=${encodeURIComponent(subject.toWellFormed())}&body=${encodeURIComponent(body.toWellFormed().replaceAll('\n', '\r\n'))}`;
  const close: Content =
    state !== 'open' &&
    answeredAt === null &&
    button('Mark as answered', {
      method: 'POST',
      path: `/requests/${id}/answer`,
      alsoForm: WORDS,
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
    ['From', email || 'deleted a year after the request was closed'],
    ['Site', site && readable(site)],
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
    body: html`<div class="pair"><div class="stack">${asked}${reached(request)}${writing(request)}${state === 'open' ? decision(request) : request.reading === 'stopped' && lifting(request)}</div>${reply(request)}</div>`,
  };
};
