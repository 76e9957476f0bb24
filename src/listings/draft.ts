import type { Edits, Reading } from '../model/edits.js';
import { addressText } from '../model/listing-text.js';
import { evidenceOf, WAITING_FOR_VISIT } from '../model/outcome.js';
import type { CrawlRecord } from '../model/record.js';
import type { Draft, Published, SiteOutcome, StoredRow } from '../model/store/records.js';
import { isoOrNull } from '../model/time.js';
import { isFrontPage, siteHostOf, targetOf } from '../model/url.js';
import { asOf, lapsesAt } from './as-of.js';
import { outcomeFor, type RowOutcome } from './branch-outcome.js';
import { businessKeys } from './business-key.js';
import { corrected, handMadeBase, withClosureHeldBack } from './corrections.js';
import { editsInForce } from './former-edits.js';
import { identityOutcome, testIdentity } from './identity.js';
import { matchOf } from './match.js';

type Outcome = Pick<CrawlRecord, 'status' | 'reason' | 'evidence'>;

/** The reading that a record was made from, before corrections. A listing that was made by hand has none. */
export function readingOf({ record, state }: Published): Reading | null {
  const { listing, aiUse, readAt } = record;
  return state.reading ?? (listing && readAt ? { listing, aiUse, readAt } : null);
}

/** Makes a row's record from its site's outcome: its own branch, unless another business is there, with its corrections. */
export function draftOf(
  row: StoredRow,
  whole: SiteOutcome | null,
  earlier: Published | null,
  now: number,
): Draft | null {
  const site = whole && outcomeFor(row, whole, earlier);
  if ((!site && !earlier && row.problem === null) || (row.branch && !site?.branch)) return null;
  const isMoved = earlier !== null && !row.branch && earlier.record.url !== row.url;
  const isErased = !site?.listing && (site?.reason === 'opt-out' || (!isMoved && earlier?.state.wasRead === true));
  const { identity: earlierHold, ...earlierEdits } = isErased ? ({} as Edits) : row.edits;

  const found = site?.listing && { listing: site.listing, aiUse: site.aiUse, readAt: isoOrNull(site.readAt) };
  const last = earlier && !isMoved ? readingOf(earlier) : null;
  const rereading = found && found.readAt !== last?.readAt ? site.rereading : null;
  const held =
    rereading === 'same-pages' && found && last ? withClosureHeldBack(earlierEdits, last, found) : earlierEdits;
  const identity =
    found && testIdentity(row, found.listing, last, isMoved ? undefined : earlierHold, rereading !== null);
  const doubt = identity ? identityOutcome(identity, site?.finalUrl ?? row.url) : null;
  const reading = (identity && doubt ? identity.kept : found) ?? null;

  const said = editsInForce(
    held,
    row,
    earlier,
    (earlier && readingOf(earlier))?.listing ?? null,
    reading?.listing ?? null,
  );

  const shown = row.problem === null ? reading : null;
  const base = shown?.listing ?? handMadeBase(said);
  const listing = base && asOf(corrected(base, said.corrections, site?.finalUrl ?? row.url), now);
  const own = row.problem === null ? site : null;
  const record: CrawlRecord = {
    key: row.key,
    list: row.list,
    parent: row.branch?.parent ?? null,
    id: row.id,
    url: (row.branch && site?.branch?.url) || row.url,
    finalUrl: own?.finalUrl ?? null,
    ...outcomeOf(row, site, doubt),
    readAt: shown?.readAt ?? null,
    changedAt: listing && (earlier?.record.listing && !isMoved ? earlier.record.changedAt : isoOrNull(site?.changedAt)),
    updatedAt: earlier?.record.updatedAt ?? '',
    stoppedAt: isoOrNull(own?.stoppedAt),
    nextCheckAt: doubt ? null : isoOrNull(own?.nextCheckAt),
    aiUse: shown?.aiUse === 'allowed' && site?.aiUse === 'allowed' ? 'allowed' : 'withheld',
    listing,
    match: row.known && listing && matchOf(row.known, listing),
    duplicateOf: null,
    point: row.point,
    columns: row.columns,
  };
  const isHidden = reading !== null && (listing !== reading.listing || record.aiUse !== reading.aiUse);
  return {
    record,
    state: {
      wasRead: Boolean(site?.listing),
      ...(isHidden && { reading }),
      ...(site?.branch && { branch: site.branch.id }),
    },
    edits: { ...said, ...(identity && { identity }) },
    known: row.known,
    ...businessKeys(shown && !doubt ? businessOf(row, site, shown) : null, shown?.listing, row.known, record.match),
    forgets: isMoved || earlier?.state.mustForget === true || (isErased && earlier?.state.wasRead === true),
    isReread: rereading === 'same-pages',
    lapsesAt: listing && lapsesAt(listing),
  };
}

function outcomeOf({ url, problem }: StoredRow, site: SiteOutcome | null, doubt: Outcome | null): Outcome {
  if (problem !== null) return { status: 'failed', reason: 'input', evidence: evidenceOf(url, problem) };
  if (!site) return { status: 'deferred', reason: 'pending', evidence: evidenceOf(url, WAITING_FOR_VISIT) };
  const { status, reason, evidence } = site;
  // What the site or its owner has said since comes before our own doubt.
  return doubt && status !== 'stopped' && reason !== 'paused' ? doubt : { status, reason, evidence };
}

/** The page that the row reached and, on a chain's site, its branch. A row that names a branch which was not found is nobody's double. */
function businessOf({ url, known, branch }: StoredRow, site: RowOutcome | null, { listing }: Reading): string | null {
  const isChain = Boolean(site?.listing?.locations || (site?.branch && !site.branch.url));
  if (branch || site?.branch === null || (isChain && known && !listing.address)) return null;
  const page = new URL(site?.finalUrl ?? url);
  const path = isFrontPage(page) ? '' : targetOf(page).replace(/\/$/, '');
  return `${siteHostOf(page.hostname)}${path} ${isChain && listing.address ? addressText(listing.address) : ''}`;
}
