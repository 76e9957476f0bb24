import { Keyring } from '../identity/keyring.js';
import { covers, scopeText } from '../model/restriction.js';
import type { LoggedRequest } from '../model/store/log.js';
import { domainOf } from '../model/url.js';
import { audit, type Breach, PROMISES, type Promised } from '../owners/audit.js';
import { parseOwnedSite, scopeOf } from '../owners/scope.js';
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

export interface AuditSummary {
  /** What was audited: a host, a host and a path, or `null` for the whole log. */
  site: string | null;
  requests: number;
  /** For each promise, how often it was broken. */
  breaches: Record<Promised, number>;
}

/** Audits the log, or one site's part of it, and gives each request to `onRequest` on the way. */
export async function auditLog(
  home: OpenHome,
  site?: string,
  onRequest?: (request: LoggedRequest, breaches: Breach[]) => void,
): Promise<AuditSummary> {
  const scope = site === undefined ? null : scopeOf(parseOwnedSite(site));
  const counts = Object.fromEntries(Object.keys(PROMISES).map((promise) => [promise, 0])) as AuditSummary['breaches'];
  let requests = 0;
  for await (const { request, breaches } of auditOf(home, scope ? domainOf(scope.host) : undefined)) {
    // On a shared host, an owner is shown nobody else's pages.
    if (scope && !covers({ kind: 'opt-out', ...scope }, new URL(request.url))) continue;
    requests++;
    for (const { promise } of breaches) counts[promise]++;
    onRequest?.(request, breaches);
  }
  return { site: scope && scopeText(scope), requests, breaches: counts };
}
