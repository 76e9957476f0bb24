import type { OpenHome } from '../app/home.js';
import { groupsOf, type HeldGroup, HOLD_CAUSES } from '../listings/review.js';
import { REASONS, STATUSES } from '../model/outcome.js';
import { INSTALL_BROWSER } from '../read/browser/find.js';
import { heldSitesIn } from '../store/consent/held-sites.js';
import { overdueAdvice } from './owners.js';
import { durationText } from './progress.js';
import type { Tally } from './tally.js';
import { count, paint, plain, STATUS_STYLE, table } from './terminal.js';

const GROUPS_NAMED = 3;
const QUOTE_CHARS = 60;

/** A batch's outcomes, for a terminal. */
export function summaryOf(tally: Tally, elapsedMs: number): string[] {
  const rows = STATUSES.filter((status) => tally.of(status)).map((status) => [
    `  ${paint(STATUS_STYLE[status], status, process.stderr)}`,
    tally.of(status).toLocaleString('en').padStart(tally.done.toLocaleString('en').length),
    REASONS[status]
      .filter((reason) => tally.of(status, reason))
      .map((reason) => `${reason} ${tally.of(status, reason)}`)
      .join(', '),
  ]);
  return [`${count(tally.done, 'row')} in ${durationText(elapsedMs)}`, ...table(rows)];
}

/** What the operator could do next. */
export async function adviceOn(tally: Tally, home: OpenHome): Promise<string[]> {
  const { store } = home;
  const advice = await overdueAdvice(home);
  if (tally.reused)
    advice.push(
      `${count(tally.reused, 'row')} had a result from the last 24 hours, which was kept. Add --again to visit them anew.`,
    );
  if (tally.of('held')) advice.push(...heldAdvice(await groupsOf(heldSitesIn(store.database).all())));
  const unrendered = tally.of('failed', 'needs-browser');
  if (unrendered)
    advice.push(
      `${count(unrendered, 'site')} cannot be read without a browser. Install one, and the next run tries again: ${INSTALL_BROWSER}`,
    );
  if (tally.of('deferred'))
    advice.push(
      `${count(tally.of('deferred'), 'row')} could not be read just now. "knockfirst refresh" tries each again when its time has come.`,
    );
  if (tally.done > tally.of('listed')) advice.push('"knockfirst why SITE" tells how a site came to its outcome.');
  if (tally.done)
    advice.push('"knockfirst report" writes a page to browse, and "knockfirst export" gives every record.');
  return advice;
}

function heldAdvice(groups: HeldGroup[]): string[] {
  const lines = groups.slice(0, GROUPS_NAMED).map(({ id, sites, reason, platform, quote }) => {
    const clause = quote.length > QUOTE_CHARS ? `${quote.slice(0, QUOTE_CHARS)}…` : quote;
    return plain(
      `  ${id}  ${count(sites.length, 'site')} with ${HOLD_CAUSES[reason]}${platform ? `, on ${platform}` : ''}: “${clause}”`,
    );
  });
  return ['Held sites wait for a person: run "knockfirst review". The largest groups:', ...lines];
}
