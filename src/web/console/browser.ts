// This file's functions run in the operator's browser. Their source is put in the page, so they may use only each other.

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
  undo?: Action;
}

/** What a tab remembers from page to page. */
interface Memory {
  notice?: string;
  undos: { action: Action; page: string }[];
}

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function remember(change: (memory: Memory) => void): void {
  const memory: Memory = JSON.parse(sessionStorage.getItem('memory') ?? '{"undos":[]}');
  change(memory);
  sessionStorage.setItem('memory', JSON.stringify({ ...memory, undos: memory.undos.slice(-50) }));
}

/** Gives the reply, or shows its error inside `where` and gives nothing. One call runs at a time. */
async function call(path: string, request: RequestInit, where: Element): Promise<Record<string, string> | undefined> {
  const main = byId('main');
  if (main.ariaBusy) return;
  main.ariaBusy = 'true';
  for (const old of document.querySelectorAll('.error')) old.remove();
  const reply = await fetch(`/v1${path}`, request)
    .then((response) => response.json())
    .catch(() => ({ error: { message: 'the console does not answer. Is it still running?' } }));
  if (!reply.error) return reply;
  main.ariaBusy = null;
  const textContent = reply.error.message.replace(/^./, (first: string) => first.toUpperCase());
  where.append(Object.assign(document.createElement('p'), { className: 'error', role: 'alert', textContent }));
}

async function perform(action: Action, values: Record<string, unknown>, where: Element, page?: string): Promise<void> {
  const { method, path, undo } = action;
  const body = method === 'DELETE' ? undefined : JSON.stringify({ ...values, ...action.values });
  const reply = await call(path, { method, body, headers: { 'content-type': 'application/json' } }, where);
  if (!reply) return;
  if (undo?.values?.why) undo.values.who = values.who;
  remember((memory) => {
    memory.notice = action.attempts?.[reply.attempt ?? ''] ?? action.done;
    if (undo) memory.undos.push({ action: undo, page: location.href });
    else if (!page) memory.undos = [];
  });
  const next = page ?? action.next?.replace('{id}', reply.id ?? '') ?? location.href;
  if (next === location.href) location.reload();
  else location.assign(next);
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
  const values = { ...valuesOf(form), ...(action?.alsoForm && valuesOf(byId(action.alsoForm) as HTMLFormElement)) };
  if (typeof values.who === 'string') localStorage.setItem('who', values.who);
  if (form.id === 'upload') upload(form);
  else if (!action) location.assign(`?${new URLSearchParams(values as Record<string, string>)}`);
  else if (!action.confirm || confirm(action.confirm)) perform(action, values, form);
}

function undoLast(): void {
  if (byId('main').ariaBusy) return;
  remember(({ undos }) => {
    const last = undos.pop();
    if (last) perform({ done: 'Undone.', ...last.action }, {}, byId('notice'), last.page);
  });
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

/** Keeps `#live` up to date, and loads the page again once that has gone from it. */
async function follow(): Promise<void> {
  if (!document.hidden && !byId('main').ariaBusy) {
    const text = await fetch(location.href).then((response) => response.text(), String);
    const page = new DOMParser().parseFromString(text, 'text/html');
    const fresh = page.getElementById('live');
    if (!fresh && page.getElementById('main')) return location.reload();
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

function start(): void {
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
  remember((memory) => {
    byId('notice').hidden = !memory.notice;
    byId('notice-text').textContent = memory.notice ?? '';
    byId('undo').hidden = !memory.undos.length;
    memory.notice = undefined;
  });
}

const FUNCTIONS = [
  byId,
  remember,
  call,
  perform,
  valuesOf,
  upload,
  onSubmit,
  undoLast,
  onKey,
  follow,
  keepDraft,
  start,
];
export const SCRIPT = `${FUNCTIONS.join('\n')}\nstart();`;
