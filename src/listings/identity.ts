import type { IdentityHold, Reading } from '../model/edits.js';
import type { Listing } from '../model/listing.js';
import { addressText } from '../model/listing-text.js';
import { evidenceOf, type Refusal, refusal } from '../model/outcome.js';
import type { StoredRow } from '../model/store/records.js';
import { hasChangedHands, isAnotherBusiness, matchOf } from './match.js';

/**
 * Whether the business found at a row's URL is another than the row's known facts or its last listing describe, and
 * what a person has said about that. An answer holds for as long as the same business is found.
 */
export function testIdentity(
  { known }: StoredRow,
  found: Listing,
  last: Reading | null,
  hold: IdentityHold | undefined,
  isReread: boolean,
): IdentityHold | null {
  const answer = hold && !hasChangedHands(hold.found, found) ? hold.answer : null;
  if (hold && answer) return { ...hold, found };

  const isAccepted = hold?.answer?.verdict === 'allow';
  const before = hold && !isAccepted ? hold.kept : last;
  if (known && isAnotherBusiness(known, found)) {
    const isRowsOwn = before !== null && (isAccepted || !isAnotherBusiness(known, before.listing));
    return { found, kept: isRowsOwn ? before : null, answer: null };
  }
  // A row that already has the new name expects the change.
  if (known && matchOf(known, found)?.name === 'confirmed') return null;
  if (hold?.isKeptErased && !isAccepted) return { ...hold, found, answer: null };
  // The same pages, read better, show no new owner.
  if (!before || (isReread && before === last && !hold) || !hasChangedHands(before.listing, found)) return null;
  return { found, kept: before, answer: null };
}

export function businessText({ name, phones, address }: Listing): string {
  return [name, phones?.[0], address && addressText(address)].filter(Boolean).join(', ');
}

/** What a hold makes of its row; `null` once the new business has been accepted. */
export function identityOutcome({ found, answer }: IdentityHold, url: string): Refusal | null {
  if (!answer) return refusal('held', 'identity', evidenceOf(url, businessText(found)));
  if (answer.verdict === 'allow') return null;
  return refusal('failed', 'input', evidenceOf(url, `${answer.who} marked this as the wrong website: ${answer.why}`));
}
