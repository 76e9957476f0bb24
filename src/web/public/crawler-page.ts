import { MIN_PUBLIC_PACE_MS } from '../../config/profiles.js';
import type { Settings } from '../../config/settings.js';
import { DIRECTORY_PATH } from '../../identity/protocol.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../model/time.js';
import { type Html, html } from '../../output/html.js';
import { withinText } from '../../owners/due.js';
import { requestForm } from './form.js';
import { layout, pathsOf } from './layout.js';
import { NEVER, PROFILE_TEXTS } from './profile-texts.js';

const UNITS: [string, number][] = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
];

function spanText(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms % size === 0) ?? ['second', SECOND];
  return `${ms / size} ${unit}${ms === size ? '' : 's'}`;
}

const items = (lines: string[]): Html[] => lines.map((line) => html`<li>${line}</li>`);

/** Made from the settings in force, so that it cannot misstate them. A static host can take no form. */
export function crawlerPage(settings: Settings, { hasForm = true, card = pathsOf(settings.bot).card } = {}): string {
  const { bot, policy, profile } = settings;
  const text = PROFILE_TEXTS[profile];
  const directory = new URL(DIRECTORY_PATH, bot.url).href;
  const header = html`<p class="kicker">A web crawler${bot.operator && ` run by ${bot.operator}`}</p><h1>${bot.name}</h1>
<p class="lead">${bot.purpose ?? text.purpose} It asks before it reads, and stops when a site says no.</p>
<nav aria-label="On this page"><a href="#stop">Stop it</a><a href="#verify">Verify it</a><a href="#reads">What it reads</a><a href="#contact">Contact us</a></nav>`;

  const byMail = html`Write to <a href="mailto:${bot.email}">${bot.email}</a> with your site’s address, to have us stop reading it, take down its data or look into a problem, or to give us permission.`;
  const main = html`<h2 id="stop">How to stop it</h2>
<p>Add these lines to your robots.txt. We never act on a copy of it that is more than ${spanText(policy.robotsIntervalMs)} old.</p>
<pre>User-agent: ${bot.name}
Disallow: /</pre>
<p>Or <a href="#contact">ask us below</a>${hasForm && ', which pauses reading of one business’s site at once'}. A <code>noindex</code> tag, a ban in your terms or a 403 also stops it. ${text.afterStop}</p>
<p>If your terms forbid crawlers and you want us to read your site all the same, <a href="#contact">give us permission</a>.</p>

<h2 id="verify">How to know that it is us</h2>
<p>Every request has this user agent:</p>
<pre>${bot.userAgent}</pre>
<p>Anybody can copy that, so each request is also signed under Web Bot Auth (RFC 9421). Check its <code>Signature</code> header against
<a href="${directory}">our public keys</a>, at <code>${DIRECTORY_PATH}</code> on this site. A request that fails is not ours.
There is also a <a href="${card}">Signature Agent Card</a>.</p>
${bot.verifiedBy.length > 0 && html`<p>${bot.name} is a verified bot with ${new Intl.ListFormat('en').format(bot.verifiedBy)}.</p>`}

<h2 id="reads">What it reads, in order</h2>
<ol>${items(['Your robots.txt, before anything else.', 'Your llms.txt, ai.txt and tdmrep.json, and any RSL licence that you name.', ...text.reads])}</ol>
<p>It comes back by itself after ${spanText(policy.cycleMs)}${profile === 'listings' && ' or sooner'}, and reads your terms again once they are ${spanText(policy.termsIntervalMs)} old.</p>
<p>A ban counts wherever you state it: in your terms, in a footer, on any page that it reads, or in a comment in robots.txt.
A small classifier tells what such a sentence says. It runs in our own process, generates nothing, keeps nothing, and is never
trained on what the crawler reads. Text that you keep from AI reaches no generative model, no outside service and no agent.</p>

<h2>Its pace</h2>
<p>One request at a time to your domain, and then a wait of at least <strong>${spanText(Math.max(policy.paceMs, MIN_PUBLIC_PACE_MS))}</strong>.
A longer <code>Crawl-delay</code> in robots.txt is kept. A 429 or 503 pauses it for as long as <code>Retry-After</code> says, up to a day.</p>

<h2>What it keeps</h2>
<ul>${items([...text.keeps, `A log of its requests, for ${spanText(policy.logDays * DAY)}. We will send you yours if you ask.`])}</ul>

<h2>What it never does</h2>
<ul>${items(NEVER)}</ul>

<h2 id="contact">Contact us</h2>
<p>We answer within ${withinText(policy.answerWithin)}. ${hasForm ? 'You get a link that shows where your request stands.' : byMail}</p>
${hasForm && requestForm(settings)}`;
  return layout(bot, `${bot.name}: what it reads, and how to stop it`, header, main);
}
