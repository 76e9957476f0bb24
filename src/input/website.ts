import { parseSiteUrl } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import { isSite } from './header.js';
import { listInCell } from './nested.js';
import { MAP_LINK, SOCIAL_PROFILE } from './words.js';

/** Google's results wrap an address in a redirect. */
function unwrapped(url: string): string {
  const query = /^(?:https?:\/\/(?:www\.)?google\.[a-z.]+)?\/url\?(.*)/.exec(url)?.[1];
  if (!query) return url;
  const parameters = new URLSearchParams(query);
  return parameters.get('q') || parameters.get('url') || url;
}

/** The addresses in a cell. Text that is not all addresses stays whole, for its fault to be named. */
export function addressesIn(cell: string): string[] {
  return listInCell(cell).flatMap((entry) => {
    const parts = entry.split(/[,;|]?\s+(?:[,;|]\s*)?|[,;|](?=https?:\/\/|www\.)/i);
    // OpenStreetMap puts a bare semicolon between values.
    const hosts = entry.split(';');
    if (hosts.length > 1 && !/[/\s]/.test(entry) && hosts.every(isSite)) return hosts;
    const isSeveral =
      parts.length > 1 && !entry.includes('?') ? parts.every(isSite) : /\s/.test(entry) && parts.every(isSite);
    return (isSeveral ? parts : [entry]).map(unwrapped).filter((url) => url && !MAP_LINK.test(url));
  });
}

function rankOf(address: string): number {
  if (SOCIAL_PROFILE.test(address)) return 2;
  const url = parseSiteUrl(address);
  if (!url) return 3;
  return providerOf(url) ? 1 : 0;
}

/** The business's own site comes before a service's page, and that before a social profile. Among equals, the first. */
export function bestAddress(addresses: string[]): string {
  return addresses.toSorted((a, b) => rankOf(a) - rankOf(b))[0] ?? '';
}
