import type { Purpose } from './turns.js';

/** One line of the request log. The fields after `at` are `null` if the process died before the reply. */
export interface LoggedRequest {
  id: string;
  domain: string;
  url: string;
  address: string;
  purpose: Purpose;
  contact: string | null;
  gapMs: number;
  at: number;
  endedAt: number | null;
  keyid: string | null;
  status: number | null;
  bytes: number | null;
  /** What went wrong, or why the reply counted as a block or a pause. */
  note: string | null;
}
