/** The request was signed by a key in the directory at `agent`. That says who sent it, not that they are welcome. */
export interface Verified {
  status: 'verified';
  /** The agent's identity: the URL of its key directory, without any query. It outlasts the agent's keys. */
  agent: string;
  keyid: string;
  /** The signed components, such as `@authority` and `@path`. Nothing else in the request is vouched for. */
  covers: string[];
  /** `false` if the signature has no nonce, or the nonce could not be recorded. */
  replayChecked: boolean;
}

/** A check failed. The request may be forged, altered, stale or replayed. */
export interface Invalid {
  status: 'invalid';
  reason: 'malformed' | 'incomplete' | 'expired' | 'future' | 'lifetime' | 'host' | 'signature' | 'test-key' | 'replay';
  message: string;
}

/** Nothing could be proved either way. */
export interface Unverified {
  status: 'unverified';
  reason: 'unsigned' | 'unsupported' | 'plain-http' | 'agent' | 'directory' | 'unknown-key';
  message: string;
}

export type Verdict = Verified | Invalid | Unverified;

export function invalid(reason: Invalid['reason'], message: string): Invalid {
  return { status: 'invalid', reason, message };
}

export function unverified(reason: Unverified['reason'], message: string): Unverified {
  return { status: 'unverified', reason, message };
}
