import type { Settings } from '../../config/settings.js';
import type { OwnerRequest } from '../../model/store/owners.js';
import { type Html, html } from '../../output/html.js';
import { dayOf, KIND_LABELS, standingText } from '../../owners/answer.js';
import { proofPlacesOf } from '../../owners/proof-places.js';
import type { RequestQueue } from '../../owners/requests.js';
import { layout } from './layout.js';

type Attempt = Awaited<ReturnType<RequestQueue['prove']>>;

const ATTEMPTS: Record<Exclude<Attempt, 'proved'>, string> = {
  'not-found':
    'We did not find the line in either place. A new DNS record can take a while to appear, so try again later.',
  barred: 'Your robots.txt keeps us from that file, and we obey it. Use the DNS record, or allow that one path.',
  'too-soon': 'We look at most once a minute. Please try again shortly.',
  'too-often': 'We have looked as often as we can. A person will answer your request.',
};

/** What the person who made a request sees of it. It shows nothing that they did not send, and nothing that we hold. */
export function statusPage({ bot, profile }: Settings, request: OwnerRequest, attempt?: Attempt): string {
  const { id, kind, state, site, provedAt, receivedAt } = request;
  const wantsProof = site !== null && kind !== 'problem' && state === 'open' && provedAt === null;
  const header = html`<p class="kicker">Received ${dayOf(receivedAt)}</p><h1>${KIND_LABELS[kind]}</h1>`;
  const main = html`<p class="lead">${standingText(request, profile === 'listings')}</p>
<p>Keep this page’s address: it is the only link to your request. If you write to us, quote <code>${id}</code>.</p>
${wantsProof && proofSection(new URL(site), request.token, attempt)}`;
  return layout(bot, `Your request – ${bot.name}`, header, main);
}

function proofSection(site: URL, token: string, attempt: Attempt | undefined): Html {
  const { dnsName, file } = proofPlacesOf(site);
  return html`<h2>Confirm it now, if you like</h2>
<p>If you control ${site.hostname}, publish this line in one of two places, and the request is carried out straight away. Otherwise wait, and a person will confirm it.</p>
<pre>${token}</pre>
<ul><li>a DNS TXT record at <code>${dnsName}</code></li><li>a text file at <code>${file.href}</code></li></ul>
${attempt && attempt !== 'proved' && html`<p class="alert" role="alert">${ATTEMPTS[attempt]}</p>`}
<form method="post"><button>Check now</button></form>`;
}
