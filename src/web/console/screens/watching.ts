import { ownTextOf } from '../../../app/item-edits.js';
import { type Counted, countsBySubject, editorPage, listSources } from '../../../app/items.js';
import type { EditedItem, ItemRecord, ItemVerdict } from '../../../model/item.js';
import { type Content, count, type Html, html } from '../../../output/html.js';
import { citationOf } from '../../../output/items/citations.js';
import { itemContent, sourcesSection } from '../../../output/items/digest.js';
import { ITEM_FILES } from '../../../output/items/export.js';
import { linkTextOf } from '../../../output/items/records.js';
import type { SourceSummary } from '../../../output/items/source-words.js';
import { section } from '../../../output/report/shell.js';
import type { Action } from '../browser.js';
import type { Screen } from '../layout.js';
import { address, button, field, pager, tabs } from '../parts.js';

const PAGE = 30;
const SHELVES = [
  { verdict: null, title: 'To read', label: 'Put back', done: 'Put back.', key: 'p' },
  { verdict: 'kept', title: 'Kept', label: 'Keep', done: 'Kept.', key: 'k' },
  { verdict: 'dismissed', title: 'Dismissed', label: 'Dismiss', done: 'Dismissed.', key: 'd' },
] as const;

/** Every button sends the whole form, so a decision saves what has been typed. Save comes first, to be the one that Enter presses. */
function editorForm(item: EditedItem, record: ItemRecord): Html {
  const path = `/items/${encodeURIComponent(item.id)}`;
  const own = ownTextOf(item);
  const marks = SHELVES.filter(({ verdict }) => verdict !== item.verdict).map(({ verdict, label, done, key }) => {
    const undo: Action = { method: 'PUT', path, values: { verdict: item.verdict }, about: linkTextOf(record) };
    const values = { verdict, was: { ...own, verdict: item.verdict } };
    return button(label, { method: 'PUT', path, values, done, undo }, { style: 'slim', key });
  });
  const area = (label: string, name: 'summary' | 'note', rows: number): Html =>
    html`<label><span class="small">${label}</span><textarea name="${name}" rows="${rows}" dir="auto" autocomplete="off" data-own data-empty="">${own[name]}</textarea></label>`;
  return html`<form data-item="${item.id}"><details><summary>Summarise or add a note</summary><div class="stack">
${field('Your headline', 'headline', html`dir="auto" data-own data-empty="" value="${own.headline}"`)}
${area('Your summary', 'summary', 3)}${area('Your note', 'note', 2)}
<div class="row">${button('Save', { method: 'PUT', path, values: { was: own }, done: 'Saved.' }, { style: 'primary' })}</div></div></details>
<div class="row">${marks}</div></form>`;
}

function citation(record: ItemRecord): Html {
  const id = `citation-${record.id}`;
  return html`<p class="panel citation"><span id="${id}" dir="auto">${citationOf(record, 'text')}</span> <button class="button slim" type="button" data-copy="${id}">Copy citation</button></p>`;
}

function keptDownloads(subject: string | undefined): Html {
  const links = Object.entries(ITEM_FILES).map(
    ([format, { label }]) =>
      html` <a href="${address('/v1/items/export', { format, verdict: 'kept', subject })}">${label}</a>`,
  );
  return html`<p class="row"><span class="quiet">Download</span>${links}</p>`;
}

/** `at` is when the page was made, so an item that arrives later is not dismissed unseen. */
function dismissRest(at: string, subject: string | undefined): Html {
  const path = `/items/dismissals/${at}`;
  const action: Action = {
    method: 'PUT',
    path,
    values: { subject },
    confirm: `Dismiss every item that is still to read${subject ? ` under ${subject}` : ''}, on later pages too?`,
    done: 'Dismissed the rest.',
    next: address('/items', { subject }),
    undo: { method: 'DELETE', path, about: 'the rest' },
  };
  return html`<form class="row pages">${button('Dismiss the rest', action, { style: 'slim' })}</form>`;
}

function subjectTabs({ sizes, isWhole }: Counted, verdict: ItemVerdict | null, subject: string | undefined): Content {
  const named = Array.from(sizes, ([name, size]) => ({
    text: isWhole ? name : `${name} (${count(size)}+)`,
    size: isWhole ? size : undefined,
    href: address('/items', { verdict, subject: name }),
    isCurrent: name === subject,
  }));
  const every = { text: 'Every subject', href: address('/items', { verdict }), isCurrent: !subject };
  return named.length > 0 && tabs('Subjects', [every, ...named]);
}

export const itemsScreen: Screen = async ({ home, query, status }) => {
  const { subject, after } = query;
  const { verdict, title } = SHELVES.find(({ verdict }) => verdict === query.verdict) ?? SHELVES[0];
  const { items, next } = await editorPage(home, { verdict, subject, after, limit: PAGE });
  const shelves = SHELVES.map((shelf) => ({
    text: shelf.title,
    href: address('/items', { verdict: shelf.verdict, subject }),
    isCurrent: shelf.verdict === verdict,
    size: subject ? undefined : status.items?.[shelf.verdict ?? 'undecided'],
  }));
  const entries = items.map(
    ({ item, record }) =>
      html`<li>${itemContent(record)}${verdict === 'kept' && citation(record)}${editorForm(item, record)}</li>`,
  );
  const none = next ? 'None among the latest. Older ones may follow.' : 'There are none.';
  return {
    title: 'Items',
    actions: tabs('Decisions', shelves),
    body: [
      subjectTabs(await countsBySubject(home, verdict), verdict, subject),
      section('items', `${title}${subject ? `: ${subject}` : ''}`, items.length ? 'The latest first.' : none, [
        items.length > 0 && [
          verdict === 'kept' && keptDownloads(subject),
          html`<ul class="items">${entries}</ul>`,
          verdict === null && dismissRest(status.at, subject),
        ],
        pager('/items', query, next),
      ]),
    ],
  };
};

/** A source whose whole list is no longer used would otherwise stay overdue. */
function removal({ url, state }: SourceSummary): Content {
  const action: Action = { method: 'POST', path: '/sources/removals', values: { url }, done: 'Marked as removed.' };
  return (
    (state === 'overdue' || state === 'broken') &&
    html`<form>${button('Mark as removed', action, { style: 'slim' })}</form>`
  );
}

export const sourcesScreen: Screen = async ({ home }) => ({
  title: 'Sources',
  lead: 'Those that need a person first.',
  body: sourcesSection(await listSources(home), removal),
});
