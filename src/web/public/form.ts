import type { Settings } from '../../config/settings.js';
import { REQUEST_KINDS, type RequestKind } from '../../model/store/owners.js';
import { type Html, html } from '../../output/html.js';
import { KIND_LABELS } from '../../owners/answer.js';
import { MAX_MESSAGE_CHARS, type Submission } from '../../owners/requests.js';
import { layout, pathsOf } from './layout.js';

const HINTS: Record<RequestKind, string> = {
  stop: 'We pause at once, and stop for good when it is confirmed.',
  takedown: 'The same, and we delete what we have read.',
  problem: 'A wrong fact, too many requests, or anything else.',
};

export function requestForm(
  { bot }: Settings,
  typed: Submission = { kind: 'stop', site: '', email: '', message: '' },
): Html {
  const choices = REQUEST_KINDS.map(
    (
      kind,
    ) => html`<label class="choice"><input type="radio" name="kind" value="${kind}" required${typed.kind === kind && ' checked'}>
<span>${KIND_LABELS[kind]}<span class="hint">${HINTS[kind]}</span></span></label>`,
  );
  return html`<form class="card" method="post" action="${pathsOf(bot).requests}">
<fieldset><legend>What would you like?</legend>${choices}</fieldset>
<div class="field"><label for="site">Your site<span class="hint">If your page is on a booking or listing service, give that page’s full address.</span></label>
<input id="site" name="site" inputmode="url" autocapitalize="none" spellcheck="false" maxlength="2000" value="${typed.site}"></div>
<div class="field"><label for="email">Your e-mail address<span class="hint">Used only to answer you.</span></label>
<input id="email" name="email" type="email" autocomplete="email" required maxlength="254" value="${typed.email}"></div>
<div class="field"><label for="message">Message<span class="hint">Needed only for a problem. You do not have to give a reason to stop us.</span></label>
<textarea id="message" name="message" rows="4" maxlength="${MAX_MESSAGE_CHARS}">${typed.message}</textarea></div>
<button>Send the request</button></form>`;
}

/** The form again, with what was typed and what is wrong with it. */
export function formPage(settings: Settings, typed: Submission, fault: string): string {
  const { bot } = settings;
  const header = html`<p class="kicker">${bot.name}</p><h1>One thing to correct</h1>`;
  return layout(
    bot,
    `One thing to correct – ${bot.name}`,
    header,
    html`<p class="alert" role="alert">${fault}</p>${requestForm(settings, typed)}`,
  );
}
