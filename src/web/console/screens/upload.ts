// The preview of a file. Its choices are in the page's address, so the file is sent once and the Back button works.

import { findList } from '../../../app/find-rows.js';
import { type ListPlan, type ListSummary, lists, MAX_NAMED } from '../../../app/lists.js';
import { counts } from '../../../app/records.js';
import { type Preview, previewOf } from '../../../app/uploads.js';
import { headersOf, mergeChoices } from '../../../input/choices.js';
import { withAdvice } from '../../../model/advice.js';
import { COLUMN_ROLES, type ColumnChoices, type ColumnRole } from '../../../model/column-roles.js';
import { type Content, count, counted, type Html, html } from '../../../output/html.js';
import { section } from '../../../output/report/shell.js';
import { CONSOLE_ADVICE } from '../../api/advice.js';
import type { Screen, ScreenRequest } from '../layout.js';
import { badge, button, field, linkButton, pager, sentence, shortUrl, table } from '../parts.js';

type Query = ScreenRequest['query'];

const ROLE_WORDS: Record<ColumnRole, string> = {
  url: 'Website',
  id: 'Id',
  country: 'Country',
  kind: 'Own site or service',
  name: 'Business name',
  phone: 'Phone',
  address: 'Whole address',
  street: 'Street',
  street2: 'Second line of the address',
  number: 'House number',
  locality: 'Town',
  postalCode: 'Postcode',
  hours: 'Hours',
  latitude: 'Latitude',
  longitude: 'Longitude',
  geometry: 'Geometry',
  none: 'No role',
};

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  macintosh: 'Old Mac',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'utf-16le': 'Unicode',
};

/** A column's field is `role:HEADER`. Its value is a role that has just been picked, or one of these before a role. */
const [ROLE, EARLIER, DETECTED] = ['role:', 'earlier:', 'detected:'];
/** The value of `list` is a name after this mark, or `new`. */
const STORED = ':';

/** A role that has just been picked is taken from the column that had it, but a file can have several phones. */
function choicesIn(query: Query): ColumnChoices {
  function withMark(mark: string): ColumnChoices {
    const choices: ColumnChoices = {};
    for (const [name, value] of Object.entries(query)) {
      const role = name.startsWith(ROLE) && COLUMN_ROLES.find((one) => mark + one === value);
      if (role) choices[role] = [...headersOf(choices, role), name.slice(ROLE.length)];
    }
    return choices;
  }
  const [earlier, picked] = [withMark(EARLIER), withMark('')];
  if (picked.phone) picked.phone = [earlier, withMark(DETECTED), picked].flatMap((one) => headersOf(one, 'phone'));
  return mergeChoices(earlier, query.noIds === 'true' ? { id: [], ...picked } : picked);
}

function select(name: string, options: [value: string, text: string][], current: string, label: Content): Html {
  const items = options.map(
    ([value, text]) => html`<option value="${value}"${value === current && html` selected`}>${text}</option>`,
  );
  return html`<label>${label}<select name="${name}">${items}</select></label>`;
}

function tick(label: string, name: string, isOn = false): Html {
  return html`<label class="check"><input type="checkbox" name="${name}"${isOn && html` checked`}> ${label}</label>`;
}

function roleFields({ columns, sample }: Preview, choices: ColumnChoices): Content {
  const fields = columns.map(({ name, role: seen }) => {
    const chosen = COLUMN_ROLES.find((one) => headersOf(choices, one).includes(name));
    const role = chosen ?? seen;
    const current = chosen ? EARLIER + role : role === 'phone' ? DETECTED + role : '';
    const options = COLUMN_ROLES.map((one): [string, string] => [one === role ? current : one, ROLE_WORDS[one]]);
    const cells = sample.map(
      (row) => row.columns[name] ?? { url: row.url, id: row.id, country: row.country }[role as string],
    );
    const example = cells.find(Boolean)?.slice(0, 80);
    return select(
      ROLE + name,
      options,
      current,
      html`<span><bdi>${name}</bdi><bdi class="small">${example}</bdi></span>`,
    );
  });
  return html`<div class="roles">${fields}</div>`;
}

