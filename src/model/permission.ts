import { type Evidence, evidenceOf } from './outcome.js';
import { DAY, isoOf } from './time.js';

export const PERMISSION_MS = 365 * DAY;

/** An owner's proved consent, which stands in for the written consent that their terms ask for. */
export interface Permission {
  host: string;
  /** The id of the request that gave it. */
  request: string;
  at: number;
}

export function permissionEvidence({ host, request, at }: Permission): Evidence {
  const [from, until] = [at, at + PERMISSION_MS].map((time) => isoOf(time).slice(0, 10));
  return evidenceOf(`https://${host}/`, `the owner gave permission on ${from}, until ${until} (request ${request})`);
}
