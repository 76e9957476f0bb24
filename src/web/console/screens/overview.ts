import { sizeOfRefresh } from '../../../app/batches.js';
import { counts, requireList } from '../../../app/records.js';
import { QUESTION_KINDS } from '../../../model/edits.js';
import type { SourceStatus } from '../../../model/source.js';
import { type Content, count, counted, day, type Html, html } from '../../../output/html.js';
import { SOURCE_TONES } from '../../../output/items/source-words.js';
import { coverage, knownFacts, type LinkTo, outcomes, tiles } from '../../../output/report/overview.js';
import { section } from '../../../output/report/shell.js';
import type { Screen, ScreenRequest } from '../layout.js';
import { address, badge, button, lines, linkButton, minute, sentence, tabs } from '../parts.js';
import { unfinishedLine } from './batches.js';
import { QUEUE_TITLES, queueSizes } from './decide.js';

async function needsYou(request: ScreenRequest): Promise<Html> {
  const { requests, alerts, sources, items } = request.status;
  const sizes = await queueSizes(request);
  const line = (text: string, href: string, size = 0, remark?: Content): false | [Content, Content] =>
    size > 0 && [html`<a href="${href}">${text}</a> ${remark}`, html`<b>${count(size)}</b>`];
  const resume = button(
    'Resume',
    { method: 'POST', path: '/resume', done: 'Sites may be started again.' },
    { style: 'slim' },
  );
  const list = lines([
    ...alerts.map(({ reason, message }): [Content, Content] => [
      html`${badge(reason, 'failed')} ${message}`,
      reason === 'blocked' && resume,
    ]),
    line(
      `Owners' requests${request.query.list ? ', for all lists' : ''}`,
      '/requests',
      requests.open,
      requests.overdue > 0 && badge(`${requests.overdue} overdue`, 'failed'),
    ),
    ...(['held', ...QUESTION_KINDS] as const).map((kind) =>
      line(QUEUE_TITLES[kind], address('/decide', { kind, list: request.query.list }), sizes[kind]),
    ),
    line('Sources whose polls are overdue', '/sources', sources?.overdue),
    line('Broken sources', '/sources', sources?.broken),
    line('Items to read', '/items', items?.undecided),
  ]);
  return section(
    'needs',
    'Needs a person',
    list ? 'The most pressing first.' : 'Nothing waits for you.',
    list && html`<form>${list}</form>`,
  );
}

async function work({ home, status, batches, query }: ScreenRequest): Promise<Html> {
  const values = { list: query.list };
  const due = values.list ? await sizeOfRefresh(home, values) : status.due;
  const { running, nextDueAt, queue, linksToCheck, keys, sources } = status;
  const noun = sources ? 'source' : 'site';
  const refresh = button(
    'Refresh',
    { method: 'POST', path: '/refresh', values, next: '/batches/{id}' },
    { style: 'slim' },
  );
  const list = lines([
    ...(await batches.list()).flatMap(unfinishedLine),
    ['Being visited', counted(running, noun)],
    [
      values.list ? `Due now in ${values.list}` : 'Due now',
      html`${counted(due, noun)} ${due > 0 && !sources && refresh}`,
    ],
    status.lastRunAt !== null && ['Last run', minute(status.lastRunAt)],
    nextDueAt !== null && ['Next due', minute(nextDueAt)],
    linksToCheck > 0 && ['Booking links to check', count(linksToCheck)],
    queue && ['Queue', `${counted(queue.depth, 'job')}, ${counted(queue.workers, 'worker')}`],
    keys.rotateBy !== null && ['Rotate the key by', day(keys.rotateBy)],
    keys.proofsExpireAt !== null && ['Published proofs expire', day(keys.proofsExpireAt)],
  ]);
  return section(
    'work',
    'Running and due',
    values.list ? 'For all lists, unless one is named.' : 'In every process of this home.',
    html`<form>${list}</form>`,
  );
}

function sourceTiles(sources: Record<SourceStatus, number>): Html {
  const states = (Object.keys(sources) as SourceStatus[]).filter((state) => state === 'ok' || sources[state]);
  const items = states.map(
    (
      state,
    ) => html`<li class="${SOURCE_TONES[state]}"><a href="/sources"><b>${state === 'ok' ? 'Answering' : sentence(state)}</b> <strong>${count(sources[state])}</strong>
<span class="quiet">source${sources[state] !== 1 && 's'}</span></a></li>`,
  );
  return html`<ul class="tiles" aria-label="Sources by state">${items}</ul>`;
}

export const overviewScreen: Screen = async (request) => {
  const { home, status, query } = request;
  const now = html`<div class="pair">${await needsYou(request)}${await work(request)}</div>`;
  if (status.sources)
    return {
      title: 'Overview',
      lead: [`${sentence(status.profile)} profile · `, minute(status.at)],
      body: [sourceTiles(status.sources), now],
    };

  const { list } = query;
  await requireList(home, list);
  const found = await counts(home, { list });
  const linkTo: LinkTo = (filter, value) => html`href="${address('/sites', { [filter]: value, list })}"`;
  const lists = [{ name: undefined, records: undefined }, ...found.lists].map(({ name, records }) => ({
    text: name ?? 'All records',
    href: address('/', { list: name }),
    isCurrent: name === list,
    size: records,
  }));
  const figures = found.records
    ? [
        tiles(found, linkTo),
        now,
        html`<div class="pair">${outcomes(found, linkTo)}${coverage(found, linkTo)}</div>`,
        knownFacts(found, linkTo),
      ]
    : [
        section(
          'empty',
          'No records yet',
          html`<a href="/batches">Drop in a file of websites</a> to make the first listings.`,
          null,
        ),
        now,
      ];
  return {
    title: 'Overview',
    lead: [`${counted(found.records, 'record')} · `, minute(status.at)],
    actions: linkButton('New batch', '/batches'),
    body: [lists.length > 1 && tabs('Lists', lists), figures],
  };
};
