import type { Evidence, Reason, Status } from '../../model/outcome.js';
import { reasonText } from '../outcome-text.js';

export const STATUS_WORDS: Record<Status, { label: string; meaning: string }> = {
  listed: { label: 'Listed', meaning: 'Read, with a listing' },
  stopped: { label: 'Stopped', meaning: 'The site or a person said no' },
  held: { label: 'Held', meaning: 'Waits for your decision' },
  deferred: { label: 'Deferred', meaning: 'Will be tried again' },
  failed: { label: 'Failed', meaning: 'Gave no listing' },
};

export function meaningOf(status: Status, reason: string | null, evidence?: Evidence | null): string {
  if (reason === null) return STATUS_WORDS[status].meaning;
  return reasonText(status, reason as Reason, evidence).replace(/^./, (first) => first.toUpperCase());
}
