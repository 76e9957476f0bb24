// "Refresh now" on a site's page, and what came of it.
import type { ConsentTrail } from '../../../app/trail.js';
import { codeOf } from '../../../model/errors.js';
import type { CrawlRecord } from '../../../model/record.js';
import { type Content, day, html } from '../../../output/html.js';
import type { ScreenRequest } from '../layout.js';
import { button, minute, sentence } from '../parts.js';

/** These refusals stand until the site's next check, whoever asks. robots.txt and a page's signals are read again sooner. */
const STANDING = ['terms', 'blocked', 'payment'];

/** The button, or where it could ask nothing, the day on which the site will be asked. */
export function refreshControl({ key, status, reason, nextCheckAt }: CrawlRecord, now: number): Content {
  if (reason === 'input' || reason === 'opt-out') return null;
  if (status === 'stopped' && STANDING.includes(reason ?? '') && nextCheckAt && Date.parse(nextCheckAt) > now)
    return html`<p class="quiet beside">It will be asked again on ${day(nextCheckAt)}.</p>`;
  return button('Refresh now', {
    method: 'POST',
    path: '/refresh',
    values: { rows: [key] },
    next: `/sites/${key}?batch={id}`,
  });
}

function outcomeText({ status, nextCheckAt, changedAt }: CrawlRecord, wasSent: boolean, startedAt: string): Content {
  if (status === 'listed')
    return `The site was read again, and ${changedAt && changedAt >= startedAt ? 'its listing has changed' : 'no fact has changed'}.`;
  const again =
    nextCheckAt && html` It will be asked again on ${status === 'deferred' ? minute(nextCheckAt) : day(nextCheckAt)}.`;
  if (wasSent) return [`It was not read: it is ${status}, for the reason below.`, again];
  return [
    `Nothing was sent to the site, ${status === 'stopped' ? 'since its refusal still stands' : 'for the reason below'}.`,
    again,
  ];
}

/** How the refresh that the query names is going, or how it ended. */
export async function refreshResult(
  { batches, query }: ScreenRequest,
  record: CrawlRecord,
  { requests }: ConsentTrail,
): Promise<Content> {
  if (!query.batch) return null;
  try {
    const { state, startedAt, endedAt, message } = await batches.get(query.batch);
    if (!endedAt)
      return html`<div id="live" class="panel" role="status">Refreshing… ${message && sentence(message)}</div>`;
    const wasSent = requests.some(({ at }) => at >= Date.parse(startedAt));
    const text =
      state === 'done'
        ? outcomeText(record, wasSent, startedAt)
        : sentence(message ?? 'it was stopped before it ended.');
    return html`<p id="refreshed" class="panel" role="status"><span class="small">Refresh of ${minute(startedAt)}</span>${text}</p>`;
  } catch (error) {
    if (codeOf(error) === 'not-found') return null;
    throw error;
  }
}
