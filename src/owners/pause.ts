import type { OwnerRequests, Scope, Stops } from '../model/store/owners.js';
import { DAY } from '../model/time.js';
import { isFrontPage } from '../model/url.js';
import { isProviderFrontPage } from '../rules/providers.js';
import { aliasesOf, scopeOf, scopeText } from './scope.js';

/** More rows or booking links than this under one address are not one business's. */
const MAX_COVERED = 10;
const MAX_OPEN_PAUSES = 200;
/** A stranger whose request was declined must not be able to pause the site again by sending it again. */
const DECLINED_MS = 30 * DAY;

/** What a request from somebody who has proved nothing may pause: one business's site and its aliases, or nothing. */
export async function unprovedPause(
  stops: Stops,
  requests: OwnerRequests,
  scope: Scope,
  now: number,
): Promise<Scope[]> {
  const pausing = (await requests.list('open')).filter(({ pauses }) => pauses.length);
  const wasDeclined = (await requests.list('declined')).some(
    ({ site, pauses, decidedAt }) =>
      site &&
      pauses.length &&
      (decidedAt ?? 0) + DECLINED_MS > now &&
      scopeText(scopeOf(new URL(site))) === scopeText(scope),
  );
  if (pausing.length >= MAX_OPEN_PAUSES || wasDeclined || !(await isOneBusiness(stops, scope))) return [];
  const restriction = { kind: 'request', ...scope } as const;
  const { inbound, outbound } = aliasesOf(restriction, await stops.sitesUnder(restriction));
  const scopes = [scope];
  for (const alias of [...inbound, ...outbound]) if (await isOneBusiness(stops, alias)) scopes.push(alias);
  return scopes;
}

async function isOneBusiness(stops: Stops, scope: Scope): Promise<boolean> {
  if (isProviderFrontPage(new URL(`https://${scope.host}${scope.path}`))) return false;
  const restriction = { kind: 'request', ...scope } as const;
  const sites = await stops.sitesUnder(restriction);
  const hostsOthers =
    scope.path === '/' &&
    sites.some(({ url, finalUrl, onService }) => {
      const page = new URL(finalUrl ?? url);
      return onService && !isFrontPage(page) && scopeOf(page).host === scope.host;
    });
  return !hostsOthers && sites.length <= MAX_COVERED && (await stops.othersUnder(restriction)).links <= MAX_COVERED;
}
