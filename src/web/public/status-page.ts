import type { Settings } from '../../config/settings.js';
import { readable } from '../../model/readable-url.js';
import type { ProofPlaces } from '../../model/store/owners.js';
import { type Html, html } from '../../output/html.js';
import { dayOf, KIND_LABELS, statusParagraphs } from '../../owners/answer.js';
import { isReached, type RequestStatus } from '../../owners/request-status.js';
import type { ProofAttempt } from '../../owners/requests.js';
import { layout, pathsOf } from './layout.js';

type Failure = Exclude<ProofAttempt, 'proved'>;

const LIMITS = {
  'too-soon': 'We look at most once a minute. Please try again shortly.',
  'too-often': 'We have looked as often as we can. A person will answer your request.',
};
const FAILURES: Record<ProofPlaces['of'], Record<Failure, string>> = {
  host: {
    'not-found':
      'We did not find the line in either place. A new DNS record can take a while to appear, so try again later.',
    barred:
      'We found no DNS record. Your robots.txt keeps us from the file, and we obey it. Use the DNS record, or allow that one path.',
    unreached:
      'We found no DNS record, and could not look at the file: your site turned us away or did not answer. Use the DNS record, or try again later.',
    ...LIMITS,
  },
  page: {
    'not-found': 'We did not find the line on your page. A change can take a while to appear, so try again later.',
    barred: 'The site’s robots.txt keeps us from your page, and we obey it. Please write to us instead.',
    unreached:
      'We could not look at your page: the site turned us away or did not answer. Try again later, or write to us.',
    ...LIMITS,
  },
};

/** What the person who made a request sees of it. It shows no fact that we hold. */
export function statusPage({ bot }: Settings, status: RequestStatus, attempt?: ProofAttempt): string {
  const { request, proofPlaces: places } = status;
  const { id, kind, scope, receivedAt, answer } = request;
  const [standing, ...rest] = statusParagraphs(status);
  const wantsAddress = scope && (status.isMany || status.isOnService || !isReached(status));
  const header = html`<p class="kicker">Received ${dayOf(receivedAt)}</p><h1>${KIND_LABELS[kind]}</h1>`;
  // "Check now" loads the page afresh, so its result stands at the top, where a phone shows it.
  const main = html`${places && attempt && attempt !== 'proved' && html`<p class="alert" role="alert">${FAILURES[places.of][attempt]}</p>`}
<p class="lead">${standing}</p>
${rest.map((text) => html`<p>${text}</p>`)}${wantsAddress && html`<p><a href="${pathsOf(bot).page}#contact">Send another address</a></p>`}
${answer && html`<h2>Our answer</h2><p class="card answer">${answer}</p>`}
<p>Keep this page’s address: it is the only link to your request. If you write to us, quote <code>${id}</code>.</p>
${places && proofSection(places, status, bot.email)}`;
  return layout(bot, `Your request – ${bot.name}`, header, main);
}

function proofSection(places: ProofPlaces, { request, isMany }: RequestStatus, email: string): Html {
  const host = readable(places.url.hostname);
  const address = readable(places.url.href);
  const token = html`<pre class="token">${request.token}</pre>`;
  const mail = html`<a href="mailto:${email}?subject=Request%20${request.id}">${email}</a>`;
  const isPermit = request.kind === 'permit';
  const steps =
    places.of === 'host'
      ? html`<p>If you control ${host}, publish this line in one of two places, and then press “Check now”. We may also look by ourselves, now and then.</p>${token}
<ul><li>a DNS TXT record at <code>${readable(places.dnsName)}</code></li><li>a text file at <code>${address}</code></li></ul>
${!isPermit && html`<p>Or write to ${mail} from an address at that domain, and a person will confirm it.</p>`}`
      : html`<p>Put this line anywhere in the text of your page, <code>${address}</code>, such as in its description, and then press “Check now”. You can take it out once we have found it.</p>${token}
<p>Or send ${mail} something that shows the page is yours, such as a picture of your account’s settings, and a person will confirm it.</p>`;
  const title = isMany
    ? 'If you run the whole site'
    : isPermit
      ? 'Show that the site is yours'
      : 'Confirm it now, if you like';
  return html`<h2>${title}</h2>${steps}<form method="post"><button>Check now</button></form>`;
}
