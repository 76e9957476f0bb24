/** What all processes must agree on about keys. The keys themselves are never in the store. */
export interface KeyRecords {
  revoked(): Promise<Set<string>>;
  revocations(): Promise<{ keyid: string; at: number }[]>;
  recordRevoked(keyid: string, at: number): Promise<void>;
  /** The keyids that have been seen in the published directory. */
  seen(): Promise<Set<string>>;
  recordSeen(keyid: string, at: number): Promise<void>;
}
