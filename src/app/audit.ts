import { Keyring } from '../identity/keyring.js';
import { audit } from '../owners/audit.js';
import { requestLogIn } from '../store/gate/log.js';
import type { OpenHome } from './home.js';

/** Audits a home's request log, or one domain's part of it, under the home's own policy and keys. */
export async function* auditOf(
  { store, settings, keysFolder, clock }: OpenHome,
  domain?: string,
): ReturnType<typeof audit> {
  const revokedAt = new Map((await store.keys.revocations()).map(({ keyid, at }) => [keyid, at]));
  const keys = new Keyring(keysFolder, clock)
    .list(new Set())
    .map((key) => ({ ...key, revokedAt: key.revokedAt ?? revokedAt.get(key.keyid) ?? null }));
  yield* audit(requestLogIn(store.database), { ...settings.policy, keys }, domain);
}
