import type { Settings } from '../../config/settings.js';
import { readable } from '../../model/readable-url.js';
import { scopeText } from '../../model/restriction.js';
import { REQUEST_KINDS, type RequestKind, type Scope } from '../../model/store/owners.js';
import { type Content, type Html, html } from '../../output/html.js';
import { coverageText, KIND_LABELS, ownPageText } from '../../owners/answer.js';
import { type FieldError, MAX_MESSAGE_CHARS, type Submission } from '../../owners/submission.js';
import { layout, pathsOf } from './layout.js';

const HINTS: Record<RequestKind, string> = {
  stop: 'We pause at once, and stop for good when it is confirmed.',
  takedown: 'The same, and we delete what we have read.',
  permit: 'Let us read your own site for a year, although its terms forbid crawlers. You prove that it is yours.',
  problem: 'A wrong fact, too many requests, or anything else.',
};

function siteInput(value: string, attributes: Content): Html {
  return html`<input id="site" name="site" inputmode="url" autocapitalize="none" spellcheck="false" maxlength="2000" value="${value}"${attributes}>`;
}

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
<div class="field"><label for="site">Your site<span class="hint">Its name, like example.com, covers the whole site. If your page is on a booking or listing service, give that page’s full address: only your business there is covered. One address at a time, please.</span></label>
${note('site')}${siteInput(typed.site, mark('site'))}</div>
<div class="field"><label for="email">Your e-mail address<span class="hint">Used only to answer you, and deleted a year after your request is closed.</span></label>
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

function hiddenFields(typed: Partial<Submission>): Html[] {
  return Object.entries(typed).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);
}

/** Asks somebody who has named a whole service for their own page on it. */
export function ownPagePage(settings: Settings, typed: Submission, scope: Scope): string {
  const { site, ...rest } = typed;
  const { requests } = pathsOf(settings.bot);
  return stepPage(
    settings,
    'Which page is yours?',
    html`<p class="lead">${ownPageText(scope)} Nothing has been sent yet.</p>
<form class="card" method="post" action="${requests}">${hiddenFields(rest)}<input type="hidden" name="step" value="preview">
<div class="field"><label for="site">Your own page<span class="hint">Open your business’s page there, and copy its full address.</span></label>
${siteInput(site, html` required autofocus`)}</div><button>Continue</button></form>
<form method="post" action="${requests}">${hiddenFields(typed)}<button class="quiet">I run the whole of ${readable(scopeText(scope))}</button></form>`,
  );
}

/** Says what a request for a part of a host would cover, before it is sent. */
export function previewPage(settings: Settings, typed: Submission, scope: Scope): string {
  return stepPage(
    settings,
    'Not sent yet',
    html`<p class="lead">${coverageText(scope)}</p>
<p>If the whole site is yours, change the address to <strong>${readable(scope.host)}</strong>.</p>
<form method="post" action="${pathsOf(settings.bot).requests}">${hiddenFields(typed)}
<button>Send the request</button> <button class="quiet" name="step" value="edit">Change it</button></form>`,
  );
}
