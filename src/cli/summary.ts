import type { BatchSummary } from '../app/batches.js';
import type { OpenHome } from '../app/home.js';
import { groupsOf, type HeldGroup, HOLD_CAUSES } from '../listings/review.js';
import { REASONS, STATUSES } from '../model/outcome.js';
import { AGREEMENTS, MATCHED } from '../model/record.js';
import { reasonText, remedyText } from '../output/outcome-text.js';
import { INSTALL_BROWSER } from '../read/browser/find.js';
import { heldSitesIn } from '../store/consent/held-sites.js';
import { overdueAdvice } from './owners.js';
import { count, paint, plain, STATUS_STYLE, table } from './terminal.js';

const GROUPS_NAMED = 3;
const QUOTE_CHARS = 60;

const figure = (number: number): string => number.toLocaleString('en');

/** A batch's outcomes, and how its known facts compare, for a terminal. */
export function summaryOf({ records, statuses, outcomes, match }: BatchSummary, duration: string): string[] {
  const rows = STATUSES.filter((status) => statuses[status]).map((status) => [
    `  ${paint(STATUS_STYLE[status], status, process.stderr)}`,
    figure(statuses[status]).padStart(figure(records).length),
    REASONS[status]
      .filter((reason) => outcomes[`${status}/${reason}`])
      .map((reason) => `${reason} ${outcomes[`${status}/${reason}`]}`)
      .join(', '),
  ]);
  const compared = MATCHED.filter((field) => AGREEMENTS.some((agreement) => match[field][agreement])).map((field) => [
    `  ${field}`,
    ...AGREEMENTS.map((agreement) => figure(match[field][agreement]).padStart(agreement.length)),
  ]);
  return [
    `${count(records, 'row')} in ${duration}`,
    ...table(rows),
    ...(compared.length ? ['', ...table([['Your facts', ...AGREEMENTS], ...compared])] : []),
  ];
}

/** What the operator could do next. */
export async function adviceOn(summary: BatchSummary, home: OpenHome): Promise<string[]> {
  const { records, statuses, outcomes, contradicted } = summary;
  const advice = [...(await overdueAdvice(home)), ...inputAdvice(summary)];
  if (contradicted)
    advice.push(
      `The sites contradict ${count(contradicted, 'row')}: "knockfirst export --match contradicted" gives them, and "knockfirst review" settles them.`,
    );
  const others = outcomes['held/identity'] ?? 0;
  if (others)
    advice.push(`Another business seems to be at the website of ${count(others, 'row')}: run "knockfirst review".`);
  if (statuses.held > others) advice.push(...heldAdvice(await groupsOf(heldSitesIn(home.store.database).all())));
  if (statuses.failed) advice.push('You may be able to mend these failures:', ...failureAdvice(summary));
  if (statuses.deferred)
    advice.push(
      `${count(statuses.deferred, 'row')} could not be read just now. "knockfirst refresh" tries each again when its time has come.`,
    );
  if (records > statuses.listed) advice.push('"knockfirst why SITE" tells how a site came to its outcome.');
  if (records) advice.push('"knockfirst report" writes a page to browse, and "knockfirst export" gives every record.');
  return advice;
}

function inputAdvice({
  reused,
  repeats,
  duplicates,
  sharedIds,
  sharedId,
  pruned,
  kept,
  incomplete,
}: BatchSummary): string[] {
  return [
    reused &&
      `${count(reused, 'row')} had a result from the last 24 hours, which was kept. Add --again to visit them anew.`,
    repeats &&
      `${count(repeats, 'row')} repeated an earlier row, and added no record. If they are different places, give each its own id.`,
    duplicates && `${count(duplicates, 'row')} reached the same business as an earlier row: see duplicateOf.`,
    sharedIds &&
      plain(
        `${count(sharedIds, 'id')} (first: ${sharedId}) now ${sharedIds === 1 ? 'stands' : 'stand'} with two URLs, so with two records. Take the old one away with "knockfirst remove URL", or crawl with --list NAME, where a new URL replaces the old.`,
      ),
    kept &&
      `${count(kept, 'line')} could not be used, so what was stored for ${kept === 1 ? 'it' : 'them'} stays as it was. --dry-run names each.`,
    incomplete && plain(`--prune removed nothing, since rows may be missing from the input: ${incomplete}`),
    pruned && `Removed ${count(pruned, 'row')} that the input no longer has.`,
  ].flatMap((line) => line || []);
}

function failureAdvice({ outcomes }: BatchSummary): string[] {
  return REASONS.failed.flatMap((reason) => {
    const rows = outcomes[`failed/${reason}`];
    const remedy =
      reason === 'needs-browser'
        ? `install it, and the next run tries again: ${INSTALL_BROWSER}`
        : remedyText('failed', reason);
    return rows ? `  ${count(rows, 'row')}: ${reasonText('failed', reason)}. To mend: ${remedy}` : [];
  });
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
