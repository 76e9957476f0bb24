// The Items screen's own script and style. The functions run in the browser, so they may use only each other.

function textFieldsIn(form: Element): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>('[data-own]')];
}

function draftKeyOf({ form, name }: HTMLInputElement): string {
  return `item ${form?.dataset.item} ${name}`;
}

/** What was typed and not saved outlasts a reload. If other text was saved meanwhile, the form shows both. */
function keepItemDraft(field: HTMLInputElement): void {
  const key = draftKeyOf(field);
  const saved = field.defaultValue;
  const draft: { text: string; was: string } | null = JSON.parse(sessionStorage.getItem(key) ?? 'null');
  if (draft && draft.text !== draft.was && draft.text.trim() !== saved) {
    field.value = draft.text;
    field.closest('details')?.setAttribute('open', '');
    const other = saved ? `Saving it replaces what was saved since: “${saved}”` : 'The saved text was deleted since.';
    const textContent = `Not saved yet. ${draft.was === saved ? '' : other}`;
    field.parentElement?.after(Object.assign(document.createElement('p'), { className: 'small unsaved', textContent }));
  }
  field.addEventListener('input', () => sessionStorage.setItem(key, JSON.stringify({ text: field.value, was: saved })));
}

/** Marks the item that the keys act on: the one with the focus, else the first that starts on the screen. None while a form in view is open. */
function markCurrentItem(): void {
  const items = [...document.querySelectorAll<HTMLElement>('.items > li')];
  const inView = items.filter((item) => {
    const { top, bottom } = item.getBoundingClientRect();
    const readable = Math.min(bottom - top, 100);
    return top >= -16 ? top + readable <= innerHeight : bottom > innerHeight - readable;
  });
  const isTyping = [...document.querySelectorAll('.items details[open]')].some((details) => {
    const { top, bottom } = details.getBoundingClientRect();
    return (bottom > 0 && top < innerHeight) || details.contains(document.activeElement);
  });
  const current = !isTyping && (inView.find((item) => item.contains(document.activeElement)) ?? inView[0]);
  for (const item of items) {
    item.classList.toggle('current', item === current);
    for (const button of item.querySelectorAll('button:has(kbd)'))
      button.ariaKeyShortcuts =
        item === current ? (button.querySelector('kbd')?.textContent?.toLowerCase() ?? '') : null;
  }
}

function startItems(): void {
  const forms = [...document.querySelectorAll<HTMLFormElement>('form[data-item]')];
  if (!forms.length) return;
  let sent: HTMLFormElement | null = null;
  for (const form of forms) {
    textFieldsIn(form).forEach(keepItemDraft);
    const summary = form.querySelector('summary');
    summary?.addEventListener('click', (event) => {
      event.preventDefault();
      if (summary.parentElement?.toggleAttribute('open')) textFieldsIn(form)[0]?.focus();
      markCurrentItem();
    });
  }
  const main = document.getElementById('main');
  // This hears of a form before it is sent, and one call runs at a time.
  document.addEventListener('submit', ({ target }) => {
    if (!main?.ariaBusy) sent = target as HTMLFormElement;
  });
  document.addEventListener('input', ({ target }) => {
    if (sent?.contains(target as Element)) sent = null;
  });
  new MutationObserver(() => {
    if (!main?.ariaBusy) sent = null;
  }).observe(main as Node, { attributeFilter: ['aria-busy'] });
  addEventListener('pagehide', () => {
    for (const field of sent ? textFieldsIn(sent) : []) sessionStorage.removeItem(draftKeyOf(field));
    sessionStorage.setItem('item place', String(sent ? forms.indexOf(sent) : -1));
  });
  // The item that takes a long one's place may start above the screen, and would be passed over.
  addEventListener('load', () => {
    const next = forms[Number(sessionStorage.getItem('item place') ?? -1)]?.parentElement;
    requestAnimationFrame(() => next && next.getBoundingClientRect().top < 0 && next.scrollIntoView());
  });
  for (const event of ['scroll', 'resize', 'focusin', 'keydown'])
    addEventListener(event, markCurrentItem, { capture: true, passive: true });
  markCurrentItem();
}

export const ITEMS_SCRIPT = `${[textFieldsIn, draftKeyOf, keepItemDraft, markCurrentItem, startItems].join('\n')}\nstartItems();`;

export const EDITOR_STYLE = `
.items > li:not(.current) kbd { display: none; }
.items form .slim { min-width: 7.25rem; }
@media (hover: hover) { .items > li.current { margin-left: -.7rem; padding-left: .7rem; box-shadow: inset 3px 0 var(--accent); } }
.items form { display: grid; grid-template-columns: minmax(0, 1fr); gap: .4rem; }
.items summary { width: fit-content; }
.items details[open] { margin-bottom: .5rem; }
.items .unsaved { margin-top: -.6rem; color: var(--held); }
.citation { display: flex; flex-wrap: wrap; gap: .5rem .75rem; align-items: center; }
.citation span { flex: 1 1 18rem; }
#items > p.row, #items > form:not(:last-child) { margin-bottom: .75rem; }
`;