/** "Salons (2).csv" is what a browser calls a second download of "Salons.csv". */
const stemOf = (name: string): string => name.replace(/( ?\(\d+\))?\.\w{1,10}$/, '').trim() || 'list';

function planTiles({ added, changed, unchanged, unusable, removed, isNewList }: ListPlan): Html {
  const tiles: [tone: string, label: string, rows: number][] = [
    ['listed', 'New', added],
    ['deferred', 'Changed', changed],
    ['stopped', 'Unchanged', unchanged],
    ['failed', 'Unusable', unusable],
    ['held', 'Not in this file', removed],
  ];
  const items = tiles
    .filter(([, label, rows]) => rows || !isNewList || label === 'New')
    .map(
      ([tone, label, rows]) =>
        html`<li class="${tone}"><div><b>${label}</b> <strong>${count(rows)}</strong></div></li>`,
    );
  return html`<ul class="tiles" id="plan" aria-label="What would happen">${items}</ul>`;
}

function startForm(plan: ListPlan, values: Record<string, unknown>): Html {
  const { list, isNewList, removed, corrections, incomplete, repeated, taken, reading } = plan;
  const loss = `${counted(removed, 'row')}${corrections ? ` and ${counted(corrections, 'correction')}` : ''}`;
  const given = isNewList ? { newList: true } : { list, yes: true, maxRemoved: removed };
  const start = { method: 'POST', path: '/batches', values: { ...values, ...given }, next: '/batches/{id}' } as const;
  return html`<form class="stack">${isNewList && field('Name of the new list', 'list', html`value="${list}" required maxlength="100"`)}
${taken > 0 && html`<p>Rows that are in no list and move into this one, with their corrections: ${count(taken)}.</p>`}
${repeated > 0 && html`<p>Rows that repeat an earlier one, and add no record: ${count(repeated)}. If they are different places, choose a column of ids.</p>`}
${incomplete && !isNewList && html`<p class="panel">No row will be removed, since this file may be incomplete: ${incomplete}</p>`}
${removed > 0 && html`<div class="panel stack"><p>This file lacks <a href="#missing">${counted(removed, 'row')}</a> of the list. Nothing is removed unless you say yes, and removing cannot be undone.</p>${tick(`Yes, remove ${loss}`, 'prune')}</div>`}
${tick('Make a record for each branch of a chain', 'branches', reading.branches)}
${tick('Visit sites that were visited in the last 24 hours', 'again')}
<div class="row">${button('Start the batch', start, { style: 'primary' })}${linkButton('Another file', '/batches')}</div></form>`;
}

/** A long table scrolls in its own box. */
const boxed = (label: string, content: Content): Html =>
  html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0">${content}</div>`;

function details(plan: ListPlan, { sample }: Preview, { id, query }: ScreenRequest): Content {
  const { removed, removedRows, unusable, unusableRows } = plan;
  const skipped = Number(query.after) || 0;
  const missing = removedRows.map(({ key, id, url, name, corrections }) => [
    html`<a class="name" href="/sites/${key}"><bdi>${name ?? (shortUrl(url) || id)}</bdi></a>`,
    id,
    shortUrl(url),
    corrections > 0 && badge(counted(corrections, 'correction'), 'held'),
  ]);
  const slips = unusableRows.map(({ id, problem, kept }) => [problem, id, kept ? 'Its stored row stays' : 'Fails']);
  const next = skipped + MAX_NAMED < unusable ? String(skipped + MAX_NAMED) : null;
  const first = sample.map(({ id, hasId, url, country, known }) => [
    hasId ? id : html`<span class="quiet">None</span>`,
    url,
    country,
    Object.values(known ?? {}).join(' · '),
  ]);
  return [
    removed > 0 &&
      section(
        'missing',
        'Not in this file',
        `Rows with corrections come first.${removed > MAX_NAMED ? ` These are the first ${count(MAX_NAMED)}.` : ''}`,
        boxed('Rows that the file lacks', table(['Row', '~Id', '~Website', 'At stake'], missing)),
      ),
    unusable > 0 &&
      section('problems', 'Rows that cannot be used', 'None of them changes a stored row that works.', [
        boxed('Unusable rows', table(['What is wrong', '~Id', 'Result'], slips)),
        pager(`/uploads/${id}`, query, next),
      ]),
    section(
      'sample',
      'The first rows',
      'As they were read.',
      table(['Id', 'Website', '~Country', '~Your facts'], first),
    ),
  ];
}

