// This file's functions run in the operator's browser. Their source is put in the page, so they may use only each other.

import { ITEMS_SCRIPT } from './screens/items-browser.js';

/** A call of the API, as a form's `data-action` holds it. The form's fields are added to `values`. */
export interface Action {
  method: 'POST' | 'PUT' | 'DELETE';
  path: string;
  values?: Record<string, unknown>;
  /** The id of another form, whose fields are sent too. */
  alsoForm?: string;
  /** Asked first. */
  confirm?: string;
  /** Said on the next page. */
  done?: string;
  /** Chosen from by the reply's `attempt`, in place of `done`. */
  attempts?: Record<string, string>;
  /** Where to go afterwards, with `{id}` from the reply. By default the page is loaded again. */
  next?: string;
  /** Takes it back. A button that has this is a decision, and ignores presses while its page is new. */
  undo?: Action;
  /** Of an `undo`: what was decided about, such as a site's name. The Undo button shows it. */
  about?: string;
}

/** What a tab remembers from page to page. */
interface Memory {
  notice?: string;
  /** The name of the field whose change loaded this page. */
  focus?: string;
  undos: { action: Action; page: string }[];
}

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function recall(): Memory {
  return JSON.parse(sessionStorage.getItem('memory') ?? '{"undos":[]}');
}

function remember(change: (memory: Memory) => void): void {
  const memory = recall();
  change(memory);
  sessionStorage.setItem('memory', JSON.stringify({ ...memory, undos: memory.undos.slice(-50) }));
}

function alertOf(textContent: string): HTMLElement {
  return Object.assign(document.createElement('p'), { className: 'error', role: 'alert', textContent });
}

/** Gives the reply, or shows its error inside `where` and gives nothing. One call runs at a time. */
async function call(
  path: string,
  request: RequestInit,
  where: Element,
  onError?: (code?: string) => void,
): Promise<Record<string, string> | undefined> {
  const main = byId('main');
  if (main.ariaBusy) return;
  main.ariaBusy = 'true';
  for (const old of document.querySelectorAll('.error')) old.remove();
  const reply = await fetch(`/v1${path}`, request)
    .then((response) => response.json())
    .catch(() => ({ error: { message: 'the console does not answer. Is it still running?' } }));
  if (!reply.error) return reply;
  main.ariaBusy = null;
  where.append(alertOf(reply.error.message.replace(/^./, (first: string) => first.toUpperCase())));
  onError?.(reply.error.code);
}

function requestOf({ method, values }: Action, fields: Record<string, unknown> = {}): RequestInit {
  const body = method === 'DELETE' ? undefined : JSON.stringify({ ...fields, ...values });
  return { method, body, headers: { 'content-type': 'application/json' } };
}

function go(next: string): void {
  if (next === location.href) location.reload();
  else location.assign(next);
}

async function perform(action: Action, values: Record<string, unknown>, where: Element): Promise<void> {
  const { path, undo } = action;
  const reply = await call(path, requestOf(action, values), where);
  if (!reply) return;
  if (undo?.values?.why) undo.values.who = values.who;
  remember((memory) => {
    memory.notice = action.attempts?.[reply.attempt ?? ''] ?? action.done;
    if (undo) memory.undos.push({ action: undo, page: location.href });
  });
  go(action.next?.replace('{id}', reply.id ?? '') ?? location.href);
}

/** An empty field is left out, unless its `data-empty` says what to send for it. */
function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const field of form.querySelectorAll<HTMLInputElement>('[name]')) {
    const value = field.type === 'checkbox' ? field.checked : field.value.trim() || field.dataset.empty;
    if (value !== undefined) values[field.name] = value;
  }
  return values;
}

async function upload(form: HTMLFormElement): Promise<void> {
  const file = form.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
  if (!file) return;
  const query = new URLSearchParams({ ...valuesOf(form), name: file.name });
  const reply = await call(`/uploads?${query}`, { method: 'POST', body: file }, form);
  if (reply) location.assign(`/uploads/${reply.id}`);
}

function onSubmit(event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const action: Action | null = JSON.parse(event.submitter?.dataset.action ?? 'null');
  const other = action?.alsoForm ? (byId(action.alsoForm) as HTMLFormElement) : null;
  if (other && !other.reportValidity()) return;
  const values = { ...valuesOf(form), ...(other && valuesOf(other)) };
  if (typeof values.who === 'string') localStorage.setItem('who', values.who);
  if (form.id === 'upload') upload(form);
  else if (!action) location.assign(`?${new URLSearchParams(values as Record<string, string>)}`);
  else if (!action.confirm || confirm(action.confirm)) perform(action, values, form);
}

/** Says what has just happened. The last decision can be undone from the screen on which it was made. */
function showNotice(): void {
  remember((memory) => {
    const last = memory.undos.at(-1);
    const canUndo = last && new URL(last.page).pathname === location.pathname;
    byId('notice').hidden = !memory.notice && !canUndo && !byId('notice').querySelector('.error');
    byId('notice-text').textContent = memory.notice ?? '';
    byId('undo').hidden = !canUndo;
    byId('undo-text').textContent = last?.action.about ? `Undo: ${last.action.about}` : 'Undo';
    memory.notice = undefined;
  });
}

