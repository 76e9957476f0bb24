import type { Settings } from '../../config/settings.js';
import { REQUEST_KINDS, type RequestKind, type Scope } from '../../model/store/owners.js';
import { type Content, type Html, html } from '../../output/html.js';
import { coverageText, KIND_LABELS } from '../../owners/answer.js';
import { readableScope } from '../../owners/scope.js';
import { type FieldError, MAX_MESSAGE_CHARS, type Submission } from '../../owners/submission.js';
import { layout, pathsOf } from './layout.js';

const HINTS: Record<RequestKind, string> = {
  stop: 'We pause at once, and stop for good when it is confirmed.',
  takedown: 'The same, and we delete what we have read.',
  problem: 'A wrong fact, too many requests, or anything else.',
};

export function requestForm(
  { bot }: Settings,
  typed: Submission = { kind: 'stop', site: '', email: '', message: '' },
  fault?: FieldError,
): Html {
  const note = (field: keyof Submission): Content =>
    fault?.field === field && html`<p class="fault" id="fault" role="alert">${fault.message}</p>`;
  const mark = (field: keyof Submission): Content =>
    fault?.field === field && html` aria-invalid="true" aria-describedby="fault" autofocus`;
  const choices = REQUEST_KINDS.map(
    (
      kind,
      at,
    ) => html`<label class="choice"><input type="radio" name="kind" value="${kind}" required${typed.kind === kind && ' checked'}${at === 0 && mark('kind')}>
<span>${KIND_LABELS[kind]}<span class="hint">${HINTS[kind]}</span></span></label>`,
  );
  return html`<form class="card" method="post" action="${pathsOf(bot).requests}"><input type="hidden" name="step" value="preview">
<fieldset><legend>What would you like?</legend>${note('kind')}${choices}</fieldset>
<div class="field"><label for="site">Your site<span class="hint">Its name, like example.com, covers the whole site. If your page is on a booking or listing service, give that page’s full address: only it and the pages below it are covered.</span></label>
${note('site')}<input id="site" name="site" inputmode="url" autocapitalize="none" spellcheck="false" maxlength="2000" value="${typed.site}"${mark('site')}></div>
<div class="field"><label for="email">Your e-mail address<span class="hint">Used only to answer you.</span></label>
${note('email')}<input id="email" name="email" type="email" autocomplete="email" required maxlength="254" value="${typed.email}"${mark('email')}></div>
<div class="field"><label for="message">Message<span class="hint">Needed only for a problem. You do not have to give a reason to stop us.</span></label>
${note('message')}<textarea id="message" name="message" rows="4" maxlength="${MAX_MESSAGE_CHARS}"${mark('message')}>${typed.message}</textarea></div>
<button>Send the request</button></form>`;
}

function stepPage({ bot }: Settings, title: string, main: Html): string {
  return layout(bot, `${title} – ${bot.name}`, html`<p class="kicker">${bot.name}</p><h1>${title}</h1>`, main);
}

/** The form again, with what was typed and anything that is wrong with it. */
export function formPage(settings: Settings, typed: Submission, fault?: FieldError): string {
  return stepPage(settings, fault ? 'One thing to correct' : 'Your request', requestForm(settings, typed, fault));
}

/** Says what a request for a part of a host would cover, before it is sent. */
export function previewPage(settings: Settings, typed: Submission, scope: Scope): string {
  const fields = Object.entries(typed).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return stepPage(
    settings,
    'Not sent yet',
    html`<p class="lead">${coverageText(scope)}</p>
<p>If the whole site is yours, change the address to <strong>${readableScope({ ...scope, path: '/' })}</strong>.</p>
<form method="post" action="${pathsOf(settings.bot).requests}">${fields}
<button>Send the request</button> <button class="quiet" name="step" value="edit">Change it</button></form>`,
  );
}
