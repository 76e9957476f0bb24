import { domainToUnicode } from 'node:url';
import { parse } from 'tldts';
import { KnockfirstError } from '../model/errors.js';
import { type Cover, covers } from '../model/restriction.js';
import type { CoveredSite, Scope } from '../model/store/owners.js';
import { isFrontPage, parseSiteUrl, siteHostOf, targetOf } from '../model/url.js';

/** A site as a person typed it. A public suffix is refused: it is thousands of owners' sites, not one. */
export function parseOwnedSite(typed: string): URL {
  const url = parseSiteUrl(typed);
  if (!url)
    throw new KnockfirstError(
      'usage',
      `"${typed.slice(0, 100)}" is not the address of a website. Write it like example.com or example.com/your-page.`,
    );
  const host = siteHostOf(url.hostname);
  const { domain, isIp } = parse(host, { allowPrivateDomains: true });
  if (domain === null && !isIp)
    throw new KnockfirstError(
      'usage',
      `${host} is shared by many unrelated sites. Give the full name of one, like example.${host}.`,
    );
  return url;
}

/** A front page, such as `/index.html`, stands for its whole host. Any other path stands for itself and what lies below it. */
export function scopeOf(url: URL): Scope {
  return {
    host: siteHostOf(url.hostname),
    path: /^\/((index|default|home)(\.\w+)?\/?)?$/i.test(targetOf(url)) ? '/' : targetOf(url),
  };
}

export function scopeText({ host, path }: Scope): string {
  return path === '/' ? host : host + path;
}

export function urlOf({ host, path }: Scope): string {
  return `https://${host}${path}`;
}

/** A scope as its owner would type it, with its accents. */
export function readableScope({ host, path }: Scope): string {
  return scopeText({ host: domainToUnicode(host) || host, path: readablePath(path) });
}

export function readableUrl(url: URL): string {
  const host = readableScope({ host: url.hostname, path: '/' });
  return `${url.protocol}//${host}${url.port && `:${url.port}`}${readablePath(targetOf(url))}`;
}

/** Escapes of spaces, invisible characters and bytes that are not UTF-8 stay as they are. */
function readablePath(path: string): string {
  return path.replace(/(?:%[89a-f][\da-f])+/gi, (escapes) => {
    const text = Buffer.from(escapes.replaceAll('%', ''), 'hex').toString();
    return /^[\p{L}\p{M}\p{N}\p{P}]+$/u.test(text) ? text : escapes;
  });
}

export interface Aliases {
  /** Addresses that only lead to the site. Nobody else can make them do so. */
  inbound: Scope[];
  /** Where the site leads. Whoever controls it can point it at a stranger's. */
  outbound: Scope[];
}

/** The other addresses of the stored sites that a restriction covers. On a service, an alias is only the business's own path. */
export function aliasesOf(restriction: Cover, sites: CoveredSite[]): Aliases {
  const inbound = new Map<string, Scope>();
  const outbound = new Map<string, Scope>();
  for (const { url, finalUrl, onService } of sites) {
    const [from, to] = [new URL(url), new URL(finalUrl ?? url)];
    const [alias, list] = covers(restriction, from) ? [to, outbound] : [from, inbound];
    if (covers(restriction, alias)) continue;
    const scope = {
      host: siteHostOf(alias.hostname),
      path: isFrontPage(alias) && !(onService && alias === to) ? '/' : targetOf(alias),
    };
    list.set(scopeText(scope), scope);
  }
  return { inbound: [...inbound.values()], outbound: [...outbound.values()] };
}