function listFields(all: ListSummary[], list: ListSummary | undefined, { encoding = '' }: Query): Html {
  const small = (text: string): Html => html`<span class="small">${text}</span>`;
  const offered = all.map(({ name, records }): [string, string] => [
    STORED + name,
    `${name} (${counted(records, 'row')})`,
  ]);
  const encodings = Object.entries(ENCODINGS).map(([label, words]): [string, string] => [label, `${words} (${label})`]);
  const usual = list?.encoding ? `UTF-8 or ${list.encoding}` : 'UTF-8';
  return html`<div class="row">${select('list', [['new', 'A new list'], ...offered], list ? STORED + list.name : 'new', small('List'))}
${select('encoding', [['', usual], ...encodings], encoding, small('Encoding'))}</div>`;
}

export const uploadScreen: Screen = async (request) => {
  const { home, uploads, id, query } = request;
  const upload = uploads.get(id);
  const all = await lists(home);
  const stem = stemOf(upload.name);
  const fromSameFile = all.find(({ file }) => file !== undefined && stemOf(file) === stem);
  const wanted = query.list ?? STORED + (fromSameFile ?? (await findList(home, stem))).name;
  const list = all.find(({ name }) => STORED + name === wanted);
  let name = list?.name ?? stem;
  for (let copy = 2; !list && !(await findList(home, name)).isNew; copy++) name = `${stem} ${copy}`;
  const hasUnlisted = !list && (await counts(home)).records > all.reduce((sum, { records }) => sum + records, 0);

  const columns = mergeChoices(upload.choices.columns, choicesIn(query));
  const takeUnlisted = hasUnlisted && query.takeUnlisted !== 'false';
  const options = { columns, encoding: query.encoding ?? upload.choices.encoding, takeUnlisted };
  const skipUnusable = Math.max(0, Math.floor(Number(query.after)) || 0);
  const preview = await previewOf(home, upload, { ...options, list: name, prune: true, skipUnusable });
  const { plan, fault } = preview;
  const lacksIds = query.noIds === 'true';
  const choices = html`<form class="stack" data-auto>${listFields(all, list, query)}
${hasUnlisted && tick('Move in the rows of this file that are in no list', 'takeUnlisted', takeUnlisted)}
${roleFields(preview, columns)}
${lacksIds || (fault && list?.columns?.id?.length) ? tick('This file has no column of ids', 'noIds', lacksIds) : null}</form>`;
  const start = plan
    ? section(
        'start',
        'Start',
        'Each site is asked first, and read only if it agrees.',
        startForm(plan, { upload: id, ...options }),
      )
    : section(
        'start',
        'This file cannot be read yet',
        'It is kept while you change the choices.',
        html`<div class="stack"><p class="error" role="alert">${sentence(withAdvice(fault, CONSOLE_ADVICE))}</p><div class="row">${linkButton('Another file', '/batches')}</div></div>`,
      );
  const reading = section(
    'columns',
    'How it is read',
    'The list remembers these choices. Names, phones, addresses and hours are compared with the sites, and all other columns come back as they are.',
    choices,
  );
  return {
    title: upload.name,
    lead: `${plan ? `${counted(plan.rows, 'row')}${plan.unusable ? `, of which ${count(plan.unusable)} cannot be used` : ''}. ` : ''}Nothing has been stored or visited yet.`,
    body: [
      plan && planTiles(plan),
      html`<div class="pair tops">${plan ? [reading, start] : [start, reading]}</div>`,
      plan && details(plan, preview, request),
    ],
  };
};
