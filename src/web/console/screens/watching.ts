import { itemPage, listSources } from '../../../app/items.js';
import { Subjects } from '../../../language/subjects.js';
import type { ItemRecord, ItemVerdict } from '../../../model/item.js';
import { type Html, html } from '../../../output/html.js';
import { itemContent, sourcesSection } from '../../../output/items/digest.js';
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

/** The keys act on the first item. */
function entry(item: ItemRecord, at: number): Html {
  const path = `/items/${encodeURIComponent(item.id)}`;
  const mark = (verdict: ItemVerdict | null): Action => ({
    method: 'PUT',
    path: `${path}/verdict`,
    values: { verdict },
  });
  const marks = SHELVES.filter(({ verdict }) => verdict !== item.verdict).map(({ verdict, label, done, key }) =>
    button(label, { ...mark(verdict), done, undo: mark(item.verdict) }, { style: 'slim', key: at ? undefined : key }),
  );
  // A model's words are not put in the form, where saving would pass them off as a person's.
  const own = item.summaryBy === 'model' ? null : item;
  return html`<li>${itemContent(item)}<form class="row">${marks}</form>
<details><summary>Summarise</summary><form class="stack">${field('Your headline', 'headline', html`data-empty="" value="${own?.headline}"`)}
<label><span class="small">Your summary</span><textarea name="summary" rows="3" data-empty="">${own?.summary}</textarea></label>
<div class="row">${button('Save', { method: 'PUT', path: `${path}/summary`, done: 'Saved.' }, { style: 'primary' })}</div></form></details></li>`;
}

export const itemsScreen: Screen = async ({ home, query, status }) => {
  const { subject, after } = query;
  const shelf = SHELVES.find(({ verdict }) => verdict === query.verdict) ?? SHELVES[0];
  const { items, next } = await itemPage(home, { verdict: shelf.verdict, subject, after, limit: PAGE });
  const subjects = [undefined, ...new Subjects(home.settings.subjects).names].map((name) => ({
    text: name ?? 'Every subject',
    href: address('/items', { verdict: shelf.verdict, subject: name }),
    isCurrent: name === subject,
  }));
  const shelves = SHELVES.map(({ verdict, title }) => ({
    text: title,
    href: address('/items', { verdict, subject }),
    isCurrent: verdict === shelf.verdict,
    size: subject ? undefined : status.items?.[verdict ?? 'undecided'],
  }));
  const none = next ? 'None among the latest. Older ones may follow.' : 'There are none.';
  return {
    title: 'Items',
    actions: tabs('Decisions', shelves),
    body: [
      subjects.length > 1 && tabs('Subjects', subjects),
      section('items', `${shelf.title}${subject ? `: ${subject}` : ''}`, items.length ? 'The latest first.' : none, [
        items.length > 0 && html`<ul class="items">${items.map(entry)}</ul>`,
        pager('/items', query, next),
      ]),
    ],
  };
};

export const sourcesScreen: Screen = async ({ home }) => ({
  title: 'Sources',
  lead: 'Those that need a person first. "knockfirst watch" polls them.',
  body: sourcesSection(await listSources(home)),
});