/** An undo that fails can be tried again, unless its decision is no longer there. */
async function undoLast(): Promise<void> {
  const last = recall().undos.at(-1);
  if (!last) return;
  const { path, about, done = '' } = last.action;
  const reply = await call(path, requestOf(last.action), byId('notice'), (code) => {
    if (code === 'not-found') remember(({ undos }) => undos.pop());
    showNotice();
  });
  if (!reply) return;
  remember((memory) => {
    memory.undos.pop();
    memory.notice = `Undone${about ? `: ${about}` : ''}. ${done}`;
  });
  go(last.page);
}

/**
 * The second half of a double click, a double tap or a bounced key can arrive after the next card has loaded, and would
 * decide it unseen. So no button takes a second click, and a decision takes no press in its page's first half second.
 */
function ignoreDoublePresses(): void {
  const decisions = [...document.querySelectorAll<HTMLElement>('[data-action]')].filter(
    ({ dataset }) => JSON.parse(dataset.action ?? '{}').undo,
  );
  for (const button of decisions) button.ariaDisabled = 'true';
  setTimeout(() => {
    for (const button of decisions) button.ariaDisabled = null;
  }, 500);
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (!button || (event.detail < 2 && !button.ariaDisabled)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', onClick, { capture: true });
}

/** A key that is held down, or typed into a field, decides nothing. */
function onKey(event: KeyboardEvent): void {
  const field = (event.target as Element).closest<HTMLElement>('input, textarea, select');
  if (event.key === 'Escape' || (event.key === 'Enter' && field?.closest('#decision'))) {
    event.preventDefault();
    field?.blur();
  }
  if (field || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z/]$/i.test(event.key)) return;
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toLowerCase()}"]`);
  if (!control?.offsetParent) return;
  event.preventDefault();
  if (control.tagName === 'INPUT') control.focus();
  else control.click();
}

/** Keeps `#live` up to date, and loads the page again once that has gone from it. Without a console, it shows nothing stale. */
async function follow(): Promise<void> {
  if (!document.hidden && !byId('main').ariaBusy) {
    const text = await fetch(location.href)
      .then((response) => (response.status === 401 ? '' : response.text()))
      .catch(() => '');
    const page = new DOMParser().parseFromString(text, 'text/html');
    const fresh = page.getElementById('live');
    if (!fresh && page.getElementById('main')) return location.reload();
    for (const control of document.querySelectorAll<HTMLElement>('[data-while-live]')) control.hidden = !fresh;
    const ended = 'The console has ended, so this page is out of date. Start it again, and open its new link.';
    if (!fresh && byId('live').textContent !== ended) byId('live').replaceChildren(alertOf(ended));
    if (fresh && !byId('live').contains(document.activeElement)) byId('live').replaceChildren(...fresh.childNodes);
  }
  setTimeout(follow, 1000);
}

/** What was typed and not yet saved outlasts a reload of the page, whichever button caused it. */
function keepDraft(field: HTMLInputElement): void {
  const key = `${location.pathname} ${field.name}`;
  const draft = sessionStorage.getItem(key);
  if (draft?.trim() === field.defaultValue.trim()) sessionStorage.removeItem(key);
  else if (draft !== null) field.value = draft;
  field.addEventListener('input', () => sessionStorage.setItem(key, field.value));
}

/** A form with `data-auto` is sent as soon as a field changes, and that field has the focus again on the next page. */
function submitOnChange(form: HTMLFormElement): void {
  form.addEventListener('change', ({ target }) => {
    remember((memory) => Object.assign(memory, { focus: (target as HTMLInputElement).name }));
    form.requestSubmit();
  });
  const changed = form.elements.namedItem(recall().focus ?? '');
  if (!(changed instanceof HTMLElement)) return;
  changed.focus();
  remember((memory) => Object.assign(memory, { focus: undefined }));
}

function start(): void {
  document.querySelectorAll<HTMLFormElement>('form[data-auto]').forEach(submitOnChange);
  document.querySelectorAll<HTMLInputElement>('[data-drafts] :is(textarea, [name=why])').forEach(keepDraft);
  addEventListener('submit', onSubmit);
  addEventListener('keydown', onKey);
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  for (const field of document.querySelectorAll<HTMLInputElement>('[name=who]'))
    field.value ||= localStorage.getItem('who') ?? '';
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]'))
    button.addEventListener('click', async () => {
      await navigator.clipboard.writeText(byId(button.dataset.copy ?? '').textContent ?? '');
      button.textContent = 'Copied';
    });
  const form = document.querySelector<HTMLFormElement>('#upload');
  form?.querySelector('[type=file]')?.addEventListener('change', () => upload(form));
  if (byId('live')) setTimeout(follow, 1000);
  byId('undo').addEventListener('click', undoLast);
  byId('close').addEventListener('click', () => Object.assign(byId('notice'), { hidden: true }));
  ignoreDoublePresses();
  showNotice();
}

const FUNCTIONS = [
  byId,
  recall,
  remember,
  alertOf,
  call,
  requestOf,
  go,
  perform,
  valuesOf,
  upload,
  onSubmit,
  showNotice,
  undoLast,
  ignoreDoublePresses,
  onKey,
  follow,
  keepDraft,
  submitOnChange,
  start,
];
export const SCRIPT = `${FUNCTIONS.join('\n')}\nstart();\n${ITEMS_SCRIPT}`;
